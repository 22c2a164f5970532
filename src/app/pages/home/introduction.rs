//! What a newcomer is told.

use leptos::prelude::*;
use rules::{Game, Position, Variant};

use super::picture;
use crate::{
    app::ui::{Aside, Card, Link},
    wire::Address,
};

const VARIANT: Variant = Variant::NINE;

#[component]
pub fn Welcome() -> impl IntoView {
    view! {
        <p class="lead">{t!(home_lead)}</p>
        <div class="links welcome">
            <Link to=Address::Play(VARIANT) label=t!(play) class="button primary" />
            <Link to=Address::Learn(VARIANT) label=t!(learn) class="button" />
        </div>
    }
}

fn step((title, text, start, turn): (String, String, &str, &str)) -> Option<AnyView> {
    let game = Game::replay(Position::parse(VARIANT, start).ok()?, turn).ok()?;
    let card = view! { <Card title>{picture(game)} <Aside text /></Card> };
    Some(card.into_any())
}

#[component]
pub fn Steps() -> impl IntoView {
    let steps = [
        (t!(step_place), t!(step_place_text), "......../.W...B../........ w 8,8", "f4"),
        (t!(step_mill), t!(step_mill_text), "...B..../WW...B../........ w 7,7", "f6xd2"),
        (t!(step_move), t!(step_move_text), "W..B..B./.W.B...W/...W.B.. w 0,0", "d6-d5"),
        (t!(step_win), t!(step_win_text), "WW.W..B./...B...W/......B. w 0,0", "g4-g7xf4"),
    ];
    view! {
        <div class="steps">{steps.into_iter().filter_map(step).collect_view()}</div>
        <Card title=t!(home_history)>
            <Aside text=t!(home_history_text) />
        </Card>
    }
}
