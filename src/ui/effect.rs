//! What the game asks of its host.

use super::{Lang, Sprite};
use crate::base::Value;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tap,
    Select,
    /// A pair goes; the number is the combo, which raises the pitch.
    Match(u8),
    Refuse,
    Shuffle,
    Hint,
    Tick,
    Go,
    Stone,
    Win,
    Lose,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    Music(bool),
    Vibrate {
        strong: bool,
    },
    /// An event for the embedding page: `start`, `move`, `score`, `end` or `error`.
    Emit(&'static str, Value),
    /// Words for a screen reader.
    Announce(String),
    /// Shares a link to the game with this query, such as `challenge=…`.
    Share {
        title: String,
        query: String,
    },
    Copy(String),
    /// Reads the clipboard; it arrives as `Event::File`.
    Paste,
    /// Shows a file picker; the choice arrives as `Event::File`.
    OpenFile,
    SaveText {
        name: String,
        text: String,
    },
    SaveImage {
        name: String,
        image: Rc<Sprite>,
    },
    /// Loads a tile pack by name.
    LoadPictures(String),
    /// Restarts the game in the module that has Gomoku; `open` goes straight to its home screen.
    LoadGomoku {
        open: bool,
    },
    AskEngine {
        ticket: u32,
        request: String,
    },
    CancelEngine,
    /// A best score for the friends' leaderboard of that name.
    PostScore {
        board: &'static str,
        score: u32,
    },
    /// Chooses the leaderboard that `Draw::Friends` shows.
    ShowFriends {
        board: &'static str,
    },
    /// What the page round the canvas needs to know.
    Page {
        lang: Lang,
        dark: bool,
        muted: bool,
        can_go_back: bool,
    },
}
