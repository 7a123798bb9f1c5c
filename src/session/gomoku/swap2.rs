//! The Swap2 opening, which keeps the first move from being an advantage.
//!
//! The opener lays three stones. The other player takes either colour, or lays two more and lets the opener choose.

use crate::gomoku::Stone;

/// A player, apart from their colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Opener,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    ThreeStones,
    FiveStones,
    /// The colours are known, as they are from the start without Swap2. This is the opener's.
    Settled(Stone),
}

impl Opening {
    /// In saves.
    pub const ALL: [Opening; 4] =
        [Opening::ThreeStones, Opening::FiveStones, Opening::Settled(Stone::Black), Opening::Settled(Stone::White)];
    pub const NAMES: [&'static str; 4] = ["three-stones", "five-stones", "opener-black", "opener-white"];

    /// How many stones are laid before the next choice of colour.
    pub fn stones(self) -> Option<usize> {
        match self {
            Opening::ThreeStones => Some(3),
            Opening::FiveStones => Some(5),
            Opening::Settled(_) => None,
        }
    }

    /// Who acts when `played` stones are down and `turn` is the next colour.
    pub fn actor(self, played: usize, turn: Stone) -> Seat {
        let is_opener = match self {
            Opening::ThreeStones => played < 3,
            Opening::FiveStones => played >= 5,
            Opening::Settled(opener) => turn == opener,
        };
        if is_opener { Seat::Opener } else { Seat::Second }
    }
}
