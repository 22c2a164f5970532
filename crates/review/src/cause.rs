//! Why a move is a mistake. Zen plays on from it and from the better one, and the two games are compared.

use rules::{Game, Move, Outcome, Position, Reason, Side, Stage};
use serde::{Deserialize, Serialize};
use zen::{Engine, Level, Limits};

const TURNS_PLAYED: usize = 36;
const NODES_FOR_FIRST_REPLY: u64 = 60_000;
const FEWEST_NODES: u64 = 5_000;
/// An end this near says more than what is taken on the way to it.
const NEAR_END: usize = 10;
/// A side with no more steps than these is hemmed in.
const FEW_STEPS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cause {
    Loses,
    Blockade,
    LosesPiece,
    DoubleThreat,
    RunningMill,
    /// The mover is left with so many steps.
    HemmedIn(usize),
    Draws,
    MissesWin,
    MissesBlockade,
    MissesPiece,
    /// The opponent could have been left with so many steps.
    MissesSqueeze(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub cause: Option<Cause>,
    /// From the mistake, or for what it misses from the better move, up to where the cause shows.
    pub line: Vec<Move>,
}

impl Explanation {
    /// The opponent's after the mistake, or the mover's with the better move.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }
}

/// The play from one move on.
struct Sequel {
    mover: Side,
    /// From the one in which the move is made.
    positions: Vec<Position>,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Sequel {
    fn of(engine: &mut Engine, before: &Game, first: Move) -> Sequel {
        while !engine.start_afresh(before.position()) {}
        let mut game = before.clone();
        let mut next = Some(first);
        let mut nodes = NODES_FOR_FIRST_REPLY;
        while next.is_some_and(|turn| game.play(turn).is_ok()) && game.ply() - before.ply() < TURNS_PLAYED {
            next = engine.think(&game, Level::Master, Limits::nodes(nodes)).first().map(|line| line.turn);
            nodes = (nodes * 2 / 3).max(FEWEST_NODES);
        }
        Sequel {
            mover: before.position().mover(),
            positions: game.positions()[before.ply()..].to_vec(),
            moves: game.moves()[before.ply()..].to_vec(),
            outcome: game.outcome(),
        }
    }

    fn after(&self, turns: usize) -> &Position {
        &self.positions[turns.min(self.moves.len())]
    }

    fn lead(&self, turns: usize) -> i32 {
        let position = self.after(turns);
        position.strength(self.mover) as i32 - position.strength(!self.mover) as i32
    }

    /// Of whoever is to move after so many turns, if that side slides.
    fn steps(&self, turns: usize) -> Option<usize> {
        let position = self.positions.get(turns).filter(|it| it.stage(it.mover()) == Stage::Sliding)?;
        let pieces = position.pieces(position.mover()).into_iter();
        Some(pieces.map(|from| position.destinations(Some(from)).len() as usize).sum())
    }

    fn explanation(&self, cause: Cause, turns: usize) -> Explanation {
        Explanation { cause: Some(cause), line: self.moves[..turns].to_vec() }
    }

    fn win_of(&self, side: Side, by_blockade: Cause, otherwise: Cause) -> Option<Explanation> {
        let outcome = self.outcome.filter(|outcome| outcome.winner() == Some(side))?;
        let cause = if outcome == Outcome::Win(side, Reason::Blocked) { by_blockade } else { otherwise };
        Some(self.explanation(cause, self.moves.len()))
    }

    /// How the capture that is the last of so many turns came about.
    fn means(&self, turns: usize) -> Cause {
        let position = &self.positions[turns - 1];
        let mills = position.board().mills(position.pieces(!self.mover));
        if self.moves[turns - 1].from().is_some_and(|from| mills.contains(from)) {
            Cause::RunningMill
        } else if turns > 2 && self.positions[turns - 2].closing_steps(!self.mover).len() > 1 {
            Cause::DoubleThreat
        } else {
            Cause::LosesPiece
        }
    }
}

/// The capture from which on the mistake leaves the mover behind, for more than an exchange.
fn material(played: &Sequel, better: &Sequel) -> Option<Explanation> {
    const LASTING: usize = 4;
    let is_behind = |turns| played.lead(turns) < better.lead(turns);
    let turns = (1..=TURNS_PLAYED).find(|&turns| (turns..=turns + LASTING).all(is_behind))?;
    let is_opponents = turns % 2 == 0;
    Some(if is_opponents {
        played.explanation(played.means(turns), turns)
    } else {
        better.explanation(Cause::MissesPiece, turns)
    })
}

/// The first turn at which one side has few steps in one game, and clearly more in the other.
fn room(played: &Sequel, better: &Sequel) -> Option<Explanation> {
    (1..=TURNS_PLAYED).find_map(|turns| {
        let is_movers = turns % 2 == 0;
        let (tight, free) = if is_movers { (played, better) } else { (better, played) };
        let has_more = |steps: usize| free.steps(turns).is_some_and(|more| more >= steps + 2);
        let steps =
            tight.steps(turns).filter(|&steps| (1..=FEW_STEPS).contains(&steps) && has_more(steps))?;
        Some(
            tight.explanation(
                if is_movers { Cause::HemmedIn(steps) } else { Cause::MissesSqueeze(steps) },
                turns,
            ),
        )
    })
}

/// `game` ends with the mistake.
pub fn explain(engine: &mut Engine, game: &Game, better: Move) -> Explanation {
    const TURNS_SHOWN: usize = 8;
    let mut before = game.clone();
    before.take_back();
    let mover = before.position().mover();
    let played = Sequel::of(engine, &before, game.moves().last().copied().unwrap_or(better));
    let better = Sequel::of(engine, &before, better);

    let ends_otherwise = played.outcome.map(Outcome::winner) != better.outcome.map(Outcome::winner);
    let loss = played.win_of(!mover, Cause::Blockade, Cause::Loses);
    let loss = loss.filter(|_| ends_otherwise || played.moves.len() < better.moves.len());
    let win = better.win_of(mover, Cause::MissesBlockade, Cause::MissesWin).filter(|_| ends_otherwise);
    let is_drawn = played.outcome.is_some_and(|outcome| outcome.winner().is_none());
    let draw = (is_drawn && ends_otherwise).then(|| played.explanation(Cause::Draws, played.moves.len()));

    let endings = [loss, win, draw].into_iter().flatten();
    let ending = endings
        .min_by_key(|ending| ending.line.len())
        .map(|ending| (ending.line.len().saturating_sub(NEAR_END), ending));
    let piece = material(&played, &better).map(|piece| (piece.line.len(), piece));
    // Room is the weakest reason, so it must show well before another.
    let squeeze = room(&played, &better).map(|squeeze| (squeeze.line.len() + NEAR_END, squeeze));
    let soonest = [ending, piece, squeeze].into_iter().flatten().min_by_key(|&(turns, _)| turns);
    let bare = || Explanation { cause: None, line: played.moves.iter().take(TURNS_SHOWN).copied().collect() };
    soonest.map_or_else(bare, |(_, explanation)| explanation)
}
