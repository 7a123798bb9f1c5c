//! SAFETY: every transmutation is between plain integers.

use super::{
    BLOCK_SHIFT, Bias, CEILING, CHANNELS, FOUR_BLOCKS_CEILING, Lanes, Matrix, PAIR_SHIFT, SQUARE_BITS, SQUARE_ROUNDING,
    Vector, WEIGHT_BITS,
};
use std::arch::wasm32::*;
use std::mem::transmute;

#[derive(Clone, Copy)]
pub struct Simd128([v128; 4]);

impl Simd128 {
    #[inline(always)]
    fn each(self, other: Self, combine: impl Fn(v128, v128) -> v128) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

#[inline(always)]
fn quarter(vector: &Vector, at: usize) -> v128 {
    unsafe { transmute::<&Vector, &[v128; 4]>(vector)[at] }
}

#[inline(always)]
fn activated(lanes: v128) -> v128 {
    i16x8_min(i16x8_max(lanes, i16x8_splat(0)), i16x8_splat(CEILING))
}

#[inline(always)]
fn squared(lanes: v128) -> v128 {
    i16x8_shr(i16x8_add(i16x8_mul(lanes, lanes), i16x8_splat(SQUARE_ROUNDING)), SQUARE_BITS as u32)
}

#[inline(always)]
fn total(four: v128) -> i32 {
    let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
    i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
}

impl Lanes for Simd128 {
    #[inline(always)]
    fn load(vector: &Vector) -> Self {
        Self(unsafe { transmute::<Vector, [v128; 4]>(*vector) })
    }

    #[inline(always)]
    fn store(self) -> Vector {
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.each(other, |a, b| i16x8_add(a, b))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.each(other, |a, b| i16x8_sub(a, b))
    }

    #[inline(always)]
    fn activated(self) -> Self {
        self.each(self, |lanes, _| activated(lanes))
    }

    #[inline(always)]
    fn rectified(self) -> Self {
        self.each(self, |lanes, _| i16x8_max(lanes, i16x8_splat(0)))
    }

    #[inline(always)]
    fn squared(self) -> Self {
        self.each(self, |lanes, _| squared(lanes))
    }

    #[inline(always)]
    fn coarsened<const BITS: i32>(self) -> Self {
        self.each(self, |lanes, _| u16x8_shr(lanes, BITS as u32))
    }

    #[inline(always)]
    fn plus_capped(self, other: Self) -> Self {
        self.each(other, |a, b| i16x8_add_sat(a, b))
    }

    #[inline(always)]
    fn paired(self) -> Self {
        self.each(self, |lanes, _| {
            let scaled = i16x8_shl(i16x8_min(lanes, i16x8_splat(FOUR_BLOCKS_CEILING)), PAIR_SHIFT as u32);
            i16x8_q15mulr_sat(scaled, i16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 0>(scaled, scaled))
        })
    }

    #[inline(always)]
    fn weighted(self, weights: Self) -> Self {
        self.each(weights, |a, b| i16x8_q15mulr_sat(i16x8_shl(a, BLOCK_SHIFT as u32), b))
    }

    // These two go a register at a time. Whole vectors would need more registers than x86 has.
    #[inline(always)]
    fn replace_line(sum: &mut Vector, [a, b, c]: [&Vector; 3], old: &Vector, new: &Vector) {
        let sum = unsafe { transmute::<&mut Vector, &mut [v128; 4]>(sum) };
        for (at, sum) in sum.iter_mut().enumerate() {
            let others = i16x8_add(i16x8_add(quarter(a, at), quarter(b, at)), quarter(c, at));
            let gained = squared(activated(i16x8_add(others, quarter(new, at))));
            let lost = squared(activated(i16x8_add(others, quarter(old, at))));
            *sum = i16x8_add(*sum, i16x8_sub(gained, lost));
        }
    }

    #[inline(always)]
    fn dot_features(wanted: &Vector, [a, b, c, d]: [&Vector; 4]) -> i32 {
        let mut sums = i32x4_splat(0);
        for at in 0..4 {
            let lines = i16x8_add(i16x8_add(quarter(a, at), quarter(b, at)), i16x8_add(quarter(c, at), quarter(d, at)));
            sums = i32x4_add(sums, i32x4_dot_i16x8(activated(lines), quarter(wanted, at)));
        }
        total(sums)
    }

    #[inline(always)]
    fn dot(self, other: Self) -> i32 {
        let [a, b, c, d] = self.each(other, |a, b| i32x4_dot_i16x8(a, b)).0;
        total(i32x4_add(i32x4_add(a, b), i32x4_add(c, d)))
    }

    #[inline(always)]
    fn layer(self, weights: &Matrix, bias: &Bias) -> Self {
        let pairs: [i32; CHANNELS / 2] = unsafe { transmute(self.0) };
        let mut sums: [v128; 8] = unsafe { transmute(bias.0) };
        for (&pair, row) in pairs.iter().zip(&weights.0) {
            let row: [v128; 8] = unsafe { transmute(*row) };
            for (sum, weights) in sums.iter_mut().zip(row) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(pair), weights));
            }
        }
        let [a, b, c, d, e, f, g, h] = sums;
        Self([a, c, e, g]).each(Self([b, d, f, h]), |low, high| {
            i16x8_narrow_i32x4(i32x4_shr(low, WEIGHT_BITS as u32), i32x4_shr(high, WEIGHT_BITS as u32))
        })
    }
}
