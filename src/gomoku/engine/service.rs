//! The engine as the game sees it: start a request, then call [`Service::step`] until it is finished.

use super::job::{Reply, Request, Setup};
use super::limits::Clock;
use super::position::Position;
use super::search::{DEFAULT_TABLE_BYTES, Parameters, Searcher};
use super::tables::Tables;
use super::work::Work;
use crate::gomoku::{Board, Stone, winning_run};
use std::rc::Rc;

/// Work is cut into slices by nodes, never by the clock, so that it gives the same answer on every device.
/// A slow phone manages a slice within its step; a faster device does several.
const SLICE_NODES_PER_MILLISECOND: u64 = 250;
const MIN_SLICE_NODES: u64 = 2000;
/// The step that [`Service::run`] takes, which is also the browser worker's.
const RUN_STEP_MILLISECONDS: u32 = 200;

/// ```
/// use linkfive::base::Cell;
/// use linkfive::gomoku::Rule;
/// use linkfive::gomoku::engine::Service;
/// use linkfive::gomoku::engine::job::{Request, Setup, Task};
///
/// let moves = [(7, 7), (7, 6), (7, 8), (0, 0), (7, 9), (0, 2), (7, 10)].map(|(row, col)| Cell::new(row, col));
/// let request = Request { setup: Setup::from_moves(15, Rule::Freestyle, &moves), task: Task::Play { level: 5, seed: 1 } };
/// assert_eq!(Service::new(|| 0.0).run(&request).best_move(), Some(Cell::new(7, 11)));
/// ```
pub struct Service {
    clock: Clock,
    tables: Option<Rc<Tables>>,
    searcher: Option<Searcher>,
    work: Option<Work>,
}

impl Service {
    /// `clock` gives milliseconds since any fixed moment.
    pub fn new(clock: impl Fn() -> f64 + 'static) -> Self {
        Self { clock: Rc::new(clock), tables: None, searcher: None, work: None }
    }

    /// Starts on an encoded [`Request`], dropping any earlier one.
    pub fn start(&mut self, request: &str) {
        match Request::decode(request) {
            Ok(request) => self.begin(&request),
            Err(error) => self.work = Some(refusal(error.0)),
        }
    }

    /// Works until there is news or about `milliseconds` have passed, and returns the encoded [`Reply`] or nothing.
    pub fn step(&mut self, milliseconds: u32) -> String {
        self.work_for(milliseconds).map_or_else(String::new, |reply| reply.encode())
    }

    pub fn finished(&self) -> bool {
        self.work.is_none()
    }

    /// Does a whole request at once. It must have a limit that the clock can reach.
    pub fn run(&mut self, request: &Request) -> Reply {
        self.begin(request);
        loop {
            if let Some(reply) = self.work_for(RUN_STEP_MILLISECONDS).filter(|reply| reply.finished) {
                return reply;
            }
        }
    }

    fn begin(&mut self, request: &Request) {
        // The old solver's table is freed before a new one is made.
        self.work = None;
        let now = (self.clock)();
        let work = self.set_up(&request.setup).and_then(|searcher| Work::new(request.task, searcher, now));
        self.work = Some(work.unwrap_or_else(refusal));
    }

    fn set_up(&mut self, setup: &Setup) -> Result<&mut Searcher, String> {
        let kept = self.tables.take().filter(|tables| tables.rule == setup.rule);
        let tables = self.tables.insert(kept.unwrap_or_else(|| Rc::new(Tables::new(setup.rule))));
        let position = Position::from_setup(tables.clone(), setup)?;
        refuse_finished(setup)?;
        let searcher = match self.searcher.take() {
            Some(mut searcher) => {
                // An answer must not depend on what was asked before.
                searcher.clear();
                (searcher.position, searcher.parameters) = (position, Parameters::default());
                searcher
            }
            None => Searcher::new(position, DEFAULT_TABLE_BYTES),
        };
        Ok(self.searcher.insert(searcher))
    }

    fn work_for(&mut self, milliseconds: u32) -> Option<Reply> {
        let end = (self.clock)() + f64::from(milliseconds);
        let nodes = (u64::from(milliseconds) * SLICE_NODES_PER_MILLISECOND).max(MIN_SLICE_NODES);
        loop {
            let before = (self.clock)();
            let news = self.slice(nodes);
            let now = (self.clock)();
            if news.is_some() || self.finished() || now + (now - before) >= end {
                return news;
            }
        }
    }

    fn slice(&mut self, nodes: u64) -> Option<Reply> {
        let reply = match (self.work.as_mut()?, &mut self.searcher) {
            (Work::Answer(reply), _) => Reply { finished: true, ..std::mem::take(reply) },
            (work, searcher) => {
                let searcher = searcher.as_mut()?;
                let reply = work.advance(searcher, nodes, &self.clock)?;
                Reply { nodes: searcher.position.nodes().min(u32::MAX.into()) as u32, ..reply }
            }
        };
        self.work.take_if(|_| reply.finished);
        Some(reply)
    }
}

fn refusal(error: String) -> Work {
    Work::Answer(Reply { error: Some(error), ..Reply::default() })
}

fn refuse_finished(setup: &Setup) -> Result<(), String> {
    let mut board = Board::clamped(setup.size);
    let sides = [(Stone::Black, &setup.black), (Stone::White, &setup.white)];
    let stones = || sides.iter().flat_map(|&(stone, cells)| cells.iter().map(move |&cell| (stone, cell)));
    stones().for_each(|(stone, cell)| board.set(cell, Some(stone)));
    let winner = stones().find(|&(stone, cell)| winning_run(&board, setup.rule, cell, stone).is_some());
    winner.map_or(Ok(()), |(stone, cell)| Err(format!("the game is over: {} has five through {cell}", stone.name())))
}
