//! The scores of positions that were lately evaluated. Each depth of a search meets most of the last one's positions
//! again, and the same stones can be played in many orders.

use crate::gomoku::engine::lines::boxed;
use crate::gomoku::engine::score::Score;

/// Few enough to stay in the processor's cache.
const ENTRIES: usize = 1 << 14;
const SCORE_BITS: u32 = 16;

/// Each entry is a hash, with a score in place of its low bits.
pub struct KeptScores(Box<[u64; ENTRIES]>);

impl Default for KeptScores {
    fn default() -> Self {
        Self(boxed(u64::MAX))
    }
}

impl KeptScores {
    pub fn clear(&mut self) {
        // An empty board's hash is 0.
        self.0.fill(u64::MAX);
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Option<Score> {
        let entry = self.0[hash as usize % ENTRIES];
        ((entry ^ hash) >> SCORE_BITS == 0).then_some(Score::from(entry as i16))
    }

    #[inline(always)]
    pub fn put(&mut self, hash: u64, score: i16) {
        self.0[hash as usize % ENTRIES] = hash >> SCORE_BITS << SCORE_BITS | u64::from(score as u16);
    }
}
