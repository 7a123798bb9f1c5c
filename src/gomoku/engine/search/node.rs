//! One node of the search: everything that may settle it before its moves are tried.

use super::table::{Bound, Finding};
use super::{MAX_PLY, PLY, Searcher};
use crate::gomoku::engine::point::Point;
use crate::gomoku::engine::score::{self, Score, WIN};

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
    /// The score of playing `point`. Like every score, it means nothing once the budget is spent.
    pub(super) fn try_move(&mut self, point: Point, child: Node) -> Score {
        if child.depth > 0 {
            self.table.prefetch(self.position.hash_after(point));
        }
        self.position.play(point);
        let score = -self.search(child);
        self.position.undo();
        score
    }

    pub(super) fn search(&mut self, node: Node) -> Score {
        if let Some(plies) = self.position.certain_win() {
            WIN - node.ply - Score::from(plies)
        } else if self.position.is_full() || self.budget.check(self.position.nodes()) {
            0
        } else if node.ply >= MAX_PLY as i32 {
            self.evaluator.evaluate(&self.position)
        } else if self.position.must_block() {
            self.block(node)
        } else if node.depth <= 0 {
            let estimate = self.evaluator.evaluate(&self.position);
            if estimate >= node.beta { estimate } else { self.win_by_fours(node).unwrap_or(estimate) }
        } else {
            self.branch(node)
        }
    }

    fn block(&mut self, node: Node) -> Score {
        let scores = self.position.blocks().map(|point| self.try_move(point, node.child(node.depth)));
        scores.max().unwrap_or(node.ply + 2 - WIN)
    }

    fn win_by_fours(&mut self, node: Node) -> Option<Score> {
        let win = self.fours.find(&mut self.position, self.parameters.four_plies as u16, &mut self.budget)?;
        Some(WIN - node.ply - Score::from(win.plies))
    }

    fn branch(&mut self, mut node: Node) -> Score {
        // With no certain win and no four to block, neither side can have a five for a few plies.
        let (worst, best) = (node.ply + 2 - WIN, WIN - node.ply - 3);
        if best <= node.alpha || worst >= node.beta {
            return if best <= node.alpha { best } else { worst };
        }
        let hash = self.position.hash();
        let known = self.table.get(hash, node.ply);
        if let Some(known) = known.filter(|known| is_enough(known, node)) {
            return known.score;
        }
        let estimate = self.estimate(known);
        let may_prune = !node.is_principal() && !score::is_proven(node.beta);
        if may_prune && estimate - self.futility_margin(node) >= node.beta {
            return estimate;
        }
        if let Some(score) = self.win_by_fours(node) {
            return score;
        }
        let razor_margin = self.parameters.razor_margin + self.parameters.razor_slope * node.depth / PLY;
        if may_prune && estimate + razor_margin <= node.alpha {
            return estimate;
        }
        if node.depth > 3 * PLY && known.is_none_or(|known| known.best.is_none()) {
            node.depth -= self.parameters.unknown_reduction;
        }

        let (score, best) = self.try_moves(node, known, None);
        if !self.budget.is_spent() {
            let bound = match best {
                None => Bound::Upper,
                Some(_) if score >= node.beta => Bound::Lower,
                Some(_) => Bound::Exact,
            };
            self.table.put(hash, node.ply, Finding { score, bound, depth: node.depth, best });
        }
        score
    }

    /// The evaluation, or a shallower search's score where that is known to be nearer the truth.
    fn estimate(&mut self, known: Option<Finding>) -> Score {
        let estimate = self.evaluator.evaluate(&self.position);
        let better = known.filter(|known| !score::is_proven(known.score) && known.settles(estimate, estimate));
        better.map_or(estimate, |known| known.score)
    }

    fn futility_margin(&self, node: Node) -> Score {
        let threatened = if self.position.is_threatened() { self.parameters.futility_threatened } else { 0 };
        self.parameters.futility_margin + self.parameters.futility_slope * node.depth / PLY + threatened
    }
}

/// Whether a finding makes searching needless. A proof holds at any depth.
fn is_enough(known: &Finding, node: Node) -> bool {
    let proof = match known.bound {
        Bound::Lower => score::is_win(known.score),
        Bound::Upper => score::is_loss(known.score),
        _ => score::is_proven(known.score),
    };
    known.settles(node.alpha, node.beta) && (proof || known.depth >= node.depth && !node.is_principal())
}
