//! The ways into a study.

use super::keeper::Keeper;
use super::saved::SavedStudies;
use super::{Played, StudyScreen};
use crate::base::{Field, fingerprint};
use crate::gomoku::read_stone;
use crate::gomoku::record::{Record, RecordError, SgfWriting, study_link};
use crate::gomoku::tree::{Header, Loss, Study, Tree};
use crate::profile::gomoku::Preferences;
use crate::profile::gomoku::studies::SavedStudy;
use crate::screens::gomoku::files::Origin;
use crate::screens::gomoku::{cold, study_route, wording};
use crate::screens::strings::gomoku_tree as words;
use crate::screens::{Message, Route, Screen, Ui};
use crate::session::gomoku::Cause;

fn restore(saved: &SavedStudy, ui: &mut Ui) -> Option<StudyScreen> {
    Keeper::restore(saved, ui).map(|(keeper, study)| StudyScreen::new(study, keeper))
}

fn unsaved(tree: Tree, id: u32, route: Route) -> StudyScreen {
    StudyScreen { first_route: Some(route), ..StudyScreen::new(Study::new(tree), Keeper::new(id)) }
}

/// A game that was played, with the notes made on it before. With no moves, it is the menu's way to the latest study.
pub fn analysis(data: &Field, ui: &mut Ui) -> Option<Box<dyn Screen>> {
    let record = cold::record(data)?;
    let is_blank = record.moves.is_empty() && record.setup.is_empty();
    let id = if is_blank { ui.random.next_u32() } else { fingerprint(&record.to_link()) };
    let saved = if is_blank && data.optional("new").is_none() {
        SavedStudy::load_all(&mut ui.shell.store).into_iter().find(|saved| saved.revision > 0)
    } else {
        SavedStudy::load(&mut ui.shell.store, id)
    };
    let restored = saved.and_then(|saved| restore(&saved, ui));
    if restored.is_some() {
        ui.toast(ui.tr(if is_blank { words::LATEST_STUDY } else { words::YOUR_NOTES }));
    }
    let route = Route::with("analysis", data.value.clone());
    let cause = data.get("cause").choice(&Cause::NAMES).ok().map(|index| Cause::ALL[index]);
    let mut tree = Tree::from(&record);
    tree.header.loss = match cause {
        Some(Cause::Resignation) => Some(Loss::Resignation),
        Some(Cause::Time) => Some(Loss::Time),
        _ => None,
    };
    let played = Played { level: cold::level(data), color: read_stone(&data.get("color")).ok(), cause };
    Some(Box::new(StudyScreen { played, ..restored.unwrap_or_else(|| unsaved(tree, id, route)) }))
}

pub fn stored_study(id: &Field, ui: &mut Ui) -> Option<Box<dyn Screen>> {
    let saved = SavedStudy::load(&mut ui.shell.store, id.unsigned().ok()?)?;
    Some(Box::new(restore(&saved, ui)?))
}

/// A study that came as a link. It is shown as it was sent, whatever the player has made of it before.
pub fn shared_study(token: &Field, ui: &mut Ui) -> Option<Box<dyn Screen>> {
    let token = token.text().ok()?;
    Some(match study_link::read(token) {
        Ok(tree) => Box::new(unsaved(tree, ui.random.next_u32(), Route::with("study.shared", token))),
        Err(problem) => Message::bad_url(wording::record_error(ui, &RecordError::from(problem)), ui),
    })
}

pub fn saved_studies(_: &Field, _: &mut Ui) -> Option<Box<dyn Screen>> {
    Some(Box::<SavedStudies>::default())
}

/// An empty board, of the size and rule that the menu is set to.
pub(super) fn blank(ui: &mut Ui) -> Box<dyn Screen> {
    let config = ui.shell.store.load::<Preferences>().terms.config;
    let record = Record { size: config.size, rule: Some(config.rule), ..Record::default() };
    let mut route = study_route("analysis", &record, None);
    route.data.set("new", true.into());
    let header = Header { size: config.size, rule: Some(config.rule), ..Header::default() };
    Box::new(unsaved(Tree::new(header), ui.random.next_u32(), route))
}

/// A position from the editor, which is the player's own work from the start.
pub(super) fn of_setup(ui: &mut Ui, tree: Tree) -> Box<dyn Screen> {
    let mut screen = StudyScreen::new(Study::new(tree), Keeper::new(ui.random.next_u32()));
    screen.keeper.save(&screen.study, true, ui);
    Box::new(screen)
}

/// A game of a file. It is stored at once, if it fits, since the file is gone after a reload.
/// `begun` is as much of its SGF as has been written.
pub fn of_file(ui: &mut Ui, tree: Tree, origin: Option<Origin>, begun: Option<SgfWriting>) -> Box<dyn Screen> {
    let writing = begun.unwrap_or_else(|| SgfWriting::new(&tree));
    let mut screen = StudyScreen { origin, ..StudyScreen::new(Study::new(tree), Keeper::new(ui.random.next_u32())) };
    screen.keeper.save_written(&screen.study, writing, false, ui);
    if let Some(reason) = screen.keeper.no_room() {
        ui.toast(&super::sentences::no_room(ui, reason));
    }
    Box::new(screen)
}
