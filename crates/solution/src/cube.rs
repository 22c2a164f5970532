//! One bit for every subset of a few dimensions, with operations that treat all subsets at once.

/// Dimensions below this lie within a word.
const WORD_DIMS: usize = 6;
/// Dimensions below this lie within a block of words, which the compiler makes one vector.
const BLOCK_DIMS: usize = 9;
const BLOCK: usize = 1 << (BLOCK_DIMS - WORD_DIMS);

/// For each dimension within a word, the bits whose subset holds it.
const HOLDING: [u64; WORD_DIMS] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

pub fn words_for(dims: usize) -> usize {
    1 << (dims - WORD_DIMS)
}

#[inline]
pub fn bit(words: &[u64], subset: u32) -> bool {
    words[subset as usize / 64] >> (subset % 64) & 1 != 0
}

#[inline]
pub fn set_bit(words: &mut [u64], subset: u32, value: bool) {
    let word = &mut words[subset as usize / 64];
    *word = *word & !(1 << (subset % 64)) | u64::from(value) << (subset % 64);
}

pub fn combine(words: &mut [u64], other: &[u64], operation: impl Fn(u64, u64) -> u64) {
    words.iter_mut().zip(other).for_each(|(word, &other)| *word = operation(*word, other));
}

/// The subsets of `dims` dimensions whose size passes the test.
pub fn subsets_sized(dims: usize, wanted: impl Fn(u8) -> bool) -> Vec<u64> {
    let word = |high: u8| (0..64u32).map(|low| u64::from(wanted(high + low.count_ones() as u8)) << low).sum();
    let by_high_size: Vec<u64> = (0..dims as u8).map(word).collect();
    (0..words_for(dims)).map(|high| by_high_size[high.count_ones() as usize]).collect()
}

/// The subsets that hold all of `with` and none of `without`.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub with: u32,
    pub without: u32,
}

impl Pattern {
    pub fn holding(with: u32) -> Pattern {
        Pattern { with, without: 0 }
    }

    fn word_mask(self) -> u64 {
        let keep = |dims: u32, dim: usize, mask: u64| if dims >> dim & 1 == 0 { !0 } else { mask };
        (0..WORD_DIMS).fold(!0, |mask, dim| {
            mask & keep(self.with, dim, HOLDING[dim]) & keep(self.without, dim, !HOLDING[dim])
        })
    }

    /// Visits the first word of each block with matching subsets, and their mask.
    #[inline(always)]
    fn each_block(self, words: usize, mut visit: impl FnMut(usize, &[u64; BLOCK])) {
        let fixed = (self.with | self.without) as usize >> WORD_DIMS;
        let with = self.with as usize >> WORD_DIMS;
        let word_mask = self.word_mask();
        let mask =
            std::array::from_fn(|lane| if (lane ^ with) & fixed & (BLOCK - 1) == 0 { word_mask } else { 0 });
        let varying = (words - 1) & !fixed & !(BLOCK - 1);
        let mut block = 0;
        loop {
            visit(block | with & !(BLOCK - 1), &mask);
            block = block.wrapping_sub(varying) & varying;
            if block == 0 {
                break;
            }
        }
    }
}

/// Working space for one cube, padded so that a block may be read at any word offset.
#[derive(Default)]
pub struct Cube {
    padded: Vec<u64>,
}

impl Cube {
    pub fn words(&self) -> &[u64] {
        &self.padded[BLOCK..self.padded.len() - BLOCK]
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        let end = self.padded.len() - BLOCK;
        &mut self.padded[BLOCK..end]
    }

    pub fn fill(&mut self, words: usize, value: u64) -> &mut Cube {
        self.padded.clear();
        self.padded.resize(words + 2 * BLOCK, value);
        self
    }

    pub fn load(&mut self, words: &[u64]) -> &mut Cube {
        self.padded.resize(words.len() + 2 * BLOCK, 0);
        self.words_mut().copy_from_slice(words);
        self
    }

    pub fn invert(&mut self) -> &mut Cube {
        self.padded.iter_mut().for_each(|word| *word = !*word);
        self
    }

    /// Adds a last dimension, with nothing set in the subsets that hold it.
    pub fn grow(&mut self) {
        let words = self.words().len();
        self.padded.truncate(BLOCK + words);
        self.padded.resize(2 * (BLOCK + words), 0);
    }

    pub fn clear(&mut self, pattern: Pattern) {
        let words = self.words_mut();
        pattern.each_block(words.len(), |at, mask| {
            combine(&mut words[at..at + BLOCK], mask, |word, mask| word & !mask)
        });
    }

    pub fn set(&mut self, pattern: Pattern) {
        let words = self.words_mut();
        pattern.each_block(words.len(), |at, mask| {
            combine(&mut words[at..at + BLOCK], mask, |word, mask| word | mask)
        });
    }

    /// Sets each subset of the pattern for which this cube holds the subset that has `with` and
    /// `without` the other way round.
    pub fn spread_into(&self, target: &mut [u64], pattern: Pattern) {
        let word_offset = (pattern.without >> WORD_DIMS) as isize - (pattern.with >> WORD_DIMS) as isize;
        let rotation = (pattern.without % 64).wrapping_sub(pattern.with % 64);
        pattern.each_block(target.len(), |at, mask| {
            let source = &self.padded[(at + BLOCK).wrapping_add_signed(word_offset)..][..BLOCK];
            let moved: [u64; BLOCK] =
                std::array::from_fn(|lane| source[lane].rotate_right(rotation) & mask[lane]);
            combine(&mut target[at..at + BLOCK], &moved, |word, moved| word | moved);
        });
    }

    /// Exchanges a dimension within the word with a higher one.
    fn swap_dims(&mut self, low: usize, high: usize) {
        #[inline(always)]
        fn across_words(words: &mut [u64], stride: usize, low: usize) {
            for pair in words.chunks_exact_mut(2 * stride) {
                let (without, with) = pair.split_at_mut(stride);
                for (without, with) in without.iter_mut().zip(with) {
                    let differing = (*without >> (1 << low) ^ *with) & !HOLDING[low];
                    *with ^= differing;
                    *without ^= differing << (1 << low);
                }
            }
        }
        let words = self.words_mut();
        // Constant strides let the compiler use vector shuffles.
        match high.checked_sub(WORD_DIMS) {
            None => {
                let distance = (1 << high) - (1 << low);
                let mask = HOLDING[low] & !HOLDING[high];
                for word in words {
                    let differing = (*word >> distance ^ *word) & mask;
                    *word ^= differing | differing << distance;
                }
            }
            Some(0) => across_words(words, 1, low),
            Some(1) => across_words(words, 2, low),
            Some(2) => across_words(words, 4, low),
            Some(3) => across_words(words, 8, low),
            Some(4) => across_words(words, 16, low),
            Some(dim) => across_words(words, 1 << dim, low),
        }
    }

    /// Adds this cube, whose dimensions are named `names`, to one whose dimensions are named
    /// `target_names`, leaving out the subsets that hold one of the target's dimensions `without`.
    /// The cube itself is left shuffled.
    pub fn add_to<T: Copy + PartialEq>(
        &mut self,
        names: &mut [T],
        target: &mut [u64],
        target_names: &[T],
        without: u32,
    ) {
        let find =
            |names: &[T], name: T| names.iter().position(|&each| each == name).expect("a shared dimension");
        for (dim, &name) in target_names.iter().enumerate().take(WORD_DIMS) {
            let found = find(names, name);
            if found != dim {
                self.swap_dims(dim, found);
                names.swap(dim, found);
            }
        }
        // Whole words remain to be moved. Two tables give the source of each.
        let sources = |dims: std::ops::Range<usize>| {
            let mut table = Vec::with_capacity(1 << dims.len());
            table.push((0, 0));
            for dim in dims.filter(|dim| without >> dim & 1 == 0) {
                let to = words_for(dim);
                let from = words_for(find(names, target_names[dim]));
                (0..table.len()).for_each(|entry| table.push((table[entry].0 + to, table[entry].1 + from)));
            }
            table
        };
        let split = (WORD_DIMS + target_names.len()).div_ceil(2);
        let inner = sources(WORD_DIMS..split);
        let outer = sources(split..target_names.len());
        let words = self.words();
        let mask = Pattern { with: 0, without }.word_mask();
        for (outer_to, outer_from) in outer {
            let target = &mut target[outer_to..];
            let words = &words[outer_from..];
            inner.iter().for_each(|&(to, from)| target[to] |= words[from] & mask);
        }
    }
}
