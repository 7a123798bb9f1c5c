//! Lianliankan and Gomoku: the rules, a Gomoku engine, and a game that draws on a canvas.
//!
//! [`link`] and [`gomoku`] are plain rules, usable on their own.

pub mod app;
pub mod base;

pub mod gomoku;

pub mod link;
pub mod session;
pub mod ui;

#[cfg(target_arch = "wasm32")]
mod web;
