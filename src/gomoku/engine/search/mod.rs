//! The main search: alpha-beta with a transposition table, spending its depth where the move ordering points.

mod moves;
mod node;
mod parameters;
mod root;
mod table;

pub use parameters::Parameters;
pub use root::{Analysis, RootMove};

use super::evaluation::Evaluator;
use super::fours::{Effort, FourSearch};
use super::limits::Budget;
use super::ordering::{History, Ranked};
use super::point::{MAX_STONES, Point};
use super::position::Position;
use table::Table;

/// One ply of depth. Forced moves use less than a whole one.
const PLY: i32 = 100;
/// Lines stop here, which bounds the stack.
const MAX_PLY: usize = 100;
/// The deepest iteration.
pub const MAX_DEPTH: u16 = 60;
pub const DEFAULT_TABLE_BYTES: usize = 16 << 20;

/// A position and all the memory needed to search it.
pub struct Searcher {
    pub position: Position,
    pub parameters: Parameters,
    pub evaluator: Evaluator,
    budget: Budget,
    table: Table,
    fours: FourSearch,
    history: History,
    /// For each ply, the move that last caused a cut-off.
    killers: [Option<Point>; MAX_PLY + 1],
    /// The move lists of the current line, end to end.
    moves: Vec<Ranked>,
}

impl Searcher {
    pub fn new(position: Position, table_bytes: usize) -> Self {
        Self {
            position,
            parameters: Parameters::default(),
            evaluator: Evaluator::default(),
            budget: Budget::unlimited(),
            table: Table::new(table_bytes),
            fours: FourSearch::new(Effort::Quick),
            history: History::default(),
            killers: [None; MAX_PLY + 1],
            // The test for a singular move lists a ply's moves a second time.
            moves: Vec::with_capacity(2 * MAX_PLY * MAX_STONES),
        }
    }

    /// Keeps the memory for another position. [`Searcher::clear`] should follow.
    #[must_use]
    pub fn with_position(self, position: Position) -> Self {
        Self { position, ..self }
    }

    /// Forgets earlier searches, as is needed when the rule or the size changes.
    pub fn clear(&mut self) {
        self.table.clear();
        self.evaluator.clear();
        self.fours.clear();
        self.history.clear();
        self.killers.fill(None);
    }
}
