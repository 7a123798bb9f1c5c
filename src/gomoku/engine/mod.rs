//! The computer player.

pub mod job;
