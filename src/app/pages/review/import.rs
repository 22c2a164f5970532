//! Reads pasted text or a file, and lists the games in it.

use leptos::prelude::*;
use rules::record::{MAX_BYTES, RecordError};
use web_sys::HtmlInputElement;
use zen_worker::{Answer, Reading, Request};

use crate::{
    app::{
        browser, phrases,
        ui::{Aside, Button, Card, List, ListItem, Offer, use_go},
        zen_client::Zen,
    },
    play::link::GameLink,
    wire::Address,
};

const LISTED_AT_A_TIME: usize = 50;
const NOTICES_LISTED: usize = 5;

fn item(Reading { number, names, game, turns, fault, notices }: &Reading) -> ListItem {
    let title = if names.iter().all(String::is_empty) {
        t!(game_number, number = number)
    } else {
        t!(versus, first = names[0], second = names[1])
    };
    let transcript = match game {
        Ok(transcript) => transcript,
        Err(error) => {
            return ListItem {
                title,
                detail: phrases::bad_record(error),
                class: "faulty",
                ..ListItem::default()
            };
        }
    };
    let variant = transcript.game.variant;
    let mut details = vec![t!(variant; game_name), t!(turn_count, count = turns)];
    details.extend(transcript.outcome.map(|outcome| outcome.score().to_owned()));
    let mut lines = Vec::from_iter(fault.iter().map(|fault| phrases::bad_move(variant, fault)));
    lines.extend(notices.iter().take(NOTICES_LISTED).map(|notice| phrases::notice(variant, notice)));
    let class = if lines.is_empty() { "" } else { "faulty" };
    lines.push(details.join(" · "));
    let figure = if fault.is_some() { t!(open_until_fault) } else { t!(open) };
    ListItem {
        to: Some(GameLink::to(transcript.clone()).path()),
        title,
        detail: lines.join("\n"),
        figure,
        class,
    }
}

/// The path of a record's only game, if there is nothing to choose or to tell.
fn only_game(readings: &[Reading]) -> Option<String> {
    let [reading] = readings else { return None };
    item(reading).to.filter(|_| reading.fault.is_none() && reading.notices.is_empty())
}

/// The path of a review, if the text is a link to one.
fn pasted_link(text: &str) -> Option<String> {
    let start = format!("{}#", Address::Review.path());
    let (site, fragment) = text.trim().split_once(&start)?;
    (!site.contains(char::is_whitespace)).then(|| start + fragment)
}

/// Outlasts the review of one game, so that the player can come back for the next or to mend a slip.
#[derive(Clone, Copy, Default)]
pub struct Imported {
    typed: StoredValue<String>,
    /// What `found` was read from.
    text: StoredValue<String>,
    found: RwSignal<Option<Result<Vec<Reading>, RecordError>>>,
    listed: RwSignal<usize>,
}

#[component]
pub fn Import(imported: Imported) -> impl IntoView {
    let Imported { typed, text: read_text, found, listed } = imported;
    let submitted = RwSignal::new(None::<String>);
    let zen: Zen = expect_context();
    let go = use_go();
    let show = move |answer| match answer {
        Answer::Read(readings) => match readings.as_deref().ok().and_then(only_game) {
            Some(path) => go.run(path),
            None => found.set(Some(readings)),
        },
        Answer::Rewritten(text) => browser::download(&text, "zen2play-games.pgn"),
        _ => {}
    };
    Effect::new(move || {
        let Some(text) = submitted.get() else { return };
        found.set(None);
        listed.set(LISTED_AT_A_TIME);
        read_text.set_value(text.clone());
        zen.ask(Request::Read(text), Box::new(show));
    });
    let exports = RwSignal::new(0);
    Effect::new(move || {
        if exports.get() > 0 {
            zen.ask(Request::Rewrite(read_text.get_value()), Box::new(show));
        }
    });
    let read_typed = move || match pasted_link(&typed.read_value()) {
        Some(path) => go.run(path),
        None => submitted.set(Some(typed.get_value())),
    };
    let read_file = move |input: HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| files.get(0)).map(gloo_file::File::from) else {
            return;
        };
        input.set_value("");
        if file.size() > MAX_BYTES as u64 {
            return found.set(Some(Err(RecordError::TooLarge)));
        }
        leptos::task::spawn_local(async move {
            submitted.set(Some(gloo_file::futures::read_as_text(&file).await.unwrap_or_default()));
        });
    };
    let readings = move |look: &dyn Fn(&[Reading]) -> bool| {
        found.read().as_ref().is_some_and(|found| found.as_deref().is_ok_and(look))
    };
    let status = Signal::derive(move || match &*found.read() {
        None if submitted.read().is_some() => t!(loading),
        _ if readings(&|all| all.array_windows().any(|[one, next]| one.number == next.number)) => {
            t!(fits_several)
        }
        _ => t!(import_text),
    });
    let items = Signal::derive(move || {
        found.read().iter().flatten().flatten().take(listed.get()).map(item).collect()
    });
    view! {
        <Card title=t!(import_game)>
            <textarea
                aria-label=t!(record_text)
                placeholder="1. d6 f4 2. b4 …"
                spellcheck="false"
                prop:value=typed.get_value()
                on:input=move |event| typed.set_value(event_target_value(&event))
            />
            <div class="links">
                <Button label=t!(read_moves) class="primary" press=read_typed />
                <label class="button file">
                    {t!(choose_file)}
                    <input type="file" on:change=move |event| read_file(event_target(&event)) />
                </label>
            </div>
            <Aside text=status />
            <p class="problem" role="alert">
                {move || found.read().as_ref()?.as_ref().err().map(phrases::bad_record)}
            </p>
            <List items />
            <div class="links">
                <Offer
                    when=Signal::derive(move || readings(&|all| all.len() > listed.get()))
                    label=t!(more_games)
                    press=move || *listed.write() += LISTED_AT_A_TIME
                />
                <Offer
                    when=Signal::derive(move || readings(
                        &|all| all.last().is_some_and(|last| last.number > 1),
                    ))
                    label=t!(export_all)
                    press=move || *exports.write() += 1
                />
            </div>
        </Card>
    }
}
