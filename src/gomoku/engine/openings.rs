//! Balanced openings, for Swap2, for matches and for self-play.

use super::lines::{Foul, Threat};
use super::point::Point;
use super::position::Position;
use super::score::{INFINITE, Score};
use super::search::Searcher;
use crate::base::{Cell, Random};

/// Plays `stones` random stones close together, leaving out any that would make a threat.
/// They go round the last stone, or on an empty board round any point, since edges are what balance most openings.
pub fn scatter(position: &mut Position, stones: usize, random: &mut Random) {
    let size = position.size();
    let anywhere = Cell::new(1 + random.below(size - 2) as i16, 1 + random.below(size - 2) as i16);
    let centre = position.placements().last().map_or(anywhere, |last| last.point.cell());
    let radius = 2 + random.below(3) as u16;
    for _ in 0..stones {
        let is_close = |cell: Cell| cell.row.abs_diff(centre.row).max(cell.col.abs_diff(centre.col)) <= radius;
        let is_quiet = |point| {
            position.threat(point, position.to_move()) == Threat::None
                && position.meaning(point, position.to_move()).foul == Foul::No
        };
        let points = position.empty_points().into_iter();
        let choices: Vec<Point> = points.filter(|&point| is_close(point.cell()) && is_quiet(point)).collect();
        if !choices.is_empty() {
            position.play(choices[random.below(choices.len())]);
        }
    }
}

/// A score this close to zero leaves either colour content.
pub const BALANCED: Score = 30;

/// Tries scattered stones, one handful at a time, and keeps the handful that leaves the position most even.
pub struct Balancer {
    stones: usize,
    nodes: u64,
    random: Random,
    pub best: Vec<Point>,
    /// How far from even `best` is.
    pub imbalance: Score,
}

impl Balancer {
    /// Hopeful handfuls are judged by a search of `nodes`.
    pub fn new(stones: usize, nodes: u64, seed: u64) -> Self {
        Self { stones, nodes, random: Random::new(seed), best: Vec::new(), imbalance: INFINITE }
    }

    pub fn try_another(&mut self, searcher: &mut Searcher) {
        let start = searcher.position.count();
        scatter(&mut searcher.position, self.stones, &mut self.random);
        let mut judge = |nodes| searcher.best_move(nodes).map_or(0, |best| best.score.abs());
        // Most handfuls are plainly lopsided, and short searches weed those out.
        let mut imbalance = judge(self.nodes / 64);
        for (nodes, bar) in [(self.nodes / 8, 4 * BALANCED), (self.nodes, 2 * BALANCED)] {
            imbalance = if imbalance < bar { judge(nodes) } else { imbalance };
        }
        let added = &searcher.position.placements()[start..];
        if added.len() == self.stones && imbalance < self.imbalance {
            (self.best, self.imbalance) = (added.iter().map(|placement| placement.point).collect(), imbalance);
        }
        searcher.position.rewind(start);
    }
}
