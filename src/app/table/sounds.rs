use leptos::prelude::*;
use rules::Game;

use super::state::{Mood, TableState};
use crate::app::{
    board::Controls,
    browser::sound::{Sound, Speaker},
};

pub fn sound_ending(table: TableState) {
    let speaker: Speaker = expect_context();
    Effect::new(move |was_over: Option<bool>| {
        let mood = table.mood();
        if let Some(mood) = mood.filter(|_| was_over == Some(false)) {
            speaker.play(match mood {
                Mood::Won => Sound::Win,
                Mood::Drawn => Sound::Draw,
                Mood::Lost => Sound::Loss,
            });
        }
        mood.is_some()
    });
}

/// Sounds each move, mill and refusal as it happens.
pub fn sound_moves(game: Memo<Game>, controls: Controls) {
    let speaker: Speaker = expect_context();
    Effect::new(move |earlier_ply: Option<usize>| {
        let game = game.read();
        if let Some(turn) = game.moves().last().filter(|_| earlier_ply.is_some_and(|ply| ply < game.ply())) {
            speaker.play(if turn.capture().is_some() { Sound::Capture } else { Sound::Step });
        }
        game.ply()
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
