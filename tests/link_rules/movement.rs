use crate::plain::{self, random_board, text};
use linkfive::base::{Cell, Random};
use linkfive::link::{Board, Movement, Rules, Square};

/// The board after its two 9s have gone.
fn after(board: &str, movement: Movement) -> String {
    let mut board = Board::from_text(board, Rules { movement, outside: true });
    let nines: Vec<Cell> = board.tiles().into_iter().filter(|&cell| board.get(cell) == Square(9)).collect();
    board.remove(nines[0], nines[1]).unwrap();
    text(&board)
}

#[test]
fn tiles_keep_their_order_and_stop_at_walls() {
    assert_eq!(after("1.2#.399", Movement::Right), ".12#...3");
    assert_eq!(after("1.2#.399", Movement::Left), "12.#3...");
    assert_eq!(after("1/9/9/#/2/.", Movement::Down), "././1/#/./2");
}

#[test]
fn the_middle_of_an_odd_line_belongs_to_its_second_half() {
    assert_eq!(after("91293", Movement::OutHorizontal), "1..23");
    assert_eq!(after("19923", Movement::InHorizontal), ".123.");
    assert_eq!(after("9/1/2/9/3", Movement::OutVertical), "1/././2/3");
}

#[test]
fn shears_move_the_halves_against_each_other() {
    assert_eq!(after("991/2..", Movement::ShearHorizontal), "1../..2");
    assert_eq!(after("19/.9/.2", Movement::ShearVertical), ".2/../1.");
}

#[test]
fn sliding_matches_nudging_and_reports_every_step() {
    let mut random = Random::new(3);
    for _ in 0..3000 {
        let mut board = random_board(&mut random, 8, 9, 25);
        let [a, b, ..] = board.tiles()[..] else { continue };
        let (mut nudged, mut followed) = (board.clone(), board.clone());
        plain::remove(&mut nudged, [a, b]);
        [a, b].into_iter().for_each(|cell| followed.set(cell, Square::EMPTY));
        board.remove_unchecked([a, b], &mut |from, to| {
            followed.set(to, followed.get(from));
            followed.set(from, Square::EMPTY);
        });
        assert_eq!(text(&board), text(&nudged), "{:?}", board.rules());
        assert_eq!(board, followed);
    }
}
