use leptos::prelude::*;
use zen::Level;

use crate::app::{
    phrases,
    ui::{Choice, Menu, Options},
};

/// Easy, Medium and Hard at one tap, and the whole ladder in a menu.
#[component]
pub fn LevelChoice(
    #[prop(into)] level: Signal<Level>,
    #[prop(into)] choose: Callback<(Level,)>,
) -> impl IntoView {
    let options = |levels: &[Level], name: fn(Level) -> String| {
        Options::new(levels, name, move || level.get(), move |level| choose.run((level,)))
    };
    let with_difficulty =
        |level: Level| t!(level_option, name = level.name(), difficulty = phrases::difficulty(level));
    view! {
        <Choice label=t!(computer_level) options=options(&phrases::NAMED_LEVELS, with_difficulty) />
        <Menu label=t!(all_levels) options=options(&Level::ALL, phrases::rung) />
    }
}
