//! Turns pointer events into presses and clicks on the previous frame's widgets.

use super::{Id, Point, Role, Widget};
use crate::base::Cell;

/// A press that moves this far in a scrolling area scrolls instead of clicking.
const DRAG_SLOP: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The pointer left, or the system took the touch.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Home,
    End,
    /// In lower case.
    Letter(char),
}

#[derive(Clone, Copy)]
pub(super) struct Press {
    pub target: Option<Id>,
    pub start: Point,
    pub scrolling: bool,
}

#[derive(Default)]
pub struct Input {
    pub(super) pointer: Option<Point>,
    pub(super) touch: bool,
    pub(super) hovered: Option<Id>,
    pub(super) press: Option<Press>,
    pub(crate) key_taken: bool,
    // The rest last for one pass.
    pub(super) pressed: Option<(Id, Point)>,
    pub(super) clicked: Option<(Id, Point)>,
    pub(crate) activated: Option<(Id, Cell)>,
    pub(crate) key: Option<Key>,
    pub(crate) back: bool,
}

impl Input {
    /// Returns how far a drag has just pulled the scrolling area, if `scrolls_at` says there is one under it.
    pub(super) fn pointer(
        &mut self,
        phase: Phase,
        at: Point,
        touch: bool,
        widgets: &[Widget],
        scrolls_at: &dyn Fn(Point) -> bool,
    ) -> f32 {
        let is_target = |widget: &&Widget| widget.is_interactive() && widget.rect.contains(at);
        let target = widgets.iter().rev().find(is_target);
        let target_id = target.map(|widget| widget.id);
        let previous = self.pointer.replace(at).unwrap_or(at);
        self.touch = touch;
        self.hovered = target_id.filter(|_| !touch && phase != Phase::Cancel);
        match (phase, &mut self.press) {
            (Phase::Down, _) => {
                self.press = Some(Press { target: target_id, start: at, scrolling: false });
                self.pressed = target_id.map(|id| (id, at));
            }
            (Phase::Move, Some(press)) => {
                let on_board = target.is_some_and(|widget| matches!(widget.role, Role::Board(..)));
                press.scrolling |= !on_board && scrolls_at(press.start) && (at.y - press.start.y).abs() > DRAG_SLOP;
                if press.scrolling {
                    press.target = None;
                    return previous.y - at.y;
                }
            }
            (Phase::Up, Some(press)) => {
                self.clicked = press.target.filter(|id| Some(*id) == target_id).map(|id| (id, at));
                self.press = None;
            }
            (Phase::Cancel, _) => self.press = None,
            (Phase::Move | Phase::Up, None) => {}
        }
        0.0
    }

    pub(super) fn is_held(&self, id: Id) -> bool {
        self.press.is_some_and(|press| press.target == Some(id))
    }

    pub(crate) fn end_pass(&mut self) {
        (self.pressed, self.clicked, self.activated, self.key, self.back) = (None, None, None, None, false);
    }
}
