//! The pen, as far as its marks become quads. Their pixels are checked in a real window.

use crate::platform::Input;
use crate::sketch::{Align, COVERED, Canvas, HALF_PI, PI, Pen, TWO_PI, rgb, rgba};
use crate::tests::support::test_window::Desk;
use crate::tests::{board, link};
use crate::window::paint::{Coverage, Quad};
use crate::window::theme::THEMES;
use macroquad::math::{Rect, Vec2, vec2};

pub const PINK: u32 = 0xff_aa_c8;

pub fn pink(desk: &mut Desk, draw: impl FnOnce(&mut Canvas)) -> Vec<Quad> {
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
    let side = desk.shell.scene().viewport.tile;
    let outline = Coverage::Ellipse { radii: vec2(0.25, 0.5) * side, stroke: side / 10.0 };
    assert_eq!(Vec::from_iter(quads.iter().map(|quad| quad.coverage)), [outline]);
    assert_eq!(quads[0].rect.center(), desk.at(0, 1));
}

#[test]
fn no_outline_is_painted_twice_anywhere_which_would_darken_a_see_through_color() {
    let shapes: [fn(&mut Pen); 11] = [
        |pen| pen.quad(10, 10, 90, 90, 90, 10, 10, 90),
        |pen| pen.arc(50, 50, 80, 20, 1, 6),
        |pen| pen.rounded_rect(10, 10, 80, 8, 20),
        |pen| {
            pen.rotate(0.3);
            pen.rect(10, 10, 80, 80);
        },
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
        assert!(desk.only_welcomes());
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

#[test]
fn moves_turns_and_scales_add_up_until_pop_and_the_mouse_follows_them() {
    let mut desk = Desk::new(link("rows=9&cols=9&mines=9"));
    for keys in ["", "--", "0+"] {
        let mouse = desk.keys(keys).at(5, 4);
        let mut heard = Vec::new();
        let quads = pink(desk.send([Input::Move(mouse)]), |canvas| {
            let pen = canvas.button_pen(3, 3);
            pen.fill(rgb(255, 170, 200));
            pen.push();
            pen.translate(50, 50);
            pen.rotate(HALF_PI);
            pen.scale(2);
            pen.translate(50, 0);
            heard.push([pen.mouse_x().round(), pen.mouse_y().round()]);
            pen.circle(pen.mouse_x(), pen.mouse_y(), 50);
            pen.no_fill();
            pen.pop();
            heard.push([pen.mouse_x().round(), pen.mouse_y().round()]);
            pen.circle(50, 50, 50);
        });
        assert_eq!(heard, [[50.0, -50.0], [150.0, 250.0]]);
        let side = desk.shell.scene().viewport.tile;
        let [turned, plain] = quads[..] else { panic!("{quads:?}") };
        assert!(turned.rect.center().distance(mouse) < 0.01 && turned.direction.y > 0.999);
        assert!((turned.rect.w - 2.0 - side).abs() < 0.01, "{turned:?}");
        assert_eq!((plain.rect.center(), plain.direction), (desk.at(3, 3), Vec2::X));
    }
}

#[test]
fn a_button_s_transform_ends_with_that_button_and_whole_turns_are_sharp() {
    let mut desk = Desk::new(board("*."));
    let quads = pink(&mut desk, |canvas| {
        let pen = canvas.button_pen(0, 0);
        pen.push();
        pen.rotate(1);
        pen.mine();
        let pen = canvas.button_pen(0, 1);
        pen.background(rgb(255, 170, 200));
        for _ in 0..6 {
            pen.rotate(TWO_PI / 6.0);
        }
        pen.background(rgb(255, 170, 200));
        pen.scale(0);
        pen.background(rgb(255, 170, 200));
        pen.circle(pen.mouse_x(), pen.mouse_y(), 10);
    });
    let square = (desk.shell.scene().viewport.rect(1), Coverage::Solid);
    assert_eq!(Vec::from_iter(quads.iter().map(|quad| (quad.rect, quad.coverage))), [square; 2]);
    assert!(desk.only_welcomes());
}

#[test]
fn text_is_as_wide_as_text_width_says_and_is_aligned_at_any_zoom() {
    const WORDS: &str = "HELLO THERE, BOARD H";
    let mut desk = Desk::new(link("rows=20&cols=20&mines=9"));
    for keys in ["", "-", "--", "0++"] {
        for (align, share_before) in [(Align::Left, 0.0), (Align::Center, 0.5), (Align::Right, 1.0)]
        {
            let mut width = 0.0;
            let letters = pink(desk.keys(keys), |canvas| {
                let pen = canvas.board_pen();
                pen.fill(rgb(255, 170, 200));
                pen.text_size(47);
                pen.text_align(align);
                width = pen.text_width(format!("short\n{WORDS}")) as f32;
                pen.text(WORDS, 1000, 1000);
            });
            let viewport = &desk.shell.scene().viewport;
            let width = width * viewport.tile / 100.0;
            let left = viewport.board().x + 10.0 * viewport.tile - share_before * width;
            // An H has a little room on each side, and is put on the pixels.
            let slack = 1.5 + viewport.tile * 0.03;
            assert!((letters[0].rect.x - left).abs() < slack, "{keys} {align:?}");
            assert!((letters.last().unwrap().rect.right() - left - width).abs() < slack);
        }
    }
}

#[test]
fn the_background_pen_is_behind_the_buttons_and_the_board_s_over_them() {
    let mut desk = Desk::new(board("*."));
    let quads = desk.paint_with(|canvas| {
        let square = |pen: &mut Pen, blue: i32| {
            pen.fill(rgb(0, 0, blue));
            pen.rect(0, 0, 100, 100);
        };
        square(canvas.board_pen(), 3);
        square(canvas.button_pen(0, 0), 2);
        square(canvas.background_pen(), 1);
    });
    let ours = quads.iter().filter(|quad| (1..=3).contains(&quad.color));
    let square = desk.shell.scene().viewport.rect(0);
    let painted = Vec::from_iter(ours.map(|quad| (quad.color, quad.rect)));
    assert_eq!(painted, [(1, square), (2, square), (3, square)]);
}

#[test]
fn drawings_are_equal_for_the_checks_only_if_they_look_the_same() {
    let drawing = |draw: fn(&mut Pen)| {
        let mut canvas = Canvas::new(0..1, 0..1);
        draw(canvas.button_pen(0, 0));
        canvas
    };
    let only_settings = drawing(|pen| {
        pen.push();
        pen.rotate(PI);
        pen.text_align(Align::Left);
    });
    assert_eq!(only_settings, drawing(|_| {}));
    let turned_flag = drawing(|pen| {
        pen.rotate(PI);
        pen.flag();
    });
    assert_ne!(turned_flag, drawing(Pen::flag));
    let diamond = drawing(|pen| pen.quad(50, 0, 100, 50, 50, 100, 0, 50));
    assert_ne!(diamond, drawing(|pen| pen.quad(50, 0, 100, 50, 50, 100, 20, 50)));
    let photo = drawing(|pen| pen.image(minesweeper::load_image!("photo.jpg"), 0, 0, 9, 9));
    assert_eq!(photo, drawing(|pen| pen.image(minesweeper::load_image!("photo.jpg"), 0, 0, 9, 9)));
}

#[test]
#[rustfmt::skip]
fn each_bad_argument_gets_a_sentence_with_its_line_also_after_the_game() {
    type Draw = fn(&mut Canvas);
    let mistakes: [(u32, Draw, &str); 17] = [
        (line!(), |canvas| canvas.board_pen().pop(), "pop has no push before it."),
        (line!(), |canvas| { canvas.button_pen(0, 0).push(); canvas.button_pen(0, 1).pop() }, "pop has no"),
        (line!(), |canvas| canvas.background_pen().begin_shape(), "begin_shape has no end_shape"),
        (line!(), |canvas| { canvas.button_pen(0, 0).begin_shape();
            canvas.button_pen(0, 1).end_shape() }, "begin_shape has no end_shape"),
        (line!(), |canvas| canvas.board_pen().vertex(1, 2), "vertex has no begin_shape"),
        (line!(), |canvas| canvas.board_pen().end_shape(), "end_shape has no begin_shape"),
        (line!(), |canvas| { let pen = canvas.board_pen(); pen.begin_shape(); for x in 0..10_001 { pen.vertex(x, 0) } }, "vertex is left out"),
        (line!(), |canvas| canvas.board_pen().rotate(f64::NAN), "rotate got NaN"),
        (line!(), |canvas| canvas.board_pen().arc(0, 0, 9, 9, 0, f64::INFINITY), "arc got inf"),
        (line!(), |canvas| canvas.board_pen().circle(0, 0, f32::NAN), "circle got NaN"),
        (line!(), |canvas| canvas.board_pen().quad(0, 0, 0, 0, 0, 0, 0, 1e9), "quad got 1000000000.0"),
        (line!(), |canvas| { let pen = canvas.board_pen(); for _ in 0..99 { pen.scale(9) } }, "scale would make"),
        (line!(), |canvas| canvas.board_pen().fill(rgb(0, f64::NAN, 0)), "fill got a color in which"),
        (line!(), |canvas| canvas.margins(0, -1, 0, 0), "margins got -1.0"),
        (line!(), |canvas| canvas.board_pen().move_button(1, 0), "move_button needs a button's pen"),
        (line!(), |canvas| canvas.button_pen(0, 0).move_button(0, 101), "move_button got 101.0"),
        (line!(), |canvas| canvas.button_pen(0, 0).text("💣", 0, 0), "text got the character U+1F4A3"),
    ];
    let mut desk = Desk::new(board("*../..*"));
    let ending = desk.click(0, 1).lose().note();
    assert!(!ending.is_empty());
    for (line, draw, mistake) in mistakes {
        desk.paint_with(draw);
        let start = format!("At line {line} of {}, {mistake}", file!());
        assert!(desk.note().starts_with(&start), "{start}\n{}", desk.note());
        desk.paint();
        assert_eq!(desk.note(), ending);
    }
}
