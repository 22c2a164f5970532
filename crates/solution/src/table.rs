//! The tables of a solution, each of which is a file.

use std::fmt;

use rules::Variant;

/// A side with fewer has lost, and one with so many flies.
pub const THREE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Win,
    /// Not to lose.
    Hold,
}

/// For a hero who has three, under a move limit that then counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Countdown {
    pub goal: Goal,
    pub turns_left: u8,
}

/// Where the hero reaches its goal, which without a countdown is to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// Both sides' together.
    pub in_hand: u8,
    /// The hero's, on the board.
    pub pieces: u8,
    pub hero_moves: bool,
    pub countdown: Option<Countdown>,
}

/// The turns of a move limit that counts only once a side has three. Any other is left aside.
pub fn countdown_turns(variant: Variant) -> Option<u8> {
    variant.move_limit.filter(|limit| limit.only_with_three).map(|limit| limit.turns)
}

impl Table {
    /// Of the hero's wins after a capture, when the count is at zero.
    pub fn wins(variant: Variant, in_hand: u8, pieces: u8, hero_moves: bool) -> Table {
        let table = Table { in_hand, pieces, hero_moves, countdown: None };
        let turns = countdown_turns(variant).filter(|_| table.hero_strength() == THREE);
        turns.map_or(table, |turns| table.counting(Goal::Win, turns))
    }

    #[must_use]
    pub fn counting(self, goal: Goal, turns_left: u8) -> Table {
        Table { countdown: Some(Countdown { goal, turns_left }), ..self }
    }

    /// The mover holds as many as the other side, or one more.
    pub fn hero_hand(self) -> u8 {
        (self.in_hand + u8::from(self.hero_moves)) / 2
    }

    pub fn enemy_hand(self) -> u8 {
        self.in_hand - self.hero_hand()
    }

    pub fn hero_strength(self) -> u8 {
        self.pieces + self.hero_hand()
    }

    /// The same positions with the enemy as the hero, where it has three and holds out for so long.
    pub fn enemy_holds(self, turns_left: u8) -> Option<Table> {
        let pieces = THREE.checked_sub(self.enemy_hand())?;
        Some(Table { pieces, hero_moves: !self.hero_moves, ..self }.counting(Goal::Hold, turns_left))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let turn = if self.hero_moves { "moving" } else { "waiting" };
        write!(f, "hands-{}-pieces-{}-{turn}", self.in_hand, self.pieces)?;
        match self.countdown {
            None => Ok(()),
            Some(Countdown { goal: Goal::Win, turns_left }) => write!(f, "-wins-{turns_left}"),
            Some(Countdown { goal: Goal::Hold, turns_left }) => write!(f, "-holds-{turns_left}"),
        }
    }
}
