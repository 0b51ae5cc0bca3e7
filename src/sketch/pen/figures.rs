//! Rectangles, ellipses, lines, and shapes of many corners.

use super::state::{OpenShape, Pen, watch_for_runaway};
use crate::sketch::mark::{Arc, Figure, Mark};
use crate::sketch::number::{Number, to_f64};
use macroquad::math::Vec2;
use std::f64::consts::TAU;
use std::panic::Location;

/// In one shape.
const MAX_CORNERS: usize = 10_000;

impl Pen {
    /// A rectangle with its top left corner at (x, y).
    #[track_caller]
    pub fn rect(&mut self, x: impl Number, y: impl Number, w: impl Number, h: impl Number) {
        self.figure("rect", [to_f64(x), to_f64(y), to_f64(w), to_f64(h)], Figure::Rect);
    }

    /// A rectangle whose corners are quarters of a circle with this radius.
    #[track_caller]
    pub fn rounded_rect(
        &mut self,
        x: impl Number,
        y: impl Number,
        w: impl Number,
        h: impl Number,
        radius: impl Number,
    ) {
        let numbers = [to_f64(x), to_f64(y), to_f64(w), to_f64(h), to_f64(radius)];
        self.figure("rounded_rect", numbers, Figure::RoundedRect);
    }

    /// A circle with its middle at (x, y).
    #[track_caller]
    pub fn circle(&mut self, x: impl Number, y: impl Number, diameter: impl Number) {
        let numbers = [to_f64(x), to_f64(y), to_f64(diameter), to_f64(diameter)];
        self.figure("circle", numbers, Figure::Ellipse);
    }

    /// An ellipse with its middle at (x, y).
    #[track_caller]
    pub fn ellipse(&mut self, x: impl Number, y: impl Number, w: impl Number, h: impl Number) {
        let numbers = [to_f64(x), to_f64(y), to_f64(w), to_f64(h)];
        self.figure("ellipse", numbers, Figure::Ellipse);
    }

    /// A part of an ellipse, clockwise from the angle `start` to `stop`. The angle 0 is on the
    /// right, so `0, PI` is the lower half. The fill is a slice of pie, and the stroke is its crust.
    #[track_caller]
    pub fn arc(
        &mut self,
        x: impl Number,
        y: impl Number,
        w: impl Number,
        h: impl Number,
        start: impl Number,
        stop: impl Number,
    ) {
        let ellipse = [to_f64(x), to_f64(y), to_f64(w), to_f64(h)];
        self.mark_arc(ellipse, to_f64(start), to_f64(stop));
    }

    /// A triangle with these three corners.
    #[track_caller]
    pub fn triangle(
        &mut self,
        x1: impl Number,
        y1: impl Number,
        x2: impl Number,
        y2: impl Number,
        x3: impl Number,
        y3: impl Number,
    ) {
        let numbers = [to_f64(x1), to_f64(y1), to_f64(x2), to_f64(y2), to_f64(x3), to_f64(y3)];
        self.figure("triangle", numbers, Figure::Triangle);
    }

    /// A shape with these four corners.
    #[track_caller]
    #[expect(clippy::too_many_arguments, reason = "they are Processing's")]
    pub fn quad(
        &mut self,
        x1: impl Number,
        y1: impl Number,
        x2: impl Number,
        y2: impl Number,
        x3: impl Number,
        y3: impl Number,
        x4: impl Number,
        y4: impl Number,
    ) {
        self.mark_quad([
            to_f64(x1),
            to_f64(y1),
            to_f64(x2),
            to_f64(y2),
            to_f64(x3),
            to_f64(y3),
            to_f64(x4),
            to_f64(y4),
        ]);
    }

    /// A line from (x1, y1) to (x2, y2).
    #[track_caller]
    pub fn line(&mut self, x1: impl Number, y1: impl Number, x2: impl Number, y2: impl Number) {
        self.figure("line", [to_f64(x1), to_f64(y1), to_f64(x2), to_f64(y2)], Figure::Line);
    }

    /// Begins a shape of your own. Give its corners with [`vertex`](Pen::vertex), and draw it with
    /// [`end_shape`](Pen::end_shape).
    #[track_caller]
    pub fn begin_shape(&mut self) {
        watch_for_runaway();
        self.drop_open_shape();
        self.open_shape = Some(OpenShape { begun_by: Location::caller(), corners: Vec::new() });
    }

    /// The next corner of the shape.
    #[track_caller]
    pub fn vertex(&mut self, x: impl Number, y: impl Number) {
        self.add_corner([to_f64(x), to_f64(y)]);
    }

    /// Joins the last corner to the first, and draws the shape.
    #[track_caller]
    pub fn end_shape(&mut self) {
        let Some(OpenShape { mut corners, .. }) = self.open_shape.take() else {
            return self.refuse("end_shape has no begin_shape before it.");
        };
        for corner in &mut corners {
            // At a scale of 0 there is nothing to see.
            let Some(untransformed) = self.state.transform.undo(*corner) else { return };
            *corner = untransformed;
        }
        self.mark_shape(&corners);
    }

    #[track_caller]
    fn add_corner(&mut self, numbers: [f64; 2]) {
        watch_for_runaway();
        let Some(corner) = self.coordinates("vertex", numbers) else { return };
        match &mut self.open_shape {
            None => self.refuse("vertex has no begin_shape before it."),
            Some(shape) if shape.corners.len() == MAX_CORNERS => {
                self.refuse(&format!(
                    "vertex is left out: a shape may have {MAX_CORNERS} corners."
                ));
            }
            Some(shape) => shape.corners.push(self.state.transform.apply(Vec2::from(corner))),
        }
    }

    #[track_caller]
    fn mark_quad(&mut self, numbers: [f64; 8]) {
        let Some([x1, y1, x2, y2, x3, y3, x4, y4]) = self.coordinates("quad", numbers) else {
            return;
        };
        self.mark_shape(&[[x1, y1], [x2, y2], [x3, y3], [x4, y4]].map(Vec2::from));
    }

    #[track_caller]
    fn mark_shape(&mut self, corners: &[Vec2]) {
        let start = self.corners.len();
        let has_room = !self.is_full();
        self.mark(Mark::Figure(Figure::Shape(start..start + corners.len()), self.state.style));
        if has_room {
            self.corners.extend_from_slice(corners);
        }
    }

    #[track_caller]
    fn mark_arc(&mut self, ellipse: [f64; 4], start: f64, stop: f64) {
        let Some(ellipse) = self.coordinates("arc", ellipse) else { return };
        if !self.accepts_angle("arc", start) || !self.accepts_angle("arc", stop) {
            return;
        }
        let first = start.rem_euclid(TAU);
        let sweep = if stop >= start {
            (stop - start).min(TAU)
        } else {
            (stop.rem_euclid(TAU) - first).rem_euclid(TAU)
        };
        let arc = Arc { ellipse, start: first as f32, sweep: sweep as f32 };
        self.mark(Mark::Figure(Figure::Arc(arc), self.state.style));
    }

    #[track_caller]
    fn figure<const N: usize>(
        &mut self,
        method: &str,
        numbers: [f64; N],
        make_figure: fn([f32; N]) -> Figure,
    ) {
        let Some(coordinates) = self.coordinates(method, numbers) else { return };
        let figure = make_figure(coordinates);
        let mut style = self.state.style;
        if let Figure::Line(_) = figure {
            style.stroke = self.state.line;
        }
        self.mark(Mark::Figure(figure, style));
    }
}
