//! What tiles and walls look like, and what they are called.

use crate::base::Random;
use crate::link::{Setup, Square};
use crate::screens::strings::link as words;
use crate::screens::{SITE_PACK, Ui};
use crate::ui::{Canvas, Color, Font, Paint, Rect, Shape, Transform, id, theme};

/// The top and bottom of a block's face, and its side.
type Colors = [Color; 3];
const PLAIN: Colors = [Color::WHITE, Color::rgb(0xfff0d4), Color::rgb(0xe0b57c)];
const LIT: Colors = [Color::rgb(0xfff2b8), theme::SUNFLOWER, Color::rgb(0xdd8a1c)];
const STONE: Colors = [Color::rgb(0x8d8496), Color::rgb(0x766c82), Color::rgb(0x4d4159)];

#[derive(Clone, Copy, Default)]
struct Look {
    picture: usize,
    /// Where a pack is too small, kinds share pictures: this counts the earlier kinds with this one.
    repeat: usize,
}

/// The picture of each kind. It has none until the pack has loaded.
#[derive(Default)]
pub struct Tiles(Vec<Look>);

impl Tiles {
    pub fn new(setup: &Setup, pack: &str, count: usize) -> Self {
        let kinds = setup.kinds_used();
        let highest = kinds.last().copied().unwrap_or(0);
        let mut pictures: Vec<_> = (0..count).collect();
        // A site that gives its own pictures or grid expects kind 1 to be the first picture.
        if setup.kinds.is_some() && pack != SITE_PACK {
            Random::new(setup.seed.into()).shuffle(&mut pictures);
        }
        let mut looks = vec![Look::default(); highest + 1];
        for (rank, kind) in kinds.into_iter().enumerate() {
            let index = if highest <= count { kind - 1 } else { rank };
            looks[kind] = Look { picture: pictures[index % count], repeat: index / count };
        }
        Self(looks)
    }

    pub fn is_ready(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn name(&self, square: Square, ui: &Ui) -> String {
        if !square.is_tile() {
            return ui.tr(if square == Square::WALL { words::WALL } else { words::EMPTY }).into();
        }
        let look = self.0.get(square.kind()).filter(|look| look.repeat == 0);
        let name = look.and_then(|look| ui.picture_name(look.picture));
        name.map_or_else(|| ui.fill(words::TILE, &[&square.kind()]), String::from)
    }

    /// Has the sprites of the first `count` kinds made, out of sight, so that no one frame has to make them all.
    /// Returns whether those are all.
    pub fn prepare(&self, canvas: &mut Canvas, cell: Rect, count: usize) -> bool {
        canvas.transform(Transform::fade(0.0));
        for kind in (1..self.0.len()).take(count) {
            self.draw_kind(canvas, kind, cell, false);
        }
        canvas.restore();
        count + 1 >= self.0.len()
    }

    pub fn draw(&self, canvas: &mut Canvas, square: Square, cell: Rect, lit: bool) {
        self.draw_kind(canvas, square.kind(), cell, lit);
    }

    fn draw_kind(&self, canvas: &mut Canvas, kind: usize, cell: Rect, lit: bool) {
        let Some(&Look { picture, repeat }) = self.0.get(kind) else { return };
        let paint = |canvas: &mut Canvas, rect| {
            let face = block(canvas, rect, if lit { LIT } else { PLAIN });
            canvas.picture(picture, face.fit(1.0, 1.0).scaled(0.93));
            if repeat > 0 {
                let colors = [theme::CORAL, theme::SKY, theme::JADE, theme::LILAC];
                let color = colors[(repeat - 1) % colors.len()];
                let badge = Rect::around(face.at(0.76, 0.76), face.w * 0.44, face.w * 0.44);
                canvas.stroke(Shape::Rect(face.scaled(0.88), face.w * 0.15), color, face.w * 0.1);
                canvas.circle(badge.center(), badge.w / 2.0, color);
                canvas.text(&(repeat + 1).to_string(), badge, Font::new(badge.w * 0.8, theme::PLUM).bold());
            }
        };
        // Few tiles are lit, and making a sprite would hold up the frame that answers the tap.
        if lit { paint(canvas, cell) } else { canvas.sprite(id("tile").at(picture + (repeat << 16)), cell, &paint) }
    }
}

pub fn draw_blank_tile(canvas: &mut Canvas, cell: Rect) {
    block(canvas, cell, PLAIN);
}

pub fn draw_wall(canvas: &mut Canvas, cell: Rect) {
    let face = block(canvas, cell, STONE);
    let mortar = [(0.04, 0.34, 0.96, 0.34), (0.04, 0.67, 0.96, 0.67), (0.5, 0.04, 0.5, 0.34), (0.5, 0.67, 0.5, 0.98)];
    for (x1, y1, x2, y2) in mortar.into_iter().chain([0.26, 0.74].map(|x| (x, 0.34, x, 0.67))) {
        canvas.line(&[face.at(x1, y1), face.at(x2, y2)], STONE[2], face.w * 0.045);
    }
}

/// A thick, rounded block that nearly fills `cell`. Returns its face.
fn block(canvas: &mut Canvas, cell: Rect, [top, bottom, side]: Colors) -> Rect {
    let size = cell.w.min(cell.h);
    let outline = (size * 0.034).max(1.0);
    let (body, radius) = (cell.inset(size * 0.04, size * 0.04), size * 0.2);
    let face = Rect { h: body.h - size * 0.11, ..body };
    canvas.rect(body, radius, side);
    canvas.fill(Shape::Rect(face, radius), Paint::vertical(face, top, bottom));
    canvas.stroke(Shape::Rect(body, radius), theme::PLUM, outline);
    face
}
