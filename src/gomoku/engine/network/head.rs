//! The layers after the sum over the board. training/model.py has the same ones.

use super::{CHANNELS, ONE, SQUARE_BITS, Vector};
use crate::gomoku::engine::ordering::PER_LOG_CHANCE;
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::score::{PER_LOG_ODDS, Score};
use crate::gomoku::engine::weights::{CLOSENESS, RANKS};

const HIDDEN: usize = 32;
/// The integer that stands for 1.0 among the head's weights in the file.
const STORED_ONE: f32 = 1024.0;
const POOL_SCALE: f32 = 1.0 / 16.0;
/// A dot product with the wanted features is a promise times two to this power.
const PROMISE_BITS: u32 = 8;

type Hidden = [f32; HIDDEN];

/// The fields are in the file's order. Each matrix has a row for each input.
pub struct Head {
    first: [Hidden; CHANNELS],
    /// The first layer's bias, by both sides' strongest threats.
    ranks: [Hidden; RANKS * RANKS],
    second: [Hidden; HIDDEN],
    second_bias: Hidden,
    value: Hidden,
    value_bias: f32,
    policy: [[f32; CHANNELS]; HIDDEN],
    policy_bias: [f32; CHANNELS],
    closeness: [i32; CLOSENESS * CLOSENESS],
}

impl Head {
    pub const WEIGHTS: usize =
        (CHANNELS + RANKS * RANKS) * HIDDEN + (HIDDEN + 1) * (HIDDEN + 1 + CHANNELS) + CLOSENESS * CLOSENESS;

    /// From [`Head::WEIGHTS`] little-endian 16-bit numbers.
    pub fn read(bytes: &[u8]) -> Box<Self> {
        let mut weights =
            bytes.chunks_exact(2).map(|pair| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / STORED_ONE);
        let weights: &mut dyn Iterator<Item = f32> = &mut weights;
        Box::new(Self {
            first: matrix(weights),
            ranks: matrix(weights),
            second: matrix(weights),
            second_bias: row(weights),
            value: row(weights),
            value_bias: row::<1>(weights)[0],
            policy: matrix(weights),
            policy_bias: row(weights),
            closeness: row(weights).map(|weight| (weight * PER_LOG_CHANCE as f32) as i32),
        })
    }

    /// The first hidden layer, which both outputs share.
    #[inline(always)]
    pub(super) fn summary(&self, total: &Vector, position: &Position) -> Hidden {
        let mut pooled = [0.0; CHANNELS];
        for (pooled, &total) in pooled.iter_mut().zip(&total.0) {
            *pooled = f32::from(total as u16) * (POOL_SCALE / f32::from((ONE * ONE) >> SQUARE_BITS));
        }
        let mover = position.to_move();
        let ranks = position.tally(mover).rank() * RANKS + position.tally(mover.other()).rank();
        rectified(layer(&pooled, &self.first, &self.ranks[ranks]))
    }

    #[inline(always)]
    pub fn score(&self, summary: &Hidden) -> Score {
        let second = rectified(layer(summary, &self.second, &self.second_bias));
        // Floats must be added in the order written, so the order is one that suits SIMD.
        let mut lanes = [0.0; 8];
        for unit in 0..HIDDEN {
            lanes[unit % 8] += second[unit] * self.value[unit];
        }
        ((lanes.iter().sum::<f32>() + self.value_bias) * PER_LOG_ODDS as f32) as Score
    }

    /// How much each of a point's features recommends a move there, in this position.
    #[inline(always)]
    pub(super) fn wanted(&self, summary: &Hidden) -> Vector {
        let scale = (PER_LOG_CHANCE << PROMISE_BITS) as f32 / f32::from(ONE);
        let (mut wanted, weights) = ([0; CHANNELS], layer(summary, &self.policy, &self.policy_bias));
        for channel in 0..CHANNELS {
            wanted[channel] = (weights[channel] * scale) as i16;
        }
        Vector(wanted)
    }

    #[inline(always)]
    pub fn promise(&self, dot: i32, [last, before]: [usize; 2]) -> i32 {
        (dot >> PROMISE_BITS) + self.closeness[(last * CLOSENESS + before) % self.closeness.len()]
    }
}

fn row<const N: usize>(weights: &mut dyn Iterator<Item = f32>) -> [f32; N] {
    std::array::from_fn(|_| weights.next().unwrap_or(0.0))
}

fn matrix<const ROWS: usize, const N: usize>(weights: &mut dyn Iterator<Item = f32>) -> [[f32; N]; ROWS] {
    std::array::from_fn(|_| row(weights))
}

#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    weights: &[[f32; OUT]; IN],
    bias: &[f32; OUT],
) -> [f32; OUT] {
    let mut outputs = *bias;
    for (input, row) in inputs.iter().zip(weights) {
        for unit in 0..OUT {
            outputs[unit] += input * row[unit];
        }
    }
    outputs
}

#[inline(always)]
fn rectified(mut units: Hidden) -> Hidden {
    for unit in &mut units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    units
}
