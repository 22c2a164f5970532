use rules::{Move, Position};

use crate::{Score, score::is_proven};

const INDEX_BITS: u32 = 19;
/// Further from the move limit than this, its count cannot change a search's result.
const LIMIT_IN_SIGHT: u8 = 24;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    check: u32,
    score: i16,
    pub estimate: i16,
    pub best: Option<Move>,
    pub depth: u8,
    pub bound: Bound,
    age: u8,
}

impl Entry {
    /// Proven scores are stored as distances from their own position, not from the root.
    #[inline]
    pub fn score(&self, ply: usize) -> Score {
        let score = Score::from(self.score);
        if is_proven(score) { score - score.signum() * ply as Score } else { score }
    }
}

/// What a search of one position found.
pub struct Finding {
    pub score: Score,
    pub estimate: Score,
    pub best: Option<Move>,
    pub depth: i32,
    pub bound: Bound,
}

#[inline]
pub fn key(position: &Position, salt: u64) -> u64 {
    let limit =
        position.turns_left().filter(|&left| left < LIMIT_IN_SIGHT).map_or(0, |left| u64::from(left) + 1);
    let mover = position.mover();
    let bars = u64::from(position.barred_mills(mover).0) << 24 | u64::from(position.barred_mills(!mover).0);
    let key = (position.repetition_key() | limit << 57) ^ bars.wrapping_mul(0x2545_f491_4f6c_dd1d) ^ salt;
    let key = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (key ^ key >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

pub struct Transpositions {
    entries: Vec<Entry>,
    age: u8,
}

impl Transpositions {
    pub fn new() -> Transpositions {
        Transpositions { entries: vec![Entry::default(); 1 << INDEX_BITS], age: 0 }
    }

    pub fn clear(&mut self) {
        self.entries.fill(Entry::default());
    }

    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn locate(key: u64) -> (usize, u32) {
        ((key >> (64 - INDEX_BITS)) as usize, (key >> (32 - INDEX_BITS)) as u32 | 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let (index, check) = Transpositions::locate(key);
        Some(self.entries[index]).filter(|entry| entry.check == check)
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, Finding { score, estimate, best, depth, bound }: Finding) {
        let (index, check) = Transpositions::locate(key);
        let old = &mut self.entries[index];
        if old.age == self.age && old.check != check && i32::from(old.depth) > depth + 2 {
            return;
        }
        let score = if is_proven(score) { score + score.signum() * ply as Score } else { score };
        let best = best.or(old.best.filter(|_| old.check == check));
        *old = Entry {
            check,
            score: score as i16,
            estimate: estimate as i16,
            best,
            depth: depth as u8,
            bound,
            age: self.age,
        };
    }
}
