use super::{MAX_SIZE, MIN_SIZE, Stone};
use crate::base::Cell;
use std::fmt;

/// The four lines through a point, each as one step along it: across, down and the two diagonals.
pub const DIRECTIONS: [Direction; 4] = [Direction(0, 1), Direction(1, 0), Direction(1, 1), Direction(1, -1)];

/// One step along a line, in rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(pub i16, pub i16);

impl Direction {
    /// The point `steps` along from `cell`; negative steps go back.
    pub const fn step(self, cell: Cell, steps: i16) -> Cell {
        cell.offset(self.0 * steps, self.1 * steps)
    }
}

/// A board size outside [`MIN_SIZE`] to [`MAX_SIZE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeError(pub usize);

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the board size must be from {MIN_SIZE} to {MAX_SIZE}, not {}", self.0)
    }
}

impl std::error::Error for SizeError {}

/// Stones on a square board. It knows no rule and no turn; [`Game`](super::Game) does.
///
/// ```
/// use linkfive::base::Cell;
/// use linkfive::gomoku::{Board, Stone};
///
/// let mut board = Board::new(15)?;
/// board.set(Cell::new(7, 7), Some(Stone::Black));
/// assert_eq!(board.get(Cell::new(7, 7)), Some(Stone::Black));
/// assert!(board.is_free(Cell::new(0, 0)) && !board.is_free(Cell::new(0, 15)));
/// # Ok::<(), linkfive::gomoku::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: usize,
    points: Vec<Option<Stone>>,
}

impl Board {
    pub fn new(size: usize) -> Result<Self, SizeError> {
        if (MIN_SIZE..=MAX_SIZE).contains(&size) { Ok(Self::clamped(size)) } else { Err(SizeError(size)) }
    }

    /// An empty board of the allowed size nearest to `size`.
    pub fn clamped(size: usize) -> Self {
        let size = size.clamp(MIN_SIZE, MAX_SIZE);
        Self { size, points: vec![None; size * size] }
    }

    /// A board with a picture in its top left corner: `X` is black, `O` white and anything else empty.
    pub fn from_rows(size: usize, rows: &[&str]) -> Self {
        let mut board = Self::clamped(size);
        for (row, text) in (0..).zip(rows) {
            for (col, letter) in (0..).zip(text.chars()) {
                let stone = match letter {
                    'X' => Some(Stone::Black),
                    'O' => Some(Stone::White),
                    _ => None,
                };
                board.set(Cell::new(row, col), stone);
            }
        }
        board
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.is_within(self.size, self.size)
    }

    /// The stone at `cell`; none off the board.
    pub fn get(&self, cell: Cell) -> Option<Stone> {
        if self.contains(cell) { self.points[cell.index(self.size)] } else { None }
    }

    /// Whether `cell` is on the board and empty.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.contains(cell) && self.get(cell).is_none()
    }

    /// Places or lifts a stone. A cell off the board is ignored.
    pub fn set(&mut self, cell: Cell, stone: Option<Stone>) {
        if self.contains(cell) {
            self.points[cell.index(self.size)] = stone;
        }
    }

    /// Every intersection, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| Cell::from_index(index, size))
    }

    /// Where one side's stones are, in reading order.
    pub fn stones(&self, stone: Stone) -> Vec<Cell> {
        self.cells().filter(|&cell| self.get(cell) == Some(stone)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.points.iter().all(Option::is_none)
    }

    /// The unbroken row of `stone` through `cell`, counting `cell` itself whatever is on it.
    pub fn run(&self, cell: Cell, direction: Direction, stone: Stone) -> Run {
        let reach = |sign: i16| (1..).take_while(|n| self.get(direction.step(cell, sign * n)) == Some(stone)).count();
        let back = reach(-1) as i16;
        Run { first: direction.step(cell, -back), direction, length: back + 1 + reach(1) as i16 }
    }
}

/// An unbroken row of one side's stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: Cell,
    pub direction: Direction,
    pub length: i16,
}

impl Run {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |steps| self.direction.step(self.first, steps))
    }

    /// The points just before and just after the row, which may be off the board.
    pub fn ends(self) -> [Cell; 2] {
        [self.direction.step(self.first, -1), self.direction.step(self.first, self.length)]
    }
}

/// A point as players write it: a column letter, then the row counted from the bottom. Off the board it is `[row, col]`.
///
/// ```
/// assert_eq!(linkfive::gomoku::point_name(linkfive::base::Cell::new(14, 0), 15), "a1");
/// ```
pub fn point_name(cell: Cell, size: usize) -> String {
    // A point off the board keeps the name that it was written with, if it can have one.
    let number = size as i32 - i32::from(cell.row);
    if (0..26).contains(&cell.col) && number >= 0 {
        format!("{}{number}", char::from(b'a' + cell.col as u8))
    } else {
        cell.to_string()
    }
}
