//! Labelled positions from self-play, and the files that hold them.
//!
//! A file is a run of samples, each in little-endian 16-bit words: rule, size, best move, score, outlook, result,
//! the number of moves, and the moves. A sample cut short by an interruption is ignored.

use linkfive::gomoku::Rule;
use linkfive::gomoku::engine::point::Point;
use linkfive::gomoku::engine::position::Position;
use linkfive::gomoku::engine::score::{self, Score};
use linkfive::gomoku::engine::tables::Tables;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const HEADER_WORDS: usize = 7;
const OUTLOOK_SCALE: f32 = 10_000.0;
const NO_RESULT: u16 = 3;

/// Everything is judged for the side to move.
pub struct Sample {
    pub rule: Rule,
    pub size: usize,
    /// Black first.
    pub moves: Vec<Point>,
    pub best: Point,
    pub score: Score,
    /// The expected result from 0 to 1, in the light of how the game went on.
    pub outlook: f32,
    /// In half points. None for a position off the game's path.
    pub result: Option<u16>,
}

impl Sample {
    /// In a lost position the best move is only the slowest way to lose.
    pub fn teaches_a_move(&self) -> bool {
        !score::is_loss(self.score)
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        let (outlook, result) = ((self.outlook * OUTLOOK_SCALE).round() as u16, self.result.unwrap_or(NO_RESULT));
        let (rule, size, count) = (self.rule as u16, self.size as u16, self.moves.len() as u16);
        let header: [u16; HEADER_WORDS] = [rule, size, self.best.0, self.score as u16, outlook, result, count];
        bytes.extend(header.into_iter().chain(self.moves.iter().map(|point| point.0)).flat_map(u16::to_le_bytes));
    }

    fn read(words: &mut &[u16]) -> Option<Self> {
        let (&[rule, size, best, score, outlook, result, count], rest) = words.split_first_chunk()?;
        let (moves, rest) = rest.split_at_checked(count.into())?;
        *words = rest;
        Some(Self {
            rule: *Rule::ALL.get(usize::from(rule))?,
            size: size.into(),
            moves: moves.iter().map(|&point| Point(point)).collect(),
            best: Point(best),
            score: (score as i16).into(),
            outlook: f32::from(outlook) / OUTLOOK_SCALE,
            result: (result != NO_RESULT).then_some(result),
        })
    }
}

/// The whole samples in a file, and how many bytes they take.
pub fn read_file(path: &Path) -> Result<(Vec<Sample>, usize), String> {
    let bytes = std::fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let words: Vec<u16> = bytes.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]])).collect();
    let mut rest = &words[..];
    let samples: Vec<Sample> = std::iter::from_fn(|| Sample::read(&mut rest)).collect();
    if rest.len() > HEADER_WORDS + linkfive::gomoku::engine::point::MAX_STONES {
        return Err(format!("{} is not a file of samples", path.display()));
    }
    Ok((samples, 2 * (words.len() - rest.len())))
}

pub fn read_files(paths: &[PathBuf]) -> Result<Vec<Sample>, String> {
    let files: Result<Vec<_>, _> = paths.iter().map(|path| read_file(path)).collect();
    Ok(files?.into_iter().flat_map(|(samples, _)| samples).collect())
}

/// Sets samples up on boards that are kept from one to the next.
#[derive(Default)]
pub struct Boards(HashMap<(Rule, usize), Position>);

impl Boards {
    pub fn show(&mut self, sample: &Sample) -> &mut Position {
        let new = || Position::new(Rc::new(Tables::new(sample.rule)), sample.size);
        let position = self.0.entry((sample.rule, sample.size)).or_insert_with(new);
        let played = position.placements().iter().map(|placement| placement.point);
        let shared = played.zip(&sample.moves).take_while(|(played, wanted)| played == *wanted).count();
        position.rewind(shared);
        sample.moves[shared..].iter().for_each(|&point| position.play(point));
        position
    }
}
