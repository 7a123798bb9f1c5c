//! Undo, which only Zen has.

use super::{Action, Game, Status};
use crate::link::{Mode, Outlook};

impl Game {
    fn last_change(&self) -> Option<usize> {
        let allowed = self.setup.mode == Mode::Zen && self.status == Status::Playing;
        self.moves.iter().rposition(|step| step.action != Action::Hint).filter(|_| allowed)
    }

    pub fn can_undo(&self) -> bool {
        self.last_change().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.status == Status::Playing && !self.undone.is_empty()
    }

    /// Takes back the last pair or shuffle, by playing the game again without it.
    pub fn undo(&mut self) -> bool {
        let Some(index) = self.last_change() else { return false };
        let mut replay = self.to_replay();
        replay.moves.truncate(index);
        let Some(mut earlier) = Self::from_replay(replay) else { return false };
        earlier.undone = std::mem::take(&mut self.undone);
        earlier.undone.push(self.moves[index].action);
        *self = earlier;
        true
    }

    pub fn redo(&mut self) -> bool {
        let mut undone = std::mem::take(&mut self.undone);
        let redone = undone.pop().is_some_and(|action| self.perform(action));
        if redone {
            self.undone = undone;
        }
        redone
    }

    /// Undoes moves back to the last position known to be clearable. Returns how many.
    pub fn rewind(&mut self) -> usize {
        let mut undone = 0;
        while self.outlook() != Outlook::Clearable && self.undo() {
            undone += 1;
        }
        undone
    }
}
