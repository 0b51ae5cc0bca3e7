//! The form for a new board.

use super::desk::{Desk, down};
use super::{defaults, link};
use crate::platform::{Button, Input};
use crate::settings::{Name, WinRule};

fn size(desk: &Desk) -> (usize, usize, usize) {
    let plan = desk.app().play.plan();
    (plan.grid.rows, plan.grid.cols, plan.mines)
}

#[test]
fn it_works_by_keyboard_alone() {
    let mut desk = Desk::new(defaults());
    desk.keys("n7\t5↑\t-1.2\tmonday\t\t\t\t \t\t\n");
    let plan = desk.app().play.plan();
    assert_eq!(size(&desk), (6, 7, 12));
    assert_eq!((plan.seed.text.as_str(), plan.win_rule), ("monday", WinRule::Clear));
}

#[test]
fn it_works_by_pointer_alone() {
    let mut desk = Desk::new(defaults());
    desk.choose("New board").choose("Beginner").choose("More columns").choose("Fewer rows");
    let more = desk.control("More mines");
    desk.send([down(Button::Left, more)]).wait(10.0).send([Input::Up(Button::Left, more)]);
    assert_eq!(size(desk.choose("Start")), (8, 10, 79), "a held + stops at the most");
}

#[test]
fn a_failed_paste_raises_an_alert_and_loses_nothing() {
    let mut desk = Desk::new(defaults());
    desk.keys("n9\t8").send([Input::PasteFailed("no answer")]);
    let (_, problem) = desk.app().form().unwrap().alert.as_ref().unwrap();
    assert_eq!(problem.sentence, "Nothing was pasted: no answer.");
    desk.keys("\n\t7\n");
    assert_eq!(size(&desk), (8, 9, 7));
}

#[test]
fn each_level_starts_its_board() {
    let mut desk = Desk::new(defaults());
    for (level, board) in [
        ("Beginner", (9, 9, 10)),
        ("Intermediate", (16, 16, 40)),
        ("Expert", (16, 30, 99)),
        ("Small", (8, 8, 10)),
        ("Medium", (16, 16, 40)),
        ("Large", (16, 32, 100)),
    ] {
        assert_eq!(size(desk.choose("New board").choose(level).choose("Start")), board);
    }
}

#[test]
fn the_mines_are_read_only_until_both_sides_are_valid() {
    let mut desk = Desk::new(defaults());
    assert_eq!(desk.keys("n46").app().form().unwrap().range(Name::Mines), None);
    assert_eq!(desk.choose("Mines: 50").keys("\t\t").said(), "Seed: empty");
    let form = desk.choose("Columns: 46").keys("45").app().form().unwrap();
    assert_eq!((form.text(Name::Mines), form.range(Name::Mines)), ("50", Some((1, 899))));
}

#[test]
fn a_bad_field_raises_an_alert_and_loses_nothing() {
    for (keys, name, text, sentence) in [
        ("⌫", Name::Cols, "", "Columns is empty, but must be a whole number from 2 to 45."),
        ("\t1", Name::Rows, "1", "Rows must be a whole number from 2 to 45, not \"1\"."),
        ("5\t5", Name::Mines, "50", "Mines must be a whole number from 1 to 24, not \"50\"."),
    ] {
        let mut desk = Desk::new(defaults());
        let running = desk.click(9, 9).picture();
        desk.keys("n").keys(keys).choose("Start");
        assert_eq!(desk.app().form().unwrap().alert.as_ref().unwrap().1.sentence, sentence);
        assert_eq!(desk.choose("OK").app().form().unwrap().text(name), text);
        assert_eq!(desk.keys("⎋").picture(), running);
    }
}

#[test]
fn it_reaches_the_size_that_the_game_was_started_with() {
    let mut desk = Desk::new(link("rows=60&cols=10&mines=9"));
    let form = desk.keys("n9\t9\nn").app().form().unwrap();
    assert_eq!([Name::Rows, Name::Cols].map(|it| form.range(it).unwrap()), [(2, 60), (2, 45)]);
}
