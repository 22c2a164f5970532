use leptos::prelude::*;

use super::state::TableState;
use crate::app::{
    board::Controls,
    browser::sound::{Sound, Speaker},
};

/// Sounds each move, mill, refusal and ending as it happens.
pub fn accompany(table: TableState, controls: Controls) {
    let speaker: Speaker = expect_context();
    Effect::new(move |earlier_ply: Option<usize>| {
        let game = table.game.read();
        if let Some(turn) = game.moves().last().filter(|_| earlier_ply.is_some_and(|ply| ply < game.ply())) {
            speaker.play(if turn.capture().is_some() { Sound::Capture } else { Sound::Step });
        }
        game.ply()
    });
    Effect::new(move |was_over: Option<bool>| {
        let is_over = table.outcome.read().is_some();
        if is_over && was_over == Some(false) {
            speaker.play(Sound::End);
        }
        is_over
    });
    let has_closed_mill = Memo::new(move |_| controls.step.get().closing().is_some());
    Effect::new(move || {
        if has_closed_mill.get() {
            speaker.play(Sound::Mill);
        }
    });
    Effect::new(move || {
        if controls.refused.read().is_some() {
            speaker.play(Sound::Refusal);
        }
    });
}
