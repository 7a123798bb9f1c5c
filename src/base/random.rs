/// A seeded generator (PCG32). Its output is pinned by a test, because shared links depend on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(oorandom::Rand32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.rand_u32()
    }

    /// A number in `0..bound`, the same on 32-bit and 64-bit machines. `bound` must not be zero.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number in `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        self.0.rand_float()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
