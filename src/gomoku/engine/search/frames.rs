//! The search's stack. It is a list of frames rather than a recursion, so that the search can pause between any two
//! nodes and go on exactly as if it had not.

use super::Searcher;
use super::node::Node;
use crate::gomoku::engine::ordering::Ranked;
use crate::gomoku::engine::point::{Point, PointSet};
use crate::gomoku::engine::score::{INFINITE, PER_LOG_ODDS, Score};
use crate::gomoku::engine::threats::Blocks;

/// Being further behind than this makes no more difference to which moves are tried.
const MAX_DEFICIT: Score = 400;

/// What the search does next.
#[derive(Clone, Copy)]
pub enum Step {
    /// Judge the position on the board.
    Enter(Node),
    /// Hand a score to the frame on top.
    Return(Score),
}

/// Why a frame's moves are tried.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// To judge the position, and keep the result in the table.
    Branch,
    /// To see whether any other move comes near the table's.
    Rivals,
    /// To answer a four; these answers are left.
    Block(Blocks),
    /// To try a single move for the root.
    Root,
}

/// The search whose score a frame is waiting for.
#[derive(Clone, Copy)]
pub enum Awaiting {
    /// Of its move at a reduced depth, with no window.
    Reduced,
    /// At the full depth, with no window.
    Scout,
    /// At the full depth, with the frame's window.
    Full,
    /// Of all its other moves, against this score.
    Rivals(Score),
}

/// Which of a frame's candidates are listed. Near the leaves only a few moves are tried, and ranking all the quiet
/// ones would take longer than trying those.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    All,
    /// Those that make an open two or stop a three.
    Lively,
    /// The rest, once all of those have lost.
    Quiet,
}

/// A frame's place in its ranked moves.
#[derive(Clone, Copy)]
pub struct Cursor {
    /// Where the list starts in [`Searcher::moves`].
    pub start: usize,
    pub breadth: Breadth,
    /// The promise of its best move.
    pub top: i32,
    pub last: Option<Ranked>,
}

/// A node whose moves are being tried.
pub struct Frame {
    /// Its alpha rises as moves are tried.
    pub node: Node,
    pub purpose: Purpose,
    pub awaiting: Awaiting,
    /// The move being tried.
    pub point: Point,
    /// That move's full depth.
    pub depth: i32,
    /// The position's score before any search.
    pub judged: Score,
    pub score: Score,
    /// The move that raised alpha.
    pub best: Option<Point>,
    pub count: i32,
    /// The first moves that were searched, whose history suffers if a later one refutes.
    pub tried: [Point; 8],
    /// The moves to rank, if the table's move does not refute.
    pub candidates: PointSet,
    pub cursor: Option<Cursor>,
}

impl Frame {
    pub fn new(node: Node, purpose: Purpose) -> Self {
        Self {
            node,
            purpose,
            awaiting: Awaiting::Full,
            point: Point(0),
            depth: node.depth,
            judged: node.alpha,
            score: -INFINITE,
            best: None,
            count: 0,
            tried: [Point(0); 8],
            candidates: PointSet::default(),
            cursor: None,
        }
    }

    /// Takes the score of the move being tried.
    pub fn record(&mut self, score: Score) {
        if let Some(tried) = self.tried.get_mut(self.count as usize) {
            *tried = self.point;
        }
        self.count += 1;
        self.score = self.score.max(score);
        if score > self.node.alpha {
            self.node.alpha = score;
            self.best = Some(self.point);
        }
    }

    /// A `rate` for each unit of log-odds that the position was judged below alpha.
    pub fn by_deficit(&self, rate: i32) -> i32 {
        rate * (self.node.alpha - self.judged).clamp(-MAX_DEFICIT, MAX_DEFICIT) / PER_LOG_ODDS
    }

    pub fn is_cut(&self) -> bool {
        self.score >= self.node.beta
    }
}

/// Why the search stopped short of a score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    /// The stones of the current line are still on the board, and [`Searcher::proceed`] goes on with it.
    Paused,
    /// The budget is spent, and the board is back at the root.
    Spent,
}

impl Searcher {
    #[inline(always)]
    pub(super) fn frame(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("a move is tried only inside a frame")
    }

    /// Works from `self.step` until the bottom frame has its score. The root has `stones` stones.
    pub(super) fn proceed(&mut self, stones: usize) -> Result<Score, Halt> {
        let mut step = self.step;
        while !self.budget.is_spent() {
            step = match step {
                Step::Enter(_) if self.position.nodes() >= self.pause_at => {
                    self.step = step;
                    return Err(Halt::Paused);
                }
                Step::Enter(node) => self.enter(node),
                Step::Return(score) if self.frames.is_empty() => return Ok(score),
                Step::Return(score) => self.receive(score),
            };
        }
        self.position.rewind(stones);
        self.frames.clear();
        self.moves.clear();
        Err(Halt::Spent)
    }
}
