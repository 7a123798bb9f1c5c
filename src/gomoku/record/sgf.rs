//! Smart Game Format: `(;SZ[15];B[hh](;W[ih])(;W[ig]))`.
//!
//! The first variation is the main line, so the main line is every node before the first `)`.
//! Reading it takes one pass and no recursion.

use super::{
    Games, MAX_DEPTH, Problem, Record, RecordError, check_size, leading_dimensions, leading_number, leading_rule,
};
use crate::base::Cell;
use crate::gomoku::{MAX_SIZE, Rule, Status, Stone};
use std::fmt::Write;

/// Where the first game starts.
pub fn find_start(text: &str) -> Option<usize> {
    let opens_game = |start: &usize| text[start + 1..].trim_ascii_start().starts_with(';');
    text.match_indices('(').map(|(start, _)| start).find(opens_game)
}

pub fn read(text: &str, games: &mut Games) -> Result<(), RecordError> {
    let mut reader = Reader { text, rest: text };
    while let Some(start) = find_start(reader.rest) {
        reader.rest = &reader.rest[start..];
        let record = reader.game().map_err(|problem| games.refuse(problem))?;
        games.add(record)?;
    }
    Ok(())
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn game(&mut self) -> Result<Record, Problem> {
        let mut main_line = MainLine::default();
        let (mut depth, mut on_main_line) = (0, true);
        loop {
            if self.eat('(') {
                depth += 1;
                if depth > MAX_DEPTH {
                    return Err(Problem::TooDeep);
                }
            } else if self.eat(')') {
                (depth, on_main_line) = (depth - 1, false);
                if depth == 0 {
                    return main_line.finish();
                }
            } else if self.eat(';') {
                main_line.end_node();
            } else {
                self.property(on_main_line.then_some(&mut main_line))?;
            }
        }
    }

    fn eat(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn property(&mut self, mut main_line: Option<&mut MainLine>) -> Result<(), Problem> {
        let start = self.rest;
        let (name, rest) = start.split_at(start.bytes().take_while(u8::is_ascii_alphanumeric).count());
        self.rest = rest;
        if name.is_empty() || !self.eat('[') {
            return Err(if self.rest.is_empty() { Problem::CutShort } else { self.unreadable(start) });
        }
        // Old files spell names out, as `AddBlack`; only the capitals count, unless there are none.
        let capitals: String = name.chars().filter(|letter| !letter.is_ascii_lowercase()).collect();
        let name = if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals };
        loop {
            let value = self.value()?;
            if let Some(main_line) = &mut main_line {
                main_line.take(&name, value).unwrap_or_else(|| Err(self.unreadable(start)))?;
            }
            if !self.eat('[') {
                return Ok(());
            }
        }
    }

    /// The rest of a value whose `[` has been read, with its escapes undone.
    fn value(&mut self) -> Result<String, Problem> {
        let mut value = String::new();
        let mut letters = self.rest.chars();
        loop {
            match letters.next().ok_or(Problem::CutShort)? {
                ']' => break,
                '\\' => match letters.find(|&letter| letter != '\r') {
                    // An escaped line break only wraps the file.
                    Some('\n') | None => {}
                    Some(letter) => value.push(letter),
                },
                '\r' => {}
                letter => value.push(letter),
            }
        }
        self.rest = letters.as_str();
        Ok(value)
    }

    fn unreadable(&self, from: &'a str) -> Problem {
        let before = &self.text[..self.text.len() - from.len()];
        Problem::unreadable(1 + before.bytes().filter(|byte| *byte == b'\n').count(), from)
    }
}

/// A game's main line so far.
#[derive(Default)]
struct MainLine {
    record: Record,
    /// The side that must make the next move, once one has been made.
    turn: Option<Stone>,
    /// Whether `PL` has named the side to move.
    turn_is_stated: bool,
    /// The comment of the current node, which may come before the node's move.
    comment: Option<String>,
}

impl MainLine {
    /// Takes one value of a property. `None` means that the value makes no sense.
    fn take(&mut self, name: &str, value: String) -> Option<Result<(), Problem>> {
        let word = value.trim_ascii();
        match name {
            "B" => return self.play(Stone::Black, word),
            "W" => return self.play(Stone::White, word),
            "AB" => return self.set_up(Some(Stone::Black), word),
            "AW" => return self.set_up(Some(Stone::White), word),
            "AE" => return self.set_up(None, word),
            "SZ" if !word.is_empty() => return Some(read_size(word)?.map(|size| self.record.size = size)),
            "PL" if self.turn.is_none() => {
                self.record.first = if word.starts_with(['W', 'w', '2']) { Stone::White } else { Stone::Black };
                self.turn_is_stated = true;
            }
            "RU" => self.record.rule = read_rule(word),
            "RE" => self.record.result = read_result(word),
            "GN" => self.record.title = word.into(),
            "PB" => self.record.names[0] = word.into(),
            "PW" => self.record.names[1] = word.into(),
            "C" if !word.is_empty() => self.comment = Some(value),
            _ => {}
        }
        Some(Ok(()))
    }

    fn play(&mut self, stone: Stone, point: &str) -> Option<Result<(), Problem>> {
        // A pass. It is harmless at the end of a game; elsewhere the next move is out of turn.
        if point.is_empty() {
            return Some(Ok(()));
        }
        let cell = read_point(point)?;
        match self.turn {
            None => self.record.first = stone,
            Some(turn) if turn != stone => return Some(Err(Problem::OutOfTurn(self.record.moves.len() + 1))),
            Some(_) => {}
        }
        self.record.moves.push(cell);
        self.turn = Some(stone.other());
        Some(Ok(()))
    }

    /// `points` is one point or a rectangle, as `aa:cc`.
    fn set_up(&mut self, stone: Option<Stone>, points: &str) -> Option<Result<(), Problem>> {
        if points.is_empty() {
            return Some(Ok(()));
        }
        let (from, to) = points.split_once(':').unwrap_or((points, points));
        let (from, to) = (read_point(from)?, read_point(to)?);
        if self.turn.is_some() || !to.is_within(MAX_SIZE, MAX_SIZE) {
            return Some(Err(Problem::Setup));
        }
        let (rows, cols) = (from.row..=to.row, from.col..=to.col);
        self.record.setup.retain(|(cell, _)| !rows.contains(&cell.row) || !cols.contains(&cell.col));
        if let Some(stone) = stone {
            for row in rows {
                self.record.setup.extend(cols.clone().map(|col| (Cell::new(row, col), stone)));
            }
        }
        Some(Ok(()))
    }

    fn end_node(&mut self) {
        if let Some(comment) = self.comment.take() {
            self.record.comments.push((self.record.moves.len(), comment));
        }
    }

    fn finish(mut self) -> Result<Record, Problem> {
        self.end_node();
        let Record { setup, size, first, .. } = &mut self.record;
        if setup.iter().any(|(cell, _)| !cell.is_within(*size, *size)) {
            return Err(Problem::Setup);
        }
        let black = setup.iter().filter(|(_, stone)| *stone == Stone::Black).count();
        if self.turn.is_none() && !self.turn_is_stated && 2 * black > setup.len() {
            *first = Stone::White;
        }
        Ok(self.record)
    }
}

fn read_point(text: &str) -> Option<Cell> {
    let coordinate = |letter: u8| letter.is_ascii_alphabetic().then(|| i16::from(letter.to_ascii_lowercase() - b'a'));
    let &[col, row] = text.as_bytes() else { return None };
    Some(Cell::new(coordinate(row)?, coordinate(col)?))
}

fn read_size(text: &str) -> Option<Result<usize, Problem>> {
    match (leading_dimensions(text), leading_number(text)) {
        (Some((width, height, "")), _) => Some(check_size(width, height)),
        (_, Some((size, ""))) => Some(check_size(size, size)),
        _ => None,
    }
}

/// A rule's name, or its number in the Gomocup protocol.
fn read_rule(text: &str) -> Option<Rule> {
    match text {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" | "5" | "RIF" => Some(Rule::Renju),
        "8" | "9" => Some(Rule::Caro),
        _ => leading_rule(text),
    }
}

fn read_result(text: &str) -> Status {
    match text.as_bytes() {
        [b'B', b'+', ..] => Status::Won(Stone::Black),
        [b'W', b'+', ..] => Status::Won(Stone::White),
        b"0" | b"Draw" => Status::Draw,
        _ => Status::Playing,
    }
}

pub fn write(record: &Record) -> String {
    let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]AP[Linkfive:{}]SZ[{}]", env!("CARGO_PKG_VERSION"), record.size);
    let result = match record.result {
        Status::Won(Stone::Black) => "B+",
        Status::Won(Stone::White) => "W+",
        Status::Draw => "0",
        Status::Playing => "",
    };
    let [black, white] = &record.names;
    let rule = record.rule.map_or("", Rule::name);
    for (name, text) in [("RU", rule), ("GN", &record.title), ("PB", black), ("PW", white), ("RE", result)] {
        write_text(&mut sgf, name, text);
    }
    write_setup(&mut sgf, record);
    write_comment(&mut sgf, record, 0);
    let mut turn = record.first;
    for (index, &cell) in record.moves.iter().enumerate() {
        sgf.push_str(if index % 10 == 0 { "\n;" } else { ";" });
        sgf.push(side_letter(turn));
        write_point(&mut sgf, cell);
        write_comment(&mut sgf, record, index + 1);
        turn = turn.other();
    }
    sgf + ")\n"
}

fn side_letter(stone: Stone) -> char {
    if stone == Stone::Black { 'B' } else { 'W' }
}

fn write_setup(sgf: &mut String, record: &Record) {
    for side in [Stone::Black, Stone::White] {
        for (index, &(cell, _)) in record.setup.iter().filter(|(_, stone)| *stone == side).enumerate() {
            if index == 0 {
                sgf.extend(['A', side_letter(side)]);
            }
            write_point(sgf, cell);
        }
    }
    if !record.setup.is_empty() || record.first == Stone::White {
        _ = write!(sgf, "PL[{}]", side_letter(record.first));
    }
}

fn write_point(sgf: &mut String, cell: Cell) {
    let letter = |coordinate: i16| char::from(b'a' + coordinate as u8);
    sgf.extend(['[', letter(cell.col), letter(cell.row), ']']);
}

fn write_comment(sgf: &mut String, record: &Record, number: usize) {
    write_text(sgf, "C", &record.comment(number));
}

fn write_text(sgf: &mut String, name: &str, text: &str) {
    if text.is_empty() {
        return;
    }
    _ = write!(sgf, "{name}[");
    for letter in text.chars() {
        if matches!(letter, ']' | '\\') {
            sgf.push('\\');
        }
        sgf.push(letter);
    }
    sgf.push(']');
}
