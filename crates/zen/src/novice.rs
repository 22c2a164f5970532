//! The scripted beginner that the levels are calibrated against.

use fastrand::Rng;
use rules::{Game, Move};

const BLOCKS_IN_TEN: u8 = 7;

/// Closes a mill when it can, blocks one seven times in ten, and otherwise moves at random.
pub fn choose(game: &Game, rng: &mut Rng) -> Option<Move> {
    let position = game.position();
    let mut moves = game.legal_moves();
    rng.shuffle(&mut moves);
    let board = position.board();
    let mover = position.mover();
    let closes =
        |turn: &&Move| board.closing_points(position.pieces(mover) - turn.from()).contains(turn.to());
    let threatened = position.closing_steps(!mover);
    let blocks = |turn: &&Move| threatened.contains(turn.to());
    let notices = rng.u8(..10) < BLOCKS_IN_TEN;
    moves.iter().find(closes).or(moves.iter().find(blocks).filter(|_| notices)).or(moves.first()).copied()
}
