//! Works in slices and returns to the event loop between them, so that a cancel is heard and the
//! engine keeps its tables.

mod files;

use std::{cell::RefCell, rc::Rc, time::Duration};

use puzzles::Ruling;
use review::Finding;
use rules::Variant;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};
use web_time::Instant;
use zen::{Engine, Level, Limits, Search};
use zen_worker::{Answer, FromWorker, Question, Request, ToWorker, needs_files};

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
    /// The variants whose files have been asked for, and those of them that are there.
    fetching: Vec<Variant>,
    learnt: Vec<Variant>,
    /// A message to itself comes back at once, where a timer would be held for 4 ms.
    alarm: MessagePort,
    slice_is_due: bool,
}

type Shared = Rc<RefCell<Worker>>;

impl Task {
    /// Works until `pause` says so, or for one depth. Returns the answer once there is one.
    fn advance(&mut self, engine: &mut Engine, pause: &dyn Fn() -> bool) -> Option<Finding> {
        let Question { game, level, millis, nodes, lines } = &self.question;
        // A repeatable search must not depend on the tables' progress, on earlier searches or on where
        // it paused. Play waits for nothing.
        let is_repeatable = nodes.is_some();
        if !is_repeatable {
            engine.resume_play(game.variant());
        } else if self.search.is_none() && !engine.start_afresh(game.position()) {
            return None;
        }
        let is_master = *level == Level::Master;
        let pause = if is_repeatable || !is_master { &|| false } else { pause };
        let time = is_master.then(|| Duration::from_millis((*millis).into()));
        let limits = Limits { lines: *lines, nodes: nodes.map(u64::from), time, depth: None };
        let search = self.search.get_or_insert_with(|| Search::new(engine, game, *level, limits));
        let finding = (!search.deepen(engine, pause)).then(|| Finding::of_search(engine, search, game))?;
        Some(if is_repeatable { finding.with_every_move(engine, search, game) } else { finding })
    }
}

impl Worker {
    fn receive(&mut self, message: ToWorker) {
        match message {
            ToWorker::Prepare(variant) => self.preparing = Some(variant),
            ToWorker::Ask { id, request } => {
                let answer = match request {
                    Request::Think(question) => return self.task = Some(Task { id, question, search: None }),
                    Request::Read(text) => Answer::Read(zen_worker::read(&text)),
                    Request::Rewrite(text) => Answer::Rewritten(zen_worker::rewrite(&text)),
                    Request::Rule(appeal) => {
                        let Ruling { is_right, sequel } =
                            appeal.rule(&mut self.engine).expect_throw("a game with a move");
                        Answer::Ruled { is_right, sequel }
                    }
                    Request::Explain { game, better } => {
                        Answer::Explained(review::explain(&mut self.engine, &game, better))
                    }
                };
                self.answer(id, answer);
            }
            ToWorker::Cancel { id } => drop(self.task.take_if(|task| task.id == id)),
        }
    }

    /// A variant that is wanted, and whose files have not been asked for.
    fn next_to_fetch(&mut self) -> Option<Variant> {
        let asked_about = self.task.as_ref().map(|task| task.question.game.variant());
        let mut wanted = asked_about.into_iter().chain(self.preparing);
        let variant = wanted.find(|&it| needs_files(it, Level::Master) && !self.fetching.contains(&it))?;
        self.fetching.push(variant);
        Some(variant)
    }

    fn ask_for_slice(&mut self) {
        if !self.slice_is_due {
            self.slice_is_due = true;
            self.alarm.post_message(&JsValue::NULL).unwrap_throw();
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
            let can_begin = |task: &&mut Task| {
                let variant = task.question.game.variant();
                !needs_files(variant, task.question.level) || self.learnt.contains(&variant)
            };
            if let Some(task) = self.task.as_mut().filter(can_begin) {
                if let Some(finding) = task.advance(&mut self.engine, &slice_is_over) {
                    let id = task.id;
                    self.answer(id, Answer::Found(finding));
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

async fn learn(worker: Shared, variant: Variant) {
    let learn = |network: &[u8], book: &[u8]| worker.borrow_mut().engine.learn(variant, network, book);
    files::fetch_until_learnt(variant, learn, || send(&FromWorker::Unreachable)).await;
    send(&FromWorker::Learnt(variant));
    let mut worker = worker.borrow_mut();
    worker.learnt.push(variant);
    worker.preparing.get_or_insert(variant);
    worker.ask_for_slice();
}

async fn bench() {
    let mut engine = Engine::new(0);
    for variant in zen::TRAINED {
        files::fetch_until_learnt(variant, |network, book| engine.learn(variant, network, book), || ()).await;
    }
    send(&zen::bench::run(engine));
}

fn hear(shared: &Shared, text: &str) {
    if text == BENCH {
        return spawn_local(bench());
    }
    let mut worker = shared.borrow_mut();
    worker.receive(serde_json::from_str(text).expect_throw("a message from a page of the same release"));
    if let Some(variant) = worker.next_to_fetch() {
        spawn_local(learn(shared.clone(), variant));
    }
    worker.ask_for_slice();
}

fn work(shared: &Shared) {
    let mut worker = shared.borrow_mut();
    worker.slice_is_due = false;
    if worker.work_one_slice() {
        worker.ask_for_slice();
    }
}

fn main() {
    let channel = MessageChannel::new().unwrap_throw();
    let worker = Rc::new(RefCell::new(Worker {
        engine: Engine::new(js_sys::Math::random().to_bits()),
        task: None,
        preparing: None,
        fetching: Vec::new(),
        learnt: Vec::new(),
        alarm: channel.port2(),
        slice_is_due: false,
    }));
    let working = worker.clone();
    channel.port1().set_onmessage(Some(&handler(move |_| work(&working))));
    let on_message = move |event: MessageEvent| hear(&worker, &event.data().as_string().unwrap_or_default());
    scope().set_onmessage(Some(&handler(on_message)));
    send(&FromWorker::Ready);
}
