//! The main search: alpha-beta with a transposition table, spending its depth where the move ordering points.

mod correction;
mod frames;
mod hunt;
mod line;
mod listing;
mod moves;
mod node;
mod parameters;
mod root;
mod table;

pub use parameters::{Parameters, Refinements};
pub use root::{Analysis, RootMove};
pub use table::Table;

use super::evaluation::Evaluator;
use super::fours::{Effort, FourSearch};
use super::limits::Budget;
use super::lines::boxed;
use super::ordering::{History, Ranked};
use super::point::{MAX_STONES, POINTS, Point};
use super::position::Position;
use super::score::Score;
use correction::Corrections;
use frames::{Frame, Step};

/// One ply of depth. Forced moves use less than a whole one.
const PLY: i32 = 100;
/// Lines stop here, which bounds the stack.
const MAX_PLY: usize = 100;
/// The deepest iteration.
pub const MAX_DEPTH: u16 = 60;
pub const DEFAULT_TABLE_BYTES: usize = 16 << 20;
const THOROUGH_ENTRIES: usize = 1 << 16;

/// A position and all the memory needed to search it.
pub struct Searcher {
    pub position: Position,
    pub parameters: Parameters,
    pub refinements: Refinements,
    pub evaluator: Evaluator,
    pub table: Table,
    budget: Budget,
    /// The node count at which to pause.
    pause_at: u64,
    /// The current line, from the root.
    frames: Vec<Frame>,
    step: Step,
    /// For the leaves.
    fours: FourSearch,
    /// For the root and the positions near it.
    all_fours: FourSearch,
    history: History,
    corrections: Corrections,
    /// For each ply, the move that last caused a cut-off.
    killers: [Option<Point>; MAX_PLY + 1],
    /// By the last stone's point and the mover, likewise.
    counters: Box<[[Option<Point>; 2]; POINTS]>,
    /// The evaluations along the current line, from two plies before the root.
    trend: [Score; MAX_PLY + 2],
    /// The move lists of the current line, end to end.
    moves: Vec<Ranked>,
}

impl Searcher {
    pub fn new(position: Position, table_bytes: usize) -> Self {
        Self {
            position,
            parameters: Parameters::default(),
            refinements: Refinements::default(),
            evaluator: Evaluator::default(),
            pause_at: u64::MAX,
            frames: Vec::with_capacity(2 * MAX_PLY + 1),
            step: Step::Return(0),
            all_fours: FourSearch::with_entries(Effort::Thorough, THOROUGH_ENTRIES),
            budget: Budget::unlimited(),
            table: Table::new(table_bytes),
            fours: FourSearch::new(Effort::Quick),
            history: History::default(),
            corrections: Corrections::default(),
            killers: [None; MAX_PLY + 1],
            counters: boxed([None; 2]),
            trend: [0; MAX_PLY + 2],
            // The test for a singular move lists a ply's moves a second time.
            moves: Vec::with_capacity(2 * MAX_PLY * MAX_STONES),
        }
    }

    /// Keeps the memory for another position. [`Searcher::clear`] should follow.
    #[must_use]
    pub fn with_position(self, position: Position) -> Self {
        Self { position, ..self }
    }

    /// Searches as levels 1 to 7 do. Parameters that someone has set are kept.
    pub(super) fn play_plainly(&mut self) {
        self.refinements = Refinements::PLAIN;
        if self.parameters == Parameters::default() {
            self.parameters = Parameters::PLAIN;
        }
    }

    /// Forgets earlier searches, as is needed when the rule or the size changes.
    pub fn clear(&mut self) {
        self.table.clear();
        self.evaluator.clear();
        self.fours.clear();
        self.all_fours.clear();
        self.history.clear();
        self.corrections.clear();
        self.killers.fill(None);
        self.counters.fill([None; 2]);
    }
}
