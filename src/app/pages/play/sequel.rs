//! What a game against Zen offers once it is over: the next level, or the move at which it slipped.

use std::time::Duration;

use leptos::prelude::*;
use review::Hindsight;
use rules::{Game, Side};
use zen::Level;
use zen_worker::Question;

use super::session::Session;
use crate::{
    app::{
        online::Progress,
        table::TableState,
        ui::{Anchor, Button},
        zen_client::Zen,
    },
    play::{
        ladder::{PLACE, Rung},
        link::{GameLink, Place},
    },
};

const NODES_PER_TURN: u32 = 120_000;
const LONGEST_LOOK: Duration = Duration::from_millis(150);

fn turning_point(game: Game, loser: Side) -> Memo<Option<usize>> {
    let zen: Zen = expect_context();
    let hindsight = RwSignal::new(Hindsight::of(game.clone(), loser));
    Effect::new(move || {
        let Some(game) = hindsight.read().awaited().map(|ply| game.until(ply)) else { return };
        let nodes = Some(NODES_PER_TURN);
        let question = Question { nodes, lines: 2, ..Question::best_move(game, Level::Master, LONGEST_LOOK) };
        zen.think(question, move |finding| hindsight.write().hear(&finding));
    });
    Memo::new(move |_| hindsight.read().turning_point())
}

#[component]
pub fn Sequel(session: Session, table: TableState) -> impl IntoView {
    let progress: Progress = expect_context();
    let challenge = move |level: Level, label: String| {
        let press =
            move || session.start(session.local.with_untracked(|local| local.settings).against(Some(level)));
        view! { <Button label class="primary" press /> }
    };
    // The player's side, the winner's, and Zen's level.
    let result = Memo::new(move |_| {
        let local = session.local.read();
        Some((local.players().side, local.outcome()?.winner()?, local.players().zen_level()?))
    });
    let offers = move || {
        let (side, winner, level) = result.get()?;
        if winner == side {
            let next = level.above()?;
            return Some(challenge(next, t!(next_level, name = next.name())).into_any());
        }
        let ply = turning_point(table.game.get_untracked(), side);
        let retry = move || {
            let at = ply.get()?;
            let path = GameLink { place: Some(Place::Turn(at)), is_retry: true, ..table.link() }.path();
            let label = t!(it_slipped, number = table.game.read().move_number(at));
            Some(view! { <Anchor path label class="button" /> })
        };
        let rung = untrack(|| progress.read(PLACE, |place| Rung::of(place, session.variant)));
        let easier = rung.map(|rung| rung.next).filter(|&next| Some(next) == level.below());
        let easier = easier.map(|next| challenge(next, t!(play_level, name = next.name())));
        Some((retry, easier).into_any())
    };
    view! { <div class="offers links even">{offers}</div> }
}
