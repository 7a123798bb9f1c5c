//! Judging a position, and the promise of each move in it, without searching.

use super::network::{Judge, Network, Path};
use super::ordering::{Ranked, Recent};
use super::position::Position;
use super::score::{MAX_ESTIMATE, Score};
use super::tables::Tables;
use super::weights::Weights;

/// Value weights are this much finer than scores, because hundreds of them are added up.
pub const VALUE_SCALE: i32 = 16;

#[derive(Default)]
pub enum Evaluator {
    /// A weighted count of what each colour could make on each empty point. It needs no download.
    #[default]
    Patterns,
    Network(Box<Judge>),
}

impl Evaluator {
    /// The network if there is one, for positions that use `tables`.
    pub fn new(network: Option<&Network>, tables: &Tables) -> Self {
        network.map_or(Self::Patterns, |network| Self::Network(Box::new(Judge::new(network, tables, Path::Fastest))))
    }

    pub fn clear(&mut self) {
        if let Self::Network(judge) = self {
            judge.clear();
        }
    }

    pub fn evaluate(&mut self, position: &Position) -> Score {
        let score = match self {
            Self::Patterns => pattern_score(position),
            Self::Network(judge) => judge.evaluate(position),
        };
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Adds to each move its promise: the log of its chance of being best, times [`super::ordering::PER_LOG_CHANCE`].
    pub fn rank(&mut self, position: &Position, moves: &mut [Ranked]) {
        match self {
            Self::Patterns => rank_by_patterns(position, moves),
            Self::Network(judge) => judge.rank(position, moves),
        }
    }
}

fn pattern_score(position: &Position) -> Score {
    let mover = position.to_move();
    let ranks = Weights::rank_feature(position.tally(mover).rank(), position.tally(mover.other()).rank());
    let value = position.value() + position.tables().weights[mover as usize].get(ranks);
    value / VALUE_SCALE
}

fn rank_by_patterns(position: &Position, moves: &mut [Ranked]) {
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
