use leptos::prelude::*;
use rules::Side;
use wasm_bindgen::JsCast;

use super::analysis::Analysis;
use crate::{app::phrases, play::review::Grade};

const WIDTH: usize = 600;
const HEIGHT: usize = 120;

/// The first side's winning chances, turn by turn, with the faults marked. A tap goes to that turn.
#[component]
pub fn Graph(analysis: Analysis) -> impl IntoView {
    let Analysis { game, findings, faults, .. } = analysis;
    let variant = game.read_untracked().variant();
    let turns = game.read_untracked().ply();
    let x = move |ply: usize| ply * WIDTH / turns.max(1);
    let corner = move |ply: usize| {
        let chances = findings.read()[ply].chances_of(Side::Second, &game.read().positions()[ply]);
        format!("{} {}", x(ply), (chances * HEIGHT as f32) as usize)
    };
    let area = move |side: Side| {
        let edge = if side == Side::First { HEIGHT } else { 0 };
        let path = move || {
            let corners: String = (0..findings.read().len()).map(|ply| format!("L{}", corner(ply))).collect();
            format!("M0 {edge}{corners}V{edge}")
        };
        view! { <path class=format!("area {}", side.name()) d=path /> }
    };
    let dots = |grade: Grade| {
        let path = move || {
            let faults = faults.read();
            let marked =
                (0..faults.len()).filter(|&ply| faults[ply].is_some_and(|fault| fault.grade == grade));
            marked.map(|ply| format!("M{}h0", corner(ply + 1))).collect::<String>()
        };
        view! { <path class="dots" data-glyph=grade.glyph() d=path /> }
    };
    let on_click = move |event: web_sys::MouseEvent| {
        if let Some(frame) = event
            .current_target()
            .map(|it| it.unchecked_into::<web_sys::Element>().get_bounding_client_rect())
        {
            analysis
                .show(((f64::from(event.client_x()) - frame.left()) / frame.width() * turns as f64).round()
                    as usize);
        }
    };
    let is_done = move || findings.read().len() > turns;
    let tally = move |side: Side| {
        let game = game.read();
        let faults = faults.read();
        let own = || {
            game.positions()
                .iter()
                .zip(faults.iter())
                .filter(|(position, _)| position.mover() == side)
                .filter_map(|(_, fault)| *fault)
        };
        let [inaccuracies, mistakes, blunders] =
            Grade::ALL.map(|grade| own().filter(|fault| fault.grade == grade).count());
        t!(
            fault_tally,
            side = phrases::side(variant, side),
            inaccuracies = inaccuracies,
            mistakes = mistakes,
            blunders = blunders
        )
    };
    view! {
        <div class="graph" class:done=is_done>
            <svg
                viewBox=format!("0 0 {WIDTH} {HEIGHT}")
                role="img"
                aria-label=t!(chances_graph, side = phrases::side(variant, Side::First))
                on:click=on_click
            >
                {Side::BOTH.into_iter().map(area).collect_view()}
                <path
                    class="cursor"
                    d=move || format!("M0 {}H{WIDTH}M{} 0V{HEIGHT}", HEIGHT / 2, x(analysis.ply()))
                />
                {Grade::ALL.into_iter().map(dots).collect_view()}
            </svg>
            <progress max=turns + 1 value=move || findings.read().len() aria-label=t!(review_progress) />
            <p class="aside">{move || Side::BOTH.map(tally).join("\n")}</p>
        </div>
    }
}
