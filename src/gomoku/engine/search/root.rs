//! Iterative deepening at the root. An [`Analysis`] remembers how far it got, so it can be run in slices.

use super::frames::{Frame, Halt, Purpose};
use super::hunt::Hunt;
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

/// A search of the move at the cursor.
#[derive(Clone, Copy)]
enum Trial {
    /// Whether it beats `alpha`, the score of the weakest wanted line.
    Challenge { alpha: Score },
    /// For its exact score, in a window that widens until the score falls inside.
    Window { alpha: Score, beta: Score, width: Score },
}

impl Trial {
    fn around(score: Score) -> Self {
        Self::Window { alpha: score - ASPIRATION, beta: score + ASPIRATION, width: ASPIRATION }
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
    trial: Option<Trial>,
    /// The stones on the board at the root.
    stones: usize,
    hunt: Hunt,
}

impl Analysis {
    /// The wanted lines, best first; none if there is no legal move.
    pub fn best(&self) -> &[RootMove] {
        &self.moves[..self.lines]
    }

    pub fn depth(&self) -> u16 {
        self.depth
    }

    /// The win by fours that `root` starts, up to the five, if that is what its score stands for.
    pub fn run_of_fours(&self, root: &RootMove) -> Option<&[Point]> {
        let line = &self.hunt.line[..];
        (line.first() == Some(&root.point) && root.score == WIN - line.len() as Score).then_some(line)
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

    /// In the middle of a depth, the wanted lines may all have lost before the other moves have had their turn.
    fn turn_to_last_hope(&mut self) {
        if let Some(index) = self.moves.iter().position(|root| !score::is_loss(root.score))
            && index >= self.lines
        {
            self.promote(index);
        }
    }

    /// Credits the win that the hunt has found to its first move.
    fn take_win(&mut self) {
        let score = WIN - self.hunt.line.len() as Score;
        if let Some(index) = self.moves.iter().position(|root| self.hunt.line.first() == Some(&root.point)) {
            self.moves[index].score = self.moves[index].score.max(score);
            self.promote(index);
        }
    }

    /// How the move at the cursor is searched, if it has to be.
    fn first_trial(&self) -> Option<Trial> {
        let root = self.moves[self.cursor];
        if self.cursor < self.lines {
            return Some(Trial::around(root.score));
        }
        let bar = self.moves[self.lines - 1].appeal();
        let alpha = if score::is_proven(bar) { bar } else { bar - root.whim };
        (!score::is_loss(root.score) || root.score > alpha).then_some(Trial::Challenge { alpha })
    }

    /// Takes the score of `trial`, and gives the same move's next trial, if it needs one.
    fn after(&mut self, trial: Trial, score: Score) -> Option<Trial> {
        let root = &mut self.moves[self.cursor];
        match trial {
            Trial::Challenge { alpha } => {
                root.score = score;
                (score > alpha).then(|| Trial::around(score))
            }
            Trial::Window { alpha, beta, width } if score <= alpha => {
                Some(Trial::Window { alpha: score - 3 * width, beta, width: 3 * width })
            }
            Trial::Window { alpha, beta, width } if score >= beta => {
                Some(Trial::Window { alpha, beta: score + 3 * width, width: 3 * width })
            }
            Trial::Window { .. } => {
                // A shallow search can miss a win that a reduced one stumbled on. The proof still stands.
                root.score = if score::is_win(root.score) { score.max(root.score) } else { score };
                self.promote(self.cursor);
                None
            }
        }
    }

    fn complete_depth(&mut self) {
        self.depth += 1;
        self.cursor = 0;
        if self.best().iter().all(|root| score::is_proven(root.score)) {
            let is_long_win = score::is_win(self.moves[0].score) && self.moves[0].score < WIN - 3;
            self.last_depth = self.last_depth.min(self.depth + DEPTHS_AFTER_WIN * u16::from(is_long_win));
        }
    }
}

impl Searcher {
    /// Starts to rank the best `lines` moves of the position, which must stay the same while the analysis runs.
    pub fn analyse(&mut self, lines: usize) -> Analysis {
        self.table.grow_older();
        self.frames.clear();
        self.moves.clear();
        // The network keeps totals for each side to move. Without the opponent's, every reply would start afresh.
        let mover = self.position.to_move();
        self.position.set_to_move(mover.other());
        self.evaluator.rank(&self.position, &mut []);
        self.position.set_to_move(mover);
        let points = self.position.sensible_moves();
        let ranked = ordering::sorted(&mut self.evaluator, &self.position, points);
        let (score, top) = (self.evaluator.evaluate(&self.position), ranked.first().map_or(0, |top| top.promise()));
        self.trend[1] = -score;
        self.trend[2] = score;
        let root =
            |ranked: &ordering::Ranked| RootMove { point: ranked.point(), score, whim: 0, gap: top - ranked.promise() };
        let moves: Vec<RootMove> = ranked.iter().map(root).collect();
        Analysis {
            lines: lines.min(moves.len()),
            moves,
            depth: 0,
            last_depth: MAX_DEPTH,
            cursor: 0,
            trial: None,
            stones: self.position.count(),
            hunt: Hunt::new(self.position.nodes()),
        }
    }

    /// Deepens until the analysis is finished, the budget is spent, or `go_on`, asked after each depth, says no.
    pub fn run(&mut self, analysis: &mut Analysis, budget: Budget, go_on: impl FnMut(&Analysis) -> bool) {
        self.run_slice(analysis, budget, u64::MAX, go_on);
    }

    /// Like [`Searcher::run`], but pauses when the node count reaches `pause_at`, and then returns false.
    /// Until the next call, the position is somewhere down the current line. Pauses do not alter the search.
    pub fn run_slice(
        &mut self,
        analysis: &mut Analysis,
        budget: Budget,
        pause_at: u64,
        mut go_on: impl FnMut(&Analysis) -> bool,
    ) -> bool {
        self.budget = budget;
        self.pause_at = pause_at;
        while !analysis.is_finished() {
            match self.deepen(analysis) {
                Ok(()) if go_on(analysis) => {}
                Err(Halt::Spent) if self.refinements.last_hope > 0 => {
                    analysis.turn_to_last_hope();
                    break;
                }
                outcome => return outcome != Err(Halt::Paused),
            }
        }
        true
    }

    /// The best move within `nodes`, if there is a legal one.
    pub fn best_move(&mut self, nodes: u64) -> Option<RootMove> {
        let mut analysis = self.analyse(1);
        self.run(&mut analysis, Budget::until_node(self.position.nodes() + nodes), |_| true);
        analysis.best().first().copied()
    }

    /// Completes the next depth.
    fn deepen(&mut self, analysis: &mut Analysis) -> Result<(), Halt> {
        if analysis.cursor == 0 && analysis.trial.is_none() {
            let hunted = self.hunt(&mut analysis.hunt);
            if hunted != Err(Halt::Paused) {
                analysis.take_win();
            }
            hunted?;
        }
        while let Some(&root) = analysis.moves.get(analysis.cursor) {
            if analysis.trial.is_some() {
                // This move's search was paused.
            } else if self.position.threat(root.point, self.position.to_move()) == Threat::Five {
                analysis.moves[analysis.cursor].score = WIN - 1;
            } else if !self.can_wait(analysis) {
                self.begin(analysis, analysis.first_trial());
            }
            self.finish_trials(analysis)?;
            analysis.cursor += 1;
        }
        analysis.complete_depth();
        Ok(())
    }

    /// Whether the move at the cursor is too unpromising for this depth. None is while a wanted line loses.
    fn can_wait(&self, analysis: &Analysis) -> bool {
        let Some(count) = analysis.cursor.checked_sub(analysis.lines) else { return false };
        let depth = (i32::from(analysis.depth) + 1 + self.refinements.root_breadth) * PLY;
        let lateness = Lateness { count: count as i32, gap: analysis.moves[analysis.cursor].gap };
        self.is_too_late(depth, lateness)
            && !score::is_loss(analysis.moves[analysis.lines - 1].score)
            && !self.position.is_threatened()
    }

    fn begin(&mut self, analysis: &mut Analysis, trial: Option<Trial>) {
        analysis.trial = trial;
        let (alpha, beta) = match trial {
            None => return,
            Some(Trial::Challenge { alpha }) => (alpha, INFINITE),
            Some(Trial::Window { alpha, beta, .. }) => (alpha.max(-INFINITE), beta.min(INFINITE)),
        };
        let depth = i32::from(analysis.depth + 1) * PLY;
        let root = analysis.moves[analysis.cursor];
        self.frames.push(Frame::new(Node { alpha, beta, depth, ply: 0, expects_cut: false }, Purpose::Root));
        self.choose(root.point);
        self.step = match trial {
            Some(Trial::Challenge { .. }) => self.scout(Lateness { count: analysis.cursor as i32, gap: root.gap }),
            _ => self.try_in_full(),
        };
    }

    fn finish_trials(&mut self, analysis: &mut Analysis) -> Result<(), Halt> {
        while let Some(trial) = analysis.trial {
            let outcome = self.proceed(analysis.stones);
            if outcome == Err(Halt::Spent) {
                analysis.trial = None;
                if analysis.cursor >= analysis.lines && matches!(trial, Trial::Window { .. }) {
                    // It has won its challenge, so it is the better bet even without its exact score.
                    analysis.promote(analysis.cursor);
                }
            }
            let next = analysis.after(trial, outcome?);
            self.begin(analysis, next);
        }
        Ok(())
    }
}
