use leptos::prelude::*;
use review::Grade;
use rules::{Game, Side};
use wasm_bindgen::JsCast;

use crate::{app::phrases, play::study::Study};

const WIDTH: usize = 600;
const HEIGHT: usize = 120;

/// One position of the main line.
#[derive(Clone, Copy, PartialEq)]
struct Sample {
    /// The second side's, once Zen has looked.
    standing: Option<f32>,
    /// Of the move that led to it.
    grade: Option<Grade>,
    mover: Side,
}

fn samples(study: &Study) -> Vec<Sample> {
    let game = Game::from_position(*study.tree().start());
    let sample = |(ply, node)| {
        let mover = game.mover_at(ply);
        let seconds = |standing: f32| if mover == Side::Second { standing } else { 1.0 - standing };
        let grade = study.judgement(node).and_then(|judgement| Some(judgement.fault()?.grade));
        Sample { standing: study.finding(node).map(|finding| seconds(finding.standing())), grade, mover }
    };
    study.main_line().into_iter().enumerate().map(sample).collect()
}

/// The first side's winning chances, turn by turn, with the faults marked. A tap goes to that turn.
#[component]
pub fn Graph(study: RwSignal<Study>) -> impl IntoView {
    let variant = study.read_untracked().tree().start().variant();
    let samples = Memo::new(move |_| samples(&study.read()));
    let turns = move || samples.read().len() - 1;
    let x = move |ply: usize| ply * WIDTH / turns().max(1);
    let corners = move |test: &dyn Fn(&Sample) -> bool| {
        let corner = |(ply, sample): (usize, &Sample)| {
            Some((x(ply), (sample.standing.filter(|_| test(sample))? * HEIGHT as f32) as usize))
        };
        Vec::from_iter(samples.read().iter().enumerate().filter_map(corner))
    };
    let area = move |side: Side| {
        let edge = if side == Side::First { HEIGHT } else { 0 };
        let path = move || {
            let corners = corners(&|_| true);
            let outline: String = corners.iter().map(|(x, y)| format!("L{x} {y}")).collect();
            format!("M{} {edge}{outline}V{edge}", corners.first().map_or(0, |&(x, _)| x))
        };
        view! { <path class=format!("area {}", side.name()) d=path /> }
    };
    let dots = |grade: Grade| {
        let marked = move || corners(&|sample| sample.grade == Some(grade));
        let path = move || marked().iter().map(|(x, y)| format!("M{x} {y}h0")).collect::<String>();
        view! { <path class="dots" data-glyph=grade.glyph() d=path /> }
    };
    let on_click = move |event: web_sys::MouseEvent| {
        let Some(graph) = event.current_target() else { return };
        let frame = graph.unchecked_into::<web_sys::Element>().get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let mut study = study.write();
        let line = study.main_line();
        study.go_to(line[((share * (line.len() - 1) as f64).round() as usize).min(line.len() - 1)]);
    };
    let found = move || corners(&|_| true).len();
    let tally = move |side: Side| {
        let count = |grade| corners(&|sample| sample.grade == Some(grade) && sample.mover != side).len();
        let [inaccuracies, mistakes, blunders] = Grade::ALL.map(count);
        let side = phrases::side(variant, side);
        t!(fault_tally, side = side, inaccuracies = inaccuracies, mistakes = mistakes, blunders = blunders)
    };
    let cursor = move || {
        let ply = study.with(|study| (!study.is_in_variation()).then(|| study.ply()));
        format!(
            "M0 {}H{WIDTH}{}",
            HEIGHT / 2,
            ply.map(|ply| format!("M{} 0V{HEIGHT}", x(ply))).unwrap_or_default()
        )
    };
    view! {
        <div class="graph" class:done={move || found() > turns()} hidden=move || turns() == 0>
            <svg
                viewBox=format!("0 0 {WIDTH} {HEIGHT}")
                role="img"
                aria-label=t!(chances_graph, side = phrases::side(variant, Side::First))
                on:click=on_click
            >
                {Side::BOTH.into_iter().map(area).collect_view()}
                <path class="cursor" d=cursor />
                {Grade::ALL.into_iter().map(dots).collect_view()}
            </svg>
            <progress max=move || turns() + 1 value=found aria-label=t!(review_progress) />
            <p class="aside">{move || Side::BOTH.map(tally).join("\n")}</p>
        </div>
    }
}
