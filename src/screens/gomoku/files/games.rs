//! The games of a file, to search and choose from.

use super::Origin;
use crate::base::Cell;
use crate::gomoku::Status;
use crate::gomoku::record::read_text;
use crate::gomoku::tree::{Move, Tree};
use crate::screens::gomoku::history::Pages;
use crate::screens::gomoku::study::question::Field;
use crate::screens::gomoku::study::{self, sentences};
use crate::screens::gomoku::wording;
use crate::screens::strings::{gomoku_records as records, gomoku_tree as words};
use crate::screens::{Event, Screen, Ui};
use crate::ui::{Button, Font, Icon, Rect, TOUCH, id, theme};
use std::rc::Rc;
use std::task::Poll;

const QUERY_CHARS: usize = 100;

pub struct GameList {
    trees: Vec<Rc<Tree>>,
    origin: Origin,
    query: String,
    /// The games that fit the query.
    found: Vec<usize>,
    field: Option<Field>,
    pages: Pages,
}

/// A game fits if its names, title, event and date hold every word, or if it starts with the moves.
struct Query {
    words: Vec<String>,
    moves: Option<Vec<Cell>>,
}

impl Query {
    fn new(text: &str) -> Self {
        let moves = read_text(text).ok().and_then(|mut games| games.pop()).map(|game| game.moves);
        Self {
            words: text.split_whitespace().map(str::to_lowercase).collect(),
            moves: moves.filter(|moves| !moves.is_empty()),
        }
    }

    fn fits(&self, tree: &Tree) -> bool {
        let header = &tree.header;
        // The moves were read for 15×15, and rows count from the bottom.
        let rows_more = header.size as i16 - crate::gomoku::DEFAULT_SIZE as i16;
        let starts_with = |moves: &Vec<Cell>| {
            let played = tree.main_line().take(moves.len()).filter_map(|node| tree.played(node));
            played.eq(moves.iter().map(|cell| Move::Place(cell.offset(rows_more, 0))))
        };
        let texts = [&header.black, &header.white, &header.title, &header.event, &header.date];
        let text = texts.map(String::as_str).join(" ").to_lowercase();
        self.words.iter().all(|word| text.contains(word)) || self.moves.as_ref().is_some_and(starts_with)
    }
}

impl GameList {
    pub fn new(trees: Vec<Rc<Tree>>, origin: Origin) -> Self {
        let found = (0..trees.len()).collect();
        Self { trees, origin, query: String::new(), found, field: None, pages: Pages::default() }
    }

    fn search(&mut self, text: String) {
        let query = Query::new(&text);
        self.found = (0..self.trees.len()).filter(|&index| text.is_empty() || query.fits(&self.trees[index])).collect();
        self.query = text;
        self.pages = Pages::default();
    }

    fn draw_search(&mut self, ui: &mut Ui, mut row: Rect) {
        if let Some(Poll::Ready(answer)) = self.field.as_ref().map(Field::answer) {
            self.field = None;
            answer.into_iter().for_each(|text| self.search(text));
        }
        if !self.query.is_empty() {
            let clear = Button::icon_only(ui.tr(words::CLEAR_SEARCH), Icon::Close);
            if ui.button(id("clear"), row.cut_right(TOUCH, 8.0), clear) {
                self.search(String::new());
            }
        }
        let label = match &*self.query {
            "" => ui.fill(words::SEARCH_GAMES, &[&self.trees.len()]),
            query => ui.fill(words::GAMES_FOUND, &[&wording::excerpt(query, 14), &self.found.len()]),
        };
        if ui.button(id("search"), row, Button::new(&label).icon(Icon::Search)) {
            self.field = Some(Field::open(ui, ui.tr(words::SEARCH_QUESTION), &self.query, QUERY_CHARS));
        }
    }
}

impl Screen for GameList {
    fn frame(&mut self, ui: &mut Ui) {
        let mut area = ui.menu_page(520.0, 900.0);
        let corner = ui.header(&mut area, ui.tr(records::CHOOSE_GAME));
        let encoding = Button::icon_only(ui.tr(words::ENCODING), Icon::Language);
        if self.origin.has_encoding(ui) && ui.button(id("encodings"), corner, encoding) {
            self.origin.ask_for_encoding();
        }
        self.draw_search(ui, area.cut_top(TOUCH, 12.0));
        if self.found.is_empty() {
            ui.label(area.limit(area.w, TOUCH), ui.tr(words::NOTHING_FOUND), Font::new(16.0, ui.theme.soft_ink));
        }
        let chosen = self.pages.show(ui, area, self.found.len(), &|ui, place| {
            let index = self.found[place];
            let tree = &self.trees[index];
            let header = &tree.header;
            let result =
                if header.result == Status::Playing { String::new() } else { wording::result(ui, header.result) };
            let moves = ui.fill(records::MOVES, &[&tree.main_line().count()]);
            let detail = [result, moves, wording::excerpt(&header.event, 20), header.date.chars().take(10).collect()];
            let title = match sentences::caption(header) {
                caption if caption.is_empty() => ui.fill(records::GAME_NUMBER, &[&(index + 1)]),
                caption => format!("{}. {caption}", index + 1),
            };
            (Icon::Grid, theme::SKY, title, sentences::list(&detail))
        });
        if let Some(place) = chosen {
            let screen = study::of_file(ui, Tree::clone(&self.trees[self.found[place]]), None, None);
            ui.push(screen);
        }
        self.origin.draw_dialog(ui);
    }

    fn event(&mut self, event: Event, ui: &mut Ui) {
        if let Event::File(bytes) = event {
            super::open(ui, bytes);
        }
    }
}
