use std::fmt;

/// A square or an intersection, zero-based from the top left. Signed, because a path may run round the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: i16,
    pub col: i16,
}

impl Cell {
    pub const fn new(row: i16, col: i16) -> Self {
        Self { row, col }
    }

    /// The cell at `index` in reading order, on a board `cols` wide.
    pub const fn from_index(index: usize, cols: usize) -> Self {
        Self::new((index / cols) as i16, (index % cols) as i16)
    }

    /// The inverse of [`Cell::from_index`], for a cell on the board.
    pub const fn index(self, cols: usize) -> usize {
        self.row as usize * cols + self.col as usize
    }

    pub const fn offset(self, rows: i16, cols: i16) -> Self {
        Self::new(self.row + rows, self.col + cols)
    }

    pub const fn is_within(self, rows: usize, cols: usize) -> bool {
        self.row >= 0 && self.col >= 0 && (self.row as usize) < rows && (self.col as usize) < cols
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}
