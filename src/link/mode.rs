/// A way to play. Links store the position in this list, so add only at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Classic,
    Rush,
    Levels,
    Daily,
    Zen,
}

/// A mode's board and clock, where the config is silent.
pub(super) struct Defaults {
    pub rows: usize,
    pub cols: usize,
    pub kinds: usize,
    pub seconds: u32,
    /// `None` is no limit.
    pub hints: Option<u32>,
    pub shuffles: Option<u32>,
}

impl Mode {
    pub const ALL: [Self; 5] = [Self::Classic, Self::Rush, Self::Levels, Self::Daily, Self::Zen];
    pub const NAMES: [&str; 5] = ["classic", "rush", "levels", "daily", "zen"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(super) fn defaults(self) -> Defaults {
        let classic = Defaults { rows: 8, cols: 10, kinds: 20, seconds: 240, hints: None, shuffles: None };
        match self {
            Self::Classic => classic,
            Self::Rush => Defaults { rows: 6, cols: 5, kinds: 7, seconds: 60, hints: Some(0), ..classic },
            Self::Levels => Defaults { hints: Some(3), shuffles: Some(2), ..classic },
            Self::Daily => Defaults { cols: 12, kinds: 24, seconds: 360, hints: Some(3), shuffles: Some(2), ..classic },
            Self::Zen => Defaults { seconds: 0, ..classic },
        }
    }
}
