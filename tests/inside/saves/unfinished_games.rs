//! Unfinished games, across starts, reloads and two windows.

use crate::platform::{Button, Input, Output};
use crate::tests::link;
use crate::tests::saves::files::best_times;
use crate::tests::support::changed_sketch::Quirk;
use crate::tests::support::sketches::with_quirk;
use crate::tests::support::test_window::{Desk, Folder, Setup};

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
    assert!(other.keys("c↑↑↑").said().starts_with("Expert: 16 × 30, 99 mines. 13 moves, at 0:00"));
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

#[test]
fn the_later_clock_counts() {
    let folder = Folder::new();
    let (mut first, mut second) = two_windows(&folder);
    second.wait(19.0).send([Input::Hidden]);
    first.choose("Continue").wait(1.0).win();
    assert_eq!(best_times(&folder), [26_000]);
}

#[test]
fn a_win_ends_the_attempts_that_were_abandoned_on_its_board() {
    let class = ("level=beginner&seed=7b&start=4,4", "t");
    for (query, again) in [class, ("rows=3&cols=4&mines=2&layout=Bg&start=1,1", "r")] {
        let folder = Folder::new();
        play_on(&mut desk(&folder, query), 1).keys(again).win();
        assert_eq!(saved_moves(&folder), [0; 0]);
    }
}

#[test]
fn the_least_played_game_makes_room_and_a_long_one_not_without_a_word() {
    let folder = Folder::new();
    play_on(desk(&folder, "level=expert").click(4, 4), 25);
    let mut other = desk(&folder, "level=expert");
    (0..7).for_each(|_| _ = play_on(other.click(9, 9), 2).keys("r"));
    other.right_click(0, 0);
    assert_eq!(
        (saved_moves(&folder), other.note()),
        (vec![1, 3, 3, 3, 3, 3, 3, 26], String::new())
    );
    (0..7).for_each(|_| _ = play_on(other.keys("r").click(9, 9), 11));
    let note = other.keys("r").click(9, 9).note();
    assert!(
        note.contains("least played one was dropped: Expert: 16 × 30, 99 mines. 12 moves"),
        "{note}"
    );
}

#[test]
fn a_double_click_discards_one_game() {
    let folder = Folder::new();
    let mut desk = desk(&folder, "level=expert");
    (0..3).for_each(|moves| _ = play_on(desk.click(9, 9), moves).keys("r"));
    desk.keys("m").choose("Unfinished games").wait(1.0);
    let widgets = &desk.shell.scene().widgets;
    let cross = widgets.iter().find(|it| it.control.name.starts_with("Discard")).unwrap();
    let at = cross.control.rect.center();
    desk.click_at(Button::Left, at).click_at(Button::Left, at);
    assert_eq!(saved_moves(&folder), [2, 1]);
}

#[test]
fn a_look_at_one_s_own_link_costs_no_record_but_a_move_there_does() {
    for (plays, records) in [(false, vec![5000]), (true, vec![])] {
        let folder = Folder::new();
        let mut first = desk(&folder, "level=beginner");
        let seed = first.click(4, 4).play().plan().seed.text.clone();
        let mut other = desk(&folder, &format!("level=beginner&seed={seed}&start=4,4"));
        play_on(other.wait(9.0), plays.into()).send([Input::Hidden]);
        first.wait(5.0).win();
        assert_eq!(best_times(&folder), records);
    }
}

#[test]
fn games_that_another_window_leaves_are_offered() {
    let folder = Folder::new();
    let mut first = desk(&folder, "");
    desk(&folder, "level=beginner").click(4, 4);
    assert_eq!(first.wait(1.0).note(), "You have an unfinished game: 9 × 9, at 0:00.");
}

#[test]
fn a_game_that_other_code_has_saved_says_so_and_is_kept() {
    let (folder, query) = (Folder::new(), "level=beginner&seed=7b");
    let running = play_on(desk(&folder, query).click(4, 4), 2).picture();
    for (query, keys) in [(query, ""), ("level=beginner", "c")] {
        let (game, storage) = (with_quirk(Quirk::MoreMines(1)), Some(folder.storage()));
        let mut changed = Setup { game, storage, ..Setup::new(link(query)) }.open();
        assert!(changed.keys(keys).note().contains("your code has changed"), "{query}");
        assert_eq!((changed.play().status(), changed.look().status()), Default::default());
    }
    assert_eq!(desk(&folder, query).picture(), running);
}
