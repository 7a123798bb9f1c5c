//! The transposition table: what earlier searches found, by position hash.

use crate::gomoku::engine::point::Point;
use crate::gomoku::engine::score::{self, Score};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    /// An unused entry.
    #[default]
    None,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Point>,
}

impl Finding {
    /// Whether the score settles a search with this window.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        self.bound == Bound::Exact || if self.bound == Bound::Lower { self.score >= beta } else { self.score <= alpha }
    }
}

const NO_POINT: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
struct Entry {
    check: u32,
    score: i16,
    depth: i16,
    best: u16,
    bound: Bound,
    age: u8,
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 5]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    /// A table of at most `bytes`, though never less than one bucket.
    pub fn new(bytes: usize) -> Self {
        Self { buckets: vec![Bucket::default(); (bytes / size_of::<Bucket>()).max(1)], age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
    }

    /// Marks what is stored so far as the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    /// Starts fetching the bucket from memory, while the move is being made.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        let _bucket = self.buckets.as_ptr().wrapping_add(self.index(hash));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch is only a hint, and every x86-64 processor has it.
        unsafe {
            std::arch::x86_64::_mm_prefetch(_bucket.cast(), std::arch::x86_64::_MM_HINT_T0);
        }
    }

    pub fn get(&self, hash: u64, ply: i32) -> Option<Finding> {
        let entries = &self.buckets[self.index(hash)].0;
        let entry = entries.iter().find(|entry| entry.check == hash as u32 && entry.bound != Bound::None)?;
        let best = (entry.best != NO_POINT).then_some(Point(entry.best));
        Some(Finding {
            score: shift_proof(entry.score.into(), -ply),
            bound: entry.bound,
            depth: entry.depth.into(),
            best,
        })
    }

    pub fn put(&mut self, hash: u64, ply: i32, finding: Finding) {
        let (index, age, check) = (self.index(hash), self.age, hash as u32);
        let worth = |entry: &&mut Entry| match entry.bound {
            _ if entry.check == check => i32::MIN,
            Bound::None => i32::MIN + 1,
            _ => i32::from(entry.depth) - 4 * super::PLY * i32::from(age.wrapping_sub(entry.age)),
        };
        let Some(entry) = self.buckets[index].0.iter_mut().min_by_key(worth) else { return };
        let known = entry.check == check && entry.bound != Bound::None;
        let much_shallower = finding.depth + 3 * super::PLY < entry.depth.into();
        if known && much_shallower && finding.bound != Bound::Exact && !score::is_proven(finding.score) {
            return;
        }
        let best = finding.best.map_or(if known { entry.best } else { NO_POINT }, |point| point.0);
        let score = shift_proof(finding.score, ply) as i16;
        *entry = Entry { check, score, depth: finding.depth as i16, best, bound: finding.bound, age };
    }
}

/// The search counts the plies to a five from the root; the table counts them from the stored position.
fn shift_proof(score: Score, plies: i32) -> Score {
    if score::is_proven(score) { score + score.signum() * plies } else { score }
}
