//! What a puzzle is about, read off its main line.

use rules::{Move, Outcome, Position, Reason, Stage};

use crate::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Theme {
    Mill,
    DoubleThreat,
    Defence,
    RightCapture,
    RunningMill,
    Blockade,
    Flying,
    BarredMill,
}

/// A move of a line, and the position that it is made in.
type Step = (Position, Move);

impl Theme {
    pub const ALL: [Theme; 8] = [
        Theme::Mill,
        Theme::DoubleThreat,
        Theme::Defence,
        Theme::RightCapture,
        Theme::RunningMill,
        Theme::Blockade,
        Theme::Flying,
        Theme::BarredMill,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Theme::Mill => "mill",
            Theme::DoubleThreat => "double-threat",
            Theme::Defence => "defence",
            Theme::RightCapture => "right-capture",
            Theme::RunningMill => "running-mill",
            Theme::Blockade => "blockade",
            Theme::Flying => "flying",
            Theme::BarredMill => "barred-mill",
        }
    }

    pub fn named(key: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.key() == key)
    }

    /// The first rule that fits, the rarest first. `right` is every first move that meets the goal.
    pub fn of(start: &Position, goal: Goal, line: &[Move], right: &[Move]) -> Theme {
        let mut end = *start;
        let mut steps: Vec<Step> = Vec::new();
        for &turn in line {
            steps.push((end, turn));
            end = end.after(turn);
        }
        let own = || steps.iter().step_by(2);
        let is_attack = goal != Goal::Hold;

        if steps.iter().any(|(position, _)| meets_bar(position)) {
            Theme::BarredMill
        } else if matches!(end.outcome(), Some(Outcome::Win(_, Reason::Blocked))) || is_squeeze(goal, &steps)
        {
            Theme::Blockade
        } else if own().any(runs_between_mills) {
            Theme::RunningMill
        } else if has_wrong_capture(start, right) {
            Theme::RightCapture
        } else if start.stage(start.mover()) == Stage::Flying {
            Theme::Flying
        } else if !is_attack {
            Theme::Defence
        } else if own().any(threatens_twice) {
            Theme::DoubleThreat
        } else {
            Theme::Mill
        }
    }
}

fn meets_bar(position: &Position) -> bool {
    let mut pieces = position.pieces(position.mover()).into_iter();
    pieces.any(|from| position.reach(Some(from)) != position.destinations(Some(from)))
}

/// Nothing is threatened, but the defender has no move left that keeps it so.
fn is_squeeze(goal: Goal, steps: &[Step]) -> bool {
    let [.., (defending, _), (_, last)] = steps else { return false };
    goal == Goal::Take && last.capture().is_some() && defending.closing_steps(!defending.mover()).is_empty()
}

fn runs_between_mills((position, turn): &Step) -> bool {
    let in_mills = position.board().mills(position.pieces(position.mover()));
    turn.capture().is_some() && turn.from().is_some_and(|from| in_mills.contains(from))
}

fn has_wrong_capture(start: &Position, right: &[Move]) -> bool {
    let shares_a_step = |wrong: Move| right.iter().any(|turn| turn.step() == wrong.step());
    right.iter().all(|turn| turn.capture().is_some())
        && start.legal_moves().into_iter().any(|turn| !right.contains(&turn) && shares_a_step(turn))
}

fn threatens_twice((position, turn): &Step) -> bool {
    let next = position.after(*turn);
    next.outcome().is_none() && next.closing_steps(position.mover()).len() >= 2
}
