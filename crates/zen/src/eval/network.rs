use rules::{Position, Variant};
use wide::{i16x8, i32x4};

use super::{Features, HEADS, PER_LOGIT};
use crate::Score;

pub const WIDTH: usize = 128;
pub const HIDDEN: usize = 16;
/// A weight of 1.0 in the two wide layers, as an integer.
pub const WEIGHT_SCALE: f32 = 64.0;

const LANES: usize = 8;
type Row = [i16x8; WIDTH / LANES];

/// A network as its file holds it.
pub struct Weights {
    /// [`WIDTH`] for each of the features' rows, then for each hidden unit of each head.
    pub wide: Vec<i8>,
    /// For each head: the hidden units' biases, their output weights, and the output's bias.
    pub narrow: Vec<f32>,
}

impl Weights {
    pub const NARROW_PER_HEAD: usize = 2 * HIDDEN + 1;

    pub fn to_bytes(&self) -> Vec<u8> {
        let narrow = self.narrow.iter().flat_map(|weight| weight.to_le_bytes());
        narrow.chain(self.wide.iter().map(|&weight| weight as u8)).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Weights> {
        let (narrow, wide) = bytes.split_at_checked(HEADS * Weights::NARROW_PER_HEAD * size_of::<f32>())?;
        let narrow = narrow.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        Some(Weights { wide: wide.iter().map(|&byte| byte as i8).collect(), narrow })
    }
}

struct Head {
    hidden: [Row; HIDDEN],
    bias: [i32; HIDDEN],
    output: [f32; HIDDEN],
    output_bias: f32,
}

pub struct Network {
    features: Features,
    rows: Vec<Row>,
    heads: Vec<Head>,
}

impl Network {
    /// `None` if the weights are not of this variant's shape.
    pub fn new(variant: Variant, weights: &Weights) -> Option<Network> {
        let features = Features::new(variant);
        if weights.wide.len() != (features.row_count() + HEADS * HIDDEN) * WIDTH {
            return None;
        }
        let widen = |row: &[i8; WIDTH]| {
            std::array::from_fn(|at| i16x8::from_array(row.as_chunks::<LANES>().0[at].map(i16::from)))
        };
        let mut rows: Vec<Row> = weights.wide.as_chunks().0.iter().map(widen).collect();
        let hidden = rows.split_off(features.row_count());
        let sum_scale = WEIGHT_SCALE * WEIGHT_SCALE;
        let head = |(&hidden, narrow): (&[Row; HIDDEN], &[f32])| Head {
            hidden,
            bias: std::array::from_fn(|unit| (narrow[unit] * sum_scale) as i32),
            output: std::array::from_fn(|unit| narrow[HIDDEN + unit] * PER_LOGIT / sum_scale),
            output_bias: narrow[2 * HIDDEN] * PER_LOGIT,
        };
        let heads = hidden
            .as_chunks()
            .0
            .iter()
            .zip(weights.narrow.chunks(Weights::NARROW_PER_HEAD))
            .map(head)
            .collect();
        Some(Network { features, rows, heads })
    }

    #[inline]
    pub fn evaluate(&self, position: &Position) -> Score {
        let input = self.features.input(position);
        let mut active: Row = [i16x8::ZERO; WIDTH / LANES];
        // Half a row at a time stays in registers.
        for (half, active) in active.as_chunks_mut::<{ WIDTH / LANES / 2 }>().0.iter_mut().enumerate() {
            let mut sums = *active;
            for &row in input.rows() {
                let weights = &self.rows[usize::from(row)][half * sums.len()..][..sums.len()];
                sums.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum += weight);
            }
            *active = sums.map(|sum| sum.max(i16x8::ZERO));
        }

        let head = &self.heads[input.head];
        let mut outputs = [0.0; 4];
        for (group, units) in head.hidden.as_chunks::<4>().0.iter().enumerate() {
            let mut sums = [i32x4::ZERO; 4];
            for (at, &active) in active.iter().enumerate() {
                sums.iter_mut().zip(units).for_each(|(sum, weights)| *sum += active.dot(weights[at]));
            }
            let [a, b, c, d] = i32x4::transpose(sums);
            for (lane, sum) in (a + b + c + d).to_array().into_iter().enumerate() {
                let unit = group * 4 + lane;
                outputs[lane] += (sum + head.bias[unit]).max(0) as f32 * head.output[unit];
            }
        }
        (outputs.iter().sum::<f32>() + head.output_bias) as Score
    }
}
