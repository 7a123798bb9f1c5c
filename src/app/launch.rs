//! From a page's options to the first screens.

use crate::base::{Field, FieldError, Value};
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
pub(super) const OPEN_GAME: &str = "open-game";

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

/// Opens what the options ask for, or else the game that was on screen last time, over its menu.
pub(super) fn open(options: &Field, ui: &mut Ui) -> Result<(), FieldError> {
    let asked = match (options.optional("challenge"), options.optional("record")) {
        (Some(_), _) => Some("link"),
        (_, Some(_)) => Some("gomoku"),
        _ => options.value.get("game").as_text(),
    };
    let left_open = ui.store.load_named(OPEN_GAME, |game| game.choice(&RESUMABLE)).map(|index| RESUMABLE[index]);
    let (home, screen): (Home, _) = match asked.or(left_open) {
        None => return Ok(()),
        Some("link") => match options.value.get("challenge").as_text() {
            Some(token) => (link::home, Some(shared(link::open_link(token, ui), ui))),
            None if asked.is_some() => (link::home, Some(link::start(&options.get("link"), ui)?)),
            None => (link::home, link::resume(ui)),
        },
        #[cfg(feature = "gomoku-screens")]
        Some("puzzle") => (gomoku::home, gomoku::resume_puzzle(ui)),
        #[cfg(feature = "gomoku-screens")]
        Some(_) => match options.value.get("record").as_text() {
            Some(token) => (gomoku::home, Some(shared(gomoku::open_link(token, ui), ui))),
            None if asked.is_some() => (gomoku::home, Some(gomoku::start(&options.get("gomoku"), ui)?)),
            None => (gomoku::home, gomoku::resume(ui)),
        },
        #[cfg(not(feature = "gomoku-screens"))]
        Some(_) => {
            ui.load_gomoku(false);
            return Ok(());
        }
    };
    if let Some(screen) = screen {
        let home = home(ui);
        ui.home();
        ui.push(home);
        ui.push(screen);
    }
    Ok(())
}

type Home = fn(&mut Ui) -> Box<dyn Screen>;

/// A damaged link is the player's trouble, not the site's: it gets a message, and the game still starts.
fn shared(opened: Result<Box<dyn Screen>, String>, ui: &mut Ui) -> Box<dyn Screen> {
    opened.unwrap_or_else(|reason| {
        ui.emit("error", map! { "message" => reason.as_str() });
        Box::new(Message::new(words::BAD_LINK, reason))
    })
}
