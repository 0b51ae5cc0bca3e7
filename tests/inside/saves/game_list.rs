//! The list of unfinished games: discarding, taking back, many games, and the limit.

use crate::platform::{Button, Input};
use crate::saves::{MAX_DISCARDED, MAX_GAMES};
use crate::tests::support::saved_games::{desk, play_on, saved_moves};
use crate::tests::support::test_window::{Desk, Folder};
use macroquad::math::Vec2;
use std::fs;

/// A folder with one game for each of these keys and numbers of moves. A game's seed is its place.
fn folder_of(games: impl IntoIterator<Item = (&'static str, usize)>) -> Folder {
    let mut text = String::from("minesweeper saved data 4\n");
    for (id, (key, moves)) in (1..).zip(games) {
        let flags: String = (0..moves).map(|col| format!(" f0,{col}")).collect();
        text += &format!("{key} {id} 1 - new level=expert&seed={id} . none 0 1 {moves}{flags}\n");
    }
    let folder = Folder::new();
    fs::write(folder.0.join("games-4.txt"), text + "end\n").unwrap();
    folder
}

fn open_list(desk: &mut Desk) -> &mut Desk {
    desk.keys("m").choose("Unfinished games").wait(1.0)
}

/// The middle of the first control whose name starts so.
fn control(desk: &Desk, start: &str) -> Vec2 {
    let widgets = &desk.shell.scene().widgets;
    let widget = widgets.iter().find(|widget| widget.control.name.starts_with(start));
    widget.expect(start).control.rect.center()
}

fn press<'a>(desk: &'a mut Desk, start: &str) -> &'a mut Desk {
    desk.click_at(Button::Left, control(desk, start)).wait(1.0)
}

#[test]
fn a_discard_is_taken_back_in_the_same_place_but_not_by_a_double_click() {
    let folder = folder_of([("game", 3), ("game", 2)]);
    let mut desk = desk(&folder, "");
    let place = control(open_list(&mut desk), "Discard Expert");
    desk.click_at(Button::Left, place).click_at(Button::Left, place).wait(1.0);
    assert_eq!(saved_moves(&folder), [2]);
    assert_eq!(control(&desk, "Take back Expert"), place);
    desk.click_at(Button::Left, place);
    assert_eq!(saved_moves(&folder), [3, 2]);
}

#[test]
fn a_discard_is_taken_back_after_a_restart() {
    let folder = Folder::new();
    let running = play_on(desk(&folder, "level=expert").click(4, 4), 5).picture();
    press(open_list(&mut desk(&folder, "")), "Discard Expert");

    let mut later = desk(&folder, "");
    assert_eq!(later.keys("c").said(), "Resume is not possible now.");
    press(open_list(&mut later), "Take back Expert");
    assert_eq!(press(&mut later, "Expert").picture(), running);
}

#[test]
fn a_move_takes_back_what_another_window_has_discarded() {
    let folder = Folder::new();
    let mut first = desk(&folder, "level=expert");
    first.click(4, 4);
    press(open_list(&mut desk(&folder, "")), "Discard Expert");
    first.wait(3.0);
    assert_eq!(saved_moves(&folder), [0; 0]);
    play_on(&mut first, 1);
    assert_eq!(saved_moves(&folder), [2]);
}

#[test]
fn a_long_game_is_found_among_many() {
    let folder = folder_of((1..=205).map(|place| ("game", if place == 150 { 20 } else { 1 })));
    let mut desk = desk(&folder, "");
    open_list(&mut desk);
    assert!(desk.shell.scene().widgets.len() < 30);
    assert_eq!(press(&mut desk, "Next").said(), "9 to 16 of 205");
    press(&mut desk, "Previous");
    assert_eq!(press(&mut desk, "Previous").said(), "201 to 205 of 205");
    press(&mut desk, "Longest");
    assert_eq!(press(&mut desk, "Expert").play().status().flags, 20);
}

#[test]
fn the_games_of_one_move_are_discarded_and_taken_back_together() {
    let folder = folder_of((1..=30).map(|place| ("game", if place == 15 { 2 } else { 1 })));
    let mut desk = desk(&folder, "");
    open_list(&mut desk).send([Input::Activate("List(DiscardOneMoveGames)".into())]);
    assert_eq!(desk.said(), "Discarded 29 games. Take back undoes this.");
    assert_eq!(saved_moves(&folder), [2]);
    desk.keys("\n");
    assert_eq!(saved_moves(&folder).len(), 30);
}

#[test]
fn at_the_limit_the_player_is_told_before_a_move_and_no_game_is_dropped() {
    let folder = folder_of([("game", 2); MAX_GAMES]);
    let mut desk = desk(&folder, "level=expert");
    let warning = "This game is not saved: there is room for only 1000 games.";
    assert!(desk.note().starts_with(warning) && desk.said().starts_with(warning));
    assert!(play_on(desk.click(4, 4), 4).keys("x").note().starts_with(warning));
    assert_eq!(saved_moves(&folder), [2; MAX_GAMES]);

    press(open_list(&mut desk), "Discard Expert");
    assert_eq!(saved_moves(&folder)[..2], [5, 2], "the game on show has taken the room");
    press(&mut desk, "Take back Expert");
    assert_eq!(play_on(desk.keys("⎋"), 1).note(), "");
    assert_eq!(saved_moves(&folder).len(), MAX_GAMES + 1);
}

#[test]
fn only_the_earliest_discard_goes_past_the_limit_of_discards() {
    let folder = folder_of([("discarded", 1); MAX_DISCARDED].into_iter().chain([("game", 2)]));
    press(open_list(&mut desk(&folder, "")), "Discard Expert");
    let ids = Vec::from_iter(folder.saves().discarded().map(|game| game.id));
    assert_eq!(ids, Vec::from_iter([1001].into_iter().chain(1..1000)));
}

#[test]
fn discarded_games_can_be_deleted_only_while_the_storage_is_full() {
    const DELETE: &str = "Delete all discarded games for good";
    let folder = folder_of([("discarded", 1), ("game", 2)]);
    let mut desk = desk(&folder, "");
    open_list(&mut desk).choose("Discarded").wait(1.0);
    assert!(desk.shell.scene().widgets.iter().all(|widget| widget.control.name != DELETE));

    // A folder in the draft's way makes each write fail, as a full disk does.
    let draft = folder.0.join(format!("games-4.{}.tmp", std::process::id()));
    fs::create_dir(&draft).unwrap();
    open_list(desk.keys("⎋").click(4, 4)).choose("Discarded").wait(1.0).choose(DELETE);
    fs::remove_dir(&draft).unwrap();
    desk.wait(20.0);
    assert_eq!((saved_moves(&folder), folder.saves().discarded().count()), (vec![1, 2], 0));
}
