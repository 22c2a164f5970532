//! `/play/VARIANT`: a game on this device, against Zen or a friend.

mod levels;
mod new_game;
mod saved;
mod sequel;
mod session;
mod toolbar;
mod zen_turns;

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};
use rules::{BySide, Side, Variant};

pub use self::{
    levels::LevelChoice,
    saved::{expect_to_play, path_against, play_on_from, play_zen, saved_game},
};
use self::{new_game::NewGame, sequel::Sequel, session::Session, toolbar::Toolbar};
use crate::{
    app::{
        browser,
        online::{Identity, Seeker},
        phrases,
        table::{Nameplate, Table, TableState},
        ui::{Button, set_title},
        zen_client::Zen,
    },
    play::local_game::Settings,
    wire::Address,
};

fn nameplate(variant: Variant, settings: Settings, side: Side, own_name: String) -> Nameplate {
    let colour = phrases::side(variant, side);
    match settings.zen_side() {
        None => Nameplate { name: colour, shared_name: Some(String::new()), ..Nameplate::default() },
        Some(zen) if zen == side => Nameplate {
            name: settings.level.name(),
            note: t!(computer_note, difficulty = phrases::difficulty(settings.level)),
            ..Nameplate::default()
        },
        Some(_) => {
            Nameplate { name: t!(you), shared_name: Some(own_name), note: colour, ..Nameplate::default() }
        }
    }
}

/// Runs a match's clock while the player can see the board, and ends the game when it runs out.
fn keep_time(session: Session, table: TableState, choosing: RwSignal<bool>) {
    let zen: Zen = expect_context();
    let visible = browser::visibility();
    let zen_is_missing = move || {
        let local = session.local.read();
        local.zen_is_to_move() && !zen.can_play(session.variant, local.settings.level)
    };
    let runs =
        Memo::new(move |_| visible.get() && !table.rules_open.get() && !choosing.get() && !zen_is_missing());
    Effect::new(move || session.run_clock(runs.get()));
    let woke_early = Trigger::new();
    Effect::new(move || {
        woke_early.track();
        let Some(deadline) = table.clock.get().and_then(|clock| clock.deadline()) else { return };
        browser::after(deadline.since(browser::now()), move || {
            if browser::now() < deadline {
                return woke_early.notify();
            }
            session.change_as_seen(|local| local.check_time(browser::now()));
        });
    });
}

/// Starts the game that the address asks for. Returns its settings instead if it would replace another.
fn heed_address(session: Session) -> Option<Settings> {
    let (saved, is_unfinished) =
        session.local.with_untracked(|local| (local.settings, local.is_unfinished()));
    let asked = saved::asked_for(&use_query_map().read_untracked(), saved)?;
    // A reload must not ask again.
    let navigate = use_navigate();
    let path = Address::Play(session.variant).path();
    Effect::new(move || navigate(&path, NavigateOptions { replace: true, ..Default::default() }));
    if !is_unfinished {
        session.change(|local| {
            local.settings = asked;
            local.renew(browser::random_id());
        });
    }
    (is_unfinished && asked.zen_level() != saved.zen_level()).then_some(asked)
}

#[component]
pub fn Play(variant: Variant) -> impl IntoView {
    set_title(&t!(variant; game_name));
    let is_beside = use_query_map().read_untracked().get(saved::BESIDE).is_some();
    let session = Session::open(variant, is_beside);
    let local = session.local;
    let seeker: Seeker = expect_context();
    let identity: Identity = expect_context();
    let proposed = StoredValue::new(heed_address(session));
    let choosing = RwSignal::new(proposed.read_value().is_some());
    let hints = zen_turns::give_hints(session);
    let still_looking = move || {
        let is_opening = local.with(|local| local.outcome().is_none() && !local.has_begun());
        (is_opening && seeker.wanted.read().is_some()).then(|| t!(still_looking))
    };
    let table = TableState {
        game: Memo::new(move |_| local.read().game.clone()),
        outcome: Memo::new(move |_| local.read().outcome()),
        clock: Memo::new(move |_| local.read().clock),
        nameplates: Memo::new(move |_| {
            BySide::from_fn(|side| nameplate(variant, local.read().players(), side, identity.own_name()))
        }),
        viewer: Memo::new(move |_| local.read().players().zen_side().map(|zen| !zen)),
        may_move: Signal::derive(move || local.read().player_is_to_move()),
        resumed: Signal::derive(move || local.read().step()),
        hint: hints.shown.into(),
        remark: Signal::derive(still_looking),
        remark_counts_down: false.into(),
        is_unsent: false.into(),
        is_unsure: false.into(),
        looking_back: RwSignal::new(None),
        rules_open: RwSignal::new(false),
    };
    let zen: Zen = expect_context();
    Effect::new(move || zen.prepare(variant));
    zen_turns::answer_for_zen(session);
    keep_time(session, table, choosing);

    let on_move = move |turn| session.change_as_seen(|local| _ = local.play(turn, browser::now()));
    let on_mill = move |step| session.change_as_seen(|local| local.close_mill(step));
    view! {
        <Table
            table
            on_move=Callback::new(on_move)
            on_mill=Callback::new(on_mill)
            toolbar=move || view! { <Toolbar session table hints choosing /> }
            afterwards=move || {
                view! { <Button label=t!(play_again) class="primary" press=move || session.play_again() /> }
            }
        >
            <Sequel session table />
        </Table>
        <NewGame session open=choosing proposed />
    }
}
