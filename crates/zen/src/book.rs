//! The solved value of every position of the first turns, so that openings vary among sound moves only.

use rules::{BySide, Position, Setup, Side, Value, Variant};

use crate::pair_index::PairIndex;

/// The turns played and each side's pieces on the board, for all that the book holds.
const SECTIONS: [(u8, [u32; 2]); 9] = [
    (1, [1, 0]),
    (2, [1, 1]),
    (3, [2, 1]),
    (4, [2, 2]),
    (5, [3, 2]),
    (5, [3, 1]),
    (6, [3, 3]),
    (6, [3, 2]),
    (6, [2, 3]),
];
pub const TURNS: u8 = 6;
const VALUES_PER_BYTE: usize = 4;

pub struct Book {
    sections: Vec<(PairIndex, Vec<Value>)>,
}

fn indexes(variant: Variant) -> impl Iterator<Item = PairIndex> {
    SECTIONS.into_iter().map(move |(_, [first, second])| PairIndex::new(variant.board(), first, second))
}

/// The turns since the usual start, while both sides are placing.
pub fn turns_played(position: &Position) -> u8 {
    2 * position.variant().pieces - position.hand(Side::First) - position.hand(Side::Second)
}

impl Book {
    /// The positions in the order of a book's file.
    pub fn positions(variant: Variant) -> Vec<Position> {
        let mut positions = Vec::new();
        for (index, (turns, _)) in indexes(variant).zip(SECTIONS) {
            let hand = BySide([variant.pieces - turns.div_ceil(2), variant.pieces - turns / 2]);
            let mover = Side::BOTH[usize::from(turns % 2)];
            for &first in index.anchors() {
                let setups = index.others(first).map(|(second, _)| Setup {
                    variant,
                    pieces: BySide([first, second]),
                    hand,
                    mover,
                });
                positions.extend(setups.flat_map(Setup::validate));
            }
        }
        positions
    }

    /// The file for those positions' values.
    pub fn pack(values: &[Value]) -> Vec<u8> {
        let byte = |values: &[Value]| {
            values.iter().rev().fold(0, |byte, &value| byte << 2 | (value as i8 + 1) as u8)
        };
        values.chunks(VALUES_PER_BYTE).map(byte).collect()
    }

    pub fn unpack(variant: Variant, file: &[u8]) -> Book {
        let value = |bits| match bits & 3 {
            0 => Value::Loss,
            1 => Value::Draw,
            _ => Value::Win,
        };
        let mut values =
            file.iter().flat_map(|byte| (0..VALUES_PER_BYTE).map(move |place| value(byte >> (2 * place))));
        let fill = |index: PairIndex| {
            let mut section = vec![Value::Draw; index.span()];
            let numbers = index.anchors().iter().flat_map(|&first| index.others(first));
            numbers.zip(&mut values).for_each(|((_, number), value)| section[number] = value);
            (index, section)
        };
        Book { sections: indexes(variant).map(fill).collect() }
    }

    pub fn value(&self, position: &Position) -> Option<Value> {
        let turns = turns_played(position);
        let [first, second] = Side::BOTH.map(|side| position.pieces(side));
        let in_step = position.mover() == Side::BOTH[usize::from(turns % 2)]
            && position.hand(Side::Second) == position.hand(Side::First) + turns % 2;
        let section = SECTIONS
            .iter()
            .position(|&section| in_step && section == (turns, [first.len(), second.len()]))?;
        let (index, values) = &self.sections[section];
        Some(values[index.number(first, second)])
    }
}
