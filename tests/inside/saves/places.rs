//! Each package and each example has saves of its own.

use crate::saves::place_of;
use crate::sketch::Code;
use crate::tests::link;
use crate::tests::support::changed_sketch::Quirk;
use crate::tests::support::sketches::{Program, shipped, with_quirk};
use crate::tests::support::test_window::{Desk, Folder, Setup};
use minesweeper::get_item;
use std::fs;

fn code(package: &'static str, path: &'static str) -> Code {
    Code { package, path, text: "" }
}

fn open(folder: &Folder, path: &'static str, game: Box<dyn Program>) -> Desk {
    let storage = Some(place_of(&code("minesweeper", path), folder.storage().unwrap()));
    Setup { game, storage, ..Setup::new(link("level=beginner&seed=monday")) }.open()
}

#[test]
fn the_place_is_named_after_the_package_and_the_example() {
    let folder = Folder::new();
    for (package, path, place) in [
        ("minesweeper", "src/main.rs", ""),
        ("my-game", "src/main.rs", "sketch-my-game"),
        ("my-game", "/home/examples/my-game/src/main.rs", "sketch-my-game"),
        ("minesweeper", "examples/extra/main.rs", "example-extra"),
        ("my-game", r"examples\extra\main.rs", "sketch-my-game/example-extra"),
    ] {
        let storage = place_of(&code(package, path), folder.storage().unwrap()).unwrap();
        assert_eq!(storage.folder, folder.0.join(place), "{path}");
    }
}

#[test]
fn two_examples_with_one_seed_each_go_on_with_their_own_game() {
    let folder = Folder::new();
    let one = || open(&folder, "examples/one/main.rs", shipped());
    let two = || open(&folder, "examples/two/main.rs", with_quirk(Quirk::MoreMines(20)));
    let first = one().click(4, 4).picture();
    let second = two().click(4, 4).picture();
    assert_ne!(first, second);
    for (desk, picture) in [(one(), first), (two(), second)] {
        assert_eq!(desk.picture(), picture);
        assert_eq!(desk.note(), "");
    }
    assert_eq!(folder.saves().others().count(), 0);
}

#[test]
fn an_example_takes_over_once_what_it_shared_up_to_version_3() {
    let folder = Folder::new();
    let write = |name: &str, text: &str| fs::write(folder.0.join(name), text).unwrap();
    let example = || open(&folder, "examples/extra/main.rs", shipped());
    write("games-3.txt", include_str!("../../data/games-3.txt"));
    write("records-2.txt", include_str!("../../data/records-2.txt"));
    write("items-3.txt", "minesweeper saved data 3\nitem best=7\nend\n");
    let package = folder.saves();

    let desk = example();
    let saves = desk.app().games().saves();
    assert!(saves.others().eq(package.others()) && saves.others().count() == 3);
    assert!(saves.records() == package.records() && !saves.records().is_empty());
    assert_eq!(get_item("best", 0), 7);

    write("items-3.txt", "minesweeper saved data 3\nitem best=8\nend\n");
    example();
    assert_eq!(get_item("best", 0), 7);
}
