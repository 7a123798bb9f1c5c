//! The learned evaluation.
//!
//! Each kind of line has a vector. A point's four are added and clipped, their squares are added up over the board,
//! and a small [`head`] turns that total into a score and into what to look for in a move. A stone changes only
//! the points on its own lines, so the total is updated rather than recomputed.
//!
//! The loops are plain, over arrays of a fixed size, and the compiler turns them into SIMD where that is enabled.
//! So every path runs the same arithmetic in the same order, and gives the same answer.

mod file;
mod head;
pub mod inputs;

pub use file::{FILE_BYTES, Network, NetworkError};

use super::ordering::{Ranked, Recent};
use super::point::MAX_STONES;
use super::position::{Placement, Position};
use super::score::Score;
use super::tables::Tables;
use super::weights::variant;
use crate::gomoku::Stone;
use head::Head;
use inputs::Inputs;

pub const CHANNELS: usize = 32;
/// The integer that stands for 1.0 in a vector.
const ONE: i16 = 32;
/// Low enough for its square to fit sixteen bits.
const CEILING: i16 = 127;
/// Squares lose this many bits, so that a board's total fits too.
const SQUARE_BITS: u32 = 6;
/// Catching up with more stones than this is slower than starting afresh.
const MAX_CATCH_UP: usize = 6;

/// Totals wrap round, and are read as unsigned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Vector([i16; CHANNELS]);

const ZERO: Vector = Vector([0; CHANNELS]);

/// Whether the network outplays the patterns on a board of this size. docs/engine.md has the matches.
pub fn is_stronger(size: usize) -> bool {
    size >= 9
}

/// The instructions to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// Whatever the build allows: SIMD in the `engine-simd` module, and scalar code in `engine`.
    Portable,
    /// AVX2 if this processor has it.
    Fastest,
}

/// The network for one rule, with a cache of totals.
pub struct Judge {
    /// By the side to move.
    views: [View; 2],
    has_avx2: bool,
}

struct View {
    inputs: Inputs,
    /// By the number of a kind of line.
    vectors: Vec<Vector>,
    head: Box<Head>,
    /// For each count of stones, the last total worked out, with the hash of those stones.
    totals: Vec<(u64, Vector)>,
}

impl Judge {
    pub fn new(network: &Network, tables: &Tables, path: Path) -> Self {
        #[cfg(target_arch = "x86_64")]
        let has_avx2 = is_x86_feature_detected!("avx2");
        #[cfg(not(target_arch = "x86_64"))]
        let has_avx2 = false;
        let views = [Stone::Black, Stone::White].map(|mover| {
            let (inputs, variant) = (Inputs::new(tables, mover), variant(tables.rule, mover));
            let vectors = std::iter::once(ZERO).chain(inputs.kinds.iter().map(|&kind| network.vector(variant, kind)));
            let (vectors, head) = (vectors.collect(), Head::read(network.head(variant)));
            View { vectors, inputs, head, totals: vec![(0, ZERO); MAX_STONES + 1] }
        });
        Self { views, has_avx2: has_avx2 && path == Path::Fastest }
    }

    /// Drops the cache, as is needed when the board's size changes.
    pub fn clear(&mut self) {
        self.views.iter_mut().for_each(|view| view.totals.fill((0, ZERO)));
    }

    pub fn evaluate(&mut self, position: &Position) -> Score {
        let view = &mut self.views[position.to_move() as usize];
        if self.has_avx2 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the processor has AVX2.
            return unsafe { view.evaluate_avx2(position) };
        }
        view.evaluate(position)
    }

    /// Adds to each move its promise.
    pub fn rank(&mut self, position: &Position, moves: &mut [Ranked]) {
        let view = &mut self.views[position.to_move() as usize];
        if self.has_avx2 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the processor has AVX2.
            return unsafe { view.rank_avx2(position, moves) };
        }
        view.rank(position, moves);
    }
}

#[cfg(target_arch = "x86_64")]
impl View {
    #[target_feature(enable = "avx2")]
    fn evaluate_avx2(&mut self, position: &Position) -> Score {
        self.evaluate(position)
    }

    #[target_feature(enable = "avx2")]
    fn rank_avx2(&mut self, position: &Position, moves: &mut [Ranked]) {
        self.rank(position, moves);
    }
}

// Everything is inlined, so that it is compiled once more inside the AVX2 functions.
impl View {
    #[inline(always)]
    fn evaluate(&mut self, position: &Position) -> Score {
        let total = self.total(position);
        self.head.score(&self.head.summary(&total, position))
    }

    #[inline(always)]
    fn rank(&mut self, position: &Position, moves: &mut [Ranked]) {
        let (total, recent) = (self.total(position), Recent::new(position));
        let wanted = self.head.wanted(&self.head.summary(&total, position));
        for ranked in moves {
            let point = ranked.point();
            let features = self.features(self.inputs.numbers(&position.spot(point).halves));
            ranked.add(self.head.promise(features.dot(&wanted), recent.closeness(point)));
        }
    }

    #[inline(always)]
    fn line(&self, number: u16) -> &Vector {
        &self.vectors[usize::from(number)]
    }

    #[inline(always)]
    fn features(&self, [a, b, c, d]: [u16; 4]) -> Vector {
        self.line(a).plus(self.line(b)).plus(self.line(c)).plus(self.line(d)).activated()
    }

    /// The sum of every empty point's squared features. Most positions in a search are never evaluated,
    /// so this catches up from the nearest one that was.
    #[inline(always)]
    fn total(&mut self, position: &Position) -> Vector {
        let count = position.count();
        let is_known = |&stones: &usize| self.totals[stones].0 == position.hash_of_first(stones);
        let Some(known) = (count.saturating_sub(MAX_CATCH_UP)..=count).rev().find(is_known) else {
            let mut total = ZERO;
            for point in position.empty_points() {
                total = total.plus(&self.features(self.inputs.numbers(&position.spot(point).halves)).squared());
            }
            self.totals[count] = (position.hash_of_first(count), total);
            return total;
        };
        for stones in known..count {
            let total = self.total_after(self.totals[stones].1, &position.placements()[stones], position);
            self.totals[stones + 1] = (position.hash_of_first(stones + 1), total);
        }
        self.totals[count].1
    }

    #[inline(always)]
    fn total_after(&self, total: Vector, placement: &Placement, position: &Position) -> Vector {
        // A point keeps, under its stone, what it knew when the stone was placed.
        let mut total =
            total.minus(&self.features(self.inputs.numbers(&position.spot(placement.point).halves)).squared());
        for (slot, before) in placement.slots.zip(&placement.before) {
            let (half, halves) = (slot.half() ^ 1, &before.halves);
            let line = |half: usize| self.line(self.inputs.number(halves[half % 8], halves[(half ^ 1) % 8]));
            let others = line(half + 2).plus(line(half + 4)).plus(line(half + 6));
            let changed = position.tables().halves.after(halves[half], slot, placement.stone);
            let new = self.line(self.inputs.number(changed, halves[half ^ 1]));
            total = total
                .plus(&others.plus(new).activated().squared())
                .minus(&others.plus(line(half)).activated().squared());
        }
        total
    }
}

impl Vector {
    #[inline(always)]
    fn plus(mut self, other: &Self) -> Self {
        for channel in 0..CHANNELS {
            self.0[channel] = self.0[channel].wrapping_add(other.0[channel]);
        }
        self
    }

    #[inline(always)]
    fn minus(mut self, other: &Self) -> Self {
        for channel in 0..CHANNELS {
            self.0[channel] = self.0[channel].wrapping_sub(other.0[channel]);
        }
        self
    }

    #[inline(always)]
    fn activated(mut self) -> Self {
        for channel in 0..CHANNELS {
            self.0[channel] = self.0[channel].clamp(0, CEILING);
        }
        self
    }

    /// Squaring multiplies the lines with each other, and it is crossing lines that win games.
    #[inline(always)]
    fn squared(mut self) -> Self {
        for channel in 0..CHANNELS {
            self.0[channel] = (self.0[channel] * self.0[channel] + (1 << (SQUARE_BITS - 1))) >> SQUARE_BITS;
        }
        self
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> i32 {
        let mut sum = 0;
        for channel in 0..CHANNELS {
            sum += i32::from(self.0[channel]) * i32::from(other.0[channel]);
        }
        sum
    }
}
