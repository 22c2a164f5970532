use std::{fmt, str::FromStr};

use crate::{Side, UnknownName, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    TwoLeft,
    Blocked,
    Line,
    FullBoard,
    Repetition,
    MoveLimit,
    Resigned,
    Time,
    Agreed,
    /// A record from elsewhere gives one that is not known here.
    Other,
}

impl Reason {
    const WINNING: [Reason; 6] =
        [Reason::TwoLeft, Reason::Blocked, Reason::Line, Reason::Resigned, Reason::Time, Reason::Other];
    const DRAWING: [Reason; 5] =
        [Reason::FullBoard, Reason::Repetition, Reason::MoveLimit, Reason::Agreed, Reason::Other];

    pub const fn name(self) -> &'static str {
        match self {
            Reason::TwoLeft => "two-left",
            Reason::Blocked => "blocked",
            Reason::Line => "line",
            Reason::FullBoard => "full-board",
            Reason::Repetition => "repetition",
            Reason::MoveLimit => "move-limit",
            Reason::Resigned => "resigned",
            Reason::Time => "time",
            Reason::Agreed => "agreed",
            Reason::Other => "other",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win(Side, Reason),
    Draw(Reason),
    /// A side missed its first move: no winner and no score.
    Abandoned,
}

impl Outcome {
    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::Win(side, _) => Some(side),
            _ => None,
        }
    }

    pub fn value_for(self, side: Side) -> Value {
        self.winner().map_or(Value::Draw, |winner| if winner == side { Value::Win } else { Value::Loss })
    }

    pub fn score(self) -> &'static str {
        match self {
            Outcome::Win(Side::First, _) => "1-0",
            Outcome::Win(Side::Second, _) => "0-1",
            Outcome::Draw(_) => "1/2-1/2",
            Outcome::Abandoned => "*",
        }
    }

    pub fn reason_name(self) -> &'static str {
        match self {
            Outcome::Win(_, reason) | Outcome::Draw(reason) => reason.name(),
            Outcome::Abandoned => "abandoned",
        }
    }

    /// `*` for a game that goes on, otherwise the score and the reason.
    pub fn describe(outcome: Option<Outcome>) -> String {
        outcome.map_or_else(|| "*".to_owned(), |outcome| outcome.to_string())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.score(), self.reason_name())
    }
}

impl FromStr for Outcome {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Outcome, UnknownName> {
        let wins =
            Side::BOTH.into_iter().flat_map(|side| Reason::WINNING.map(|reason| Outcome::Win(side, reason)));
        let mut all = wins.chain(Reason::DRAWING.map(Outcome::Draw)).chain([Outcome::Abandoned]);
        all.find(|outcome| text.split_once(' ') == Some((outcome.score(), outcome.reason_name())))
            .ok_or_else(|| UnknownName { kind: "result", name: text.to_owned() })
    }
}
