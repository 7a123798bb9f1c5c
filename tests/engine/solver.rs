use crate::{ask, crowded_game, engine};
use linkfive::base::{Cell, Random};
use linkfive::gomoku::engine::Service;
use linkfive::gomoku::engine::job::{Line, Task};
use linkfive::gomoku::{Game, Rule, Status, Stone, winning_run};

fn legal_moves(game: &Game) -> Vec<Cell> {
    game.board().cells().filter(|&cell| game.check(cell).is_ok()).collect()
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

fn has_five_to_make(game: &Game, stone: Stone) -> bool {
    let board = game.board();
    board.cells().any(|cell| board.is_free(cell) && winning_run(board, game.rule(), cell, stone).is_some())
}

/// Whether the mover wins within `plies` by making only fours, whatever the replies.
fn wins_by_fours(game: &Game, plies: usize) -> bool {
    let attacker = game.turn();
    let loses = |reply: Game| !reply.is_over() && wins_by_fours(&reply, plies - 2);
    let wins = |four: Game| {
        !four.is_over()
            && has_five_to_make(&four, attacker)
            && legal_moves(&four).into_iter().all(|cell| loses(after(&four, cell)))
    };
    has_five_to_make(game, attacker) || plies >= 3 && legal_moves(game).into_iter().any(|cell| wins(after(game, cell)))
}

fn solve(engine: &mut Service, game: &Game, nodes: u32, fours_only: bool) -> Option<Line> {
    ask(engine, game, Task::Solve { nodes, fours_only }).lines.pop()
}

fn assert_ends_in_a_win(game: &Game, line: &Line) {
    let mut end = game.clone();
    end.play_all(&line.moves).unwrap();
    assert_eq!(end.status(), Status::Won(game.turn()), "{line:?} in {game:?}");
    assert_eq!(usize::from(line.proof.unwrap().plies), line.moves.len());
}

#[test]
fn wins_by_fours_are_those_of_a_plain_search() {
    const PLIES: usize = 7;
    let (mut engine, mut random, mut counts) = (engine(), Random::new(1), [0; 2]);
    for rule in Rule::ALL {
        for length in (0..40).map(|index| 10 + index % 14) {
            let game = crowded_game(&mut random, 8, rule, length);
            let line = solve(&mut engine, &game, 50_000, true);
            line.iter().for_each(|line| assert_ends_in_a_win(&game, line));
            let is_short = line.is_some_and(|line| line.moves.len() <= PLIES);
            assert_eq!(is_short, wins_by_fours(&game, PLIES), "{game:?}");
            counts[usize::from(is_short)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

#[test]
fn a_win_by_threats_holds_against_every_legal_reply() {
    let (mut engine, mut random) = (engine(), Random::new(2));
    for rule in Rule::ALL {
        let mut proofs = 0;
        while proofs < 3 {
            let game = crowded_game(&mut random, 9, rule, 10 + proofs);
            let Some(line) = solve(&mut engine, &game, 3000, false) else { continue };
            assert_ends_in_a_win(&game, &line);
            if solve(&mut engine, &game, 3000, true).is_some() {
                continue;
            }
            let threatened = after(&game, line.moves[0]);
            for reply in legal_moves(&threatened).into_iter().map(|cell| after(&threatened, cell)) {
                assert!(solve(&mut engine, &reply, 200_000, false).is_some(), "{reply:?}");
            }
            let defence = ask(&mut engine, &threatened, Task::Defend { nodes: 200_000 }).lines.remove(0);
            assert!(defence.proof.is_some_and(|proof| !proof.wins), "{threatened:?}");
            proofs += 1;
        }
    }
}

#[test]
fn a_short_win_that_the_main_search_claims_is_real() {
    let (mut engine, mut random, mut claims) = (engine(), Random::new(3), 0);
    for rule in Rule::ALL {
        for length in 12..32 {
            let game = crowded_game(&mut random, 9, rule, length);
            let reply = ask(&mut engine, &game, Task::Analyse { lines: 1, nodes: 3000, milliseconds: 0 });
            if reply.lines[0].proof.is_some_and(|proof| proof.wins && proof.plies <= 7) {
                assert!(solve(&mut engine, &game, 200_000, false).is_some(), "{game:?}");
                claims += 1;
            }
        }
    }
    assert!(claims > 20, "only {claims} claims were tried");
}
