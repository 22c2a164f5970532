//! Turns taps on the board into whole moves. A drag is a tap on its start and a tap on its end.

use rules::{IllegalMove, Move, Point, Points, Position, Stage};

/// How far the player has got with the current turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Idle,
    Holding(Point),
    /// This step has closed a mill, and the capture is still to be chosen.
    Capturing(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    /// The piece has no free neighbour.
    Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Advance(Step),
    Play(Move),
    Refuse(Refusal),
}

impl Step {
    pub fn tap(self, position: &Position, point: Point) -> Tap {
        let mover = position.mover();
        let result = match self {
            Step::Capturing(step) => {
                position.check(step.taking(point)).map(|()| Tap::Play(step.taking(point)))
            }
            _ if position.stage(mover) == Stage::Placing => take_step(position, Move::new(None, point)),
            Step::Holding(held) if held == point => Ok(Tap::Advance(Step::Idle)),
            _ if position.pieces(mover).contains(point) => Ok(if position.reach(Some(point)).is_empty() {
                Tap::Refuse(Refusal::Stuck)
            } else {
                Tap::Advance(Step::Holding(point))
            }),
            Step::Holding(held) => take_step(position, Move::new(Some(held), point)),
            Step::Idle => Err(IllegalMove::NotOwnPiece),
        };
        result.unwrap_or_else(|reason| Tap::Refuse(Refusal::Illegal(reason)))
    }

    /// Whether a drag may start on the point.
    pub fn can_lift(self, position: &Position, point: Point) -> bool {
        !matches!(self, Step::Capturing(_))
            && Step::Idle.tap(position, point) == Tap::Advance(Step::Holding(point))
    }

    /// The points that light up for the next tap.
    pub fn offered(self, position: &Position) -> Points {
        match self {
            Step::Idle => position.destinations(None),
            Step::Holding(held) => position.destinations(Some(held)),
            Step::Capturing(_) => position.takeable(),
        }
    }

    pub fn closing(self) -> Option<Move> {
        match self {
            Step::Capturing(step) => Some(step),
            _ => None,
        }
    }

    /// The half-made move that was written down, if it still fits the position.
    pub fn resume(position: &Position, closing: Option<&str>) -> Step {
        let step = closing
            .and_then(|text| position.board().parse_move(text))
            .map(|step| take_step(position, step.step()));
        if let Some(Ok(Tap::Advance(step))) = step { step } else { Step::Idle }
    }
}

fn take_step(position: &Position, step: Move) -> Result<Tap, IllegalMove> {
    position.check_step(step)?;
    Ok(if position.must_capture(step) { Tap::Advance(Step::Capturing(step)) } else { Tap::Play(step) })
}
