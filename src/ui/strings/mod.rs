//! Every phrase the player reads, in Chinese and English.

pub mod common;
