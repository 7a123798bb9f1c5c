//! The screens. Each game has its own folder, and the same few entry points in its `mod.rs`.

mod figures;
#[cfg(feature = "gomoku-screens")]
pub mod gomoku;
mod help;
pub mod link;
mod message;
mod settings;
mod title;

pub use help::{Help, Topic};
pub use message::Message;
pub use settings::SettingsScreen;
pub use title::Title;
