//! Going straight to a button's call or to a line, by every device. Without probes, the lines that
//! are steps are those that read or write a cell. `variants/shipped.rs` has the tests with probes.

use super::stepping::{click_line, line_with, playback, stack, stepping, story};
use crate::debugger::{Stride, Trail};
use crate::platform::{Button, Input, TouchPhase};
use crate::sketch::Function;
use crate::tests::link;
use crate::tests::support::test_window::Desk;

/// The lesson's first cascade, before its first step.
fn cascade() -> Desk {
    let mut desk = Desk::new(link("lesson=first-cascade&code"));
    desk.click(0, 0).wait(1.0);
    desk
}

fn running_line(desk: &Desk) -> Option<u32> {
    desk.app().stepper().trail().running
}

#[test]
fn from_every_step_a_click_on_a_button_goes_to_where_stepping_first_meets_its_call() {
    for keys in ["", "i"] {
        let mut desk = cascade();
        desk.keys(keys);
        let mut firsts = Vec::new();
        while desk.keys("→").app().stepper().is_behind() {
            if playback(&desk).counts().calls > firsts.len() {
                firsts.push((stack(&desk)[0], desk.app().stepper().bookmark()));
            }
        }
        assert_eq!(firsts.len(), 11);
        let board = desk.picture();
        for from in ["<", "<→→→→→→→", ">"] {
            for &(button, bookmark) in &firsts {
                desk.keys(from).click(button / 4, button % 4);
                assert_eq!(desk.app().stepper().bookmark(), bookmark, "{button} from {from}");
            }
        }
        assert_eq!(desk.picture(), board);
        assert_eq!(desk.play().history().done, 1);
    }
}

#[test]
fn a_finger_a_screen_reader_and_the_keys_reach_a_call_too() {
    let wanted = [6, 3, 2, 1, 0];
    let mut desk = cascade();
    let at = desk.at(1, 2);
    assert_eq!(stack(desk.touch(TouchPhase::Started, at).touch(TouchPhase::Ended, at)), wanted);
    assert_eq!(stack(cascade().send([Input::Press(1, 2)])), wanted);

    let mut desk = cascade();
    assert_eq!(desk.keys("z↓→→").said(), "Row 1, column 2: covered.");
    assert!(playback(&desk).is_at_start());
    assert_eq!(stack(desk.keys("\n")), wanted);
    assert!(desk.said().starts_with("(1, 2) opens"));
    assert!(playback(desk.keys("→")).is_returning(), "the arrows step again");
}

#[test]
fn a_button_with_several_calls_goes_round_them() {
    let mut desk = Desk::new(link("lesson=first-cascade"));
    desk.right_click(1, 1).click(0, 0);
    let mut callers = Vec::new();
    for _ in 0..8 {
        callers.push(stack(desk.wait(1.0).click(1, 1))[1]);
    }
    let round = callers.iter().rposition(|&caller| caller == callers[0]).unwrap();
    assert!(round > 1 && callers[0] != callers[1], "{callers:?}");
}

#[test]
fn a_double_click_still_waits_before_the_first_step() {
    assert!(playback(stepping("...*").click(0, 0).wait(0.1).click(0, 0)).is_at_start());
}

#[test]
fn at_the_end_a_click_that_is_a_move_is_still_made() {
    let mut desk = stepping("..*./....");
    desk.right_click(0, 2).click(0, 0).keys(">");
    assert_eq!(desk.click(0, 1).keys(">").picture(), "01F./011.");
    assert_eq!(story(desk.click(0, 3)), "(0, 3) is pressed. What will happen?");
}

#[test]
fn after_a_loss_a_click_goes_back_to_the_losing_call() {
    let mut desk = stepping("*./..");
    assert_eq!(stack(desk.click(0, 0).keys(">").click(0, 0)), [0]);
}

#[test]
fn a_click_on_a_line_runs_on_to_it_or_back_to_one_that_has_led_here() {
    let mut desk = cascade();
    let flagged = line_with(&desk, "if self.flagged.get()");
    let has_mine = line_with(&desk, "if self.has_mine.get()");
    click_line(&mut desk, has_mine);
    assert_eq!((running_line(&desk), stack(&desk)), (Some(has_mine), vec![0]));
    assert_eq!(desk.app().stepper().stride(), Stride::Line);
    assert!(desk.said().contains(&format!("Line {has_mine}: if self.has_mine.get()")));

    click_line(&mut desk, has_mine);
    assert_eq!((running_line(&desk), stack(&desk)), (Some(has_mine), vec![1, 0]));
    click_line(&mut desk, flagged);
    assert_eq!((running_line(&desk), stack(&desk)), (Some(flagged), vec![1, 0]));

    // With none ahead, it is the last.
    click_line(desk.keys(">"), flagged);
    assert_eq!(running_line(&desk), Some(flagged));
    assert_eq!(playback(&desk).counts().calls, 11);
}

#[test]
fn a_line_that_is_no_step_says_so_and_changes_nothing() {
    let mut desk = cascade();
    let bookmark = desk.keys("→→").app().stepper().bookmark();
    let line = line_with(&desk, "game.display_losing_message()");
    click_line(&mut desk, line);
    assert_eq!(desk.note(), format!("No read or write was recorded on line {line}."));
    assert_eq!(desk.app().stepper().bookmark(), bookmark);
    assert_eq!(desk.app().stepper().stride(), Stride::Call);
}

#[test]
fn a_clicked_line_stays_under_the_pointer_and_a_double_click_goes_there_once() {
    let mut desk = cascade();
    let name = format!("Line {}: if self.flagged.get() {{", line_with(&desk, "self.flagged.get()"));
    let at = desk.resize(853.0, 480.0, 1.0).control(&name);
    desk.click_at(Button::Left, at).wait(0.1).click_at(Button::Left, at);
    assert_eq!(desk.control(&name), at);
    assert_eq!(stack(&desk), [0]);
}

#[test]
fn the_keys_and_a_screen_reader_reach_a_line_too() {
    let mut desk = cascade();
    let line = line_with(&desk, "if game.is_over()");
    assert!(desk.keys("zz↓↓").said().starts_with(&format!("Line {line}: if game.is_over()")));
    assert!(playback(&desk).is_at_start());
    assert_eq!(running_line(desk.keys("\n")), Some(line));

    // This one is scrolled out of sight.
    let line = line_with(&desk, "if !neighbor.clicked.get()");
    let controls = desk.resize(390.0, 720.0, 1.0).description().controls;
    let is_wanted = |name: &str| name.starts_with(&format!("Line {line}: if !neighbor"));
    let control = controls.into_iter().find(|control| is_wanted(&control.name)).unwrap();
    assert_eq!(control.shown, None);
    assert_eq!(running_line(desk.send([Input::Activate(control.id)])), Some(line));
}

#[test]
fn only_a_loop_s_latest_turn_is_on_the_way() {
    let function = Function { name: "f", first: 10, lines: vec![""; 10] };
    let way = |ran: &[u32]| Trail { ran: ran.into(), ..Trail::default() }.way_through(&function);
    assert_eq!(way(&[10, 11, 12, 13]), [10, 11, 12, 13]);
    assert_eq!(way(&[10, 11, 12, 13, 11, 12, 15]), [10, 11, 12, 15]);
    assert_eq!(way(&[10, 12, 3, 40, 14]), [10, 12, 14], "other functions' lines do not count");
}
