//! `/learn/VARIANT#CHAPTER`: the rules and some strategy, each on the real board.

mod exercise;

use futures_util::future::join;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use rules::Variant;

use self::exercise::Exercise;
use super::play::expect_to_play;
use crate::{
    app::{
        frame::{GameTabs, Page},
        online::Progress,
        ui::{Anchor, Card, loaded},
        words::{self, Language, fetch_locale_file},
    },
    play::lesson::{CHAPTERS, Chapter, LESSONS, Lesson},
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

#[derive(Clone, Copy)]
struct Course {
    variant: Variant,
    lessons: StoredValue<Vec<Lesson>>,
}

impl Course {
    fn text(self, key: &str) -> String {
        words::text(key, Some(self.variant), &[])
    }

    fn title(self, chapter: Chapter) -> String {
        self.text(&format!("chapter_{}", chapter.key))
    }

    fn path(self, chapter: Chapter) -> String {
        format!("{}#{}", Address::Learn(self.variant).path(), chapter.key)
    }

    fn lessons_of(self, chapter: Chapter) -> Vec<Lesson> {
        let mut lessons = self.lessons.get_value();
        lessons.retain(|lesson| lesson.belongs_to(self.variant) && lesson.chapter == chapter.key);
        lessons
    }

    /// The place of the chapter that has this key, or holds the lesson that has. Otherwise the first.
    fn find(self, key: &str) -> usize {
        let holds =
            |&it: &Chapter| it.key == key || self.lessons_of(it).iter().any(|lesson| lesson.key == key);
        CHAPTERS.iter().position(holds).unwrap_or_default()
    }

    fn tab(self, progress: Progress, chapter: Chapter, is_shown: bool) -> impl IntoView {
        let mut exercises = self.lessons_of(chapter);
        exercises.retain(|lesson| !lesson.steps.is_empty());
        let solved = progress
            .read(LESSONS, |facts| exercises.iter().filter(|it| it.is_solved(self.variant, facts)).count());
        let label = match exercises.len() {
            0 => self.title(chapter),
            all => t!(chapter_progress, title = self.title(chapter), solved = solved, all = all),
        };
        let class = if is_shown { "button current" } else { "button" };
        view! { <Anchor path=self.path(chapter) label class /> }
    }

    fn chapter(self, place: usize) -> impl IntoView {
        let chapter = CHAPTERS[place];
        let active = RwSignal::new(None);
        let exercise = |(place, lesson): (usize, Lesson)| {
            let start = lesson.game(self.variant)?;
            Some(view! { <Exercise lesson start place active /> })
        };
        let reading = |key: &&str| {
            let body = self.text(&format!("{key}_text"));
            view! {
                <Card title=self.text(&format!("{key}_title"))>
                    <p>{body}</p>
                </Card>
            }
        };
        let onward = CHAPTERS.get(place + 1).map(|&next| {
            let label = t!(next_chapter, title = self.title(next));
            view! { <Anchor path=self.path(next) label class="button primary" /> }
        });
        request_animation_frame(scroll_to_section);
        view! {
            <h2 id=chapter.key>{self.title(chapter)}</h2>
            <div class="lessons">
                {self.lessons_of(chapter).into_iter().enumerate().filter_map(exercise).collect_view()}
                {chapter.readings.iter().map(reading).collect_view()}
            </div>
            <div class="links">{onward}</div>
        }
    }
}

fn chapters(variant: Variant, lessons: Vec<Lesson>) -> AnyView {
    let course = Course { variant, lessons: StoredValue::new(lessons) };
    let progress: Progress = expect_context();
    let hash = use_location().hash;
    let shown = Memo::new(move |_| course.find(hash.read().trim_start_matches('#')));
    let tabs = move || {
        let tab = |(place, &chapter)| course.tab(progress, chapter, place == shown.get());
        CHAPTERS.iter().enumerate().map(tab).collect_view()
    };
    let chapter = move || {
        let place = shown.get();
        untrack(|| course.chapter(place).into_any())
    };
    view! {
        <p class="lead">{course.text("introduction")}</p>
        <nav class="links chapters">{tabs}</nav>
        {chapter}
    }
    .into_any()
}

#[component]
pub fn Learn(variant: Variant) -> impl IntoView {
    let language: Language = expect_context();
    let lessons = LocalResource::new(move || load(language));
    view! {
        <Page title=t!(learn_game, game = t!(variant; game_name))>
            <div class="links">
                <GameTabs games=&Variant::ALL shown=variant address=Address::Learn />
                <a
                    class="button primary"
                    href=Address::Play(variant).path()
                    on:click=move |_| expect_to_play(variant)
                >
                    {t!(play_now)}
                </a>
            </div>
            {loaded(lessons, move |lessons| chapters(variant, lessons))}
        </Page>
    }
}
