//! Lianliankan in progress: the clock, help, undo, saves, challenge links and records.

mod game;
mod records;
mod replay;
mod rival;
mod round;

pub use game::{Action, Game, MAX_MOVES, Move, Renewal, Status, Turn};
pub use records::{Entry, Progress, Scores, TOP, ZEN_SIZES, ZenChoices};
pub use replay::{LinkError, MAX_TOKEN_BYTES, Replay};
pub use rival::{Rival, Standing};
pub use round::{Round, Summary};
