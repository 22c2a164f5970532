use rules::{Points, symmetry::Symmetry};
use rustc_hash::FxHashMap;

use super::Layer;
use crate::{Result, file::Folder, layout::Layout, table::Table, verdict::Tables};

/// The finished tables that are in memory.
pub struct Shelf<'a> {
    pub folder: &'a Folder,
    layout: &'a Layout,
    layers: FxHashMap<Table, Layer>,
}

impl<'a> Shelf<'a> {
    pub fn new(folder: &'a Folder, layout: &'a Layout) -> Shelf<'a> {
        Shelf { folder, layout, layers: FxHashMap::default() }
    }

    /// Keeps these and no others.
    pub fn hold(&mut self, tables: &[Table]) -> Result<()> {
        self.layers.retain(|table, _| tables.contains(table));
        for &table in tables {
            if !self.layers.contains_key(&table) {
                self.layers.insert(table, self.folder.open(table)?.read_all()?);
            }
        }
        Ok(())
    }

    #[inline]
    pub fn layer(&self, table: Table) -> &Layer {
        &self.layers[&table]
    }

    #[inline]
    pub fn holds(&self, table: Table, hero: Points, enemy: Points) -> bool {
        self.bit(table, self.layout.bit(hero, enemy))
    }

    #[inline]
    fn bit(&self, table: Table, bit: usize) -> bool {
        self.layer(table)[bit / 64] >> (bit % 64) & 1 != 0
    }
}

/// For the searches from one row, which meet the same few arrangements of the hero's pieces again and again.
pub struct Lookup<'a> {
    shelf: &'a Shelf<'a>,
    located: FxHashMap<Points, (usize, &'a Symmetry)>,
}

impl<'a> Lookup<'a> {
    pub fn on(shelf: &'a Shelf<'a>) -> Lookup<'a> {
        Lookup { shelf, located: FxHashMap::default() }
    }
}

impl Tables for Lookup<'_> {
    #[inline]
    fn bit(&mut self, table: Table, hero: Points, enemy: Points) -> Result<bool> {
        let layout = self.shelf.layout;
        let row = *self.located.entry(hero).or_insert_with(|| layout.locate(hero));
        Ok(self.shelf.bit(table, layout.bit_in(row, hero, enemy)))
    }
}
