//! Listing a node's moves, by what the evaluation thinks of them and by what has lately refuted other moves.

use super::Searcher;
use super::frames::{Breadth, Cursor, Frame};
use super::node::Node;
use crate::gomoku::engine::lines::{Pattern, Threat};
use crate::gomoku::engine::ordering::{History, Ranked};
use crate::gomoku::engine::point::{MAX_STONES, Point};

impl Searcher {
    pub(super) fn first_breadth(&self, node: Node) -> Breadth {
        let must_defend = self.position.tally(self.position.to_move().other()).reaches(Threat::FourThree);
        if must_defend || node.depth >= self.refinements.lively_depth { Breadth::All } else { Breadth::Lively }
    }

    /// Adds the top frame's moves to the list, each with its promise.
    #[inline(never)]
    pub(super) fn list(&mut self, breadth: Breadth) -> Cursor {
        let &mut Frame { node, candidates, .. } = self.frame();
        let start = self.moves.len();
        let mover = self.position.to_move();
        let killer = self.killers[node.ply as usize];
        let counter = *self.counter();
        let mut chosen = [Point(0); MAX_STONES.next_power_of_two()];
        let mut count = 0;
        // Liveliness is too hard to predict for a branch.
        for point in candidates {
            let is_lively = self.position.spot(point).reaches(mover, Pattern::NarrowTwo, Pattern::Three);
            chosen[count % chosen.len()] = point;
            count += usize::from((breadth == Breadth::All) | (is_lively == (breadth == Breadth::Lively)));
        }
        for &point in &chosen[..count] {
            let history = self.history.get(mover, point) * self.parameters.history_weight / History::MAX;
            let bonus = if killer == Some(point) { self.parameters.killer_bonus } else { 0 };
            let counter_bonus = if counter == Some(point) { self.refinements.counter_bonus } else { 0 };
            self.moves.push(Ranked::new(point, history + bonus + counter_bonus));
        }
        self.evaluator.rank(&self.position, &mut self.moves[start..]);
        Cursor { start, breadth, top: 0, last: None }
    }

    /// What last refuted a stone where the opponent has just played.
    fn counter(&mut self) -> &mut Option<Point> {
        let last = self.position.placements().last().map_or(0, |placement| placement.point.index());
        &mut self.counters[last][self.position.to_move() as usize]
    }

    /// The top frame's best move has refuted the last stone.
    pub(super) fn learn(&mut self) {
        let &mut Frame { node, best, count, tried, .. } = self.frame();
        *self.counter() = best;
        let Some(best) = best.filter(|_| !self.position.is_threatened()) else { return };
        let mover = self.position.to_move();
        let bonus = 16 + node.depth / 4;
        self.killers[node.ply as usize] = Some(best);
        self.history.reward(mover, best, bonus);
        for &point in tried.iter().take(count as usize - 1) {
            self.history.reward(mover, point, -bonus / 2);
        }
    }
}
