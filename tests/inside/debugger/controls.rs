//! The step view's keys, switches and timer, and how it gets on with the rest of the window.

use super::stepping::{stack, stepping};
use crate::platform::{Input, Key, TouchPhase};
use crate::solver::{Role, Verdict};
use crate::tests::support::changed_sketch::Quirk;
use crate::tests::support::sketches::with_quirk;
use crate::tests::support::test_window::{Desk, Setup, key};
use crate::tests::{board, link};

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
fn a_click_on_a_button_without_a_call_says_why_it_does_nothing() {
    let mut desk = stepping("...*");
    assert_eq!(desk.click(0, 0).keys("→").click(0, 3).picture(), "001.");
    assert_eq!(stack(&desk), [0]);
    assert!(desk.note().starts_with("No call on (0, 3) was recorded."));
    assert_eq!(desk.keys("→").note(), "");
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
    assert!(desk.app().notices().urgent().unwrap().contains("cargo web --source"));
}

#[test]
fn a_hint_waits_for_the_end_of_the_cascade() {
    let mut desk = stepping("...*");
    assert_eq!(stack(desk.click(0, 0).keys("→ha")), [0]);
}

#[test]
fn a_lesson_is_as_it_was_left_when_its_tab_comes_back() {
    let mut desk = Desk::new(link("lesson=first-cascade"));
    desk.click(0, 0).keys("→→").send([Input::Hidden]).wait(60.0).send([key(Key::PageDown)]);
    assert!(!desk.app().games().is_paused());
    assert_eq!(stack(&desk), [2, 1, 0]);
}

#[test]
fn a_lesson_shows_its_mines_and_a_new_game_after_it_is_a_plain_one() {
    for query in ["lesson=first-cascade", "lesson=gap&code"] {
        let mut desk = Desk::new(link(query));
        assert!(
            desk.description()
                .buttons
                .unwrap()
                .contents
                .iter()
                .any(|content| content.contains("mine"))
        );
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
    for col in 0..5 {
        proof.click(1, col);
    }
    proof.keys("h");
    for desk in [&mut cascade, &mut proof] {
        let place = |desk: &Desk| desk.note() + desk.app().stepper().story();
        let first = place(desk);
        let second = place(desk.keys("→"));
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
    let mut steps = 0;
    let mut tallies = 0;
    desk.keys("+++++++");
    while !desk.keys("h").play().is_over() {
        let hint = desk.app().coach().hint().unwrap().clone();
        for step in &hint.steps {
            let marked = |wanted| step.marks.iter().filter(move |(_, role)| *role == wanted);
            let sums_up = step.text.to_lowercase().contains("those numbers");
            let tallied = marked(Role::Tallied).count();
            assert_eq!(tallied, if sums_up { std::mem::take(&mut tallies) } else { 0 });
            tallies += usize::from(step.text.ends_with("so far."));
            let viewport = desk.shell.scene().viewport.clone();
            let is_in_view =
                |index| viewport.button_at(viewport.rect(index).center()) == Some(index);
            let last_number = marked(Role::Number).next_back();
            assert!(last_number.is_none_or(|&(index, _)| is_in_view(index)), "{}", step.text);
            steps += usize::from(sums_up);
            if desk.app().coach().is_walking() {
                desk.keys("→");
            }
        }
        desk.keys(if hint.verdict == Verdict::Mine { "f" } else { " " });
    }
    assert!(steps > 0);
}
