//! Grades a move from the findings before and after it.

use rules::{Move, Value};

use crate::{Finding, Known};

/// With chances below these, no move is praised.
const HOPELESS: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// The share of a point that a move must throw away to earn it.
    pub fn least_loss(self) -> f32 {
        match self {
            Grade::Inaccuracy => 0.08,
            Grade::Mistake => 0.15,
            Grade::Blunder => 0.25,
        }
    }

    pub fn glyph(self) -> &'static str {
        match self {
            Grade::Inaccuracy => "?!",
            Grade::Mistake => "?",
            Grade::Blunder => "??",
        }
    }
}

/// For the mover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Value { from: Known, to: Known },
    Chances { from: f32, to: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub grade: Grade,
    pub better: Move,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    Good,
    /// There was little or nothing left to give away.
    Hopeless,
    Fault(Fault),
}

impl Judgement {
    pub fn fault(self) -> Option<Fault> {
        if let Judgement::Fault(fault) = self { Some(fault) } else { None }
    }

    /// Or a blunder.
    pub fn is_mistake(self) -> bool {
        self.fault().is_some_and(|fault| fault.grade >= Grade::Mistake)
    }
}

pub fn judge(before: &Finding, played: Move, after: &Finding) -> Judgement {
    let choice = before.choice(played);
    // Scores from one search compare best. A move outside its lines is no better than the last of them.
    let ceiling = before.choices.iter().filter_map(|choice| choice.score).min().map_or(1.0, zen::chances);
    let chances =
        choice.and_then(|choice| choice.score).map_or((1.0 - after.chances).min(ceiling), zen::chances);
    let estimated = Grade::ALL.into_iter().rfind(|grade| before.chances - chances >= grade.least_loss());
    let fall = Change::Chances { from: before.chances, to: chances };

    let known = choice.and_then(|choice| choice.known).or(after.known.map(Known::reversed));
    let (grade, change) = match before.known.zip(known) {
        Some((from, to)) if to.value < from.value => {
            let least = if to.value == !from.value { Grade::Blunder } else { Grade::Mistake };
            (estimated.max(Some(least)), Change::Value { from, to })
        }
        Some((from, _)) if from.value == Value::Loss => (None, fall),
        Some(_) => (estimated.min(Some(Grade::Inaccuracy)), fall),
        None => (estimated, fall),
    };
    let better = before.choices.first().map(|best| best.turn).filter(|&best| best != played);
    match grade.zip(better) {
        Some((grade, better)) => Judgement::Fault(Fault { grade, better, change }),
        None if known.or(before.known).map_or(chances < HOPELESS, |known| known.value == Value::Loss) => {
            Judgement::Hopeless
        }
        None => Judgement::Good,
    }
}
