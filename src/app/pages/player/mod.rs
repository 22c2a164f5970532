//! `/player/NAME`: ratings, results and history.

mod chart;
mod history;

use leptos::prelude::*;
use rules::Variant;

use crate::{
    app::{
        browser,
        online::{self, Identity},
        phrases,
        ui::{Aside, Card, Link, Page},
    },
    wire::{Address, Error, GameKind, Profile, calls},
};

#[component]
pub fn PlayerPage(name: String) -> impl IntoView {
    let answer = RwSignal::new(None);
    online::call(calls::player_profile(name.clone()), move |profile| answer.set(Some(profile)));
    move || match answer.get() {
        Some(Ok(profile)) => view! { <Found profile /> }.into_any(),
        Some(Err(Error::NotFound)) => super::dead_end(t!(no_such_player)),
        waiting => {
            let text = waiting.and_then(Result::err).map_or_else(|| t!(loading), phrases::error);
            view! { <Page title=name.clone()><Aside text /></Page> }.into_any()
        }
    }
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
        <Card title=t!(variant; game_name)>
            {ratings.map(|ratings| view! { <chart::Chart ratings /> })}
            <div>{lines.into_iter().map(|text| view! { <Aside text /> }).collect_view()}</div>
        </Card>
    })
}

#[component]
fn Found(profile: Profile) -> impl IntoView {
    let is_own = Identity::get().name.get_untracked().as_ref() == Some(&profile.name);
    let cards = Variant::ALL.into_iter().map(|variant| results(&profile, variant)).collect_view();
    view! {
        <Page title=profile.name.clone()>
            <Aside text=t!(joined, date = browser::date(profile.joined_at)) />
            <div class="links">
                {profile.live_game.map(|id| view! { <Link to=Address::Game(id) label=if is_own { t!(return_to_game) } else { t!(playing_now) } class="button primary" /> })}
                {is_own.then(|| view! { <Link to=Address::Account label=t!(account) class="button" /> })}
                <Link to=Address::Leaderboard label=t!(leaderboard) class="button" />
            </div>
            <div class="columns">{cards}</div>
            <history::History name=profile.name />
        </Page>
    }
}
