//! The move that decided the game, and trying mistakes again.

use review::{Hindsight, Judgement};
use rules::{Game, Move, tree::Node};

use super::Study;

impl Study {
    fn is_mistake(&self, node: Node) -> bool {
        self.judgement(node).is_some_and(Judgement::is_mistake)
    }

    /// The loser's last chance or, failing that, the game's last mistake. `None` until that is known.
    fn deciding_move(&self) -> Option<Node> {
        let line = self.main_line();
        let end = *line.last()?;
        if let Some(winner) = self.tree.outcome()?.winner() {
            let mut hindsight = Hindsight::of(self.tree.game_at(end), !winner);
            while let Some(ply) = hindsight.awaited() {
                hindsight.hear(self.finding(line[ply])?);
            }
            if let Some(&turning) = hindsight.turning_point().and_then(|ply| line.get(ply + 1))
                && self.judgement(turning)?.fault().is_some()
            {
                return Some(turning);
            }
        }
        for &node in line[1..].iter().rev() {
            if self.judgement(node)?.is_mistake() {
                return Some(node);
            }
        }
        Some(end)
    }

    pub(super) fn open_on_deciding_move(&mut self) {
        if !self.is_placed
            && let Some(node) = self.deciding_move()
        {
            self.go_to(node);
        }
    }

    /// The move that the player is to better.
    pub fn retried_move(&self) -> Option<Move> {
        self.tree.origin(self.retried?).map(|(_, turn)| turn)
    }

    pub fn is_awaiting_try(&self) -> bool {
        self.retried.is_some_and(|mistake| self.tree.parent(mistake) == Some(self.node()))
    }

    /// `Some(true)` for a try that is no fault, once Zen has judged it.
    pub fn try_is_good(&self) -> Option<bool> {
        self.retried.filter(|_| !self.is_awaiting_try())?;
        Some(self.judgement(self.node())?.fault().is_none())
    }

    /// The one on the board, or else the next of the player's, or else their first.
    pub fn next_mistake(&self) -> Option<Node> {
        let line = self.main_line();
        let game = Game::from_position(*self.tree.start());
        let is_own = |&ply: &usize| self.side.is_none_or(|side| game.mover_at(ply - 1) == side);
        let from = |first: usize| {
            (first..line.len()).filter(is_own).map(|ply| line[ply]).find(|&node| self.is_mistake(node))
        };
        match self.retried {
            Some(retried) => from(self.tree.path(retried).len()),
            None if self.is_mistake(self.node()) => Some(self.node()),
            None => from(self.ply + 1).or_else(|| from(1)),
        }
    }

    /// With `None`, the tries end.
    pub fn retry(&mut self, mistake: Option<Node>) {
        if self.try_is_good() == Some(false) {
            self.withdraw_try();
        }
        if let Some(mistake) = mistake {
            self.go_to(mistake);
            self.ply -= 1;
        }
        self.retried = mistake;
    }

    /// A try that was no better leaves nothing in the tree.
    pub fn withdraw_try(&mut self) {
        let Some(mistake) = self.retried else { return };
        if self.attempt.take() == Some(self.node()) {
            self.delete();
        }
        self.retried = None;
        self.retry(Some(mistake));
    }

    pub fn reveal_better_move(&mut self) {
        self.withdraw_try();
        if let Some(best) = self.finding(self.node()).and_then(|finding| finding.choices.first()) {
            self.play(best.turn);
        }
    }
}
