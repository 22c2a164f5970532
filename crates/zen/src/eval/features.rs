//! What the network sees, always from the mover's side: the state of every line, and the counts.

use rules::{Point, Points, Position, Variant};

/// Each of a line's three points is free, the mover's or the opponent's.
const LINE_STATES: usize = 27;
const MAX_LINES: usize = 24;
const COUNTS: usize = 13;
const MAX_ROWS: usize = MAX_LINES + 3;
pub const HEADS: usize = 12;

/// The first layer's rows that are on, and the head that finishes the sum.
pub struct Input {
    rows: [u16; MAX_ROWS],
    len: usize,
    pub head: usize,
}

impl Input {
    #[inline]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.len]
    }
}

pub struct Features {
    /// For each value of each byte of a bitboard, what it adds to every line's state, a byte a line.
    states: Box<[[[u64; MAX_LINES / 8]; 256]; 3]>,
    lines: usize,
    in_hand_rows: usize,
}

impl Features {
    pub fn new(variant: Variant) -> Features {
        let mut states = Box::new([[[0; MAX_LINES / 8]; 256]; 3]);
        for (number, line) in variant.board().lines().enumerate() {
            for (index, digit) in line.map(Point::index).into_iter().zip([1, 3, 9]) {
                for byte in (0..256).filter(|byte| byte >> (index % 8) & 1 != 0) {
                    states[index / 8][byte][number / 8] += digit << (number % 8 * 8);
                }
            }
        }
        Features {
            states,
            lines: variant.board().lines().count(),
            in_hand_rows: 2 * usize::from(variant.pieces) + 1,
        }
    }

    /// Placing and moving are different games, so each has rows of its own.
    #[inline]
    fn rows_per_stage(&self) -> usize {
        self.lines * LINE_STATES + 2 * COUNTS
    }

    pub fn row_count(&self) -> usize {
        2 * self.rows_per_stage() + self.in_hand_rows
    }

    #[inline]
    fn line_states(&self, pieces: Points) -> [u64; MAX_LINES / 8] {
        let [low, middle, high, _] = pieces.0.to_le_bytes().map(usize::from);
        std::array::from_fn(|word| {
            self.states[0][low][word] + self.states[1][middle][word] + self.states[2][high][word]
        })
    }

    #[inline]
    pub fn input(&self, position: &Position) -> Input {
        let mover = position.mover();
        self.input_for(
            position.pieces(mover),
            position.pieces(!mover),
            position.hand(mover) + position.hand(!mover),
        )
    }

    #[inline]
    pub fn input_for(&self, own: Points, enemy: Points, in_hand: u8) -> Input {
        let base = if in_hand == 0 { 0 } else { self.rows_per_stage() };
        let own_states = self.line_states(own);
        let enemy_states = self.line_states(enemy);
        let states: [_; MAX_LINES / 8] =
            std::array::from_fn(|word| (own_states[word] + 2 * enemy_states[word]).to_le_bytes());
        let mut rows = [0; MAX_ROWS];
        for (line, (row, &state)) in rows.iter_mut().zip(states.as_flattened()).enumerate() {
            *row = (base + line * LINE_STATES) as u16 + u16::from(state);
        }
        let counts = base + self.lines * LINE_STATES;
        let own = own.len() as usize;
        let enemy = enemy.len() as usize;
        let in_hand_row = 2 * self.rows_per_stage() + usize::from(in_hand);
        rows[self.lines..][..3]
            .copy_from_slice(&[counts + own, counts + COUNTS + enemy, in_hand_row].map(|row| row as u16));
        let head = match in_hand {
            0 if own == 3 => 0,
            0 if enemy == 3 => 1,
            0 => 2 + usize::from(own + enemy > 12),
            1..=4 => 3 + usize::from(in_hand),
            _ => 8 + usize::from(in_hand % 2) + 2 * usize::from(in_hand > 8),
        };
        Input { rows, len: self.lines + 3, head }
    }
}
