use leptos::prelude::*;
use rules::Variant;

use crate::{app::ui::Link, wire::Address};

/// Leads to the same page for each game.
#[component]
pub fn GameTabs(games: &'static [Variant], shown: Variant, address: fn(Variant) -> Address) -> impl IntoView {
    let tab = |&each: &Variant| {
        let class = if each == shown { "button current" } else { "button" };
        view! { <Link to=address(each) label=t!(each; game_short_name) class /> }
    };
    view! { <div class="links">{games.iter().map(tab).collect_view()}</div> }
}
