//! A puzzle, and its line in a file: id, level, theme, goal, position, main line and moves, between tabs.

use std::{fmt, ops::RangeInclusive};

use rules::{Game, Move, Position, Variant};

use crate::{Goal, Task, Theme};

/// The games that have puzzles.
pub const VARIANTS: [Variant; 2] = [Variant::TWELVE, Variant::NINE];
pub const LEVELS: RangeInclusive<u8> = 1..=7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// It follows from the position, so it outlasts a new edition of the file.
    pub id: String,
    pub level: u8,
    pub theme: Theme,
    pub task: Task,
    pub position: Position,
    pub main_line: Vec<Move>,
}

/// A line that is read only as far as choosing among thousands needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row<'a> {
    pub id: &'a str,
    pub level: u8,
    pub theme: Theme,
    rest: &'a str,
}

/// A comment, or any other line that is no puzzle, is passed over.
pub fn rows(file: &str) -> impl Iterator<Item = Row<'_>> {
    file.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let mut columns = line.splitn(4, '\t');
        Some(Row {
            id: columns.next()?,
            level: columns.next()?.parse().ok()?,
            theme: Theme::named(columns.next()?)?,
            rest: columns.next()?,
        })
    })
}

impl Row<'_> {
    pub fn puzzle(&self, variant: Variant) -> Option<Puzzle> {
        let mut columns = self.rest.split('\t');
        let goal = Goal::named(columns.next()?)?;
        let position = Position::parse(variant, columns.next()?).ok()?;
        let main_line = Game::replay(position, columns.next()?).ok()?.moves().to_vec();
        let task = Task { goal, moves: columns.next()?.parse().ok()? };
        Some(Puzzle {
            id: self.id.to_owned(),
            level: self.level,
            theme: self.theme,
            task,
            position,
            main_line,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Puzzle { id, level, theme, task, position, main_line } = self;
        let line = position.board().moves_text(main_line);
        write!(f, "{id}\t{level}\t{}\t{}\t{position}\t{line}\t{}", theme.key(), task.goal.key(), task.moves)
    }
}
