//! Looks for moves off the board or on a stone, a step at a time.

use super::reading::STEP;
use super::{Cause, Problem};
use crate::gomoku::tree::{MAX_LINE, Move, NodeId, Tree, Visit};
use crate::gomoku::{Board, Illegal, MoveError, Stone, point_name};
use std::collections::BTreeSet;

/// The moves of variations that are off the board or on a stone.
#[derive(Default)]
pub(super) struct Unplayable {
    pub nodes: BTreeSet<NodeId>,
    pub first: Option<MoveError>,
}

pub(super) struct Audit {
    board: Board,
    /// How many moves are on the board.
    number: usize,
    on_main_line: bool,
    next: Option<Visit>,
    pub unplayable: Unplayable,
}

impl Audit {
    pub fn new(tree: &Tree) -> Result<Self, Cause> {
        let board = tree.header.board();
        if tree.header.setup().any(|(cell, stone)| board.get(cell) != Some(stone)) {
            return Err(Problem::Setup.into());
        }
        Ok(Self { board, number: 0, on_main_line: true, next: tree.walk().next(), unplayable: Unplayable::default() })
    }

    pub fn is_done(&self) -> bool {
        self.next.is_none()
    }

    /// Fails if the fault is on the main line.
    pub fn step(&mut self, tree: &Tree) -> Result<(), Cause> {
        for _ in 0..STEP {
            let reached = match self.next {
                Some(Visit::Enter(node)) => self.enter(tree, node)?,
                Some(Visit::Leave(node)) => self.leave(tree, node),
                None => break,
            };
            self.next = tree.visit_after(reached);
        }
        Ok(())
    }

    /// Returns where the walk stands, which is past all that follows an unplayable move.
    fn enter(&mut self, tree: &Tree, node: NodeId) -> Result<Visit, Cause> {
        if self.number == MAX_LINE {
            return Err(Cause::LineTooLong);
        }
        let cell = tree.played(node).and_then(Move::cell);
        if let Some(cell) = cell.filter(|&cell| !self.board.is_free(cell)) {
            let reason = if self.board.contains(cell) { Illegal::Occupied } else { Illegal::OffBoard };
            let error = || MoveError { number: self.number + 1, point: point_name(cell, self.board.size()), reason };
            if self.on_main_line {
                return Err(Problem::Move(error()).into());
            }
            self.unplayable.first.get_or_insert_with(error);
            self.unplayable.nodes.insert(node);
            return Ok(Visit::Leave(node));
        }
        // Which colour fills the point does not matter here.
        cell.inspect(|&cell| self.board.set(cell, Some(Stone::Black)));
        self.number += 1;
        Ok(Visit::Enter(node))
    }

    fn leave(&mut self, tree: &Tree, node: NodeId) -> Visit {
        tree.played(node).and_then(Move::cell).inspect(|&cell| self.board.set(cell, None));
        self.number -= 1;
        self.on_main_line = false;
        Visit::Leave(node)
    }
}

/// Whether a tree would be read back whole from its SGF: every stone on the board, and none on another.
pub fn check_tree(tree: &Tree) -> Result<(), Cause> {
    let mut audit = Audit::new(tree)?;
    while !audit.is_done() {
        audit.step(tree)?;
    }
    audit.unplayable.first.map_or(Ok(()), |error| Err(Cause::Variation(Problem::Move(error))))
}
