//! The review and analysis screens.

use crate::cells;
use crate::support::Player;
use crate::table::{QUICK_WIN, TWO_PEOPLE, at_home, reply_with};
use linkfive::gomoku::Stone;
use linkfive::gomoku::engine::job::{Method, Proof, Reply, Task};
use linkfive::ui::Key;

/// White leaves an open three alone twice; Black overlooks it the first time.
const MISSED_THEN_WON: &str = "h8 g8 h9 i9 h10 g11 o1 a1 h11 h12 h7";

fn reviewing(moves: &str) -> Player {
    let mut player = Player::new(TWO_PEOPLE);
    player.pick(moves);
    player.tap("review");
    player
}

#[test]
fn a_review_explains_the_losing_move_shows_its_line_and_offers_a_retry() {
    let mut player = reviewing(MISSED_THEN_WON);
    assert!(player.sees("Analysing 0 / 12"));
    player.let_engine_work();
    assert!(player.sees("8. White a1 · Lost the game"), "{:?}", player.labels());
    assert!(player.sees("Allows a win by continuous fours in 2."), "{:?}", player.labels());
    player.tap("show-line");
    player.tap("next");
    player.tap("next");
    assert_eq!((player.status(), player.moves().len()), ("black".into(), 11));
    player.tap("show-line");
    player.tap("previous");
    assert!(player.sees("7. Black o1 · Missed win") && player.sees("Misses a win by continuous fours in 2"));
    player.tap("retry");
    assert!(player.moves() == cells(MISSED_THEN_WON)[..6] && player.sees("You black Your turn"));
}

#[test]
fn a_review_words_estimates_apart_and_can_be_cancelled_and_continued() {
    let mut player = reviewing(QUICK_WIN);
    player.tap("cancel");
    assert_eq!(player.take_request(), None);
    player.tap("resume");
    player.let_engine_work();
    let graph = player.find("graph", 0).unwrap().rect;
    player.tap_at(graph.at(0.01, 0.5));
    assert!(player.moves().is_empty() && player.sees("Estimate: about"));
    player.tap_at(graph.at(0.75, 0.5));
    assert!(player.sees("Proven: Black has"), "{:?}", player.labels());
}

#[test]
fn analysis_shows_three_lines_as_they_deepen() {
    let mut player = at_home();
    player.open("h8 i9");
    let (ticket, request) = player.take_request().unwrap();
    assert!(matches!(request.task, Task::Analyse { lines: 3, .. }));
    let lines = ["g7 f6", "g9", "j8"].map(|moves| reply_with(moves).lines.remove(0));
    let mut reply = Reply { lines: lines.into(), ..Reply::default() };
    reply.lines[0].chance = 998;
    player.reply(ticket, &reply);
    assert!(player.sees("A, g7, ≈ 99%, f6") && player.sees("C, j8"));
    reply.lines[0].proof = Some(Proof { wins: true, plies: 9, method: Method::Search });
    player.reply(ticket, &reply);
    assert!(player.sees("A, g7, Win in 5"));
    player.tap("line");
    assert!(player.moves() == cells("h8 i9 g7") && !player.sees("Win in 5"));
}

#[test]
fn analysis_stops_when_hidden_or_left() {
    let mut player = at_home();
    player.tap("analysis");
    for hidden in [true, false] {
        player.app.set_hidden(hidden);
        player.serve();
        assert_eq!(player.take_request().is_none(), hidden);
    }
    player.pick("h8");
    player.tap("back");
    assert_eq!(player.take_request(), None);
}

#[test]
fn trying_a_move_keeps_the_game() {
    let mut player = at_home();
    player.open(QUICK_WIN);
    player.tap("first");
    assert!(player.app.key(Key::Right));
    player.pick("c3 d4");
    assert_eq!(player.moves(), cells("h8 c3 d4"));
    player.tap("main-line");
    assert_eq!(player.moves(), cells("h8"));
    player.tap("last");
    assert_eq!(player.moves(), cells(QUICK_WIN));
}

#[test]
fn a_position_can_be_set_up_analysed_and_played() {
    let mut player = at_home();
    player.tap("analysis");
    player.tap("more");
    player.tap("Set up");
    ["h8", "i8", "j8", "a1", "a1"].into_iter().for_each(|name| player.touch(name));
    player.tap_nth("turn", 1);
    player.tap("done");
    let setup = player.take_request().unwrap().1.setup;
    assert_eq!((setup.black, setup.white, setup.to_move), (cells("h8 i8 j8"), vec![], Stone::White));
    player.tap("more");
    player.tap("Play computer");
    player.pick("k8");
    let mut player = player.reopen("{}");
    let setup = player.take_request().unwrap().1.setup;
    assert_eq!((setup.black.len(), setup.white), (3, cells("k8")));
}
