//! The network in floating point, with its gradient.

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;
use zen::eval::{Features, HEADS, HIDDEN, Input, WEIGHT_SCALE, WIDTH, Weights};

pub const WIDE_LIMIT: f32 = i8::MAX as f32 / WEIGHT_SCALE;
const LANES: usize = 16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Row([f32; WIDTH]);

impl Row {
    #[inline(always)]
    fn add(&mut self, other: &Row, factor: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, value)| *sum += factor * value);
    }

    #[inline(always)]
    fn dot(&self, other: &Row) -> f32 {
        let mut sums = [0.0; LANES];
        for (left, right) in self.0.as_chunks::<LANES>().0.iter().zip(other.0.as_chunks::<LANES>().0) {
            (0..LANES).for_each(|lane| sums[lane] += left[lane] * right[lane]);
        }
        let half: [f32; 8] = std::array::from_fn(|lane| sums[lane] + sums[lane + 8]);
        let quarter: [f32; 4] = std::array::from_fn(|lane| half[lane] + half[lane + 4]);
        (quarter[0] + quarter[2]) + (quarter[1] + quarter[3])
    }
}

/// Laid out as [`Weights`] is.
pub struct Model {
    rows: Vec<Row>,
    pub narrow: Vec<f32>,
}

struct Pass {
    active: Row,
    hidden: [f32; HIDDEN],
    expected_score: f32,
}

impl Model {
    pub fn random(features: &Features, rng: &mut Rng) -> Model {
        let mut noise = |spread: f32| (rng.f32() - 0.5) * spread;
        let mut rows = vec![Row::zeroed(); features.row_count() + HEADS * HIDDEN];
        rows.iter_mut().for_each(|row| row.0.fill_with(|| noise(0.2)));
        let head: Vec<f32> =
            (0..Weights::NARROW_PER_HEAD).map(|at| if at < HIDDEN { 0.2 } else { noise(0.8) }).collect();
        Model { rows, narrow: head.repeat(HEADS) }
    }

    pub fn zeroed(&self) -> Model {
        Model { rows: vec![Row::zeroed(); self.rows.len()], narrow: vec![0.0; self.narrow.len()] }
    }

    pub fn plus(mut self, other: Model) -> Model {
        self.rows.iter_mut().zip(&other.rows).for_each(|(sum, row)| sum.add(row, 1.0));
        self.narrow.iter_mut().zip(&other.narrow).for_each(|(sum, weight)| *sum += weight);
        self
    }

    pub fn from_weights(weights: &Weights) -> Model {
        let rows = weights
            .wide
            .as_chunks()
            .0
            .iter()
            .map(|row| Row(row.map(|weight| f32::from(weight) / WEIGHT_SCALE)));
        Model { rows: rows.collect(), narrow: weights.narrow.clone() }
    }

    pub fn to_weights(&self) -> Weights {
        let wide = self.wide().iter().map(|weight| (weight * WEIGHT_SCALE).round_ties_even() as i8).collect();
        Weights { wide, narrow: self.narrow.clone() }
    }

    pub fn wide(&self) -> &[f32] {
        bytemuck::cast_slice(&self.rows)
    }

    pub fn wide_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.rows)
    }

    /// Where a head's rows and its narrow weights begin.
    fn head(&self, head: usize) -> (usize, usize) {
        (self.rows.len() - (HEADS - head) * HIDDEN, head * Weights::NARROW_PER_HEAD)
    }

    #[inline(always)]
    fn forward(&self, input: &Input) -> Pass {
        let mut active = Row::zeroed();
        input.rows().iter().for_each(|&row| active.add(&self.rows[usize::from(row)], 1.0));
        active.0.iter_mut().for_each(|sum| *sum = sum.max(0.0));
        let (rows, narrow) = self.head(input.head);
        let narrow = &self.narrow[narrow..][..Weights::NARROW_PER_HEAD];
        let hidden: [f32; HIDDEN] =
            std::array::from_fn(|unit| (active.dot(&self.rows[rows + unit]) + narrow[unit]).max(0.0));
        let logit =
            (0..HIDDEN).map(|unit| hidden[unit] * narrow[HIDDEN + unit]).sum::<f32>() + narrow[2 * HIDDEN];
        Pass { active, hidden, expected_score: 1.0 / (1.0 + (-logit).exp()) }
    }

    pub fn expected_score(&self, input: &Input) -> f32 {
        self.forward(input).expected_score
    }

    /// Adds the gradient of the cross-entropy for one sample.
    pub fn learn(&self, input: &Input, target: f32, gradient: &mut Model) {
        let Pass { active, hidden, expected_score } = self.forward(input);
        let error = expected_score - target;
        let (rows, narrow) = self.head(input.head);
        let mut back = Row::zeroed();
        gradient.narrow[narrow + 2 * HIDDEN] += error;
        let firing = rules::Points((0..HIDDEN).map(|unit| u32::from(hidden[unit] > 0.0) << unit).sum());
        for unit in firing.into_iter().map(rules::Point::index) {
            let slope = error * self.narrow[narrow + HIDDEN + unit];
            gradient.narrow[narrow + HIDDEN + unit] += error * hidden[unit];
            gradient.narrow[narrow + unit] += slope;
            gradient.rows[rows + unit].add(&active, slope);
            back.add(&self.rows[rows + unit], slope);
        }
        back.0
            .iter_mut()
            .zip(&active.0)
            .for_each(|(slope, &active)| *slope = if active > 0.0 { *slope } else { 0.0 });
        input.rows().iter().for_each(|&row| gradient.rows[usize::from(row)].add(&back, 1.0));
    }
}
