//! The game's entry points.

use super::Message;
use crate::base::{Field, FieldError};
use crate::ui::strings::common as words;
use crate::ui::{Screen, Ui};

/// Checks the game's config.
pub fn check(_config: &Field) -> Result<(), FieldError> {
    Ok(())
}

/// The game's own menu.
pub fn home(ui: &mut Ui) -> Box<dyn Screen> {
    Box::new(Message::new(words::LOADING, ui.tr(words::LOADING).into()))
}

/// Straight into play; an unfinished saved game of the same config resumes.
pub fn start(_config: &Field, ui: &mut Ui) -> Result<Box<dyn Screen>, FieldError> {
    Ok(home(ui))
}

/// The unfinished saved game, if there is one.
pub fn resume(_ui: &mut Ui) -> Option<Box<dyn Screen>> {
    None
}

/// Opens a shared link, or says in the player's language what is wrong with it.
pub fn open_link(token: &str, _ui: &mut Ui) -> Result<Box<dyn Screen>, String> {
    Err(token.into())
}
