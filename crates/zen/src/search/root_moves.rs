//! The moves worth searching at the root, in the order that breaks ties between them.

use fastrand::Rng;
use rules::{Game, Move, Position, Side, symmetry::Symmetries};

use crate::{
    book,
    endgame::{Tables, Value},
    knowledge::Knowledge,
};

/// With `keep_all`, no move is left out for being a mirror image or, by the book, worse, and the
/// order is the same every time.
pub fn candidates(
    game: &Game,
    knowledge: Option<&Knowledge>,
    keep_all: bool,
    uses_book: bool,
    rng: &mut Rng,
) -> Vec<Move> {
    let position = game.position();
    let mut moves = game.legal_moves();
    if !keep_all {
        // `shuffle` draws a `usize`, and so would order a seed's moves differently in wasm.
        moves.sort_by_cached_key(|_| rng.u32(..));
    }
    let Some(knowledge) = knowledge else { return moves };
    if !keep_all && book::turns_played(position) < book::TURNS {
        drop_mirror_images(position, &mut moves);
        if let Some(book) = knowledge.book().filter(|_| uses_book) {
            let value = |&turn: &Move| book.value(&position.after(turn));
            let best = moves.iter().map(value).min().flatten();
            moves.retain(|turn| best.is_none() || value(turn) == best);
        }
    }
    if let Some(tables) = knowledge.tables().filter(|tables| tables.probe(position).is_some()) {
        moves.sort_by_cached_key(|&turn| std::cmp::Reverse(losing_share(tables, &position.after(turn))));
    }
    moves
}

fn drop_mirror_images(position: &Position, moves: &mut Vec<Move>) {
    let symmetries = Symmetries::of(position.board());
    let mut seen = Vec::new();
    moves.retain(|&turn| {
        let next = position.after(turn);
        let least = symmetries
            .0
            .iter()
            .map(|symmetry| Side::BOTH.map(|side| symmetry.image(next.pieces(side))))
            .min();
        let is_new = !seen.contains(&least);
        seen.push(least);
        is_new
    });
}

/// Of a thousand random replies, how many would lose.
fn losing_share(tables: &Tables, position: &Position) -> usize {
    let replies = position.legal_moves();
    let loses = |&&reply: &&Move| {
        let next = position.after(reply);
        next.outcome().is_none() && matches!(tables.probe(&next), Some(Value::Win(_)))
    };
    1000 * replies.iter().filter(loses).count() / replies.len().max(1)
}

/// The repetition keys of the positions whose next occurrence would draw the game.
pub fn drawing_keys(game: &Game) -> Vec<u64> {
    let mut keys: Vec<u64> = game.positions().iter().map(Position::repetition_key).collect();
    keys.sort_unstable();
    let repeated = keys.chunk_by(u64::eq).filter(|same| same.len() > 1 && game.variant().repetition_draws);
    repeated.map(|same| same[0]).collect()
}
