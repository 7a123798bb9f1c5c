//! Trying a node's moves: which to skip, and how deeply to search the rest.

use super::node::Node;
use super::table::{Bound, Finding};
use super::{PLY, Searcher};
use crate::gomoku::engine::lines::Threat;
use crate::gomoku::engine::ordering::{self, History, PER_LOG_CHANCE, Ranked};
use crate::gomoku::engine::point::{Point, PointSet};
use crate::gomoku::engine::score::{self, INFINITE, Score, WIN};

const SINGULAR_DEPTH: i32 = 6 * PLY;

/// How far down the list a move is.
#[derive(Clone, Copy)]
pub struct Lateness {
    /// The moves searched before it.
    pub count: i32,
    /// How much less promising it is than the most promising.
    pub gap: i32,
}

/// The state of a node while its moves are tried.
struct Progress {
    node: Node,
    score: Score,
    /// The move that raised alpha.
    best: Option<Point>,
    count: i32,
    /// The first moves that were searched, whose history suffers if a later one refutes.
    tried: [Point; 8],
}

impl Progress {
    fn record(&mut self, point: Point, score: Score) {
        if let Some(tried) = self.tried.get_mut(self.count as usize) {
            *tried = point;
        }
        self.count += 1;
        self.score = self.score.max(score);
        if score > self.node.alpha {
            (self.node.alpha, self.best) = (score, Some(point));
        }
    }

    fn is_cut(&self) -> bool {
        self.score >= self.node.beta
    }
}

impl Searcher {
    /// The best score among the moves other than `excluded`, and the move if it beats alpha.
    pub(super) fn try_moves(
        &mut self,
        node: Node,
        known: Option<Finding>,
        excluded: Option<Point>,
    ) -> (Score, Option<Point>) {
        let mut candidates = self.position.candidates();
        excluded.inspect(|&point| candidates.remove(point));
        let mut progress = Progress { node, score: -INFINITE, best: None, count: 0, tried: [Point(0); 8] };
        // The table's move often refutes, and then the others need no ranking.
        if let Some(known) = known
            && let Some(point) = known.best.filter(|&point| candidates.contains(point) && self.position.is_legal(point))
        {
            candidates.remove(point);
            let depth = self.depth_after(point, node.depth) + self.extension(node, known);
            progress.record(point, self.try_move(point, node.child(depth)));
        }
        if !progress.is_cut() {
            self.try_ranked(&mut progress, candidates);
        }
        if progress.count == 0 {
            // Every defence is forbidden, or there is none; or else Black has only forbidden points left.
            let is_lost = excluded.is_some() || self.position.defences().is_some();
            let plies = if self.position.is_threatened() { 4 } else { 6 };
            return (if is_lost { node.ply + plies - WIN } else { 0 }, None);
        }
        if progress.is_cut() && !self.budget.is_spent() {
            self.learn(&progress);
        }
        (progress.score, progress.best)
    }

    fn try_ranked(&mut self, progress: &mut Progress, candidates: PointSet) {
        let start = self.moves.len();
        self.list(candidates, progress.node.ply);
        let mut next = ordering::best_below(&self.moves[start..], None);
        let top = next.map_or(0, Ranked::promise);
        while let Some(ranked) = next {
            let (point, lateness) = (ranked.point(), Lateness { count: progress.count, gap: top - ranked.promise() });
            // Nothing is skipped until some move avoids a proven loss, so a loss is proven against every candidate.
            let skip = !score::is_loss(progress.score) && self.is_too_late(progress.node, lateness);
            if skip && !self.position.is_threatened() {
                break;
            }
            if (!skip || self.is_direct_defence(point)) && self.position.is_legal(point) {
                progress.record(point, self.try_in_turn(point, progress.node, lateness));
                if progress.is_cut() || self.budget.is_spent() {
                    break;
                }
            }
            next = ordering::best_below(&self.moves[start..], next);
        }
        self.moves.truncate(start);
    }

    fn list(&mut self, candidates: PointSet, ply: i32) {
        let (start, mover, killer) = (self.moves.len(), self.position.to_move(), self.killers[ply as usize]);
        for point in candidates {
            let history = self.history.get(mover, point) * self.parameters.history_weight / History::MAX;
            let bonus = if killer == Some(point) { self.parameters.killer_bonus } else { 0 };
            self.moves.push(Ranked::new(point, history + bonus));
        }
        self.evaluator.rank(&self.position, &mut self.moves[start..]);
    }

    fn is_too_late(&self, node: Node, lateness: Lateness) -> bool {
        let parameters = &self.parameters;
        10 * lateness.count >= parameters.count_base + parameters.count_slope * node.depth / PLY
            || lateness.gap > parameters.gap_base + parameters.gap_slope * node.depth / PLY
    }

    /// Whether the move answers an open three, rather than putting it off with a four.
    fn is_direct_defence(&self, point: Point) -> bool {
        self.position.is_threatened() && self.position.threat(point, self.position.to_move()) < Threat::Four
    }

    /// Searches the first move in full. A later one must earn that, by beating alpha in cheaper searches.
    fn try_in_turn(&mut self, point: Point, node: Node, lateness: Lateness) -> Score {
        let depth = self.depth_after(point, node.depth);
        if lateness.count == 0 {
            return self.try_move(point, node.child(depth));
        }
        let score = self.scout(point, node, lateness);
        if score > node.alpha && score < node.beta { self.try_move(point, node.child(depth)) } else { score }
    }

    /// Whether a late move beats alpha: first at a reduced depth, and if so at the full one.
    pub(super) fn scout(&mut self, point: Point, node: Node, lateness: Lateness) -> Score {
        let depth = self.depth_after(point, node.depth);
        let reduction = if depth > 0 { self.reduction(point, node, lateness) } else { 0 };
        if depth > reduction {
            self.table.prefetch(self.position.hash_after(point));
        }
        self.position.play(point);
        let mut score = node.alpha + 1;
        if reduction > PLY / 4 {
            score = -self.search(Node { expects_cut: true, ..node.scout(depth - reduction) });
        }
        if score > node.alpha {
            score = -self.search(node.scout(depth));
        }
        self.position.undo();
        score
    }

    pub(super) fn depth_after(&self, point: Point, depth: i32) -> i32 {
        depth
            - if self.position.is_threatened() {
                self.parameters.defence_cost
            } else if self.position.threat(point, self.position.to_move()) >= Threat::Three {
                self.parameters.threat_cost
            } else {
                PLY
            }
    }

    fn reduction(&self, point: Point, node: Node, lateness: Lateness) -> i32 {
        let parameters = &self.parameters;
        let logs = log(node.depth / PLY + 1) * log(lateness.count + 1);
        parameters.reduction_by_count * logs / (100 * 100)
            + parameters.reduction_by_gap * lateness.gap / PER_LOG_CHANCE
            + parameters.reduction_when_cut * i32::from(node.expects_cut)
            - parameters.principal_relief * i32::from(node.is_principal())
            - parameters.defence_relief * i32::from(self.is_direct_defence(point))
    }

    /// Extra depth for the table's move if it is singular: a shallow search finds nothing else nearly as good.
    fn extension(&mut self, node: Node, known: Finding) -> i32 {
        let is_reliable = known.bound != Bound::Upper && known.depth >= node.depth - 3 * PLY;
        if node.depth < SINGULAR_DEPTH || !is_reliable || score::is_proven(known.score) || self.position.is_threatened()
        {
            return 0;
        }
        let beta = known.score - self.parameters.singular_margin * node.depth / PLY;
        let (others, _) =
            self.try_moves(Node { alpha: beta - 1, beta, depth: node.depth / 2, ..node }, None, known.best);
        if others < beta { self.parameters.singular_extension } else { 0 }
    }

    fn learn(&mut self, progress: &Progress) {
        let Some(best) = progress.best.filter(|_| !self.position.is_threatened()) else { return };
        let (mover, bonus) = (self.position.to_move(), 16 + progress.node.depth / 4);
        self.killers[progress.node.ply as usize] = Some(best);
        self.history.reward(mover, best, bonus);
        for &point in progress.tried.iter().take(progress.count as usize - 1) {
            self.history.reward(mover, point, -bonus / 2);
        }
    }
}

/// About a hundred times the natural logarithm: straight lines between the powers of two.
fn log(number: i32) -> i32 {
    let power = number.max(1).ilog2();
    69 * power as i32 + ((69 * number) >> power) - 69
}
