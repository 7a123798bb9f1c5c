//! The built-in levels, read from `levels.txt`. `docs/levels.md` describes the format.

use super::Config;
use super::board::square_of;
use crate::base::{Field, FieldError, Value};

pub const TEXT: &str = include_str!("levels.txt");

/// The text of each level in a levels file: a line of options, then the rows of its board.
pub fn blocks(text: &str) -> Vec<Vec<&str>> {
    let mut blocks: Vec<Vec<&str>> = Vec::new();
    for line in text.split('\n').map(str::trim_ascii).filter(|line| !line.is_empty() && !line.starts_with("//")) {
        match blocks.last_mut() {
            Some(block) if !line.as_bytes().contains(&b'=') => block.push(line),
            _ => blocks.push(vec![line]),
        }
    }
    blocks
}

pub fn count() -> u32 {
    blocks(TEXT).len() as u32
}

/// The built-in level `number`, counted from 1.
pub fn get(number: u32) -> Result<Config, FieldError> {
    let blocks = blocks(TEXT);
    let index = Field::new("link.level", &number.into()).integer(1, blocks.len() as i64)? as usize - 1;
    parse(&blocks[index], number)
}

/// Reads one of [`blocks`]; `number` names it in errors.
pub fn parse(block: &[&str], number: u32) -> Result<Config, FieldError> {
    let mut options = Value::Null;
    let [header, rows @ ..] = block else { return Ok(Config::default()) };
    for option in header.split(' ').filter(|option| !option.is_empty()) {
        let mut parts = option.split('=');
        let (key, text) = (parts.next().unwrap_or(""), parts.next().unwrap_or(""));
        options.set(key, Value::from_json(text).unwrap_or_else(|_| text.into()));
    }
    if rows.iter().any(|row| row.bytes().any(|letter| letter.is_ascii_digit())) {
        options.set("grid", Value::list(rows.iter().map(|row| Value::list(row.bytes().map(|cell| square_of(cell).0)))));
    } else if !rows.is_empty() {
        options.set("shape", Value::list(rows.iter().copied()));
    }
    Config::read(&Field::new(&format!("level {number}"), &options))
}
