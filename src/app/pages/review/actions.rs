//! Taking a reviewed game elsewhere: to Zen, to a link or to a file.

use leptos::prelude::*;
use rules::{Setup, record};
use zen::Level;

use crate::{
    app::{
        browser,
        pages::play::{LevelChoice, play_on_from, saved_game},
        ui::{Aside, Button, CopyButton, Dialog, Link, use_go},
    },
    play::{link::GameLink, study::Study},
    wire::Address,
};

#[component]
pub fn Actions(study: RwSignal<Study>, setup: RwSignal<Setup>) -> impl IntoView {
    let variant = study.read_untracked().tree().start().variant();
    let level = RwSignal::new(Level::Master);
    let choosing = RwSignal::new(false);
    let go = use_go();
    let shown = move || study.read().shown();
    let address = |link: GameLink| browser::full_link(&link.path());
    let whole =
        Signal::derive(move || address(GameLink { place: None, is_retry: false, ..study.read().link() }));
    let position = Signal::derive(move || address(GameLink::of(&shown().shortened())));
    let export = move || {
        let mut tree = study.read_untracked().tree().clone();
        for (place, (tag, value)) in
            [("Site", "zen2play"), ("White", "?"), ("Black", "?")].into_iter().enumerate()
        {
            if record::find_tag(&tree.tags, tag).is_none() {
                tree.tags.insert(place.min(tree.tags.len()), (tag.to_owned(), value.to_owned()));
            }
        }
        browser::download(&record::write(&tree), &format!("zen2play-{variant}.pgn"));
    };
    let play_on = move || go.run(play_on_from(untrack(shown), level.get_untracked()));
    let replaced =
        move || saved_game(variant).is_unfinished().then(|| t!(replaces_game, game = t!(variant; game_name)));
    let edit = move || {
        setup.set(untrack(shown).position().setup());
        go.run(Address::Review.path());
        request_animation_frame(|| {
            _ = document().query_selector(".board").ok().flatten().map(|board| board.scroll_into_view())
        });
    };
    view! {
        <div class="links">
            <Button
                label=t!(play_on)
                disabled=Signal::derive(move || shown().outcome().is_some())
                press=move || choosing.set(true)
            />
            <Button label=t!(edit_position) press=edit />
            <CopyButton text=whole label=t!(copy_game_link) />
            <CopyButton text=position label=t!(copy_position_link) />
            <Button label=t!(export_game) press=export />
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
