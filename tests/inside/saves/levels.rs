//! A run of levels, with a shop between them, survives a reload at any moment.

use crate::tests::sketch::optional_functions::{log, open, reload};
use crate::tests::support::saved_games::saved_moves;
use crate::tests::support::scripted_sketch::{Driven, IDLE, Script};
use crate::tests::support::test_window::{Desk, Folder};
use minesweeper::{ENTER, Settings, State, get_item, new_game, store_item};

const LINK: &str = "rows=5&cols=5&mines=8";

/// After the end, `1` buys a life. After a win, Enter begins the next level, which costs a life.
const SHOP: Script = Script {
    setup: |game| {
        if game.settings.round > 0 {
            store_item("lives", get_item("lives", 0) - 1);
        }
        game.note(format!("level {}, lives {}", game.settings.round, get_item("lives", 0)));
    },
    key: |game, key| match (key, game.state.get()) {
        ('1', State::Won(_) | State::Lost(_)) => {
            store_item("lives", get_item("lives", 0) + 1);
            game.note("bought")
        }
        (ENTER, State::Won(_)) => {
            new_game(Settings { mines: game.settings.mines + 1, ..game.settings });
            true
        }
        _ => false,
    },
    ..IDLE
};

/// Reloads, and checks that nothing has changed.
#[track_caller]
fn survives(folder: &Folder, desk: &mut Desk) -> Desk {
    let lives = get_item("lives", 0);
    let mut reloaded = reload(folder, LINK, desk);
    assert_eq!(reloaded.picture(), desk.picture());
    assert_eq!(reloaded.play().plan(), desk.play().plan());
    assert_eq!(log(&mut reloaded), log(desk));
    assert_eq!((reloaded.headline(), reloaded.time()), (desk.headline(), desk.time()));
    assert_eq!(get_item("lives", 0), lives);
    assert_eq!(saved_moves(folder).len(), 1);
    reloaded
}

#[test]
fn a_reload_comes_back_to_the_win_the_shop_the_next_level_and_its_loss() {
    let folder = Folder::new();
    let mut desk = open(&folder, LINK, SHOP);
    desk = survives(&folder, desk.click(0, 0).wait(2.0).win());
    desk = survives(&folder, desk.keys("11"));
    assert_eq!(log(&mut desk), "level 0, lives 0 bought bought");
    desk = survives(&folder, desk.keys("\n"));
    desk = survives(&folder, &mut desk);
    assert_eq!(log(&mut desk), "level 1, lives 1");
    desk = survives(&folder, desk.click(0, 0).lose());
    desk = survives(&folder, desk.keys("t"));
    desk = survives(&folder, desk.keys("rr"));
    assert_eq!(desk.play().plan().round, 1);
    let record = folder.saves().records().values().next().cloned().unwrap();
    assert_eq!((record.played, record.won), (1, 1), "the first level counts once");
}

#[test]
fn a_new_window_offers_the_shop_and_the_old_one_learns_that_it_was_left() {
    let folder = Folder::new();
    let mut first = open(&folder, LINK, SHOP);
    first.click(0, 0).win().keys("1");
    let mut second = open(&folder, "", SHOP);
    assert_eq!(second.note(), "You can go on from the end of your last game.");
    assert_eq!(log(second.choose("Resume")), "level 0, lives 0 bought");
    second.keys("\n");
    assert!(first.keys("1").note().starts_with("Another window has ended this game"));
    assert_eq!(saved_moves(&folder), [0]);
}

#[test]
fn a_first_level_that_is_lost_stays_only_if_the_player_goes_on_in_it() {
    let folder = Folder::new();
    let mut desk = open(&folder, LINK, SHOP);
    desk.click(0, 0).lose();
    assert_eq!(saved_moves(&folder).len(), 0);
    survives(&folder, desk.keys("1")).keys("r");
    assert_eq!(saved_moves(&folder).len(), 0);
}

#[test]
fn a_level_that_setup_begins_is_not_saved_by_merely_looking() {
    let setup = |game: &Driven| {
        if game.settings.round == 0 {
            new_game(game.settings);
        }
    };
    let folder = Folder::new();
    assert_eq!(open(&folder, LINK, Script { setup, ..IDLE }).play().plan().round, 1);
    assert_eq!(saved_moves(&folder).len(), 0);
}
