//! Exact values for three pieces against three or four, with the turns to the next capture.

mod retrograde;

use rules::{Points, Position, Variant};

pub use self::retrograde::Builder;
use crate::pair_index::PairIndex;

const THREE: u32 = 3;

/// The mover's fate, and the turns until the next capture when both sides play for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Value {
    #[inline]
    fn unpack(byte: i8) -> Value {
        match byte {
            0 => Value::Draw,
            1.. => Value::Win(byte as u8),
            _ => Value::Loss(!byte as u8),
        }
    }

    fn pack(self) -> i8 {
        match self {
            Value::Win(turns) => turns as i8,
            Value::Draw => 0,
            Value::Loss(turns) => !turns as i8,
        }
    }
}

pub struct Tables {
    variant: Variant,
    /// Anchored on a side with three pieces, against three and against four.
    indexes: [PairIndex; 2],
    /// With the mover's pieces first: 3 v 3, 3 v 4 and 4 v 3.
    values: [Vec<i8>; 3],
}

impl Tables {
    fn drawn(variant: Variant) -> Tables {
        let indexes = [THREE, THREE + 1].map(|other| PairIndex::new(variant.board(), THREE, other));
        let values = [0, 1, 1].map(|index| vec![0; indexes[index].span()]);
        Tables { variant, indexes, values }
    }

    #[inline]
    fn slot(&self, mover: Points, other: Points) -> (usize, usize) {
        if mover.len() > THREE {
            (2, self.indexes[1].number(other, mover))
        } else {
            let table = usize::from(other.len() > THREE);
            (table, self.indexes[table].number(mover, other))
        }
    }

    /// The value with the move limit's count at zero.
    #[inline]
    fn stored(&self, mover: Points, other: Points) -> Value {
        let (table, number) = self.slot(mover, other);
        Value::unpack(self.values[table][number])
    }

    #[inline]
    pub fn cover(position: &Position) -> bool {
        let mover = position.mover();
        let other = !position.mover();
        position.strength(mover) + position.strength(other) <= 2 * THREE + 1
            && position.hand(mover) + position.hand(other) == 0
            && (position.barred_mills(mover) | position.barred_mills(other)).is_empty()
    }

    /// The value of an unfinished position, with the move limit as it stands, if the tables cover it.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<Value> {
        let mover = position.mover();
        let other = !position.mover();
        Tables::cover(position).then(|| match self.stored(position.pieces(mover), position.pieces(other)) {
            Value::Win(turns) | Value::Loss(turns)
                if position.turns_left().is_some_and(|left| turns > left) =>
            {
                Value::Draw
            }
            value => value,
        })
    }
}
