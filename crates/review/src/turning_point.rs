//! The move at which a lost game slipped away.

use rules::{Game, Side};

use crate::{Finding, Grade};

/// With these chances a game is not yet lost.
const STILL_OPEN: f32 = 0.4;

/// It goes back from the end through the loser's turns, to the last at which the game was open.
pub struct Hindsight {
    game: Game,
    /// The loser's turns that are still to be looked at.
    earlier: Vec<usize>,
    /// The loser's chances at the next of their turns. Nothing follows a last move that gave nothing away.
    later_chances: Option<f32>,
    /// The turn that cost most so far, and how much.
    costliest: Option<(usize, f32)>,
}

impl Hindsight {
    pub fn of(game: Game, loser: Side) -> Hindsight {
        let mut earlier = Vec::from_iter(0..=game.ply());
        earlier.retain(|&ply| game.positions()[ply].mover() == loser);
        let later_chances = game.outcome().map(|_| 0.0);
        earlier.pop_if(|ply| *ply == game.ply() && later_chances.is_some());
        Hindsight { game, earlier, later_chances, costliest: None }
    }

    /// How many turns come before the position that Zen is to look at next.
    pub fn awaited(&self) -> Option<usize> {
        self.earlier.last().copied()
    }

    pub fn hear(&mut self, finding: &Finding) {
        let Some(ply) = self.earlier.pop() else { return };
        let had_better = finding.choices.first().map(|best| &best.turn) != self.game.moves().get(ply);
        let chances = finding.known.map_or(finding.chances, |known| known.value.score());
        let cost = self.later_chances.replace(chances).map_or(0.0, |later| chances - later);
        if had_better && cost >= self.costliest.map_or(Grade::Inaccuracy.least_loss(), |(_, most)| most) {
            self.costliest = Some((ply, cost));
        }
        if chances >= STILL_OPEN {
            self.earlier.clear();
        }
    }

    /// How many turns came before it. There is none in a game that was given up while it was open.
    pub fn turning_point(&self) -> Option<usize> {
        self.costliest.filter(|_| self.earlier.is_empty()).map(|(ply, _)| ply)
    }
}
