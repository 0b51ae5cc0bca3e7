//! Playing by keyboard, and what a screen reader hears.

use crate::platform::{Input, Key};
use crate::tests::support::test_window::{Desk, key};
use crate::tests::{board, link};
use crate::window::app::Action;

#[test]
fn the_keyboard_alone_plays_a_whole_game() {
    let mut desk = Desk::new(board("*.../..../...*"));
    assert_eq!(desk.keys("f↑←↓→ \n↓↓→→→f").picture(), "F100/1111/001F won");
}

#[test]
fn the_cursor_and_each_result_are_announced() {
    let mut desk = Desk::new(board("*.../..../...*"));
    assert_eq!(desk.keys("↓").said(), "Row 1, column 0: covered.");
    assert_eq!(desk.keys(" ").said(), "Row 1, column 0: 1. Opened 1 button.");
    assert_eq!(desk.keys("↑f").said(), "Row 0, column 0: flag. 1 of 2 flags.");
    assert!(desk.keys("f ").said().starts_with("Row 0, column 0: the mine that was hit."));
}

#[test]
fn the_view_follows_the_cursor() {
    let mut desk = Desk::new(link("rows=200&cols=200&mines=9"));
    desk.send([key(Key::End)]).send(vec![key(Key::PageDown); 20]);
    assert_eq!(desk.shell.scene().viewport.button_at(desk.at(199, 199)), Some(200 * 200 - 1));
}

#[test]
fn a_held_key_neither_flickers_a_flag_nor_restarts() {
    let mut desk = Desk::new(board("*../..*"));
    let held = |typed| Input::Key { key: Key::Char(typed), shift: false, repeat: true };
    assert_eq!(desk.keys("f").send([held('f'), held('r')]).picture(), "F../...");
}

#[test]
fn every_action_has_its_own_key_and_the_help_lists_it() {
    let mut desk = Desk::new(board("*."));
    let help = desk.keys("?").said().to_string();
    for action in Action::with_keys() {
        assert_eq!(Action::for_key(action.key().chars().next().unwrap()), Some(action));
        assert!(help.contains(&format!("{}: {}", action.name(), action.key())));
    }
    assert_eq!(Action::for_key('f'), None, "F flags");
}

#[test]
fn the_menu_works_by_keyboard() {
    let mut desk = Desk::new(board("*../..*"));
    assert_eq!(desk.click(0, 1).keys("⎋\t\t\t\t").said(), "Undo");
    assert_eq!(desk.keys("\n").picture(), ".../...");
    assert!(desk.app().dialogs().page().is_none());
}

#[test]
fn one_click_or_key_places_the_last_flags() {
    for by_key in [false, true] {
        let mut desk = Desk::new(board("*../*../*.."));
        assert_eq!(desk.keys("w").click(0, 2).right_click(1, 0).picture(), ".20/F30/.20");
        if by_key {
            desk.keys("w")
        } else {
            desk.choose("Flag the last 2 mines to win")
        };
        assert_eq!(desk.picture(), "F20/F30/F20 won");
        assert_eq!(desk.keys("u").picture(), ".20/F30/.20");
    }
}

#[test]
fn a_screen_reader_gets_what_the_eye_gets_and_presses_buttons() {
    let mut desk = Desk::new(link("rows=3&cols=4&mines=1&seed=Monday&win=flags"));
    let flag_mode = || Input::Activate("Action(FlagMode)".into());
    desk.send([flag_mode(), Input::Press(0, 0), flag_mode(), Input::Press(1, 1)]);
    let description = desk.wait(3.0).description();
    let footer = "Seed Monday (capital M)\u{a0}\u{a0}·  No record: the seed was chosen";
    let lines = [
        "3 rows, 4 columns, 1 mine. Flag every mine.",
        "1 of 1 flag, 0 left.",
        "Time 0:03.",
        footer,
    ];
    assert_eq!(description.lines, lines);
    assert_eq!(description.buttons.unwrap().contents[..2], ["flag", "blank"]);
}

#[test]
fn a_press_that_ends_a_pause_says_so() {
    assert_eq!(Desk::new(board("*../..*")).keys("→ p ").said(), "Resumed.");
}

#[test]
fn the_manual_lists_each_key_once() {
    let page = include_str!("../../../assets/docs/playing.md");
    let rows = page.lines().filter(|line| line.starts_with("| `"));
    let first_cells: Vec<&str> = rows.filter_map(|row| row.split(" | ").next()).collect();
    for action in crate::window::app::Action::with_keys() {
        let key = format!("`{}`", action.key());
        assert_eq!(first_cells.iter().filter(|cell| cell.contains(&key)).count(), 1, "{action:?}");
    }
}
