//! The weights file: a tag, a signed byte for each channel of each shape, then for each variant the same for each
//! pair of patterns and the head's weights, and last the Adler-32 checksum of all that.

use super::head::Head;
use super::inputs::{Input, PATTERN_PAIRS, SHAPES};
use super::lanes::{CHANNELS, Vector};
use crate::gomoku::engine::weights::VARIANTS;
use std::fmt;

/// The digit is the version of the layout.
const TAG: &[u8] = b"LFN1";
const SHAPES_END: usize = TAG.len() + SHAPES * CHANNELS;
const PATTERN_BYTES: usize = PATTERN_PAIRS * CHANNELS;
const VARIANT_BYTES: usize = PATTERN_BYTES + 2 * Head::WEIGHTS;
pub const FILE_BYTES: usize = SHAPES_END + VARIANTS * VARIANT_BYTES + 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkError {
    Foreign,
    Length(usize),
    Damaged,
}

impl fmt::Display for NetworkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign => f.write_str("the file is not a network for this version of the engine"),
            Self::Length(length) => write!(f, "the network has {length} bytes, not {FILE_BYTES}"),
            Self::Damaged => f.write_str("the network is damaged: its checksum is wrong"),
        }
    }
}

impl std::error::Error for NetworkError {}

/// Weights that have been checked.
#[derive(Clone)]
pub struct Network(Vec<u8>);

impl Network {
    /// The weights that ship. Browsers fetch the same file when they first need it.
    #[cfg(not(target_arch = "wasm32"))]
    pub const BUILT_IN: &[u8] = include_bytes!("network.bin");

    pub fn read(bytes: &[u8]) -> Result<Self, NetworkError> {
        if !bytes.starts_with(TAG) {
            return Err(NetworkError::Foreign);
        } else if bytes.len() != FILE_BYTES {
            return Err(NetworkError::Length(bytes.len()));
        }
        let (body, checksum) = bytes.split_at(FILE_BYTES - 4);
        if checksum == adler32(body).to_le_bytes() { Ok(Self(body.into())) } else { Err(NetworkError::Damaged) }
    }

    fn variant(&self, variant: usize) -> &[u8] {
        &self.0[SHAPES_END + variant * VARIANT_BYTES..][..VARIANT_BYTES]
    }

    pub(super) fn vector(&self, variant: usize, kind: Input) -> Vector {
        let shape = &self.0[TAG.len() + usize::from(kind.shape) * CHANNELS..];
        let patterns = &self.variant(variant)[usize::from(kind.patterns) * CHANNELS..];
        Vector(std::array::from_fn(|channel| i16::from(shape[channel] as i8) + i16::from(patterns[channel] as i8)))
    }

    pub(super) fn head(&self, variant: usize) -> &[u8] {
        &self.variant(variant)[PATTERN_BYTES..]
    }
}

fn adler32(bytes: &[u8]) -> u32 {
    const MODULUS: u32 = 65_521;
    let (low, high) = bytes.iter().fold((1, 0), |(low, high), &byte| {
        let low = (low + u32::from(byte)) % MODULUS;
        (low, (high + low) % MODULUS)
    });
    high << 16 | low
}
