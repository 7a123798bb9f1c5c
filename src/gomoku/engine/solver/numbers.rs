//! Proof and disproof numbers, and the table that remembers them.

use crate::gomoku::engine::ordering::PER_LOG_CHANCE;
use crate::gomoku::engine::point::Point;
use crate::gomoku::engine::score::Score;

pub const NEVER: u32 = u32::MAX / 4;
/// From here up, an evaluation says no more than that a win is close.
const SURE_SCORE: Score = 1200;

/// How much work seems to be left on a position, from the attacker's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    /// How many positions must still be won to prove the attack; 0 once it is proven.
    pub proof: u32,
    /// How many must be refuted to give it up.
    pub disproof: u32,
    /// The length of a proven win.
    pub plies: u16,
    /// The quickest win, the longest defence, or else the mover's best hope.
    pub best: Option<Point>,
}

impl Numbers {
    pub const fn won(plies: u16, best: Option<Point>) -> Self {
        Self { proof: 0, disproof: NEVER, plies, best }
    }

    pub const fn failed(best: Option<Point>) -> Self {
        Self { proof: NEVER, disproof: 0, plies: 0, best }
    }

    pub const fn open(proof: u32, disproof: u32) -> Self {
        Self { proof, disproof, plies: 0, best: None }
    }

    /// For a move not yet tried, `ply` plies from the root, whose promise is `gap` below the best. A proof looks near
    /// if the attacker's `score` is high, and if the move is a likely attack or an unlikely defence.
    pub fn guess(is_attack: bool, score: Score, ply: usize, gap: i32) -> Self {
        let distance = ((SURE_SCORE - score) / 100).max(1) + ply as i32 / 4;
        let proof = if is_attack {
            distance + gap / 50 + 3 * distance * gap / 1000
        } else {
            1 + distance * PER_LOG_CHANCE / (PER_LOG_CHANCE + gap)
        };
        Self::open(proof as u32, 1)
    }

    /// The number that the side wants to bring to zero, then the one that its opponent does.
    pub const fn for_side(self, attacking: bool) -> (u32, u32) {
        if attacking { (self.proof, self.disproof) } else { (self.disproof, self.proof) }
    }

    /// The inverse of [`Numbers::for_side`].
    pub const fn of_side(attacking: bool, own: u32, other: u32) -> Self {
        if attacking { Self::open(own, other) } else { Self::open(other, own) }
    }
}

/// A position's numbers from its children's: the mover needs only one move to work, and the opponent must beat all.
/// Also gives the most hopeful child, and the mover's number for the second most.
pub fn combine(children: &[(Point, Numbers)], attacking: bool) -> (Numbers, usize, u32) {
    let (mut index, mut least, mut runner_up, mut hardest, mut open) = (0, NEVER, NEVER, 0, 0);
    for (at, (_, child)) in children.iter().enumerate() {
        let (own, other) = child.for_side(attacking);
        (hardest, open) = (other.max(hardest), open + u32::from(other > 0));
        runner_up = runner_up.min(own.max(least));
        if own < least {
            (index, least) = (at, own);
        }
    }
    // The textbook sum counts a position again for each order of moves that reaches it, and here most orders do.
    let all = (hardest + open).saturating_sub(1).min(NEVER - 1);
    let mut numbers = Numbers::of_side(attacking, least, if least == 0 { NEVER } else { all });
    numbers.best = children.get(index).map(|&(point, _)| point);
    if numbers.proof == 0 {
        let won = children.iter().filter(|(_, child)| child.proof == 0);
        let best = won.max_by_key(|(_, child)| if attacking { -i32::from(child.plies) } else { child.plies.into() });
        numbers = Numbers::won(best.map_or(0, |(_, child)| child.plies + 1), best.map(|&(point, _)| point));
    }
    (numbers, index, runner_up)
}

pub struct Table(Vec<(u64, Numbers)>);

impl Table {
    /// Large enough for a search of `nodes`, up to 24 MB.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![Default::default(); ((nodes / 4).clamp(1 << 10, 1 << 20) as usize).next_power_of_two()])
    }

    pub fn clear(&mut self) {
        self.0.fill(Default::default());
    }

    fn pair(&self, hash: u64) -> [usize; 2] {
        let index = hash as usize & (self.0.len() - 1);
        [index, index ^ 1]
    }

    pub fn get(&self, hash: u64) -> Option<Numbers> {
        let mut entries = self.pair(hash).into_iter().map(|index| self.0[index]);
        entries.find(|&(key, numbers)| key == hash && numbers != Numbers::default()).map(|(_, numbers)| numbers)
    }

    /// Of two places, takes the one that is cheaper to work out again.
    pub fn put(&mut self, hash: u64, numbers: Numbers) {
        let worth = |index: usize| match self.0[index] {
            (key, _) if key == hash => -1,
            (_, old) => i64::from(old.plies) * 8 + i64::from(old.proof.min(old.disproof)) + i64::from(old.proof > 0),
        };
        let [first, second] = self.pair(hash);
        let index = if worth(first) <= worth(second) { first } else { second };
        self.0[index] = (hash, numbers);
    }
}
