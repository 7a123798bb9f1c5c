//! The Gomoku engine: its fast paths against the game's plain rules, and its tools as programs.

mod allocation;
#[cfg(feature = "tools")]
mod arena;
mod fours;
mod job;
mod limits;
mod network;
mod play;
mod position;
mod proofs;
mod protocol;
mod signature;
mod slices;
mod solver;
mod yixin;

use linkfive::base::{Cell, Random};
use linkfive::gomoku::engine::Service;
use linkfive::gomoku::engine::job::{Reply, Request, Setup, Task};
use linkfive::gomoku::{Board, Game, Rule, Stone};

/// Legal moves that never end the game, mostly beside the mover's own stones so that threats are common.
fn crowded_game(random: &mut Random, size: usize, rule: Rule, length: usize) -> Game {
    let mut game = Game::new(size, rule).unwrap();
    for _ in 0..8 * length {
        let own = game.board().stones(game.turn());
        let mut cell = Cell::from_index(random.below(size * size), size);
        if !own.is_empty() && random.below(8) > 0 {
            cell = own[random.below(own.len())].offset(random.below(5) as i16 - 2, random.below(5) as i16 - 2);
        }
        if game.moves().len() < length && game.play(cell).is_ok() && game.is_over() {
            game.undo();
        }
    }
    game
}

fn setup_of(game: &Game) -> Setup {
    let (black, white) = (game.board().stones(Stone::Black), game.board().stones(Stone::White));
    Setup { size: game.size(), rule: game.rule(), black, white, to_move: game.turn() }
}

/// `X` is Black and `O` is White; the rows start at the top left.
fn diagram(size: usize, rule: Rule, turn: Stone, rows: &[&str]) -> Game {
    Game::from_position(Board::from_rows(size, rows), rule, turn)
}

/// Its clock stands still, so only nodes limit it.
fn engine() -> Service {
    Service::new(|| 0.0)
}

fn ask(engine: &mut Service, game: &Game, task: Task) -> Reply {
    engine.run(&Request { setup: setup_of(game), task })
}
