//! Works in slices and returns to the event loop between them, so that a cancel is heard and the
//! engine keeps its tables.

use std::{cell::RefCell, rc::Rc, time::Duration};

use rules::{Board, Variant};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};
use web_time::Instant;
use zen::{Engine, Limits, Search};
use zen_worker::{FromWorker, Question, ToWorker};

const SLICE: Duration = Duration::from_millis(40);

struct Task {
    id: u32,
    board: &'static Board,
    search: Search,
}

struct Worker {
    engine: Engine,
    task: Option<Task>,
    preparing: Option<Variant>,
    slice_is_due: bool,
}

impl Worker {
    fn receive(&mut self, message: ToWorker) {
        match message {
            ToWorker::Prepare(variant) => self.preparing = Some(variant),
            ToWorker::Think { id, question: Question { game, level, millis, lines } } => {
                let limits =
                    Limits { lines: lines.max(1), ..Limits::time(Duration::from_millis(millis.into())) };
                let search = Search::new(&mut self.engine, &game, level, limits);
                self.task = Some(Task { id, board: game.variant().board(), search });
            }
            ToWorker::Cancel { id } => drop(self.task.take_if(|task| task.id == id)),
            ToWorker::Bench => send(&FromWorker::Bench(zen::bench::run())),
        }
    }

    /// False if there was nothing to do.
    fn work_one_slice(&mut self) -> bool {
        let started = Instant::now();
        let slice_is_over = || started.elapsed() >= SLICE;
        while !slice_is_over() {
            if let Some(Task { id, board, search }) = &mut self.task {
                if !search.deepen(&mut self.engine, &slice_is_over) {
                    let lines =
                        search.lines().iter().map(|line| (board.move_text(line.turn), line.score)).collect();
                    send(&FromWorker::Answer { id: *id, lines });
                    self.task = None;
                }
            } else if let Some(variant) = self.preparing {
                self.preparing = self.engine.prepare(variant).then_some(variant);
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

fn send(message: &FromWorker) {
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
        let message = serde_json::from_str(&event.data().as_string().unwrap_or_default());
        let mut worker = worker.borrow_mut();
        worker.receive(message.expect_throw("a message from a page of the same release"));
        ask_for_slice(&mut worker);
    })));
    send(&FromWorker::Ready);
}
