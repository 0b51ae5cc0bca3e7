//! Moves that are endless, too deep for the stack, or too long for the trace.

use super::stepping::{playback, quirky, shown, stepping, story};
use crate::tests::link;
use crate::tests::support::changed_sketch::Quirk;
use crate::tests::support::test_window::Desk;

#[test]
fn a_recursion_that_never_opens_is_told_and_stopped() {
    let mut desk = quirky(Quirk::NeverOpens, "...*");
    assert_eq!(story(desk.click(0, 0).keys("→")), "(0, 0) is left covered. It makes a call.");
    assert_eq!(story(desk.keys(">")), "The calls did not end, and were stopped.");
    assert!(desk.note().starts_with("mouse_pressed kept calling itself"));
    assert!(desk.note().contains("Does it open its button first"));
}

#[test]
fn a_circle_of_calls_is_told_although_postponing_would_end_it() {
    // The board is large enough to allow all the calls of the two buttons in its corner.
    let rows = ["..*", "***", "", "", "", ""].map(|row| format!("{row:.<30}")).join("/");
    let mut desk = quirky(Quirk::OpensLast, &rows);
    assert!(desk.click(0, 0).note().starts_with("mouse_pressed kept calling itself"));
}

#[test]
fn a_button_may_press_itself_past_the_greatest_depth_if_it_counts_down() {
    let rows = [".*", "", "", "", "", ""].map(|row| format!("{row:.<30}")).join("/");
    let mut desk = quirky(Quirk::CountsDown(600), &rows);
    assert!(!desk.click(0, 0).note().contains("kept calling itself"));
    assert!(desk.picture().starts_with("1."));
}

#[test]
fn a_cascade_too_long_to_keep_is_still_counted() {
    let mut desk = Desk::new(link("rows=300&cols=300&mines=1&step&start=0,0"));
    assert!(shown(&desk).chars().all(|letter| letter == 'c'));
    let counts = playback(desk.keys(">")).counts();
    assert!(counts.calls >= 89_999);
    assert_eq!(counts.deepest, 500);
    assert_eq!(counts.opened, 89_999);
    assert!(desk.said().starts_with("The record ends here."));
}

#[test]
fn a_call_past_the_deepest_stack_waits() {
    let mut desk = stepping(&format!("{}*", ".".repeat(600)));
    desk.click(0, 0).keys(&"→".repeat(501));
    assert_eq!(playback(&desk).counts().depth, 500);
    assert!(desk.said().ends_with("the call on (0, 500) waits for room."));
}
