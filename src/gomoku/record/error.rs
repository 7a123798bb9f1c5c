use super::{MAX_BYTES, MAX_DEPTH, MAX_GAMES};
use crate::gomoku::{MAX_SIZE, MIN_SIZE, MoveError};
use std::fmt;

/// Why a record was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    /// Which game of the file, from 1.
    pub game: usize,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    TooLarge,
    TooDeep,
    TooManyGames,
    NoGame,
    /// The width and height of a board that cannot be played.
    Size(usize, usize),
    /// A line, from 1, and the start of what could not be read on it.
    Unreadable(usize, String),
    /// The file stops in the middle of a game.
    CutShort,
    Move(MoveError),
    /// The move with this number is by the side that has just moved.
    OutOfTurn(usize),
    /// A set-up stone is off the board or comes after the first move.
    Setup,
    DamagedLink,
    NewerLink,
}

impl Problem {
    pub(super) fn unreadable(line: usize, text: &str) -> Self {
        Problem::Unreadable(line, text.chars().take_while(|letter| *letter >= ' ').take(16).collect())
    }
}

impl From<Problem> for RecordError {
    fn from(problem: Problem) -> Self {
        Self { game: 1, problem }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.game > 1 {
            write!(f, "game {}: ", self.game)?;
        }
        match &self.problem {
            Problem::TooLarge => write!(f, "the file is too large: the limit is {} MB", MAX_BYTES >> 20),
            Problem::TooDeep => write!(f, "variations are nested too deep: the depth limit is {MAX_DEPTH}"),
            Problem::TooManyGames => write!(f, "the file holds more than {MAX_GAMES} games"),
            Problem::NoGame => f.write_str("no game found: a record is SGF, .psq, moves such as h8i9, or a link"),
            Problem::Size(width, height) => {
                write!(f, "the board size is {width}×{height}; it must be square, from {MIN_SIZE} to {MAX_SIZE}")
            }
            Problem::Unreadable(line, text) => write!(f, "line {line}: cannot read \"{text}\""),
            Problem::CutShort => f.write_str("the file ends in the middle of a game"),
            Problem::Move(error) => error.fmt(f),
            Problem::OutOfTurn(number) => write!(f, "move {number} is out of turn"),
            Problem::Setup => f.write_str("set-up stones must be on the board and come before the first move"),
            Problem::DamagedLink => f.write_str("the link is damaged or cut short"),
            Problem::NewerLink => f.write_str("the link was made by a newer version of the game"),
        }
    }
}

impl std::error::Error for RecordError {}
