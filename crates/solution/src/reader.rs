//! Reads values from the files.

use std::{
    collections::hash_map::Entry,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use rayon::prelude::*;
use rules::{Move, Points, Position, Side, Value, Variant};
use rustc_hash::FxHashMap;
use zstd::bulk::Decompressor;

use crate::{
    Result,
    file::{BLOCK_BYTES, Folder, TableFile},
    layout::Layout,
    solver::last_table,
    table::Table,
    verdict::{Address, Tables, is_covered},
};

const BLOCKS_KEPT: usize = 64;

pub struct Solution {
    folder: Folder,
    layout: Layout,
    files: Mutex<FxHashMap<Table, Arc<TableFile>>>,
}

impl Solution {
    /// `None` until the variant's solution in that folder is complete.
    pub fn find(root: &Path, variant: Variant) -> Option<Solution> {
        let folder = Folder::within(root, variant);
        let is_complete = folder.has(last_table(variant));
        is_complete.then(|| Solution { folder, layout: Layout::new(variant), files: Mutex::default() })
    }

    pub fn variant(&self) -> Variant {
        self.layout.variant
    }

    pub fn probe(&self) -> Probe<'_> {
        Probe { solution: self, decompressor: Decompressor::default(), blocks: FxHashMap::default() }
    }

    fn file(&self, table: Table) -> Result<Arc<TableFile>> {
        Ok(match self.files.lock().unwrap_or_else(PoisonError::into_inner).entry(table) {
            Entry::Occupied(open) => open.get().clone(),
            Entry::Vacant(place) => place.insert(Arc::new(self.folder.open(table)?)).clone(),
        })
    }

    /// The values of millions of positions of real games. It takes them in the order of the files.
    pub fn values(&self, count: usize, position: impl Fn(usize) -> Position + Sync) -> Result<Vec<Value>> {
        let mut values = vec![Value::Draw; count];
        for value in [Value::Win, Value::Loss] {
            let winner =
                |position: &Position| if value == Value::Win { position.mover() } else { !position.mover() };
            let keyed = |index: usize| {
                let position = position(index);
                let Address { table, hero, enemy, .. } = Address::of(&position, winner(&position));
                let block = self.layout.bit(hero, enemy) / 8 / BLOCK_BYTES;
                ([table.in_hand, table.pieces], block as u16, index as u32)
            };
            let open = (0..count).into_par_iter().filter(|&index| values[index] == Value::Draw);
            let mut order: Vec<_> = open.map(keyed).collect();
            order.par_sort_unstable();
            let look_up = |probe: &mut Probe, &(_, _, index): &(_, _, u32)| {
                let position = position(index as usize);
                probe.wins(&position, winner(&position))
            };
            let wins: Vec<bool> =
                order.par_iter().map_init(|| self.probe(), look_up).collect::<Result<_>>()?;
            let won = order.iter().zip(wins).filter(|(_, wins)| *wins);
            won.for_each(|(&(_, _, index), _)| values[index as usize] = value);
        }
        Ok(values)
    }
}

/// It keeps the blocks that it has read lately.
pub struct Probe<'a> {
    solution: &'a Solution,
    decompressor: Decompressor<'static>,
    blocks: FxHashMap<(Table, usize), Vec<u8>>,
}

impl Tables for Probe<'_> {
    fn bit(&mut self, table: Table, hero: Points, enemy: Points) -> Result<bool> {
        let bit = self.solution.layout.bit(hero, enemy);
        let number = bit / 8 / BLOCK_BYTES;
        if !self.blocks.contains_key(&(table, number)) {
            let is_full = self.blocks.len() == BLOCKS_KEPT;
            let reused = self.blocks.extract_if(|_, _| is_full).next();
            let mut block = reused.map_or_else(|| vec![0; BLOCK_BYTES], |(_, block)| block);
            self.solution.file(table)?.read_block(number, &mut self.decompressor, &mut block)?;
            self.blocks.insert((table, number), block);
        }
        Ok(self.blocks[&(table, number)][bit / 8 % BLOCK_BYTES] >> (bit % 8) & 1 != 0)
    }
}

impl Probe<'_> {
    /// Each legal move's value for the mover, repetition aside. `None` if the hands are out of step.
    pub fn moves(&mut self, position: &Position) -> Result<Option<Vec<(Move, Value)>>> {
        let value = |turn| Ok((turn, self.value_for(&position.after(turn), position.mover())?));
        is_covered(position).then(|| position.legal_moves().into_iter().map(value).collect()).transpose()
    }

    /// The position must be one that [`Probe::moves`] knows, or follow from one.
    pub fn value_for(&mut self, position: &Position, side: Side) -> Result<Value> {
        // The mover's row is the same after most of the other side's moves, and so is at hand.
        let mover = position.mover();
        for winner in [mover, !mover] {
            if self.wins(position, winner)? {
                return Ok(if winner == side { Value::Win } else { Value::Loss });
            }
        }
        Ok(Value::Draw)
    }

    /// How many of the legal moves of such a position lose.
    pub fn losing_moves(&mut self, position: &Position) -> Result<usize> {
        let loses = |turn| self.wins(&position.after(turn), !position.mover()).map(usize::from);
        position.legal_moves().into_iter().map(loses).sum()
    }
}
