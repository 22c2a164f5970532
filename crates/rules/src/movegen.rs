//! The one move generator, shared by the page, the server and the search.

use crate::{LineEffect, Move, Point, Points, Position, Side, Stage};

impl Position {
    /// The free points that the mover's piece on `from`, or one from the hand, reaches, barred or not.
    #[inline]
    pub fn reach(&self, from: Option<Point>) -> Points {
        match (self.stage(self.mover()), from) {
            (Stage::Placing, None) | (Stage::Flying, Some(_)) => self.free(),
            (Stage::Sliding, Some(from)) => self.board().neighbours(from) & self.free(),
            _ => Points::NONE,
        }
    }

    /// Where the mover's piece on `from`, or one from the hand, may go.
    #[inline]
    pub fn destinations(&self, from: Option<Point>) -> Points {
        self.reach(from) - self.bar(self.mover()).forbids(self.board(), self.pieces(self.mover()) - from)
    }

    /// The enemy pieces that a mill may take.
    #[inline]
    pub fn takeable(&self) -> Points {
        let enemy = self.pieces(!self.mover());
        let loose = enemy - self.board().mills(enemy);
        if loose.is_empty() { enemy } else { loose }
    }

    /// Whether the step completes a mill and so needs a capture to be a whole move.
    pub fn must_capture(&self, step: Move) -> bool {
        self.can_capture()
            && self.board().closing_points(self.pieces(self.mover()) - step.from()).contains(step.to())
    }

    #[inline]
    fn can_capture(&self) -> bool {
        self.variant().line == LineEffect::TakesOne && !self.pieces(!self.mover()).is_empty()
    }

    #[inline]
    pub(crate) fn can_move(&self) -> bool {
        match self.stage(self.mover()) {
            Stage::Placing => !self.destinations(None).is_empty(),
            _ => self.pieces(self.mover()).into_iter().any(|from| !self.destinations(Some(from)).is_empty()),
        }
    }

    /// Visits each piece that could move with its quiet and its capturing destinations.
    #[inline]
    pub fn each_origin(&self, mut visit: impl FnMut(Option<Point>, Points, Points)) {
        let board = self.board();
        let own = self.pieces(self.mover());
        let threats = if self.can_capture() { board.closing_points(own) } else { Points::NONE };
        if self.stage(self.mover()) == Stage::Placing {
            let destinations = self.destinations(None);
            return visit(None, destinations - threats, destinations & threats);
        }
        for from in own {
            let destinations = self.destinations(Some(from));
            let mut capturing = destinations & threats;
            if !capturing.is_empty() {
                // The moving piece may have been one of the two that made the threat.
                capturing = capturing & board.closing_points(own - from);
            }
            visit(Some(from), destinations - capturing, capturing);
        }
    }

    /// The free points on which the side could complete a line if it were its turn.
    pub fn closing_steps(&self, side: Side) -> Points {
        let theirs = self.with_mover(side);
        let own = self.pieces(side);
        let mut points = Points::NONE;
        theirs.each_origin(|from, quiet, capturing| {
            points |= (quiet | capturing) & self.board().closing_points(own - from)
        });
        points
    }

    /// Visits every move, without asking whether the game is over.
    #[inline]
    pub fn each_move(&self, mut visit: impl FnMut(Move)) {
        self.each_origin(|from, quiet, capturing| {
            for to in capturing {
                self.takeable().into_iter().for_each(|taken| visit(Move::new(from, to).taking(taken)));
            }
            quiet.into_iter().for_each(|to| visit(Move::new(from, to)));
        });
    }

    /// None once the position has ended the game.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.outcome().is_none() {
            self.each_move(|turn| moves.push(turn));
        }
        moves
    }

    /// Counts the sequences of `depth` whole turns, ignoring repetition and move limits.
    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        if self.outcome().is_some_and(|outcome| outcome.winner().is_some()) {
            return 0;
        }
        let mut count = 0;
        if depth == 1 {
            let captures = self.takeable().len();
            self.each_origin(|_, quiet, capturing| {
                count += u64::from(quiet.len() + capturing.len() * captures)
            });
        } else {
            self.each_move(|turn| count += self.after(turn).perft(depth - 1));
        }
        count
    }
}
