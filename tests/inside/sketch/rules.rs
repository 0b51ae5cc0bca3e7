//! The rules, on boards small enough to read.

use crate::play::{Move, Play, Score};
use crate::settings::{Plan, WinRule};
use crate::tests::support::test_game::Table;
use crate::tests::{board, link};

fn table(rows: &str, win_rule: WinRule) -> Table {
    Table::new(Plan { win_rule, ..board(rows) })
}

fn both(rows: &str) -> Table {
    table(rows, WinRule::Both)
}

#[test]
fn a_number_counts_all_eight_neighbors() {
    assert_eq!(both("***/*.*/***").open(1, 1).picture(), ".../.8./...");
    assert_eq!(both("*.../..../...*").open(0, 1).open(2, 2).picture(), ".1../..../..1.");
}

#[test]
fn a_blank_opens_its_area_with_the_numbered_border() {
    assert_eq!(both("...*./...*./...*.").open(0, 0).picture(), "002../003../002..");
}

#[test]
fn the_cascade_crosses_a_corner() {
    let mut table = both("...*/..../..../*...");
    assert_eq!(table.open(0, 0).picture(), "001./0011/1100/.100");
}

#[test]
fn a_loss_shows_every_mine_and_every_wrong_flag() {
    let mut table = both("*.*/.../*..");
    assert_eq!(table.flag(0, 0).flag(0, 1).open(2, 0).picture(), "M!*/.../X.. lost");
}

#[test]
fn a_flag_protects_its_button_and_shows_nothing() {
    let mut table = both("*../..*");
    assert_eq!(table.flag(0, 0).open(0, 0).flag(0, 1).open(0, 1).picture(), "FF./...");
    assert_eq!(table.flag(0, 0).flag(0, 1).picture(), ".../...");
}

#[test]
fn an_open_button_takes_no_flag() {
    assert_eq!(both("*../...").open(0, 1).flag(0, 1).picture(), ".1./...");
}

#[test]
fn there_are_only_as_many_flags_as_mines() {
    let mut table = table("*../...", WinRule::Flags);
    assert_eq!(table.flag(1, 1).flag(0, 0).picture(), ".../.F.");
    assert_eq!(table.play.message().unwrap(), "No flags left");
    assert_eq!(table.flag(1, 1).play.message(), None);
}

#[test]
fn a_flag_in_a_flooded_area_stays_and_the_game_can_still_be_won() {
    let mut table = both("..../..../...*/...*");
    assert_eq!(table.flag(0, 1).flag(1, 0).open(0, 0).picture(), "0F00/F011/002./002.");
    assert_eq!(table.play.status().flags, 2);
    table.flag(0, 1).flag(1, 0).open(0, 1).open(1, 0).flag(2, 3).flag(3, 3);
    assert_eq!(table.picture(), "0000/0011/002F/002F won");
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let mut table = both("*.../..../...*");
    assert_eq!(table.open(1, 1).chord(1, 1).picture(), "..../.1../....");
    assert_eq!(table.flag(0, 0).flag(0, 1).chord(1, 1).picture(), "FF../.1../....");
    assert_eq!(table.flag(0, 1).chord(1, 1).picture(), "F100/1111/001.");
}

#[test]
fn a_chord_with_a_wrong_flag_loses() {
    assert_eq!(both("*../...").open(1, 1).flag(1, 0).chord(1, 1).picture(), "X10/!10 lost");
}

#[test]
fn a_chord_on_a_covered_or_blank_button_does_nothing() {
    assert_eq!(both("*../...").flag(0, 0).chord(1, 1).picture(), "F../...");
    let mut table = both("..../...*");
    assert_eq!(table.flag(0, 0).open(1, 0).flag(0, 0).chord(1, 0).picture(), ".01./001.");
}

#[test]
fn nothing_changes_after_the_end() {
    let mut lost = both("*../..*");
    lost.open(0, 1).flag(0, 0).open(1, 2);
    assert_eq!(lost.open(1, 0).flag(1, 1).flag(0, 0).chord(0, 1).picture(), "M2./..X lost");
    let mut won = table("*../...", WinRule::Flags);
    assert_eq!(won.flag(0, 0).flag(0, 0).open(1, 2).picture(), "F../... won");
}

#[test]
fn both_needs_the_open_buttons_and_the_flags_in_either_order() {
    let mut table = both("*../*../*..");
    assert_eq!(table.open(0, 2).picture(), ".20/.30/.20");
    assert_eq!(table.play.message().unwrap(), "Flag the last 3 mines to win");
    assert_eq!(table.flag(0, 0).flag(1, 0).play.message().unwrap(), "Flag the last mine to win");
    assert_eq!(table.flag(2, 0).picture(), "F20/F30/F20 won");

    let mut table = both("*../*..");
    assert_eq!(table.flag(0, 0).flag(1, 0).picture(), "F../F..");
    assert_eq!(table.open(0, 2).picture(), "F20/F20 won");
}

#[test]
fn clear_flags_the_remaining_mines() {
    assert_eq!(table("*../*..", WinRule::Clear).flag(0, 0).flag(1, 0).picture(), "F../F..");
    assert_eq!(table("*../*..", WinRule::Clear).open(0, 2).picture(), "F20/F20 won");
}

#[test]
fn flags_needs_every_flag_on_a_mine() {
    let mut table = table("*../*..", WinRule::Flags);
    assert_eq!(table.flag(0, 0).flag(0, 1).picture(), "FF./...");
    assert_eq!(table.flag(0, 1).flag(1, 0).picture(), "F../F.. won");
}

#[test]
fn nothing_is_won_before_the_mines_are_laid() {
    let mut table = Table::new(link("rows=2&cols=2&mines=3&win=flags"));
    assert_eq!(table.flag(0, 0).flag(0, 1).flag(1, 0).open(0, 0).picture(), "FF/F.");
    assert_eq!(table.mines(), [false; 4]);
    assert_eq!(table.open(1, 1).picture(), "FF/F3 won");
}

#[test]
fn a_mine_that_is_the_last_press_does_not_clear_the_board() {
    assert_eq!(
        table("*./..", WinRule::Clear).open(0, 1).open(1, 0).open(0, 0).picture(),
        "X1/1. lost"
    );
}

#[test]
fn the_first_press_is_safe_on_the_fullest_boards() {
    for (side, mines) in [(2, 3), (3, 8), (5, 16), (5, 17), (45, 2024)] {
        for place in [0, side / 2] {
            let mut table = Table::new(link(&format!("rows={side}&cols={side}&mines={mines}")));
            let laid = table.open(place, place).mines();
            let grid = table.play.grid();
            let start = place * side + place;
            assert_eq!(laid.iter().filter(|&&mine| mine).count(), mines);
            assert!(!laid[start]);
            let has_room = mines + grid.neighbors(start).count() < grid.area();
            assert_eq!(grid.neighbors(start).all(|neighbor| !laid[neighbor]), has_room);
        }
    }
}

#[test]
fn the_largest_board_opens_on_the_stack_that_windows_gives() {
    let open = || {
        let mut table = Table::new(link("rows=1000&cols=1000&mines=1&win=clear&seed=wide"));
        let trace = table.make(Move::Open, 500, 500).unwrap();
        assert_eq!((table.play.status().open, table.play.is_over()), (999_999, true));
        assert_eq!((trace.deepest, trace.endless), (500, false));
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(open).unwrap().join().unwrap();
}

#[test]
fn undo_and_redo_pass_through_the_end_of_a_game() {
    let mut table = both("*../..*");
    table.open(0, 1).flag(0, 0).open(1, 2);
    (0..2).for_each(|_| table.run(Play::undo));
    assert_eq!(table.picture(), ".2./...");
    (0..3).for_each(|_| table.run(Play::redo));
    assert_eq!(table.picture(), "M2./..X lost");
    table.run(Play::undo);
    assert!(!table.flag(1, 2).play.can_redo());
}

#[test]
fn bbbv_agrees_with_the_reference_boards() {
    let lines = include_str!("../../data/boards.txt").lines().filter(|line| !line.starts_with('#'));
    let agrees = |line: &&str| {
        let [name, bbbv, rows] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let table = both(rows);
        let score = Score::count(&table.look().layout(), Some(&table.look().tiles()));
        assert_eq!((score.bbbv.to_string(), score.solved), (bbbv.to_string(), 0), "{name}");
    };
    assert_eq!(lines.inspect(agrees).count(), 50);
}
