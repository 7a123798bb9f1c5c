use crate::{cells, random_board};
use linkfive::base::{Cell, Random};
use linkfive::gomoku::{Board, Foul, Game, Illegal, Rule, Status, Stone, forbidden_points, foul};
use std::collections::BTreeSet;

const LINES: [(i16, i16); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

fn with_black(board: &Board, cell: Cell) -> Board {
    let mut board = board.clone();
    board.set(cell, Some(Stone::Black));
    board
}

/// Every `length` points in a line that include `cell`, each with the point before and the point after.
fn windows(cell: Cell, length: i16) -> impl Iterator<Item = (Vec<Cell>, [Cell; 2])> {
    LINES.into_iter().flat_map(move |(down, right)| {
        let at = move |steps: i16| cell.offset(down * steps, right * steps);
        (1 - length..=0).map(move |from| ((from..from + length).map(at).collect(), [at(from - 1), at(from + length)]))
    })
}

/// The black stones of a window, and its empty points; nothing if it holds a white stone or leaves the board.
fn split(board: &Board, window: &[Cell]) -> (Vec<Cell>, Vec<Cell>) {
    let (black, rest): (Vec<_>, Vec<_>) = window.iter().partition(|&&cell| board.get(cell) == Some(Stone::Black));
    if rest.iter().all(|&cell| board.is_free(cell)) { (black, rest) } else { (vec![], vec![]) }
}

/// The rule book word for word: fours and threes are sets of stones. `recursive` false skips the last clause.
fn literal_foul(before: &Board, cell: Cell, recursive: bool) -> Option<Foul> {
    let board = with_black(before, cell);
    let is_black = |cell| board.get(cell) == Some(Stone::Black);
    let fives = || windows(cell, 5).filter(|(_, ends)| !is_black(ends[0]) && !is_black(ends[1]));
    if fives().any(|(window, _)| split(&board, &window).0.len() == 5) {
        return None;
    }
    if windows(cell, 6).any(|(window, _)| split(&board, &window).0.len() == 6) {
        return Some(Foul::Overline);
    }
    let fours: BTreeSet<_> = fives().map(|(window, _)| split(&board, &window).0).filter(|set| set.len() == 4).collect();
    if fours.len() > 1 {
        return Some(Foul::DoubleFour);
    }
    let mut threes = BTreeSet::new();
    for (window, [before, after]) in windows(cell, 4) {
        let (stones, gaps) = split(&board, &window);
        let beyond = |end: Cell, inner: Cell| end.offset(end.row - inner.row, end.col - inner.col);
        let makes_five = |end, inner| board.is_free(end) && !is_black(beyond(end, inner));
        if stones.len() == 3 && makes_five(before, window[0]) && makes_five(after, window[3]) {
            threes.insert((stones, gaps[0]));
        }
    }
    let distinct = |threes: &BTreeSet<(Vec<Cell>, Cell)>| threes.iter().map(|t| &t.0).collect::<BTreeSet<_>>().len();
    if recursive && distinct(&threes) > 1 {
        threes.retain(|(_, gap)| literal_foul(&board, *gap, true).is_none());
    }
    (distinct(&threes) > 1).then_some(Foul::DoubleThree)
}

#[test]
fn forbidden_points_match_the_literal_rule() {
    let mut random = Random::new(2);
    let (mut counts, mut saved_by_recursion) = ([0; 3], 0);
    for round in 0..500 {
        let board = random_board(&mut random, 7 + round % 7, 18 + round % 20, round % 9);
        let free = || board.cells().filter(|&cell| board.is_free(cell));
        let expected: Vec<_> = free().filter_map(|cell| Some((cell, literal_foul(&board, cell, true)?))).collect();
        assert_eq!(forbidden_points(&board), expected, "round {round}");
        expected.iter().for_each(|(_, foul)| counts[*foul as usize] += 1);
        saved_by_recursion +=
            free().filter(|&cell| literal_foul(&board, cell, false).is_some()).count() - expected.len();
    }
    assert!(counts.iter().all(|&count| count > 50) && saved_by_recursion > 50, "{counts:?}, {saved_by_recursion}");
}

/// The verdict on the point marked `?`.
fn verdict(rows: &[&str]) -> Option<Foul> {
    let row = rows.iter().position(|row| row.contains('?')).unwrap();
    foul(&Board::from_rows(15, rows), Cell::new(row as i16, rows[row].find('?').unwrap() as i16))
}

#[test]
fn named_cases() {
    assert_eq!(verdict(&["XXX?XX"]), Some(Foul::Overline));
    assert_eq!(verdict(&["XX.?X.XX"]), Some(Foul::DoubleFour), "two fours on one line");
    assert_eq!(verdict(&[".XX?X."]), None, "a straight four is one four");
    assert_eq!(verdict(&["XXX?XX", "...X", "...X", "...X", "...X"]), None, "a five outranks an overline");
    assert_eq!(verdict(&["", "", "..XX?", "....X", "....X"]), Some(Foul::DoubleThree));
    assert_eq!(verdict(&["", "", "O.XX?.O", "....X", "....X"]), None, "no room for a straight four");
    let needs_a_foul = ["", ".....X", "O.XX?", "....XX", "....XX", ".....X", ".....X"];
    assert_eq!(verdict(&needs_a_foul), None, "the row's only straight four is at an overline");
}

#[test]
fn only_black_is_refused_and_only_in_renju() {
    let (moves, point) = (cells("g8 a1 i8 a3 h7 a5 h9 a7"), cells("h8")[0]);
    for rule in Rule::ALL {
        let mut game = Game::new(15, rule).unwrap();
        game.play_all(&moves).unwrap();
        let expected = if rule == Rule::Renju { Err(Illegal::Forbidden(Foul::DoubleThree)) } else { Ok(()) };
        assert_eq!((game.check(point), game.forbidden().len()), (expected, usize::from(expected.is_err())));
        game.play(cells("o15")[0]).unwrap();
        assert_eq!(game.check(point), Ok(()));
    }
}

#[test]
fn black_with_only_a_forbidden_point_left_draws() {
    let board = Board::from_rows(6, &["XXX.XX", "OOXOOX", "XXOOXO", "OOXXOO", "XXOOXX", "OOXXOO"]);
    assert_eq!(Game::from_position(board.clone(), Rule::Renju, Stone::Black).status(), Status::Draw);
    assert_eq!(Game::from_position(board, Rule::Renju, Stone::White).status(), Status::Playing);
}
