//! The order in which moves are tried.

use super::evaluation::Evaluator;
use super::lines::boxed;
use super::point::{POINTS, Point, PointSet};
use super::position::Position;
use crate::gomoku::Stone;

/// A move whose promise is this much lower is e times less likely to be the best.
pub const PER_LOG_CHANCE: i32 = 100;

/// A move with its promise in the high bits, so that the best of a list is a plain maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    pub fn new(point: Point, promise: i32) -> Self {
        Self(promise * POINTS as i32 + point.index() as i32)
    }

    pub fn point(self) -> Point {
        Point((self.0 & (POINTS as i32 - 1)) as u16)
    }

    pub fn promise(self) -> i32 {
        self.0 >> POINTS.ilog2()
    }

    pub fn add(&mut self, promise: i32) {
        self.0 += promise * POINTS as i32;
    }
}

/// The best move that ranks below `ceiling`. Most lists are cut off after a move or two, so sorting would be wasted.
#[inline]
pub fn best_below(moves: &[Ranked], ceiling: Option<Ranked>) -> Option<Ranked> {
    let ceiling = ceiling.map_or(i32::MAX, |ceiling| ceiling.0);
    let best =
        moves.iter().fold(i32::MIN, |best, ranked| best.max(if ranked.0 < ceiling { ranked.0 } else { i32::MIN }));
    (best != i32::MIN).then_some(Ranked(best))
}

/// `points`, most promising first.
pub fn sorted(evaluator: &mut Evaluator, position: &Position, points: PointSet) -> Vec<Ranked> {
    let mut moves: Vec<Ranked> = points.into_iter().map(|point| Ranked::new(point, 0)).collect();
    evaluator.rank(position, &mut moves);
    std::iter::successors(best_below(&moves, None), |&last| best_below(&moves, Some(last))).collect()
}

/// The last two stones, near which the next one usually goes.
pub struct Recent([Option<Point>; 2]);

impl Recent {
    pub fn new(position: &Position) -> Self {
        let mut points = position.placements().iter().rev().map(|placement| placement.point);
        Self([points.next(), points.next()])
    }

    /// The [`closeness`] of `point` to the last stone and to the one before.
    #[inline]
    pub fn closeness(&self, point: Point) -> [usize; 2] {
        self.0.map(|stone| {
            stone.map_or(0, |stone| CLOSENESS_BY_STEP[Point(point.0.wrapping_sub(stone.0)).index()].into())
        })
    }
}

/// 1 to 4 steps along a line, 5 for a knight's move, 6 and 7 for the rings outside that, and 0 when far.
pub const fn closeness(rows: i16, cols: i16) -> u8 {
    let (rows, cols) = (rows.unsigned_abs() as u8, cols.unsigned_abs() as u8);
    let distance = if rows > cols { rows } else { cols };
    match distance {
        5.. => 0,
        _ if rows == 0 || cols == 0 || rows == cols => distance,
        _ => distance + 3,
    }
}

static CLOSENESS_BY_STEP: [u8; POINTS] = {
    let mut table = [0; POINTS];
    let mut index = 0;
    while index < 81 {
        let (rows, cols) = (index / 9 - 4, index % 9 - 4);
        table[Point((rows * 32 + cols) as u16).index()] = closeness(rows, cols);
        index += 1;
    }
    table
};

/// Which points have lately refuted other moves. What works in one branch tends to work in its neighbours.
pub struct History(Box<[[i16; 2]; POINTS]>);

impl Default for History {
    fn default() -> Self {
        Self(boxed([0; 2]))
    }
}

impl History {
    pub const MAX: i32 = 1024;

    pub fn get(&self, stone: Stone, point: Point) -> i32 {
        self.0[point.index()][stone as usize].into()
    }

    /// Moves the entry towards `MAX` or `-MAX`, by less the nearer it is.
    pub fn reward(&mut self, stone: Stone, point: Point, bonus: i32) {
        let (old, bonus) = (self.get(stone, point), bonus.clamp(-Self::MAX, Self::MAX));
        self.0[point.index()][stone as usize] = (old + bonus - old * bonus.abs() / Self::MAX) as i16;
    }

    pub fn clear(&mut self) {
        self.0.fill([0; 2]);
    }
}
