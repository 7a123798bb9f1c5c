//! The engine's own coordinates: points, sets of points, and the lines through a point.

use crate::base::Cell;
use crate::gomoku::MAX_SIZE;
use std::ops::{BitAnd, BitOr};

/// Rows are this far apart on every board, so that a step along a line is a constant.
const STRIDE: usize = 32;
/// The length of an array indexed by [`Point::index`].
pub const POINTS: usize = 1024;
/// The most stones a board can hold.
pub const MAX_STONES: usize = MAX_SIZE * MAX_SIZE;
/// How far along a line a stone can matter: four for the five, and one more for what ends it.
pub const REACH: usize = 5;
/// Across, down, and the two diagonals, as (rows, columns).
pub const DIRECTIONS: [(i16, i16); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point(pub u16);

impl Point {
    pub const fn from_cell(cell: Cell) -> Self {
        Self(cell.index(STRIDE) as u16)
    }

    pub const fn cell(self) -> Cell {
        Cell::from_index(self.index(), STRIDE)
    }

    /// Always below [`POINTS`], which lets the compiler drop bounds checks.
    pub const fn index(self) -> usize {
        self.0 as usize % POINTS
    }

    /// The neighbour in `slot`, which must be on the board.
    pub const fn at(self, slot: Slot) -> Self {
        Self(self.0.wrapping_add_signed(Slot::STEPS[slot.0 as usize % 64]))
    }
}

/// A place on one of the four lines through a point: `16 * direction + REACH + offset`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    const STEPS: [i16; 64] = {
        let mut steps = [0; 64];
        let mut index = 0;
        while index < 64 {
            let (rows, cols) = DIRECTIONS[index / 16];
            steps[index] = (rows * STRIDE as i16 + cols) * Slot(index as u8).offset();
            index += 1;
        }
        steps
    };

    pub const fn new(direction: usize, offset: i16) -> Self {
        Self((16 * direction as i16 + REACH as i16 + offset) as u8)
    }

    pub const fn direction(self) -> usize {
        self.0 as usize / 16 % 4
    }

    pub const fn offset(self) -> i16 {
        self.place() as i16 - REACH as i16
    }

    /// The offset counted from the far end of the line, for indexing.
    pub const fn place(self) -> usize {
        self.0 as usize % 16
    }

    /// Which of a point's eight half lines holds this slot. Flipping the lowest bit gives the opposite half.
    pub const fn half(self) -> usize {
        // Adding 2 carries into the fourth bit exactly for the places past the point itself.
        (self.0 as usize + 2) / 8 % 8
    }
}

/// A set of slots, one bit each.
#[derive(Clone, Copy)]
pub struct Slots(pub u64);

impl Slots {
    pub fn along(self, direction: usize) -> Self {
        Self(self.0 & 0xffff << (16 * direction))
    }
}

impl Iterator for Slots {
    type Item = Slot;

    fn next(&mut self) -> Option<Slot> {
        let slot = (self.0 != 0).then(|| Slot(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        slot
    }
}

const WORDS: usize = MAX_SIZE * STRIDE / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet([u64; WORDS]);

impl PointSet {
    pub fn contains(&self, point: Point) -> bool {
        self.0.get(point.index() / 64).is_some_and(|word| word >> (point.index() % 64) & 1 != 0)
    }

    pub fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.index() % 64);
    }

    pub fn remove(&mut self, point: Point) {
        self.0[point.index() / 64] &= !(1 << (point.index() % 64));
    }

    /// Adds or removes `point` if `flip` is true, without a branch.
    pub fn flip_if(&mut self, point: Point, flip: bool) {
        self.0[point.index() / 64] ^= u64::from(flip) << (point.index() % 64);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }
}

impl BitOr for PointSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<T: IntoIterator<Item = Point>>(points: T) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    fn into_iter(self) -> Points {
        let occupied = (0..WORDS).fold(0, |mask, word| mask | u32::from(self.0[word] != 0) << word);
        Points { words: self.0, occupied }
    }
}

/// The points of a set, in reading order.
pub struct Points {
    words: [u64; WORDS],
    /// One bit for each word that is not zero. Most sets are sparse, and skipping words by a loop mispredicts.
    occupied: u32,
}

impl Iterator for Points {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let index = self.occupied.trailing_zeros();
        let word = self.words.get_mut(index as usize)?;
        let point = Point((64 * index + word.trailing_zeros()) as u16);
        *word &= *word - 1;
        self.occupied ^= u32::from(*word == 0) << index;
        Some(point)
    }
}
