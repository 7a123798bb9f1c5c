//! Opening, saving and sharing records.

use super::analysis::Analysis;
use super::history::Pages;
use super::menu::{self, Choice};
use super::{art, wording};
use crate::gomoku::record::{self, Format, Record};
use crate::map;
use crate::session::gomoku::Preferences;
use crate::ui::screens::Message;
use crate::ui::strings::gomoku_records as words;
use crate::ui::{Effect, Event, Icon, Screen, Text, Ui, theme};

/// The side of a saved picture, in CSS pixels.
const PICTURE_SIDE: f32 = 900.0;

/// Opens a file or pasted text over the current screen, which is left as it is if the record is refused.
pub fn open(ui: &mut Ui, bytes: &[u8]) {
    let screen: Box<dyn Screen> = match record::read(bytes, ui.gbk) {
        Ok(mut games) if games.len() == 1 => Analysis::open(games.remove(0), None),
        Ok(games) => Box::new(Chooser { games, pages: Pages::default() }),
        Err(error) => {
            ui.emit("error", map! { "message" => error.to_string() });
            Box::new(Message::new(words::REFUSED, wording::record_error(ui, &error)))
        }
    };
    ui.push(screen);
}

fn dialog<T: Copy>(ui: &mut Ui, title: Text, actions: &[(T, Text, Icon)]) -> Choice<T> {
    menu::show(ui, title, &[], &mut Preferences::default(), actions)
}

/// The dialog that asks where a record is. Returns whether it stays open.
pub fn ask_for_record(ui: &mut Ui) -> bool {
    let actions = [(true, words::PASTE, Icon::Paste), (false, words::CHOOSE_FILE, Icon::Open)];
    match dialog(ui, words::OPEN_RECORD, &actions[..1 + usize::from(ui.platform.files)]) {
        Choice::Waiting => return true,
        Choice::Chose(pastes) => ui.effect(if pastes { Effect::Paste } else { Effect::OpenFile }),
        Choice::Closed => {}
    }
    false
}

#[derive(Clone, Copy)]
enum Export {
    Link,
    Copy(Format),
    Save(Format),
    Picture,
}

const WITH_FILES: [(Export, Text, Icon); 6] = [
    (Export::Link, words::SEND_LINK, Icon::Link),
    (Export::Copy(Format::Text), words::COPY_MOVES, Icon::Copy),
    (Export::Save(Format::Sgf), words::SAVE_SGF, Icon::Save),
    (Export::Save(Format::Psq), words::SAVE_PSQ, Icon::Save),
    (Export::Save(Format::Text), words::SAVE_TEXT, Icon::Save),
    (Export::Picture, words::SAVE_PICTURE, Icon::Picture),
];
const WITHOUT_FILES: [(Export, Text, Icon); 4] = [
    WITH_FILES[0],
    WITH_FILES[1],
    (Export::Copy(Format::Sgf), words::COPY_SGF, Icon::Copy),
    (Export::Copy(Format::Psq), words::COPY_PSQ, Icon::Copy),
];

/// The dialog that shares or saves `record`. Returns whether it stays open.
pub fn export(ui: &mut Ui, record: &Record) -> bool {
    let action = match dialog(ui, words::SHARE_OR_SAVE, if ui.platform.files { &WITH_FILES } else { &WITHOUT_FILES }) {
        Choice::Waiting => return true,
        Choice::Closed => return false,
        Choice::Chose(action) => action,
    };
    let today = super::history::date(ui.today());
    let name = |extension| format!("gomoku-{today}-{}.{extension}", record.moves.len());
    let effect = match action {
        Export::Link => Some(Effect::Share {
            title: ui.tr(words::SHARE_TITLE).into(),
            query: ["record=", &record.to_link()].concat(),
        }),
        Export::Copy(format) => record.write(format).map(Effect::Copy),
        Export::Save(format) => {
            record.write(format).map(|text| Effect::SaveText { name: name(format.extension()), text })
        }
        Export::Picture => {
            let game = record.legal_game();
            let image =
                ui.canvas.record(PICTURE_SIDE, PICTURE_SIDE, &|canvas, rect| art::paint_diagram(canvas, rect, &game));
            Some(Effect::SaveImage { name: name("png"), image })
        }
    };
    match effect {
        Some(effect) => ui.effect(effect),
        None => ui.toast(ui.tr(words::NEEDS_SGF)),
    }
    false
}

/// The names in a record, or else its title; empty if it has neither.
pub fn caption(record: &Record) -> String {
    let [black, white] = record.names.each_ref().map(|name| wording::excerpt(name, 12));
    if black.is_empty() && white.is_empty() {
        wording::excerpt(&record.title, 24)
    } else {
        [black, white].join(" – ")
    }
}

/// Lets the player choose one of the games in a file.
struct Chooser {
    games: Vec<Record>,
    pages: Pages,
}

impl Screen for Chooser {
    fn frame(&mut self, ui: &mut Ui) {
        let mut area = ui.page(520.0, 900.0);
        ui.header(&mut area, ui.tr(words::CHOOSE_GAME));
        let chosen = self.pages.show(ui, area, self.games.len(), &|ui, index| {
            let game = &self.games[index];
            let detail = [wording::result(ui, game.result), ui.fill(words::MOVES, &[&game.moves.len()])].join(" · ");
            let title = ui.fill(words::GAME_NUMBER, &[&(index + 1), &caption(game)]);
            (Icon::Grid, theme::SKY, title, detail)
        });
        if let Some(index) = chosen {
            ui.push(Analysis::open(self.games[index].clone(), None));
        }
    }

    fn event(&mut self, event: Event, ui: &mut Ui) {
        if let Event::File(bytes) = event {
            open(ui, bytes);
        }
    }
}
