//! The saved data's files: nothing is lost, and nothing stops play.

use crate::platform::Storage;
use crate::play::History;
use crate::saves::{Category, Document, Profile, Store, Tries, Unfinished};
use crate::tests::support::saved_games::best_times;
use crate::tests::support::test_window::{Desk, Folder, Setup};
use crate::tests::{defaults, link};
use std::fs;
use std::process::{Command, Stdio};

/// What each release wrote. Every later one must read it whole.
const VERSION_1: &str = include_str!("../../data/saved-1.txt");
const RECORDS_2: &str = include_str!("../../data/records-2.txt");
const GAMES_2: &str = include_str!("../../data/games-2.txt");
const GAMES_3: &str = include_str!("../../data/games-3.txt");
const GAMES_4: &str = include_str!("../../data/games-4.txt");
const TRIES_4: &str = include_str!("../../data/tries-4.txt");

fn holding(name: &str, text: &str) -> Folder {
    let folder = Folder::new();
    fs::write(folder.0.join(name), text).unwrap();
    folder
}

fn add_time(profile: &mut Profile, mines: usize) {
    let category = Category { mines, ..Category::of(&History::new(defaults())) };
    profile.records.entry(category).or_default().add_time(mines as u64, None);
}

/// As it is, and as editors save it.
fn variants(text: &str) -> [String; 3] {
    let text = text.replace('\r', "");
    [text.replace('\n', "\r\n"), format!("\u{feff}{}\n ", text.replace('\n', "\n\n")), text]
}

#[test]
fn version_1_opens_whole_once_and_its_file_is_left_alone() {
    for text in variants(VERSION_1) {
        let folder = holding("saved.txt", &text);
        let mut desk = Desk::in_folder(&folder, link(""));
        assert_eq!((desk.app().theme().name, desk.app().notices().at_start()), ("Dark", None));
        assert!(desk.app().games().saves().preferences().question_marks);
        assert_eq!(best_times(&folder), [30_120, 184_005]);
        assert_eq!(desk.choose("Resume").picture(), "F100/1111/001.");
        assert_eq!(desk.app().games().seconds(), 12.5);
        assert!(desk.play().has_question(11) && desk.play().can_redo());
        assert!(desk.footer().ends_with("No guessing  ·  No record: undo was used"));
        assert!(desk.keys("w").picture().ends_with("won"));
        assert_eq!(folder.saves().others().count(), 0, "it does not come back");
        assert_eq!(fs::read_to_string(folder.0.join("saved.txt")).unwrap(), text);
    }
}

#[test]
fn each_file_reads_and_writes_whole() {
    fn check<D: Document>(whole: &str) {
        for text in variants(whole) {
            let (document, fault) = D::read(&text);
            assert_eq!((document.to_text(), fault), (whole.replace('\r', ""), None));
        }
    }
    check::<Profile>(RECORDS_2);
    check::<Unfinished>(GAMES_4);
    check::<Tries>(TRIES_4);
}

/// The sample has one key for the board's mines, one for its seed, and one for the race.
#[test]
fn the_saved_keys_of_version_4_still_find_their_board_and_race() {
    for key in ["12561063835051500067", "18207700419437498549"] {
        let folder = holding("tries-4.txt", &TRIES_4.replace(key, "0"));
        let desk = Desk::in_folder(&folder, link("level=beginner&seed=7b&start=4,4&no-help"));
        let expected = "No help · 3rd try at board 7088  ·  Won the 2nd try in 48.00 s";
        assert_eq!(desk.footer(), expected, "without {key}");
    }
}

#[test]
fn version_2_opens_whole_and_its_file_is_left_alone() {
    for text in variants(GAMES_2) {
        let folder = holding("games-2.txt", &text);
        let saves = folder.saves();
        let lines = saves
            .others()
            .map(|game| format!("game {} {} {}", game.id, game.revision, game.history));
        let old = GAMES_2.lines().filter(|line| line.starts_with("game "));
        assert_eq!(Vec::from_iter(lines), Vec::from_iter(old));
        let mut desk = Desk::in_folder(&folder, link(""));
        assert_eq!(desk.keys("c\n").picture(), "F100/1111/001.");
        assert!(desk.keys("w").picture().ends_with("won"));
        assert_eq!(folder.saves().others().count(), 1, "it does not come back");
        assert_eq!(fs::read_to_string(folder.0.join("games-2.txt")).unwrap(), text);
    }
}

#[test]
fn version_3_opens_whole_once_and_its_file_is_left_alone() {
    for text in variants(GAMES_3) {
        let folder = holding("games-3.txt", &text);
        // Version 3 has taken this over already.
        fs::write(folder.0.join("games-2.txt"), GAMES_2).unwrap();
        assert_eq!(folder.saves().take_notice(), None);
        let expected =
            GAMES_3.replace('\r', "").replace("data 3", "data 4").replace("taken 77 9\n", "");
        assert_eq!(fs::read_to_string(folder.0.join("games-4.txt")).unwrap(), expected);
        let mut desk = Desk::in_folder(&folder, link(""));
        assert_eq!(desk.keys("c\n").picture(), "F100/1111/001.");
        assert!(desk.keys("w").picture().ends_with("won"));
        assert_eq!(folder.saves().others().count(), 2, "it does not come back");
        assert_eq!(fs::read_to_string(folder.0.join("games-3.txt")).unwrap(), text);
    }
}

#[test]
fn a_file_that_a_power_cut_has_emptied_comes_back_from_its_backup() {
    let folder = Folder::new();
    let mut desk = Desk::in_folder(&folder, link("level=expert"));
    for _ in 0..3 {
        desk.keys("r").click(9, 9);
    }
    desk.wait(40.0);
    fs::write(folder.0.join("games-4.txt"), [0; 500]).unwrap();
    let mut saves = folder.saves();
    assert!(saves.take_notice().unwrap().starts_with("The saved data is damaged in line 1."));
    let clocks = Vec::from_iter(saves.others().map(|game| game.history.clock.seconds(0.0) as u32));
    assert_eq!(clocks, [29, 0, 0]);
}

#[test]
fn no_file_is_written_that_is_too_large_to_read() {
    let folder = holding("records-2.txt", RECORDS_2);
    let mut store: Store<Profile> = Store::open(folder.storage());
    store.update(|profile| profile.preferences.theme = Some("x".repeat(64 << 20)));
    assert_eq!(store.failure(), Some("the saved data would be larger than 64 MB"));
    assert_eq!(fs::read_to_string(folder.0.join("records-2.txt")).unwrap(), RECORDS_2);
}

#[test]
fn windows_that_write_at_once_keep_every_record() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for window in 0..2 {
            let mut store = Store::open(folder.storage());
            scope.spawn(move || {
                for mines in (1..=20).filter(|mines| mines % 2 == window) {
                    store.update(|records| add_time(records, mines));
                }
            });
        }
    });
    assert_eq!(best_times(&folder), Vec::from_iter(1..=20));
}

/// The test runs itself again, as the window that writes until it is killed.
#[test]
fn a_kill_in_mid_write_leaves_whole_data_and_no_litter() {
    const VICTIM: &str = "MINESWEEPER_TEST_VICTIM";
    if let Some(folder) = std::env::var_os(VICTIM) {
        let mut store: Store<Profile> = Store::open(Ok(Storage { folder: folder.into() }));
        for letter in ["a", "b"].iter().cycle().take(2000) {
            store.update(|profile| profile.preferences.theme = Some(letter.repeat(4_000_000)));
        }
        return;
    }
    let folder = holding("records-2.txt", RECORDS_2);
    let has_draft = || {
        let mut entries = fs::read_dir(&folder.0).unwrap().flatten();
        entries.any(|entry| entry.file_name().to_string_lossy().ends_with(".tmp"))
    };
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("a_kill_in_mid_write").env(VICTIM, &folder.0).stdout(Stdio::null());
    for _ in 0..3 {
        let mut victim = command.spawn().unwrap();
        while !has_draft() {
            assert_eq!(victim.try_wait().unwrap(), None, "it never wrote");
        }
        victim.kill().unwrap();
        assert!(!victim.wait().unwrap().success());
        assert_eq!(folder.saves().take_notice(), None);
        assert_eq!((best_times(&folder), has_draft()), (vec![30_120, 184_005], false));
    }
}

#[test]
fn a_file_cut_anywhere_is_noticed_and_invents_no_record() {
    for text in [VERSION_1, RECORDS_2] {
        let whole = Profile::read(text).0.records;
        for length in 0..text.trim_end().len() {
            let (profile, fault) = Profile::read(&text[..length]);
            assert!(fault.is_some(), "{length}");
            assert!(profile.records.iter().all(|(category, record)| whole[category] == *record));
        }
    }
}

#[test]
fn an_unreadable_file_is_set_aside_and_its_good_lines_are_kept() {
    for (text, fault, kept) in [
        (RECORDS_2.replace("both random 12", "b\0th"), "is damaged in line 4", vec![184_005]),
        (RECORDS_2.replace("data 2", "data 3"), "is from a newer version of the game", vec![]),
    ] {
        let folder = holding("records-2.txt", &text);
        fs::write(folder.0.join("unreadable-1.txt"), "an earlier one").unwrap();
        let aside = folder.0.join("unreadable-2.txt");
        let notice = format!("The saved data {fault}. It was set aside as {}.", aside.display());
        assert_eq!(Desk::in_folder(&folder, link("")).app().notices().at_start(), Some(&*notice));
        assert_eq!((fs::read_to_string(aside).unwrap(), best_times(&folder)), (text, kept));
    }
}

#[test]
fn a_damaged_file_stays_until_its_replacement_is_written() {
    let damaged = RECORDS_2.replace("both random 12", "oops");
    for blocked in ["unreadable-1", "records-2"] {
        // A folder in the draft's way makes the write fail, as a full disk does.
        let folder = holding("records-2.txt", &damaged);
        fs::create_dir(folder.0.join(format!("{blocked}.{}.tmp", std::process::id()))).unwrap();
        let desk = Desk::in_folder(&folder, link(""));
        assert!(desk.note().starts_with("Nothing can be saved ("), "{}", desk.note());
        assert_eq!(fs::read_to_string(folder.0.join("records-2.txt")).unwrap(), damaged);
    }
}

#[test]
fn storage_that_fails_never_stops_play_and_its_notice_goes_once_it_works() {
    // A file in the folder's way blocks even an administrator, which permissions would not.
    let outer = holding("blocked", "in the way");
    let folder = Folder(outer.0.join("blocked"));
    let mut desk =
        Setup { storage: Some(folder.storage()), ..Setup::new(link("level=beginner")) }.open();
    assert_eq!(desk.wait(60.0).shell.next_change(), None, "it does not try for ever");
    assert!(
        desk.click(4, 4).wait(9.0).win().keys("r").note().starts_with("Nothing can be saved (")
    );
    desk.click(4, 4).wait(5.0).win();
    assert!(desk.heading().ends_with("so this time is not kept."));
    desk.keys("r");
    fs::remove_file(&folder.0).unwrap();
    assert_eq!(desk.click(4, 4).note(), "");
    assert_eq!(best_times(&folder), [5000]);
}

#[test]
fn a_file_that_another_program_holds_is_written_soon_after() {
    let folder = Folder::new();
    let draft = folder.0.join(format!("records-2.{}.tmp", std::process::id()));
    fs::create_dir(&draft).unwrap();
    let mut desk = Desk::in_folder(&folder, link(""));
    assert!(desk.keys("d").wait(2.0).note().starts_with("Nothing can be saved ("));
    fs::remove_dir(draft).unwrap();
    assert!(desk.wait(2.0).only_welcomes());
    assert_eq!(folder.saves().preferences().theme.as_deref(), Some("Dark"));
}
