//! Iterative deepening at the root. An [`Analysis`] remembers how far it got, so it can be run in slices.

use super::moves::Lateness;
use super::node::Node;
use super::{MAX_DEPTH, PLY, Searcher};
use crate::base::Random;
use crate::gomoku::engine::limits::Budget;
use crate::gomoku::engine::lines::Threat;
use crate::gomoku::engine::ordering;
use crate::gomoku::engine::point::Point;
use crate::gomoku::engine::score::{self, INFINITE, Score, WIN};

/// Half the width of the first window round a move's last score.
const ASPIRATION: Score = 40;
/// Iterations spent looking for a shorter win once one is proven.
const DEPTHS_AFTER_WIN: u16 = 2;

#[derive(Clone, Copy, Debug)]
pub struct RootMove {
    pub point: Point,
    /// Exact for the wanted lines. For the others it is only an upper bound.
    pub score: Score,
    /// Added to an estimate when moves are compared, to vary the play.
    whim: Score,
    gap: i32,
}

impl RootMove {
    fn appeal(&self) -> Score {
        if score::is_proven(self.score) { self.score } else { self.score + self.whim }
    }
}

pub struct Analysis {
    /// Best first, at any moment.
    moves: Vec<RootMove>,
    lines: usize,
    /// The last depth that was completed.
    depth: u16,
    last_depth: u16,
    /// The next move to search at the depth in progress.
    cursor: usize,
}

impl Analysis {
    /// The wanted lines, best first; none if there is no legal move.
    pub fn best(&self) -> &[RootMove] {
        &self.moves[..self.lines]
    }

    pub fn depth(&self) -> u16 {
        self.depth
    }

    pub fn is_finished(&self) -> bool {
        self.depth >= self.last_depth || self.moves.is_empty()
    }

    /// Whether all other moves are known to lose, so that searching on cannot change the choice.
    pub fn is_forced(&self) -> bool {
        self.moves.iter().skip(1).all(|other| score::is_loss(other.score))
            && self.moves.first().is_none_or(|best| self.moves.len() == 1 || !score::is_loss(best.score))
    }

    #[must_use]
    pub fn up_to_depth(mut self, depth: u16) -> Self {
        self.last_depth = self.last_depth.min(depth);
        self
    }

    /// Gives each move a random liking of up to `noise`.
    #[must_use]
    pub fn with_whims(mut self, noise: Score, random: &mut Random) -> Self {
        self.moves.iter_mut().for_each(|root| root.whim = random.below(noise as usize + 1) as Score);
        self
    }

    /// Moves the move at `index` up past those with less appeal.
    fn promote(&mut self, index: usize) {
        let appeal = self.moves[index].appeal();
        let ahead = &self.moves[..index.min(self.lines)];
        if let Some(place) = ahead.iter().position(|other| other.appeal() < appeal) {
            self.moves[place..=index].rotate_right(1);
        }
    }
}

impl Searcher {
    /// Starts to rank the best `lines` moves of the position, which must stay the same while the analysis runs.
    pub fn analyse(&mut self, lines: usize) -> Analysis {
        self.table.grow_older();
        let points = self.position.sensible_moves();
        let ranked = ordering::sorted(&mut self.evaluator, &self.position, points);
        let (score, top) = (self.evaluator.evaluate(&self.position), ranked.first().map_or(0, |top| top.promise()));
        let root =
            |ranked: &ordering::Ranked| RootMove { point: ranked.point(), score, whim: 0, gap: top - ranked.promise() };
        let moves: Vec<RootMove> = ranked.iter().map(root).collect();
        Analysis { lines: lines.min(moves.len()), moves, depth: 0, last_depth: MAX_DEPTH, cursor: 0 }
    }

    /// Deepens until the analysis is finished, the budget is spent, or `go_on`, asked after each depth, says no.
    pub fn run(&mut self, analysis: &mut Analysis, budget: Budget, mut go_on: impl FnMut(&Analysis) -> bool) {
        self.budget = budget;
        while !analysis.is_finished() && self.deepen(analysis) && go_on(analysis) {}
    }

    /// The best move within `nodes`, if there is a legal one.
    pub fn best_move(&mut self, nodes: u64) -> Option<RootMove> {
        let mut analysis = self.analyse(1);
        self.run(&mut analysis, Budget::until_node(self.position.nodes() + nodes), |_| true);
        analysis.best().first().copied()
    }

    /// Whether the next depth was completed.
    fn deepen(&mut self, analysis: &mut Analysis) -> bool {
        let depth = i32::from(analysis.depth + 1) * PLY;
        while let Some(&root) = analysis.moves.get(analysis.cursor) {
            let index = analysis.cursor;
            if self.position.threat(root.point, self.position.to_move()) == Threat::Five {
                analysis.moves[index].score = WIN - 1;
            } else if index < analysis.lines {
                let Some(score) = self.exact_score(root, depth) else { return false };
                analysis.moves[index].score = score;
                analysis.promote(index);
            } else if !self.challenge(analysis, depth) {
                return false;
            }
            analysis.cursor += 1;
        }
        (analysis.depth, analysis.cursor) = (analysis.depth + 1, 0);
        if analysis.best().iter().all(|root| score::is_proven(root.score)) {
            let is_long_win = score::is_win(analysis.moves[0].score) && analysis.moves[0].score < WIN - 3;
            analysis.last_depth = analysis.last_depth.min(analysis.depth + DEPTHS_AFTER_WIN * u16::from(is_long_win));
        }
        true
    }

    /// Tests the move at the cursor against the weakest wanted line. False if the budget ran out.
    fn challenge(&mut self, analysis: &mut Analysis, depth: i32) -> bool {
        let (index, root) = (analysis.cursor, analysis.moves[analysis.cursor]);
        let bar = analysis.moves[analysis.lines - 1].appeal();
        let alpha = if score::is_proven(bar) { bar } else { bar - root.whim };
        if score::is_loss(root.score) && root.score <= alpha {
            return true;
        }
        let node = Node { alpha, beta: INFINITE, depth, ply: 0, expects_cut: false };
        let bound = self.scout(root.point, node, Lateness { count: index as i32, gap: root.gap });
        if self.budget.is_spent() {
            return false;
        }
        analysis.moves[index].score = bound;
        if bound > alpha {
            // Even if time runs out before its exact score is known, this move is the better bet.
            analysis.moves[index].score = self.exact_score(analysis.moves[index], depth).unwrap_or(bound);
            analysis.promote(index);
        }
        true
    }

    /// Searches a narrow window round the move's last score, widening it until the score falls inside.
    fn exact_score(&mut self, root: RootMove, depth: i32) -> Option<Score> {
        let depth = self.depth_after(root.point, depth);
        let mut width = ASPIRATION;
        let (mut alpha, mut beta) = (root.score - width, root.score + width);
        loop {
            let node =
                Node { alpha: alpha.max(-INFINITE), beta: beta.min(INFINITE), depth, ply: 0, expects_cut: false };
            let score = self.try_move(root.point, node.child(depth));
            width *= 3;
            if self.budget.is_spent() {
                return None;
            } else if score <= alpha {
                alpha = score - width;
            } else if score >= beta {
                beta = score + width;
            } else {
                // A shallow search can miss a win that a reduced one stumbled on. The proof still stands.
                return Some(if score::is_win(root.score) { score.max(root.score) } else { score });
            }
        }
    }

    /// The play expected after `first`, as far as the table and forced moves tell.
    pub fn line(&mut self, first: Point) -> Vec<Point> {
        let (start, mut line, mut next) = (self.position.count(), Vec::new(), Some(first));
        while let Some(point) = next.filter(|&point| self.position.is_empty(point) && self.position.is_legal(point)) {
            line.push(point);
            if self.position.threat(point, self.position.to_move()) == Threat::Five {
                break;
            }
            self.position.play(point);
            next = self.expected_move();
        }
        self.position.rewind(start);
        line
    }

    fn expected_move(&mut self) -> Option<Point> {
        let (mover, position) = (self.position.to_move(), &mut self.position);
        let mut budget = Budget::until_node(position.nodes() + 2000);
        if let Some(win) = self.fours.find(position, self.parameters.four_plies.max(3) as u16, &mut budget) {
            return Some(win.first);
        }
        let known = self.table.get(position.hash(), 0).and_then(|known| known.best);
        if position.certain_win().is_some() {
            position.empty_points().into_iter().find(|&point| position.threat(point, mover) == Threat::DoubleThree)
        } else if position.must_block() || known.is_none() && position.is_threatened() {
            let points = position.sensible_moves();
            ordering::sorted(&mut self.evaluator, position, points).first().map(|ranked| ranked.point())
        } else {
            known
        }
    }
}
