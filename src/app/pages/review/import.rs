//! Reads pasted text or a file, and lists the games in it.

use gloo_events::EventListener;
use leptos::prelude::*;
use rules::record::{MAX_BYTES, RecordError};
use web_sys::{FileReader, HtmlInputElement};
use zen_worker::{Answer, Reading, Request};

use crate::{
    app::{
        phrases,
        reactive::effect,
        router,
        ui::{Aside, Button, Card, Row, Rows},
        zen_client::Zen,
    },
    play::link,
    wire::Address,
};

const LISTED_AT_A_TIME: usize = 50;

fn row(Reading { number, names, game, outcome, fault }: &Reading) -> Row {
    let title = if names.iter().all(String::is_empty) {
        t!(game_number, number = number)
    } else {
        t!(versus, first = names[0], second = names[1])
    };
    let (variant, start, moves) = match game {
        Ok(game) => game,
        Err(error) => {
            return Row {
                to: None,
                title,
                detail: phrases::bad_record(error),
                figure: String::new(),
                class: "faulty",
            };
        }
    };
    let mut details = vec![t!(*variant; game_name), t!(turn_count, count = moves.split_whitespace().count())];
    details.extend(outcome.map(|outcome| outcome.score().to_owned()));
    let (to, detail) = (Some(link::path(*variant, start, moves, *outcome, names, None)), details.join(" · "));
    let Some(fault) = fault else { return Row { to, title, detail, figure: t!(open), class: "" } };
    let detail = [phrases::bad_move(*variant, fault), detail].join("\n");
    Row { to, title, detail, figure: t!(open_until_fault), class: "faulty" }
}

/// Outlasts the review of one game, so that the player can come back for the next or to mend a slip.
#[derive(Clone, Copy, Default)]
pub struct Imported {
    typed: StoredValue<String>,
    found: RwSignal<Option<Result<Vec<Reading>, RecordError>>>,
    listed: RwSignal<usize>,
}

#[component]
pub fn Import(imported: Imported) -> impl IntoView {
    let Imported { typed, found, listed } = imported;
    let submitted = RwSignal::new(None::<String>);
    effect(move || {
        let request = Request::Read(submitted.get()?);
        found.set(None);
        listed.set(LISTED_AT_A_TIME);
        let show = move |answer| match answer {
            Answer::Read(Ok(readings))
                if readings.len() == 1 && readings[0].fault.is_none() && readings[0].game.is_ok() =>
            {
                router::navigate(&row(&readings[0]).to.unwrap_or_default());
            }
            Answer::Read(readings) => found.set(Some(readings)),
            Answer::Thought(_) => {}
        };
        Zen::get().ask(request, Box::new(show));
        Some(())
    });
    let read_typed = move || {
        let (text, review) = (typed.get_value(), Address::Review.path());
        match text
            .trim()
            .split_once(&format!("{review}#"))
            .filter(|(site, _)| !site.contains(char::is_whitespace))
        {
            Some((_, link)) => router::navigate(&format!("{review}#{link}")),
            None => submitted.set(Some(text)),
        }
    };
    let read_file = move |input: HtmlInputElement| {
        let (file, reader) = (input.files()?.get(0)?, FileReader::new().ok()?);
        input.set_value("");
        if file.size() > MAX_BYTES as f64 {
            found.set(Some(Err(RecordError::TooLarge)));
            return None;
        }
        reader.read_as_text(&file).ok()?;
        let done = reader.clone();
        let submit = move |_: &_| {
            submitted.set(Some(done.result().ok().and_then(|text| text.as_string()).unwrap_or_default()))
        };
        EventListener::once(&reader, "loadend", submit).forget();
        Some(())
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
    let rows =
        Signal::derive(move || found.read().iter().flatten().flatten().take(listed.get()).map(row).collect());
    view! {
        <Card title=t!(import_game)>
            <textarea aria-label=t!(record_text) placeholder="1. d6 f4 2. b4 …" spellcheck="false" prop:value=typed.get_value() on:input=move |event| typed.set_value(event_target_value(&event)) />
            <div class="links">
                <Button label=t!(read_moves) class="primary" press=read_typed />
                <label class="button file">
                    {t!(choose_file)}
                    <input type="file" on:change=move |event| _ = read_file(event_target(&event)) />
                </label>
            </div>
            <Aside text=status />
            <p class="problem" role="alert">{move || found.read().as_ref()?.as_ref().err().map(phrases::bad_record)}</p>
            <Rows rows empty=String::new() />
            <Show when={move || readings(&|all| all.len() > listed.get())}>
                <Button label=t!(more_games) press=move || *listed.write() += LISTED_AT_A_TIME />
            </Show>
        </Card>
    }
}
