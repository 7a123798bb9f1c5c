//! Keeps the study on screen and its saved copy in step.

use crate::gomoku::record::SgfWriting;
use crate::gomoku::tree::Study;
use crate::profile::gomoku::studies::{Bookmark, MAX_BYTES, NoRoom, SavedStudy, StudySettings};
use crate::screens::Ui;
use crate::screens::strings::gomoku_tree as words;

pub struct Keeper {
    id: u32,
    /// The revision in storage that the study on screen grew from; none until it has been stored.
    revision: Option<u32>,
    /// The study's count of edits when it was last stored, or last found no room.
    edits: u32,
    /// The position that storage has a bookmark for.
    bookmarked: Vec<usize>,
    no_room: Option<NoRoom>,
}

impl Keeper {
    /// For a study that is not stored until it is edited.
    pub fn new(id: u32) -> Self {
        Self { id, revision: None, edits: 0, bookmarked: Vec::new(), no_room: None }
    }

    /// Opens a saved study where the player left it.
    pub fn restore(saved: &SavedStudy, ui: &mut Ui) -> Option<(Self, Study)> {
        let mut study = Study::new(saved.tree()?);
        let bookmark = ui.shell.store.load::<StudySettings>().bookmark.filter(|bookmark| bookmark.study == saved.id);
        study.go_to_address(bookmark.as_ref().map_or(&saved.address, |bookmark| &bookmark.address));
        Some((Self { revision: Some(saved.revision), bookmarked: study.address(), ..Self::new(saved.id) }, study))
    }

    /// The id that opens the study again, once it is stored.
    pub fn stored_id(&self) -> Option<u32> {
        self.revision.map(|_| self.id)
    }

    pub fn no_room(&self) -> Option<NoRoom> {
        self.no_room
    }

    /// Stores what has changed since the last call.
    pub fn keep(&mut self, study: &Study, ui: &mut Ui) {
        if study.edits() != self.edits {
            self.save(study, true, ui);
        }
        if self.revision.is_some() && study.address() != self.bookmarked {
            self.bookmarked = study.address();
            let bookmark = Bookmark { study: self.id, address: study.address() };
            ui.shell.store.update(|settings: &mut StudySettings| settings.bookmark = Some(bookmark));
        }
    }

    /// `is_edited` says that it holds work of the player's own.
    pub fn save(&mut self, study: &Study, is_edited: bool, ui: &mut Ui) {
        self.save_written(study, SgfWriting::new(study.tree()), is_edited, ui);
    }

    /// As [`Keeper::save`], when some or all of the study has been written already.
    pub fn save_written(&mut self, study: &Study, mut writing: SgfWriting, is_edited: bool, ui: &mut Ui) {
        self.edits = study.edits();
        if !writing.go_on(study.tree(), MAX_BYTES) {
            self.no_room = Some(NoRoom::TooLarge);
            return;
        }
        if self.newer_copy(ui).is_some() {
            *self = Self { edits: self.edits, ..Self::new(ui.random.next_u32()) };
            ui.toast(ui.tr(words::SAVED_AS_COPY));
        }
        let saved = SavedStudy {
            id: self.id,
            sgf: writing.sgf,
            address: study.address(),
            saved_at: ui.shell.local_time as i64,
            revision: self.revision.unwrap_or(0).saturating_add(is_edited.into()),
        };
        self.no_room = saved.save(&mut ui.shell.store).err();
        if self.no_room.is_none() {
            self.revision = Some(saved.revision);
        }
    }

    /// What another tab has saved of this study since.
    fn newer_copy(&self, ui: &mut Ui) -> Option<SavedStudy> {
        SavedStudy::load(&mut ui.shell.store, self.id).filter(|saved| saved.revision != self.revision.unwrap_or(0))
    }

    /// Takes up another tab's edits, unless this one has some that are not stored.
    pub fn catch_up(&mut self, study: &mut Study, ui: &mut Ui) {
        let newer = self.newer_copy(ui).filter(|_| self.no_room.is_none());
        if let Some((keeper, newer_study)) = newer.and_then(|saved| Self::restore(&saved, ui)) {
            *self = keeper;
            *study = newer_study;
        }
    }

    /// Whether the player's work was stored, and has been deleted since.
    pub fn is_deleted(&self, ui: &mut Ui) -> bool {
        self.revision.is_some_and(|revision| revision > 0) && SavedStudy::load(&mut ui.shell.store, self.id).is_none()
    }
}
