//! `/learn/VARIANT`: the rules and some strategy, each on the real board.

mod exercise;

use futures_util::future::join;
use leptos::prelude::*;
use rules::Variant;

use self::exercise::Exercise;
use super::play::expect_to_play;
use crate::{
    app::{
        frame::Page,
        ui::{Card, Link, loaded},
        words::{self, Language, fetch_locale_file},
    },
    play::lesson::Lesson,
    wire::{self, Address, Error},
};

async fn load(language: Language) -> wire::Result<Vec<Lesson>> {
    let (lessons, texts) = join(fetch_locale_file("lessons.json"), language.load_lessons()).await;
    texts?;
    serde_json::from_str(&lessons?).map_err(|_| Error::Unavailable)
}

/// The section that the address names did not exist when the browser looked for it.
fn scroll_to_section() {
    let id = location().hash().unwrap_or_default();
    document().get_element_by_id(id.trim_start_matches('#')).inspect(|section| section.scroll_into_view());
}

fn chapters(variant: Variant, lessons: Vec<Lesson>) -> impl IntoView {
    let active = RwSignal::new(None);
    let text = move |key: String| words::text(&key, Some(variant), &[]);
    let reading = move |key: &&str| {
        let body = text(format!("{key}_text"));
        view! {
            <Card title=text(format!("{key}_title"))>
                <p>{body}</p>
            </Card>
        }
    };
    let exercise = |(place, lesson): (usize, &Lesson)| {
        let start = lesson.game(variant)?;
        Some(view! { <Exercise lesson=lesson.clone() start place active /> })
    };
    let chapter = |name: &'static str, readings: &[&str]| {
        let own = lessons.iter().enumerate().filter(|(_, it)| it.belongs_to(variant) && it.chapter == name);
        view! {
            <h2 id=name>{text(format!("chapter_{name}"))}</h2>
            <div class="lessons">
                {own.filter_map(exercise).collect_view()} {readings.iter().map(reading).collect_view()}
            </div>
        }
    };
    let jump = |name| {
        view! {
            <a class="button" href=format!("#{name}")>
                {text(format!("chapter_{name}"))}
            </a>
        }
    };
    request_animation_frame(scroll_to_section);
    view! {
        <p class="lead">{text("introduction".to_owned())}</p>
        <nav class="links">{["strategy", "history"].into_iter().map(jump).collect_view()}</nav>
        {chapter("rules", &["clocks", "ratings", "controls"])}
        {chapter("strategy", &[])}
        {chapter("history", &["europe", "abroad"])}
    }
}

#[component]
pub fn Learn(variant: Variant) -> impl IntoView {
    let language: Language = expect_context();
    let lessons = LocalResource::new(move || load(language));
    let link_to = move |each: Variant| {
        let class = if each == variant { "button current" } else { "button" };
        view! { <Link to=Address::Learn(each) label=t!(each; game_short_name) class /> }
    };
    view! {
        <Page title=t!(learn_game, game = t!(variant; game_name))>
            <div class="links">
                {Variant::ALL.into_iter().map(link_to).collect_view()}
                <a
                    class="button primary"
                    href=Address::Play(variant).path()
                    on:click=move |_| expect_to_play(variant)
                >
                    {t!(play_now)}
                </a>
            </div>
            {loaded(lessons, move |lessons| chapters(variant, lessons).into_any())}
        </Page>
    }
}
