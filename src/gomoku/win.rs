//! Which rows of stones win, under each rule.

use super::{Board, DIRECTIONS, Rule, Run, Stone};
use crate::base::Cell;

/// The winning row that `stone` makes at `cell`, whether or not it has been placed yet.
///
/// ```
/// use linkfive::base::Cell;
/// use linkfive::gomoku::{Board, Rule, Stone, winning_run};
///
/// let board = Board::from_rows(15, &["XXX.XX"]);
/// let gap = Cell::new(0, 3);
/// assert_eq!(winning_run(&board, Rule::Freestyle, gap, Stone::Black).map(|run| run.length), Some(6));
/// assert_eq!(winning_run(&board, Rule::Standard, gap, Stone::Black), None);
/// ```
pub fn winning_run(board: &Board, rule: Rule, cell: Cell, stone: Stone) -> Option<Run> {
    DIRECTIONS.iter().map(|&direction| board.run(cell, direction, stone)).find(|&run| wins(board, rule, run, stone))
}

pub(super) fn wins(board: &Board, rule: Rule, run: Run, stone: Stone) -> bool {
    match (rule, stone) {
        (Rule::Freestyle, _) | (Rule::Renju, Stone::White) => run.length >= 5,
        (Rule::Standard, _) | (Rule::Renju, Stone::Black) => run.length == 5,
        // Only stones block: the edge of the board does not.
        (Rule::Caro, _) => run.length == 5 && run.ends().iter().any(|&end| board.get(end) != Some(stone.other())),
    }
}
