//! The pen, as far as its marks become quads. Their pixels are checked in a real window.

use crate::sketch::{COVERED, Canvas, Pen, rgb, rgba};
use crate::tests::support::test_window::Desk;
use crate::tests::{board, link};
use crate::window::paint::{Coverage, Quad};
use crate::window::theme::THEMES;
use macroquad::math::{Rect, vec2};

const PINK: u32 = 0xff_aa_c8;

fn pink(desk: &mut Desk, draw: impl FnOnce(&mut Canvas)) -> Vec<Quad> {
    desk.paint_with(draw).into_iter().filter(|quad| quad.color == PINK).collect()
}

#[test]
fn both_pens_follow_zoom_and_scrolling() {
    let mut desk = Desk::new(link("rows=100&cols=100&mines=9"));
    for keys in ["", "++", "→→→→→→→→↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓↓"]
    {
        let quads = pink(desk.keys(keys), |canvas| {
            let pen = canvas.button_pen(9, 8);
            pen.fill(rgb(255, 170.0, 200));
            pen.rect(0, 0.0, 100, 100.0_f32);
            let pen = canvas.board_pen();
            pen.fill(rgb(255, 170, 200));
            pen.rect(900, 1000, -100, -100);
        });
        let rects: Vec<Rect> = quads.iter().map(|quad| quad.rect).collect();
        assert_eq!(rects, [desk.shell.scene().viewport.rect(908); 2], "{keys}");
    }
}

#[test]
fn a_shape_has_its_fill_and_then_its_stroke() {
    let mut desk = Desk::new(board("*."));
    let quads = pink(&mut desk, |canvas| {
        let pen = canvas.button_pen(0, 1);
        pen.no_fill();
        pen.stroke(rgb(255, 170, 200));
        pen.stroke_weight(10);
        pen.ellipse(50, 50, 50, 100);
        pen.no_stroke();
        pen.triangle(0, 0, 100, 0, 0, 100);
    });
    let middle = desk.at(0, 1);
    let side = desk.shell.scene().viewport.tile;
    let outline = Coverage::Ellipse { middle, radii: vec2(0.25, 0.5) * side, stroke: side / 10.0 };
    assert_eq!(Vec::from_iter(quads.iter().map(|quad| quad.coverage)), [outline]);
}

#[test]
fn no_outline_is_painted_twice_anywhere_which_would_darken_a_see_through_color() {
    let shapes: [fn(&mut Pen); 7] = [
        |pen| pen.triangle(10, 90, 50, 10, 90, 90),
        |pen| pen.triangle(10, 10, 50, 50, 90, 90),
        |pen| pen.line(10, 10, 90, 50),
        |pen| pen.ellipse(50, 50, 80, 4),
        |pen| pen.rect(10, 10, 80, 80),
        |pen| pen.rect(10, 50, 80, 4),
        |pen| pen.rect(50, 10, 0, 80),
    ];
    let mut desk = Desk::new(board("*."));
    for (number, shape) in shapes.into_iter().enumerate() {
        let quads = pink(&mut desk, |canvas| {
            let pen = canvas.button_pen(0, 1);
            pen.no_fill();
            pen.stroke(rgba(255, 170, 200, 100));
            pen.stroke_weight(15);
            shape(pen);
        });
        assert!(!quads.is_empty(), "shape {number}");
        for (at, quad) in quads.iter().enumerate() {
            let mut shared =
                quads[..at].iter().filter_map(|earlier| earlier.shown.intersect(quad.shown));
            assert!(shared.all(|rect| rect.w * rect.h == 0.0), "shape {number}: {quads:?}");
        }
    }
}

#[test]
fn the_theme_s_colors_follow_the_theme() {
    let mut desk = Desk::new(board("*."));
    for theme in &THEMES {
        let quads = desk.paint_with(|canvas| canvas.button_pen(0, 0).background(COVERED));
        assert!(quads.iter().any(|quad| quad.color == theme.covered));
        desk.keys("d");
    }
}

#[test]
fn frames_run_only_while_the_sketch_asks_for_the_time() {
    let mut desk = Desk::new(board("*."));
    desk.wait(2.0).paint_with(|canvas| assert_eq!(canvas.board_pen().millis(), 2000.0));
    assert_eq!(desk.shell.next_change(), Some(2.0 + 1.0 / 60.0));
    desk.paint();
    assert_eq!(desk.shell.next_change(), None);
}

#[test]
fn random_numbers_differ_between_buttons_and_not_between_frames() {
    let mut desk = Desk::new(board("*."));
    let mut drawn = Vec::new();
    for col in [0, 1, 0] {
        desk.wait(1.0).paint_with(|canvas| drawn.push(canvas.button_pen(0, col).random(5, 6.5)));
    }
    assert!(drawn[0] == drawn[2] && drawn[0] != drawn[1] && (5.0..6.5).contains(&drawn[1]));
}

#[test]
fn a_huge_size_gets_a_sentence_for_as_long_as_it_is_drawn() {
    let mut desk = Desk::new(board("*."));
    for size in [1e30, f64::NAN, -1.0] {
        desk.paint_with(|canvas| canvas.board_pen().text_size(size));
        let end = format!("text_size got {size:?}, but it takes numbers from 0 to 10000.");
        assert!(desk.note().ends_with(&end), "{}", desk.note());
        desk.paint();
        assert_eq!(desk.note(), "");
    }
}

#[test]
fn looks_change_nothing_that_is_heard() {
    let mut desk = Desk::new(board("*../..*"));
    let heard = desk.click(0, 1).description();
    desk.paint_with(|canvas| canvas.button_pen(0, 1).text("7", 50, 50));
    assert_eq!(desk.description(), heard);
    assert_eq!(heard.buttons.unwrap().contents[..2], ["covered", "2"]);
}
