//! Runs the solver on problems such as
//! `{"name": "x", "rule": "renju", "kind": "VCT", "attacker": "black", "black": ["h8"], "white": ["h9"]}`,
//! on a 15×15 board with a1 at the bottom left, and replays each line it finds under the game's own rules.

use linkfive::base::{Cell, Field, FieldError, Value};
use linkfive::gomoku::engine::Service;
use linkfive::gomoku::engine::job::{Request, Setup, Task};
use linkfive::gomoku::{Board, Game, Rule, Status, Stone, point_name, read_stone};
use std::path::Path;
use std::time::Instant;

const SIZE: usize = 15;

pub fn solve_all(path: &Path, nodes: u32) -> Result<(), String> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let (mut service, mut solved, mut count) = (Service::new(|| 0.0), 0, 0);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let value = Value::from_json(line).map_err(|error| format!("line {number} is {error}"))?;
        let request = read(&Field::new("", &value), nodes).map_err(|error| format!("line {number}: {error}"))?;
        let (name, start) = (value.get("name").as_text().unwrap_or("unnamed"), Instant::now());
        let reply = service.run(&request);
        let verdict = match (reply.lines.first(), reply.error) {
            (Some(line), _) if wins(&request.setup, &line.moves) => {
                solved += 1;
                format!("wins in {} plies from {}", line.moves.len(), point_name(line.moves[0], SIZE))
            }
            (Some(_), _) => return Err(format!("the line found for {name} does not win")),
            (None, error) => error.unwrap_or("not solved".into()),
        };
        println!("{name:36} {:6.2} s {:9} nodes  {verdict}", start.elapsed().as_secs_f64(), reply.nodes);
        count += 1;
    }
    println!("solved {solved} of {count}");
    Ok(())
}

fn read(problem: &Field, nodes: u32) -> Result<Request, FieldError> {
    let cell = |field: &Field| {
        let name = field.text()?;
        let found = Board::clamped(SIZE).cells().find(|&cell| point_name(cell, SIZE).eq_ignore_ascii_case(name));
        found.ok_or_else(|| field.refuse("a point such as h8"))
    };
    let cells = |key| problem.get(key).list(SIZE * SIZE)?.iter().map(cell).collect::<Result<Vec<Cell>, _>>();
    let (rule, to_move) = (Rule::ALL[problem.get("rule").choice(&Rule::NAMES)?], read_stone(&problem.get("attacker"))?);
    let setup = Setup { size: SIZE, rule, black: cells("black")?, white: cells("white")?, to_move };
    Ok(Request { setup, task: Task::Solve { nodes, fours_only: problem.get("kind").choice(&["VCT", "VCF"])? == 1 } })
}

fn wins(setup: &Setup, line: &[Cell]) -> bool {
    let mut board = Board::clamped(SIZE);
    setup.black.iter().for_each(|&cell| board.set(cell, Some(Stone::Black)));
    setup.white.iter().for_each(|&cell| board.set(cell, Some(Stone::White)));
    let mut game = Game::from_position(board, setup.rule, setup.to_move);
    game.play_all(line).is_ok() && game.status() == Status::Won(setup.to_move)
}
