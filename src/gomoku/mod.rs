//! Gomoku under the freestyle, standard, Renju and Caro rules.

pub mod engine;
mod rule;
mod stone;

pub use rule::Rule;
pub use stone::Stone;

/// The smallest board, in intersections a side.
pub const MIN_SIZE: usize = 5;
/// The largest board.
pub const MAX_SIZE: usize = 22;
