//! Hints and shuffles.

use super::{Action, Game, Status};
use crate::link::{self, FRAME_BUDGET, Hint, MAX_HELP, Outlook, Pair, Verdict};

impl Game {
    /// `None` is no limit.
    pub fn hints_left(&self) -> Option<u32> {
        self.setup.hints.map(|limit| limit.saturating_sub(self.tally.hints))
    }

    /// `None` is no limit but [`MAX_HELP`].
    pub fn shuffles_left(&self) -> Option<u32> {
        let left = self.setup.shuffles.unwrap_or(MAX_HELP).saturating_sub(self.tally.shuffles);
        (self.setup.shuffles.is_some() || left < 10).then_some(left)
    }

    /// Milliseconds until the next shuffle is allowed.
    pub fn shuffle_wait(&self) -> u32 {
        self.tally.next_shuffle_at.saturating_sub(self.elapsed)
    }

    pub fn can_hint(&self) -> bool {
        self.status == Status::Playing && (self.hints_left() != Some(0) || self.just_hinted())
    }

    pub fn can_shuffle(&self) -> bool {
        self.status == Status::Playing && self.shuffles_left() != Some(0) && self.shuffle_wait() == 0
    }

    fn just_hinted(&self) -> bool {
        self.moves.last().is_some_and(|last| last.action == Action::Hint)
    }

    /// Spends a hint. Asking again before the next move is free.
    pub fn hint(&mut self) -> Option<Hint> {
        (self.can_hint() && (self.just_hinted() || self.pay_for_hint())).then(|| self.advice())?
    }

    pub(super) fn pay_for_hint(&mut self) -> bool {
        let allowed = self.status == Status::Playing && self.hints_left() != Some(0);
        if allowed {
            self.tally.hints += 1;
            self.charge(Action::Hint);
        }
        allowed
    }

    /// Spends a shuffle, if one is allowed now.
    pub fn shuffle(&mut self) -> bool {
        let mut random = self.random.clone();
        let Some(Ok(deal)) = self.can_shuffle().then(|| link::shuffle(&self.board, &mut random)) else { return false };
        self.random = random;
        self.lay(Ok(deal));
        self.tally.shuffles += 1;
        self.tally.next_shuffle_at = self.elapsed.saturating_add(self.scoring().shuffle_cooldown);
        self.charge(Action::Shuffle);
        true
    }

    fn charge(&mut self, action: Action) {
        self.tally.score = self.tally.score.saturating_sub(self.scoring().help);
        self.tally.combo = 0;
        self.log(action);
    }

    /// What a hint would say, at no cost.
    pub fn advice(&mut self) -> Option<Hint> {
        self.outlook();
        link::hint(&self.board, self.verdict.as_ref()?).filter(|_| self.status == Status::Playing)
    }

    /// A legal pair, without a search.
    pub fn any_pair(&self) -> Option<Pair> {
        let hint = link::hint(&self.board, self.verdict.as_ref().unwrap_or(&Verdict::Unknown))?;
        (self.status == Status::Playing).then_some(hint.pair)
    }

    /// Whether the board can still be cleared without a shuffle.
    pub fn outlook(&mut self) -> Outlook {
        self.verdict.get_or_insert_with(|| link::solve(&self.board, FRAME_BUDGET)).outlook()
    }
}
