//! The transposition table: what earlier searches found, by position hash.

use super::PLY;
use crate::gomoku::engine::point::{POINTS, Point};
use crate::gomoku::engine::score::{self, Score};
use std::alloc::{Layout, alloc_zeroed, handle_alloc_error};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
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

const NO_POINT: u16 = POINTS as u16;
const BUCKET_BYTES: usize = 64;
/// An entry is two words: its data, and the data XOR the hash. If two threads each write one, it matches no hash.
const BUCKET_WORDS: usize = BUCKET_BYTES / size_of::<u64>();

/// Sixteen bits each: the age, the depth, the score, and the bound with the move.
#[derive(Clone, Copy)]
struct Data(u64);

impl Data {
    fn new(finding: Finding, age: u16) -> Self {
        let best = finding.best.map_or(NO_POINT, |point| point.0);
        let parts = [age, finding.depth as u16, finding.score as u16, best << 2 | finding.bound as u16];
        Self(parts.into_iter().fold(0, |word, part| word << 16 | u64::from(part)))
    }

    fn age(self) -> u16 {
        (self.0 >> 48) as u16
    }

    fn finding(self) -> Finding {
        let best = self.0 as u16 >> 2;
        Finding {
            score: ((self.0 >> 16) as i16).into(),
            bound: [Bound::Upper, Bound::Lower, Bound::Exact, Bound::Exact][self.0 as usize % 4],
            depth: ((self.0 >> 32) as i16).into(),
            best: (best != NO_POINT).then_some(Point(best)),
        }
    }
}

/// A clone shares the entries, and may go to another thread.
#[derive(Clone)]
pub struct Table {
    words: Arc<Vec<AtomicU64>>,
    /// The first word that starts a cache line.
    start: usize,
    buckets: usize,
    /// Counts searches, from 1.
    age: u16,
    /// Entries from before this age count as empty, so clearing touches no memory.
    first_age: u16,
}

impl Table {
    /// A table of about `bytes`, though never less than one bucket.
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / BUCKET_BYTES).max(1);
        let words = zeroed_words((buckets + 1) * BUCKET_WORDS);
        let start = words.as_ptr().addr().wrapping_neg() % BUCKET_BYTES / size_of::<u64>();
        Self { words: Arc::new(words), start, buckets, age: 1, first_age: 1 }
    }

    pub(super) fn clear(&mut self) {
        self.grow_older();
        self.first_age = self.age;
    }

    /// Marks what is stored so far as the first to be replaced.
    pub(super) fn grow_older(&mut self) {
        if self.age == u16::MAX {
            self.words.iter().for_each(|word| word.store(0, Relaxed));
            self.first_age = 1;
            self.age = 0;
        }
        self.age += 1;
    }

    fn bucket(&self, hash: u64) -> &[AtomicU64] {
        let index = (((hash >> 32) * self.buckets as u64) >> 32) as usize;
        &self.words[self.start + index * BUCKET_WORDS..][..BUCKET_WORDS]
    }

    /// Starts fetching the bucket from memory, while the move is being made.
    #[inline]
    pub(super) fn prefetch(&self, _hash: u64) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch is only a hint, and every x86-64 processor has it.
        unsafe {
            std::arch::x86_64::_mm_prefetch(self.bucket(_hash).as_ptr().cast(), std::arch::x86_64::_MM_HINT_T0);
        }
        // Wasm has no prefetch, but the processor runs on past a load whose result nothing waits for.
        #[cfg(target_arch = "wasm32")]
        // SAFETY: the word is in the table, and wasm here has one thread.
        unsafe {
            self.bucket(_hash)[0].as_ptr().read_volatile();
        }
    }

    /// What an entry holds for `hash`.
    fn read(&self, entry: &[AtomicU64], hash: u64) -> Option<Finding> {
        let data = Data(entry[0].load(Relaxed));
        (data.0 ^ entry[1].load(Relaxed) == hash && data.age() >= self.first_age).then(|| data.finding())
    }

    pub(super) fn get(&self, hash: u64, ply: i32) -> Option<Finding> {
        let known = self.bucket(hash).chunks_exact(2).find_map(|entry| self.read(entry, hash))?;
        Some(Finding { score: shift_proof(known.score, -ply), ..known })
    }

    pub(super) fn put(&mut self, hash: u64, ply: i32, finding: Finding) {
        let worth = |entry: &&[AtomicU64]| match Data(entry[0].load(Relaxed)) {
            _ if self.read(entry, hash).is_some() => i32::MIN,
            data if data.age() < self.first_age => i32::MIN + 1,
            data => data.finding().depth - 4 * PLY * (i32::from(self.age) - i32::from(data.age())),
        };
        let Some(entry) = self.bucket(hash).chunks_exact(2).min_by_key(worth) else { return };
        let known = self.read(entry, hash);
        let is_much_shallower = known.is_some_and(|known| finding.depth + 3 * PLY < known.depth);
        if is_much_shallower && finding.bound != Bound::Exact && !score::is_proven(finding.score) {
            return;
        }
        let best = finding.best.or(known.and_then(|known| known.best));
        let data = Data::new(Finding { score: shift_proof(finding.score, ply), best, ..finding }, self.age);
        entry[0].store(data.0, Relaxed);
        entry[1].store(data.0 ^ hash, Relaxed);
    }
}

/// The system hands out zeroed pages only when they are touched, so this takes no time out of a short turn.
fn zeroed_words(count: usize) -> Vec<AtomicU64> {
    let layout = Layout::array::<AtomicU64>(count).expect("the table fits the address space");
    // SAFETY: `count` is above 0, the layout is the one that a vector would use, and zero is a valid word.
    unsafe {
        let words = alloc_zeroed(layout);
        if words.is_null() {
            handle_alloc_error(layout);
        }
        Vec::from_raw_parts(words.cast(), count, count)
    }
}

/// The search counts the plies to a five from the root; the table counts them from the stored position.
fn shift_proof(score: Score, plies: i32) -> Score {
    if score::is_proven(score) { score + score.signum() * plies } else { score }
}

#[test]
fn clearing_forgets_every_entry_even_when_the_ages_run_out() {
    let mut table = Table::new(0);
    let finding = Finding { score: -7, bound: Bound::Lower, depth: 1234, best: Some(Point(700)) };
    table.put(1, 0, finding);
    for hash in 2..70_000 {
        table.clear();
        assert_eq!([table.get(1, 0), table.get(hash - 1, 0)], [None, None]);
        table.put(hash, 0, finding);
        assert_eq!(table.get(hash, 0), Some(finding));
    }
}
