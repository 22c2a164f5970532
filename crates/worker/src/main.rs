//! Works in slices and returns to the event loop between them, so that a cancel is heard and the
//! engine keeps its tables.

use std::{cell::RefCell, rc::Rc, time::Duration};

use rules::Variant;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};
use web_time::Instant;
use zen::{Engine, Limits, Search};
use zen_worker::{Answer, FromWorker, Question, Request, Thought, ToWorker};

/// Sent by the benchmark, never by the page.
const BENCH: &str = "bench";
const SLICE: Duration = Duration::from_millis(40);

struct Task {
    id: u32,
    question: Question,
    /// `None` until the search begins.
    search: Option<Search>,
}

struct Worker {
    engine: Engine,
    task: Option<Task>,
    preparing: Option<Variant>,
    slice_is_due: bool,
}

impl Task {
    /// Works until `pause` says so, or for one depth. Returns the answer once there is one.
    fn advance(&mut self, engine: &mut Engine, pause: &dyn Fn() -> bool) -> Option<Thought> {
        let Question { game, level, millis, nodes, lines } = &self.question;
        // A repeatable search must not depend on the tables' progress, on earlier searches or on where
        // it paused. Play waits for nothing.
        let is_repeatable = nodes.is_some();
        if is_repeatable && self.search.is_none() {
            if engine.prepare(game.variant()) {
                return None;
            }
            engine.new_game();
        }
        let pause = if is_repeatable { &|| false } else { pause };
        let time = Limits::time(Duration::from_millis((*millis).into()));
        let limits = Limits { lines: *lines, nodes: nodes.map(u64::from), ..time };
        let search = self.search.get_or_insert_with(|| Search::new(engine, game, *level, limits));
        let board = game.variant().board();
        (!search.deepen(engine, pause)).then(|| Thought {
            lines: search.lines().iter().map(|line| (board.move_text(line.turn), line.score)).collect(),
            main_line: board.moves_text(&search.main_line(engine)),
            is_certain: search.is_certain(),
        })
    }
}

impl Worker {
    fn receive(&mut self, message: ToWorker) {
        match message {
            ToWorker::Prepare(variant) => self.preparing = Some(variant),
            ToWorker::Ask { id, request: Request::Think(question) } => {
                self.task = Some(Task { id, question, search: None })
            }
            ToWorker::Ask { id, request: Request::Read(text) } => {
                self.answer(id, Answer::Read(zen_worker::read(&text)))
            }
            ToWorker::Cancel { id } => drop(self.task.take_if(|task| task.id == id)),
        }
    }

    fn answer(&mut self, id: u32, answer: Answer) {
        self.task = None;
        send(&FromWorker::Answer { id, answer });
    }

    /// False if there was nothing to do.
    fn work_one_slice(&mut self) -> bool {
        let started = Instant::now();
        let slice_is_over = || started.elapsed() >= SLICE;
        while !slice_is_over() {
            if let Some(task) = &mut self.task {
                if let Some(thought) = task.advance(&mut self.engine, &slice_is_over) {
                    let id = task.id;
                    self.answer(id, Answer::Thought(thought));
                    // The page may ask again at once, which comes before the tables.
                    break;
                }
            } else if let Some(variant) = self.preparing {
                self.preparing = self.engine.prepare(variant).then_some(variant);
                break;
            } else {
                return false;
            }
        }
        true
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn send(message: &impl serde::Serialize) {
    scope().post_message(&serde_json::to_string(message).unwrap_throw().into()).unwrap_throw();
}

fn handler(handle: impl FnMut(MessageEvent) + 'static) -> js_sys::Function {
    Closure::<dyn FnMut(MessageEvent)>::new(handle).into_js_value().unchecked_into()
}

fn main() {
    let engine = Engine::new(js_sys::Math::random().to_bits());
    let worker = Rc::new(RefCell::new(Worker { engine, task: None, preparing: None, slice_is_due: false }));

    // A message to itself comes back at once, where a timer would be held for 4 ms.
    let channel = MessageChannel::new().unwrap_throw();
    let alarm = channel.port2();
    let ask_for_slice = move |worker: &mut Worker| {
        if !std::mem::replace(&mut worker.slice_is_due, true) {
            alarm.post_message(&JsValue::NULL).unwrap_throw();
        }
    };
    channel.port1().set_onmessage(Some(&handler({
        let (worker, ask_for_slice) = (worker.clone(), ask_for_slice.clone());
        move |_| {
            let mut worker = worker.borrow_mut();
            worker.slice_is_due = false;
            if worker.work_one_slice() {
                ask_for_slice(&mut worker);
            }
        }
    })));
    scope().set_onmessage(Some(&handler(move |event| {
        let text = event.data().as_string().unwrap_or_default();
        if text == BENCH {
            return send(&zen::bench::run());
        }
        let mut worker = worker.borrow_mut();
        worker.receive(serde_json::from_str(&text).expect_throw("a message from a page of the same release"));
        ask_for_slice(&mut worker);
    })));
    send(&FromWorker::Ready);
}
