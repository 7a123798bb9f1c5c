//! Piskvork's format: a header, a one-based `x,y,ms` a line, then names, a status and `result,group`.

use super::{
    Games, Problem, Record, RecordError, check_size, leading_dimensions, leading_number, leading_rule, numbered_lines,
    starts_with_word, text::plain,
};
use crate::base::Cell;
use crate::gomoku::{Status, Stone};
use std::fmt::Write;

/// Where the first header starts.
pub fn find_start(text: &str) -> Option<usize> {
    let (_, header) = numbered_lines(text).find(|(_, line)| read_header(line).is_some())?;
    Some(header.as_ptr().addr() - text.as_ptr().addr())
}

/// The width and height in `Piskvorky 15x15, 11:11, 0`.
fn read_header(line: &str) -> Option<(usize, usize)> {
    let line = Some(line.trim_start()).filter(|line| starts_with_word(line, "piskvork"))?;
    let after_name = line.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    leading_dimensions(after_name.trim_start()).map(|(width, height, _)| (width, height))
}

pub fn read(text: &str, games: &mut Games) -> Result<(), RecordError> {
    let mut current: Option<Reader> = None;
    for (number, line) in numbered_lines(text) {
        let line = line.trim();
        if let Some((width, height)) = read_header(line) {
            current.take().map_or(Ok(()), |reader| games.add(reader.record))?;
            let size = check_size(width, height).map_err(|problem| games.refuse(problem))?;
            current = Some(Reader { record: Record { size, ..Record::default() }, ..Reader::default() });
        } else if let Some(reader) = current.as_mut().filter(|_| !line.is_empty()) {
            reader.take(number, line).map_err(|problem| games.refuse(problem))?;
        }
    }
    current.map_or(Ok(()), |reader| games.add(reader.record))
}

#[derive(Default)]
struct Reader<'a> {
    record: Record,
    /// The first line that is not a move. If moves follow it, it was a damaged move.
    trailer: Option<(usize, &'a str)>,
    names: usize,
    has_status: bool,
}

impl<'a> Reader<'a> {
    fn take(&mut self, number: usize, line: &'a str) -> Result<(), Problem> {
        let plain: String = line.chars().map(plain).collect();
        let fields: Vec<&str> = plain.split([',', ';', ' ']).filter(|field| !field.is_empty()).take(4).collect();
        let numbers: Vec<i16> = fields.iter().map_while(|field| read_integer(field)).collect();
        match (&numbers[..], &fields[..]) {
            (_, []) => return Ok(()),
            // After the names and the status, two numbers are a result and a group.
            ([_, _], [_, _]) if self.has_status && self.names > 0 => {}
            ([x, y, ..], _) => {
                if let Some((number, line)) = self.trailer {
                    return Err(Problem::unreadable(number, line));
                }
                self.record.moves.push(Cell::new(y - 1, x - 1));
                return Ok(());
            }
            ([_], [_]) if plain.trim_ascii() == fields[0] => self.has_status = true,
            ([_], [_, group, ..]) if self.trailer.is_some() || leading_rule(group).is_some() => {
                self.record.rule = leading_rule(group);
            }
            ([_], _) if self.trailer.is_none() && plain.contains(',') => return Err(Problem::unreadable(number, line)),
            _ => self.add_name(line),
        }
        self.trailer.get_or_insert((number, line));
        Ok(())
    }

    fn add_name(&mut self, line: &str) {
        if let Some(name) = self.record.names.get_mut(self.names) {
            *name = line.strip_prefix('"').and_then(|line| line.strip_suffix('"')).unwrap_or(line).into();
        }
        self.names += 1;
    }
}

fn read_integer(text: &str) -> Option<i16> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let (number, rest) = leading_number(digits)?;
    rest.is_empty().then_some(sign * number as i16)
}

pub fn write(record: &Record, moves: &[Cell]) -> String {
    let mut psq = format!("Piskvorky {0}x{0}, 11:11, 0\r\n", record.size);
    for cell in moves {
        _ = write!(psq, "{},{},0\r\n", cell.col + 1, cell.row + 1);
    }
    for name in &record.names {
        let name: String = name.chars().map(|letter| if letter < ' ' { ' ' } else { letter }).collect();
        // The format has no escapes, so quotes keep a name from being read as a move or a header.
        let is_safe = name.starts_with(|first| plain(first).is_ascii_alphabetic()) && read_header(&name).is_none();
        let quote = if is_safe { "" } else { "\"" };
        _ = write!(psq, "{quote}{name}{quote}\r\n");
    }
    psq.push_str("-1\r\n");
    if let Some(rule) = record.rule {
        let result = match record.result {
            Status::Won(Stone::Black) => 1,
            Status::Won(Stone::White) => 2,
            Status::Draw | Status::Playing => 0,
        };
        _ = write!(psq, "{result},{}\r\n", rule.name());
    }
    psq
}
