//! One node of the search: everything that may settle it before its moves are tried.

use super::frames::{Frame, Purpose, Step};
use super::table::{Bound, Finding};
use super::{MAX_PLY, PLY, Searcher};
use crate::gomoku::engine::point::MAX_STONES;
use crate::gomoku::engine::score::{self, Score, WIN};

/// Up to this far from the root, the principal variation is checked for every win by fours.
const THOROUGH_PLY: i32 = 2;

/// What is asked of a position.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    /// The distance from the root.
    pub ply: i32,
    /// Whether some move is expected to reach beta.
    pub expects_cut: bool,
}

impl Node {
    /// Whether the exact score is wanted, rather than a bound.
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, put to the opponent after a move.
    pub fn child(self, depth: i32) -> Self {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, expects_cut }
    }

    /// The child that only asks whether a move beats alpha.
    pub fn scout(self, depth: i32) -> Self {
        Self { beta: self.alpha + 1, ..self }.child(depth)
    }
}

impl Searcher {
    pub(super) fn enter(&mut self, node: Node) -> Step {
        Step::Return(if let Some(plies) = self.position.certain_win() {
            WIN - node.ply - Score::from(plies)
        } else if self.position.is_full() || self.budget.check(self.position.nodes()) {
            0
        } else if node.ply >= MAX_PLY as i32 {
            self.evaluator.evaluate(&self.position)
        } else if self.position.must_block() {
            self.extend_trend(node, self.earlier_evaluation(node));
            let blocks = self.position.blocks();
            self.frames.push(Frame::new(node, Purpose::Block(blocks)));
            return self.try_next_block();
        } else if node.depth <= 0 {
            self.leaf(node)
        } else {
            return self.branch(node);
        })
    }

    fn leaf(&mut self, node: Node) -> Score {
        if self.refinements.leaf_lookup > 0
            && let Some(known) = self.table.get(self.position.hash(), node.ply)
            && known.settles(node.alpha, node.beta)
        {
            return known.score;
        }
        let estimate = self.judge();
        if estimate >= node.beta { estimate } else { self.win_by_fours(node).unwrap_or(estimate) }
    }

    /// The mover's, two plies ago.
    fn earlier_evaluation(&self, node: Node) -> Score {
        self.trend[node.ply as usize]
    }

    fn extend_trend(&mut self, node: Node, judged: Score) {
        self.trend[node.ply as usize + 2] = judged;
    }

    fn win_by_fours(&mut self, node: Node) -> Option<Score> {
        let mut win = self.fours.find(&mut self.position, self.parameters.four_plies as u16, &mut self.budget);
        // Failures are remembered, so each depth's share takes the thorough search further.
        let nodes = node.depth * self.refinements.thorough_nodes / PLY;
        if win.is_none() && node.ply <= THOROUGH_PLY && node.is_principal() && nodes > 0 {
            let mut budget = self.budget.part(self.position.nodes() + nodes as u64);
            win = self.all_fours.find(&mut self.position, MAX_STONES as u16, &mut budget);
        }
        win.map(|win| WIN - node.ply - Score::from(win.plies))
    }

    fn branch(&mut self, mut node: Node) -> Step {
        // With no certain win and no four to block, neither side can have a five for a few plies.
        let (worst, best) = (node.ply + 2 - WIN, WIN - node.ply - 3);
        if best <= node.alpha || worst >= node.beta {
            return Step::Return(if best <= node.alpha { best } else { worst });
        }
        let known = self.table.get(self.position.hash(), node.ply);
        if let Some(known) = known.filter(|known| is_enough(known, node)) {
            return Step::Return(known.score);
        }
        let judged = self.judge();
        let estimate = refined(judged, known);
        let may_prune = !node.is_principal() && !score::is_proven(node.beta);
        self.extend_trend(node, judged);
        if may_prune && estimate - self.futility_margin(node, judged) >= node.beta {
            return Step::Return(estimate - (estimate - node.beta) * self.refinements.futility_doubt.min(100) / 100);
        }
        if let Some(score) = self.win_by_fours(node) {
            return Step::Return(score);
        }
        if may_prune && estimate + self.razor_margin(node) <= node.alpha {
            return Step::Return(estimate);
        }
        if node.depth > 3 * PLY && known.is_none_or(|known| known.best.is_none()) {
            node.depth -= self.parameters.unknown_reduction;
        }
        self.open(node, known, judged)
    }

    fn futility_margin(&self, node: Node, judged: Score) -> Score {
        let threatened = if self.position.is_threatened() { self.parameters.futility_threatened } else { 0 };
        let improving = self.refinements.futility_improving;
        let trend = if judged > self.earlier_evaluation(node) { -improving } else { improving };
        self.parameters.futility_margin + self.parameters.futility_slope * node.depth / PLY + threatened + trend
    }

    fn razor_margin(&self, node: Node) -> Score {
        let threatened = if self.position.is_threatened() { self.refinements.razor_threatened } else { 0 };
        self.parameters.razor_margin + self.parameters.razor_slope * node.depth / PLY + threatened
    }
}

/// The evaluation, or a shallower search's score where that is known to be nearer the truth.
fn refined(judged: Score, known: Option<Finding>) -> Score {
    let better = known.filter(|known| !score::is_proven(known.score) && known.settles(judged, judged));
    better.map_or(judged, |known| known.score)
}

/// Whether a finding makes searching needless. A proof holds at any depth.
fn is_enough(known: &Finding, node: Node) -> bool {
    let proof = match known.bound {
        Bound::Lower => score::is_win(known.score),
        Bound::Upper => score::is_loss(known.score),
        Bound::Exact => score::is_proven(known.score),
    };
    known.settles(node.alpha, node.beta) && (proof || known.depth >= node.depth && !node.is_principal())
}
