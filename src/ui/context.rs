//! [`Ui`], the one thing a screen is handed.

use super::widgets::Scroll;
use super::{BoardLayout, Canvas, Download, Effect, Input, Key, Lang, Navigation, Phase, Point, Rect};
use super::{Screen, Sound, Text, Theme, Widget};
use crate::base::{Random, Value};
use crate::session::{Settings, Store};
use std::fmt::Display;

/// What the host can do and what the device prefers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Platform {
    /// Files can be picked and saved. Without that, use the clipboard.
    pub files: bool,
    /// There is a friends' leaderboard.
    pub friends: bool,
    pub vibration: bool,
    pub locale: String,
    pub prefers_dark: bool,
    pub prefers_reduced_motion: bool,
    /// The best score left in a cookie by the game that Rush replaces.
    pub old_best: Option<u32>,
}

pub struct Ui {
    pub canvas: Canvas,
    pub store: Store,
    pub platform: Platform,
    /// For fresh seeds and decoration.
    pub random: Random,
    pub theme: Theme,
    pub lang: Lang,
    /// The whole canvas.
    pub bounds: Rect,
    /// The part clear of notches and system bars.
    pub safe: Rect,
    /// Milliseconds of real time, not counting any while the page was hidden.
    pub now: f64,
    /// The local date and time, as milliseconds since 1970-01-01 00:00 in the player's time zone.
    pub local_time: f64,
    /// The host's decoder for Chinese text in old records, if it has one.
    #[cfg(feature = "gomoku-screens")]
    pub gbk: Option<crate::gomoku::record::GbkDecoder>,
    /// The page asked for a pause while no game was running, so the next one starts paused.
    pub(crate) starts_paused: bool,
    pub(crate) settings: Settings,
    pub(crate) input: Input,
    pub(crate) widgets: Vec<Widget>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) navigation: Vec<Navigation>,
    pub(crate) download: Download,
    pub(crate) scroll: Scroll,
    /// The latest board drawn on this screen, even if a dialog now covers it.
    pub(crate) last_board: Option<BoardLayout>,
    /// When the next frame is due.
    pub(crate) wake_at: Option<f64>,
    /// A passing message, when it came and when it goes.
    pub(super) toast: Option<(String, f64, f64)>,
    /// The open dialog, when it opened, and whether this pass has drawn it.
    pub(super) dialog: Option<(super::Id, f64, bool)>,
}

impl Ui {
    pub(crate) fn new(mut store: Store, platform: Platform, seed: u64) -> Self {
        let mut ui = Self {
            canvas: Canvas::default(),
            settings: store.load(),
            store,
            platform,
            random: Random::new(seed),
            theme: Theme::LIGHT,
            lang: Lang::Chinese,
            bounds: Rect::default(),
            safe: Rect::default(),
            now: 0.0,
            local_time: 0.0,
            #[cfg(feature = "gomoku-screens")]
            gbk: None,
            starts_paused: false,
            input: Input::default(),
            widgets: Vec::new(),
            effects: Vec::new(),
            navigation: Vec::new(),
            download: Download::default(),
            scroll: Scroll::default(),
            last_board: None,
            wake_at: None,
            toast: None,
            dialog: None,
        };
        ui.apply_settings();
        ui
    }

    pub(crate) fn begin_pass(&mut self) {
        self.canvas.begin_frame();
        self.widgets.clear();
        self.scroll.begin_pass();
        self.download.begin_pass();
        self.wake_at = None;
        self.dialog = self.dialog.filter(|(.., drawn)| *drawn).map(|(id, since, _)| (id, since, false));
    }

    pub(crate) fn leave_screen(&mut self) {
        (self.last_board, self.input.press, self.input.hovered) = (None, None, None);
        self.scroll.stop();
    }

    pub(crate) fn pointer(&mut self, phase: Phase, at: Point, touch: bool) {
        let pull = self.input.pointer(phase, at, touch, &self.widgets, &|point| self.scroll.covers(point));
        self.scroll.drag(phase, pull, self.now);
    }

    /// Changes a setting here and in storage, leaving what another tab has changed.
    pub(crate) fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings);
        self.store.update(change);
        self.apply_settings();
    }

    pub(crate) fn apply_settings(&mut self) {
        self.lang = Lang::for_locale(self.settings.lang.as_deref().unwrap_or(&self.platform.locale));
        self.theme = if self.settings.dark.unwrap_or(self.platform.prefers_dark) { Theme::DARK } else { Theme::LIGHT };
        self.canvas.forget_sprites();
        self.effects.push(Effect::Music(self.settings.music && !self.settings.muted));
    }

    /// The safe area less a margin.
    pub fn area(&self) -> Rect {
        let margin = if self.safe.w.min(self.safe.h) < 380.0 { 10.0 } else { 16.0 };
        self.safe.inset(margin, margin)
    }

    /// Room for a menu of at most `w` by `h`: at the top of a phone, and in the middle of a larger screen.
    pub fn page(&self, w: f32, h: f32) -> Rect {
        let (area, page) = (self.area(), self.area().limit(w, h));
        if area.w.min(area.h) < 480.0 { Rect { y: area.y, ..page } } else { page }
    }

    /// The local date, in days since 1970-01-01.
    pub fn today(&self) -> u32 {
        (self.local_time / 86_400_000.0) as u32
    }

    pub fn tr(&self, text: Text) -> &'static str {
        text.get(self.lang)
    }

    pub fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        text.fill(self.lang, values)
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.platform.prefers_reduced_motion)
    }

    /// Asks for a frame within `delay` milliseconds. Frames are drawn only after input or on request.
    pub fn wake_in(&mut self, delay: f64) {
        let time = self.now + delay.max(0.0);
        self.wake_at = Some(self.wake_at.map_or(time, |earlier| earlier.min(time)));
    }

    /// How far, from 0 to 1, something that began at `start` and lasts `duration` has come. Asks for frames until it ends.
    pub fn elapsed(&mut self, start: f64, duration: f64) -> f32 {
        let share = ((self.now - start) / duration) as f32;
        if share < 1.0 {
            self.wake_in(start - self.now);
        }
        if share < 0.0 { 0.0 } else { share.min(1.0) }
    }

    /// As [`Ui::elapsed`], for motion: under reduced motion it is over at once.
    pub fn motion(&mut self, start: f64, duration: f64) -> f32 {
        if self.reduced_motion() { 1.0 } else { self.elapsed(start, duration) }
    }

    /// Whether `key` was pressed. Taking it keeps it from the page.
    pub fn take_key(&mut self, key: Key) -> bool {
        let taken = self.input.key.take_if(|pressed| *pressed == key).is_some();
        self.input.key_taken |= taken;
        taken
    }

    /// Whether Escape or the browser's Back was pressed. If nothing takes it, the screen closes.
    pub fn take_back(&mut self) -> bool {
        std::mem::take(&mut self.input.back)
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.navigation.push(Navigation::Push(screen));
    }

    pub fn replace(&mut self, screen: Box<dyn Screen>) {
        self.navigation.push(Navigation::Replace(screen));
    }

    pub fn pop(&mut self) {
        self.navigation.push(Navigation::Pop);
    }

    /// Closes every screen but the title.
    pub fn home(&mut self) {
        self.navigation.push(Navigation::Home);
    }

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.effect(Effect::Sound(sound));
        }
    }

    pub fn vibrate(&mut self, strong: bool) {
        if self.settings.vibration {
            self.effect(Effect::Vibrate { strong });
        }
    }

    pub fn emit(&mut self, event: &'static str, detail: Value) {
        self.effect(Effect::Emit(event, detail));
    }

    pub fn announce(&mut self, words: &str) {
        self.effect(Effect::Announce(words.into()));
    }
}
