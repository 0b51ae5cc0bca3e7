//! The window fits, zooms and clicks the board as the sketch has arranged it: with margins, with
//! moved buttons, or as a screen with no buttons.

use super::optional_functions::open;
use crate::platform::{Button, Input, TouchPhase};
use crate::sketch::{Canvas, rgb};
use crate::tests::link;
use crate::tests::support::scripted_sketch::{Driven, IDLE, Script};
use crate::tests::support::test_window::{Desk, Folder};
use crate::window::camera::Axis;
use crate::window::paint::{Coverage, Icon, Quad, Sprite};
use macroquad::math::{Vec2, vec2};

/// A laptop, a phone both ways, and a small frame.
const SCREENS: [[f32; 3]; 4] =
    [[880.0, 700.0, 1.0], [390.0, 720.0, 3.0], [720.0, 390.0, 2.0], [640.0, 440.0, 1.0]];
const MARKED: u32 = 0x010203;

/// Fills its margins, and notes each click in the one above.
const FRAMED: Script = Script {
    draw: |_, canvas| {
        canvas.margins(50, 300, 125, 100);
        let pen = canvas.background_pen();
        pen.fill(rgb(1, 2, 3));
        pen.rect(-50, -300, pen.width() + 175.0, pen.height() + 400.0);
    },
    click: |game, x, y, button| {
        y < 0.0 && game.note(format!("{button:?} {} {}", (x / 50.0).round(), (y / 50.0).round()))
    },
    ..IDLE
};

fn marked(desk: &mut Desk) -> Quad {
    *desk.paint().iter().find(|quad| quad.color == MARKED).unwrap()
}

/// A point of the board's pen, on the screen.
fn point(desk: &Desk, x: f32, y: f32) -> Vec2 {
    let viewport = &desk.shell.scene().viewport;
    viewport.board().point() + vec2(x, y) * viewport.tile / 100.0
}

fn tap(desk: &mut Desk, at: Vec2) -> &mut Desk {
    desk.touch(TouchPhase::Started, at).touch(TouchPhase::Ended, at)
}

#[test]
fn a_sketch_with_margins_is_whole_on_every_screen_from_its_first_frame_and_then_rests() {
    let folder = Folder::new();
    for level in ["level=beginner", "rows=20&cols=20&mines=50", "level=expert"] {
        for [width, height, scale] in SCREENS {
            let mut desk = open(&folder, level, FRAMED);
            let frame = marked(desk.resize(width, height, scale));
            let view = desk.shell.scene().viewport.view;
            assert_eq!(frame.shown, frame.rect, "{level} {width}");
            let spare = view.size() - frame.rect.size();
            assert!((-1.0..35.0).contains(&spare.min_element()), "{level} {width} {spare}");
            assert!(frame.rect.center().distance(view.center()) < 2.0);

            assert!(desk.shell.next_change().is_some(), "it has drawn for the earlier layout");
            desk.send([]).paint();
            assert_eq!(desk.shell.next_change(), None);
            let fitted = desk.shell.scene().viewport.tile;
            assert!(desk.keys("-").shell.scene().viewport.tile <= fitted);
        }
    }
}

#[test]
fn margins_zoom_and_scroll_with_the_board_up_to_their_far_edges() {
    let mut desk = open(&Folder::new(), "rows=20&cols=20&mines=50", FRAMED);
    desk.paint();
    let view = desk.keys("++++").shell.scene().viewport.view;
    let scrolled = |desk: &mut Desk, by: f32| {
        desk.send([Input::Wheel { by: Vec2::splat(by), at: view.center(), ctrl: false }]);
        marked(desk).rect
    };
    assert!(scrolled(&mut desk, -1e5).point().distance(view.point()) < 1.5);
    let bar = desk.shell.scene().viewport.scroll_bar(Axis::Down).unwrap();
    assert_eq!(bar.thumb.y, bar.track.y);
    let end = scrolled(&mut desk, 1e5);
    assert!((end.point() + end.size()).distance(view.point() + view.size()) < 1.5);
    assert_eq!(desk.shell.scene().viewport.hidden()[1], Vec2::ZERO);
}

#[test]
fn a_margin_is_clicked_tapped_and_held_and_no_button_opens() {
    let mut desk = open(&Folder::new(), "level=beginner&seed=a", FRAMED);
    desk.resize(390.0, 720.0, 2.0).paint();
    let board = desk.click(0, 2).picture();
    let above = point(&desk, 250.0, -200.0);
    tap(desk.click_at(Button::Left, above), above);
    // The nearest button is open, and on that a long press would chord.
    desk.touch(TouchPhase::Started, above).wait(1.0).touch(TouchPhase::Ended, above);
    let below = point(&desk, 850.0, 950.0);
    tap(desk.click_at(Button::Right, below), below).paint();
    assert_eq!(desk.app().status_text(), "Left 5 -4 Left 5 -4 Right 5 -4");
    assert_eq!(desk.picture(), board);
}

#[test]
fn a_finger_drags_the_board_by_its_margin_even_if_nothing_else_is_in_view() {
    let mut desk = Desk::new(link("level=beginner"));
    let draw = |canvas: &mut Canvas| canvas.margins(0, 3000, 0, 0);
    desk.resize(390.0, 720.0, 1.0).paint_with(draw);
    desk.keys("+++++").paint_with(draw);
    let before = desk.shell.scene().viewport.clone();
    assert_eq!(before.canvas().num_buttons(), 0);
    let at = before.view.center();
    desk.touch(TouchPhase::Started, at).touch(TouchPhase::Moved, at - vec2(0.0, 100.0));
    assert_eq!(desk.shell.scene().viewport.board().y, before.board().y - 100.0);
}

#[test]
fn a_title_screen_is_whole_on_a_phone_and_the_board_after_it_suits_fingers() {
    let mut desk = Desk::new(link("rows=20&cols=20&mines=50"));
    let quads = desk.on_phone(390.0, 720.0, 3.0).paint_with(|canvas| {
        let pen = canvas.board_pen();
        pen.fill(rgb(1, 2, 3));
        pen.rect(0, 0, pen.width(), pen.height());
    });
    let title = quads.iter().find(|quad| quad.color == MARKED).unwrap();
    assert!(title.shown == title.rect && title.rect.w > 3.0 * 340.0, "{title:?}");
    desk.send([]).paint();
    assert!(desk.shell.scene().viewport.tile >= 3.0 * 24.0);
}

fn honeycomb(_: &Driven, canvas: &mut Canvas) {
    canvas.margins(0, 12, 50, 12);
    for row in canvas.rows() {
        for col in canvas.cols() {
            canvas.button_pen(row, col).move_button(row % 2 * 50, 0);
        }
    }
}

#[test]
fn moved_buttons_take_their_clicks_chords_and_peeks_along() {
    // `*../.../..*`
    let script = Script { draw: honeycomb, ..IDLE };
    let mut desk = open(&Folder::new(), "rows=3&cols=3&mines=2&layout=BE", script);
    desk.paint();
    // The right half of a button that has moved, and the lower tip of one that has not.
    let number = point(&desk, 140.0, 150.0);
    let tip = point(&desk, 52.0, 108.0);
    let gap = point(&desk, 20.0, 150.0);
    tap(&mut desk, number).click_at(Button::Right, tip).click_at(Button::Left, gap);
    assert_eq!(desk.picture(), "F../1../...");
    assert_eq!(tap(&mut desk, number).picture(), "F1./12./01.");
    assert_eq!(desk.keys("u").picture(), "F../1../...");

    let mut desk = open(&Folder::new(), "rows=2&cols=2&mines=3&seed=a", script);
    desk.paint();
    let quads = desk.click(0, 0).keys("k").paint();
    let is_mine = |quad: &&Quad| {
        matches!(quad.coverage, Coverage::Sprite(Sprite::Icon { icon: Icon::Mine, .. }))
    };
    let mines = Vec::from_iter(quads.iter().filter(is_mine).map(|quad| quad.rect.center()));
    assert_eq!(
        mines,
        [[150.0, 50.0], [100.0, 150.0], [200.0, 150.0]].map(|[x, y]| point(&desk, x, y))
    );
}

#[test]
fn a_button_that_is_moved_into_view_is_drawn() {
    let mut desk =
        open(&Folder::new(), "rows=20&cols=20&mines=9", Script { draw: honeycomb, ..IDLE });
    desk.paint();
    let viewport = desk.keys("+++++").shell.scene().viewport.clone();
    let canvas = viewport.canvas();
    assert!(canvas.num_buttons() < 300);
    for index in (0..400).filter(|&index| viewport.rect(index).overlaps(&viewport.view)) {
        let (row, col) = desk.play().grid().signed_place(index);
        assert!(canvas.rows().contains(&row) && canvas.cols().contains(&col), "{row} {col}");
    }
}
