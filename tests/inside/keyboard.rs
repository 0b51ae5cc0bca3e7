//! Playing by keyboard, and what a screen reader hears.

use super::desk::{Desk, key};
use super::{board, link};
use crate::platform::{Input, Key};
use crate::window::app::{Action, MENU};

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
    assert_eq!(desk.app().camera.button_at(desk.at(199, 199)), Some(200 * 200 - 1));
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
    for action in Action::with_keys().chain(MENU.iter().flat_map(|group| group.1).copied()) {
        assert_eq!(Action::for_key(action.key().chars().next().unwrap()), Some(action));
        assert!(help.contains(&format!("{}: {}", action.name(), action.key())));
    }
    assert_eq!(Action::for_key('f'), None, "F flags");
}

#[test]
fn the_menu_works_by_keyboard() {
    let mut desk = Desk::new(board("*../..*"));
    assert_eq!(desk.click(0, 1).keys("⎋\t").said(), "Undo");
    assert_eq!(desk.keys("\n").picture(), ".../...");
    assert!(desk.app().dialog.is_none());
}
