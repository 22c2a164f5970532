//! Taking a reviewed game elsewhere: to Zen, to a link or to a file.

use leptos::prelude::*;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rules::{Game, Setup, record};

use super::analysis::Analysis;
use crate::{
    app::{
        pages::play::{has_unfinished_game, play_on_from},
        router,
        ui::{Aside, Button, CopyButton, Dialog, Link},
    },
    play::link::GameLink,
    wire::Address,
};

#[component]
pub fn Actions(analysis: Analysis, link: GameLink, setup: RwSignal<Setup>) -> impl IntoView {
    let (variant, confirming) = (link.game.variant(), RwSignal::new(false));
    let names = link.names.0.each_ref().map(|name| if name.is_empty() { "?" } else { name });
    let text = record::write(
        &link.game,
        link.outcome,
        &[("Site", "zen2play"), ("White", names[0]), ("Black", names[1])],
    );
    let file = format!(
        "data:application/x-chess-pgn;charset=utf-8,{}",
        utf8_percent_encode(&text, NON_ALPHANUMERIC)
    );
    let address = |link: GameLink| location().origin().unwrap_or_default() + &link.path();
    let position =
        Signal::derive(move || address(GameLink::of(Game::from_position(*analysis.shown.read().position()))));
    let play_on = move || play_on_from(analysis.shown.get_untracked());
    let edit = move || {
        setup.set(analysis.shown.read_untracked().position().setup());
        router::go_within_page(&Address::Review.path());
        request_animation_frame(|| {
            _ = document().query_selector(".board").ok().flatten().map(|board| board.scroll_into_view())
        });
    };
    view! {
        <div class="links">
            <Button
                label=t!(play_on)
                disabled=Signal::derive(move || analysis.shown.read().outcome().is_some())
                press=move || if has_unfinished_game(variant) { confirming.set(true) } else { play_on() }
            />
            <Button label=t!(edit_position) press=edit />
            <CopyButton text=address(link) label=t!(copy_game_link) />
            <CopyButton text=position label=t!(copy_position_link) />
            <a class="button" href=file download=format!("zen2play-{variant}.pgn")>{t!(export_game)}</a>
            <Link to=Address::Review label=t!(review_another) class="button" />
        </div>
        <Dialog open=confirming title=t!(play_on)>
            <Aside text=t!(replaces_game, game = t!(variant; game_name)) />
            <footer>
                <Button label=t!(cancel) press=move || confirming.set(false) />
                <Button label=t!(start_game) class="primary" press=play_on />
            </footer>
        </Dialog>
    }
}
