//! The search may miss a win or a loss, but never claims one.

use crate::{ask, crowded_game, diagram, engine, setup_of};
use linkfive::base::Random;
use linkfive::gomoku::engine::job::Task;
use linkfive::gomoku::engine::position::Position;
use linkfive::gomoku::engine::score;
use linkfive::gomoku::engine::search::{Refinements, Searcher};
use linkfive::gomoku::engine::tables::Tables;
use linkfive::gomoku::{Rule, Stone};
use std::rc::Rc;

#[test]
fn a_search_that_is_cut_short_calls_no_position_lost_that_can_be_held() {
    #[rustfmt::skip]
    let game = diagram(11, Rule::Freestyle, Stone::White, &[
        "...........",
        "...........",
        "....O......",
        "..O........",
        "...........",
        "...O.......",
        "...........",
        ".........XX",
        "...........",
        "........XX.",
    ]);
    let position = Position::from_setup(Rc::new(Tables::new(Rule::Freestyle)), &setup_of(&game)).unwrap();
    let mut searcher = Searcher::new(position, 1 << 20);
    searcher.refinements = Refinements::default().without_hunt();
    for nodes in (1000..8000).step_by(250) {
        searcher.clear();
        let score = searcher.best_move(nodes).unwrap().score;
        assert!(!score::is_proven(score), "{score} after {nodes} nodes");
    }
}

#[test]
fn what_a_short_analysis_proves_a_long_one_proves_too() {
    let mut engine = engine();
    let mut random = Random::new(8);
    let mut proofs = 0;
    for _ in 0..600 {
        let length = 4 + random.below(14);
        let game = crowded_game(&mut random, 11, Rule::Freestyle, length);
        let mut wins_within = |nodes| {
            let reply = ask(&mut engine, &game, Task::Analyse { lines: 1, nodes, milliseconds: 0 });
            reply.lines[0].proof.map(|proof| proof.wins)
        };
        if let Some(wins) = wins_within(200 + random.below(2000) as u32) {
            assert_eq!(wins_within(2_000_000), Some(wins), "{game:?}");
            proofs += 1;
        }
    }
    assert!(proofs > 100, "only {proofs} positions were proven");
}
