//! A lesson in front of a class: a presenter's remote, and going from one part to the next.

use super::stepping::{playback, stack};
use crate::platform::{Input, Key};
use crate::settings::Lesson;
use crate::tests::link;
use crate::tests::support::test_window::{Desk, key};

/// What a remote's other buttons send. F5 never reaches the game: the page stops it.
const OTHER_KEYS: [Key; 4] = [Key::Escape, Key::Char('b'), Key::Char('B'), Key::Char('.')];

#[test]
fn only_next_and_previous_change_the_step_and_no_key_covers_it() {
    for query in ["lesson=first-cascade", "lesson=first-cascade&code"] {
        let mut desk = Desk::new(link(query));
        let press_others = |desk: &mut Desk| {
            let bookmark = desk.app().stepper().bookmark();
            for other in OTHER_KEYS.repeat(3) {
                desk.send([key(other)]).wait(1.0);
                assert_eq!(desk.app().stepper().bookmark(), bookmark, "{other:?}");
                assert!(!desk.app().dialogs().is_open(), "{other:?}");
            }
        };
        press_others(desk.send([key(Key::PageDown)]));
        assert_eq!(desk.app().cursor(), 0);
        desk.click(0, 0);
        while desk.app().stepper().is_behind() {
            press_others(&mut desk);
            desk.send([key(Key::PageDown)]);
        }
        press_others(&mut desk);
        assert!(playback(desk.send([key(Key::PageUp)])).is_returning());
    }
}

#[test]
fn escape_pauses_a_playback_where_it_is() {
    let mut desk = Desk::new(link("lesson=first-cascade"));
    assert_eq!(stack(desk.click(0, 0).keys(" ").wait(1.1).keys("⎋").wait(10.0)), [1, 0]);
}

#[test]
fn outside_the_step_view_those_keys_and_a_reload_are_as_usual() {
    let mut desk = Desk::new(link("level=beginner"));
    assert_eq!(desk.keys("b").description().dialog, Some("Best times"));
    assert_eq!(desk.keys("⎋⎋").description().dialog, Some("Menu"));
    assert!(!desk.description().is_stepping);
    assert!(desk.keys("s").description().is_stepping);
    assert_eq!(desk.keys("mb").description().dialog, Some("Best times"));
}

#[test]
fn each_part_of_the_lesson_and_each_other_board_begins_at_the_usual_pace() {
    let fast = || {
        let mut desk = Desk::new(link("lesson=field"));
        assert_eq!(desk.keys("]]]]]").app().pace(), 300.0);
        desk
    };
    for lesson in Lesson::ALL {
        let id = format!("Lesson({lesson:?})");
        assert_eq!(fast().keys("j").send([Input::Activate(id)]).app().pace(), 2.0, "{lesson:?}");
    }
    assert_eq!(fast().keys("n").choose("Start").app().pace(), 2.0);
    assert_eq!(fast().keys("r").app().pace(), 300.0, "a restart is the same part");
}
