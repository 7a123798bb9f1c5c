//! The screen of a race against computers.

use super::heat::{Heat, OWN_SEAT};
use crate::base::{Cell, Field, Value};
use crate::profile::online::COMPUTER_RACE;
use crate::screens::online::chatter::Chatter;
use crate::screens::online::race::RaceView;
use crate::screens::online::report::{self, Reporter};
use crate::screens::online::scene::{Intent, Person, Scene};
use crate::screens::strings::{link as link_words, online as words};
use crate::screens::{Event, Route, Screen, Ui};
use crate::session::room::{self, Action, Phase};
use crate::ui::{Button, Icon, Key, id, theme};

pub const ROUTE: &str = "computer-race.play";
const REPORTER: Reporter = Reporter { seat: Some(OWN_SEAT), code: None };

struct Play {
    heat: Heat,
    view: RaceView,
    /// `None` while the race's clock stands still.
    ticked_at: Option<f64>,
    has_begun: bool,
    /// The race as this tab last stored or read it, to tell when another has played on.
    stored: Option<Value>,
    state: Value,
}

pub fn open(heat: Heat) -> Box<dyn Screen> {
    Box::new(Play::new(heat))
}

pub fn load(ui: &mut Ui) -> Option<Heat> {
    ui.shell.store.load_named(COMPUTER_RACE, Heat::from_field)
}

/// The last race, paused or at its podium.
pub fn resume(_: &Field, ui: &mut Ui) -> Option<Box<dyn Screen>> {
    Some(Box::new(Play::resumed(load(ui)?)))
}

fn scene<'a>(heat: &'a Heat, ui: &Ui) -> Scene<'a> {
    let person = |seat| match seat {
        OWN_SEAT => Person { name: ui.tr(words::YOU).into(), is_computer: false },
        _ => Person { name: ui.fill(words::COMPUTER, &[&seat]), is_computer: true },
    };
    let people = (0..heat.room().players().len()).map(person).collect();
    Scene { room: heat.room(), seat: Some(OWN_SEAT), people, now: heat.now(), is_confirmed: true, connection: None }
}

impl Play {
    fn new(heat: Heat) -> Self {
        Self { heat, view: RaceView::default(), ticked_at: None, has_begun: false, stored: None, state: Value::Null }
    }

    fn resumed(heat: Heat) -> Self {
        let mut play = Self { stored: Some(heat.to_value()), ..Self::new(heat) };
        play.set_paused(true);
        play
    }

    fn is_playing(&self) -> bool {
        self.heat.room().phase() == Phase::Playing
    }

    fn set_paused(&mut self, paused: bool) {
        self.view.is_paused = paused && self.is_playing();
    }

    /// Follows a race that another tab has moved on. Returns whether there was one.
    fn catch_up(&mut self, ui: &mut Ui) -> bool {
        // Reading it would replay the whole race, at every move.
        if ui.shell.store.is_as_saved(COMPUTER_RACE) {
            return false;
        }
        let newer = load(ui).filter(|heat| self.stored.as_ref().is_some_and(|stored| *stored != heat.to_value()));
        newer.map(|heat| *self = Self::resumed(heat)).is_some()
    }

    fn save(&mut self, ui: &mut Ui) {
        let value = self.heat.to_value();
        if self.stored.as_ref() != Some(&value) && !self.catch_up(ui) {
            ui.shell.store.save_named(COMPUTER_RACE, value.clone());
            self.stored = Some(value);
        }
    }

    fn tick(&mut self, ui: &mut Ui) {
        let is_running = self.is_playing() && !self.view.is_paused && self.view.is_loaded();
        let since = std::mem::replace(&mut self.ticked_at, is_running.then_some(ui.now));
        if !is_running {
            return;
        }
        if !std::mem::replace(&mut self.has_begun, true) {
            REPORTER.start(self.heat.room(), ui);
            self.save(ui);
        }
        let events = self.heat.advance(since.map_or(0.0, |since| ui.now - since));
        self.show(&events, ui);
        if let Some(next) = self.heat.next_entry() {
            ui.wake_in((next.at - self.heat.now()) as f64);
        }
    }

    fn show(&mut self, events: &[room::Event], ui: &mut Ui) {
        for event in events {
            REPORTER.moved(event, self.heat.room(), ui);
            self.view.show(event, &scene(&self.heat, ui), ui);
        }
        if events.iter().any(|event| matches!(event, room::Event::Ended(_))) {
            REPORTER.end(self.heat.room(), ui);
            self.save(ui);
        }
    }

    fn carry_out(&mut self, intent: Intent, ui: &mut Ui) {
        match intent {
            Intent::Act(Action::Start) => match self.heat.again(ui.random.next_u32()) {
                Ok(heat) => *self = Self::new(heat),
                Err(refusal) => ui.toast(&refusal.cause),
            },
            Intent::Act(action) => {
                let events = self.heat.act(action).unwrap_or_default();
                self.show(&events, ui);
                self.save(ui);
            }
            Intent::Pause => self.set_paused(true),
            _ => ui.pop(),
        }
    }

    fn pause_dialog(&mut self, ui: &mut Ui) {
        let mut area = ui.dialog(id("paused"), ui.tr(link_words::PAUSED), 280.0, 116.0);
        let resume = Button::new(ui.tr(link_words::CONTINUE)).icon(Icon::Play).color(theme::SUNFLOWER);
        if ui.button(id("resume"), area.cut_top(56.0, 10.0), resume) {
            self.set_paused(false);
        }
        if ui.button(id("menu"), area, Button::new(ui.tr(link_words::MENU)).icon(Icon::Home)) {
            ui.pop();
        }
    }
}

impl Screen for Play {
    fn frame(&mut self, ui: &mut Ui) {
        self.tick(ui);
        let scene = scene(&self.heat, ui);
        let intent = self.view.frame(ui, &scene, &Chatter::default(), self.view.is_paused);
        self.state = report::state(&scene, self.view.followed(&scene));
        if self.view.is_paused {
            self.state.set("status", "paused".into());
            self.pause_dialog(ui);
        } else if let Some(intent) = intent {
            self.carry_out(intent, ui);
        }
        if ui.take_key(Key::Letter('p')) {
            self.set_paused(!self.view.is_paused);
        }
        if self.ticked_at.is_none() {
            self.tick(ui);
        }
    }

    fn event(&mut self, event: Event, ui: &mut Ui) {
        self.tick(ui);
        match event {
            Event::Hidden | Event::Pause => {
                ui.shell.starts_paused &= !self.is_playing();
                self.set_paused(true);
                self.save(ui);
            }
            Event::Resume => self.set_paused(false),
            Event::Stale => _ = self.catch_up(ui),
            Event::Restart => self.carry_out(Intent::Act(Action::Start), ui),
            Event::Pick(cell) => {
                if let Some(intent) = self.view.pick(cell, &scene(&self.heat, ui), ui) {
                    self.carry_out(intent, ui);
                }
            }
            _ => {}
        }
    }

    fn state(&self) -> Value {
        self.state.clone()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::to(ROUTE))
    }

    fn resumes(&self) -> bool {
        true
    }

    fn find_pair(&self) -> Option<[Cell; 2]> {
        self.heat.room().race().filter(|_| self.view.takes_taps())?.racer(OWN_SEAT)?.game.position().any_pair()
    }
}
