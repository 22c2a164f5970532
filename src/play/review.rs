//! Judges the moves of a game from what Zen found in each of its positions.

use rules::{Game, Move, Outcome, Position, Reason, Side};
use zen::Line;

/// What Zen found in one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The best moves, best first. A finished game has none.
    pub lines: Vec<Line>,
    pub main_line: Vec<Move>,
    /// The mover's expected score, from 0 to 1.
    pub chances: f32,
    pub is_certain: bool,
}

impl Finding {
    /// A game that is over needs no search.
    pub fn of_ending(game: &Game) -> Option<Finding> {
        let chances =
            game.outcome()?.winner().map_or(0.5, |winner| f32::from(winner == game.position().mover()));
        Some(Finding { lines: Vec::new(), main_line: Vec::new(), chances, is_certain: true })
    }

    pub fn chances_of(&self, side: Side, position: &Position) -> f32 {
        if side == position.mover() { self.chances } else { 1.0 - self.chances }
    }
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    MissesMill,
    AllowsMill,
    AllowsDoubleThreat,
    WalksIntoBlockade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub grade: Grade,
    pub better: Move,
    /// Where the rules alone can show one.
    pub cause: Option<Cause>,
}

/// `None` for a good move.
pub fn judge(position: &Position, played: Move, before: &Finding, after: &Finding) -> Option<Fault> {
    // Scores from one search compare best. A move outside its lines is no better than the last of them.
    let listed = before.lines.iter().find(|line| line.turn == played).map(|line| zen::chances(line.score));
    let ceiling = zen::chances(before.lines.last()?.score);
    let loss = before.chances - listed.unwrap_or((1.0 - after.chances).min(ceiling));
    let grade = Grade::ALL.into_iter().rfind(|grade| loss >= grade.least_loss())?;
    let better = before.lines[0].turn;
    Some(Fault { grade, better, cause: cause(position, played, better, &after.main_line) })
}

fn cause(position: &Position, played: Move, better: Move, sequel: &[Move]) -> Option<Cause> {
    let mover = position.mover();
    let next = position.after(played);
    let closes = |position: &Position, turn: Move| {
        position.board().closing_points(position.pieces(position.mover()) - turn.from()).contains(turn.to())
    };
    let reply = sequel.first().copied();
    let end = sequel.iter().fold(next, |position, &turn| position.after(turn));
    if closes(position, better) && !closes(position, played) {
        Some(Cause::MissesMill)
    } else if reply.is_some_and(|reply| closes(&next, reply))
        && position.after(better).closing_steps(!mover).is_empty()
    {
        Some(Cause::AllowsMill)
    } else if end.outcome() == Some(Outcome::Win(!mover, Reason::Blocked)) {
        Some(Cause::WalksIntoBlockade)
    } else if reply.is_some_and(|reply| {
        next.closing_steps(!mover).is_empty() && next.after(reply).closing_steps(!mover).len() >= 2
    }) {
        Some(Cause::AllowsDoubleThreat)
    } else {
        None
    }
}

/// The fault of each move, as far as the findings reach. They follow the game's positions from its start.
pub fn faults(game: &Game, findings: &[Finding]) -> Vec<Option<Fault>> {
    let turns = game.positions().iter().zip(game.moves());
    turns
        .zip(findings.array_windows())
        .map(|((position, &played), [before, after])| judge(position, played, before, after))
        .collect()
}
