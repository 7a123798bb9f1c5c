//! Judging a position, and the promise of each move in it, without searching.

use super::ordering::{Ranked, Recent};
use super::position::Position;
use super::score::{MAX_ESTIMATE, Score};
use super::weights::Weights;

/// Value weights are this much finer than scores, because hundreds of them are added up.
pub const VALUE_SCALE: i32 = 16;

#[derive(Default)]
pub struct Evaluator {}

impl Evaluator {
    pub fn evaluate(&mut self, position: &Position) -> Score {
        let mover = position.to_move();
        let ranks = Weights::rank_feature(position.tally(mover).rank(), position.tally(mover.other()).rank());
        let value = position.value() + position.tables().weights[mover as usize].get(ranks);
        (value / VALUE_SCALE).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Adds to each move its promise: the log of its chance of being best, times [`super::ordering::PER_LOG_CHANCE`].
    pub fn rank(&mut self, position: &Position, moves: &mut [Ranked]) {
        let (mover, recent) = (position.to_move(), Recent::new(position));
        let weights = &position.tables().weights[mover as usize];
        for ranked in moves {
            let point = ranked.point();
            let promise = |stone| i32::from(position.meaning(point, stone).promise[mover as usize]);
            let [last, before] = recent.closeness(point);
            let closeness =
                weights.get(Weights::closeness_feature(0, last)) + weights.get(Weights::closeness_feature(1, before));
            ranked.add(promise(mover) + promise(mover.other()) + closeness);
        }
    }
}
