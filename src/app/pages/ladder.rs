//! `/ladder/VARIANT`: Zen's levels, and the player's results against each.

use leptos::prelude::*;
use rules::Variant;
use zen::Level;

use super::play::path_against;
use crate::{
    app::{
        frame::{GameTabs, Page},
        online::Progress,
        phrases,
        ui::{Anchor, Aside, Card, List, ListItem},
    },
    play::ladder::{Ending, PLACE, RESULTS, Rung},
    wire::{Address, Facts},
};

fn item(results: &Facts, variant: Variant, level: Level, next: Level) -> ListItem {
    let counts = [Ending::Won, Ending::WonWithHelp, Ending::Drawn, Ending::Lost]
        .map(|ending| ending.count(results, variant, level));
    let [wins, helped, draws, losses] = counts;
    let mut details = Vec::new();
    details.extend((counts != [0; 4]).then(|| t!(tally, wins = wins, draws = draws, losses = losses)));
    details.extend((helped > 0).then(|| t!(won_with_help, wins = helped)));
    let (figure, class) = match level {
        _ if level == next => (t!(up_next), "current"),
        _ if wins > 0 => (t!(beaten), "won"),
        _ => Default::default(),
    };
    let to = Some(path_against(variant, Some(level)));
    ListItem { to, title: phrases::rung(level), detail: details.join("\n"), figure, class }
}

#[component]
pub fn Ladder(variant: Variant) -> impl IntoView {
    let progress: Progress = expect_context();
    let next = move || progress.read(PLACE, |place| Rung::of(place, variant)).unwrap_or(Rung::FIRST).next;
    let items = Signal::derive(move || {
        let next = next();
        progress.read(RESULTS, |results| Level::ALL.map(|level| item(results, variant, level, next)).to_vec())
    });
    let challenge = move || {
        let label = t!(play_level, name = next().name());
        view! { <Anchor path=path_against(variant, Some(next())) label class="button primary" /> }
    };
    view! {
        <Page title=t!(your_ladder) class="narrow">
            <GameTabs games=&Variant::ALL shown=variant address=Address::Ladder />
            <Aside text=t!(ladder_text) />
            {challenge}
            <Card>
                <List items />
            </Card>
        </Page>
    }
}
