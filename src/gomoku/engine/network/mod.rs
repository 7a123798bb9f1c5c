//! The learned evaluation.
//!
//! Each kind of line has a vector. A point's four are added and clipped, and their squares are added up over each block
//! of the board. A small head turns those sums into a score and into what to look for in a move. A stone changes only
//! the points on its own lines, so the sums are updated rather than recomputed.

pub mod blocks;
mod codebook;
mod file;
mod head;
pub mod inputs;
mod lanes;
mod scores;
mod sums;

pub use file::{FILE_BYTES, Network, NetworkError};

use super::lines::boxed;
use super::ordering::{Ranked, Recent};
use super::position::Position;
use super::score::{MAX_ESTIMATE, Score};
use super::tables::Tables;
use super::weights::variant;
use crate::gomoku::{MIN_SIZE, Stone};
use blocks::Sums;
use codebook::Codebook;
use file::Section;
use head::Head;
use inputs::Inputs;
use lanes::{Lanes, Portable, Vector, ZERO};
use scores::KeptScores;
use sums::KeptSums;

/// The integer that stands for 1.0 in a line's vector.
const ONE: i32 = 32;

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

/// The network for one rule, with caches of sums and scores.
pub struct Judge {
    /// By the side to move.
    views: [View; 2],
    scores: KeptScores,
    /// The size of board that the caches are for.
    size: usize,
    has_avx2: bool,
}

struct View {
    inputs: Inputs,
    for_value: Codebook,
    for_moves: Codebook,
    head: Box<Head>,
    sums: KeptSums,
    /// Moves are often ranked just after their position is evaluated.
    summary: Summary,
    /// What a move should have, in each block of the position that is being ranked.
    wanted: Box<Sums>,
}

/// The head's first layer for the position with this hash.
struct Summary {
    hash: Option<u64>,
    layer: Vector,
}

impl Judge {
    pub fn new(network: &Network, tables: &Tables, path: Path) -> Self {
        #[cfg(target_arch = "x86_64")]
        let has_avx2 = is_x86_feature_detected!("avx2");
        #[cfg(not(target_arch = "x86_64"))]
        let has_avx2 = false;
        let views = [Stone::Black, Stone::White].map(|mover| {
            let inputs = Inputs::new(tables, mover);
            let variant = variant(tables.rule, mover);
            View {
                for_value: Codebook::new(network, Section::VALUE, variant, &inputs),
                for_moves: Codebook::new(network, Section::MOVES, variant, &inputs),
                inputs,
                head: network.head(variant),
                sums: KeptSums::default(),
                summary: Summary { hash: None, layer: ZERO },
                wanted: boxed(ZERO),
            }
        });
        Self { views, scores: KeptScores::default(), size: MIN_SIZE, has_avx2: has_avx2 && path == Path::Fastest }
    }

    /// Drops the caches.
    #[cold]
    pub fn clear(&mut self) {
        self.scores.clear();
        for view in &mut self.views {
            view.sums.reset(self.size);
            view.summary.hash = None;
        }
    }

    fn fit(&mut self, position: &Position) {
        if self.size != position.size() {
            self.size = position.size();
            self.clear();
        }
    }

    pub fn evaluate(&mut self, position: &Position) -> Score {
        self.fit(position);
        self.scores.get(position.hash()).unwrap_or_else(|| {
            let score = self.evaluate_afresh(position).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
            self.scores.put(position.hash(), score as i16);
            score
        })
    }

    fn evaluate_afresh(&mut self, position: &Position) -> Score {
        let view = &mut self.views[position.to_move() as usize];
        if self.has_avx2 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the processor has AVX2.
            return unsafe { view.evaluate_avx2(position) };
        }
        view.evaluate::<Portable>(position)
    }

    /// Adds to each move its promise.
    pub fn rank(&mut self, position: &Position, moves: &mut [Ranked]) {
        self.fit(position);
        let view = &mut self.views[position.to_move() as usize];
        if self.has_avx2 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the processor has AVX2.
            return unsafe { view.rank_avx2(position, moves) };
        }
        view.rank::<Portable>(position, moves);
    }
}

#[cfg(target_arch = "x86_64")]
impl View {
    #[target_feature(enable = "avx2")]
    fn evaluate_avx2(&mut self, position: &Position) -> Score {
        self.evaluate::<lanes::Avx2>(position)
    }

    #[target_feature(enable = "avx2")]
    fn rank_avx2(&mut self, position: &Position, moves: &mut [Ranked]) {
        self.rank::<lanes::Avx2>(position, moves);
    }
}

// Everything is inlined, and has no closures round vectors, so that it is all compiled inside the AVX2 functions.
impl View {
    #[inline(always)]
    fn evaluate<L: Lanes>(&mut self, position: &Position) -> Score {
        let (blocks, sums) = self.sums.of::<L>(position, &self.inputs, &self.for_value);
        let summary = self.head.summary(blocks.pool::<L>(sums), position);
        self.summary = Summary { hash: Some(position.hash()), layer: summary.store() };
        self.head.score(summary)
    }

    #[inline(always)]
    fn rank<L: Lanes>(&mut self, position: &Position, moves: &mut [Ranked]) {
        let (blocks, sums) = self.sums.of::<L>(position, &self.inputs, &self.for_value);
        let summary = if self.summary.hash == Some(position.hash()) {
            L::load(&self.summary.layer)
        } else {
            self.head.summary(blocks.pool::<L>(sums), position)
        };
        let anywhere = self.head.wanted(summary);
        let mut with_moves = moves.iter().fold(0_u64, |bits, ranked| bits | 1 << blocks.of(ranked.point()));
        while with_moves != 0 {
            let block = with_moves.trailing_zeros() as usize;
            self.wanted[block] = self.head.wanted_in(anywhere, &sums[block]).store();
            with_moves &= with_moves - 1;
        }
        let recent = Recent::new(position);
        for ranked in moves {
            let point = ranked.point();
            let lines = self.for_moves.lines(self.inputs.numbers(&position.spot(point).halves));
            let dot = L::dot_features(&self.wanted[blocks.of(point)], lines);
            ranked.add(self.head.promise(dot, recent.closeness(point)));
        }
    }
}
