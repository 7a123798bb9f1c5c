//! A tree as SGF.

use crate::base::Cell;
use crate::gomoku::tree::{Header, Loss, NodeId, Notes, Tree, Visit};
use crate::gomoku::{Rule, Status, Stone};
use std::fmt::Write;

const MOVES_ON_A_LINE: usize = 10;

/// UTF-8 text that reads back as an equal tree.
pub fn write(tree: &Tree) -> String {
    let mut writing = Writing::new(tree);
    writing.go_on(tree, usize::MAX);
    writing.sgf
}

/// The same text, made a little at a time.
pub struct Writing {
    pub sgf: String,
    next: Option<Visit>,
    turn: Stone,
    moves: usize,
    is_done: bool,
}

impl Writing {
    pub fn new(tree: &Tree) -> Self {
        let mut sgf = String::new();
        write_header(&mut sgf, &tree.header);
        write_notes(&mut sgf, tree.notes(NodeId::ROOT));
        Self { sgf, next: tree.walk().next(), turn: tree.header.first, moves: 0, is_done: false }
    }

    /// Writes until the text is whole or has `bytes`. Returns whether it is whole.
    pub fn go_on(&mut self, tree: &Tree, bytes: usize) -> bool {
        while !self.is_done && self.sgf.len() < bytes {
            match self.next {
                Some(Visit::Enter(node)) => self.enter(tree, node),
                Some(Visit::Leave(node)) if tree.has_siblings(node) => self.sgf.push(')'),
                Some(Visit::Leave(_)) => {}
                None => self.sgf.push_str(")\n"),
            }
            self.is_done = self.next.is_none();
            self.next = self.next.and_then(|visit| tree.visit_after(visit));
            self.turn = self.turn.other();
        }
        self.is_done
    }

    fn enter(&mut self, tree: &Tree, node: NodeId) {
        let sgf = &mut self.sgf;
        if self.moves.is_multiple_of(MOVES_ON_A_LINE) {
            sgf.push('\n');
        }
        self.moves += 1;
        sgf.push_str(if tree.has_siblings(node) { "(;" } else { ";" });
        sgf.push(side_letter(self.turn));
        sgf.push('[');
        sgf.extend(tree.played(node).and_then(|played| played.cell()).into_iter().flat_map(point));
        sgf.push(']');
        write_notes(sgf, tree.notes(node));
    }
}

fn write_header(sgf: &mut String, header: &Header) {
    _ = write!(sgf, "(;FF[4]GM[4]CA[UTF-8]AP[Linkfive:{}]SZ[{}]", env!("CARGO_PKG_VERSION"), header.size);
    let result = match header.result {
        Status::Won(Stone::Black) => "B+",
        Status::Won(Stone::White) => "W+",
        Status::Draw => "0",
        Status::Playing => "",
    };
    let loss = match header.loss.filter(|_| result.ends_with('+')) {
        Some(Loss::Resignation) => "R",
        Some(Loss::Time) => "T",
        None => "",
    };
    write_text(sgf, "RU", header.rule.map_or("", Rule::name));
    write_text(sgf, "GN", &header.title);
    write_text(sgf, "PB", &header.black);
    write_text(sgf, "PW", &header.white);
    write_text(sgf, "EV", &header.event);
    write_text(sgf, "DT", &header.date);
    write_text(sgf, "RE", &[result, loss].concat());
    write_stones(sgf, "AB", &header.black_stones);
    write_stones(sgf, "AW", &header.white_stones);
    if header.setup().next().is_some() || header.first == Stone::White {
        _ = write!(sgf, "PL[{}]", side_letter(header.first));
    }
}

fn write_stones(sgf: &mut String, name: &str, cells: &[Cell]) {
    if !cells.is_empty() {
        sgf.push_str(name);
    }
    for &cell in cells {
        let [col, row] = point(cell);
        sgf.extend(['[', col, row, ']']);
    }
}

fn write_notes(sgf: &mut String, notes: &Notes) {
    write_text(sgf, "C", &notes.comment);
    if !notes.labels.is_empty() {
        sgf.push_str("LB");
    }
    for label in &notes.labels {
        let [col, row] = point(label.cell);
        sgf.extend(['[', col, row, ':']);
        write_escaped(sgf, &label.text, &[']', '\\', ':']);
        sgf.push(']');
    }
}

fn write_text(sgf: &mut String, name: &str, text: &str) {
    if !text.is_empty() {
        _ = write!(sgf, "{name}[");
        write_escaped(sgf, text, &[']', '\\']);
        sgf.push(']');
    }
}

fn write_escaped(sgf: &mut String, text: &str, special: &[char]) {
    for letter in text.chars() {
        if special.contains(&letter) {
            sgf.push('\\');
        }
        sgf.push(letter);
    }
}

fn side_letter(stone: Stone) -> char {
    if stone == Stone::Black { 'B' } else { 'W' }
}

fn point(cell: Cell) -> [char; 2] {
    [cell.col, cell.row].map(|coordinate| char::from(b'a'.wrapping_add(coordinate as u8)))
}
