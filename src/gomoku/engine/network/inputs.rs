//! What the network sees: for each line through an empty point, its shape and its two patterns.

use crate::gomoku::engine::lines::{Half, Halves, Pattern, Square, boxed};
use crate::gomoku::engine::tables::Tables;
use crate::gomoku::{Rule, Stone};

/// The states of a half line four points long.
pub const HALF_SHAPES: usize = 57;
/// A line reads the same from either end, so a shape is an unordered pair of halves.
pub const SHAPES: usize = HALF_SHAPES * (HALF_SHAPES + 1) / 2;
pub const PATTERN_PAIRS: usize = Pattern::ALL.len() * Pattern::ALL.len();

/// One kind of line, with "own" meaning the mover's. It is the same in all four directions,
/// so the network cannot tell a position from its turns and mirror images.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    /// The four points each way, which every rule shares.
    pub shape: u16,
    /// The mover's pattern and the opponent's, which carry what is special to the rule.
    pub patterns: u16,
}

/// The kinds of line under one rule, with one side to move.
pub struct Inputs {
    /// Numbered from 1. Number 0 is any line with no stones, which counts for nothing, whatever the board's size.
    pub kinds: Vec<Input>,
    /// By two halves, in either order.
    numbers: Box<[u16; 1 << 16]>,
}

impl Inputs {
    #[inline(never)]
    pub fn new(tables: &Tables, mover: Stone) -> Self {
        let short = Halves::new(Rule::Freestyle);
        let as_black = |square| match square {
            Square::Stone(stone) if mover == Stone::White => Square::Stone(stone.other()),
            other => other,
        };
        let shapes: Vec<usize> =
            tables.halves.rays().iter().map(|ray| short.find(ray.map(as_black)).unwrap_or(0).into()).collect();
        let mut inputs = Self { kinds: Vec::new(), numbers: boxed(0) };
        let mut numbers_by_shape = vec![Vec::new(); SHAPES];
        for (left, right) in (0..shapes.len()).flat_map(|left| (0..shapes.len()).map(move |right| (left, right))) {
            let (low, high) = (shapes[left].min(shapes[right]), shapes[left].max(shapes[right]));
            if high > short.bare(usize::MAX).into() {
                let pattern = |stone| tables.patterns.get(left as Half, right as Half, stone) as usize;
                let patterns = (pattern(mover) * Pattern::ALL.len() + pattern(mover.other())) as u16;
                let shape = high * (high + 1) / 2 + low;
                inputs.numbers[left << 8 | right] =
                    inputs.number_of(Input { shape: shape as u16, patterns }, &mut numbers_by_shape[shape]);
            }
        }
        inputs
    }

    fn number_of(&mut self, input: Input, same_shape: &mut Vec<u16>) -> u16 {
        let known = same_shape.iter().copied().find(|&number| self.kinds[usize::from(number) - 1] == input);
        known.unwrap_or_else(|| {
            self.kinds.push(input);
            same_shape.push(self.kinds.len() as u16);
            self.kinds.len() as u16
        })
    }

    #[inline(always)]
    pub fn number(&self, left: Half, right: Half) -> u16 {
        self.number_of_pair(u16::from_le_bytes([left, right]))
    }

    /// Of two halves, one in each byte.
    #[inline(always)]
    pub(super) fn number_of_pair(&self, halves: u16) -> u16 {
        self.numbers[usize::from(halves)]
    }

    /// The numbers of a point's four lines.
    #[inline(always)]
    pub fn numbers(&self, halves: &[Half; 8]) -> [u16; 4] {
        let lines = u64::from_le_bytes(*halves);
        std::array::from_fn(|direction| self.number_of_pair((lines >> (16 * direction)) as u16))
    }
}
