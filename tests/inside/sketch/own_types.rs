//! A student's own structs and lists, and the same board again.

use super::optional_functions::{log, open};
use crate::sketch::{Code, lost_change};
use crate::tests::support::scripted_sketch::{IDLE, Script};
use crate::tests::support::test_window::Folder;
use minesweeper::{Cell, Settings, new_game, random_int};
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Monster {
    row: i32,
    col: i32,
}

#[test]
fn a_list_in_a_cell_takes_any_whole_number_and_still_takes_a_range() {
    let monsters = Cell::new(vec![Monster::default(); 3]);
    let player: i32 = 1;
    monsters.edit()[player].row += 5;
    monsters.edit()[random_int(2..3)] = Monster { row: 1, col: 2 };
    assert_eq!(monsters.get()[player].row, 5);
    assert_eq!(monsters.get()[0].row, 0);
    assert_eq!(monsters.get()[monsters.get().len() - 1].col, 2);
    monsters.edit()[1..].reverse();
    assert_eq!(monsters.get()[..=1], [Monster::default(), Monster { row: 1, col: 2 }]);
}

#[test]
fn what_get_gives_is_used_as_a_plain_list_or_text_is() {
    let scores = Cell::new(vec![1, 2]);
    let mut seen = Vec::new();
    for score in &scores.get() {
        seen.push(*score);
    }
    assert_eq!(scores.get(), seen);
    let name = Cell::new(String::from("Jo"));
    name.set(name.get() + "!");
    assert_eq!(name.get(), "Jo!");
}

#[test]
fn an_item_that_a_list_lacks_is_named_and_not_taken_for_a_button() {
    let scores = Cell::new(vec![0, 0]);
    for player in [-1, 2] {
        let panic = catch_unwind(AssertUnwindSafe(|| scores.edit()[player] += 1)).unwrap_err();
        let expected = format!("This list has 2 items, counted from 0, so no [{player}].");
        assert_eq!(panic.downcast_ref(), Some(&expected));
    }
}

#[test]
fn a_change_to_the_copy_that_get_gives_is_named() {
    let told = |line: &str| {
        let methods = "fn walk(&mut self) {} fn look(&self) {} fn next(&mut self) -> i32 { 0 }";
        let text = format!("{methods}\n{line}").leak();
        lost_change(&Code { package: "", path: "main.rs", text })
    };
    for lost in [
        "self.monster.get().row += 1;",
        "self.walker.get().0 = 1;",
        "self.scores.get()[order[0]] -= 1;",
        "self.monsters.get()[0].walk();",
        "self.monster.get().walk();",
        "for mut bat in self.bats.get() { if bat.row > 0 { bat.walk(); } }",
        "for mut bat in self.bats.get() { bat.row = bat.row + 1; } draw(bat);",
    ] {
        assert!(told(lost).expect(lost).starts_with("Line 2 of main.rs changes only a copy"));
    }
    for right in [
        "self.monster.edit().row += 1;",
        "for mut bat in self.bats.get() { bat.walk(); if bat.row > 0 { kept.push(bat) } }",
        "if self.monster.get().row == 1 || self.monster.get().row <= 1 {}",
        "match n { _ if self.monster.get().is_awake => {} }",
        "let n = self.monster.get().row - 1; // self.monster.get().row = 1",
        "self.monster.get().look(); self.monster.get().next(); self.scores.get().len();",
        include_str!("../../../src/main.rs"),
    ] {
        assert_eq!(told(right), None, "{right}");
    }
}

const AGAIN: Script = Script {
    setup: |game| _ = game.note(game.settings.mines),
    key: |game, key| {
        match key {
            '1' => new_game(game.settings),
            '2' => new_game(Settings { same_mines: true, ..game.settings }),
            '3' => new_game(Settings { mines: game.settings.mines + 5, ..game.settings }),
            '4' => new_game(Settings { mines: 1, same_mines: true, ..game.settings }),
            _ => return false,
        }
        true
    },
    ..IDLE
};

#[test]
fn the_same_settings_begin_the_same_size_and_if_asked_the_same_mines() {
    let mut desk = open(&Folder::new(), "level=beginner", AGAIN);
    let first = desk.click(4, 4).mines();
    assert_eq!(desk.keys("2").play().status().open, 0);
    assert_eq!(desk.wait(1.0).right_click(0, 0).keys("u").mines(), first);

    let shared = desk.click(4, 4).keys("l").description().lines[1].clone();
    assert!(shared.contains("--layout") && !shared.contains("no-guess"), "{shared}");

    assert!(desk.keys("⎋4").note().starts_with("new_game got same_mines, but not this game's"));
    assert_eq!(desk.mines(), first);

    let second = desk.keys("1").wait(1.0).click(4, 4).mines();
    assert!(second != first && second.len() == first.len());
    assert_eq!(log(desk.keys("3")), "15");
}
