//! Makes the tables in order, each from the files of earlier ones, so that a run can be taken up after any.

mod bars;
mod countdown;
mod doubts;
mod fliers;
mod moving;
mod shelf;
mod step;
mod turns;

use std::{
    fs::{self, File},
    path::Path,
};

use rules::Variant;

use self::{bars::Rows, shelf::Shelf};
use crate::{
    Error, Result, at,
    file::Folder,
    layout::Layout,
    table::{Goal, THREE, Table, countdown_turns},
};

/// The rows of a table, end to end.
type Layer = Vec<u64>;

/// With so many in both hands, a side may still have three in all.
const MOST_IN_HAND_WITH_THREE: u8 = 2 * THREE + 1;
/// How much longer a byte takes in a table that is swept until nothing changes.
const SWEEPS: u64 = 12;

#[derive(Clone, Copy)]
enum Job {
    /// Every table with empty hands and a countdown towards this goal.
    Countdown(Goal),
    /// Both tables with empty hands and so many of the hero's pieces.
    Moving(u8),
    Placing(Table),
}

/// In gigabytes. Nine's are measured, and Twelve's estimated from its first layers.
pub struct Needs {
    pub disk: f32,
    pub memory: f32,
}

pub struct Plan {
    folder: Folder,
    layout: Layout,
}

pub fn last_table(variant: Variant) -> Table {
    Table::wins(variant, 2 * variant.pieces, 0, true)
}

impl Plan {
    /// The variant must have fliers and three squares.
    pub fn new(root: &Path, variant: Variant) -> Plan {
        Plan { folder: Folder::within(root, variant), layout: Layout::new(variant) }
    }

    pub fn needs(&self) -> Needs {
        if self.layout.variant.barred_mill {
            Needs { disk: 5.0, memory: 8.0 }
        } else {
            Needs { disk: 2.2, memory: 2.2 }
        }
    }

    fn jobs(&self) -> Vec<Job> {
        let variant = self.layout.variant;
        let limit = countdown_turns(variant);
        let mut jobs = Vec::from_iter(limit.iter().flat_map(|_| [Goal::Win, Goal::Hold].map(Job::Countdown)));
        jobs.extend((THREE + u8::from(limit.is_some())..=variant.pieces).map(Job::Moving));
        for in_hand in 1..=2 * variant.pieces {
            let sized = |hero_moves| {
                (0..=variant.pieces).map(move |pieces| Table::wins(variant, in_hand, pieces, hero_moves))
            };
            let tables = sized(false).chain(sized(true));
            let tables = tables.filter(|table| (THREE..=variant.pieces).contains(&table.hero_strength()));
            let (counting, plain): (Vec<_>, Vec<_>) = tables.partition(|table| table.countdown.is_some());
            for (table, limit) in counting.into_iter().zip(limit.into_iter().cycle()) {
                for left in limit.saturating_sub(MOST_IN_HAND_WITH_THREE - in_hand)..=limit {
                    jobs.extend([Goal::Hold, Goal::Win].map(|goal| Job::Placing(table.counting(goal, left))));
                }
            }
            jobs.extend(plain.into_iter().map(Job::Placing));
        }
        jobs
    }

    fn tables_of(&self, job: Job) -> Vec<Table> {
        let variant = self.layout.variant;
        let both = |pieces| [false, true].map(|hero_moves| Table::wins(variant, 0, pieces, hero_moves));
        match job {
            Job::Countdown(goal) => {
                let turns = 0..=countdown_turns(variant).unwrap_or_default();
                turns.flat_map(|left| both(THREE).map(|table| table.counting(goal, left))).collect()
            }
            Job::Moving(pieces) => both(pieces).to_vec(),
            Job::Placing(table) => vec![table],
        }
    }

    fn work(&self, job: Job) -> u64 {
        let words = self.tables_of(job).iter().map(|table| self.layout.words(table.pieces) as u64).sum();
        if matches!(job, Job::Moving(_)) { SWEEPS * words } else { words }
    }

    /// Makes whichever tables are missing. `report` hears the share that is done, and what is in hand.
    pub fn solve(&self, mut report: impl FnMut(f32, &str)) -> Result<()> {
        let path = &self.folder.path;
        fs::create_dir_all(path).map_err(at(path))?;
        let lock = File::open(path).map_err(at(path))?;
        lock.try_lock().map_err(|_| Error::Busy(path.clone()))?;

        let jobs = self.jobs();
        let total: u64 = jobs.iter().map(|&job| self.work(job)).sum();
        let rows = Rows::new(&self.layout);
        let mut shelf = Shelf::new(&self.folder, &self.layout);
        let mut done = 0;
        for job in jobs {
            let mut say = |doing: &str| report(done as f32 / total as f32, doing);
            if !self.tables_of(job).into_iter().all(|table| self.folder.has(table)) {
                match job {
                    Job::Countdown(goal) => countdown::solve(&rows, &self.folder, goal, &mut say)?,
                    Job::Moving(pieces) => moving::solve(&rows, &mut shelf, pieces, &mut say)?,
                    Job::Placing(table) => {
                        say(&format!("placing, {} in hand", table.in_hand));
                        step::solve_placing(&rows, &mut shelf, table)?;
                    }
                }
            }
            done += self.work(job);
        }
        Ok(())
    }
}
