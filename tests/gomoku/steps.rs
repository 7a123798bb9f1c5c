//! A large file is read in small steps, and comes out as if it were read in one.

use crate::formats::database;
use linkfive::base::{Cell, Random};
use linkfive::gomoku::record::{Decoding, Found, Reading, write_sgf};
use linkfive::gomoku::tree::{Move, NodeId, Tree, Visit};
use std::task::Poll;

struct Stepped {
    games: Vec<Found>,
    pauses: usize,
    reading: Reading,
}

fn read_in_steps(file: &[u8]) -> Stepped {
    let mut read = Stepped { games: Vec::new(), pauses: 0, reading: Reading::of_slice(file, Decoding::default()) };
    loop {
        match read.reading.step() {
            Poll::Pending => read.pauses += 1,
            Poll::Ready(Some(game)) => read.games.push(game.unwrap()),
            Poll::Ready(None) => return read,
        }
    }
}

/// Each depth has a row of its own, so every line is legal.
fn bushy_tree(random: &mut Random, moves: usize) -> Tree {
    let mut tree = Tree::default();
    let mut parents = vec![NodeId::ROOT];
    for _ in 0..moves {
        let parent = parents[random.below(parents.len())];
        let depth = tree.path(parent).len();
        let node = tree.add(parent, Move::Place(Cell::new(depth as i16, random.below(15) as i16)));
        if random.below(9) == 0 {
            tree.notes_mut(node).comment = "好棋".into();
        }
        parents.extend((depth < 14).then_some(node));
    }
    tree
}

fn as_library(tree: &Tree) -> Vec<u8> {
    let mut file = b"\xffRenLib\xff\x03\x00".to_vec();
    file.resize(20, 0xff);
    for visit in tree.walk() {
        let Visit::Enter(node) = visit else { continue };
        let cell = tree.played(node).unwrap().cell().unwrap();
        let comment = &tree.notes(node).comment;
        let sibling = if tree.next_sibling(node).is_some() { 0x80 } else { 0 };
        let leaf = if tree.first_child(node).is_none() { 0x40 } else { 0 };
        file.extend([(cell.row * 16 + cell.col + 1) as u8, sibling | leaf | if comment.is_empty() { 0 } else { 8 }]);
        if !comment.is_empty() {
            file.extend(comment.bytes().chain([0, 0]));
        }
    }
    file
}

#[test]
fn one_large_tree_is_read_in_many_steps() {
    let tree = bushy_tree(&mut Random::new(1), 20_000);
    for file in [write_sgf(&tree).into_bytes(), as_library(&tree)] {
        let read = read_in_steps(&file);
        assert!(read.games == [Found { tree: tree.clone(), left_out: None }]);
        assert!(read.pauses >= 30, "{}", read.pauses);
    }
}

#[test]
fn a_fault_far_into_a_tree_costs_only_its_variation() {
    let tree = bushy_tree(&mut Random::new(2), 5000);
    let sgf = write_sgf(&tree);
    let flawed = format!("{}(;B[aa];W[zz];B[bb]))", sgf.trim_end().strip_suffix(')').unwrap());
    let found = read_in_steps(flawed.as_bytes()).games.remove(0);
    assert_eq!(found.tree.count_moves(), 5001);
    assert_eq!(found.left_out.unwrap().count, 1);
}

#[test]
fn long_tables_are_read_in_steps_and_no_character_is_cut() {
    for shift in 0..3 {
        let name = |id: usize| format!("{}{id}", "棋".repeat(40));
        let players: String = (100..1300).map(|id| format!(r#"<player id="{id}" name="{}"/>"#, name(id))).collect();
        let games: String = (100..1300).map(|id| format!(r#"<game black="{id}"><move>h8</move></game>"#)).collect();
        let file = database(&games).replace("<players>", &format!("<players>{}{players}", " ".repeat(shift)));
        let read = read_in_steps(file.as_bytes());
        assert!(read.games.iter().map(|game| game.tree.header.black.clone()).eq((100..1300).map(name)));
        assert!(read.pauses >= 20, "{}", read.pauses);
        assert!(!read.reading.has_undecoded_text());
    }
}

#[test]
fn a_byte_that_is_not_utf8_is_noticed_at_the_end_of_a_long_file() {
    let decoder = std::rc::Rc::new(|_: &str, _: &[u8]| Some("decoded".to_string()));
    let decoding = Decoding { decoder: Some(decoder), chosen: None, instead_of_utf8: Some("gbk".into()) };
    for shift in 0..3 {
        let start = format!("(;B[hh]{}C[{}", " ".repeat(shift), "棋".repeat(100_000));
        for (end, is_assumed) in [(&b"])"[..], false), (b"\xba\xc3])", true)] {
            let mut reading = Reading::of_slice(&[start.as_bytes(), end].concat(), decoding.clone());
            assert!(reading.next().unwrap().is_ok());
            assert_eq!(reading.has_assumed_encoding(), is_assumed);
        }
    }
}
