//! The things loaded on demand (tile pictures, the Gomoku module, the engine), and what shows while they load or fail.

use super::strings::common as words;
use super::{Button, Effect, Font, Icon, Ui, id, theme};
use crate::map;

/// The name of the pack made of a site's own picture URLs.
pub const SITE_PACK: &str = "site";
/// The built-in packs.
pub const PACKS: [&str; 2] = ["faces", "critters"];

struct Failure {
    reason: String,
    retry: Option<Effect>,
}

#[derive(Default)]
pub(crate) struct Download {
    /// The `tiles` option, which overrides a screen's default.
    pub site_pack: Option<&'static str>,
    pack: &'static str,
    /// How many pictures `pack` has, once it has loaded.
    pictures: Option<usize>,
    /// The Gomoku module is on its way.
    gomoku: Option<Effect>,
    engine: Option<Effect>,
    last_ticket: u32,
    failure: Option<Failure>,
    /// This pass needed pictures that have not arrived.
    waiting: bool,
}

impl Download {
    pub fn begin_pass(&mut self) {
        self.waiting = false;
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting || self.gomoku.is_some()
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_ref().map(|failure| failure.reason.as_str())
    }

    /// Whether an engine reply is to the request still wanted.
    pub fn accept_reply(&mut self, ticket: u32, done: bool) -> bool {
        let current = self.engine.is_some() && ticket == self.last_ticket;
        if current && done {
            self.engine = None;
        }
        current
    }
}

impl Ui {
    /// The pack to use where the player has not chosen one.
    pub fn default_pack(&self) -> &'static str {
        self.download.site_pack.unwrap_or(PACKS[0])
    }

    /// The number of pictures in `pack`, once it has loaded with at least `needed`. Call it in each frame.
    /// Until then a spinner or the error covers the screen, and no clock should run.
    pub fn pictures(&mut self, pack: &'static str, needed: usize) -> Option<usize> {
        if self.download.pack != pack {
            (self.download.pack, self.download.pictures) = (pack, None);
            self.effect(Effect::LoadPictures(pack.into()));
        }
        match self.download.pictures {
            Some(count) if count >= needed => return Some(count),
            Some(count) => self.fail(self.fill(words::TOO_FEW_PICTURES, &[&count, &needed]), None),
            None => self.download.waiting = true,
        }
        None
    }

    /// Sends the engine an encoded request, in place of any earlier one. Replies come as `Event::Engine`.
    pub fn ask_engine(&mut self, request: String) {
        self.download.last_ticket = self.download.last_ticket.wrapping_add(1);
        let effect = Effect::AskEngine { ticket: self.download.last_ticket, request };
        self.download.engine = Some(effect.clone());
        self.effect(effect);
    }

    pub fn cancel_engine(&mut self) {
        if self.download.engine.take().is_some() {
            self.effect(Effect::CancelEngine);
        }
    }

    #[cfg(not(feature = "gomoku-screens"))]
    pub(crate) fn load_gomoku(&mut self, open: bool) {
        self.download.gomoku = Some(Effect::LoadGomoku { open });
        self.effect(Effect::LoadGomoku { open });
    }

    pub(crate) fn pictures_loaded(&mut self, pack: &str, count: usize) {
        if pack == self.download.pack {
            self.download.pictures = Some(count);
            self.canvas.forget_sprites();
        }
    }

    /// `what` is `gomoku`, `engine` or a pack's name.
    pub(crate) fn download_failed(&mut self, what: &str, reason: &str) {
        let retry = match what {
            "gomoku" => self.download.gomoku.clone(),
            "engine" => self.download.engine.clone(),
            pack => (pack == self.download.pack).then(|| Effect::LoadPictures(pack.into())),
        };
        if retry.is_some() {
            self.fail(reason.into(), retry);
        }
    }

    fn fail(&mut self, reason: String, retry: Option<Effect>) {
        if self.download.failure.is_none() {
            self.emit("error", map! { "message" => reason.as_str() });
            self.download.failure = Some(Failure { reason, retry });
        }
    }

    /// Drops what the closing screen was waiting for.
    pub(crate) fn abandon_downloads(&mut self) {
        self.cancel_engine();
        self.download.failure = None;
        self.download.gomoku = None;
        if self.download.pictures.is_none() {
            self.download.pack = "";
        }
    }

    pub(crate) fn draw_download(&mut self) {
        if let Some(failure) = &self.download.failure {
            let (reason, retry) = (failure.reason.clone(), failure.retry.clone());
            let mut buttons = self.message_dialog(id("failure"), self.tr(words::LOAD_FAILED), &reason);
            if let Some(retry) = retry {
                let button = Button::new(self.tr(words::RETRY)).icon(Icon::Restart).color(theme::SUNFLOWER);
                if self.button(id("retry"), buttons.cut_right(buttons.w / 2.0 - 5.0, 10.0), button) {
                    self.download.failure = None;
                    self.effect(retry);
                }
            }
            if self.button(id("give-up"), buttons, Button::new(self.tr(words::BACK))) {
                self.home();
            }
        } else if self.download.is_waiting() {
            self.cover(0.35);
            let mut panel = self.safe.limit(150.0, 120.0);
            self.panel(panel);
            self.label(panel.cut_bottom(48.0, 0.0), self.tr(words::LOADING), Font::new(16.0, self.theme.ink).bold());
            self.spinner(panel.at(0.5, 0.6), 16.0, self.theme.ink);
        }
    }
}
