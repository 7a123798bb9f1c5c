//! Move text: `h8i9j10`, with a1 at the bottom left, as people type it.

use super::{
    Games, Problem, Record, RecordError, check_size, leading_dimensions, leading_number, leading_rule, numbered_lines,
    starts_with_word,
};
use crate::base::Cell;
use crate::gomoku::{DEFAULT_SIZE, MIN_SIZE, Rule, point_name};

/// The ASCII character that a full-width or typographic one stands for.
pub fn plain(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        '、' | '。' | '·' | '→' | '–' | '—' => ',',
        '“' | '”' | '‘' | '’' => '"',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

/// A column from 0 and a row from 1, before the board's size turns them into a cell.
type Point = (i16, i16);

pub fn read(text: &str, games: &mut Games) -> Result<(), RecordError> {
    let (mut draft, mut follows_gap) = (Draft::default(), true);
    // A lone word amid moves. At the end it is a result; if more moves follow, it was a mistyped one.
    let mut stray = None;
    for (number, original) in numbered_lines(text) {
        let line: String = original.chars().map(plain).collect();
        let is_first = games.0.is_empty() && draft.points.is_empty();
        let parts = split_line(&line)
            .or_else(|rest| if is_first && is_title(&line) { Ok((&line, Vec::new())) } else { Err(rest) });
        let (heading, points) = parts.map_err(|rest| games.refuse(Problem::unreadable(number, rest)))?;
        if let Some(problem) = stray.take_if(|_| !points.is_empty()) {
            return Err(games.refuse(problem));
        }
        let interrupts = !std::mem::replace(&mut follows_gap, line.trim().is_empty()) && !draft.points.is_empty();
        if interrupts
            && heading.split([' ', ',', ':']).filter_map(lone_point).any(|point| !draft.points.contains(&point))
        {
            return Err(games.refuse(Problem::unreadable(number, heading)));
        } else if interrupts && !heading.is_empty() && heading.trim().bytes().all(|byte| byte.is_ascii_alphabetic()) {
            stray = Some(Problem::unreadable(number, heading));
        } else if !heading.is_empty() {
            if !draft.points.is_empty() {
                std::mem::take(&mut draft).finish(games)?;
            }
            let title: String = original.chars().take(heading.chars().count()).collect();
            draft.take_heading(heading, &title).map_err(|problem| games.refuse(problem))?;
        }
        draft.points.extend(points);
    }
    // Words after the last game, such as its result, start no game.
    if draft.points.is_empty() && !(draft.has_header && games.0.is_empty()) { Ok(()) } else { draft.finish(games) }
}

#[derive(Default)]
struct Draft {
    record: Record,
    points: Vec<Point>,
    has_header: bool,
}

impl Draft {
    fn take_heading(&mut self, heading: &str, title: &str) -> Result<(), Problem> {
        if let Some((size, rest)) = find_size(heading) {
            self.record.size = check_size(size, size)?;
            self.record.rule = leading_rule(rest.trim_start_matches(','));
            self.has_header = true;
        } else if self.record.title.is_empty() {
            self.record.title = title.trim().into();
        }
        Ok(())
    }

    fn finish(mut self, games: &mut Games) -> Result<(), RecordError> {
        let size = self.record.size as i16;
        self.record.moves = self.points.iter().map(|&(col, row)| Cell::new(size - row, col)).collect();
        games.add(self.record)
    }
}

/// The size in a heading such as `20x20 renju`, and what follows it.
fn find_size(heading: &str) -> Option<(usize, &str)> {
    // Amid words, `3x3` and `4x4` are double threes and fours.
    let is_shape = |width, rest: &str| width < MIN_SIZE && rest.len() < heading.trim_start().len();
    let mut rest = heading;
    loop {
        rest = rest.trim_start_matches(|letter: char| !letter.is_ascii_digit());
        let (_, after_number) = leading_number(rest)?;
        match leading_dimensions(rest) {
            // A colon would make a size of the time 12:12.
            Some((width, height, after))
                if width == height && !after_number.starts_with(':') && !is_shape(width, rest) =>
            {
                return Some((width, after));
            }
            _ => rest = after_number,
        }
    }
}

/// Splits a line into a heading and moves, either of which may be empty. The error is the text that is neither.
fn split_line(line: &str) -> Result<(&str, Vec<Point>), &str> {
    let (points, rest) = leading_points(line);
    let has_size = find_size(line).is_some();
    if rest.is_empty() && !has_size {
        return Ok(("", points));
    }
    if let Some((label, moves)) = line.rsplit_once(':')
        && let (points, "") = leading_points(moves)
        && points.len() > 1
        && is_heading(label)
    {
        return Ok((label, points));
    }
    if is_heading(line) && (has_size || points.is_empty()) { Ok((line, Vec::new())) } else { Err(rest) }
}

/// A heading has a word or a size, and no string of moves: a mistyped line of moves must not be skipped as a title.
fn is_heading(line: &str) -> bool {
    let is_word = |letters: &[u8]| letters.iter().all(u8::is_ascii_alphabetic) || letters == b" vs";
    let has_word = line.as_bytes().windows(3).any(is_word);
    let moves_in = |word| match leading_points(word) {
        (points, rest) if rest.is_empty() || points.len() > 1 => points.len(),
        _ => 0,
    };
    let moves: usize = line.split([' ', ',']).map(moves_in).sum();
    (has_word || !line.is_ascii() || find_size(line).is_some()) && moves < 2
}

/// What only a file's first lines may get away with, such as `R2 Ann-Bo`, `AI` or `D4 vs I7`.
fn is_title(line: &str) -> bool {
    let words = || line.split([' ', ',']).filter(|word| !word.is_empty());
    let has_move = |word| leading_points(word).0.first().is_some_and(|&(col, _)| col < DEFAULT_SIZE as i16);
    let is_initials = line.trim().bytes().all(|byte| byte.is_ascii_uppercase());
    is_initials || words().any(|word| word == "vs") || words().count() > 1 && !words().any(has_move)
}

/// The point that a word is, if it could be a move on the usual board.
fn lone_point(word: &str) -> Option<Point> {
    let (points, rest) = leading_points(word);
    let is_on_board = |&(col, row): &Point| col < DEFAULT_SIZE as i16 && (1..=DEFAULT_SIZE as i16).contains(&row);
    points.first().copied().filter(|point| rest.is_empty() && is_on_board(point))
}

/// The moves that `text` starts with, skipping punctuation, colours and move numbers, and the text after them.
fn leading_points(mut text: &str) -> (Vec<Point>, &str) {
    let mut points = Vec::new();
    loop {
        text = text.trim_start_matches(|letter: char| {
            (letter.is_ascii_graphic() && !letter.is_ascii_alphabetic())
                || matches!(letter, ' ' | '黑' | '白' | '第' | '手' | '步')
        });
        if let Some(word) = ["black", "white", "moves", "move"].into_iter().find(|word| starts_with_word(text, word)) {
            text = &text[word.len()..];
            continue;
        }
        let Some(letter) = text.bytes().next().filter(u8::is_ascii_alphabetic) else { return (points, text) };
        let Some((row, rest)) = leading_number(&text[1..]) else { return (points, text) };
        points.push((i16::from(letter.to_ascii_lowercase() - b'a'), row as i16));
        text = rest;
    }
}

/// Bare moves, as other programs read them; a first line states any other size or rule than 15×15 freestyle.
pub fn write(record: &Record, moves: &[Cell]) -> String {
    let is_usual = record.size == DEFAULT_SIZE && record.rule.unwrap_or_default() == Rule::Freestyle;
    let mut text = String::new();
    if !is_usual || moves.is_empty() {
        text = format!("{0}x{0} {1}\n", record.size, record.rule.map_or("", Rule::name));
    }
    text.extend(moves.iter().map(|&cell| point_name(cell, record.size)));
    text + "\n"
}
