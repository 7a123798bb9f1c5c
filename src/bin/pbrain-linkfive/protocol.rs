//! The Gomocup commands. A refused command changes nothing.

use crate::brain::Brain;
use crate::options::Options;
use linkfive::base::Cell;
use linkfive::gomoku::engine::job::Setup;
use linkfive::gomoku::engine::openings::BALANCED;
use linkfive::gomoku::{MAX_SIZE, MIN_SIZE, Stone};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Own,
    Opponent,
    /// Part of an earlier five in a continuous game, which this engine does not play.
    Neither,
}

/// The lines of a `BOARD` or a `SWAP2BOARD`, until its `DONE`.
struct Listing {
    is_swap: bool,
    /// Or the first thing that was wrong.
    stones: Result<Vec<(Cell, Owner)>, String>,
}

pub struct Session {
    brain: Brain,
    size: Option<usize>,
    /// In the order given.
    stones: Vec<(Cell, Owner)>,
    listing: Option<Listing>,
}

impl Session {
    pub fn new(options: Options) -> Self {
        Self { brain: Brain::new(options), size: None, stones: Vec::new(), listing: None }
    }

    /// The reply to one line, if it has one.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        let (word, rest) = split_word(line);
        let reply = match (word.to_ascii_uppercase().as_str(), self.listing.take()) {
            ("", listing) => {
                self.listing = listing;
                return None;
            }
            ("INFO", listing) => {
                self.listing = listing;
                let (key, value) = split_word(rest);
                self.brain.settings.inform(key, value);
                return None;
            }
            ("DONE", Some(Listing { is_swap: true, stones })) => stones.and_then(|stones| self.swap(stones)),
            ("DONE", Some(Listing { stones, .. })) => stones.and_then(|stones| self.reply_to(stones)),
            (_, Some(Listing { is_swap, stones })) => {
                let stones = stones.and_then(|stones| self.with_listed(stones, line, is_swap));
                self.listing = Some(Listing { is_swap, stones });
                return None;
            }
            (command @ ("BOARD" | "SWAP2BOARD"), None) => {
                self.listing = Some(Listing { is_swap: command != "BOARD", stones: Ok(Vec::new()) });
                return None;
            }
            (command, None) => self.obey(command, rest),
        };
        Some(reply.unwrap_or_else(|error| format!("ERROR {error}")))
    }

    fn obey(&mut self, command: &str, argument: &str) -> Result<String, String> {
        match command {
            "START" => self.start(argument.parse().ok()),
            "RECTSTART" => match numbers(argument).as_deref() {
                Some(&[width, height]) if width == height => self.start(usize::try_from(width).ok()),
                _ => Err("only square boards are supported".into()),
            },
            "RESTART" => self.start(Some(self.size()?)),
            "BEGIN" => self.reply_to(self.stones.clone()),
            "TURN" => self.reply_to(self.with_stone(self.stones.clone(), self.point(argument)?, Owner::Opponent)?),
            "PLAY" => {
                let cell = self.point(argument)?;
                self.stones = self.with_stone(self.stones.clone(), cell, Owner::Own)?;
                Ok(name(cell))
            }
            "TAKEBACK" => {
                let cell = self.point(argument)?;
                let index = self.stones.iter().position(|&(stone, _)| stone == cell);
                self.stones.remove(index.ok_or_else(|| format!("there is no stone on {}", name(cell)))?);
                Ok("OK".into())
            }
            "ABOUT" => Ok(format!(r#"name="Linkfive", version="{}""#, env!("CARGO_PKG_VERSION"))),
            _ => Ok("UNKNOWN".into()),
        }
    }

    fn start(&mut self, size: Option<usize>) -> Result<String, String> {
        let size = size.filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size));
        let size = size.ok_or_else(|| format!("the size must be from {MIN_SIZE} to {MAX_SIZE}"))?;
        self.size = Some(size);
        self.stones.clear();
        self.brain.new_game(size);
        Ok("OK".into())
    }

    fn size(&self) -> Result<usize, String> {
        self.size.ok_or_else(|| "START must come first".into())
    }

    fn point(&self, text: &str) -> Result<Cell, String> {
        let size = self.size()?;
        let Some(&[x, y]) = numbers(text).as_deref() else { return Err("a point is written x,y".into()) };
        let is_on_board = [x, y].iter().all(|coordinate| (0..size as i64).contains(coordinate));
        if is_on_board { Ok(Cell::new(y as i16, x as i16)) } else { Err(format!("{x},{y} is off the board")) }
    }

    fn with_stone(
        &self,
        mut stones: Vec<(Cell, Owner)>,
        cell: Cell,
        owner: Owner,
    ) -> Result<Vec<(Cell, Owner)>, String> {
        if owner == Owner::Neither {
            return Err("continuous games are not supported".into());
        } else if stones.iter().any(|&(stone, _)| stone == cell) {
            return Err(format!("{} is taken", name(cell)));
        }
        stones.push((cell, owner));
        Ok(stones)
    }

    fn with_listed(&self, stones: Vec<(Cell, Owner)>, line: &str, is_swap: bool) -> Result<Vec<(Cell, Owner)>, String> {
        if is_swap {
            // White is to move after three stones and after five, so for now White is ours.
            let owner = if stones.len().is_multiple_of(2) { Owner::Opponent } else { Owner::Own };
            return self.with_stone(stones, self.point(line)?, owner);
        }
        let (point, owner) = match line.rsplit_once(',').map(|(point, field)| (point, field.trim())) {
            Some((point, "1")) => (point, Owner::Own),
            Some((point, "2")) => (point, Owner::Opponent),
            Some((point, "3")) => (point, Owner::Neither),
            _ => return Err("a stone is written x,y,1 or x,y,2".into()),
        };
        self.with_stone(stones, self.point(point)?, owner)
    }

    /// We are to move, so we are Black exactly when both sides have as many stones.
    fn setup(&self, stones: &[(Cell, Owner)]) -> Result<Setup, String> {
        let cells = |wanted| stones.iter().filter(|(_, owner)| *owner == wanted).map(|&(cell, _)| cell).collect();
        let (own, other): (Vec<Cell>, Vec<Cell>) = (cells(Owner::Own), cells(Owner::Opponent));
        let (black, white, to_move) =
            if own.len() == other.len() { (own, other, Stone::Black) } else { (other, own, Stone::White) };
        Ok(Setup { size: self.size()?, rule: self.brain.settings.rule, black, white, to_move })
    }

    fn reply_to(&mut self, stones: Vec<(Cell, Owner)>) -> Result<String, String> {
        let start = self.brain.now();
        let choice = self.brain.choose(&self.setup(&stones)?, start + self.brain.settings.thinking_time())?;
        self.stones = self.with_stone(stones, choice.cell, Owner::Own)?;
        self.brain.settings.spend(self.brain.now() - start);
        Ok(format!("{}\n{}", choice.message, name(choice.cell)))
    }

    fn swap(&mut self, stones: Vec<(Cell, Owner)>) -> Result<String, String> {
        let (start, time, setup) = (self.brain.now(), self.brain.settings.thinking_time(), self.setup(&stones)?);
        let added = match stones.len() {
            0 => self.brain.balance(&setup, 3, start + time)?,
            count @ (3 | 5) => {
                let choice = self.brain.choose(&setup, start + if count == 3 { time / 2.0 } else { time })?;
                let is_even = count == 3 && choice.score.abs() < BALANCED;
                let pair = if is_even { self.brain.balance(&setup, 2, start + time)? } else { Vec::new() };
                if pair.is_empty() && choice.score >= 0 { vec![choice.cell] } else { pair }
            }
            count => return Err(format!("SWAP2BOARD takes 0, 3 or 5 points, not {count}")),
        };
        // If the opponent answers with TURN, it has taken the colour to move, so the last stone is ours.
        let cells: Vec<Cell> = stones.iter().map(|&(cell, _)| cell).chain(added.iter().copied()).collect();
        let owner = |index: usize| if (cells.len() - index) % 2 == 1 { Owner::Own } else { Owner::Opponent };
        self.stones = cells.iter().enumerate().map(|(index, &cell)| (cell, owner(index))).collect();
        self.brain.settings.spend(self.brain.now() - start);
        Ok(if added.is_empty() { "SWAP".into() } else { added.into_iter().map(name).collect::<Vec<_>>().join(" ") })
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim())
}

fn numbers(text: &str) -> Option<Vec<i64>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}

fn name(cell: Cell) -> String {
    format!("{},{}", cell.col, cell.row)
}
