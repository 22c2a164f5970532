//! `/learn/VARIANT`: the rules and some strategy, each on the real board.

mod exercise;

use leptos::prelude::*;
use rules::Variant;

use self::exercise::Exercise;
use super::play::expect_to_play;
use crate::{
    app::{
        ui::{Aside, Card, Link, Page},
        words::{self, language, language::Language},
    },
    play::lesson::Lesson,
    wire::Address,
};

async fn load(language: Language) -> Option<Vec<Lesson>> {
    language.load_lessons().await?;
    serde_json::from_str(&language::fetch("lessons").await?).ok()
}

fn chapters(variant: Variant, lessons: Vec<Lesson>) -> impl IntoView {
    let (active, text) = (RwSignal::new(None), move |key: &str| words::text(key, Some(variant), &[]));
    let prose = move |key: &'static str| view! { <Card title=text(&format!("{key}_title"))><p>{text(&format!("{key}_text"))}</p></Card> };
    let chapter = |name: &str, readings: &[&'static str]| {
        let own = lessons
            .iter()
            .enumerate()
            .filter(|(_, lesson)| lesson.belongs_to(variant) && lesson.chapter == name);
        let exercises = own.filter_map(|(place, lesson)| {
            let start = lesson.game(variant)?;
            Some(view! { <Exercise lesson=lesson.clone() start place active /> })
        });
        view! {
            <h2 id=name.to_owned()>{text(&format!("chapter_{name}"))}</h2>
            <div class="lessons">{exercises.collect_view()} {readings.iter().map(|key| prose(key)).collect_view()}</div>
        }
    };
    let jump =
        |name| view! { <a class="button" href=format!("#{name}")>{text(&format!("chapter_{name}"))}</a> };
    view! {
        <p class="lead">{text("introduction")}</p>
        <nav class="links">{["strategy", "history"].into_iter().map(jump).collect_view()}</nav>
        {chapter("rules", &["clocks", "ratings", "controls"])}
        {chapter("strategy", &[])}
        {chapter("history", &["europe", "abroad"])}
    }
}

#[component]
pub fn Learn(variant: Variant) -> impl IntoView {
    let lessons = RwSignal::new(None);
    leptos::task::spawn_local(async move { lessons.set(Some(load(Language::get()).await)) });
    let other = move |each: Variant| view! { <Link to=Address::Learn(each) label=t!(each; game_short_name) class=if each == variant { "button current" } else { "button" } /> };
    view! {
        <Page title=t!(learn_game, game = t!(variant; game_name))>
            <div class="links">
                {Variant::ALL.into_iter().map(other).collect_view()}
                <a class="button primary" href=Address::Play(variant).path() on:click=|_| expect_to_play()>{t!(play_now)}</a>
            </div>
            {move || match lessons.get() {
                Some(Some(lessons)) => chapters(variant, lessons).into_any(),
                waiting => view! { <Aside text=if waiting.is_some() { t!(error_unavailable) } else { t!(loading) } /> }.into_any(),
            }}
        </Page>
    }
}
