//! The values of the moves in the position on the board: as a list, and as badges on the board.

use leptos::prelude::*;
use review::{Choice, Finding, Known};
use rules::Value;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        board::Badge,
        browser::storage::Shelf,
        phrases::{self, percent},
        ui::{Button, Offer},
    },
    play::{
        input::Step,
        saves::Saved,
        study::{Study, next_taps},
    },
};

const SHOWN_KEY: &str = "shows-values";
const TURNS_EXPECTED: usize = 6;

#[derive(Serialize, Deserialize)]
struct ShowsValues(bool);

impl Saved for ShowsValues {}

pub fn remember_whether_shown(study: RwSignal<Study>) {
    study.write().shows_values = Shelf::Device.recall(SHOWN_KEY).is_some_and(|ShowsValues(shows)| shows);
}

fn toggle(study: RwSignal<Study>) {
    let shows = &mut study.write().shows_values;
    *shows = !*shows;
    Shelf::Device.remember(SHOWN_KEY, &ShowsValues(*shows));
}

fn has_value(choice: &Choice) -> bool {
    choice.known.is_some() || choice.score.is_some()
}

pub fn listed(study: &Study) -> Vec<Choice> {
    let most = if study.shows_values { usize::MAX } else { review::LINES };
    study
        .disclosed()
        .into_iter()
        .flat_map(|finding| &finding.choices)
        .copied()
        .filter(has_value)
        .take(most)
        .collect()
}

/// The letters of its badge, its words, and the class that colours both.
fn told(choice: &Choice, finding: &Finding) -> (String, String, &'static str) {
    let Some(Known { value, moves, .. }) = choice.known else {
        let estimate = t!(percent, percent = percent(zen::chances(choice.score.unwrap_or_default())));
        return (estimate.clone(), estimate, "estimate");
    };
    let number = |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
    let moves = moves.map(|moves| moves as usize);
    match (value, choice.traps.filter(|traps| traps.losing > 0)) {
        (Value::Win, _) => (format!("+{}", number(moves)), t!(value_win, moves = moves.unwrap_or(0)), "win"),
        (Value::Loss, _) => {
            (format!("−{}", number(moves)), t!(value_loss, moves = moves.unwrap_or(0)), "loss")
        }
        (Value::Draw, None) => ("=".to_owned(), t!(draw), "draw"),
        (Value::Draw, Some(traps)) => {
            let class = if finding.best_trap() == Some(traps.share()) { "draw trap" } else { "draw" };
            (
                format!("={}", traps.losing),
                t!(value_traps, losing = traps.losing, replies = traps.replies),
                class,
            )
        }
    }
}

pub fn badges(study: &Study, step: Step) -> Vec<Badge> {
    let Some(finding) = study.disclosed().filter(|_| study.shows_values) else { return Vec::new() };
    // Where several moves begin with a tap, the one with the most traps speaks for those that draw.
    let mut choices = listed(study);
    let is_best_trap =
        |choice: &Choice| choice.traps.is_some_and(|traps| Some(traps.share()) == finding.best_trap());
    if choices.first().is_some_and(|best| best.traps.is_some()) {
        choices.splice(..0, finding.choices.iter().copied().filter(is_best_trap));
    }
    let badge = |(point, choice)| {
        let (text, _, class) = told(&choice, finding);
        Badge { point, text, class: class.to_owned() }
    };
    next_taps(&choices, step).into_iter().map(badge).collect()
}

#[component]
pub fn Choices(study: RwSignal<Study>) -> impl IntoView {
    let variant = study.read_untracked().tree().start().variant();
    let board = variant.board();
    let rows = Memo::new(move |_| {
        let study = study.read();
        let row = |choice: Choice| {
            let (_, words, class) = told(&choice, study.disclosed()?);
            Some((choice.turn, [board.move_text(choice.turn), words].join("\n"), class))
        };
        Vec::from_iter(listed(&study).into_iter().filter_map(row))
    });
    let button = move |(turn, label, class): (_, String, _)| view! { <Button label class press=move || study.write().play(turn) /> };
    let shows = move || study.read().shows_values;
    let heading = move || {
        let side = phrases::side(variant, study.read().shown().position().mover());
        (!rows.read().is_empty())
            .then(|| if shows() { t!(values_legend, side = side) } else { t!(best_moves, side = side) })
    };
    let expected =
        move || study.read().disclosed().map(|finding| finding.main_line.clone()).unwrap_or_default();
    let sequel = move || {
        let line = expected();
        (line.len() > 1)
            .then(|| t!(expected_line, moves = board.moves_text(&line[..line.len().min(TURNS_EXPECTED)])))
    };
    let play_out = move || {
        let line = untrack(expected);
        let mut study = study.write();
        let from = study.node();
        study.play_out(from, &line);
    };
    view! {
        <div class="best" class:whole=shows>
            <p class="aside">{heading}</p>
            <div class="links">{move || rows.get().into_iter().map(button).collect_view()}</div>
        </div>
        <p class="aside sequel">{sequel}</p>
        <div class="links">
            <Offer
                when=Signal::derive(move || study.read().retried_move().is_none())
                label=Signal::derive(move || if shows() { t!(hide_values) } else { t!(show_values) })
                press=move || toggle(study)
            />
            <Offer when=Signal::derive(move || expected().len() > 1) label=t!(play_line) press=play_out />
        </div>
    }
}
