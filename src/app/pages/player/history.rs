use leptos::{html, prelude::*};
use leptos_router::{NavigateOptions, hooks::query_signal_with_options};
use rules::Outcome;

use crate::{
    app::{
        online::Server,
        phrases,
        ui::{Button, Card, List, ListItem, loaded},
        words,
    },
    calls,
    wire::{self, Address, HistoryEntry, HistoryPage, Person},
};

/// A link cannot make the page ask for more than this many at once.
const MOST_PAGES_ON_ARRIVAL: usize = 50;

fn item(entry: &HistoryEntry) -> ListItem {
    let mut details = vec![t!(entry.variant; game_short_name)];
    details.extend(entry.minutes.map(phrases::minutes));
    details.extend(matches!(entry.opponent, Person::Zen(_)).then(|| t!(computer)));
    details.extend(entry.assisted.then(|| t!(with_help)));
    if entry.outcome != Outcome::Abandoned {
        details.push(phrases::rated(entry.rating_change.is_some()));
    }
    details.push(words::date(entry.place.ended_at));
    let mut figure = vec![phrases::result_for(entry.side, entry.outcome)];
    figure.extend(entry.rating_change.map(phrases::signed));
    ListItem {
        to: Some(Address::Game(entry.place.game).path()),
        title: phrases::person(&entry.opponent),
        detail: details.join(" · "),
        figure: figure.join(" "),
        class: phrases::result_class(entry.side, entry.outcome),
    }
}

/// Adds to the pages that are there until there are as many as wanted, or no more.
async fn fetch_pages(
    server: Server,
    name: String,
    fetched: ArcStoredValue<Vec<HistoryPage>>,
    wanted: usize,
) -> wire::Result<Vec<HistoryPage>> {
    let mut pages = fetched.get_value();
    while pages.len() < wanted && pages.last().is_none_or(|last| last.older.is_some()) {
        let before = pages.last().and_then(|last| last.older);
        pages.push(server.call(calls::history(name.clone(), before)).await?);
        fetched.set_value(pages.clone());
    }
    pages.truncate(wanted);
    Ok(pages)
}

/// The address says how many pages are open, so that Back and a reload return to the last of them.
#[component]
pub fn History(name: String) -> impl IntoView {
    let server: Server = expect_context();
    let in_place = NavigateOptions { replace: true, scroll: false, ..Default::default() };
    let (in_address, set_in_address) = query_signal_with_options::<usize>("pages", in_place);
    let on_arrival = in_address.get_untracked().unwrap_or(1).clamp(1, MOST_PAGES_ON_ARRIVAL);
    let wanted = RwSignal::new(on_arrival);
    let fetched = ArcStoredValue::new(Vec::new());
    let pages = LocalResource::new(move || fetch_pages(server, name.clone(), fetched.clone(), wanted.get()));

    let show = move |pages: Vec<HistoryPage>| {
        let shown = pages.len();
        let items = Vec::from_iter(pages.iter().flat_map(|page| &page.games).map(item));
        let on_last_page = pages.last().map_or(0, |last| last.games.len());
        let first_of_last_page = (items.len() - on_last_page) as u32;
        let list = NodeRef::<html::Div>::new();
        Effect::new(move || {
            let lines = list
                .get()
                .filter(|_| shown == on_arrival && shown > 1)
                .map(|it| it.get_elements_by_tag_name("li"));
            lines.and_then(|lines| lines.item(first_of_last_page)).inspect(|line| line.scroll_into_view());
        });
        let open_next = move || {
            wanted.set(shown + 1);
            set_in_address.set(Some(shown + 1));
        };
        let older = pages.last().and_then(|last| last.older);
        view! {
            <div node_ref=list>
                <List items empty=t!(no_games) />
            </div>
            {older.map(|_| view! { <Button label=t!(older_games) press=open_next /> })}
        }
        .into_any()
    };
    view! { <Card title=t!(games)>{loaded(pages, show)}</Card> }
}
