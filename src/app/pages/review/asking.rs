//! Keeps Zen and the server's solution answering what the study wants to know.

use std::time::Duration;

use leptos::prelude::*;
use review::Finding;
use zen::Level;
use zen_worker::{Answer, Question, Request};

use crate::{
    app::{browser, online::Server, zen_client::Zen},
    calls,
    play::study::{Heard, Study, Wanted},
};

const SURVEY_NODES: u32 = 600_000;
/// A slower device stops short, so that its review takes no longer.
const SLOWEST_NODES_PER_MILLISECOND: u32 = 1200;
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(15);

pub fn ask_zen(study: RwSignal<Study>) {
    let zen: Zen = expect_context();
    let next = Memo::new(move |_| study.read().wanted());
    Effect::new(move || {
        let Some(wanted) = next.get() else { return };
        let (Wanted::Finding(node) | Wanted::Survey(node) | Wanted::Explanation(node, _)) = wanted;
        let game = study.read_untracked().tree().game_at(node);
        let search = |game, nodes, lines| {
            let millis = nodes / SLOWEST_NODES_PER_MILLISECOND;
            Request::Think(Question { game, level: Level::Master, millis, nodes: Some(nodes), lines })
        };
        let request = match (wanted, Finding::of_ending(&game)) {
            (Wanted::Explanation(_, better), _) => Request::Explain { game, better },
            (_, Some(ending)) => return study.write().hear(wanted, Heard::Finding(ending)),
            (Wanted::Survey(_), _) => search(game, SURVEY_NODES, usize::from(u16::MAX)),
            (Wanted::Finding(_), _) => search(game, study.read_untracked().nodes_per_position, review::LINES),
        };
        let hear = move |answer| match answer {
            Answer::Found(finding) => study.write().hear(wanted, Heard::Finding(finding)),
            Answer::Explained(explanation) => study.write().hear(wanted, Heard::Explanation(explanation)),
            _ => {}
        };
        zen.ask(request, Box::new(hear));
    });
}

/// One call at a time. Without an answer the review goes on with Zen's estimates.
pub fn ask_solution(study: RwSignal<Study>) {
    let server: Server = expect_context();
    let may_ask = RwSignal::new(zen::TRAINED.contains(&study.read_untracked().tree().start().variant()));
    let is_online = browser::is_online();
    let next = Memo::new(move |_| study.read().unsolved());
    Effect::new(move || {
        let Some((last, from)) = next.get().filter(|_| may_ask.get() && is_online.get()) else { return };
        let game = (&study.read_untracked().tree().game_at(last)).into();
        may_ask.set(false);
        leptos::task::spawn_local(async move {
            match server.call(calls::solved(game, from)).await {
                Ok(Some(solved)) => _ = study.try_update(|study| study.hear_solution(last, solved)),
                Ok(None) => return,
                Err(_) => browser::sleep(ASK_AGAIN_AFTER).await,
            }
            may_ask.try_set(true);
        });
    });
}
