//! The rows that the solver works on. After the layout's own come those in which the hero has a barred mill.
//! The enemy's bars depend on the bits and not on the row, and are searched where they could decide.

use rules::{BySide, Move, Point, Points, Position, Setup, Side, symmetry::Symmetry};
use rustc_hash::FxHashMap;

use crate::{layout::Layout, table::THREE};

/// The hero is the first side in the positions that are made of a row.
pub const HERO: Side = Side::First;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row {
    pub hero: Points,
    pub barred: Points,
}

impl Row {
    pub fn plain(hero: Points) -> Row {
        Row { hero, barred: Points::NONE }
    }

    fn image(self, symmetry: &Symmetry) -> Row {
        Row { hero: symmetry.image(self.hero), barred: symmetry.image(self.barred) }
    }
}

pub struct Rows<'a> {
    pub layout: &'a Layout,
    /// By number of pieces.
    pub all: Vec<Vec<Row>>,
    /// How many of those can have the enemy to move. The rest arise only when the hero loses a piece.
    pub waiting: Vec<usize>,
    barred: FxHashMap<Row, usize>,
}

impl<'a> Rows<'a> {
    pub fn new(layout: &'a Layout) -> Rows<'a> {
        let all: Vec<Vec<Row>> =
            layout.rows.iter().map(|sets| sets.iter().copied().map(Row::plain).collect()).collect();
        let mut rows =
            Rows { layout, waiting: all.iter().map(Vec::len).collect(), all, barred: FxHashMap::default() };
        if !layout.variant.barred_mill {
            return rows;
        }
        let mut reduced = Vec::new();
        for pieces in (usize::from(THREE) + 1..rows.all.len()).rev() {
            let moves = rows.all[pieces].iter().flat_map(|&row| rows.slides(row));
            let made = Vec::from_iter(moves.map(|(then, _)| then).filter(|then| !then.barred.is_empty()));
            rows.add(made);
            rows.waiting[pieces] = rows.all[pieces].len();
            let barred = rows.all[pieces].iter().filter(|row| !row.barred.is_empty());
            let fewer =
                barred.flat_map(|&row| rows.losses(row)).filter(|then| !then.barred.is_empty()).collect();
            rows.add(std::mem::replace(&mut reduced, fewer));
        }
        rows
    }

    fn add(&mut self, rows: Vec<Row>) {
        let mut least = Vec::from_iter(rows.into_iter().map(|row| row.image(self.to_least(row))));
        least.sort_unstable();
        for row in least {
            let of_its_size = &mut self.all[row.hero.len() as usize];
            self.barred.entry(row).or_insert_with(|| {
                of_its_size.push(row);
                of_its_size.len() - 1
            });
        }
    }

    fn to_least(&self, row: Row) -> &'a Symmetry {
        self.layout.symmetries.0.iter().min_by_key(|symmetry| row.image(symmetry)).expect("the identity")
    }

    /// The number of the row that stands for this one, and the symmetry that leads there.
    pub fn locate(&self, row: Row) -> (usize, &'a Symmetry) {
        if row.barred.is_empty() {
            return self.layout.locate(row.hero);
        }
        let symmetry = self.to_least(row);
        (self.barred[&row.image(symmetry)], symmetry)
    }

    pub fn position(&self, row: Row, enemy: Points, enemy_hand: u8, mover: Side) -> Position {
        let setup = Setup {
            variant: self.layout.variant,
            pieces: BySide([row.hero, enemy]),
            hand: BySide([0, enemy_hand]),
            mover,
        };
        setup.validate().expect("each side has three or more").with_barred_mills(HERO, row.barred)
    }

    /// The row after each of the hero's steps or flights, and the point entered.
    pub fn slides(&self, row: Row) -> impl Iterator<Item = (Row, Point)> + use<> {
        let alone = self.position(row, Points::NONE, THREE, HERO);
        let steps =
            move |from| alone.destinations(Some(from)).into_iter().map(move |to| Move::new(Some(from), to));
        row.hero.into_iter().flat_map(steps).map(move |step| {
            let hero = (row.hero - step.from()) | step.to();
            let closes = alone.board().mills(hero).contains(step.to());
            // Which piece it takes makes no difference to the bar.
            let turn = if closes { step.taking(step.to()) } else { step };
            (Row { hero, barred: alone.after(turn).barred_mills(HERO) }, step.to())
        })
    }

    /// The row after each piece that the enemy may take.
    pub fn losses(&self, row: Row) -> impl Iterator<Item = Row> + use<> {
        let board = self.layout.variant.board();
        let loose = row.hero - board.mills(row.hero);
        let gap = row.barred - row.hero;
        (if loose.is_empty() { row.hero } else { loose }).into_iter().map(move |taken| {
            let hero = row.hero - taken;
            Row { hero, barred: board.mills((hero & row.barred) | gap) }
        })
    }
}
