//! What each step of a move shows and says.

use super::stepping::{playback, quirky, shown, stack, stepping, stories, story};
use crate::debugger::{Counts, Playback, Stepper};
use crate::platform::Key;
use crate::sketch::runner::SketchMessage;
use crate::sketch::{Code, Runner};
use crate::tests::link;
use crate::tests::support::changed_sketch::Quirk;
use crate::tests::support::sketches::shipped;
use crate::tests::support::test_window::{Desk, key};
use crate::window::app::Action;

#[test]
fn a_press_starts_paused_and_plays_back_call_by_call_in_both_directions() {
    let mut desk = stepping("...*");
    desk.click(0, 0).wait(10.0);
    // The stack, the board and the story at each step.
    let steps: [(&[usize], &str, &str); 8] = [
        (&[], "cccc", "(0, 0) is pressed. What will happen?"),
        (&[0], "bccc", "(0, 0) opens, and no mine is next to it. It makes a call."),
        (&[1, 0], "bbcc", "(0, 1) opens, and no mine is next to it. It makes a call."),
        (&[2, 1, 0], "bb1c", "(0, 2) opens, and it touches 1 mine. It makes no call."),
        (&[2, 1, 0], "bb1c", "(0, 2) returns to (0, 1)."),
        (&[1, 0], "bb1c", "(0, 1) has pressed 1 button and skipped 1, and returns to (0, 0)."),
        (&[0], "bb1c", "(0, 0) has pressed 1 button, and returns. Then the stack is empty."),
        (&[], "bb1c", "Every call has returned."),
    ];
    for (calls, tiles, sentence) in steps {
        assert_eq!(stack(&desk), calls);
        assert_eq!(shown(&desk), tiles);
        assert_eq!(story(&desk), sentence);
        assert_eq!(desk.headline().is_empty(), desk.app().stepper().is_behind());
        desk.keys("→");
    }
    assert_eq!(playback(&desk).counts(), Counts { calls: 3, depth: 0, deepest: 3, opened: 3 });
    let arrows: Vec<_> = playback(&desk).arrows().map(|arrow| (arrow.from, arrow.to)).collect();
    assert_eq!(arrows, [(0, 1), (1, 2)], "the tree stays");

    let back_keys = [Key::Arrow(0, -1), Key::PageUp].into_iter().cycle();
    for (&(calls, tiles, _), back) in steps[..7].iter().rev().zip(back_keys) {
        desk.send([key(back)]);
        assert_eq!(stack(&desk), calls);
        assert_eq!(shown(&desk), tiles);
    }
}

#[test]
fn each_line_that_ran_is_told_with_what_it_read_or_wrote() {
    let mut desk = quirky(Quirk::ThreeLives, "*.");
    desk.keys("i").click(0, 0);
    for end in [
        "watch_call!(self.row, self.col); ",
        "self.state.get() != State::Playing self.state is Playing",
        "if game.is_over() || self.clicked.get() { self.clicked is false",
        "if self.flagged.get() { self.flagged is false",
        "self.clicked.set(true); self.clicked becomes true",
        "game.num_open is 0; game.num_open becomes 1",
        "if neighbor.has_mine.get() { neighbor.has_mine is false at (0, 1)",
        "if self.has_mine.get() { self.has_mine is true",
    ] {
        assert!(desk.keys("→").said().ends_with(end), "{}", desk.said());
    }
    for (keys, lives) in [(">", "Lives: 2"), ("←←", "Lives: 3")] {
        desk.keys(keys).paint();
        assert_eq!(desk.app().status_text(), lives, "the sketch draws the past");
    }
}

#[test]
fn a_waiting_call_shows_how_far_its_loop_has_come() {
    let mut desk = Desk::new(link("lesson=first-cascade"));
    let playback = playback(desk.click(0, 0).keys("→→→"));
    let visits: Vec<usize> = playback.stack().map(|call| playback.visits_so_far(call)).collect();
    assert_eq!(visits, [2, 2, 1]);
    assert_eq!(playback.skipped(playback.stack().next().unwrap()), [1]);
}

#[test]
fn a_button_is_told_by_what_it_is_and_not_by_its_label() {
    let told = stories(quirky(Quirk::PressesTwice, "***/.../...").click(1, 1));
    assert_eq!(told[0], "(1, 1) opens, and it touches 3 mines. It makes no call.");
    assert_eq!(told[2], "(1, 1) is open already. It makes no call.");
}

#[test]
fn the_flags_are_counted_as_they_were_at_the_step_on_show() {
    let mut desk = stepping("*..");
    assert_eq!(desk.right_click(0, 0).app().flags(), 1);
    assert_eq!(desk.keys("<").app().flags(), 0);
    assert_eq!(desk.keys(">").app().flags(), 1);
}

#[test]
fn a_recursion_opens_in_a_snake() {
    let mut desk = stepping("..../..../...*");
    let told = stories(desk.click(0, 0));
    assert_eq!(told.iter().filter(|story| story.contains(" opens")).count(), 11);
    assert_eq!(playback(&desk).counts().opened, 11);
    let ranks: Vec<usize> = (0..11).map(|button| playback(&desk).rank(button).unwrap()).collect();
    assert_eq!(ranks, [0, 1, 2, 3, 7, 6, 4, 5, 8, 9, 10]);
}

#[test]
fn a_losing_press_can_be_stepped_through() {
    let mut desk = stepping("*../...");
    assert_eq!(shown(desk.click(1, 1).keys(">").click(0, 0)), "cccc1c");
    assert_eq!(stories(&mut desk)[0], "(0, 0) opens, and it is a mine. It makes no call.");
}

#[test]
fn without_probes_only_what_was_recorded_is_marked() {
    let mut desk = Desk::new(link("lesson=first-cascade&code"));
    desk.wait(1.0).choose("Reads and writes").click(0, 0);
    let lines: Vec<&str> = desk.game.text().lines().collect();
    while desk.keys("→").app().stepper().is_behind() {
        let stepper = desk.app().stepper();
        let trail = stepper.trail();
        for &number in &trail.ran {
            let line = lines[number as usize - 1];
            let is_traced =
                [".get()", ".set(", "watch_call!"].iter().any(|call| line.contains(call));
            assert!(is_traced, "{line}");
        }
        assert_eq!(trail.running.is_none(), playback(&desk).is_returning());
        assert!(trail.running.is_none_or(|line| stepper.listing(&trail).unwrap().holds(line)));
    }
    assert!(!desk.app().action_state(Action::StepInto).is_enabled);
}

#[test]
fn mines_are_told_only_once_they_are_counted() {
    let told = stories(stepping("../.*").keys("i").click(0, 0));
    let opens = told.iter().position(|story| story == "(0, 0) has opened.").unwrap();
    let counts = told.iter().position(|story| story.contains("touches 1 mine")).unwrap();
    assert_eq!(counts, opens + 4, "{told:#?}");
    assert_eq!(told.len(), counts + 3, "{told:#?}");
}

#[test]
fn a_mouse_pressed_in_a_comment_is_not_listed() {
    let text = "/*\nfn mouse_pressed() { old() }\n*/\nfn mouse_pressed() { new() }";
    let stepper =
        Stepper::new(Code { text, package: "minesweeper", path: "src/main.rs" }, &link("code"));
    assert_eq!(stepper.listing(&stepper.trail()).unwrap().first, 4);
}

#[test]
fn a_bookmark_is_found_again_in_another_record() {
    let mut desk = stepping("....*");
    desk.keys("i").click(0, 0);
    let mut game = shipped();
    let mut runner = Runner::new(&mut *game, desk.play().grid());
    runner.set_up(desk.play().plan().settings(None));
    let before = runner.look().tiles();
    let trace = runner.run(&[SketchMessage::Open(0)], true);
    let mut stepper = Stepper::new(*desk.app().stepper().code().unwrap(), &link("code"));
    stepper.toggle_stride();
    stepper.show(runner.look(), Playback::new(runner.look(), Some(0), before, trace));
    while desk.app().stepper().is_behind() {
        stepper.go_to(runner.look(), desk.keys("→").app().stepper().bookmark().unwrap());
        assert_eq!(stepper.spoken(), desk.app().stepper().spoken());
    }
}
