//! `/player/NAME`: ratings, results and history.

mod chart;
mod history;

use leptos::prelude::*;
use rules::Variant;

use crate::{
    app::{
        frame::Page,
        online::{Identity, Server},
        phrases,
        ui::{Aside, Card, Link, loaded},
        words,
    },
    calls,
    wire::{Address, Error, GameKind, Profile},
};

#[component]
pub fn PlayerPage(name: String) -> impl IntoView {
    let server: Server = expect_context();
    let title = RwSignal::new(name.clone());
    let profile = LocalResource::new(move || {
        let asking = server.call(calls::player_profile(name.clone()));
        async move {
            match asking.await {
                Err(Error::NotFound) => Ok(None),
                answer => answer.map(Some),
            }
        }
    });
    let show = move |profile: Option<Profile>| {
        title.set(profile.as_ref().map_or_else(|| t!(no_such_player), |profile| profile.name.clone()));
        match profile {
            Some(profile) => view! { <Found profile /> }.into_any(),
            None => {
                view! { <Link to=Address::Home label=t!(choose_a_game) class="button primary" /> }.into_any()
            }
        }
    };
    view! { <Page title>{loaded(profile, show)}</Page> }
}

fn results(profile: &Profile, variant: Variant) -> Option<impl IntoView + use<>> {
    let ratings =
        profile.ratings.iter().find(|(each, _)| *each == variant).map(|(_, ratings)| ratings.clone());
    let lines = profile.standings.iter().filter(|standing| standing.variant == variant).map(|standing| {
        let tally = phrases::tally(standing);
        match standing.kind {
            GameKind::Rated => t!(tally_rated, tally = tally),
            GameKind::Unrated => t!(tally_unrated, tally = tally),
            GameKind::Zen => t!(tally_zen, tally = tally),
        }
    });
    let mut lines: Vec<String> = lines.collect();
    if lines.is_empty() {
        lines.push(ratings.as_ref().map(|_| t!(no_games))?);
    }
    Some(view! {
        <Card title=t!(
            variant; game_name
        )>
            {ratings.map(|ratings| view! { <chart::Chart ratings /> })}
            <div>{lines.into_iter().map(|text| view! { <Aside text /> }).collect_view()}</div>
        </Card>
    })
}

#[component]
fn Found(profile: Profile) -> impl IntoView {
    let identity: Identity = expect_context();
    let is_own = identity.name.get_untracked().as_ref() == Some(&profile.name);
    let cards = Variant::ALL.into_iter().map(|variant| results(&profile, variant)).collect_view();
    let live_game = profile.live_game.map(|id| {
        let label = if is_own { t!(return_to_game) } else { t!(playing_now) };
        view! { <Link to=Address::Game(id) label class="button primary" /> }
    });
    view! {
        <Aside text=t!(joined, date = words::date(profile.joined_at)) />
        <div class="links">
            {live_game}
            {is_own.then(|| view! { <Link to=Address::Account label=t!(account) class="button" /> })}
            <Link to=Address::Leaderboard label=t!(leaderboard) class="button" />
        </div>
        <div class="columns">{cards}</div>
        <history::History name=profile.name />
    }
}
