//! Turns the marks of a pen into quads.

use super::board_view::BoardView;
use crate::sketch::{Align, Arc, Figure, Ink, Mark, Pen, SIDE, Style, Transform};
use crate::window::paint::{LINE_HEIGHT, Painter, grid_line};
use crate::window::theme::{OPAQUE, Rgb, Theme, alpha_of, mix, with_alpha};
use crate::window::view::tiles::{EdgeColors, paint_edges, paint_emblem};
use macroquad::math::{Rect, Vec2, vec2};

/// How far a pushed-in button's colors go towards an open one's.
const FADE: f32 = 0.75;
/// In pixels: how far the lines that stand for an arc may be off it.
const ARC_TOLERANCE: f32 = 0.1;

pub fn paint(board: &mut BoardView, pen: &Pen) {
    let corner = board.viewport.board().point();
    let first_square = Rect::new(corner.x, corner.y, board.viewport.tile, board.viewport.tile);
    let mut surface = Surface::board(first_square, board.theme);
    for mark in &pen.marks {
        let painter = &mut board.painter;
        match *mark {
            Mark::Button(row, col) => {
                painter.turn = None;
                surface = Surface::button(board, first_square, row, col);
            }
            Mark::Transform(transform) => surface.transform(painter, transform),
            // At a scale of 0 there is nothing to see.
            _ if surface.rect.w == 0.0 => {}
            Mark::Background(ink) => surface.background(painter, ink),
            Mark::Figure(ref figure, style) => surface.styled_figure(painter, pen, figure, style),
            Mark::Text { ref words, at, size, align, ink } => {
                surface.text(painter, &pen.words[words.clone()], at, size, align, ink);
            }
            Mark::Image(picture, place) => {
                if let Ok(bitmap) = picture.bitmap() {
                    painter.picture(bitmap, surface.solid(place), surface.picture_alpha());
                }
            }
            Mark::Edges { is_raised, on } => surface.edges(painter, is_raised, on),
            Mark::Emblem(tile) => paint_emblem(painter, surface.rect, tile, board.theme),
        }
    }
    board.painter.turn = None;
}

/// What a pen draws on: one button, or the board. It turns the pen's coordinates into pixels, and
/// its inks into colors.
struct Surface {
    /// Where the pen's square from (0, 0) to (100, 100) is on the screen, before any transform.
    home: Rect,
    /// Where that square is now, in the painter's coordinates.
    rect: Rect,
    theme: &'static Theme,
    open_color: Rgb,
    is_button: bool,
    is_pushed_in: bool,
}

impl Surface {
    fn board(first_square: Rect, theme: &'static Theme) -> Surface {
        Surface {
            home: first_square,
            rect: first_square,
            theme,
            open_color: theme.open,
            is_button: false,
            is_pushed_in: false,
        }
    }

    /// A sketch may also draw a button that is off the board.
    fn button(board: &BoardView, first_square: Rect, row: i32, col: i32) -> Surface {
        let index = board.game.grid().find(row, col);
        let home = first_square.offset(vec2(col as f32, row as f32) * first_square.w);
        Surface {
            home,
            rect: home,
            theme: board.theme,
            open_color: index.map_or(board.theme.open, |index| board.tints.open_color(index)),
            is_button: true,
            is_pushed_in: index.is_some_and(|index| board.is_pushed_in(index)),
        }
    }

    /// The surface takes over the scale. The painter takes over the rest, if there is a turn.
    fn transform(&mut self, painter: &mut Painter, transform: Transform) {
        let origin = self.home.point() + transform.origin * self.home.w / SIDE;
        let side = self.home.w * transform.scale();
        if transform.is_upright() {
            painter.turn = None;
            self.rect = Rect::new(origin.x, origin.y, side, side);
        } else {
            painter.turn = Some(Transform { origin, x_axis: transform.x_axis.normalize_or_zero() });
            self.rect = Rect::new(0.0, 0.0, side, side);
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
            painter.rectangle(self.rect, 0.0, 0.0, self.color(ink));
        }
    }

    fn styled_figure(&self, painter: &mut Painter, pen: &Pen, figure: &Figure, style: Style) {
        if let Some(ink) = style.fill {
            self.figure(painter, pen, figure, self.color(ink), 0.0);
        }
        if let Some(ink) = style.stroke
            && style.weight > 0.0
        {
            self.figure(painter, pen, figure, self.color(ink), self.pixels(style.weight).max(1.0));
        }
    }

    /// Its outline if `stroke` is more than 0 pixels, and otherwise its inside.
    fn figure(&self, painter: &mut Painter, pen: &Pen, figure: &Figure, color: Rgb, stroke: f32) {
        let rectangle = |place| if stroke > 0.0 { self.bounds(place) } else { self.solid(place) };
        match *figure {
            Figure::Rect(place) => painter.rectangle(rectangle(place), 0.0, stroke, color),
            Figure::RoundedRect([x, y, w, h, radius]) => {
                painter.rectangle(rectangle([x, y, w, h]), self.pixels(radius), stroke, color);
            }
            Figure::Ellipse([x, y, w, h]) => {
                painter.ellipse(self.bounds([x - w / 2.0, y - h / 2.0, w, h]), stroke, color);
            }
            Figure::Arc(arc) => self.arc(painter, arc, color, stroke),
            Figure::Triangle([x1, y1, x2, y2, x3, y3]) => {
                let corners = [self.point(x1, y1), self.point(x2, y2), self.point(x3, y3)];
                painter.triangle(corners, stroke, color);
            }
            Figure::Line([x1, y1, x2, y2]) => {
                painter.line(self.point(x1, y1), self.point(x2, y2), stroke, color);
            }
            Figure::Shape(ref corners) => {
                painter.polygon(&self.points(&pen.corners[corners.clone()]), stroke, color);
            }
        }
    }

    fn points(&self, points: &[Vec2]) -> Vec<Vec2> {
        points.iter().map(|point| self.point(point.x, point.y)).collect()
    }

    fn arc(&self, painter: &mut Painter, arc: Arc, color: Rgb, stroke: f32) {
        let mut points = arc.points(ARC_TOLERANCE / self.pixels(1.0));
        if stroke > 0.0 {
            painter.polyline(&self.points(&points), stroke, color);
        } else {
            points.push(arc.middle());
            painter.polygon(&self.points(&points), 0.0, color);
        }
    }

    fn text(
        &self,
        painter: &mut Painter,
        text: &str,
        [x, y]: [f32; 2],
        size: f32,
        align: Align,
        ink: Ink,
    ) {
        let mut at = self.point(x, y);
        if self.is_button {
            // The grid lines are on a button's top and left, which moves its middle.
            at += grid_line(self.rect.w) / 2.0;
        }
        let size = self.pixels(size);
        let color = self.color(ink);
        // Looking for the lines of each button's number would slow every frame.
        if !text.as_bytes().contains(&b'\n') {
            return painter.exact_text(text, at, size, align, color);
        }
        at.y -= (text.lines().count() as f32 - 1.0) * size * LINE_HEIGHT / 2.0;
        for line in text.lines() {
            painter.exact_text(line, at, size, align, color);
            at.y += size * LINE_HEIGHT;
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
