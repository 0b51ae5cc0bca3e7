//! Turns the marks of a pen into quads.

use super::board_view::BoardView;
use crate::sketch::{Figure, Ink, Mark, Pen, SIDE, Style};
use crate::window::paint::{Align, Painter, grid_line, inset, square};
use crate::window::theme::{OPAQUE, Rgb, Theme, alpha_of, mix, with_alpha};
use crate::window::view::tiles::{EdgeColors, paint_edges, paint_emblem};
use macroquad::math::{Rect, Vec2, vec2};

/// How far a pushed-in button's colors go towards an open one's.
const FADE: f32 = 0.75;

pub fn paint(board: &mut BoardView, pen: &Pen) {
    let first_button = board.viewport.rect(0);
    let mut surface = Surface::board(first_button, board.theme);
    for mark in &pen.marks {
        let painter = &mut board.painter;
        match *mark {
            Mark::Button(row, col) => surface = Surface::button(board, first_button, row, col),
            Mark::Translate(by) => surface.translate(by),
            Mark::Background(ink) => surface.background(painter, ink),
            Mark::Figure(figure, style) => surface.styled_figure(painter, figure, style),
            Mark::Text { ref words, at: [x, y], size, ink } => {
                surface.text(painter, &pen.words[words.clone()], vec2(x, y), size, ink);
            }
            Mark::Image(bitmap, place) => {
                painter.picture(bitmap, surface.solid(place), surface.picture_alpha());
            }
            Mark::Edges { is_raised, on } => surface.edges(painter, is_raised, on),
            Mark::Emblem(tile) => paint_emblem(painter, surface.rect, tile, board.theme),
        }
    }
}

/// What a pen draws on: one button, or the board. It turns the pen's coordinates into pixels, and
/// its inks into colors.
struct Surface {
    /// Where the pen's square from (0, 0) to (100, 100) is on the screen.
    rect: Rect,
    theme: &'static Theme,
    open_color: Rgb,
    is_button: bool,
    is_pushed_in: bool,
}

impl Surface {
    fn board(first_button: Rect, theme: &'static Theme) -> Surface {
        Surface {
            rect: first_button,
            theme,
            open_color: theme.open,
            is_button: false,
            is_pushed_in: false,
        }
    }

    /// A sketch may also draw a button that is off the board.
    fn button(board: &BoardView, first_button: Rect, row: i32, col: i32) -> Surface {
        let index = board.game.grid().find(row, col);
        Surface {
            rect: first_button.offset(vec2(col as f32, row as f32) * first_button.w),
            theme: board.theme,
            open_color: index.map_or(board.theme.open, |index| board.tints.open_color(index)),
            is_button: true,
            is_pushed_in: index.is_some_and(|index| board.is_pushed_in(index)),
        }
    }

    fn translate(&mut self, by: Vec2) {
        self.rect = self.rect.offset(by * self.rect.w / SIDE);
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

    /// The same, but at least a pixel thick. A thinner one would come and go with the zoom.
    fn solid(&self, place: [f32; 4]) -> Rect {
        let rect = self.bounds(place);
        let thicken = |side: f32| if side > 0.0 { side.max(1.0) } else { side };
        Rect { w: thicken(rect.w), h: thicken(rect.h), ..rect }
    }

    fn color(&self, ink: Ink) -> Rgb {
        let color = if matches!(ink, Ink::Open) { self.open_color } else { self.theme.color(ink) };
        if !self.is_pushed_in {
            return color;
        }
        // Whatever is on a pushed-in button fades, and stays as see-through as it was.
        mix(color, with_alpha(self.theme.open, alpha_of(color)), FADE)
    }

    fn picture_alpha(&self) -> u8 {
        if self.is_pushed_in { (f32::from(OPAQUE) * (1.0 - FADE)) as u8 } else { OPAQUE }
    }

    fn background(&self, painter: &mut Painter, ink: Ink) {
        // The board's own background is behind the buttons, and so is painted already.
        if self.is_button {
            painter.fill(self.rect, self.color(ink));
        }
    }

    fn styled_figure(&self, painter: &mut Painter, figure: Figure, style: Style) {
        if let Some(ink) = style.fill {
            self.figure(painter, figure, self.color(ink), 0.0);
        }
        if let Some(ink) = style.stroke
            && style.weight > 0.0
        {
            self.figure(painter, figure, self.color(ink), self.pixels(style.weight).max(1.0));
        }
    }

    /// Its outline if `stroke` is more than 0 pixels, and otherwise its inside.
    fn figure(&self, painter: &mut Painter, figure: Figure, color: Rgb, stroke: f32) {
        match figure {
            Figure::Rect(place) if stroke == 0.0 => painter.fill(self.solid(place), color),
            Figure::Rect(place) => {
                let half_stroke = (stroke.round() / 2.0).floor();
                painter.frame(inset(self.bounds(place), -half_stroke), stroke, color);
            }
            Figure::Ellipse([x, y, w, h]) => {
                painter.ellipse(self.bounds([x - w / 2.0, y - h / 2.0, w, h]), stroke, color);
            }
            Figure::Triangle([x1, y1, x2, y2, x3, y3]) => {
                let corners = [self.point(x1, y1), self.point(x2, y2), self.point(x3, y3)];
                painter.triangle(corners, stroke, color);
            }
            Figure::Line([x1, y1, x2, y2]) => {
                painter.line(self.point(x1, y1), self.point(x2, y2), stroke, color);
            }
        }
    }

    fn text(&self, painter: &mut Painter, text: &str, at: Vec2, size: f32, ink: Ink) {
        // The grid lines are on a button's top and left, which moves its middle.
        let middle = self.point(at.x, at.y) + grid_line(self.rect.w) / 2.0;
        let size = self.pixels(size);
        let color = self.color(ink);
        // Making a list of lines for each button's number would slow every frame.
        if text.as_bytes().contains(&b'\n') {
            let lines: Vec<&str> = text.lines().collect();
            painter.lines(&lines, square(middle, 0.0), size, Align::Center, color);
        } else {
            painter.text(text, middle, size, Align::Center, color);
        }
    }

    /// `background` is the ink that the edges lie on.
    fn edges(&self, painter: &mut Painter, is_raised: bool, background: Option<Ink>) {
        let colors = match background {
            Some(Ink::Covered | Ink::Open | Ink::Hit) => EdgeColors::of(self.theme),
            _ => EdgeColors::see_through(),
        };
        paint_edges(painter, self.rect, is_raised && !self.is_pushed_in, colors);
    }
}
