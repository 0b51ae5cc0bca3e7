//! The mouse, the trackpad and fingers.

use crate::platform::Button::{Left, Middle, Right};
use crate::platform::{Input, TouchPhase};
use crate::sketch::Tile;
use crate::tests::support::test_window::{Desk, down};
use crate::tests::{board, link};
use crate::window::camera::Axis;
use macroquad::math::{Vec2, vec2};

pub const CHORDED: &str = "F100/1111/001.";

/// With a 1 at (1, 1) whose flag is placed.
pub fn ready_to_chord() -> Desk {
    let mut desk = Desk::new(board("*.../..../...*"));
    desk.click(1, 1).right_click(0, 0);
    desk
}

#[test]
fn a_flag_goes_on_at_the_press_and_a_button_opens_at_the_release() {
    let mut desk = Desk::new(board("*../..*"));
    let mine = desk.at(0, 0);
    let safe = desk.at(0, 1);
    let raised = desk.paint();
    assert_eq!(desk.send([down(Left, safe)]).picture(), ".../...");
    assert!(desk.paint() != raised, "a held button loses its raised edges");
    assert_eq!(desk.send([Input::Up(Left, safe)]).picture(), ".2./...");
    assert_eq!(desk.send([down(Right, mine)]).picture(), "F2./...");
}

#[test]
fn no_click_is_lost_within_one_frame() {
    let mut desk = Desk::new(board(&format!("{}/{}", "*".repeat(20), ".".repeat(20))));
    let places = (0..20).flat_map(|col| [(Right, desk.at(0, col)), (Left, desk.at(1, col))]);
    let clicks = places.flat_map(|(button, at)| [down(button, at), Input::Up(button, at)]);
    assert!(desk.send(clicks.collect::<Vec<_>>()).picture().ends_with("won"));
}

#[test]
fn a_click_or_the_middle_button_on_a_number_chords() {
    for button in [Left, Middle] {
        let mut desk = ready_to_chord();
        assert_eq!(desk.click_at(button, desk.at(1, 1)).picture(), CHORDED);
    }
}

#[test]
fn a_release_off_the_board_opens_nothing() {
    for away in [vec2(3.0, 300.0), vec2(-40.0, -40.0), Desk::new(board("*.")).control("Restart")] {
        let mut desk = Desk::new(board("*../..*"));
        desk.click(1, 0).send([]);
        desk.send([down(Left, desk.at(0, 1)), Input::Move(away), Input::Up(Left, away)]);
        assert_eq!((desk.picture().as_str(), desk.shell.pointer().holds), (".../1..", None));
    }
}

#[test]
fn a_release_with_no_press_opens_nothing() {
    let mut desk = Desk::new(board("*../..*"));
    let at = desk.at(0, 1);
    let inputs = [Input::Up(Left, at), down(Left, at), Input::Leave, Input::Up(Left, at)];
    assert_eq!(desk.send(inputs).picture(), ".../...");
}

#[test]
fn the_left_button_alone_plays_a_whole_game() {
    let mut desk = Desk::new(board("*.../..../...*"));
    let at = desk.at(0, 0);
    desk.click(1, 1).send([Input::Down { button: Left, at, ctrl: true }, Input::Up(Left, at)]);
    desk.choose("Flag mode").click(1, 1).click(2, 3);
    assert_eq!(desk.picture(), "F100/1111/001F won");
}

#[test]
fn question_marks_come_after_flags_only_when_switched_on() {
    let mut desk = Desk::new(board("*../..*"));
    assert!(!desk.right_click(0, 1).right_click(0, 1).play().has_questions());
    desk.keys("q").right_click(0, 1).right_click(0, 1);
    assert_eq!(desk.said(), "Row 0, column 1: question mark. 0 of 2 flags.");
    assert_eq!(desk.right_click(0, 1).said(), "Row 0, column 1: covered. 0 of 2 flags.");
    assert_eq!(desk.right_click(0, 1).right_click(0, 1).click(0, 1).picture(), ".2./...");
}

#[test]
fn a_tap_opens_and_a_long_press_flags() {
    let mut desk = Desk::new(board("*../..*"));
    let mine = desk.at(0, 0);
    let safe = desk.at(0, 1);
    desk.touch(TouchPhase::Started, safe).wait(0.1).touch(TouchPhase::Ended, safe + 3.0);
    assert_eq!(desk.touch(TouchPhase::Started, mine).wait(0.5).picture(), "F2./...");
    assert_eq!(desk.wait(2.0).touch(TouchPhase::Ended, mine).picture(), "F2./...");
}

#[test]
fn a_drag_scrolls_and_flags_nothing() {
    let mut desk = Desk::new(link("rows=45&cols=45&mines=300"));
    let from = desk.resize(360.0, 640.0, 2.0).at(6, 6);
    let to = desk.at(6, 3);
    desk.touch(TouchPhase::Started, from).wait(0.1).touch(TouchPhase::Moved, to).wait(1.0);
    desk.touch(TouchPhase::Ended, to);
    assert_eq!((desk.at(6, 6), desk.play().history().clicks), (to, 0));
}

#[test]
fn a_pinch_and_the_wheel_zoom_around_a_place_that_stays_still() {
    let mut desk = Desk::new(link("rows=100&cols=100&mines=300"));
    let anchor = desk.at(8, 8);
    let tile = desk.shell.scene().viewport.tile;
    let finger = |finger, x| Input::Touch(finger, 2, anchor + vec2(x, 0.0));
    desk.touch(TouchPhase::Started, anchor)
        .send([finger(TouchPhase::Started, 80.0), finger(TouchPhase::Moved, 160.0)]);
    desk.wait(1.0).send([finger(TouchPhase::Ended, 160.0)]).touch(TouchPhase::Ended, anchor);
    assert_eq!((desk.shell.scene().viewport.tile, desk.play().history().clicks), (2.0 * tile, 0));
    desk.send([Input::Wheel { by: vec2(0.0, -60.0), at: anchor, ctrl: true }]);
    assert!(desk.shell.scene().viewport.tile > 2.0 * tile);
    assert!(desk.at(8, 8).distance(anchor) < 2.0);
}

#[test]
fn every_corner_can_be_reached_and_hit_at_every_scale() {
    for (rows, cols) in [(45, 2), (2, 45), (16, 30), (1000, 1000)] {
        let mut desk = Desk::new(link(&format!("rows={rows}&cols={cols}&mines=9")));
        for scale in [1.0, 1.5, 2.0] {
            for (width, height) in [(360.0, 640.0), (1366.0, 768.0), (641.0, 359.0)] {
                desk.resize(width, height, scale);
                for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
                    let row = corner.y as usize * (rows - 1);
                    let col = corner.x as usize * (cols - 1);
                    let index = row * cols + col;
                    desk.send([Input::Wheel {
                        by: (corner - 0.5) * 1e6,
                        at: Vec2::ZERO,
                        ctrl: false,
                    }]);
                    let rect = desk.shell.scene().viewport.rect(index);
                    assert_eq!((rect.w, rect.point().fract()), (rect.h, Vec2::ZERO));
                    // The first pixel puts a flag on, and the last takes it off.
                    for (pixel, tile) in [(0.5, Tile::Flag), (rect.w - 0.5, Tile::Covered)] {
                        desk.click_at(Right, rect.point() + pixel);
                        assert_eq!(desk.look().tile(index), tile);
                    }
                }
            }
        }
    }
}

#[test]
fn a_scroll_bar_s_thumb_follows_the_finger() {
    let mut desk = Desk::new(link("rows=100&cols=100&mines=300"));
    let thumb =
        |desk: &Desk| desk.shell.scene().viewport.scroll_bar(Axis::Down).unwrap().thumb.point();
    let from = thumb(desk.resize(360.0, 640.0, 2.0));
    desk.touch(TouchPhase::Started, from + 5.0).touch(TouchPhase::Moved, from + vec2(-30.0, 205.0));
    assert!(thumb(&desk).distance(from + vec2(0.0, 200.0)) < 1.0);
}
