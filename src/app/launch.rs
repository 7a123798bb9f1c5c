//! From a page's options to the first screens.

use crate::base::{Field, FieldError, Value, fingerprint};
use crate::map;
#[cfg(feature = "gomoku-screens")]
use crate::ui::screens::gomoku;
use crate::ui::screens::{Message, link};
use crate::ui::strings::common as words;
use crate::ui::{Lang, PACKS, SITE_PACK, Screen, Ui};

const OPTIONS: [&str; 9] = ["game", "link", "gomoku", "lang", "muted", "storageKey", "tiles", "challenge", "record"];
const GAMES: [&str; 2] = ["link", "gomoku"];
const RESUMABLE: [&str; 3] = ["link", "gomoku", "puzzle"];
const MAX_SITE_PICTURES: usize = 512;
/// The record that names the game on screen, so that a reload returns to it.
const OPEN_GAME: &str = "open-game";

/// Applies the options that outlast the first screen.
pub(super) fn configure(options: &Field, ui: &mut Ui) -> Result<(), FieldError> {
    Field::new("options", options.value).only_keys(&OPTIONS)?;
    options.optional("game").map(|game| game.choice(&GAMES)).transpose()?;
    if let Some(lang) = options.optional("lang") {
        ui.settings.lang = Some(Lang::TAGS[lang.choice(&Lang::TAGS)?].into());
    }
    if let Some(muted) = options.optional("muted") {
        ui.settings.muted = muted.flag()?;
    }
    if let Some(tiles) = options.optional("tiles") {
        ui.download.site_pack = Some(read_pack(&tiles)?);
    }
    for key in ["storageKey", "challenge", "record"] {
        options.optional(key).map(|field| field.text()).transpose()?;
    }
    link::check(&options.get("link"))?;
    #[cfg(feature = "gomoku-screens")]
    gomoku::check(&options.get("gomoku"))?;
    ui.apply_settings();
    Ok(())
}

fn read_pack(tiles: &Field) -> Result<&'static str, FieldError> {
    if !matches!(tiles.value, Value::List(_)) {
        return Ok(PACKS[tiles.choice(&PACKS)?]);
    }
    let urls = tiles.list(MAX_SITE_PICTURES)?;
    for (index, url) in urls.iter().enumerate() {
        url.text()?;
        if let Some(earlier) = urls[..index].iter().find(|earlier| earlier.value == url.value) {
            return Err(FieldError(format!("{} repeats {}, so two kinds would look the same", url.name, earlier.name)));
        }
    }
    Ok(SITE_PACK)
}

/// Stands for the game that the options ask for. Each day's Daily is another game.
pub(super) fn request_id(options: &Value, today: u32) -> u32 {
    let parts = ["game", "link", "gomoku", "challenge", "record"].map(|key| options.get(key).to_json());
    let is_daily = options.get("link").get("mode").as_text() == Some("daily");
    fingerprint(&parts.concat()) ^ if is_daily { today } else { 0 }
}

/// Notes the screen that a reload returns to, and the request that it was reached from.
pub(super) fn remember(screen: Option<&str>, request: u32, ui: &mut Ui) {
    match screen {
        Some(screen) => ui.store.save_named(OPEN_GAME, map! { "screen" => screen, "request" => request }),
        None => ui.store.remove(OPEN_GAME),
    }
}

/// Returns to the game that was on screen last time, even if the player had moved on from the one that the
/// options ask for. Only options that ask for something new come first.
pub(super) fn reopen(options: &Field, request: u32, ui: &mut Ui) -> Result<(), FieldError> {
    let read = |left: &Field| Ok((RESUMABLE[left.get("screen").choice(&RESUMABLE)?], left.get("request").unsigned()?));
    let left = ui.store.load_named(OPEN_GAME, read).filter(|left| left.1 == request || asked_game(options).is_none());
    let (home, screen): (Home, _) = match left.map(|(screen, _)| screen) {
        None => return open(options, ui),
        Some("link") => (link::home, link::resume(ui)),
        #[cfg(feature = "gomoku-screens")]
        Some(screen) => (gomoku::home, if screen == "puzzle" { gomoku::resume_puzzle(ui) } else { gomoku::resume(ui) }),
        #[cfg(not(feature = "gomoku-screens"))]
        Some(_) => {
            ui.load_gomoku(false);
            return Ok(());
        }
    };
    match screen {
        Some(screen) => show(home, screen, ui),
        None => open(options, ui)?,
    }
    Ok(())
}

/// Opens what the options ask for, if anything.
pub(super) fn open(options: &Field, ui: &mut Ui) -> Result<(), FieldError> {
    match asked_game(options) {
        None => {}
        Some("link") => match options.value.get("challenge").as_text() {
            Some(token) => show(link::home, shared(link::open_link(token, ui), ui), ui),
            None => show(link::home, link::start(&options.get("link"), ui)?, ui),
        },
        #[cfg(feature = "gomoku-screens")]
        Some(_) => match options.value.get("record").as_text() {
            Some(token) => show(gomoku::home, shared(gomoku::open_link(token, ui), ui), ui),
            None => show(gomoku::home, gomoku::start(&options.get("gomoku"), ui)?, ui),
        },
        #[cfg(not(feature = "gomoku-screens"))]
        Some(_) => ui.load_gomoku(false),
    }
    Ok(())
}

fn asked_game<'a>(options: &Field<'a>) -> Option<&'a str> {
    match (options.optional("challenge"), options.optional("record")) {
        (Some(_), _) => Some("link"),
        (_, Some(_)) => Some("gomoku"),
        _ => options.value.get("game").as_text(),
    }
}

/// Shows a screen over its game's menu.
fn show(home: Home, screen: Box<dyn Screen>, ui: &mut Ui) {
    let home = home(ui);
    ui.home();
    ui.push(home);
    ui.push(screen);
}

type Home = fn(&mut Ui) -> Box<dyn Screen>;

/// A damaged link is the player's trouble, not the site's: it gets a message, and the game still starts.
fn shared(opened: Result<Box<dyn Screen>, String>, ui: &mut Ui) -> Box<dyn Screen> {
    opened.unwrap_or_else(|reason| {
        ui.emit("error", map! { "message" => reason.as_str() });
        Box::new(Message::new(words::BAD_LINK, reason))
    })
}
