//! Game records: the files, texts and links that players have. `docs/records.md` lists the formats.
//!
//! ```
//! use linkfive::gomoku::record::{self, Format};
//!
//! let games = record::read_text("1. H8 2. I9 3. J10")?;
//! assert_eq!(games[0].moves.len(), 3);
//! assert_eq!(games[0].write(Format::Text).as_deref(), Some("h8i9j10\n"));
//! # Ok::<(), record::RecordError>(())
//! ```

mod addresses;
mod audit;
mod contest;
mod draft;
mod encoding;
mod error;
mod format;
mod lines;
mod link;
mod main_line;
mod numbers;
mod psq;
mod reading;
mod renlib;
#[cfg(feature = "files")]
mod rif;
mod sgf;
#[cfg(feature = "files")]
pub mod study_link;
mod text;
mod words;

pub use audit::check_tree;
pub use draft::{Found, LeftOut};
pub use encoding::{Decoder, Decoding, GbkDecoder, decode};
pub use error::{Cause, Problem, ReadError, RecordError};
pub use reading::{Reading, read_trees};
pub use sgf::{Writing as SgfWriting, write as write_sgf};

use super::tree::Tree;
use super::{Board, DEFAULT_SIZE, Game, Illegal, MAX_SIZE, MIN_SIZE, MoveError, Rule, Status, Stone, point_name};
use crate::base::Cell;

/// A file's content. A `Vec`, so that a large one can be gathered piece by piece and then shared without a copy.
pub type FileBytes = std::rc::Rc<Vec<u8>>;

/// The first character of a link's token that holds a whole tree.
pub const STUDY_LINK_VERSION: char = '3';
/// The largest file that is read.
pub const MAX_BYTES: usize = 128 << 20;
/// The largest file that is not SGF, a RenLib library or a renju.net database.
pub const MAX_TEXT_BYTES: usize = 16 << 20;
/// How deeply SGF variations may nest. Some tools open one for every move.
pub const MAX_DEPTH: usize = 1000;
/// The most games in one file.
pub const MAX_GAMES: usize = 500_000;
/// The most moves and labels in one tree.
pub const MAX_TREE_MOVES: usize = 5_000_000;
/// The most moves and labels in one file.
pub const MAX_MOVES: usize = 15_000_000;
/// The most set-up stones in one file. SGF can lay hundreds with one short value.
pub const MAX_SETUP_STONES: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Psq,
    Text,
}

impl Format {
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::Text => "txt",
        }
    }
}

/// One game's main line, and what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub size: usize,
    pub rule: Option<Rule>,
    /// Stones that stand before the first move.
    pub setup: Vec<(Cell, Stone)>,
    /// Who makes the first move.
    pub first: Stone,
    /// In Renju the last one may be the foul that lost the game.
    pub moves: Vec<Cell>,
    /// The stated result, which covers resignations.
    pub result: Status,
    pub title: String,
    /// Black's, then White's.
    pub names: [String; 2],
    /// Each with the number of the move it follows, or 0 before the first.
    pub comments: Vec<(usize, String)>,
}

impl Default for Record {
    fn default() -> Self {
        Self {
            size: DEFAULT_SIZE,
            rule: None,
            setup: Vec::new(),
            first: Stone::Black,
            moves: Vec::new(),
            result: Status::Playing,
            title: String::new(),
            names: Default::default(),
            comments: Vec::new(),
        }
    }
}

/// Reads the main line of every game in a file of any supported format.
/// Text that is not UTF-8 is given to `gbk`, or else comes out as replacement marks; the moves are read either way.
pub fn read(bytes: &[u8], gbk: Option<GbkDecoder>) -> Result<Vec<Record>, RecordError> {
    let mut records = Vec::new();
    for found in Reading::of_slice(bytes, Decoding::with_gbk(gbk)) {
        let record = Record::from_tree(&found?.tree);
        record.game().map_err(|error| RecordError { game: records.len() + 1, problem: Problem::Move(error) })?;
        records.push(record);
    }
    Ok(records)
}

/// Reads every game in a text, whose format is recognised by its content.
pub fn read_text(text: &str) -> Result<Vec<Record>, RecordError> {
    read(&[encoding::UTF8_MARK, text.as_bytes()].concat(), None)
}

fn check_size(width: usize, height: usize) -> Result<usize, Problem> {
    if width == height && (MIN_SIZE..=MAX_SIZE).contains(&width) {
        Ok(width)
    } else {
        Err(Problem::Size(width, height))
    }
}

impl Record {
    /// Stands for a pass among the moves of a record made from a [`Game`], or from its link. No file's record has one.
    pub const PASS: Cell = Cell::new(-1, -1);

    /// The moves, less any passes.
    pub fn stones(&self) -> impl Iterator<Item = Cell> {
        self.moves.iter().copied().filter(|&cell| cell != Self::PASS)
    }

    pub fn from_game(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo_turn() {}
        let board = start.board();
        Self {
            size: game.size(),
            rule: Some(game.rule()),
            setup: board.cells().filter_map(|cell| Some((cell, board.get(cell)?))).collect(),
            first: start.turn(),
            moves: game.turns().into_iter().map(|turn| turn.unwrap_or(Self::PASS)).collect(),
            result: game.status(),
            ..Self::default()
        }
    }

    /// Replays the record. One that states no rule gets the first rule under which all its moves are legal.
    pub fn game(&self) -> Result<Game, MoveError> {
        let mut outcome = self.replay(self.rule.unwrap_or_default());
        if self.rule.is_none() {
            for rule in [Rule::Standard, Rule::Caro] {
                let Err(error) = &outcome else { break };
                let other = self.replay(rule);
                if other.as_ref().err().is_none_or(|later| later.number > error.number) {
                    outcome = other;
                }
            }
        }
        outcome
    }

    /// For a record known to be legal, as every one that was read is. Any other gives its starting position.
    pub fn legal_game(&self) -> Game {
        self.game().unwrap_or_else(|_| self.start(self.rule.unwrap_or_default()))
    }

    fn start(&self, rule: Rule) -> Game {
        let mut board = Board::clamped(self.size);
        self.setup.iter().for_each(|&(cell, stone)| board.set(cell, Some(stone)));
        Game::from_position(board, rule, self.first)
    }

    fn replay(&self, rule: Rule) -> Result<Game, MoveError> {
        let mut game = self.start(rule);
        let take_turn = |&cell: &Cell| match cell == Self::PASS && game.skip_turn().is_ok() {
            true => Ok(()),
            false => game.play_stored(cell),
        };
        match self.moves.iter().try_for_each(take_turn) {
            Err(MoveError { number, reason: Illegal::Forbidden(_), .. }) if number == self.stones().count() => Ok(game),
            outcome => outcome.map(|()| game),
        }
    }

    /// What the file says after move `number`, or at 0 before the first.
    pub fn comment(&self, number: usize) -> String {
        let texts = self.comments.iter().filter(|comment| comment.0 == number);
        texts.map(|comment| comment.1.as_str()).collect::<Vec<_>>().join("\n")
    }

    /// The whole record as moves from an empty board, Black first, if its set-up stones could have been played so.
    pub fn as_moves(&self) -> Option<Vec<Cell>> {
        let side = |stone| self.setup.iter().filter(move |placed| placed.1 == stone).map(|placed| placed.0);
        let mut sides = [side(Stone::Black), side(Stone::White)];
        let mut moves = Vec::new();
        for index in 0..self.setup.len() {
            moves.push(sides[index % 2].next()?);
        }
        let alternate = moves.len() % 2 == self.first as usize && !self.moves.contains(&Self::PASS);
        alternate.then(|| [&moves[..], &self.moves].concat())
    }

    /// The moves with no heading, as `h8i9j10`. Other programs take a heading's letters and digits for moves.
    pub fn bare_moves(&self) -> Option<String> {
        Some(self.as_moves()?.into_iter().map(|cell| point_name(cell, self.size)).collect())
    }

    /// The text of a file. Only SGF can hold a set-up position that [`Record::as_moves`] cannot.
    pub fn write(&self, format: Format) -> Option<String> {
        match format {
            Format::Sgf => Some(sgf::write(&Tree::from(self))),
            Format::Psq => Some(psq::write(self, &self.as_moves()?)),
            Format::Text => Some(text::write(self, &self.as_moves()?)),
        }
    }
}
