//! A table on disk: its blocks, then their index, each a zstd frame with a checksum, then the index's length.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    os::unix::fs::FileExt,
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use rules::Variant;
use zstd::bulk::{Compressor, Decompressor};

use crate::{Error, Result, at, table::Table};

const FORMAT_VERSION: u32 = 1;
pub const BLOCK_BYTES: usize = 1 << 15;
const COMPRESSION_LEVEL: i32 = 3;
/// Far more than the index of any table.
const LARGEST_INDEX: usize = 1 << 20;

/// Where a variant's tables lie.
#[derive(Clone)]
pub struct Folder {
    pub variant: Variant,
    pub path: PathBuf,
}

fn compressor() -> io::Result<Compressor<'static>> {
    let mut compressor = Compressor::new(COMPRESSION_LEVEL)?;
    compressor.include_checksum(true)?;
    Ok(compressor)
}

impl Folder {
    pub fn within(root: &Path, variant: Variant) -> Folder {
        Folder { variant, path: root.join(variant.to_string()) }
    }

    fn path_of(&self, table: Table) -> PathBuf {
        self.path.join(format!("{table}.table"))
    }

    pub fn has(&self, table: Table) -> bool {
        self.path_of(table).exists()
    }

    /// It opens the index, so that a file under a wrong name gives no value.
    fn label(&self, table: Table) -> String {
        format!("zen2play solution {FORMAT_VERSION} {} {table}\n", self.variant)
    }

    /// The file appears whole or not at all.
    pub fn write(&self, table: Table, words: &[u64]) -> Result<()> {
        let path = self.path_of(table);
        let unfinished = path.with_extension("part");
        let writing = || {
            let compress = |blocks: &[u8]| {
                let mut compressor = compressor()?;
                blocks
                    .chunks(BLOCK_BYTES)
                    .map(|block| compressor.compress(block).map(|frame| frame.to_vec()))
                    .collect()
            };
            let runs = bytemuck::cast_slice(words).par_chunks(64 * BLOCK_BYTES);
            let runs: Vec<Vec<Vec<u8>>> = runs.map(compress).collect::<io::Result<_>>()?;
            let mut file = BufWriter::new(File::create(&unfinished)?);
            let mut index = self.label(table).into_bytes();
            for frame in runs.iter().flatten() {
                file.write_all(frame)?;
                index.extend((frame.len() as u32).to_le_bytes());
            }
            let index = compressor()?.compress(&index)?;
            file.write_all(&index)?;
            file.write_all(&(index.len() as u32).to_le_bytes())?;
            file.into_inner()?.sync_all()?;
            fs::rename(&unfinished, &path)
        };
        writing().map_err(at(&unfinished))
    }

    pub fn open(&self, table: Table) -> Result<TableFile> {
        let path = self.path_of(table);
        let file = File::open(&path).map_err(at(&path))?;
        match read_index(&file, &self.label(table)) {
            Some(starts) => Ok(TableFile { path, file, starts }),
            None => Err(Error::Damaged(path)),
        }
    }
}

fn read_index(file: &File, label: &str) -> Option<Vec<u64>> {
    let mut length = [0; size_of::<u32>()];
    let end = file.metadata().ok()?.len().checked_sub(length.len() as u64)?;
    file.read_exact_at(&mut length, end).ok()?;
    let mut frame = vec![0; (u32::from_le_bytes(length) as usize).min(LARGEST_INDEX)];
    let start = end.checked_sub(frame.len() as u64)?;
    file.read_exact_at(&mut frame, start).ok()?;
    let index = zstd::bulk::decompress(&frame, LARGEST_INDEX).ok()?;
    let mut starts = vec![0];
    for &length in index.strip_prefix(label.as_bytes())?.as_chunks().0 {
        starts.push(starts[starts.len() - 1] + u64::from(u32::from_le_bytes(length)));
    }
    (starts.last() == Some(&start)).then_some(starts)
}

pub struct TableFile {
    path: PathBuf,
    file: File,
    /// Of each block, and of the index after them.
    starts: Vec<u64>,
}

impl TableFile {
    /// Only a table's last block may leave some of `block` unfilled.
    pub fn read_block(&self, number: usize, decompressor: &mut Decompressor, block: &mut [u8]) -> Result<()> {
        let damaged = || Error::Damaged(self.path.clone());
        let Some(&[start, end]) = self.starts.get(number..number + 2) else { return Err(damaged()) };
        let mut frame = vec![0; (end - start) as usize];
        self.file.read_exact_at(&mut frame, start).map_err(at(&self.path))?;
        decompressor.decompress_to_buffer(&frame, block).map(drop).map_err(|_| damaged())
    }

    pub fn read_all(&self) -> Result<Vec<u64>> {
        let mut words = vec![0; (self.starts.len() - 1) * BLOCK_BYTES / size_of::<u64>()];
        let blocks = bytemuck::cast_slice_mut(&mut words).par_chunks_mut(BLOCK_BYTES).enumerate();
        blocks.try_for_each_init(Decompressor::default, |decompressor, (number, block)| {
            self.read_block(number, decompressor, block)
        })?;
        Ok(words)
    }
}
