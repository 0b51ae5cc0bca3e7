//! The form for a new board.

use crate::platform::{Button, Input};
use crate::settings::{Setting, WinRule};
use crate::tests::support::test_window::{Desk, down};
use crate::tests::{defaults, link};

fn size(desk: &Desk) -> (usize, usize, usize) {
    let plan = desk.play().plan();
    (plan.grid.rows, plan.grid.cols, plan.mines)
}

#[test]
fn it_works_by_keyboard_alone() {
    let mut desk = Desk::new(defaults());
    desk.keys("n5↑\t7\t12\tmonday\t\t\t\t \t\t\n");
    let plan = desk.play().plan();
    assert_eq!(size(&desk), (6, 7, 12));
    assert_eq!((plan.seed.text.as_str(), plan.win_rule), ("monday", WinRule::Clear));
}

#[test]
fn a_full_width_digit_is_a_number() {
    let mut desk = Desk::new(defaults());
    assert_eq!(
        size(desk.keys(
            "n９	９↑	１０
"
        )),
        (9, 10, 10)
    );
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
    let problem = &desk.app().dialogs().alert().unwrap().problem;
    assert_eq!(problem.sentence, "Nothing was pasted: no answer.");
    desk.keys("\n\t7\n");
    assert_eq!(size(&desk), (9, 8, 7));
}

#[test]
fn each_level_starts_its_board() {
    let mut desk = Desk::new(defaults());
    for (level, board) in [
        ("Beginner", (9, 9, 10)),
        ("Intermediate", (16, 16, 40)),
        ("Expert", (16, 30, 99)),
        ("Small", (8, 8, 10)),
        ("Default", (20, 20, 50)),
        ("Large", (16, 32, 100)),
    ] {
        assert_eq!(size(desk.choose("New board").choose(level).choose("Start").wait(1.0)), board);
    }
}

#[test]
fn the_mines_are_read_only_until_both_sides_are_valid() {
    let mut desk = Desk::new(defaults());
    assert_eq!(desk.keys("n46").app().dialogs().form().unwrap().range(Setting::Mines), None);
    assert_eq!(desk.choose("Mines").keys("\t\t").said(), "Seed: empty");
    let form = desk.choose("Rows").keys("45").app().dialogs().form().unwrap();
    assert_eq!((form.text(Setting::Mines), form.range(Setting::Mines)), ("50", Some((1, 899))));
}

#[test]
fn a_bad_field_raises_an_alert_and_loses_nothing() {
    for (keys, name, text, sentence) in [
        ("\t⌫", Setting::Cols, "", "Columns is empty, but must be a whole number from 2 to 45."),
        ("1", Setting::Rows, "1", "Rows must be a whole number from 2 to 45, not \"1\"."),
        ("2.5", Setting::Rows, "2.5", "Rows must be a whole number from 2 to 45, not \"2.5\"."),
        ("-5", Setting::Rows, "-5", "Rows must be a whole number from 2 to 45, not \"-5\"."),
        ("5\t5", Setting::Mines, "50", "Mines must be a whole number from 1 to 24, not \"50\"."),
    ] {
        let mut desk = Desk::new(defaults());
        let running = desk.click(9, 9).picture();
        desk.keys("n").keys(keys).choose("Start");
        assert_eq!(desk.app().dialogs().alert().unwrap().problem.sentence, sentence);
        assert_eq!(desk.choose("OK").app().dialogs().form().unwrap().text(name), text);
        assert_eq!(desk.keys("⎋").picture(), running);
    }
}

#[test]
fn it_reaches_the_size_that_the_game_was_started_with() {
    let mut desk = Desk::new(link("rows=60&cols=10&mines=9"));
    let form = desk.keys("n9\t9\nn").app().dialogs().form().unwrap();
    assert_eq!(
        [Setting::Rows, Setting::Cols].map(|side| form.range(side).unwrap()),
        [(2, 60), (2, 45)]
    );
}

#[test]
fn it_lists_each_board_once_and_keeps_no_seed() {
    let mut desk = Desk::new(link("seed=monday"));
    let form = desk.keys("n").app().dialogs().form().unwrap();
    let names = Vec::from_iter(form.presets().iter().map(|level| level.name));
    assert_eq!(names, ["Beginner", "Intermediate", "Expert", "Small", "Large", "Default"]);
    assert_eq!(form.text(Setting::Seed), "");
}

#[test]
fn a_page_s_own_fields_fill_it_in() {
    let mut desk = Desk::new(defaults());
    let controls = desk.keys("n").description().controls;
    let id = |name| controls.iter().find(|control| control.name == name).unwrap().id.clone();
    desk.send([
        Input::Focus(id("Mines")),
        Input::Field(id("Mines"), "7".into()),
        Input::Activate(id("Start")),
    ]);
    assert_eq!(size(&desk), (20, 20, 7));
}

#[test]
fn the_field_that_is_typed_into_stays_in_view_above_a_phone_s_keyboard() {
    for name in ["Rows", "Columns", "Mines", "Seed"] {
        let mut desk = Desk::new(defaults());
        desk.resize(360.0, 640.0, 2.0).keys("n").choose(name).keys("1").resize(360.0, 300.0, 2.0);
        let field =
            desk.keys("2").description().controls.into_iter().find(|control| control.name == name);
        let field = field.unwrap();
        assert_eq!(field.shown, Some(field.rect), "{name}");
        assert!(desk.said().ends_with(": 12"), "{name}");
    }
}

#[test]
fn a_screen_reader_gets_sizes_ranges_and_each_new_number() {
    let mut desk = Desk::new(defaults());
    let controls = desk.keys("n").description().controls;
    let control = |name| controls.iter().find(|control| control.name == name).unwrap();
    assert_eq!(
        ["Expert", "Rows", "Mines", "Seed"].map(|name| control(name).about.as_str()),
        ["16 × 30 · 99", "2 to 45", "1 to 399", "Capitals count"]
    );
    assert_eq!(desk.send([Input::Activate(control("More rows").id.clone())]).said(), "Rows: 21");
}
