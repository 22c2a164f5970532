//! Where on the board a move's value belongs.

use review::Choice;
use rules::Point;

use crate::play::input::Step;

/// Each point that can be tapped next, with the best of the moves that go on from that tap.
pub fn next_taps(choices: &[Choice], step: Step) -> Vec<(Point, Choice)> {
    let mut taps: Vec<(Point, Choice)> = Vec::new();
    for &choice in choices {
        let turn = choice.turn;
        let tap = match step {
            Step::Idle => turn.from().or(Some(turn.to())),
            Step::Holding(held) => (turn.from() == Some(held)).then(|| turn.to()),
            Step::Capturing(closing) => turn.capture().filter(|_| turn.step() == closing),
        };
        let is_new = |tap: &Point| taps.iter().all(|(point, _)| point != tap);
        taps.extend(tap.filter(is_new).map(|point| (point, choice)));
    }
    taps
}
