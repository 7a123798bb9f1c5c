//! Lianliankan and Gomoku: the rules, a Gomoku engine, and a game that draws on a canvas.
//!
//! [`link`] and [`gomoku`] are plain rules, usable on their own.

pub mod base;

pub mod gomoku;

pub mod link;

#[cfg(target_arch = "wasm32")]
mod web;
