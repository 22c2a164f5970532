//! Solves the placing stage, one turn at a time from its end.

use rules::{Point, Side};

use super::{
    cube,
    layout::{Layer, Layout},
    moving::FEWEST,
    turns::{Entry, Scratch, subsets_sized},
};

/// The hero's wins with `in_hand` placements to come, from its wins one turn later. Both are
/// layers by the number of the hero's pieces on the board, empty where those are too few.
pub fn step_back(layout: &Layout, hero: Side, in_hand: usize, later: &[Layer]) -> Vec<Layer> {
    let hand = |side| if side == Side::First { in_hand / 2 } else { in_hand.div_ceil(2) };
    let hero_moves = (hero == Side::First) == in_hand.is_multiple_of(2);
    let mut scratch = Scratch::default();
    let mut solve_layer = |pieces: usize| {
        if pieces + hand(hero) < FEWEST {
            return Layer::new();
        }
        let words = Layout::row_words(pieces);
        let beaten = subsets_sized(Point::LIMIT - pieces, |size| size as usize + hand(!hero) < FEWEST);
        let mut layer = layout.empty_layer(pieces);
        for (row, (&own, wins)) in layout.rows[pieces].iter().zip(layer.chunks_mut(words)).enumerate() {
            let frame = layout.frame(own);
            if hero_moves {
                for to in frame.free {
                    scratch.add_hero_move(layout, &later[pieces + 1], own | to, to, wins, frame);
                }
            } else {
                let fewer =
                    pieces.checked_sub(1).map(|fewer| &later[fewer]).filter(|layer| !layer.is_empty());
                let saving = scratch.saving_captures(layout, fewer, frame);
                scratch.add_capturing_escapes(&saving, Entry::Placing, wins, frame);
                scratch.add_quiet_escapes(
                    &later[pieces][row * words..][..words],
                    Entry::Placing,
                    wins,
                    frame,
                );
                cube::combine(wins, &beaten, |escapes, beaten| !escapes | beaten);
            }
        }
        layer
    };
    (0..=usize::from(layout.variant.pieces) - hand(hero)).map(&mut solve_layer).collect()
}
