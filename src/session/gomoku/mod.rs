//! Gomoku as a player meets it: a match, its review, analysis, puzzles, and what is kept between visits.

mod explorer;
mod play;
mod puzzle;
mod review;
mod saves;
mod swap2;

pub use explorer::Explorer;
pub use play::{Match, Turn};
pub use puzzle::{Attempt, Grade, Judgement, PUZZLE_NODES, Puzzle, puzzles};
pub use review::{Mark, Review};
pub use saves::{History, PastGame, Preferences, Results, Solved, load_match, save_match};
pub use swap2::Seat;

use crate::gomoku::engine::job::{Request, Setup, Task};
use crate::gomoku::{Game, Stone};

/// Asks for `task` in the position that `game` has reached.
pub fn request(game: &Game, task: Task) -> Request {
    let (black, white) = (game.board().stones(Stone::Black), game.board().stones(Stone::White));
    Request { setup: Setup { size: game.size(), rule: game.rule(), black, white, to_move: game.turn() }, task }
}
