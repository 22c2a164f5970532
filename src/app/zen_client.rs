//! The page's side of Zen's worker. One request is open at a time.

use std::time::Duration;

use gloo_events::EventListener;
use leptos::prelude::*;
use puzzles::Ruling;
use review::Finding;
use rules::Variant;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use zen::Level;
use zen_worker::{Answer, Appeal, FromWorker, Question, Request, ToWorker, needs_files};

use super::{browser, ui::Notices};

const RETRY_AFTER: Duration = Duration::from_secs(3);

struct Open {
    /// As it was sent, in case a new worker must be asked again.
    message: String,
    then: Box<dyn FnOnce(Answer)>,
}

#[derive(Default)]
struct State {
    worker: Option<(Worker, [EventListener; 2])>,
    variant: Option<Variant>,
    /// Of the latest request. An answer to any other is late, and dropped.
    id: u32,
    open: Option<Open>,
    is_unsupported: bool,
}

#[derive(Clone, Copy)]
pub struct Zen {
    state: StoredValue<State, LocalStorage>,
    ready: RwSignal<bool>,
    /// The variants whose network and book the worker has.
    learnt: RwSignal<Vec<Variant>>,
    notices: Notices,
}

fn encode(message: &ToWorker) -> String {
    serde_json::to_string(message).unwrap_or_default()
}

impl Zen {
    pub fn new() -> Zen {
        Zen {
            state: StoredValue::new_local(State::default()),
            ready: RwSignal::new(false),
            learnt: RwSignal::default(),
            notices: expect_context(),
        }
    }

    pub fn can_play(self, variant: Variant, level: Level) -> bool {
        self.ready.get() && (!needs_files(variant, level) || self.learnt.read().contains(&variant))
    }

    /// Has the worker build the variant's tables while it is idle.
    pub fn prepare(self, variant: Variant) {
        self.state.write_value().variant = Some(variant);
        self.send(&encode(&ToWorker::Prepare(variant)));
    }

    /// Loads the worker before it is needed.
    pub fn wake(self) {
        if self.state.read_value().worker.is_none() {
            self.spawn();
        }
    }

    /// The request is withdrawn when the current effect runs again or its component goes, and `then`
    /// is never called.
    pub fn ask(self, request: Request, then: Box<dyn FnOnce(Answer)>) {
        let id = self.state.read_value().id + 1;
        let message = encode(&ToWorker::Ask { id, request });
        self.send(&message);
        self.state.update_value(|state| {
            state.id = id;
            state.open = Some(Open { message, then });
        });
        self.tell_if_unsupported();
        on_cleanup(move || {
            if self.close(id).is_some() {
                self.send(&encode(&ToWorker::Cancel { id }));
            }
        });
    }

    /// The game must not be over.
    pub fn think(self, question: Question, then: impl FnOnce(Finding) + 'static) {
        let hear = move |answer| {
            if let Answer::Found(finding) = answer {
                then(finding);
            }
        };
        self.ask(Request::Think(question), Box::new(hear));
    }

    pub fn rule(self, appeal: Appeal, then: impl FnOnce(Ruling) + 'static) {
        let hear = move |answer| {
            if let Answer::Ruled { is_right, sequel } = answer {
                then(Ruling { is_right, sequel });
            }
        };
        self.ask(Request::Rule(appeal), Box::new(hear));
    }

    fn close(self, id: u32) -> Option<Open> {
        self.state.try_update_value(|state| if state.id == id { state.open.take() } else { None })?
    }

    /// The first message loads the worker, which is then sent whatever is still wanted.
    fn send(self, message: &str) {
        let worker = self.state.read_value().worker.as_ref().map(|(worker, _)| worker.clone());
        match worker {
            None => self.spawn(),
            Some(worker) if self.ready.get_untracked() => _ = worker.post_message(&message.into()),
            Some(_) => {}
        }
    }

    fn spawn(self) {
        let Some(worker) = browser::meta("zen-worker").and_then(|script| Worker::new(&script).ok()) else {
            return self.notices.show(t!(zen_unavailable));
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
        self.learnt.write().clear();
        self.tell_if_awaited(t!(zen_unavailable));
        set_timeout(move || self.spawn(), RETRY_AFTER);
    }

    fn tell_if_awaited(self, trouble: String) {
        if self.state.read_value().open.is_some() {
            self.notices.show(trouble);
        }
    }

    fn tell_if_unsupported(self) {
        if self.state.read_value().is_unsupported {
            self.tell_if_awaited(t!(zen_unsupported));
        }
    }

    fn receive(self, message: FromWorker) {
        match message {
            FromWorker::Ready => {
                self.ready.set(true);
                let state = self.state.read_value();
                let preparing = state.variant.map(|variant| encode(&ToWorker::Prepare(variant)));
                state
                    .open
                    .iter()
                    .map(|open| &open.message)
                    .chain(&preparing)
                    .for_each(|message| self.send(message));
            }
            FromWorker::Unsupported => {
                self.state.write_value().is_unsupported = true;
                self.tell_if_unsupported();
            }
            FromWorker::Learnt(variant) => self.learnt.write().push(variant),
            FromWorker::Unreachable => self.tell_if_awaited(t!(zen_unavailable)),
            FromWorker::Answer { id, answer } => self.close(id).map_or((), |open| (open.then)(answer)),
        }
    }
}
