//! The page's side of Zen's worker. One question is open at a time.

use std::time::Duration;

use gloo_events::EventListener;
use leptos::prelude::*;
use rules::{Move, Variant};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use zen::Line;
use zen_worker::{FromWorker, Question, ToWorker};

use super::{browser, ui::notice::Notices};
use crate::app::service;

const RETRY_AFTER: Duration = Duration::from_secs(3);

struct Open {
    question: Question,
    answer: Box<dyn FnOnce(Vec<Line>)>,
}

#[derive(Default)]
struct State {
    worker: Option<(Worker, [EventListener; 2])>,
    variant: Option<Variant>,
    /// Of the latest question. An answer to any other is late, and dropped.
    id: u32,
    open: Option<Open>,
}

#[derive(Clone, Copy)]
pub struct Zen {
    state: StoredValue<State, LocalStorage>,
    pub ready: RwSignal<bool>,
    notices: Notices,
}

pub fn provide() {
    service::provide(Zen {
        state: StoredValue::new_local(State::default()),
        ready: RwSignal::new(false),
        notices: Notices::get(),
    });
}

impl Zen {
    pub fn get() -> Zen {
        service::get()
    }

    /// Loads the worker, and has it build the variant's tables while it is idle.
    pub fn prepare(self, variant: Variant) {
        self.state.write_value().variant = Some(variant);
        if self.state.read_value().worker.is_none() {
            self.spawn();
        }
        self.send(&ToWorker::Prepare(variant));
    }

    /// Asks for the best moves. The question is withdrawn when the current effect runs again or its
    /// component goes, and `answer` is then never called.
    pub fn ask(self, question: Question, answer: impl FnOnce(Vec<Line>) + 'static) {
        let id = self.state.read_value().id + 1;
        self.send(&ToWorker::Think { id, question: question.clone() });
        self.state.update_value(|state| {
            (state.id, state.open) = (id, Some(Open { question, answer: Box::new(answer) }))
        });
        on_cleanup(move || {
            if self.close(id).is_some() {
                self.send(&ToWorker::Cancel { id });
            }
        });
    }

    pub fn ask_for_move(self, question: Question, answer: impl FnOnce(Move) + 'static) {
        self.ask(question, |lines| lines.first().map(|line| line.turn).map_or((), answer));
    }

    fn close(self, id: u32) -> Option<Open> {
        self.state.try_update_value(|state| if state.id == id { state.open.take() } else { None })?
    }

    fn send(self, message: &ToWorker) {
        if let Some((worker, _)) =
            self.state.read_value().worker.as_ref().filter(|_| self.ready.get_untracked())
        {
            _ = worker.post_message(&serde_json::to_string(message).unwrap_or_default().into());
        }
    }

    fn spawn(self) {
        let Some(worker) = browser::meta("zen-worker").and_then(|script| Worker::new(&script).ok()) else {
            return self.retry();
        };
        let messages = EventListener::new(&worker, "message", move |event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            if let Ok(message) = serde_json::from_str(&text) {
                self.receive(message);
            }
        });
        let errors = EventListener::once(&worker, "error", move |_| self.retry());
        if let Some((failed, _)) = self.state.write_value().worker.replace((worker, [messages, errors])) {
            failed.terminate();
        }
    }

    fn retry(self) {
        self.ready.set(false);
        if self.state.read_value().open.is_some() {
            self.notices.show(t!(zen_unavailable));
        }
        set_timeout(move || self.spawn(), RETRY_AFTER);
    }

    fn receive(self, message: FromWorker) {
        match message {
            FromWorker::Ready => {
                self.ready.set(true);
                let state = self.state.read_value();
                let waiting = state
                    .open
                    .as_ref()
                    .map(|open| ToWorker::Think { id: state.id, question: open.question.clone() });
                waiting
                    .into_iter()
                    .chain(state.variant.map(ToWorker::Prepare))
                    .for_each(|message| self.send(&message));
            }
            FromWorker::Answer { id, lines } => {
                if let Some(Open { question, answer }) = self.close(id) {
                    let line = |(text, score): (String, _)| {
                        Some(Line { turn: question.game.variant().board().parse_move(&text)?, score })
                    };
                    answer(lines.into_iter().filter_map(line).collect());
                }
            }
            FromWorker::Bench(_) => {}
        }
    }
}
