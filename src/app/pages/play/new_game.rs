use leptos::prelude::*;
use rules::{Side, clock::TimeControl};

use super::{levels::LevelChoice, session::Session};
use crate::{
    app::{
        phrases,
        ui::{Aside, Button, Choice, Dialog, Options},
    },
    play::local_game::{Mode, Opponent, Settings},
};

pub fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer => t!(computer),
        Opponent::Friend => t!(friend),
    }
}

#[component]
pub fn NewGame(
    session: Session,
    open: RwSignal<bool>,
    /// What it opens with the next time, in place of the game's own settings.
    proposed: StoredValue<Option<Settings>>,
) -> impl IntoView {
    view! {
        <Dialog open title=t!(new_game_title)>
            <Form session open proposed=proposed.write_value().take() />
        </Dialog>
    }
}

#[component]
fn Form(session: Session, open: RwSignal<bool>, proposed: Option<Settings>) -> impl IntoView {
    let variant = session.variant;
    let draft = RwSignal::new(proposed.unwrap_or(session.local.read_untracked().settings));
    macro_rules! options {
        ($field:ident, $values:expr, $label:expr) => {
            Options::new(
                $values,
                $label,
                move || draft.get().$field,
                move |$field| draft.update(|it| *it = Settings { $field, ..*it }),
            )
        };
    }
    let mode_name = |mode| if mode == Mode::Match { t!(mode_match) } else { t!(mode_practice) };
    let side_name = move |side| match side {
        Side::First => t!(side_moves_first, side = phrases::side(variant, side)),
        Side::Second => phrases::side(variant, side),
    };
    let level = Signal::derive(move || draft.get().level);
    let is_match = move || draft.get().mode == Mode::Match;
    let start = move || {
        session.start(draft.get_untracked());
        open.set(false);
    };
    let opponents = move || {
        let options = options!(opponent, Opponent::BOTH, opponent_name);
        view! { <Choice label=t!(opponent) options /> }
    };
    let replaced = session
        .local
        .read_untracked()
        .is_unfinished()
        .then(|| t!(replaces_game, game = t!(variant; game_name)));
    view! {
        <div class="form">
            <Choice label=t!(mode) options=options!(mode, [Mode::Match, Mode::Practice], mode_name) />
            <p class="aside">
                {move || if is_match() { t!(mode_match_text) } else { t!(mode_practice_text) }}
            </p>
            <Show when=is_match fallback=opponents>
                <Choice label=t!(time_each) options=options!(time, TimeControl::ALL, phrases::minutes) />
            </Show>
            <Show when=move || draft.get().zen_side().is_some()>
                <LevelChoice level choose=move |level| draft.write().level = level />
                <Choice label=t!(your_colour) options=options!(side, Side::BOTH, side_name) />
            </Show>
            {replaced.map(|text| view! { <Aside text /> })}
        </div>
        <footer>
            <Button label=t!(start_game) class="primary" press=start />
        </footer>
    }
}
