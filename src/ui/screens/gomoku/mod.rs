//! Gomoku's screens, and the entry points that the app opens them by.

mod adviser;
mod analysis;
mod art;
mod board;
mod editor;
mod files;
mod graph;
mod history;
mod home;
mod menu;
mod play;
mod puzzle;
mod puzzle_list;
mod review;
mod stage;
mod wording;

use crate::base::{Cell, Field, FieldError, Value, fingerprint};
use crate::gomoku::record::Record;
use crate::gomoku::{Config, Game, Opponent, Status};
use crate::map;
use crate::session::gomoku::{Match, Puzzle, load_match};
use crate::ui::{Screen, Ui};
use play::Play;

/// Checks the game's config.
pub fn check(config: &Field) -> Result<(), FieldError> {
    Config::from_field(config).map(drop)
}

/// The game's own menu.
pub fn home(ui: &mut Ui) -> Box<dyn Screen> {
    Box::new(home::Home::new(ui))
}

/// Straight into play; an unfinished saved game of the same config resumes.
pub fn start(config: &Field, ui: &mut Ui) -> Result<Box<dyn Screen>, FieldError> {
    let config = Config::from_field(config)?;
    let saved = load_match(&mut ui.store).filter(|saved| saved.was_started_by(&config));
    Ok(Play::open(saved.unwrap_or_else(|| Match::new(config, ui.random.next_u32()))))
}

/// The unfinished saved game, if there is one.
pub fn resume(ui: &mut Ui) -> Option<Box<dyn Screen>> {
    load_match(&mut ui.store).map(Play::open)
}

/// The unfinished puzzle, if there is one.
pub fn resume_puzzle(ui: &mut Ui) -> Option<Box<dyn Screen>> {
    Puzzle::saved(&mut ui.store).map(|(index, attempt)| puzzle::PuzzleScreen::resume(index, attempt))
}

/// Opens a shared link, or says in the player's language what is wrong with it.
/// A finished game is there to be looked through, and an unfinished one to be answered.
pub fn open_link(token: &str, ui: &mut Ui) -> Result<Box<dyn Screen>, String> {
    let record = Record::from_link(token).map_err(|error| wording::record_error(ui, &error))?;
    let game = record.legal_game();
    if game.is_over() || record.result != Status::Playing {
        return Ok(analysis::Analysis::open(record, None));
    }
    // The link stays in the address bar, so a reload must find the moves made since.
    let id = fingerprint(token);
    let saved = load_match(&mut ui.store).filter(|saved| saved.id == id);
    Ok(Play::open(saved.unwrap_or_else(|| Match::from_position(game, Opponent::Human, id))))
}

/// What the page's `state()` returns while `game` is on the board.
fn state(game: &Game, status: &str) -> Value {
    let size = game.size() as i16;
    let point = |row, col| game.board().get(Cell::new(row, col)).map_or(0, |stone| stone as u8 + 1);
    map! {
        "game" => "gomoku",
        "status" => status,
        "grid" => Value::list((0..size).map(|row| Value::list((0..size).map(|col| point(row, col))))),
        "moves" => Value::list(game.moves().iter().copied()),
    }
}
