//! Both mouse buttons at once, in any order and with an unsteady hand.

use super::pointer::{CHORDED, ready_to_chord};
use crate::platform::Button::{Left, Right};
use crate::platform::Input;
use crate::tests::board;
use crate::tests::support::saved_games::{desk, reload};
use crate::tests::support::test_window::{Desk, Folder, Setup, down};
use macroquad::math::{Vec2, vec2};

/// In logical pixels.
const SLIP: f32 = 3.0;

/// Both buttons go down and come up, and the pointer slips from one place to another.
#[derive(Clone, Copy, Debug)]
struct Gesture {
    is_left_down_first: bool,
    is_left_up_first: bool,
    /// How many of the four events come before the slip.
    slips_after: usize,
    is_in_one_frame: bool,
}

impl Gesture {
    fn all() -> impl Iterator<Item = Gesture> {
        (0..24).map(|number| Gesture {
            is_left_down_first: number & 1 == 0,
            is_left_up_first: number & 2 == 0,
            is_in_one_frame: number & 4 == 0,
            slips_after: 1 + number / 8,
        })
    }

    fn make(self, desk: &mut Desk, from: Vec2, to: Vec2) {
        let order = |is_left_first| if is_left_first { [Left, Right] } else { [Right, Left] };
        let buttons = [order(self.is_left_down_first), order(self.is_left_up_first)].concat();
        let mut inputs = Vec::new();
        for (number, button) in buttons.into_iter().enumerate() {
            let at = if number < self.slips_after { from } else { to };
            inputs.push(Input::Move(at));
            inputs.push(if number < 2 { down(button, at) } else { Input::Up(button, at) });
        }
        for frame in inputs.chunks(if self.is_in_one_frame { inputs.len() } else { 2 }) {
            desk.send(frame.to_vec());
        }
    }
}

/// Two places a slip apart, just inside a button and just beyond its border.
fn across_border(desk: &Desk, (row, col): (usize, usize), way: Vec2) -> [Vec2; 2] {
    let border = desk.at(row, col) + way * desk.shell.scene().viewport.tile / 2.0;
    let half_slip = way * SLIP * desk.metrics.scale / 2.0;
    [border - half_slip, border + half_slip]
}

#[test]
fn both_buttons_make_one_chord_in_any_order() {
    for gesture in Gesture::all() {
        let mut desk = ready_to_chord();
        let at = desk.at(1, 1);
        gesture.make(&mut desk, at, at);
        assert_eq!(desk.picture(), CHORDED);
        assert_eq!((desk.play().history().clicks, desk.shell.pointer().holds), (3, None));
    }
}

#[test]
fn a_slip_across_a_border_chords_or_changes_nothing() {
    let number = (1, 1);
    // From a number, a flag, a safe button and a mine: to each of those, and off the board.
    let borders = [
        (number, Vec2::X),
        (number, Vec2::NEG_ONE),
        ((0, 0), Vec2::X),
        ((0, 0), Vec2::NEG_X),
        ((1, 2), Vec2::NEG_Y),
        ((2, 2), Vec2::X),
    ];
    let before = ready_to_chord().picture();
    for (keys, scale) in [("", 1.0), ("q", 2.0), ("g", 1.0)] {
        let prepared = || {
            // Saving thousands of moves would take most of this test's time.
            let storage = Some(Err("there is none".into()));
            let mut desk = Setup { storage, ..Setup::new(board("*.../..../...*")) }.open();
            desk.resize(880.0, 700.0, scale).click(1, 1).right_click(0, 0).keys(keys);
            desk
        };
        let mut desk = prepared();
        for (button, way) in borders {
            let [inside, outside] = across_border(&desk, button, way);
            for (from, to) in [(inside, outside), (outside, inside), (inside, inside)] {
                for gesture in Gesture::all() {
                    gesture.make(&mut desk, from, to);
                    let first_release = if gesture.slips_after < 3 { to } else { from };
                    let chords = button == number && first_release == inside;
                    let case = format!("{keys} {button:?} {from} to {to}: {gesture:?}");
                    assert_eq!(desk.picture(), if chords { CHORDED } else { &before }, "{case}");
                    assert!(!desk.play().has_questions() && !desk.play().can_redo(), "{case}");
                    if chords {
                        desk = prepared();
                    }
                }
            }
        }
    }
}

#[test]
fn a_flag_that_is_taken_back_is_no_undo_and_is_not_saved() {
    for query in ["level=beginner&seed=abc&start=4,4", "level=beginner&seed=abc&start=4,4&no-help"]
    {
        let folder = Folder::new();
        let mut tab = desk(&folder, query);
        let before = tab.picture();
        let [from, to] = across_border(&tab, (1, 4), Vec2::X);
        assert_ne!(tab.send([down(Right, from)]).picture(), before);
        tab.send([Input::Move(to), down(Left, to), Input::Up(Left, to), Input::Up(Right, to)]);
        assert_eq!(tab.picture(), before);
        assert_eq!(reload(tab, &folder, query).picture(), before);
    }
    let mut tab = desk(&Folder::new(), "level=beginner");
    let at = tab.at(0, 0);
    assert_eq!(tab.send([down(Right, at), down(Left, at)]).play().history().aid, None);
}

#[test]
fn a_refused_flag_takes_no_earlier_one_back() {
    let mut desk = Desk::new(board("*../..."));
    let at = desk.right_click(0, 2).at(1, 1);
    assert_eq!(desk.send([down(Right, at), down(Left, at)]).picture(), "..F/...");
}

#[test]
fn a_flag_stays_when_the_hand_moves_on_to_chord() {
    let mut desk = Desk::new(board("*.../..../...*"));
    let mine = desk.click(1, 1).at(0, 0) + vec2(2.0, 2.0);
    let number = desk.at(1, 1);
    desk.send([down(Right, mine), Input::Move(number), down(Left, number)]);
    assert_eq!(desk.send([Input::Up(Left, number), Input::Up(Right, number)]).picture(), CHORDED);
}

#[test]
fn a_click_opens_while_the_last_flag_s_button_is_still_down() {
    for ups in [[Left, Right], [Right, Left]] {
        let mut desk = Desk::new(board("*../..*"));
        let mine = desk.at(0, 0);
        let safe = desk.at(0, 1);
        desk.send([down(Right, mine), Input::Move(safe), down(Left, safe)]);
        assert_eq!(desk.send(ups.map(|button| Input::Up(button, safe))).picture(), "F2./...");
        assert_eq!(desk.play().history().clicks, 2);
    }
}

#[test]
fn a_chord_that_slips_off_its_number_opens_nothing() {
    for (first, second) in [(Left, Right), (Right, Left)] {
        let mut desk = ready_to_chord();
        let before = desk.picture();
        let beside = desk.at(1, 2);
        desk.send([down(first, desk.at(1, 1)), down(second, beside)]);
        assert_eq!(
            desk.send([Left, Right].map(|button| Input::Up(button, beside))).picture(),
            before
        );
    }
}
