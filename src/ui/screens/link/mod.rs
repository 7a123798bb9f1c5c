//! Lianliankan's screens and entry points.

mod home;
mod leaderboard;
mod level_map;
mod play;
mod symbols;
mod zen;

use crate::base::{Field, FieldError};
use crate::link::{Config, Mode, levels};
use crate::session::link::{LinkError, Progress, Round, Scores};
use crate::ui::strings::link as words;
use crate::ui::{Screen, Ui};
use play::Play;

/// Checks the game's config, down to whether its board can be dealt.
pub fn check(config: &Field) -> Result<(), FieldError> {
    Round::new(&Config::read(config)?, 0, 0).map(drop)
}

/// The game's own menu.
pub fn home(_ui: &mut Ui) -> Box<dyn Screen> {
    Box::<home::Home>::default()
}

/// Straight into play; an unfinished saved game of the same config resumes.
pub fn start(config: &Field, ui: &mut Ui) -> Result<Box<dyn Screen>, FieldError> {
    let mut config = Config::read(config)?;
    let (mut saved, today) = (Round::saved(&mut ui.store, config.mode), ui.today());
    if config.mode == Mode::Levels && config.level.is_none() {
        let next = ui.store.load::<Progress>().next_level(levels::count());
        config.level =
            Some(saved.as_slice().first().map_or(next, |round| round.game.setup().number.clamp(1, levels::count())));
    }
    let round = match saved.find(|round| round.is_of(&config, today)) {
        Some(round) => round,
        None => Round::new(&config, ui.random.next_u32(), today)?,
    };
    Ok(Play::open(round, ui))
}

/// The unfinished saved game, if there is one.
pub fn resume(ui: &mut Ui) -> Option<Box<dyn Screen>> {
    Round::last_played(&mut ui.store).map(|round| Play::open(round, ui))
}

/// Opens a shared link, or says in the player's language what is wrong with it.
pub fn open_link(token: &str, ui: &mut Ui) -> Result<Box<dyn Screen>, String> {
    match Round::saved_challenge(&mut ui.store, token).map_or_else(|| Round::challenge(token), Ok) {
        Ok(round) => Ok(Play::open(round, ui)),
        Err(LinkError::Damaged) => Err(ui.tr(words::LINK_DAMAGED).into()),
        Err(LinkError::Newer) => Err(ui.tr(words::LINK_NEWER).into()),
        Err(LinkError::Illegal) => Err(ui.tr(words::LINK_ILLEGAL).into()),
    }
}

/// The screen for a new game that the player has chosen from a menu.
fn new_game(config: &Config, ui: &mut Ui) -> Box<dyn Screen> {
    match Round::new(config, ui.random.next_u32(), ui.today()) {
        Ok(round) => Play::open(round, ui),
        // Only a slip in an edited level gets here.
        Err(error) => Box::new(super::Message::new(words::STUCK, error.0)),
    }
}

/// Resumes the level if it was left unfinished.
fn open_level(level: u32, ui: &mut Ui) -> Box<dyn Screen> {
    match Round::saved(&mut ui.store, Mode::Levels).find(|round| round.game.setup().number == level) {
        Some(round) => Play::open(round, ui),
        None => new_game(&Config { mode: Mode::Levels, level: Some(level), ..Config::default() }, ui),
    }
}

/// The top tens, with the old game's best score in them.
fn scores(ui: &mut Ui) -> Scores {
    let mut scores: Scores = ui.store.load();
    if ui.platform.old_best.is_some_and(|score| scores.take_old_best(score)) {
        ui.store.update(|stored: &mut Scores| stored.clone_from(&scores));
    }
    scores
}

/// Such as `3:07`.
fn clock_text(seconds: u32) -> String {
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}
