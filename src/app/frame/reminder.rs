//! Keeps the most pressing thing that goes on elsewhere in view, on whatever page the player is.

use leptos::prelude::*;

use super::page::sign_in_path;
use crate::{
    app::{
        browser::sound::{Sound, Speaker},
        online::{Connection, Identity, Seeker},
        phrases,
        ui::{Button, use_address},
    },
    wire::{Address, LastGame, You},
};

#[derive(Clone, PartialEq)]
enum Concern {
    SignedOut,
    LiveGame(Address),
    FriendWaiting(Address),
    Rematch(LastGame),
    Ended(LastGame),
    Seeking,
    Invitations(Address, usize),
}

impl Concern {
    /// Whether the page at this address shows it anyway.
    fn is_shown_at(&self, here: &Address) -> bool {
        match self {
            Concern::SignedOut => matches!(here, Address::SignIn | Address::SignUp | Address::Recover),
            Concern::Seeking => *here == Address::Online,
            Concern::LiveGame(page) | Concern::FriendWaiting(page) | Concern::Invitations(page, _) => {
                here == page || *here == Address::Online
            }
            Concern::Rematch(game) | Concern::Ended(game) => *here == Address::Game(game.id),
        }
    }
}

/// The most pressing come first.
fn concerns(you: &You, connection: Connection, is_seeking: bool) -> Vec<Concern> {
    if let Some(game) = you.live_game {
        return vec![Concern::LiveGame(Address::Game(game))];
    }
    let mut concerns = Vec::new();
    let accepted = you.invitations.iter().find(|invitation| invitation.accepted);
    concerns.extend(accepted.map(|invitation| Concern::FriendWaiting(Address::Game(invitation.id))));
    match you.last_game.clone() {
        Some(game) if game.rematch_offered => concerns.push(Concern::Rematch(game)),
        Some(game) if connection.unseen_game.get() == Some(game.id) => concerns.push(Concern::Ended(game)),
        _ => {}
    }
    concerns.extend(is_seeking.then_some(Concern::Seeking));
    match &you.invitations[..] {
        [] => {}
        [only] => concerns.push(Concern::Invitations(Address::Game(only.id), 1)),
        several => concerns.push(Concern::Invitations(Address::Online, several.len())),
    }
    concerns
}

/// A chime and the tab's title reach a player who is looking elsewhere.
fn alert_while(concerns: Memo<Vec<Concern>>) {
    let speaker: Speaker = expect_context();
    let alert = Memo::new(move |_| match concerns.read().first()? {
        Concern::FriendWaiting(_) => Some(format!("● {}", t!(friend_is_waiting))),
        Concern::Rematch(_) => Some(t!(title_offer)),
        _ => None,
    });
    Effect::new(move || {
        let Some(alert) = alert.get() else { return };
        let usual = document().title();
        document().set_title(&alert);
        speaker.play(Sound::YourTurn);
        on_cleanup(move || {
            if document().title() == alert {
                document().set_title(&usual);
            }
        });
    });
}

#[component]
pub fn Reminder() -> impl IntoView {
    let connection: Connection = expect_context();
    let identity: Identity = expect_context();
    let seeker: Seeker = expect_context();
    let here = use_address();
    let all = Memo::new(move |_| match identity.was_signed_out.get() {
        true => vec![Concern::SignedOut],
        false => concerns(&connection.last_heard.read(), connection, seeker.wanted.read().is_some()),
    });
    alert_while(all);
    let shown = Memo::new(move |_| {
        let is_news = |concern: &&Concern| here.read().as_ref().is_none_or(|here| !concern.is_shown_at(here));
        all.read().iter().find(is_news).cloned()
    });

    let link = |path: String, label: String, class: &str| {
        view! {
            <a class=format!("button {class}") href=path>
                {label}
            </a>
        }
        .into_any()
    };
    let content = move |concern| match concern {
        Concern::SignedOut => {
            here.track();
            link(sign_in_path(Address::SignIn), t!(sign_in_again), "danger")
        }
        Concern::LiveGame(game) => link(game.path(), t!(return_to_game), "danger"),
        Concern::FriendWaiting(invitation) => link(invitation.path(), t!(friend_is_waiting), "primary"),
        Concern::Rematch(game) => {
            let label = t!(rematch_is_offered, name = phrases::person(&game.opponent));
            link(Address::Game(game.id).path(), label, "primary")
        }
        Concern::Ended(game) => {
            let label = t!(game_has_ended, result = phrases::result_for(game.side, game.outcome));
            link(Address::Game(game.id).path(), label, "primary")
        }
        Concern::Seeking => {
            view! { <Button label=t!(stop_looking) class="primary" press=move || seeker.wanted.set(None) /> }
                .into_any()
        }
        Concern::Invitations(page, count) => link(page.path(), t!(open_invitations, count = count), ""),
    };
    move || shown.get().map(|concern| view! { <aside class="reminder">{content(concern)}</aside> })
}
