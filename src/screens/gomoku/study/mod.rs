//! The analysis screen: a tree of variations that saves itself, with the engine's best lines beside the board.

mod dialogs;
mod editor;
mod engine;
mod keeper;
mod marks;
mod open;
mod panel;
pub mod question;
mod saved;
pub mod sentences;
mod share;
mod view;

pub use open::{analysis, of_file, saved_studies, shared_study, stored_study};

use super::board::{self, BoardView};
use super::files::{self, Origin};
use super::menu::Choice;
use super::review::ReviewScreen;
use crate::base::{Cell, Value};
use crate::gomoku::tree::{Move, NodeId, Study, Tree};
use crate::gomoku::{Opponent, Stone};
use crate::profile::gomoku::Preferences;
use crate::profile::gomoku::studies::StudySettings;
use crate::screens::strings::{gomoku_study, gomoku_tree as words};
use crate::screens::{Event, Route, Screen, Ui};
use crate::session::gomoku::{Cause, Start};
use crate::ui::id;
use dialogs::Detail;
use editor::Editor;
use engine::Engine;
use keeper::Keeper;
use question::Field;
use std::task::Poll;

const COMMENT_CHARS: usize = 4000;
const LABEL_CHARS: usize = 8;
const DETAIL_CHARS: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialog {
    Menu,
    Share,
    Open,
    Details,
    /// The study has edits that could not be saved.
    Leave,
}

/// What the player is asked to type.
#[derive(Clone, Copy)]
enum Subject {
    Comment,
    Label(Cell),
    Detail(Detail),
}

/// Everything that a tap, a key or the page can ask for.
#[derive(Clone)]
enum Action {
    Play(Move),
    Follow(Vec<Cell>),
    StepTo(usize),
    GoTo(NodeId),
    /// To the variation this far before or after the one on the board.
    Sidestep(isize),
    ToMainLine,
    Promote,
    Delete,
    Undo,
    Redo,
    Ask(Subject),
    ToggleLabelling,
    ToggleEngine,
    Show(Dialog),
    ChooseEncoding,
    SetUp,
    New,
    ShowSaved,
    Review,
    PlayOut(Opponent),
    Leave,
}

/// A text that is being typed, for the node that was on the board when it was asked for.
struct Typing {
    field: Field,
    subject: Subject,
    node: NodeId,
}

/// What is known of a game that was played here.
#[derive(Default)]
struct Played {
    /// The level that it was played against.
    level: Option<u8>,
    /// The player's side.
    color: Option<Stone>,
    cause: Option<Cause>,
}

struct StudyScreen {
    study: Study,
    keeper: Keeper,
    /// How to open it again until it is stored.
    first_route: Option<Route>,
    /// The file that it was read from.
    origin: Option<Origin>,
    played: Played,
    preferences: Preferences,
    engine_lines: u8,
    board: BoardView,
    engine: Engine,
    dialog: Option<Dialog>,
    editor: Option<Editor>,
    typing: Option<Typing>,
    /// The next tap on the board labels a point.
    is_labelling: bool,
    /// Until then its saved copy is new, and a large one takes long to read.
    has_been_shown: bool,
}

impl StudyScreen {
    fn new(study: Study, keeper: Keeper) -> Self {
        Self {
            study,
            keeper,
            first_route: None,
            origin: None,
            played: Played::default(),
            preferences: Preferences::default(),
            engine_lines: StudySettings::default().engine_lines,
            board: BoardView::default(),
            engine: Engine::default(),
            dialog: None,
            editor: None,
            typing: None,
            is_labelling: false,
            has_been_shown: false,
        }
    }

    fn act(&mut self, ui: &mut Ui, action: Action) {
        let study = &mut self.study;
        let node_before = study.node();
        match action {
            Action::Play(played) => study.play(played).unwrap_or_else(|reason| board::refuse(ui, reason)),
            Action::Follow(cells) => study.follow(&cells),
            Action::StepTo(moves) => study.step_to(moves),
            Action::GoTo(node) => study.go_to(node),
            Action::Sidestep(steps) => study.go_to(study.neighbour(steps).unwrap_or(node_before)),
            Action::ToMainLine => study.return_to_main_line(),
            Action::Promote => study.promote(),
            Action::Delete => {
                let before = study.tree().count_moves();
                study.delete();
                let deleted = before - study.tree().count_moves();
                if deleted > 1 {
                    ui.toast(&ui.fill(words::DELETED, &[&deleted]));
                }
            }
            Action::Undo => study.undo(),
            Action::Redo => study.redo(),
            Action::Ask(subject) => self.ask(ui, subject),
            Action::ToggleLabelling => self.is_labelling = !self.is_labelling,
            Action::ToggleEngine => self.engine.is_stopped = !self.engine.is_stopped,
            Action::Show(dialog) => self.dialog = Some(dialog),
            Action::ChooseEncoding => self.origin.iter_mut().for_each(Origin::ask_for_encoding),
            Action::SetUp => self.editor = Some(Editor::new(&study.position().game)),
            Action::New => {
                let blank = open::blank(ui);
                self.open_next(ui, blank);
            }
            Action::ShowSaved => ui.go(Route::to("studies")),
            Action::Review => {
                let record = study.record(study.line().len());
                ui.push(ReviewScreen::open(record.legal_game(), record.result, self.played.level, self.played.color));
            }
            Action::PlayOut(opponent) => {
                let game = study.record(study.shown()).legal_game();
                let turn = game.turn();
                super::play(Start::from_position(game, opponent, turn), ui);
            }
            Action::Leave => ui.pop(),
        }
        if self.study.node() != node_before {
            ui.announce(&sentences::spoken_position(ui, &self.study));
            ui.scroll_to(id("study"), 0.0);
        }
    }

    /// Another study takes this one's place, unless this one could not be opened again.
    fn open_next(&self, ui: &mut Ui, screen: Box<dyn Screen>) {
        if self.keeper.no_room().is_some() { ui.push(screen) } else { ui.replace(screen) }
    }

    fn ask(&mut self, ui: &mut Ui, subject: Subject) {
        let notes = self.study.notes();
        let field = match subject {
            Subject::Comment => Field::open(ui, ui.tr(gomoku_study::COMMENT), &notes.comment, COMMENT_CHARS),
            Subject::Label(cell) => {
                let is_unused = |letter: &String| notes.labels.iter().all(|label| label.text != *letter);
                let present = notes.labels.iter().find(|label| label.cell == cell).map(|label| label.text.clone());
                let text = present.or_else(|| ('a'..='z').map(String::from).find(is_unused)).unwrap_or_default();
                Field::open(ui, ui.tr(words::LABEL_QUESTION), &text, LABEL_CHARS)
            }
            Subject::Detail(detail) => {
                Field::open(ui, ui.tr(detail.name()), detail.of(&mut self.study.tree().header.clone()), DETAIL_CHARS)
            }
        };
        self.typing = Some(Typing { field, subject, node: self.study.node() });
        self.is_labelling = false;
    }

    fn take_typed_text(&mut self) {
        let Some(Poll::Ready(answer)) = self.typing.as_ref().map(|typing| typing.field.answer()) else { return };
        let Some((typing, text)) = self.typing.take().zip(answer) else { return };
        self.study.go_to(typing.node);
        match typing.subject {
            Subject::Comment => self.study.set_comment(&text),
            Subject::Label(cell) => self.study.set_label(cell, &text),
            Subject::Detail(detail) => self.study.change_header(|header| *detail.of(header) = text),
        }
    }

    fn run_editor(&mut self, ui: &mut Ui) {
        match self.editor.as_mut().map(|editor| editor.frame(ui)) {
            Some(Choice::Chose(header)) => {
                self.editor = None;
                let screen = open::of_setup(ui, Tree::new(header));
                self.open_next(ui, screen);
            }
            Some(Choice::Closed) => self.editor = None,
            Some(Choice::Waiting) | None => {}
        }
    }

    /// Back asks first if it would lose edits, and leaves the labelling before it leaves the screen.
    fn guard_back(&mut self, ui: &mut Ui) {
        if self.is_labelling && ui.take_back() {
            self.is_labelling = false;
        } else if self.keeper.no_room().is_some() && self.study.edits() > 0 {
            self.dialog = (ui.take_pop() || ui.take_back()).then_some(Dialog::Leave);
        }
    }
}

impl Screen for StudyScreen {
    fn route(&self) -> Option<Route> {
        self.keeper.stored_id().map(|id| Route::with("study", id)).or_else(|| self.first_route.clone())
    }

    fn resumes(&self) -> bool {
        self.route().is_some()
    }

    fn frame(&mut self, ui: &mut Ui) {
        self.take_typed_text();
        self.engine.consult(ui, self.study.position(), self.engine_lines, self.editor.is_none());
        if self.editor.is_some() {
            return self.run_editor(ui);
        }
        let mut action = self.draw(ui);
        if self.origin.as_mut().is_some_and(|origin| origin.draw_dialog(ui)) {
            action = None;
        } else if self.dialog.is_some() {
            action = self.draw_dialog(ui);
        } else if self.typing.is_some() {
            self.typing.take_if(|_| ui.take_back());
        } else {
            self.guard_back(ui);
            action = action.or_else(|| self.take_key(ui));
        }
        if let Some(action) = action {
            self.act(ui, action);
        }
        self.keeper.keep(&self.study, ui);
    }

    fn event(&mut self, event: Event, ui: &mut Ui) {
        self.engine.event(event, ui);
        match event {
            Event::Shown if self.keeper.is_deleted(ui) => {
                let blank = open::blank(ui);
                ui.replace(blank);
            }
            Event::Shown | Event::Stale => {
                self.preferences = ui.shell.store.load();
                self.engine_lines = ui.shell.store.load::<StudySettings>().engine_lines;
                let is_new = !std::mem::replace(&mut self.has_been_shown, true) && event == Event::Shown;
                // A text that is being typed belongs to a node of the tree as it is here.
                if !is_new && self.typing.is_none() {
                    self.keeper.catch_up(&mut self.study, ui);
                }
            }
            Event::File(bytes) => {
                self.dialog = None;
                files::open(ui, bytes);
            }
            Event::Pick(_) if self.editor.is_some() => {}
            Event::Pick(cell) => self.act(ui, Action::Play(Move::Place(cell))),
            Event::Undo => self.act(ui, Action::StepTo(self.study.shown().saturating_sub(1))),
            Event::Restart => self.act(ui, Action::StepTo(0)),
            Event::Pause | Event::Resume => self.engine.is_stopped = event == Event::Pause,
            _ => {}
        }
    }

    fn state(&self) -> Value {
        let game = &self.study.position().game;
        super::state(game, game.status().name())
    }
}
