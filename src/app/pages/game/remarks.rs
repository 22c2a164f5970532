//! What the message bar says of an online game, beyond its moves.

use rules::{Side, clock::Clock};

use crate::{
    app::{browser, phrases},
    wire::GameView,
};

pub fn of_offer(view: &GameView, own: Side) -> Option<String> {
    let terms = phrases::rated(view.rematch_rated);
    match (view.draw_offer, view.rematch_offer) {
        (Some(offering), _) if offering != own => Some(t!(offers_draw)),
        (_, Some(offering)) if offering != own => Some(t!(offers_rematch, terms = terms)),
        (_, Some(_)) if !view.seats[!own].connected => Some(t!(opponent_has_left)),
        (_, Some(_)) => Some(t!(rematch_offered, terms = terms)),
        _ => None,
    }
}

/// The side to move of a live game, if that player is away and is not the viewer.
pub fn absent_mover(view: &GameView, viewer: Option<Side>) -> Option<Side> {
    let mover = view.clock.filter(|_| view.outcome.is_none())?.mover();
    (viewer != Some(mover) && !view.seats[mover].connected).then_some(mover)
}

/// `clock` is in the page's own time.
pub fn of_absence(view: &GameView, clock: Clock) -> String {
    let name = phrases::person(&view.seats[clock.mover()].person);
    let time = phrases::minutes_and_seconds(clock.left_for_turn(browser::now()));
    if view.has_begun() {
        t!(has_left, name = name, time = time)
    } else {
        t!(is_not_here, name = name, time = time)
    }
}

/// Two players who have had their rated games for the day learn it before the first move.
pub fn of_terms(view: &GameView) -> Option<String> {
    let is_about_to_begin = view.outcome.is_none() && !view.has_begun();
    (is_about_to_begin && !view.rated && view.game.variant.rated).then(|| t!(game_is_unrated))
}
