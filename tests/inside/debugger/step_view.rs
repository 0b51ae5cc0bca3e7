//! The step view, and the record behind it.

use crate::debugger::{Counts, Playback, Stepper};
use crate::platform::{Input, Key, TouchPhase};
use crate::settings::Plan;
use crate::sketch::runner::Message;
use crate::sketch::{Code, Runner};
use crate::solver::{Role, Verdict};
use crate::tests::support::changed_sketch::Quirk;
use crate::tests::support::sketches::{shipped, with_quirk};
use crate::tests::support::test_window::{Desk, Setup, key};
use crate::tests::{board, link};
use crate::window::app::Action;

fn stepping(rows: &str) -> Desk {
    Desk::new(Plan { step: true, ..board(rows) })
}

fn quirky(quirk: Quirk, rows: &str) -> Desk {
    Setup { game: with_quirk(quirk), ..Setup::new(Plan { step: true, ..board(rows) }) }.open()
}

fn playback(desk: &Desk) -> &Playback {
    desk.app().stepper().playback().unwrap()
}

fn story(app: &crate::window::app::App) -> &str {
    app.stepper().story()
}

fn stack(desk: &Desk) -> Vec<usize> {
    playback(desk).stack().map(|call| call.index).collect()
}

/// The first letter of what each button is at the step on show.
fn shown(desk: &Desk) -> String {
    desk.description().buttons.unwrap().contents.iter().filter_map(|it| it.chars().next()).collect()
}

/// Each step's sentence, from here to the end.
fn stories(desk: &mut Desk) -> Vec<String> {
    let mut all = Vec::new();
    while desk.app().stepper().is_behind() {
        all.push(story(desk.keys("→").app()).to_string());
    }
    all
}

#[test]
fn a_press_starts_paused_and_plays_back_call_by_call_in_both_directions() {
    let mut desk = stepping("...*");
    desk.click(0, 0).wait(10.0);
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
    for (calls, tiles, text) in steps {
        assert_eq!((&stack(&desk)[..], &shown(&desk)[..], story(desk.app())), (calls, tiles, text));
        assert_eq!(desk.headline().is_empty(), desk.app().stepper().is_behind());
        desk.keys("→");
    }
    assert_eq!(playback(&desk).counts(), Counts { calls: 3, depth: 0, deepest: 3, opened: 3 });
    assert_eq!(Vec::from_iter(playback(&desk).branches()), [(0, 1), (1, 2)], "the tree stays");
    for (number, (calls, tiles, _)) in steps[..7].iter().rev().enumerate() {
        desk.send([key([Key::Arrow(0, -1), Key::PageUp][number % 2])]);
        assert_eq!((&stack(&desk)[..], &shown(&desk)[..]), (*calls, *tiles));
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
    let reached: Vec<usize> = playback.stack().map(|call| playback.reached(call)).collect();
    assert_eq!(reached, [2, 2, 1]);
    assert_eq!(playback.skipped(playback.stack().next().unwrap()), [1]);
}

#[test]
fn a_button_is_told_by_what_it_is_and_not_by_its_label() {
    let told = stories(quirky(Quirk::PressesTwice, "***/.../...").click(1, 1));
    assert_eq!(told[0], "(1, 1) opens, and it touches 3 mines. It makes no call.");
    assert_eq!(told[2], "(1, 1) is open already. It makes no call.");
}

#[test]
fn a_recursion_that_never_opens_is_told_and_stopped() {
    let mut desk = quirky(Quirk::NeverOpens, "...*");
    assert_eq!(story(desk.click(0, 0).keys("→").app()), "(0, 0) is left covered. It makes a call.");
    assert_eq!(story(desk.keys(">").app()), "The calls did not end, and were stopped.");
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
fn the_flags_are_counted_as_they_were_at_the_step_on_show() {
    let mut desk = stepping("*..");
    assert_eq!(desk.right_click(0, 0).app().flags(), 1);
    assert_eq!(desk.keys("<").app().flags(), 0);
    assert_eq!(desk.keys(">").app().flags(), 1);
}

#[test]
fn a_recursion_opens_in_a_snake() {
    let mut desk = stepping("..../..../...*");
    let steps = stories(desk.click(0, 0)).iter().filter(|it| it.contains(" opens")).count();
    assert_eq!((steps, playback(&desk).counts().opened), (11, 11));
    let order = Vec::from_iter((0..11).map(|index| playback(&desk).rank(index).unwrap().0));
    assert_eq!(order, [0, 1, 2, 3, 7, 6, 4, 5, 8, 9, 10]);
}

#[test]
fn it_plays_pauses_and_changes_pace() {
    let mut desk = stepping(".........*");
    assert_eq!(stack(desk.click(0, 0).keys(" ").wait(1.1)).len(), 2);
    assert_eq!(stack(desk.keys(" ").wait(10.0)).len(), 2);
    assert_eq!(stack(desk.keys("] ").wait(1.1)).len(), 6);
    let end = "Every call has returned. 9 calls, 9 deep, 9 buttons opened.";
    assert_eq!(desk.choose("Skip to the end").said(), end);
}

#[test]
fn at_the_end_the_keys_stay_with_the_steps_until_they_are_given_back() {
    let mut desk = stepping("..*.");
    assert_eq!(desk.click(0, 0).keys(">→→ ").picture(), "01..");
    assert_eq!(desk.keys(">⎋→→→ >").picture(), "01.1");
}

#[test]
fn undo_and_a_new_game_clear_the_record() {
    for keys in ["u", "r"] {
        assert!(stepping("...*").click(0, 0).keys(keys).app().stepper().playback().is_none());
    }
}

#[test]
fn a_click_in_mid_cascade_says_why_it_does_nothing() {
    let mut desk = stepping("...*");
    assert_eq!(desk.click(0, 0).keys("→").click(0, 3).picture(), "001.");
    assert_eq!(stack(&desk), [0]);
    assert!(desk.note().starts_with("This press is still under way."));
    assert_eq!(desk.keys("→").note(), "");
}

#[test]
fn a_losing_press_can_be_stepped_through() {
    let mut desk = stepping("*../...");
    assert_eq!(shown(desk.click(1, 1).keys(">").click(0, 0)), "cccc1c");
    assert_eq!(stories(&mut desk)[0], "(0, 0) opens, and it is a mine. It makes no call.");
}

#[test]
fn a_cascade_too_long_to_keep_is_still_counted() {
    let mut desk = Desk::new(link("rows=300&cols=300&mines=1&step&start=0,0"));
    assert!(shown(&desk).chars().all(|letter| letter == 'c'));
    let counts = playback(desk.keys(">")).counts();
    assert!(counts.calls >= 89_999 && (counts.deepest, counts.opened) == (500, 89_999));
    assert!(desk.said().starts_with("The record ends here."));
}

#[test]
fn a_call_past_the_deepest_stack_waits() {
    let mut desk = stepping(&format!("{}*", ".".repeat(600)));
    desk.click(0, 0).keys(&".".repeat(501));
    assert_eq!(playback(&desk).counts().depth, 500);
    assert!(desk.said().ends_with("the call on (0, 500) waits for room."));
}

#[test]
fn a_corner_has_three_neighbors_and_an_edge_five() {
    let mut desk = Desk::new(board("*../.../..."));
    assert_eq!(
        desk.keys("e").note(),
        "(0, 0) has 3 neighbors. The other 5 places are off the board."
    );
    assert!(desk.keys("→").note().starts_with("(0, 1) has 5 neighbors."));
    assert_eq!(desk.keys("↓").note(), "(1, 1) has 8 neighbors.");
}

#[test]
fn neighbors_works_in_mid_cascade_and_by_touch_without_opening() {
    let mut desk = stepping("..../..../...*");
    let at = desk.keys("e").at(2, 3);
    assert!(
        desk.touch(TouchPhase::Started, at)
            .touch(TouchPhase::Ended, at)
            .note()
            .starts_with("(2, 3) has 3")
    );
    assert_eq!(desk.picture(), "..../..../....");
    desk.click(0, 0).keys("→").send([Input::Move(at)]);
    assert!(desk.shell.scene().note.as_ref().unwrap().text().starts_with("(2, 3) has 3"));
}

#[test]
fn the_code_starts_off_and_a_page_without_it_says_so() {
    assert!(Desk::new(link("step")).app().stepper().code().is_none());
    assert!(Desk::new(link("code")).app().stepper().code().is_some());
    let game = with_quirk(Quirk::NoSource);
    let mut desk = Setup { game, ..Setup::new(link("code")) }.open();
    assert!(desk.app().notices().at_start().unwrap().contains("built without its code"));
    assert!(desk.keys("vi").app().stepper().code().is_none());
}

#[test]
fn a_hint_waits_for_the_end_of_the_cascade() {
    let mut desk = stepping("...*");
    assert_eq!(stack(desk.click(0, 0).keys("→ha")), [0]);
}

#[test]
fn without_probes_only_what_was_recorded_is_marked() {
    let mut desk = Desk::new(link("lesson=first-cascade&code"));
    desk.wait(1.0).choose("Reads and writes").click(0, 0);
    let text = desk.game.text();
    while desk.keys("→").app().stepper().is_behind() {
        let (stepper, trail) = (desk.app().stepper(), desk.app().stepper().trail());
        for number in &trail.ran {
            let line = text.lines().nth(*number as usize - 1).unwrap();
            assert!(
                [".get()", ".set(", "watch_call!"].iter().any(|it| line.contains(it)),
                "{line}"
            );
        }
        assert_eq!(trail.running.is_none(), playback(&desk).is_returning());
        assert!(trail.running.is_none_or(|it| stepper.listing(&trail).unwrap().holds(it)));
    }
    assert!(!desk.app().action_state(Action::StepInto).is_enabled);
}

#[test]
fn mines_are_told_only_once_they_are_counted() {
    let told = stories(stepping("../.*").keys("i").click(0, 0));
    let opens = told.iter().position(|it| it == "(0, 0) has opened.").unwrap();
    let counts = told.iter().position(|it| it.contains("touches 1 mine")).unwrap();
    assert_eq!((counts - opens, counts + 3), (4, told.len()), "{told:#?}");
}

#[test]
fn a_lesson_is_as_it_was_left_when_its_tab_comes_back() {
    let mut desk = Desk::new(link("lesson=first-cascade"));
    desk.click(0, 0).keys("→→").send([Input::Hidden]).wait(60.0).send([key(Key::PageDown)]);
    assert_eq!((desk.app().games().is_paused(), stack(&desk)), (false, vec![2, 1, 0]));
}

#[test]
fn a_lesson_shows_its_mines_and_a_new_game_after_it_is_a_plain_one() {
    for query in ["lesson=first-cascade", "lesson=gap&code"] {
        let mut desk = Desk::new(link(query));
        assert!(desk.description().buttons.unwrap().contents.iter().any(|it| it.contains("mine")));
        desk.keys("n").choose("Start");
        assert!(!desk.app().stepper().is_on() && !desk.app().coach().peeks());
        assert_eq!(desk.play().history().aid, None);
        assert!(!desk.wait(1.0).click(0, 0).picture().starts_with('.'));
    }
    assert!(!stepping("*.").choose("Close the step view").app().stepper().is_on());
}

#[test]
fn a_cascade_and_a_proof_take_the_same_keys() {
    let mut cascade = stepping("....*");
    cascade.click(0, 0);
    let mut proof = Desk::new(board(".*.*./....."));
    (0..5).for_each(|col| _ = proof.click(1, col));
    proof.keys("h");
    for desk in [&mut cascade, &mut proof] {
        let place = |desk: &Desk| desk.note() + desk.app().stepper().story();
        let (first, second) = (place(desk), place(desk.keys(".")));
        let last = place(desk.keys(">"));
        assert!(first != second && first != last);
        desk.keys("<");
        for (on, back, there) in [
            (Key::Arrow(0, 1), Key::Arrow(0, -1), &second),
            (Key::Arrow(1, 0), Key::Arrow(-1, 0), &second),
            (Key::PageDown, Key::PageUp, &second),
            (Key::End, Key::Home, &last),
        ] {
            assert_eq!(&place(desk.send([key(on)])), there);
            assert_eq!(place(desk.send([key(back)])), first);
        }
        let cursor = desk.keys(">⎋").app().cursor();
        assert_ne!(desk.keys("→").app().cursor(), cursor, "Esc gives the keys back");
    }
    assert_eq!(stack(stepping("..*").click(0, 0).keys(">↑←")), [1, 0]);
}

#[test]
fn stop_stops_a_cascade_too() {
    let mut desk = Desk::new(link("level=beginner&seed=z&step"));
    assert!(desk.keys("a").wait(2.0).app().stepper().is_behind());
    let calls = stack(desk.choose("Stop"));
    assert_eq!(stack(desk.wait(10.0)), calls);
}

#[test]
fn each_step_of_a_proof_marks_its_numbers_and_keeps_one_in_view() {
    let mut desk = Desk::new(link("level=expert&no-guess&seed=s21&start=8,15"));
    let (mut steps, mut tallies) = (0, 0);
    desk.keys("+++++++");
    while !desk.keys("h").play().is_over() {
        let hint = desk.app().coach().hint().unwrap().clone();
        for step in &hint.steps {
            let numbers = Vec::from_iter(step.marks.iter().filter(|it| it.1 == Role::Number));
            let sums_up = step.text.to_lowercase().contains("those numbers");
            let tallied = step.marks.iter().filter(|it| it.1 == Role::Tallied).count();
            assert_eq!(tallied, if sums_up { std::mem::take(&mut tallies) } else { 0 });
            tallies += usize::from(step.text.ends_with("so far."));
            let viewport = desk.shell.scene().viewport;
            let is_in_view =
                |index| viewport.button_at(viewport.rect(index).center()) == Some(index);
            assert!(numbers.last().is_none_or(|it| is_in_view(it.0)), "{}", step.text);
            steps += usize::from(sums_up);
            desk.keys(".");
        }
        desk.keys(if hint.verdict == Verdict::Mine { "f" } else { " " });
    }
    assert!(steps > 0);
}

#[test]
fn a_mouse_pressed_in_a_comment_is_not_listed() {
    let text = "/*\nfn mouse_pressed() { old() }\n*/\nfn mouse_pressed() { new() }";
    let stepper =
        Stepper::new(Code { text, package: "minesweeper", path: "src/main.rs" }, &link("code"));
    assert_eq!(stepper.listing(&stepper.trail()).unwrap().first, 4);
}

#[test]
fn a_place_is_found_again_in_another_record() {
    let mut desk = stepping("....*");
    desk.keys("i").click(0, 0);
    let mut game = shipped();
    let mut runner = Runner::new(&mut *game, desk.play().grid());
    runner.set_up(desk.play().plan().settings(None));
    let (before, trace) = (runner.look().tiles(), runner.run(&[Message::Open(0)], true));
    let mut stepper = Stepper::new(*desk.app().stepper().code().unwrap(), &link("code"));
    stepper.toggle_stride();
    stepper.show(Playback::new(runner.look(), Some(0), before, trace));
    while desk.app().stepper().is_behind() {
        stepper.go_to(runner.look(), desk.keys("→").app().stepper().place().unwrap());
        assert_eq!(stepper.spoken(), desk.app().stepper().spoken());
    }
}
