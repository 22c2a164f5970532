//! `/play/VARIANT`: a game on this device, against Zen or a friend.

mod new_game;
mod session;
mod toolbar;
mod zen_turns;

use leptos::prelude::*;
use rules::{BySide, Side, Variant};

pub use self::session::{expect_to_play, has_unfinished_game, play_on_from, play_zen};
use self::{new_game::NewGame, session::Session, toolbar::Toolbar};
use crate::{
    app::{
        browser,
        online::Seeker,
        phrases,
        reactive::effect,
        table::{Player, Sitting, Table},
        ui::Button,
        zen_client::Zen,
    },
    play::local_game::Settings,
};

fn player(variant: Variant, settings: Settings, side: Side) -> Player {
    let colour = phrases::side(variant, side);
    match settings.zen_side() {
        None => Player { name: colour, ..Player::default() },
        Some(zen) if zen == side => Player {
            name: phrases::zen_name(settings.level),
            note: t!(computer_note, difficulty = phrases::difficulty(settings.level)),
            ..Player::default()
        },
        Some(_) => Player { name: t!(you), note: colour, ..Player::default() },
    }
}

/// Runs a match's clock while the player can see the board, and ends the game when it runs out.
fn keep_time(session: Session, sitting: Sitting, choosing: RwSignal<bool>) {
    let (zen, visible) = (Zen::get(), browser::visibility());
    let zen_is_missing = move || !zen.ready.get() && session.local.read().zen_is_to_move();
    let runs = Memo::new(move |_| {
        visible.get() && !sitting.rules_open.get() && !choosing.get() && !zen_is_missing()
    });
    effect(move || session.run_clock(runs.get()));
    let early = Trigger::new();
    effect(move || {
        early.track();
        let deadline = sitting.clock.get()?.deadline()?;
        browser::after(deadline.since(browser::now()), move || {
            if browser::now() < deadline {
                return early.notify();
            }
            session.change_as_seen(|local| local.check_time(browser::now()));
        });
        Some(())
    });
}

#[component]
pub fn Play(variant: Variant) -> impl IntoView {
    browser::set_title(&t!(variant; game_name));
    let (session, seeker) = (Session::open(variant), Seeker::get());
    let (local, choosing, hints) = (session.local, RwSignal::new(false), zen_turns::give_hints(session));
    let sitting = Sitting {
        game: Memo::new(move |_| local.read().game.clone()),
        outcome: Memo::new(move |_| local.read().outcome()),
        clock: Memo::new(move |_| local.read().clock),
        players: Memo::new(move |_| BySide::from_fn(|side| player(variant, local.read().settings, side))),
        viewer: Memo::new(move |_| local.read().settings.zen_side().map(|zen| !zen)),
        may_move: Signal::derive(move || local.read().player_is_to_move()),
        resumed: Signal::derive(move || local.read().step()),
        hint: hints.shown.into(),
        remark: Signal::derive(move || {
            let is_idle = local.read().outcome().is_none() && local.read().game.ply() < 2;
            seeker.wanted.get().filter(|_| is_idle).map(|_| t!(still_looking))
        }),
        looking_back: RwSignal::new(None),
        rules_open: RwSignal::new(false),
    };
    let zen = Zen::get();
    effect(move || zen.prepare(variant));
    zen_turns::answer_for_zen(session);
    keep_time(session, sitting, choosing);

    let play_again = move || session.start(local.get_untracked().settings);
    view! {
        <Table
            sitting
            on_move=Callback::new(move |turn| session.change_as_seen(|local| _ = local.play(turn, browser::now())))
            on_mill=Callback::new(move |step| session.change_as_seen(|local| local.close_mill(step)))
            toolbar=move || view! { <Toolbar session sitting hints choosing /> }
            afterwards=move || view! { <Button label=t!(play_again) class="primary" press=play_again /> }
        />
        <NewGame session open=choosing />
    }
}
