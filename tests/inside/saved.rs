//! Saved data: nothing is lost, and nothing stops play.

use super::desk::{Desk, Folder};
use super::{defaults, link};
use crate::platform::Storage;
use crate::progress::{Category, History, Saved, Store};
use std::fs;

/// What the first release wrote. Every later one must read it whole.
const VERSION_1: &str = include_str!("../data/saved-1.txt");

fn desk(folder: &Folder, query: &str) -> Desk {
    Desk::with_store(link(query), folder.store(), None)
}

fn holding(text: &str) -> Folder {
    let folder = Folder::new();
    fs::write(folder.0.join("saved.txt"), text).unwrap();
    folder
}

fn best_times(folder: &Folder) -> Vec<u64> {
    folder.store().saved.best_times.into_values().collect()
}

#[test]
fn version_1_opens_whole() {
    for text in [VERSION_1.to_string(), VERSION_1.replace('\n', "\r\n")] {
        let folder = holding(&text);
        let mut desk = desk(&folder, "");
        assert_eq!((desk.app().theme().name, &desk.app().notice), ("Dark", &None));
        assert_eq!(best_times(&folder), [30_120, 184_005]);
        assert_eq!(desk.choose("Resume").picture(), "F100/1111/001.");
        let play = &desk.app().play;
        assert_eq!((desk.app().seconds(), play.questions.len(), play.can_redo()), (12.5, 1, true));
        assert_eq!(Saved::read(text.as_bytes()).0.to_string(), VERSION_1.replace('\r', ""));
    }
}

#[test]
fn a_start_shows_the_board_asked_for_and_offers_resume() {
    let folder = Folder::new();
    let mut first = desk(&folder, "level=beginner");
    let running = first.keys("d").click(4, 4).wait(7.0).right_click(0, 0).picture();
    desk(&folder, "level=expert&start=1,1").wait(60.0);

    let mut third = desk(&folder, "rows=2&cols=3&mines=1");
    assert_eq!((third.picture().as_str(), third.app().theme().name), (".../...", "Dark"));
    assert_eq!(third.note(), "You have an unfinished game: 9 × 9, at 0:07.");
    assert_eq!(third.choose("Resume").picture(), running);
    third.right_click(0, 0).wait(3.0).win();
    assert_eq!((best_times(&folder), folder.store().saved.game), (vec![10_000], None));
}

#[test]
fn help_is_remembered_across_a_restart() {
    let folder = Folder::new();
    desk(&folder, "level=beginner").click(4, 4).keys("k");
    desk(&folder, "").choose("Resume").win();
    assert_eq!(best_times(&folder), []);
}

#[test]
fn a_saved_game_sets_no_record_once_its_seed_has_been_played_again() {
    let folder = Folder::new();
    let seed = desk(&folder, "level=beginner").click(4, 4).app().play.plan().seed.text.clone();
    desk(&folder, &format!("level=beginner&seed={seed}&start=4,4")).keys("k");
    desk(&folder, "").choose("Resume").win();
    assert_eq!(best_times(&folder), []);
}

#[test]
fn windows_that_write_at_once_keep_every_record() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for window in 0..2 {
            let mut store = folder.store();
            scope.spawn(move || {
                for mines in (1..=20).filter(|mines| mines % 2 == window) {
                    let category = Category { mines, ..Category::of(&History::new(defaults())) };
                    store.update(&mut |saved| saved.add_time(category, mines as u64));
                }
            });
        }
    });
    assert_eq!(best_times(&folder), Vec::from_iter(1..=20));
}

#[test]
fn a_kill_in_mid_write_leaves_the_old_data() {
    let folder = holding(VERSION_1);
    fs::write(folder.0.join(format!("saved.{}.tmp", std::process::id())), "minesw").unwrap();
    assert_eq!(desk(&folder, "").keys("d").app().notice, None);
    assert_eq!(best_times(&folder), [30_120, 184_005]);
}

#[test]
fn a_file_cut_anywhere_is_noticed_and_invents_no_record() {
    let whole = Saved::read(VERSION_1.as_bytes()).0.best_times;
    for length in 0..VERSION_1.trim_end().len() {
        let (saved, fault) = Saved::read(&VERSION_1.as_bytes()[..length]);
        assert!(fault.is_some(), "{length}");
        assert!(saved.best_times.iter().all(|(category, millis)| whole[category] == *millis));
    }
}

#[test]
fn an_unreadable_file_is_set_aside_and_its_good_lines_are_kept() {
    for (text, fault, kept) in [
        (VERSION_1.replace("both random", "b\0th"), "is damaged in line 4", vec![184_005]),
        (VERSION_1.replace("data 1", "data 2"), "is from a newer version of the game", vec![]),
    ] {
        let folder = holding(&text);
        fs::write(folder.0.join("unreadable-1.txt"), "an earlier one").unwrap();
        let aside = folder.0.join("unreadable-2.txt");
        let notice = format!("The saved data {fault}. It was set aside as {}.", aside.display());
        assert_eq!(desk(&folder, "").click(9, 9).app().notice, Some(notice));
        assert_eq!((fs::read_to_string(aside).unwrap(), best_times(&folder)), (text, kept));
    }
}

#[test]
fn storage_that_fails_never_stops_play_and_catches_up_later() {
    // A file in the folder's way blocks even an administrator, which permissions would not.
    let outer = holding("in the way");
    let folder = outer.0.join("saved.txt");
    let store = Store::open(Ok(Storage { folder: folder.clone() }));
    let mut desk = Desk::with_store(link("level=beginner"), store, None);
    desk.click(4, 4).wait(9.0).win();
    assert!(desk.app().notice.as_ref().unwrap().starts_with("Nothing can be saved ("));
    assert_eq!(desk.keys("xr").click(4, 4).app().notice, None, "it is said once");
    fs::remove_file(&folder).unwrap();
    desk.wait(6.0);
    assert_eq!(best_times(&Folder(folder)), [9000]);
}
