//! Shapes of many corners and arcs: their quads must paint each pixel once, and the right ones.

use super::pen::pink;
use crate::sketch::{HALF_PI, PI, TWO_PI, rgb};
use crate::tests::support::test_window::Desk;
use crate::tests::{board, seeded};
use crate::window::paint::{Coverage, Painter, Quad};
use macroquad::math::{Rect, Vec2, vec2};
use rand::RngExt;
use std::f32::consts::TAU;

const SCREEN: Rect = Rect { x: 0.0, y: 0.0, w: 48.0, h: 48.0 };

fn distance_to_side(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let share = (point - from).dot(to - from) / from.distance_squared(to).max(1e-9);
    point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}

/// How much of the pixel with this middle is painted, as the shader is meant to work it out.
fn painted(quads: &[Quad], point: Vec2) -> f32 {
    let mut here = quads.iter().filter(|quad| quad.shown.contains(point));
    let Some(quad) = here.next() else { return 0.0 };
    assert!(here.next().is_none(), "{point} is painted twice");
    let Coverage::Corner { points: [corner, base, apex], stroke } = quad.coverage else {
        return f32::from(quad.alpha) / 255.0;
    };
    let distance = distance_to_side(point, corner, base).min(distance_to_side(point, corner, apex));
    let angle_to = |other: Vec2| (base - corner).angle_between(other - corner).rem_euclid(TAU);
    let outside = if stroke > 0.0 {
        distance - stroke / 2.0
    } else if angle_to(point) < angle_to(apex) {
        -distance
    } else {
        distance
    };
    (0.5 - outside).clamp(0.0, 1.0)
}

#[test]
fn any_polygon_has_its_inside_and_its_outline_even_if_it_is_concave_or_crosses_itself() {
    let mut rng = seeded(3);
    for case in 0..150 {
        // Corners on a coarse grid often repeat, fold back, or lie on another side.
        let step = [0.013, 0.5, 12.0][case % 3];
        let mut number = || (rng.random_range(-10.0..58.0_f32) / step).round() * step;
        let corners: Vec<Vec2> = (0..3 + case % 8).map(|_| vec2(number(), number())).collect();
        let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
        let stroke = [1.0, 4.5, 17.0, 2.0][case % 4];
        let [inside, outline] = [0.0, stroke].map(|stroke| {
            let mut painter = Painter::new(SCREEN);
            painter.polygon(&corners, stroke, 0);
            painter.quads
        });
        for pixel in 0..48 * 48 {
            let point = vec2((pixel % 48) as f32, (pixel / 48) as f32) + 0.5;
            let distances = sides().map(|(&from, &to)| distance_to_side(point, from, to));
            let distance = distances.fold(f32::INFINITY, f32::min);
            let expected = (stroke / 2.0 + 0.5 - distance).clamp(0.0, 1.0);
            assert!((painted(&outline, point) - expected).abs() < 0.02, "{corners:?} {point}");

            let covered = painted(&inside, point);
            if distance > 0.71 {
                let angles = sides().map(|(&from, &to)| (from - point).angle_between(to - point));
                let is_inside = angles.sum::<f32>().abs() > 3.0;
                assert_eq!(covered, f32::from(is_inside), "{corners:?} {point}");
            }
        }
    }
}

#[test]
fn an_arc_goes_clockwise_and_fills_just_its_share_of_the_ellipse() {
    let mut desk = Desk::new(board("*."));
    let square = desk.shell.scene().viewport.rect(0);
    // Whether each quarter is filled: lower right, lower left, upper left and upper right.
    let arcs = [
        (0.0, PI, [1, 1, 0, 0]),
        (-HALF_PI, 0.0, [0, 0, 0, 1]),
        (PI, HALF_PI, [1, 0, 1, 1]),
        (1000.0 * TWO_PI + HALF_PI, 1000.0 * TWO_PI + PI, [0, 1, 0, 0]),
        (1.0, 50.0, [1, 1, 1, 1]),
        (2.0, 2.0, [0, 0, 0, 0]),
    ];
    for (start, stop, expected) in arcs {
        let quads = pink(&mut desk, |canvas| {
            let pen = canvas.button_pen(0, 0);
            pen.fill(rgb(255, 170, 200));
            pen.arc(50, 50, 60, 40, start, stop);
        });
        let mut areas = [0.0; 4];
        for y in -30..30 {
            for x in -40..40 {
                let quarter = [[2, 3], [1, 0]][usize::from(y >= 0)][usize::from(x >= 0)];
                areas[quarter] += painted(&quads, square.center() + vec2(x as f32, y as f32) + 0.5);
            }
        }
        let whole_quarter = TAU / 8.0 * 0.3 * 0.2 * square.w * square.w;
        for (area, share) in areas.into_iter().zip(expected) {
            assert!((area / whole_quarter - share as f32).abs() < 0.01, "{start} {stop} {areas:?}");
        }
    }
}

#[test]
fn the_pen_may_turn_between_two_corners() {
    let mut desk = Desk::new(board("*."));
    let quads = pink(&mut desk, |canvas| {
        let pen = canvas.button_pen(0, 1);
        pen.fill(rgb(255, 170, 200));
        pen.translate(50, 50);
        pen.begin_shape();
        for _ in 0..4 {
            pen.rotate(HALF_PI);
            pen.vertex(50, 0);
        }
        pen.rotate(1);
        pen.end_shape();
    });
    let side = desk.shell.scene().viewport.tile;
    let at = |x: f32, y: f32| painted(&quads, (desk.at(0, 1) + vec2(x, y) * side).floor() + 0.5);
    assert_eq!([at(0.45, 0.0), at(0.0, -0.45), at(0.3, 0.3), at(-0.3, 0.3)], [1.0, 1.0, 0.0, 0.0]);
}
