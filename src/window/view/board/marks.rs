//! Turns the marks of a pen into quads.

use crate::sketch::{Figure, Ink, Mark, Pen, SIDE, Style};
use crate::window::paint::{Align, Painter, grid_line, inset, square};
use crate::window::theme::{Rgb, Theme, mix};
use crate::window::view::tiles::{paint_edges, paint_emblem};
use macroquad::math::{Rect, Vec2, vec2};

/// How far a pressed button's colors go towards an open one's.
const FADE: f32 = 0.75;

/// What a pen has drawn on: one button, or the board.
pub struct Surface<'a> {
    theme: &'a Theme,
    /// The button, or the board's first button. That is 100 by 100 to the pen.
    pub rect: Rect,
    /// What `OPEN` means here.
    pub floor: Rgb,
    /// It is covered and held down, so whatever is drawn on it fades.
    pub is_pressed: bool,
    /// The pen's text.
    words: &'a str,
}

impl<'a> Surface<'a> {
    pub fn new(theme: &'a Theme, rect: Rect, pen: &'a Pen) -> Surface<'a> {
        Surface { theme, rect, floor: theme.open, is_pressed: false, words: &pen.words }
    }

    pub fn paint(&mut self, painter: &mut Painter, mark: &Mark) {
        match mark {
            Mark::Button(..) => {}
            Mark::Translate(by) => self.rect = self.rect.offset(*by * self.rect.w / SIDE),
            Mark::Background(ink) => {
                let color = self.dip(painter, *ink);
                painter.fill(self.rect, color);
            }
            Mark::Figure(figure, Style { fill, stroke, weight, .. }) => {
                fill.inspect(|&ink| self.figure(painter, figure, ink, 0.0));
                if let Some(ink) = stroke.filter(|_| *weight > 0.0) {
                    self.figure(painter, figure, ink, self.pixels(*weight).max(1.0));
                }
            }
            Mark::Text { words, at, size, ink } => {
                let (color, size) = (self.dip(painter, *ink), self.pixels(*size));
                let lines = Vec::from_iter(self.words[words.clone()].lines());
                // The grid lines are on a button's top and left, which moves its middle.
                let at = self.point(at[0], at[1]) + grid_line(self.rect.w) / 2.0;
                painter.lines(&lines, square(at, 0.0), size, Align::Center, color);
            }
            Mark::Image(bitmap, place) => {
                painter.alpha = if self.is_pressed { (255.0 * (1.0 - FADE)) as u8 } else { 255 };
                painter.picture(*bitmap, self.solid(*place));
            }
            Mark::Edges { is_raised, on } => {
                let is_raised = *is_raised && !self.is_pressed;
                let on_theme = matches!(on, Some(Ink::Covered | Ink::Open | Ink::Hit));
                paint_edges(painter, self.rect, is_raised, on_theme, self.theme);
            }
            Mark::Emblem(tile) => paint_emblem(painter, self.rect, *tile, self.theme),
        }
        painter.alpha = 255;
    }

    /// Its outline if `stroke` is more than 0 pixels, and otherwise its inside.
    fn figure(&self, painter: &mut Painter, figure: &Figure, ink: Ink, stroke: f32) {
        let color = self.dip(painter, ink);
        match *figure {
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

    /// The color of an ink. The painter takes its alpha.
    fn dip(&self, painter: &mut Painter, ink: Ink) -> Rgb {
        let (color, alpha) = self.theme.color(ink);
        painter.alpha = alpha;
        let color = if matches!(ink, Ink::Open) { self.floor } else { color };
        if self.is_pressed { mix(color, self.theme.open, FADE) } else { color }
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
