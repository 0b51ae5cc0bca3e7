//! Turns the marks of a pen into quads.

use super::BoardView;
use crate::sketch::{Figure, Ink, Mark, Pen, SIDE, Style};
use crate::window::paint::{Align, Painter, grid_line, inset, square};
use crate::window::theme::{Rgb, mix};
use crate::window::view::tiles::{paint_edges, paint_emblem};
use macroquad::math::{Rect, Vec2, vec2};

/// How far a pressed button's colors go towards an open one's.
const FADE: f32 = 0.75;

/// What a pen draws on: one button, or the board.
struct Surface {
    /// The button, or the board's first button. That is 100 by 100 to the pen.
    rect: Rect,
}

pub fn paint(board: &mut BoardView, pen: &Pen) {
    let (theme, first) = (board.theme, board.viewport.rect(0));
    // The board's own background is behind the buttons, and so is painted already.
    let (mut surface, mut is_button) = (Surface { rect: first }, false);
    let (mut floor, mut is_pressed) = (theme.open, false);
    for mark in &pen.marks {
        let dip = move |ink| {
            let color = if matches!(ink, Ink::Open) { floor } else { theme.color(ink) };
            // Whatever is on a pressed button fades, and stays as see-through as it is.
            if is_pressed { mix(color, color & 0xff000000 | theme.open, FADE) } else { color }
        };
        let (painter, rect) = (&mut board.painter, surface.rect);
        match *mark {
            Mark::Button(row, col) => {
                let index = board.game.grid().find(row, col);
                surface.rect = first.offset(vec2(col as f32, row as f32) * first.w);
                floor = index.map_or(theme.open, |index| board.floor(index));
                is_pressed = index.is_some_and(|index| board.is_pushed_in(index));
                is_button = true;
            }
            Mark::Translate(by) => surface.rect = rect.offset(by * rect.w / SIDE),
            Mark::Background(ink) if is_button => painter.fill(rect, dip(ink)),
            Mark::Background(_) => {}
            Mark::Figure(figure, Style { fill, stroke, weight, .. }) => {
                fill.inspect(|&ink| surface.figure(painter, figure, dip(ink), 0.0));
                if let Some(ink) = stroke.filter(|_| weight > 0.0) {
                    surface.figure(painter, figure, dip(ink), surface.pixels(weight).max(1.0));
                }
            }
            Mark::Text { ref words, at: [x, y], size, ink } => {
                let (words, size) = (&pen.words[words.clone()], surface.pixels(size));
                // The grid lines are on a button's top and left, which moves its middle.
                let middle = surface.point(x, y) + grid_line(rect.w) / 2.0;
                // A list of lines for each button's number would slow every frame.
                if words.as_bytes().contains(&b'\n') {
                    let lines = Vec::from_iter(words.lines());
                    painter.lines(&lines, square(middle, 0.0), size, Align::Center, dip(ink));
                } else {
                    painter.text(words, middle, size, Align::Center, dip(ink));
                }
            }
            Mark::Image(bitmap, place) => {
                let alpha = if is_pressed { 255.0 * (1.0 - FADE) } else { 255.0 };
                painter.picture(bitmap, surface.solid(place), alpha as u8);
            }
            Mark::Edges { is_raised, on } => {
                let on_theme = matches!(on, Some(Ink::Covered | Ink::Open | Ink::Hit));
                paint_edges(painter, rect, is_raised && !is_pressed, on_theme, theme);
            }
            Mark::Emblem(tile) => paint_emblem(painter, rect, tile, theme),
        }
    }
}

impl Surface {
    /// Its outline if `stroke` is more than 0 pixels, and otherwise its inside.
    fn figure(&self, painter: &mut Painter, figure: Figure, color: Rgb, stroke: f32) {
        match figure {
            Figure::Rect(place) if stroke == 0.0 => painter.fill(self.solid(place), color),
            Figure::Rect(place) => {
                let rect = inset(self.bounds(place), -(stroke.round() / 2.0).floor());
                painter.frame(rect, stroke, color);
            }
            Figure::Ellipse([x, y, w, h]) => {
                painter.ellipse(self.bounds([x - w / 2.0, y - h / 2.0, w, h]), stroke, color);
            }
            Figure::Triangle(corners) => painter.triangle(self.corners(corners), stroke, color),
            Figure::Line([x1, y1, x2, y2]) => {
                painter.triangle(self.corners([x1, y1, x2, y2, x1, y1]), stroke, color);
            }
        }
    }

    fn pixels(&self, length: f32) -> f32 {
        length * self.rect.w / SIDE
    }

    fn point(&self, x: f32, y: f32) -> Vec2 {
        vec2(self.rect.x + self.pixels(x), self.rect.y + self.pixels(y))
    }

    /// From a corner and a size, which may be negative.
    fn bounds(&self, [x, y, w, h]: [f32; 4]) -> Rect {
        let corner = self.point(x + w.min(0.0), y + h.min(0.0));
        Rect { x: corner.x, y: corner.y, w: self.pixels(w.abs()), h: self.pixels(h.abs()) }
    }

    /// At least a pixel thick, or a thin one would come and go with the zoom.
    fn solid(&self, place: [f32; 4]) -> Rect {
        let rect = self.bounds(place);
        let side = |side: f32| if side > 0.0 && side < 1.0 { 1.0 } else { side };
        Rect { w: side(rect.w), h: side(rect.h), ..rect }
    }

    fn corners(&self, [x1, y1, x2, y2, x3, y3]: [f32; 6]) -> [Vec2; 3] {
        [self.point(x1, y1), self.point(x2, y2), self.point(x3, y3)]
    }
}
