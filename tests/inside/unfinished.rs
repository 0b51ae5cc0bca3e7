//! Unfinished games, across starts, reloads and two windows.

use super::desk::{Desk, Folder, Setup};
use super::link;
use super::saved::best_times;
use crate::platform::{Input, Output};

fn desk(folder: &Folder, query: &str) -> Desk {
    Desk::in_folder(folder, link(query))
}

/// Flags this many more mines.
fn play_on(desk: &mut Desk, moves: usize) -> &mut Desk {
    let mines = desk.mines().into_iter().enumerate().filter(|(_, mine)| *mine);
    for (index, _) in mines.skip(desk.play().status().flags).take(moves) {
        let (row, col) = desk.play().grid().place(index);
        desk.right_click(row, col);
    }
    desk
}

fn saved_moves(folder: &Folder) -> Vec<usize> {
    folder.saves().others().map(|saved| saved.history.done).collect()
}

/// Both have the same Expert game, at 11 moves. It is paused in the first.
fn two_windows(folder: &Folder) -> (Desk, Desk) {
    let mut first = desk(folder, "level=expert");
    play_on(first.click(4, 4), 10).wait(5.0).keys("p");
    let mut second = desk(folder, "");
    second.choose("Resume").wait(1.0);
    (first, second)
}

#[test]
fn a_start_shows_the_board_asked_for_and_offers_resume() {
    let folder = Folder::new();
    let mut first = desk(&folder, "level=beginner");
    let running = play_on(first.keys("d").click(4, 4).wait(7.0), 1).picture();
    desk(&folder, "level=expert&start=1,1").wait(60.0);

    let mut third = desk(&folder, "rows=2&cols=3&mines=1");
    assert_eq!((third.picture().as_str(), third.app().theme().name), (".../...", "Dark"));
    assert_eq!(third.note(), "You have an unfinished game: 9 × 9, at 0:07.");
    assert_eq!(third.choose("Resume").picture(), running);
    third.wait(3.0).win();
    assert_eq!((best_times(&folder), saved_moves(&folder)), (vec![10_000], vec![]));
}

#[test]
fn quick_restarts_push_out_no_half_played_game_and_the_player_picks_one() {
    let folder = Folder::new();
    let running = play_on(desk(&folder, "level=expert").click(4, 4), 12).picture();
    let mut other = desk(&folder, "");
    (0..20).for_each(|_| _ = other.click(9, 9).keys("r"));
    assert_eq!(saved_moves(&folder), [1, 1, 1, 1, 1, 1, 1, 13]);
    assert_eq!(other.note(), "You have 8 unfinished games.");
    assert!(other.keys("c↑↑").said().starts_with("Expert: 16 × 30, 99 mines. 13 moves, at 0:00"));
    assert_eq!(other.keys("\n").picture(), running);
}

#[test]
fn an_older_copy_never_overwrites_a_newer_one() {
    let folder = Folder::new();
    let (mut first, mut second) = two_windows(&folder);
    play_on(&mut second, 20).send([Input::Hidden]);
    first.send([Input::Hidden]).wait(60.0);
    assert_eq!(saved_moves(&folder), [31]);

    // The click was aimed at the old board, so it only brings the new one.
    assert_eq!(first.choose("Continue").picture(), second.picture());
    assert!(first.note().starts_with("This game went on in another window"));
    play_on(first.wait(1.0), 1);
    assert_eq!(saved_moves(&folder), [32]);
}

#[test]
fn a_game_that_has_ended_in_one_window_neither_comes_back_nor_sets_a_record() {
    for is_won in [true, false] {
        let folder = Folder::new();
        let (mut first, mut second) = two_windows(&folder);
        second.wait(100.0);
        let records = best_times(if is_won {
            second.win();
            &folder
        } else {
            second.lose();
            &folder
        });
        first.send([Input::Hidden]);
        assert_eq!(saved_moves(&folder), [0; 0]);
        assert!(first.keys("p").note().starts_with("This game has ended in another window."));
        assert!(first.wait(1.0).win().footer().ends_with("it has ended in another window"));
        let record = folder.saves().records().values().next().cloned().unwrap();
        assert_eq!((best_times(&folder), record.played, record.won), (records, 1, is_won.into()));
    }
}

#[test]
fn help_counts_in_every_window_and_after_a_restart() {
    let folder = Folder::new();
    let (mut first, mut second) = two_windows(&folder);
    first.keys("k");
    second.win();
    desk(&folder, "level=beginner").click(4, 4).keys("k");
    desk(&folder, "").choose("Resume").wait(1.0).win();
    assert_eq!(best_times(&folder), [0; 0]);
}

#[test]
fn a_saved_game_sets_no_record_once_its_seed_has_been_played_again() {
    let folder = Folder::new();
    let seed = desk(&folder, "level=beginner").click(4, 4).play().plan().seed.text.clone();
    desk(&folder, &format!("level=beginner&seed={seed}&start=4,4")).keys("k");
    desk(&folder, "").choose("Resume").wait(1.0).win();
    assert_eq!(best_times(&folder), [0; 0]);
}

#[test]
fn a_class_link_goes_on_where_it_was() {
    for query in ["level=expert&seed=7b&start=4,4", "rows=3&cols=4&mines=2&layout=Bg&start=1,1"] {
        let folder = Folder::new();
        let running = play_on(&mut desk(&folder, query), 1).picture();
        assert_eq!(desk(&folder, query).picture(), running);
        assert_ne!(desk(&folder, &format!("{query}&win=flags")).picture(), running);
    }
}

#[test]
fn a_reload_keeps_the_level_the_rule_and_the_game_but_an_edit_of_the_constants_shows() {
    let folder = Folder::new();
    let mut first = desk(&folder, "");
    first.keys("n").choose("Expert").choose("Clear").choose("Start").wait(1.0).click(4, 4);
    let query = "level=expert&win=clear";
    assert!(first.outputs.contains(&Output::Address(query.into())));
    let reload = |query| {
        let (storage, tab_game) = (Some(folder.storage()), first.description().game);
        Setup { storage, tab_game, ..Setup::new(link(query)) }.open()
    };
    assert_eq!(reload(query).picture(), first.picture());
    assert_eq!(reload("rows=16&cols=30&mines=98&win=clear").play().status().open, 0);
    assert_eq!(desk(&folder, query).play().status().open, 0, "another tab starts afresh");
    first.keys("n").choose("Default").choose("Both").choose("Start");
    assert!(first.outputs.contains(&Output::Address(String::new())));
}

#[test]
fn a_lesson_s_board_neither_offers_nor_saves_games() {
    let folder = Folder::new();
    desk(&folder, "level=expert").click(4, 4);
    for query in ["lesson=gap", "step", "rows=3&cols=4&mines=1&layout=Ag"] {
        let mut lesson = desk(&folder, query);
        assert_eq!(lesson.note(), "");
        assert_eq!(lesson.click(1, 2).keys(">c").said(), "Resume is not possible now.");
    }
    let mut other = desk(&folder, "");
    other.keys("j\t\t\t\n").click(0, 0);
    assert!(other.outputs.contains(&Output::Address("lesson=gap&step=1".into())));
    assert_eq!((saved_moves(&folder), folder.saves().records().len()), (vec![1], 1));
}
