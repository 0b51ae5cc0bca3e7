//! `random` and `random_int`.

use super::optional_functions::{log, open};
use crate::sketch::runner::{RandomStream, take_requests};
use crate::tests::seeded;
use crate::tests::support::scripted_sketch::Script;
use crate::tests::support::test_window::Folder;
use minesweeper::{random, random_int};
use rand::RngExt;
use std::collections::BTreeSet;

const LINK: &str = "level=beginner&seed=a";

/// Takes numbers wherever a sketch can. Most seconds take one, and then change nothing.
const DICE: Script = Script {
    setup: |game| _ = game.note(random_int(0..1000)),
    draw: |_, _| _ = random(0, 1),
    key: |game, key| key == 'z' && game.note(random_int(0..1000)),
    click: |_, _, _, _| random(0, 1) > 1.0,
    second: |game, _| _ = random_int(0..3) == 0 && game.note(random(0, 1)),
};

#[test]
fn a_range_gives_each_of_its_numbers_and_no_other() {
    let dice: BTreeSet<i32> = (0..200).map(|_| random_int(0..6)).collect();
    assert_eq!(Vec::from_iter(dice), [0, 1, 2, 3, 4, 5]);
    let steps: BTreeSet<i32> = (0..200).map(|_| random_int(-1..=1)).collect();
    assert_eq!(Vec::from_iter(steps), [-1, 0, 1]);
    let names = ["only"];
    assert_eq!(names[random_int(0..names.len())], "only");
    assert!(random_int(i64::MIN..=i64::MAX) != random_int(i64::MIN..=i64::MAX));

    let wholes: BTreeSet<i32> = (0..200).map(|_| random(-2, 1.0).floor() as i32).collect();
    assert_eq!(Vec::from_iter(wholes), [-2, -1, 0]);
    assert_eq!(random(3, 3), 3.0);
    assert_eq!(take_requests().problem, None);
}

#[test]
fn a_bad_argument_gets_a_sentence_with_its_line() {
    let check = |line: u32, why: &str| {
        let expected = format!("At line {line} of {}, {why}.", file!());
        assert_eq!(take_requests().problem, Some(expected));
    };
    let empty: Vec<i32> = Vec::new();
    random_int(0..empty.len());
    check(line!() - 1, "random_int got 0..0, but that range has no number in it");
    random(6, 0);
    check(line!() - 1, "random got 6.0 and 0.0, but the lower number comes first");
    random(0, f64::NAN);
    check(line!() - 1, "random got 0.0 and NaN, but it takes finite numbers");
}

#[test]
fn undo_redo_and_resume_repeat_the_numbers() {
    let folder = Folder::new();
    let mut desk = open(&folder, LINK, DICE);
    desk.click(4, 4).keys("z").wait(9.5).paint();
    let played = log(desk.keys("z"));
    let numbers: BTreeSet<&str> = played.split(' ').collect();
    assert!(numbers.len() > 3, "{played}");
    assert_eq!(log(desk.keys("uuyy")), played);
    assert_eq!(log(desk.keys("uz")), played, "undo is no second throw");
    assert_eq!(log(&mut open(&folder, LINK, DICE)), played);
}

#[test]
fn another_seed_gives_other_numbers_and_none_gives_the_mines_away() {
    let first = log(open(&Folder::new(), LINK, DICE).keys("zz"));
    assert_ne!(log(open(&Folder::new(), "level=beginner&seed=b", DICE).keys("zz")), first);

    let mut mines = seeded(7);
    let first_of_mines = mines.random::<f64>();
    for mut stream in [RandomStream::for_board(7), RandomStream::for_events(7)] {
        assert_ne!(stream.lend(|| random(0, 1)), first_of_mines);
    }
}

#[test]
fn draw_gets_the_same_numbers_in_every_frame() {
    let mut desk = open(&Folder::new(), LINK, DICE);
    let mut frames = Vec::new();
    for _ in 0..2 {
        desk.keys("z").paint_with(|_| frames.push([random(0, 1), random(0, 1)]));
    }
    assert_eq!(frames[0], frames[1]);
    assert_ne!(frames[0][0], frames[0][1]);
}
