//! The whole game as plain data flow: input and time go in; a draw list, a widget list and effects come out.

mod launch;

use crate::base::{Cell, Field, FieldError, Value};
use crate::map;
use crate::session::{Notice, Storage, Store};
use crate::ui::screens::Title;
use crate::ui::strings::common as words;
use crate::ui::{Draw, Effect, Event, Id, Key, Navigation, Phase, Platform, Point, Rect, Screen, Transform, Ui};
use crate::ui::{Widget, motion};

const ENTRANCE_MS: f64 = 180.0;

/// Two readings of the host's clock, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// Never jumps; its zero is arbitrary.
    pub steady: f64,
    /// Since 1970-01-01 00:00 in the player's time zone.
    pub local: f64,
}

/// What a host knows when it starts the game.
pub struct Launch {
    pub options: Value,
    pub platform: Platform,
    pub storage: Box<dyn Storage>,
    pub seed: u64,
    pub time: Time,
    pub entry: Entry,
}

/// Where the game opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Where the options say, or else where the player left off.
    Options,
    /// The player has just tapped Gomoku in the module that lacks it.
    Gomoku,
    /// After a panic, which resuming might repeat.
    Title,
}

/// How something that the host was asked to do turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Copied,
    ClipboardRefused,
    FileTooLarge,
    FileUnreadable,
}

pub struct App {
    ui: Ui,
    title: Title,
    /// The screens over the title; the last is on top.
    screens: Vec<Box<dyn Screen>>,
    /// Stands for the game that the options asked for.
    request: u32,
    entered_at: f64,
    steady_time: f64,
    hidden: bool,
    page: Option<Effect>,
}

impl App {
    /// Fails, naming the option, if one is wrong. Call [`App::resize`] next.
    pub fn new(launch: Launch) -> Result<App, FieldError> {
        let mut ui = Ui::new(Store::new(launch.storage), launch.platform, launch.seed);
        ui.local_time = launch.time.local;
        let (options, title) = (Field::new("", &launch.options), Title::new(launch.options.clone()));
        launch::configure(&options, &mut ui)?;
        let request = launch::request_id(&launch.options, ui.today());
        match launch.entry {
            Entry::Options => launch::reopen(&options, request, &mut ui)?,
            Entry::Gomoku => title.open_gomoku(&mut ui),
            Entry::Title => ui.home(),
        }
        let steady_time = launch.time.steady;
        let mut app =
            App { ui, title, screens: Vec::new(), request, entered_at: 0.0, steady_time, hidden: false, page: None };
        app.navigate();
        // A fade makes the first frames, which are the slowest already, slower still.
        app.entered_at = -ENTRANCE_MS;
        Ok(app)
    }

    /// Call before anything else that happens at a new time.
    pub fn set_time(&mut self, time: Time) {
        if !self.hidden {
            self.ui.now += (time.steady - self.steady_time).max(0.0);
        }
        (self.steady_time, self.ui.local_time) = (time.steady, time.local);
    }

    /// Runs one pass over the screen on top. The draw and widget lists then show the present.
    pub fn frame(&mut self) {
        self.pass();
        // A screen may close as soon as it opens, but never for ever.
        for _ in 0..4 {
            if !self.navigate() {
                break;
            }
            self.pass();
        }
        // Of several tabs, the one that was played last is the one to return to.
        if self.ui.store.take_has_saved() && self.is_in_game() {
            self.remember_open_game();
        }
        let (lang, dark, muted) = (self.ui.lang, self.ui.theme.dark, self.ui.settings.muted);
        let page = Some(Effect::Page { lang, dark, muted, can_go_back: self.can_go_back() });
        if self.page != page {
            self.ui.effects.extend(page.clone());
            self.page = page;
        }
    }

    pub fn draws(&self) -> &[Draw] {
        &self.ui.canvas.draws
    }

    pub fn widgets(&self) -> &[Widget] {
        &self.ui.widgets
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.ui.effects)
    }

    /// Milliseconds until the next frame is due; `None` while nothing moves.
    pub fn next_frame_in(&self) -> Option<f64> {
        self.ui.wake_at.filter(|_| !self.hidden).map(|time| (time - self.ui.now).max(0.0))
    }

    /// `Ok(false)` while the screen waits for a download, and the reason if one has failed.
    pub fn readiness(&self) -> Result<bool, &str> {
        self.ui.download.failure().map_or(Ok(!self.ui.download.is_waiting()), Err)
    }

    pub fn resize(&mut self, bounds: Rect, safe: Rect) {
        (self.ui.bounds, self.ui.safe) = (bounds, safe);
        self.ui.canvas.forget_sprites();
        self.frame();
    }

    pub fn set_platform(&mut self, platform: Platform) {
        self.ui.platform = platform;
        self.ui.apply_settings();
        self.frame();
    }

    #[cfg(feature = "gomoku-screens")]
    pub fn lend_gbk_decoder(&mut self, decoder: crate::gomoku::record::GbkDecoder) {
        self.ui.gbk = Some(decoder);
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        if self.hidden != hidden {
            self.hidden = hidden;
            self.ui.pointer(Phase::Cancel, Point::default(), true);
            if hidden {
                self.ui.cancel_engine();
            }
            self.send(if hidden { Event::Hidden } else { Event::Shown });
        }
    }

    pub fn pointer(&mut self, phase: Phase, at: Point, touch: bool) {
        self.ui.pointer(phase, at, touch);
        if matches!(phase, Phase::Down | Phase::Up) {
            self.settle();
        }
    }

    /// Returns whether something scrolled; if not, the wheel is the page's.
    pub fn wheel(&mut self, at: Point, distance: f32) -> bool {
        let scrolls = self.ui.scroll.covers(at);
        if scrolls {
            self.ui.scroll.stop();
            self.ui.scroll.scroll_by(distance);
        }
        scrolls
    }

    /// Whether a drag that starts here means something to the game.
    pub fn drags_at(&self, at: Point) -> bool {
        self.ui.scroll.covers(at) || self.ui.is_board_at(at)
    }

    /// Returns whether the game used the key.
    pub fn key(&mut self, key: Key) -> bool {
        (self.ui.input.key, self.ui.input.key_taken) = (Some(key), false);
        self.settle();
        self.ui.input.key_taken
    }

    /// Closes a dialog or a screen. Returns whether there was one.
    pub fn back(&mut self) -> bool {
        let could = self.can_go_back();
        self.ui.input.back = true;
        self.settle();
        could
    }

    /// The keyboard or a screen reader chose a widget; `cell` is as drawn, if the widget is a board.
    pub fn activate(&mut self, id: Id, cell: Cell) {
        if self.ui.widgets.iter().any(|widget| widget.id == id && widget.is_interactive()) {
            self.ui.input.activated = Some((id, cell));
            self.settle();
        }
    }

    /// Scrolls a widget that has taken the keyboard focus into sight.
    pub fn reveal(&mut self, id: Id) {
        self.ui.scroll.reveal(Some(id));
        self.settle();
        self.ui.scroll.reveal(None);
    }

    /// Hands an event to the screen on top.
    pub fn send(&mut self, event: Event) {
        if matches!(event, Event::Pause | Event::Resume) {
            self.ui.starts_paused = event == Event::Pause;
        }
        self.dispatch(event);
        self.frame();
    }

    pub fn engine_reply(&mut self, ticket: u32, reply: &str, done: bool) {
        if self.ui.download.accept_reply(ticket, done) {
            self.send(Event::Engine { reply, done });
        }
    }

    pub fn pictures_loaded(&mut self, pack: &str, count: usize) {
        self.ui.pictures_loaded(pack, count);
        self.settle();
    }

    /// `what` is `gomoku`, `engine` or a pack's name.
    pub fn download_failed(&mut self, what: &str, reason: &str) {
        self.ui.download_failed(what, reason);
        self.frame();
    }

    pub fn report(&mut self, outcome: Outcome) {
        self.ui.toast(self.ui.tr(match outcome {
            Outcome::Copied => words::COPIED,
            Outcome::ClipboardRefused => words::CLIPBOARD_REFUSED,
            Outcome::FileTooLarge => words::FILE_TOO_LARGE,
            Outcome::FileUnreadable => words::FILE_UNREADABLE,
        }));
    }

    /// Opens a `challenge` or `record` link that arrived while the game was running.
    pub fn open_link(&mut self, options: &Value) -> Result<(), FieldError> {
        // What is on screen is saved first, in case the link's screen reads it.
        self.dispatch(Event::Hidden);
        let opened = launch::open(&Field::new("", options), &mut self.ui);
        self.frame();
        opened
    }

    pub fn mute(&mut self, muted: bool) {
        self.ui.change_settings(&|settings| settings.muted = muted);
        self.frame();
    }

    pub fn state(&self) -> Value {
        self.top().state()
    }

    /// Whether the screen on top is a game that a reload resumes, rather than a menu or an analysis.
    pub fn is_in_game(&self) -> bool {
        self.top().resumes().is_some()
    }

    pub fn find_pair(&self) -> Option<[Cell; 2]> {
        self.top().find_pair()
    }

    /// Where a cell of the board on this screen is drawn.
    pub fn cell_center(&self, cell: &Field) -> Result<Point, FieldError> {
        let board = self.ui.last_board.ok_or_else(|| FieldError("no board is on screen".into()))?;
        Ok(board.cell_rect(cell.cell(board.rows, board.cols)?).center())
    }

    /// Like a tap, a pick off the board does nothing; the page hears why through its `error` event.
    pub fn pick(&mut self, cell: &Field) -> Result<(), FieldError> {
        let state = self.state();
        let grid = state.get("grid").items();
        cell.any_cell()?;
        match cell.cell(grid.len(), grid.first().map_or(0, |row| row.items().len())) {
            Ok(cell) => self.send(Event::Pick(cell)),
            Err(_) if grid.is_empty() => self.ui.emit("error", map! { "message" => "no board is on screen" }),
            Err(error) => self.ui.emit("error", map! { "message" => error.0 }),
        }
        Ok(())
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().map_or(&self.title, Box::as_ref)
    }

    fn with_top(&mut self, act: &mut dyn FnMut(&mut dyn Screen, &mut Ui)) {
        act(self.screens.last_mut().map_or(&mut self.title, Box::as_mut), &mut self.ui);
    }

    fn dispatch(&mut self, event: Event) {
        self.with_top(&mut |screen, ui| screen.event(event, ui));
    }

    fn can_go_back(&self) -> bool {
        !self.screens.is_empty()
    }

    /// One pass takes the input, and another draws its result.
    fn settle(&mut self) {
        self.frame();
        self.frame();
    }

    fn pass(&mut self) {
        let ui = &mut self.ui;
        ui.begin_pass();
        ui.draw_backdrop();
        let entered = motion::ease_out(ui.motion(self.entered_at, ENTRANCE_MS));
        ui.canvas.transform(Transform::zoom(ui.safe.center(), 0.98 + 0.02 * entered, 0.3 + 0.7 * entered));
        self.with_top(&mut |screen, ui| screen.frame(ui));
        let ui = &mut self.ui;
        ui.canvas.restore();
        ui.draw_download();
        if ui.take_back() {
            ui.pop();
        }
        if !ui.has_toast()
            && let Some(notice) = ui.store.take_notice()
        {
            ui.toast(ui.tr(match notice {
                Notice::Unavailable => words::STORAGE_UNAVAILABLE,
                Notice::Damaged => words::SAVE_DAMAGED,
                Notice::Newer => words::SAVE_IS_NEWER,
            }));
        }
        ui.draw_toast();
        ui.input.end_pass();
    }

    /// Opens and closes the screens that the last pass asked for. Returns whether it asked for any.
    fn navigate(&mut self) -> bool {
        let steps = std::mem::take(&mut self.ui.navigation);
        if steps.is_empty() {
            return false;
        }
        self.ui.abandon_downloads();
        self.dispatch(Event::Hidden);
        for step in steps {
            match step {
                Navigation::Push(screen) => self.screens.push(screen),
                Navigation::Replace(screen) => {
                    self.screens.pop();
                    self.screens.push(screen);
                }
                Navigation::Pop => drop(self.screens.pop()),
                Navigation::Home => self.screens.clear(),
            }
        }
        self.ui.leave_screen();
        self.entered_at = self.ui.now;
        if !self.hidden {
            self.dispatch(Event::Shown);
        }
        self.remember_open_game();
        true
    }

    fn remember_open_game(&mut self) {
        launch::remember(self.screens.iter().rev().find_map(|screen| screen.resumes()), self.request, &mut self.ui);
        self.ui.store.take_has_saved();
    }
}
