//! Shapes of many corners, which may be concave or cross themselves.
//!
//! The shader knows only one corner at a time. So a shape's box is cut in half again and again,
//! until each *cell* is plain: empty, solid, near one corner only, or a single pixel. No two cells
//! overlap, so a see-through color is even.
//!
//! A point's *winding* is how often the sides go around it. It is inside unless that is 0.

use super::painter::Painter;
use super::quad::Coverage;
use super::rect::between;
use crate::window::theme::{Rgb, alpha_of, with_alpha};
use macroquad::math::{Rect, Vec2, vec2};
use std::ops::Range;

/// A single pixel of a fill is tried at this many points across, and as many down.
const SAMPLES: u8 = 4;

impl Painter {
    /// Its outline if `stroke` is more than 0 pixels, and otherwise its inside.
    pub fn polygon(&mut self, corners: &[Vec2], stroke: f32, color: Rgb) {
        self.path(&mut corners.iter().chain(corners.first()), stroke, color);
    }

    /// Lines from each point to the next. `stroke` is more than 0 pixels.
    pub fn polyline(&mut self, points: &[Vec2], stroke: f32, color: Rgb) {
        self.path(&mut points.iter(), stroke, color);
    }

    fn path(&mut self, points: &mut dyn Iterator<Item = &Vec2>, stroke: f32, color: Rgb) {
        let Some(&first) = points.next() else { return };
        let mut from = self.on_screen(first);
        let mut top_left = from;
        let mut bottom_right = from;
        let mut sides = Vec::with_capacity(64);
        for &point in points {
            let to = self.on_screen(point);
            if from.distance_squared(to) > 0.0 {
                sides.push(Side { from, to });
                top_left = top_left.min(to);
                bottom_right = bottom_right.max(to);
                from = to;
            }
        }

        let reach = stroke / 2.0 + 0.01;
        let start = (top_left - reach).max(self.clip.point()).floor();
        let end = (bottom_right + reach).min(self.clip.point() + self.clip.size()).ceil();
        if start.x < end.x && start.y < end.y {
            let all = 0..sides.len();
            let outside = Probe { at: top_left - vec2(1.37, 2.11), winding: 0 };
            let mut cutter = Cutter { painter: self, sides, stroke, color };
            cutter.cut(between(start, end), all, outside);
        }
    }
}

#[derive(Clone, Copy)]
struct Side {
    from: Vec2,
    to: Vec2,
}

impl Side {
    /// Is the point clockwise from this side's direction?
    fn has_on_right(self, point: Vec2) -> bool {
        (self.to - self.from).perp_dot(point - self.from) > 0.0
    }

    /// Does it pass through the box around `middle` that reaches this far each way?
    fn touches(self, middle: Vec2, reach: Vec2) -> bool {
        let half = (self.to - self.from) / 2.0;
        let apart = self.from + half - middle;
        apart.x.abs() <= reach.x + half.x.abs()
            && apart.y.abs() <= reach.y + half.y.abs()
            && half.perp_dot(apart).abs() <= reach.x * half.y.abs() + reach.y * half.x.abs()
    }

    fn distance_to(self, point: Vec2) -> f32 {
        let along = self.to - self.from;
        let share = (along.dot(point - self.from) / along.length_squared()).clamp(0.0, 1.0);
        point.distance(self.from + along * share)
    }
}

/// A point whose winding is known.
#[derive(Clone, Copy)]
struct Probe {
    at: Vec2,
    winding: i32,
}

impl Probe {
    /// `sides` includes all that lie on the way.
    fn moved_to(self, at: Vec2, sides: &[Side]) -> Probe {
        let way = Side { from: self.at, to: at };
        let mut winding = self.winding;
        for side in sides {
            if way.has_on_right(side.from) != way.has_on_right(side.to) {
                winding += i32::from(side.has_on_right(at)) - i32::from(side.has_on_right(self.at));
            }
        }
        Probe { at, winding }
    }
}

/// Two sides, of which the second begins where the first ends.
#[derive(Clone, Copy)]
struct Corner {
    first: Side,
    second: Side,
}

impl Corner {
    /// `None` unless these sides are one corner. A single side is a straight one.
    fn of(sides: &[Side]) -> Option<Corner> {
        match *sides {
            [side] => {
                let middle = side.from.midpoint(side.to);
                let first = Side { to: middle, ..side };
                Some(Corner { first, second: Side { from: middle, ..side } })
            }
            [first, second] if first.to == second.from => Some(Corner { first, second }),
            [second, first] if first.to == second.from => Some(Corner { first, second }),
            _ => None,
        }
    }

    /// Does the second side go back along the first? Then the corner has no right and no left.
    fn is_folded(self) -> bool {
        let there = self.first.to - self.first.from;
        let back = self.second.from - self.second.to;
        there.perp_dot(back).abs() < 0.01 * there.dot(back)
    }

    fn has_on_right(self, point: Vec2) -> bool {
        if self.first.has_on_right(self.second.to) {
            self.first.has_on_right(point) && self.second.has_on_right(point)
        } else {
            self.first.has_on_right(point) || self.second.has_on_right(point)
        }
    }

    fn right_part(self, stroke: f32) -> Coverage {
        Coverage::Corner { points: [self.first.to, self.second.to, self.first.from], stroke }
    }

    fn left_part(self) -> Coverage {
        Coverage::Corner { points: [self.first.to, self.first.from, self.second.to], stroke: 0.0 }
    }
}

/// What there is to do with a cell.
enum Verdict {
    Leave,
    Paint(Coverage),
    /// Paint all of it, with this share of the color's alpha.
    Tint(f32),
    Cut,
}

struct Cutter<'a> {
    painter: &'a mut Painter,
    /// All the sides. After them, each cell that is being cut has a list of those near it.
    sides: Vec<Side>,
    stroke: f32,
    color: Rgb,
}

impl Cutter<'_> {
    /// `cell` is whole pixels. `outer_sides` and `outer_probe` are those of the cell around it.
    fn cut(&mut self, cell: Rect, outer_sides: Range<usize>, outer_probe: Probe) {
        let half_size = vec2(cell.w, cell.h) / 2.0;
        let middle = vec2(cell.x, cell.y) + half_size;
        let reach = half_size + self.stroke / 2.0 + 0.01;
        let list_start = self.sides.len();
        for number in outer_sides.clone() {
            let side = self.sides[number];
            if side.touches(middle, reach) {
                self.sides.push(side);
            }
        }
        let near = list_start..self.sides.len();

        let mut probe = outer_probe;
        let verdict = if self.stroke > 0.0 {
            stroke_verdict(cell, &self.sides[near.clone()], self.stroke)
        } else {
            // A little off the middle, where a sketch's corners are often exactly.
            probe = probe.moved_to(middle + vec2(0.0371, 0.0213), &self.sides[outer_sides]);
            fill_verdict(cell, &self.sides[near.clone()], probe)
        };
        match verdict {
            Verdict::Leave => {}
            Verdict::Paint(coverage) => self.painter.push_upright(cell, coverage, self.color),
            Verdict::Tint(share) => {
                let alpha = (f32::from(alpha_of(self.color)) * share).round() as u8;
                self.painter.push_upright(cell, Coverage::Solid, with_alpha(self.color, alpha));
            }
            Verdict::Cut => {
                for half in halves(cell) {
                    self.cut(half, near.clone(), probe);
                }
            }
        }
        self.sides.truncate(list_start);
    }
}

fn stroke_verdict(cell: Rect, near: &[Side], stroke: f32) -> Verdict {
    let middle = vec2(cell.x + cell.w / 2.0, cell.y + cell.h / 2.0);
    let distance = near.iter().map(|side| side.distance_to(middle)).fold(f32::INFINITY, f32::min);
    // How much of the pixel at the middle is covered, and how far from that the other pixels are.
    let covered = stroke / 2.0 + 0.5 - distance;
    let spread = vec2(cell.w - 1.0, cell.h - 1.0).length() / 2.0;
    if covered + spread <= 0.0 {
        Verdict::Leave
    } else if covered - spread >= 1.0 {
        Verdict::Paint(Coverage::Solid)
    } else if let Some(corner) = Corner::of(near) {
        Verdict::Paint(corner.right_part(stroke))
    } else if is_one_pixel(cell) {
        Verdict::Tint(covered)
    } else {
        Verdict::Cut
    }
}

fn fill_verdict(cell: Rect, near: &[Side], probe: Probe) -> Verdict {
    if near.is_empty() {
        return if probe.winding == 0 { Verdict::Leave } else { Verdict::Paint(Coverage::Solid) };
    }
    if let Some(corner) = Corner::of(near).filter(|corner| !corner.is_folded()) {
        // The winding on the right of a side is one more than that on its left.
        let on_left = probe.winding - i32::from(corner.has_on_right(probe.at));
        return Verdict::Paint(match on_left {
            0 => corner.right_part(0.0),
            -1 => corner.left_part(),
            _ => Coverage::Solid,
        });
    }
    if !is_one_pixel(cell) {
        return Verdict::Cut;
    }
    let mut inside = 0_u8;
    for number in 0..SAMPLES * SAMPLES {
        let offset = vec2((number % SAMPLES).into(), (number / SAMPLES).into()) + 0.499;
        let sample = vec2(cell.x, cell.y) + offset / f32::from(SAMPLES);
        inside += u8::from(probe.moved_to(sample, near).winding != 0);
    }
    if inside == 0 {
        return Verdict::Leave;
    }
    Verdict::Tint(f32::from(inside) / f32::from(SAMPLES * SAMPLES))
}

fn is_one_pixel(cell: Rect) -> bool {
    cell.w <= 1.0 && cell.h <= 1.0
}

/// Cuts across the longer side, between two pixels.
fn halves(cell: Rect) -> [Rect; 2] {
    if cell.w >= cell.h {
        let w = (cell.w / 2.0).floor();
        [Rect { w, ..cell }, Rect { x: cell.x + w, w: cell.w - w, ..cell }]
    } else {
        let h = (cell.h / 2.0).floor();
        [Rect { h, ..cell }, Rect { y: cell.y + h, h: cell.h - h, ..cell }]
    }
}
