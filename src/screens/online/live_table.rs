//! The single player's table, for a game that is kept elsewhere and may change without notice.

use crate::base::Cell;
use crate::link::Board;
use crate::profile::rewards::Shelf;
use crate::screens::link::play::{self, Table, Tiles};
use crate::screens::{PACKS, Ui};
use crate::session::link::{Action, Change, Position};
use crate::ui::{BoardLayout, Rect};

/// The site's pack comes first, then the player's. Racers may see different pictures on the same board.
pub fn pack(ui: &Ui) -> &'static str {
    let chosen = ui.chosen(Shelf::Packs).and_then(|index| PACKS.get(index).copied());
    ui.shell.download.site_pack.or(chosen).unwrap_or(PACKS[0])
}

pub struct LiveTable {
    table: Table,
    /// The board that the tiles on screen are making for.
    seen: Board,
    was_veiled: bool,
    is_loaded: bool,
    /// How many kinds of tile have been prepared behind the veil.
    prepared: usize,
}

impl LiveTable {
    pub fn new(position: &Position) -> Self {
        Self {
            table: Table::default(),
            seen: position.board().clone(),
            was_veiled: true,
            is_loaded: false,
            prepared: 0,
        }
    }

    /// Whether the tiles' pictures have arrived.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn is_showing(&self) -> bool {
        !self.was_veiled
    }

    pub fn say(&mut self, text: String, ui: &mut Ui) {
        self.table.say(text, ui);
    }

    /// Returns the action, if the tap completes one that the rules allow.
    pub fn tap(&mut self, cell: Cell, position: &Position, ui: &mut Ui) -> Option<Action> {
        (!self.was_veiled).then(|| self.table.tap(cell, position.board(), ui)).flatten()
    }

    /// Animates a change that has led to `position`.
    pub fn show(&mut self, change: &Change, position: &Position, ui: &mut Ui) {
        let before = std::mem::replace(&mut self.seen, position.board().clone());
        match change {
            _ if self.was_veiled => {}
            Change::Hinted => self.show_hint(position, ui),
            _ => self.table.show(change, &before, position, ui),
        }
    }

    pub fn show_hint(&mut self, position: &Position, ui: &mut Ui) {
        if let Some(hint) = position.advice() {
            self.table.show_hint(hint, position.board(), ui);
        }
    }

    /// Draws the board, or only its tray while it `is_veiled`. Returns the cell that was tapped.
    pub fn frame(&mut self, ui: &mut Ui, layout: &BoardLayout, position: &Position, is_veiled: bool) -> Option<Cell> {
        let board = position.board();
        let setup = position.setup();
        let pack = pack(ui);
        let pictures = ui.pictures(pack, 1);
        self.is_loaded = pictures.is_some();
        if let Some(pictures) = pictures.filter(|_| is_veiled) {
            self.prepare(ui, layout, &Tiles::new(setup, pack, pictures));
        }
        let pictures = pictures.filter(|_| !is_veiled);
        let was_veiled = std::mem::replace(&mut self.was_veiled, pictures.is_none());
        match pictures {
            Some(pictures) if was_veiled => self.table.lay(board, Tiles::new(setup, pack, pictures), ui),
            // An action was rolled back, or made while the connection was down.
            Some(_) if self.seen != *board => self.table.jump(&self.seen, board, ui),
            _ => {}
        }
        self.seen.clone_from(board);
        play::draw_tray(ui, layout, board, setup.mode, setup.seed as usize ^ usize::from(layout.transposed));
        let tapped = self.table.widget(ui, layout, board, self.was_veiled);
        if !self.was_veiled {
            self.table.draw(ui, layout, board);
        }
        tapped
    }

    /// A countdown has frames to spare, and the start of a race has none.
    fn prepare(&mut self, ui: &mut Ui, layout: &BoardLayout, tiles: &Tiles) {
        if !tiles.prepare(&mut ui.canvas, layout.cell_rect(Cell::default()), self.prepared) {
            self.prepared += 1;
            ui.wake_in(0.0);
        }
    }

    /// Draws the latest message for a while, and after that the `standing` one, or else the board's goal.
    pub fn draw_cue(&self, ui: &mut Ui, room: Rect, standing: Option<&str>, position: &Position, elapsed: u32) {
        match standing {
            _ if self.table.draw_cue(ui, room) => {}
            Some(text) => play::draw_message(ui, room, text, f64::MIN),
            None => play::draw_goal(ui, room, position, elapsed),
        }
    }
}
