//! Points, combos and stars. A link's score comes from replaying it, so these numbers must never change.

use super::Mode;

/// A pair removed within this many milliseconds of the last one raises the combo.
pub const COMBO_WINDOW: u32 = 3000;
/// The combo beyond which a pair earns no more.
const TOP_COMBO: u32 = 6;
/// The pace, in milliseconds a pair, that earns a star.
const PAR_PER_PAIR: u32 = 3500;

/// What a mode pays and charges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoring {
    pub pair: u32,
    /// The extra for each pair before this one in the combo.
    pub combo: u32,
    pub board: u32,
    /// For each whole second left at a win.
    pub second: u32,
    /// The price of a hint or a shuffle.
    pub help: u32,
    /// The milliseconds that a pair puts back on the clock.
    pub time_per_pair: u32,
    /// The milliseconds between shuffles.
    pub shuffle_cooldown: u32,
}

impl Scoring {
    pub fn of(mode: Mode) -> Self {
        let plain = Self { pair: 10, ..Self::default() };
        let timed = Self { combo: 2, second: 2, ..plain };
        match mode {
            Mode::Classic => Self { help: 20, ..timed },
            Mode::Rush => Self { pair: 1, board: 5, shuffle_cooldown: 10_000, ..plain },
            Mode::Levels => Self { time_per_pair: 1000, ..timed },
            Mode::Daily => timed,
            Mode::Zen => plain,
        }
    }

    /// The points for the pair that brings the combo to `combo`, counted from 1.
    pub fn pair_points(&self, combo: u32) -> u32 {
        self.pair + self.combo * (combo.clamp(1, TOP_COMBO) - 1)
    }
}

/// The time within which a board of `pairs` pairs earns the star for speed, in milliseconds.
pub fn par(pairs: usize) -> u32 {
    (pairs as u32 * PAR_PER_PAIR).next_multiple_of(5000) + 10_000
}
