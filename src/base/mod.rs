//! Small types that every layer shares.

mod cell;
mod field;
mod fingerprint;
mod json;
mod random;
mod value;

pub use cell::Cell;
pub use field::{Field, FieldError};
pub use fingerprint::fingerprint;
pub use json::JsonError;
pub use random::Random;
pub use value::Value;
