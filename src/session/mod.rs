//! Games in progress and what is kept between them: clocks, undo, scores and saves.

#[cfg(feature = "gomoku-screens")]
pub mod gomoku;
pub mod link;
mod settings;
mod store;

pub use settings::Settings;
pub use store::{Import, ImportError, MAX_IMPORT_BYTES, Notice, Record, Storage, Store, VERSION};
