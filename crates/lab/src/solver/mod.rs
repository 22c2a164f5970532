//! Solves Nine and Twelve outright, leaving aside repetition, move limits and the barred mill.
//!
//! Each pass asks only where one side, the hero, wins. The other side's wins are the same question
//! with the colours exchanged, and what neither wins is drawn.

mod cube;
mod layout;
mod moving;
mod placing;
mod turns;

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use layout::{Layer, Layout};
use moving::FEWEST;
use rules::{Position, Side, Variant};

use crate::progress;

/// The solved positions with empty hands, in files. The placing stage is too large to keep, and
/// quick to derive.
pub struct Solution {
    layout: Layout,
    folder: PathBuf,
}

impl Solution {
    /// Solves whatever `folder` does not hold yet.
    pub fn open(variant: Variant, folder: &Path) -> Result<Solution> {
        anyhow::ensure!(variant.flying, "the solver handles the boards of three squares only");
        let solution = Solution { layout: Layout::new(variant), folder: folder.to_owned() };
        fs::create_dir_all(folder)?;
        let bar = progress::bar("solving", usize::from(variant.pieces) + 1 - FEWEST);
        for pieces in bar.wrap_iter(FEWEST..=variant.pieces.into()) {
            if !solution.path(pieces, true).exists() {
                let fewer = (pieces > FEWEST).then(|| solution.read(pieces - 1, true)).transpose()?;
                let wins = moving::solve_layer(&solution.layout, pieces, fewer.as_ref(), &bar);
                solution.write(pieces, false, &wins.enemy_to_move)?;
                solution.write(pieces, true, &wins.hero_to_move)?;
            }
        }
        Ok(solution)
    }

    fn path(&self, pieces: usize, hero_to_move: bool) -> PathBuf {
        let mover = if hero_to_move { "hero" } else { "enemy" };
        self.folder.join(format!("{}-{pieces}-{mover}.bits", self.layout.variant))
    }

    fn write(&self, pieces: usize, hero_to_move: bool, layer: &Layer) -> Result<()> {
        let path = self.path(pieces, hero_to_move);
        let unfinished = path.with_extension("part");
        fs::write(&unfinished, bytemuck::cast_slice(layer))?;
        Ok(fs::rename(unfinished, path)?)
    }

    fn read(&self, pieces: usize, hero_to_move: bool) -> Result<Layer> {
        let path = self.path(pieces, hero_to_move);
        let mut layer = self.layout.empty_layer(pieces);
        File::open(&path)
            .and_then(|mut file| file.read_exact(bytemuck::cast_slice_mut(&mut layer)))
            .with_context(|| format!("reading {}", path.display()))?;
        Ok(layer)
    }

    fn read_all(&self, hero_to_move: bool) -> Result<Vec<Layer>> {
        let read = |pieces| if pieces < FEWEST { Ok(Layer::new()) } else { self.read(pieces, hero_to_move) };
        (0..=self.layout.variant.pieces.into()).map(read).collect()
    }

    /// For each of `count` unfinished positions of real games: 1 if the mover wins, 0 for a draw,
    /// -1 for a loss. One call derives the whole placing stage, so ask for many at once.
    pub fn values(&self, count: usize, position: impl Fn(usize) -> Position) -> Result<Vec<i8>> {
        let mut by_in_hand = vec![Vec::new(); 2 * usize::from(self.layout.variant.pieces) + 1];
        for index in 0..count {
            let position = position(index);
            by_in_hand[usize::from(position.hand(Side::First) + position.hand(Side::Second))]
                .push(index as u32);
        }
        let stages = by_in_hand.iter().rposition(|indices| !indices.is_empty()).map_or(0, |last| last + 1);
        let mut values = vec![0; count];
        let bar = progress::bar("labelling", 2 * stages);
        for hero in Side::BOTH {
            // Once the hands are empty the first side is to move. Later either may be.
            let mut layers = self.read_all(hero == Side::First)?;
            for (in_hand, indices) in bar.wrap_iter(by_in_hand[..stages].iter().enumerate()) {
                if in_hand > 0 {
                    layers = placing::step_back(&self.layout, hero, in_hand, &layers);
                }
                for &index in indices {
                    let position = position(index as usize);
                    let hero_moves =
                        if in_hand == 0 { hero == Side::First } else { hero == position.mover() };
                    let side = if hero_moves { position.mover() } else { !position.mover() };
                    let own = position.pieces(side);
                    if self.layout.bit(&layers[own.len() as usize], own, position.pieces(!side)) {
                        values[index as usize] = if hero_moves { 1 } else { -1 };
                    }
                }
            }
        }
        Ok(values)
    }
}
