//! The board and the buttons for one file of puzzles.

use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use puzzles::rows;
use rules::Game;

use super::{
    feedback::{Feedback, collection_name},
    request::{Request, path},
    solver::Solver,
};
use crate::{
    app::{
        board::{Board, Controls},
        browser,
        frame::GameTabs,
        online::Progress,
        table::sound_moves,
        ui::{Aside, Button, CopyButton, Menu, Options, use_go},
        zen_client::Zen,
    },
    play::{
        attempt::Phase,
        daily::{self, DAYS},
        link::{GameLink, Place},
        training::{Collection, Training, topic},
    },
    wire::Address,
};

#[derive(Clone, Copy)]
struct Pile {
    file: StoredValue<String>,
    request: Memo<Request>,
    solver: Solver,
    progress: Progress,
}

impl Pile {
    fn training<T>(self, look: impl FnOnce(Training) -> T) -> T {
        let topic = self.solver.topic.read_value();
        self.progress.read(&topic, |facts| look(Training::of(&topic, facts)))
    }

    fn shown_id(self) -> Option<String> {
        Some(self.solver.attempt.read().as_ref()?.puzzle.id.clone())
    }

    /// The path of the puzzle to follow the one shown, or `None` if the collection has no other.
    fn next_path(self) -> Option<String> {
        let Request { variant, collection, .. } = self.request.get();
        let file = self.file.read_value();
        let shown = self.shown_id().unwrap_or_default();
        let row = self.training(|training| training.next(&file, collection, &shown, browser::random_id()))?;
        Some(path(variant, collection, Some(row.id)))
    }

    /// Shows what the address asks for, and puts a puzzle into one that names none.
    fn follow_address(self, name: String) {
        let navigate = use_navigate();
        Effect::new(move || {
            let Request { variant, collection, id, day } = self.request.get();
            if collection.file(variant) != name {
                return;
            }
            let file = self.file.read_value();
            let row = match (day, id) {
                (Some(day), _) => daily::puzzle(&file, day),
                (_, Some(id)) => rows(&file).find(|row| row.id == id),
                _ => {
                    self.solver.begin(None, None);
                    let in_place = NavigateOptions { replace: true, ..Default::default() };
                    return untrack(|| self.next_path()).map_or((), |path| navigate(&path, in_place));
                }
            };
            let counted = day.and_then(browser::current_day);
            self.solver.begin(row.and_then(|row| row.puzzle(variant)), counted);
        });
    }

    fn about(self) -> String {
        let attempt = self.solver.attempt.read();
        let mut parts = Vec::new();
        if self.solver.day.read().is_some() {
            let streak = self.progress.read(DAYS, |days| daily::streak(days, browser::today()));
            parts.push(t!(todays_puzzle));
            parts.extend((streak > 0).then(|| t!(streak, days = streak)));
        }
        if let Some(attempt) = attempt.as_ref() {
            parts.push(t!(level_number, number = attempt.puzzle.level));
            let is_over = matches!(attempt.phase, Phase::Solved | Phase::Revealed);
            parts.extend(is_over.then(|| collection_name(Collection::Of(attempt.puzzle.theme))));
        }
        parts.join(" · ")
    }
}

#[component]
pub fn Trainer(name: String, file: String, request: Memo<Request>) -> impl IntoView {
    let variant = request.read_untracked().variant;
    let is_drill = name == Collection::Drills.file(variant);
    if is_drill {
        expect_context::<Zen>().prepare(variant);
    }
    let solver = Solver::new(topic(&name), is_drill);
    let pile = Pile { file: StoredValue::new(file), request, solver, progress: expect_context() };
    pile.follow_address(name);

    let game = Memo::new(move |_| {
        solver.attempt.read().as_ref().map_or_else(|| Game::new(variant), |it| it.game.clone())
    });
    let is_trying = Signal::derive(move || solver.phase.get() == Some(Phase::Trying));
    let controls = Controls::free(game.into(), is_trying, Callback::new(move |turn| solver.play(turn)));
    sound_moves(game, controls);

    let go = use_go();
    let collection = move || request.read().collection;
    let next =
        move || go.run(untrack(|| pile.next_path().unwrap_or_else(|| path(variant, collection(), None))));
    let actions = move || {
        let button = |label: String, class, press: Callback<()>| view! { <Button label class press /> };
        let again = |class| button(t!(try_again), class, Callback::new(move |()| solver.try_again()));
        let solution = || button(t!(solution), "", Callback::new(move |()| solver.reveal()));
        let onward = |label, class| button(label, class, Callback::new(move |()| next()));
        let study = move |()| {
            let link = GameLink { place: Some(Place::Turn(0)), ..GameLink::of(&game.read_untracked()) };
            go.run(link.path());
        };
        match solver.phase.get() {
            None if collection() == Collection::Missed => Vec::new(),
            None => vec![onward(t!(next_puzzle), "primary")],
            Some(Phase::Solved | Phase::Revealed) => {
                vec![
                    button(t!(analyse), "", Callback::new(study)),
                    again(""),
                    onward(t!(next_puzzle), "primary"),
                ]
            }
            Some(Phase::Refuted(_)) => vec![again("primary"), solution(), onward(t!(skip), "")],
            Some(_) => vec![
                button(t!(hint), "", Callback::new(move |()| solver.hint())),
                solution(),
                onward(t!(skip), ""),
            ],
        }
    };
    let absence = Signal::derive(move || match (collection(), request.read().id.is_some()) {
        (_, true) => t!(no_such_puzzle),
        (Collection::Missed, _) => t!(none_missed),
        _ => t!(loading),
    });
    let choose = move |collection| go.run(path(variant, collection, None));
    let themes = Options::new(Collection::all(variant), collection_name, collection, choose);
    let link = Signal::derive(move || {
        let collection = if is_drill { Collection::Drills } else { Collection::Mixed };
        browser::full_link(&path(variant, collection, pile.shown_id().as_deref()))
    });
    let standing = Signal::derive(move || {
        pile.training(|it| {
            t!(puzzle_standing, level = it.level(), solved = it.solved_count(), missed = it.owed_count())
        })
    });
    view! {
        <main>
            <div class="pinned">
                <Board
                    game
                    label=t!(board_label)
                    controls
                    suggestion=Signal::derive(move || solver.marked_point())
                />
            </div>
            <div class="panel">
                <Feedback solver controls absence />
                <div class="links even">{actions}</div>
                <Aside text=Signal::derive(move || pile.about()) />
                <div class="links even">
                    <Menu label=t!(theme) options=themes />
                    <CopyButton text=link label=t!(copy_link) />
                </div>
                <Aside text=standing />
                <GameTabs games=&puzzles::VARIANTS shown=variant address=Address::Puzzles />
            </div>
        </main>
    }
}
