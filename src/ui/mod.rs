//! Screens and the toolkit they are made with.
//!
//! The interface is immediate: each frame, a [`Screen`] describes itself to the [`Ui`], which gathers a draw list,
//! a widget list and effects for the host, and tells the screen which widget was tapped.

mod canvas;
mod context;
mod damage;
mod download;
mod draw;
mod effect;
mod geometry;
mod icons;
mod input;
mod logo;
pub mod motion;
mod screen;
pub mod screens;
pub mod strings;
mod text;
pub mod theme;
mod widgets;

pub use canvas::Canvas;
pub use context::{Platform, Ui};
pub use damage::{Damage, Repaint};
pub(crate) use download::Download;
pub use download::{PACKS, SITE_PACK};
pub use draw::{Align, Color, Draw, Font, Paint, Segment, Shape, Sprite, Transform};
pub use effect::{Effect, Sound};
pub use geometry::{BoardLayout, Point, Rect};
pub use icons::Icon;
pub(crate) use input::Input;
pub use input::{Key, Phase};
pub(crate) use screen::Navigation;
pub use screen::{Event, Screen};
pub use text::{Lang, Text, text_width, wrap};
pub use theme::Theme;
pub use widgets::{BoardInput, Button, Id, Response, Role, TOUCH, Widget, id};
