//! Finds puzzles and drills in games between Zen's levels, and writes their files.

mod drills;
pub mod games;
mod vetting;

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use puzzles::{Goal, Puzzle, Theme};
use rayon::prelude::*;
use rules::{Position, Variant, symmetry::Symmetries};
use zen::Engine;

use crate::progress;

const PER_VARIANT: usize = 2100;
/// These are rare in most games, and are looked for first.
const DEFENCES: usize = 250;
/// So that the commonest kinds do not crowd out the rest. A kind is a level, a theme and a goal.
const MOST_OF_A_KIND: usize = 90;
const MOST_OF_A_LEVEL: usize = 440;
/// Positions of one game are much alike.
const MOST_OF_A_GAME: usize = 2;
const GAMES_AT_A_TIME: u64 = 64;
const HEADING: &str = "# Written by `lab puzzles`; docs/puzzles.md explains the columns.\n\
    # id\tlevel\ttheme\tgoal\tposition\tmain line\tmoves\n";

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(0));
}

pub fn write_files(variant: Variant, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    write(&folder.join(format!("{variant}-drills.tsv")), drills::compose(variant))?;
    write(&folder.join(format!("{variant}.tsv")), compose(variant))
}

fn write(file: &Path, mut puzzles: Vec<Puzzle>) -> Result<()> {
    puzzles.sort_by_key(|puzzle| (puzzle.level, puzzle.theme, puzzle.task.goal, puzzle.id.clone()));
    let rows: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    fs::write(file, HEADING.to_owned() + &rows).with_context(|| format!("writing {}", file.display()))
}

/// The same for every mirror image of a position, and with the colours exchanged.
fn id_of(symmetries: &Symmetries, position: &Position) -> String {
    const DIGITS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
    let sides = [position.mover(), !position.mover()];
    let images =
        symmetries.0.iter().map(|symmetry| sides.map(|side| symmetry.image(position.pieces(side)).0));
    let [own, other] = images.min().unwrap_or_default().map(u64::from);
    let [own_hand, other_hand] = sides.map(|side| u64::from(position.hand(side)));
    let key = own | other << 24 | own_hand << 48 | other_hand << 56;
    let mixed = (key ^ key >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (0..6).map(|place| char::from(DIGITS[(mixed >> (59 - 5 * place)) as usize % 32])).collect()
}

#[derive(Default)]
struct Collection {
    puzzles: Vec<Puzzle>,
    ids: HashSet<String>,
    by_kind: BTreeMap<(u8, Theme, Goal), usize>,
    by_level: BTreeMap<u8, usize>,
}

impl Collection {
    fn of_kind(&self, puzzle: &Puzzle) -> usize {
        self.by_kind.get(&(puzzle.level, puzzle.theme, puzzle.task.goal)).copied().unwrap_or(0)
    }

    fn wants(&self, puzzle: &Puzzle) -> bool {
        self.puzzles.len() < PER_VARIANT
            && !self.ids.contains(&puzzle.id)
            && self.of_kind(puzzle) < MOST_OF_A_KIND
            && self.by_level.get(&puzzle.level).is_none_or(|&count| count < MOST_OF_A_LEVEL)
    }

    /// Takes those of one game's puzzles that are of the rarest kinds.
    fn take_from(&mut self, mut found: Vec<Puzzle>) {
        for _ in 0..MOST_OF_A_GAME {
            found.retain(|puzzle| self.wants(puzzle));
            let Some(puzzle) = found.iter().min_by_key(|puzzle| self.of_kind(puzzle)).cloned() else {
                return;
            };
            found.retain(|other| other.task.goal != puzzle.task.goal);
            *self.by_kind.entry((puzzle.level, puzzle.theme, puzzle.task.goal)).or_default() += 1;
            *self.by_level.entry(puzzle.level).or_default() += 1;
            self.ids.insert(puzzle.id.clone());
            self.puzzles.push(puzzle);
        }
    }
}

fn compose(variant: Variant) -> Vec<Puzzle> {
    let mut collection = Collection::default();
    let close_calls = |engine: &mut Engine, seed| {
        let mut positions = games::between_equals(variant, engine, seed).positions().to_vec();
        positions.retain(|position| vetting::hangs_by_a_thread(engine, position));
        positions
    };
    let any = |engine: &mut Engine, seed| games::between_levels(variant, engine, seed).positions().to_vec();
    fill(&mut collection, DEFENCES, variant, &[Goal::Hold], close_calls);
    fill(&mut collection, PER_VARIANT, variant, &Goal::ALL, any);
    collection.puzzles
}

/// Each game has its own seed, so the result does not depend on the number of cores.
fn fill(
    collection: &mut Collection,
    count: usize,
    variant: Variant,
    goals: &[Goal],
    positions: impl Fn(&mut Engine, u64) -> Vec<Position> + Sync,
) {
    let symmetries = Symmetries::of(variant.board());
    let bar = progress::bar("puzzles", count);
    let mut first_seed = 0;
    while collection.puzzles.len() < count {
        let search = |seed| {
            ENGINE.with_borrow_mut(|engine| {
                engine.tables(variant);
                engine.reseed(seed);
                let positions = positions(engine, seed);
                let proved = |position| vetting::proved(position, goals, id_of(&symmetries, position));
                let wanted = positions.iter().filter_map(proved).filter(|puzzle| collection.wants(puzzle));
                wanted.filter(|puzzle| vetting::is_good_play(engine, puzzle)).collect()
            })
        };
        let seeds = first_seed..first_seed + GAMES_AT_A_TIME;
        let found: Vec<Vec<Puzzle>> = seeds.into_par_iter().map(search).collect();
        found.into_iter().for_each(|of_game| collection.take_from(of_game));
        first_seed += GAMES_AT_A_TIME;
        bar.set_position(collection.puzzles.len() as u64);
    }
}
