//! `/puzzles/VARIANT`: puzzles, the day's puzzle and endgame drills.

mod feedback;
mod request;
mod solver;
mod trainer;

use std::time::Duration;

use leptos::prelude::*;
use leptos_router::hooks::use_query_map;
use rules::Variant;

pub use self::request::daily_path;
use self::{request::Request, trainer::Trainer};
use crate::{
    app::{
        browser,
        frame::DeadEnd,
        ui::{Header, loaded, set_title},
        zen_client::Zen,
    },
    wire,
};

const LONGEST_FETCH: Duration = Duration::from_secs(30);

async fn fetch(name: String) -> wire::Result<(String, String)> {
    let text = browser::fetch(&format!("/puzzles/{name}.tsv"), LONGEST_FETCH).await?;
    Ok((name, text))
}

#[component]
pub fn Puzzles(variant: Variant) -> impl IntoView {
    if !puzzles::VARIANTS.contains(&variant) {
        return view! { <DeadEnd title=t!(not_found) /> }.into_any();
    }
    set_title(&t!(puzzles_of, game = t!(variant; game_short_name)));
    expect_context::<Zen>().wake();
    let query = use_query_map();
    let request = Memo::new(move |_| Request::read(variant, &query.read()));
    let name = Memo::new(move |_| request.read().collection.file(variant));
    let file = LocalResource::new(move || fetch(name.get()));
    view! {
        <div class=format!("study puzzle {variant}")>
            <Header title=t!(puzzles_of, game = t!(variant; game_short_name)) />
            {loaded(file, move |(name, file)| view! { <Trainer name file request /> }.into_any())}
        </div>
    }
    .into_any()
}
