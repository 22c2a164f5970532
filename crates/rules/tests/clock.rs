use std::time::Duration;

use rules::{
    Outcome, Reason, Side,
    clock::{Clock, TimeControl, Timestamp},
};

fn at(seconds: i64) -> Timestamp {
    Timestamp(seconds * 1000)
}

fn started() -> Clock {
    Clock::new(TimeControl::try_from(10).unwrap()).resumed(at(0))
}

#[test]
fn a_missed_first_move_abandons_the_game_for_either_side() {
    assert_eq!(started().outcome(at(59)), None);
    assert_eq!(started().outcome(at(60)), Some(Outcome::Abandoned));
    assert_eq!(started().pressed(at(10)).outcome(at(70)), Some(Outcome::Abandoned));
}

#[test]
fn a_later_move_has_two_minutes() {
    let clock = started().pressed(at(10)).pressed(at(15));
    assert_eq!(clock.deadline(), Some(at(135)));
    assert_eq!(clock.outcome(at(134)), None);
    assert_eq!(clock.outcome(at(135)), Some(Outcome::Win(Side::Second, Reason::Time)));
    assert_eq!(clock.remaining(Side::First, at(20)), Duration::from_secs(585));
    assert_eq!(clock.remaining(Side::Second, at(20)), Duration::from_secs(595));
}

#[test]
fn the_main_time_runs_out_before_the_move_allowance() {
    let mut clock = started().pressed(at(0)).pressed(at(0));
    for now in [110, 220, 330, 440, 550] {
        clock = clock.pressed(at(now)).pressed(at(now));
    }
    assert_eq!(clock.deadline(), Some(at(600)));
    assert_eq!(clock.remaining(Side::First, at(700)), Duration::ZERO);
}

#[test]
fn a_pause_is_charged_to_nobody() {
    let clock = started().paused(at(20));
    assert_eq!((clock.outcome(at(9000)), clock.deadline()), (None, None));
    assert_eq!(clock.resumed(at(9000)).deadline(), Some(at(9040)));
}

#[test]
fn a_clock_held_until_later_stays_held_after_a_move() {
    let clock = started().paused(at(20)).resumed(at(100)).pressed(at(90));
    assert_eq!(clock.remaining(Side::First, at(95)), Duration::from_secs(580));
    assert_eq!(clock.deadline(), Some(at(160)));
}
