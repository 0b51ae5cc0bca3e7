//! The code and the stack scroll by every device, so that nothing in them is out of reach.

use super::code_view::code_on;
use super::stepping::playback;
use crate::platform::{Button, Input, Key, TouchPhase};
use crate::tests::link;
use crate::tests::support::test_window::{Desk, down, key};
use crate::window::app::StepPane;
use crate::window::view::ScrollArea;
use macroquad::math::vec2;

const PANES: [StepPane; 2] = [StepPane::Code, StepPane::Stack];

/// A phone, with both panes too full.
fn deep_in_the_field() -> Desk {
    let mut desk = Desk::new(link("lesson=field&code"));
    desk.resize(390.0, 720.0, 2.0).click(0, 0).keys(&"→".repeat(30));
    desk
}

fn area(desk: &Desk, pane: StepPane) -> &ScrollArea {
    desk.shell.scene().scroll_area(pane).unwrap()
}

fn turn_wheel(desk: &mut Desk, pane: StepPane, pixels: f32) {
    let at = area(desk, pane).rect.center();
    desk.send([Input::Wheel { by: vec2(0.0, pixels), at, ctrl: false }]);
}

#[test]
fn the_wheel_a_finger_and_the_scroll_bar_move_one_pane_and_nothing_else() {
    for (pane, other) in [(StepPane::Code, StepPane::Stack), (StepPane::Stack, StepPane::Code)] {
        let mut desk = deep_in_the_field();
        let the_rest = |desk: &Desk| {
            let board = desk.shell.scene().viewport.board();
            (area(desk, other).scroll, board, desk.app().stepper().bookmark())
        };
        let before = the_rest(&desk);
        turn_wheel(&mut desk, pane, -9000.0);
        turn_wheel(&mut desk, pane, 40.0);
        assert_eq!(area(&desk, pane).scroll, 40.0);

        let from = area(&desk, pane).rect.center();
        let to = from - vec2(0.0, 150.0);
        desk.touch(TouchPhase::Started, from).touch(TouchPhase::Moved, from.midpoint(to));
        desk.touch(TouchPhase::Moved, to).touch(TouchPhase::Ended, to);
        assert_eq!(area(&desk, pane).scroll, 190.0);

        let thumb = area(&desk, pane).thumb.center();
        let below = thumb + vec2(0.0, 900.0);
        desk.send([down(Button::Left, thumb)]);
        assert!((area(&desk, pane).scroll - 190.0).abs() < 0.5);
        desk.send([Input::Move(below), Input::Up(Button::Left, below)]);
        assert_eq!(area(&desk, pane).scroll, area(&desk, pane).hidden);
        assert_eq!(the_rest(&desk), before);
    }
}

#[test]
fn the_next_step_brings_the_running_line_and_call_back_into_view() {
    let scrolls = |desk: &Desk| PANES.map(|pane| area(desk, pane).scroll);
    let mut desk = deep_in_the_field();
    turn_wheel(&mut desk, StepPane::Code, -9000.0);
    turn_wheel(&mut desk, StepPane::Stack, 9000.0);
    assert_eq!(scrolls(desk.keys("→")), scrolls(deep_in_the_field().keys("→")));
}

#[test]
fn the_keys_go_through_the_whole_stack_and_a_screen_reader_has_it_all() {
    let mut desk = deep_in_the_field();
    let bookmark = desk.app().stepper().bookmark();
    let rows = desk.app().stepper().stack_rows();
    let text = desk.description().lines.join("\n");
    assert_eq!(rows.len(), 30);
    desk.keys("zzz");
    for row in rows {
        assert!(desk.said().ends_with(&row.spoken()) && text.contains(&row.spoken()));
        let painted = format!("{}{}", row.title, row.details.concat()).replace(' ', "");
        assert!(code_on(&desk).contains(&painted), "{painted}");
        desk.keys("↓");
    }
    assert_eq!(area(desk.send([key(Key::Home)]), StepPane::Stack).scroll, 0.0);
    assert_eq!(desk.keys("⎋").app().stepper().bookmark(), bookmark);
    assert_eq!(playback(desk.keys("→")).counts().calls, 31);
}

#[test]
fn the_keys_scroll_the_code_to_both_its_ends() {
    let mut desk = deep_in_the_field();
    let code = area(desk.keys("zz").send([key(Key::End)]), StepPane::Code);
    assert!(code.hidden > 0.0 && code.scroll == code.hidden);
    assert_eq!(area(desk.send([key(Key::Home)]), StepPane::Code).scroll, 0.0);
}

#[test]
fn the_page_is_told_how_far_each_pane_can_scroll_but_not_behind_a_dialog() {
    let mut desk = deep_in_the_field();
    turn_wheel(&mut desk, StepPane::Stack, 40.0);
    let stack = desk.description().panes.pop().unwrap();
    assert_eq!(stack.hidden_above, 40.0);
    assert_eq!(stack.hidden_below, area(&desk, StepPane::Stack).hidden - 40.0);
    assert!(desk.keys("m").description().panes.is_empty());
}
