//! Solves the positions with empty hands, by stepping back until nothing changes.

use indicatif::ProgressBar;
use rules::{Point, Points};
use zen::symmetry::subsets;

use super::{
    cube,
    layout::{Frame, Layer, Layout},
    turns::{Entry, Scratch, subsets_sized},
};

pub const FEWEST: usize = 3;

pub struct Wins {
    pub hero_to_move: Layer,
    pub enemy_to_move: Layer,
}

/// Solves the layer in which the hero has `pieces`. `fewer` is `hero_to_move` of the layer below.
pub fn solve_layer(layout: &Layout, pieces: usize, fewer: Option<&Layer>, progress: &ProgressBar) -> Wins {
    let rows = &layout.rows[pieces];
    let words = Layout::row_words(pieces);
    let dims = Point::LIMIT - pieces;
    let most = u32::from(layout.variant.pieces).min(dims as u32 - 1);
    let beaten = subsets_sized(dims, |size| size < FEWEST as u32);
    let in_play = subsets_sized(dims, |size| (FEWEST as u32..=most).contains(&size));
    let mut scratch = Scratch::default();

    // Whatever the enemy's captures save is known from the layer below, once and for all.
    let mut saved = layout.empty_layer(pieces);
    for (&hero, saved) in rows.iter().zip(saved.chunks_mut(words)) {
        let frame = layout.frame(hero);
        let saving = scratch.saving_captures(layout, fewer, frame);
        scratch.add_capturing_escapes(&saving, Entry::Sliding, saved, frame);
        for enemy in fliers(frame) {
            let escapes =
                flights(frame, enemy).any(|(then, closes)| closes && cube::bit(&saving, frame.dims(then)));
            cube::set_bit(saved, frame.dims(enemy), escapes);
        }
    }

    let mut wins =
        Wins { hero_to_move: layout.empty_layer(pieces), enemy_to_move: layout.empty_layer(pieces) };
    // Visits are numbered, so that a row is read again only if it has changed since.
    let mut changed_at = vec![0; rows.len()];
    let mut before = vec![0; words];
    for sweep in 0.. {
        let mut changed_rows = 0;
        for (row, &hero) in rows.iter().enumerate() {
            let frame = layout.frame(hero);
            let visit = (sweep + 1) * rows.len() + row;
            let to_move = &mut wins.hero_to_move[row * words..][..words];
            let mut moves = hero_moves(frame)
                .filter(|&(then, _)| {
                    changed_at[layout.locate(then).0] + rows.len() >= visit.max(rows.len() + 1)
                })
                .peekable();
            if sweep > 0 && moves.peek().is_none() {
                continue;
            }
            before.copy_from_slice(to_move);
            moves.for_each(|(then, to)| {
                scratch.add_hero_move(layout, &wins.enemy_to_move, then, to, to_move, frame)
            });
            cube::combine(to_move, &in_play, |wins, in_play| wins & in_play);
            if sweep > 0 && *to_move == *before {
                continue;
            }

            let saved = &saved[row * words..][..words];
            let waiting = &mut wins.enemy_to_move[row * words..][..words];
            let mut lost = saved.to_vec();
            scratch.add_quiet_escapes(to_move, Entry::Sliding, &mut lost, frame);
            cube::combine(&mut lost, &in_play, |escapes, in_play| !escapes & in_play);
            cube::combine(&mut lost, &beaten, |lost, beaten| lost | beaten);
            // A flier has every slide too, so only those that the slides do not save need a look.
            for (enemy, dims) in fliers(frame).zip(subsets(dims as u32, FEWEST as u32)) {
                if cube::bit(&lost, dims.0) && !cube::bit(waiting, dims.0) {
                    let escapes = flights(frame, enemy)
                        .any(|(then, closes)| !closes && !cube::bit(to_move, frame.dims(then)));
                    cube::set_bit(&mut lost, dims.0, !escapes);
                }
            }
            if *waiting != *lost {
                waiting.copy_from_slice(&lost);
                changed_at[row] = visit;
                changed_rows += 1;
            }
        }
        progress.set_message(format!(
            "{pieces} pieces, sweep {sweep}: {changed_rows} of {} rows changed",
            rows.len()
        ));
        if changed_rows == 0 {
            break;
        }
    }
    wins
}

/// The hero's arrangements after each step, and the point entered.
fn hero_moves(frame: Frame) -> impl Iterator<Item = (Points, Point)> {
    frame.hero.into_iter().flat_map(move |from| {
        let flying = frame.hero.len() as usize == FEWEST;
        let reach = if flying { frame.free } else { frame.board.neighbours(from) & frame.free };
        reach.into_iter().map(move |to| ((frame.hero - from) | to, to))
    })
}

/// Every enemy arrangement of three pieces, in the order of the row's bits.
fn fliers(frame: Frame) -> impl Iterator<Item = Points> {
    let points = Vec::from_iter(frame.free);
    subsets(frame.free.len(), FEWEST as u32)
        .map(move |dims| dims.into_iter().map(|dim| points[dim.index()]).collect())
}

/// The flier's arrangements after each flight, and whether they are a mill.
fn flights(frame: Frame, enemy: Points) -> impl Iterator<Item = (Points, bool)> {
    enemy.into_iter().flat_map(move |from| {
        let closing = frame.board.closing_points(enemy - from);
        (frame.free - enemy).into_iter().map(move |to| ((enemy - from) | to, closing.contains(to)))
    })
}
