use leptos::prelude::*;

use super::Sitting;
use crate::app::{
    board::Controls,
    browser::sound::{Sound, Speaker},
    reactive::effect,
};

/// Sounds each move, mill, refusal and ending as it happens.
pub fn accompany(sitting: Sitting, controls: Controls) {
    let speaker = Speaker::get();
    Effect::new(move |before: Option<(usize, bool)>| {
        let (game, over) = (sitting.game.read(), sitting.outcome.read().is_some());
        if let Some(turn) = game.moves().last().filter(|_| before.is_some_and(|(ply, _)| ply < game.ply())) {
            speaker.play(if turn.capture().is_some() { Sound::Capture } else { Sound::Step });
        }
        if over && before.is_some_and(|(_, was_over)| !was_over) {
            speaker.play(Sound::End);
        }
        (game.ply(), over)
    });
    let has_closed_mill = Memo::new(move |_| controls.step.get().closing().is_some());
    effect(move || has_closed_mill.get().then(|| speaker.play(Sound::Mill)));
    effect(move || controls.refused.get().map(|_| speaker.play(Sound::Refusal)));
}
