#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Goal {
    /// Win the game.
    Win,
    /// Take a piece before the opponent takes one, or win.
    Take,
    /// Make the one move after which the opponent cannot win.
    Hold,
}

impl Goal {
    pub const ALL: [Goal; 3] = [Goal::Win, Goal::Take, Goal::Hold];

    pub fn key(self) -> &'static str {
        match self {
            Goal::Win => "win",
            Goal::Take => "take",
            Goal::Hold => "hold",
        }
    }

    pub fn named(key: &str) -> Option<Goal> {
        Goal::ALL.into_iter().find(|goal| goal.key() == key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Task {
    pub goal: Goal,
    /// The solver's own moves that are left for it or, to hold, the opponent's.
    pub moves: u8,
}

impl Task {
    /// What is left after the solver has made so many moves.
    #[must_use]
    pub fn after(self, made: usize) -> Task {
        Task { moves: usize::from(self.moves).saturating_sub(made) as u8, ..self }
    }
}
