//! Taking a reviewed game elsewhere: to Zen, to a link or to a file.

use leptos::prelude::*;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rules::{Game, Setup, record};
use zen::Level;

use super::analysis::Analysis;
use crate::{
    app::{
        browser,
        pages::play::{LevelChoice, play_on_from, saved_game},
        ui::{Aside, Button, CopyButton, Dialog, Link, use_go},
    },
    play::link::GameLink,
    wire::Address,
};

#[component]
pub fn Actions(analysis: Analysis, link: GameLink, setup: RwSignal<Setup>) -> impl IntoView {
    let variant = link.game.variant();
    let level = RwSignal::new(Level::Master);
    let choosing = RwSignal::new(false);
    let go = use_go();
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
    let address = |link: GameLink| browser::full_link(&link.path());
    let position =
        Signal::derive(move || address(GameLink::of(Game::from_position(*analysis.shown.read().position()))));
    let play_on = move || go.run(play_on_from(analysis.shown.get_untracked(), level.get_untracked()));
    let replaced = move || saved_game(variant).is_unfinished().then(|| t!(replaces_game, game = t!(variant; game_name)));
    let edit = move || {
        setup.set(analysis.shown.read_untracked().position().setup());
        go.run(Address::Review.path());
        request_animation_frame(|| {
            _ = document().query_selector(".board").ok().flatten().map(|board| board.scroll_into_view())
        });
    };
    view! {
        <div class="links">
            <Button
                label=t!(play_on)
                disabled=Signal::derive(move || analysis.shown.read().outcome().is_some())
                press=move || choosing.set(true)
            />
            <Button label=t!(edit_position) press=edit />
            <CopyButton text=address(GameLink { at: None, ..link }) label=t!(copy_game_link) />
            <CopyButton text=position label=t!(copy_position_link) />
            <a class="button" href=file download=format!("zen2play-{variant}.pgn")>
                {t!(export_game)}
            </a>
            <Link to=Address::Review label=t!(review_another) class="button" />
        </div>
        <Dialog open=choosing title=t!(play_on)>
            <div class="form">
                <LevelChoice level choose=move |chosen| level.set(chosen) />
                {replaced().map(|text| view! { <Aside text /> })}
            </div>
            <footer>
                <Button label=t!(start_game) class="primary" press=play_on />
            </footer>
        </Dialog>
    }
}
