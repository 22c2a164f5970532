use rules::Points;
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
        let bit = self.layout.bit(hero, enemy);
        self.layer(table)[bit / 64] >> (bit % 64) & 1 != 0
    }
}

impl Tables for &Shelf<'_> {
    #[inline]
    fn bit(&mut self, table: Table, hero: Points, enemy: Points) -> Result<bool> {
        Ok(self.holds(table, hero, enemy))
    }
}
