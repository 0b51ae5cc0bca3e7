//! Unfinished games, across starts, reloads and two windows.

use crate::platform::{Input, Output};
use crate::sketch::Runner;
use crate::tests::link;
use crate::tests::support::changed_sketch::Quirk;
use crate::tests::support::saved_games::{best_times, desk, play_on, reload, saved_moves};
use crate::tests::support::sketches::with_quirk;
use crate::tests::support::test_window::{Desk, Folder, Setup};
use crate::window::app::Handover;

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
    assert!(third.note().contains("You have an unfinished game: 9 × 9, at 0:07."));
    assert_eq!(third.choose("Resume").picture(), running);
    third.wait(3.0).win();
    assert_eq!((best_times(&folder), saved_moves(&folder)), (vec![10_000], vec![]));
}

#[test]
fn no_game_is_dropped_to_make_room_for_another() {
    let folder = Folder::new();
    let mut desk = desk(&folder, "level=expert");
    for _ in 0..8 {
        play_on(desk.click(9, 9), 12).keys("r");
    }
    for _ in 0..20 {
        desk.click(9, 9).keys("r");
    }
    assert_eq!(saved_moves(&folder), [&[1; 20][..], &[13; 8]].concat());
    assert!(desk.note().contains("You have 28 unfinished games."));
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
        assert!(first.wait(1.0).win().heading().ends_with("it has ended in another window."));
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
    first.keys("n").choose("Expert").choose("Only open").choose("Start").wait(1.0).click(4, 4);
    let query = "level=expert&win=clear";
    assert!(first.outputs.contains(&Output::Address(query.into())));
    let reload = |query| {
        let storage = Some(folder.storage());
        let tab_game = first.description().game;
        Setup { storage, tab_game, ..Setup::new(link(query)) }.open()
    };
    assert_eq!(reload(query).picture(), first.picture());
    assert_eq!(reload("rows=16&cols=30&mines=98&win=clear").play().status().open, 0);
    assert_eq!(desk(&folder, query).play().status().open, 0, "another tab starts afresh");
    first.keys("n").choose("Default").choose("Open and flag").choose("Start");
    assert!(first.outputs.contains(&Output::Address(String::new())));
}

#[test]
fn a_reload_keeps_a_pause_and_begins_none() {
    let query = "level=beginner&seed=7b&start=4,4";
    for moves in [0, 1] {
        let folder = Folder::new();
        let mut tab = desk(&folder, query);
        play_on(&mut tab, moves).wait(3.0).keys("p");
        let seconds = if moves == 0 { 0.0 } else { 3.0 };
        for _ in 0..2 {
            tab = reload(tab, &folder, query);
            assert_eq!(tab.wait(60.0).headline(), "Paused");
            assert_eq!(tab.app().games().seconds(), seconds);
        }
        tab.keys("p");
        tab = reload(tab, &folder, query);
        assert_eq!(tab.wait(2.0).app().games().seconds(), seconds + 2.0);

        // The player turns to another tab, and comes back to a pause.
        tab.send([Input::Hidden]).send([]);
        assert_eq!(reload(tab, &folder, query).headline(), "Paused");
    }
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
fn an_attempt_at_a_board_that_was_won_is_kept_but_its_link_starts_afresh() {
    let class = ("level=beginner&seed=7b&start=4,4", "t");
    for (query, again) in [class, ("rows=3&cols=4&mines=2&layout=Bg&start=1,1", "r")] {
        let folder = Folder::new();
        let mut first = desk(&folder, query);
        let fresh = first.picture();
        let abandoned = play_on(&mut first, 1).picture();
        first.keys(again).win();
        assert_eq!(saved_moves(&folder), [2]);
        let mut later = desk(&folder, query);
        assert_eq!(later.picture(), fresh);
        assert_eq!(later.keys("c").picture(), abandoned);
    }
}

#[test]
fn two_windows_that_play_on_while_one_cannot_save_keep_both_games() {
    for (first_moves, second_moves) in [(1, 3), (2, 2), (3, 1)] {
        let folder = Folder::new();
        let (mut first, mut second) = two_windows(&folder);
        // A folder in the draft's way makes each write fail, as a full disk does.
        let draft = folder.0.join(format!("games-4.{}.tmp", std::process::id()));
        std::fs::create_dir(&draft).unwrap();
        play_on(first.keys("p"), first_moves);
        std::fs::remove_dir(&draft).unwrap();
        for col in 0..second_moves {
            second.right_click(15, 27 + col);
        }
        first.wait(1.0);
        let mut moves = saved_moves(&folder);
        moves.sort();
        assert_eq!(moves, [11 + first_moves.min(second_moves), 11 + first_moves.max(second_moves)]);
    }
}

#[test]
fn a_move_that_another_tab_has_written_over_is_stored_again() {
    let folder = Folder::new();
    let file = folder.0.join("games-4.txt");
    let mut desk = desk(&folder, "level=expert");
    desk.click(4, 4);
    let stale = std::fs::read(&file).unwrap();
    play_on(&mut desk, 2);
    std::fs::write(&file, stale).unwrap();
    desk.send([Input::Hidden]);
    assert_eq!(saved_moves(&folder), [3]);
}

#[test]
fn a_new_build_under_cargo_live_keeps_the_list_and_goes_on_in_the_same_game() {
    let folder = Folder::new();
    let mut old = desk(&folder, "level=expert");
    play_on(old.click(4, 4).keys("r").click(4, 4), 2).keys("p");
    let crate::settings::Plan { grid, mines, win_rule, .. } = crate::tests::defaults();
    let crate::sketch::Code { package, path, .. } = old.app().stepper().sketch();
    let constants =
        format!("{package} {path} {} {} {mines} {}", grid.rows, grid.cols, win_rule.name());
    let layout = old.look().layout().code();
    let text = format!("{constants}\n\n0 0 0 0 0 0 0\n\n{layout}\n{}\n0", old.play().history());

    let mut new = desk(&folder, "");
    let game = &mut Runner::new(&mut *new.game, old.play().grid());
    new.shell.app_mut().take_over(game, Handover::read(&text).unwrap());
    assert_eq!(new.picture(), old.picture());
    play_on(new.send([]), 1);
    assert_eq!(saved_moves(&folder), [4, 1]);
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
    assert!(first.wait(1.0).note().contains("You have an unfinished game: 9 × 9, at 0:00."));
}

#[test]
fn a_game_that_other_code_has_saved_says_so_and_is_kept() {
    let folder = Folder::new();
    let query = "level=beginner&seed=7b";
    let running = play_on(desk(&folder, query).click(4, 4), 2).picture();
    for (query, keys) in [(query, ""), ("level=beginner", "c")] {
        let game = with_quirk(Quirk::MoreMines(1));
        let storage = Some(folder.storage());
        let mut changed = Setup { game, storage, ..Setup::new(link(query)) }.open();
        assert!(changed.keys(keys).note().contains("your code has changed"), "{query}");
        assert_eq!((changed.play().status(), changed.look().status()), Default::default());
    }
    assert_eq!(desk(&folder, query).picture(), running);
}
