//! Opening records. A large file is read a slice at a time, between frames.

mod games;
mod origin;
mod refusal;

pub use origin::Origin;

use super::study;
use crate::gomoku::record::{Cause, Decoding, FileBytes, ReadError, Reading, SgfWriting};
use crate::gomoku::tree::Tree;
use crate::map;
use crate::profile::gomoku::studies::{self, StudySettings};
use crate::screens::strings::{common, gomoku_records as records, gomoku_tree as words};
use crate::screens::{Message, Screen, Ui};
use crate::ui::{Button, id, theme};
use games::GameList;
use std::rc::Rc;
use std::task::Poll;

/// How many moves' worth is read in a frame: the least, which suits a slow phone, and the most.
const LEAST_SLICE: usize = 8000;
const MOST_SLICE: usize = 48_000;
/// The slice grows while frames come sooner than this, and shrinks when they do not.
const FRAME_MS: f64 = 24.0;
/// How much SGF is written in a frame.
const WRITTEN_BYTES: usize = 40_000;
/// A file of more bytes than this is not begun in the task that brings it, nor shown in the one that ends it.
const SMALL_FILE: usize = 50_000;

/// Opens a file or pasted text over the current screen, which is left as it is if the record is refused.
pub fn open(ui: &mut Ui, bytes: &FileBytes) {
    let screen = Loader::start(ui, bytes.clone(), None);
    ui.push(screen);
}

/// The games that could not be read, or the variations that were left out.
#[derive(Default)]
struct Losses {
    count: usize,
    first: Option<ReadError>,
}

impl Losses {
    fn add(&mut self, count: usize, error: ReadError) {
        self.count += count;
        self.first.get_or_insert(error);
    }
}

struct Loader {
    file: FileBytes,
    /// The encoding that the player chose for this file.
    chosen: Option<&'static str>,
    reading: Reading,
    slice: usize,
    sliced_at: f64,
    is_read: bool,
    /// Behind pointers, because growing a list of whole trees would copy megabytes at a time.
    trees: Vec<Rc<Tree>>,
    refused: Losses,
    left_out: Losses,
    /// A file's only game, as it will be stored.
    writing: Option<SgfWriting>,
    /// Storing a large study and drawing it for the first time are too much for one frame.
    ready: Option<Box<dyn Screen>>,
}

impl Loader {
    /// The file's screen, or one that shows progress until there is one.
    fn start(ui: &mut Ui, file: FileBytes, chosen: Option<&'static str>) -> Box<dyn Screen> {
        let decoding = Decoding {
            decoder: ui.shell.decoder.clone(),
            chosen: chosen.map(String::from),
            instead_of_utf8: ui.shell.store.load::<StudySettings>().encoding,
        };
        let reading = Reading::new(file.clone(), decoding);
        let mut loader = Self {
            file,
            chosen,
            reading,
            slice: LEAST_SLICE,
            sliced_at: ui.now,
            is_read: false,
            trees: Vec::new(),
            refused: Losses::default(),
            left_out: Losses::default(),
            writing: None,
            ready: None,
        };
        let screen = if loader.is_small() { loader.read_slice(ui) } else { None };
        screen.unwrap_or_else(|| Box::new(loader))
    }

    fn is_small(&self) -> bool {
        self.file.len() <= SMALL_FILE
    }

    /// Returns the file's screen once all of it is read.
    fn read_slice(&mut self, ui: &mut Ui) -> Option<Box<dyn Screen>> {
        let limit = self.reading.work() + self.slice;
        if self.is_read {
            if self.ready.is_none() && !self.write_slice() {
                self.ready = Some(self.finish(ui));
                return None;
            }
            return self.ready.take();
        }
        while !self.is_read && self.reading.work() < limit {
            let Poll::Ready(game) = self.reading.step() else { continue };
            match game {
                Some(Ok(found)) => {
                    if let Some(left_out) = found.left_out {
                        let error = ReadError { game: self.games() + 1, cause: left_out.problem.into() };
                        self.left_out.add(left_out.count, error);
                    }
                    self.trees.push(found.tree.into());
                }
                Some(Err(error)) if self.reading.has_failed() => return Some(self.refuse(ui, &error)),
                Some(Err(error)) => self.refused.add(1, error),
                None if self.is_small() => return Some(self.finish(ui)),
                None => self.is_read = true,
            }
        }
        None
    }

    /// Returns whether there is more to write.
    fn write_slice(&mut self) -> bool {
        let [tree] = &self.trees[..] else { return false };
        let writing = self.writing.get_or_insert_with(|| SgfWriting::new(tree));
        !writing.go_on(tree, writing.sgf.len() + WRITTEN_BYTES) && writing.sgf.len() < studies::MAX_BYTES
    }

    fn games(&self) -> usize {
        self.trees.len() + self.refused.count
    }

    fn origin(&self) -> Origin {
        Origin::new(self.file.clone(), self.reading.text_sample())
    }

    fn refuse(&self, ui: &mut Ui, error: &ReadError) -> Box<dyn Screen> {
        let origin = self.origin();
        // The moves themselves may be in characters that did not decode.
        if matches!(error.cause, Cause::Undecoded(_)) && origin.has_encoding(ui) {
            return origin.into_question();
        }
        ui.emit("error", map! { "message" => error.to_string() });
        Box::new(Message::new(records::REFUSED, refusal::explain(ui, error)))
    }

    fn finish(&mut self, ui: &mut Ui) -> Box<dyn Screen> {
        if let Some(error) = self.refused.first.as_ref().filter(|_| self.trees.is_empty()) {
            return self.refuse(ui, error);
        }
        let mut origin = self.origin();
        for (losses, text) in [(&self.refused, words::GAMES_LEFT_OUT), (&self.left_out, words::VARIATIONS_LEFT_OUT)] {
            if let Some(error) = &losses.first {
                origin.add_notice(&ui.fill(text, &[&losses.count, &refusal::explain(ui, error)]));
            }
        }
        let is_garbled = self.reading.has_undecoded_text();
        if is_garbled && self.chosen.is_none() && origin.has_encoding(ui) {
            origin.report_undecoded_text();
        } else if is_garbled {
            ui.toast(ui.tr(words::SOME_TEXT_UNDECODED));
        } else if self.reading.has_assumed_encoding() {
            let label = ui.shell.store.load::<StudySettings>().encoding.unwrap_or_default();
            ui.toast(&ui.fill(words::READ_AS, &[&label]));
        }
        match <[Rc<Tree>; 1]>::try_from(std::mem::take(&mut self.trees)) {
            Ok([tree]) => study::of_file(ui, Rc::unwrap_or_clone(tree), Some(origin), self.writing.take()),
            Err(trees) => Box::new(GameList::new(trees, origin)),
        }
    }
}

impl Screen for Loader {
    fn frame(&mut self, ui: &mut Ui) {
        let mut content = ui.dialog(id("reading"), ui.tr(words::READING), 300.0, 96.0);
        let bar = content.cut_top(18.0, 30.0);
        ui.progress_bar(bar, self.reading.progress(), theme::JADE);
        if ui.button(id("cancel"), content, Button::new(ui.tr(common::CANCEL))) || ui.take_back() {
            return ui.pop();
        }
        ui.wake_in(0.0);
        // A tap runs several passes at one time.
        let interval = ui.now - std::mem::replace(&mut self.sliced_at, ui.now);
        if interval <= 0.0 {
            return;
        }
        let slice = if interval < FRAME_MS { self.slice + self.slice / 8 } else { self.slice * 3 / 4 };
        self.slice = slice.clamp(LEAST_SLICE, MOST_SLICE);
        if let Some(screen) = self.read_slice(ui) {
            ui.replace(screen);
        }
    }
}
