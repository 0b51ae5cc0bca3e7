//! No press that the player did not mean.

use crate::platform::{Button, Input, Key, TouchPhase};
use crate::tests::support::test_window::{Desk, Folder};
use crate::tests::{board, link};
use crate::window::app::Choice;
use macroquad::math::{Rect, Vec2, vec2};

/// A board that is under most of the screen, with two moves made.
fn under_way() -> Desk {
    let mut desk = Desk::new(link("rows=60&cols=60&mines=1500"));
    desk.click(0, 0).right_click(0, 25).wait(1.0);
    desk
}

fn tap(desk: &mut Desk, at: Vec2) -> &mut Desk {
    desk.touch(TouchPhase::Started, at).wait(0.05).touch(TouchPhase::Ended, at)
}

#[test]
fn the_second_half_of_a_double_click_on_a_control_misses_the_board() {
    let controls = [
        ("p", "Continue"),
        ("n", "Start"),
        ("b", "Close"),
        ("m", "Undo"),
        ("m↑↑↑\n", "Zoom in"),
        ("j", "Close"),
    ];
    for ((keys, name), by_touch) in
        controls.into_iter().flat_map(|control| [(control, false), (control, true)])
    {
        let mut desk = under_way();
        let at = desk.keys(keys).control(name);
        let press = |desk: &mut Desk, at| {
            _ = if by_touch { tap(desk, at) } else { desk.click_at(Button::Left, at) }
        };
        press(&mut desk, at);
        assert!(desk.shell.scene().viewport.button_at(at).is_some(), "{name} is over the board");
        let clicks = desk.play().history().clicks;
        press(desk.wait(0.3), at + 2.0);
        assert_eq!(desk.play().history().clicks, clicks, "{name}");
        press(desk.wait(0.6), at);
        assert_eq!(desk.play().history().clicks, clicks + 1, "a later click is meant");
    }
}

#[test]
fn a_double_click_or_a_double_space_that_ends_a_pause_opens_nothing() {
    let mut desk = under_way();
    let before = desk.picture();
    assert_eq!(desk.keys("p").click(20, 3).click(20, 3).picture(), before);
    assert_eq!(desk.keys("p  ").picture(), before);
    assert_eq!(desk.keys("?\n\n").picture(), before);
}

#[test]
fn a_double_click_on_undo_undoes_twice() {
    assert_eq!(under_way().choose("Undo").choose("Undo").play().history().done, 0);
}

#[test]
fn a_double_click_works_a_switch_once_and_a_third_click_again() {
    let state = |desk: &Desk| {
        let plays = desk.app().stepper().next_step().is_some();
        (desk.description().controls, desk.app().theme().name, plays)
    };
    for (keys, name) in [
        ("", "Flag mode"),
        ("m↑↑↑\n", "Theme"),
        ("m↑↑↑\n", "Question marks"),
        ("s↓↓ ", "Play steps"),
    ] {
        let mut desk = Desk::new(board("*..../...../....*"));
        let before = state(desk.keys(keys));
        let after = state(desk.choose(name).wait(0.2));
        assert!(after != before && state(desk.choose(name)) == after, "{name}");
        assert!(state(desk.choose(name)) != after, "{name}");
    }
}

#[test]
fn no_control_takes_the_place_of_the_one_just_pressed_and_the_board_stays_still() {
    let places = |desk: &Desk| -> Vec<(Choice, Rect)> {
        desk.shell
            .scene()
            .widgets
            .iter()
            .map(|widget| (widget.choice, widget.control.rect))
            .collect()
    };
    for (width, height) in [(880.0, 700.0), (360.0, 640.0), (568.0, 320.0)] {
        let folder = Folder::new();
        Desk::in_folder(&folder, link("rows=3&cols=5&mines=9")).click(0, 0);
        for keys in ["", "↓↓ ", "↓↓ ↑↑ ", "↓↓ a", "↓↓ h"] {
            let open = || {
                let mut desk = Desk::in_folder(&folder, board("*..../...../....*"));
                desk.resize(width, height, 1.0).keys("r").keys(keys);
                desk
            };
            for (choice, rect) in places(&open()) {
                // Another level may need another layout. It has a test of its own.
                if matches!(choice, Choice::Action(action) if action.level().is_some()) {
                    continue;
                }
                let mut desk = open();
                let view = desk.shell.scene().viewport.view;
                desk.click_at(Button::Left, rect.center());
                let other = places(&desk)
                    .into_iter()
                    .find(|(other, place)| *other != choice && place.contains(rect.center()));
                assert!(
                    other.is_none() || desk.app().dialogs().is_open(),
                    "{choice:?} became {other:?}"
                );
                assert_eq!(desk.shell.scene().viewport.view, view);
            }
        }
    }
}

#[test]
fn a_notice_does_not_shift_the_board() {
    let mut desk = Desk::new(link("rows=2&cols=2&mines=1&no-guess"));
    let before = desk.at(1, 1);
    desk.click(0, 0).send([Input::Drop("a.txt".into(), Err("it is gone".into()))]);
    assert_eq!(
        (desk.note().as_str(), desk.at(1, 1)),
        ("Cannot read \"a.txt\": it is gone.", before)
    );
}

#[test]
fn dragging_the_form_changes_no_number() {
    let mut desk = Desk::new(link(""));
    let at = desk.resize(568.0, 320.0, 2.0).keys("n").control("More rows");
    desk.touch(TouchPhase::Started, at)
        .wait(0.2)
        .touch(TouchPhase::Moved, at - vec2(0.0, 60.0))
        .wait(2.0);
    desk.touch(TouchPhase::Ended, at - vec2(0.0, 60.0));
    assert_eq!(desk.control("More rows"), at - vec2(0.0, 60.0));
    assert_eq!(desk.keys("\n").play().grid().rows, 20);
}

#[test]
fn after_a_given_first_press_the_cursor_is_where_the_announcement_says() {
    let mut desk = Desk::new(link("level=expert&start=7,9"));
    assert!(desk.said().starts_with("Row 7, column 9:"));
    assert!(desk.keys("→").said().starts_with("Row 7, column 10:"));
}

#[test]
fn in_flag_mode_space_flags_and_a_new_game_starts_outside_it() {
    let mut desk = Desk::new(board("*../..*"));
    assert_eq!(desk.keys("g ").picture(), "F../...");
    assert_eq!(desk.keys("r→ ").picture(), ".2./...");
}

#[test]
fn repeats_that_pile_up_during_a_slow_undo_are_dropped() {
    let mut desk = Desk::new(board(&format!("{}/{}", "*".repeat(20), ".".repeat(20))));
    (0..19).for_each(|col| _ = desk.click(1, col));
    let held = |count| vec![Input::Key { key: Key::Char('u'), shift: false, repeat: true }; count];
    assert_eq!(desk.send(held(1)).send(held(9)).play().history().done, 18);
    assert_eq!(desk.send(held(1)).wait(0.03).send(held(1)).play().history().done, 16);
}

#[test]
fn a_resting_thumb_blocks_no_tap() {
    for is_on_board in [false, true] {
        let mut desk = Desk::new(board("*../..*"));
        let thumb = if is_on_board { desk.click(1, 0).at(1, 0) } else { vec2(2.0, 300.0) };
        desk.send([Input::Touch(TouchPhase::Started, 9, thumb)]).wait(1.0);
        let at = desk.at(0, 1);
        tap(&mut desk, at).send([Input::Touch(TouchPhase::Ended, 9, thumb)]);
        assert_eq!(&desk.picture()[..3], ".2.");
        assert_eq!(desk.play().history().clicks, 1 + u32::from(is_on_board));
    }
}

#[test]
fn a_slow_pinch_opens_nothing() {
    // The first finger is on a number that would chord, or in flag mode on a covered button.
    for (keys, row) in [("", 1), ("g", 2)] {
        let mut desk = Desk::new(board("*.../..../...*"));
        let before = desk.click(1, 1).right_click(0, 0).keys(keys).picture();
        let one = desk.at(row, 1);
        let other = desk.at(1, 3);
        desk.touch(TouchPhase::Started, one)
            .wait(0.9)
            .send([Input::Touch(TouchPhase::Started, 2, other)])
            .wait(0.9);
        desk.touch(TouchPhase::Moved, one - 30.0).send([Input::Touch(TouchPhase::Ended, 2, other)]);
        assert_eq!(desk.touch(TouchPhase::Ended, one - 30.0).picture(), before);
    }
}

#[test]
fn slow_work_on_a_first_click_does_not_make_the_second_a_new_one() {
    let mut desk = under_way();
    let at = desk.keys("m").control("Undo");
    let clicks = desk.click_at(Button::Left, at).play().history().clicks;
    let second = vec![
        crate::tests::support::test_window::down(Button::Left, at),
        Input::Up(Button::Left, at),
    ];
    let later = desk.app().games().now() + 3.0;
    desk.frame(later, second);
    assert_eq!(desk.play().history().clicks, clicks);
}
