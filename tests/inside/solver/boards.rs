use super::table::position;
use super::*;
use crate::solver::{Verdict, no_guess};
use std::collections::BTreeMap;

fn assert_no_guess(rows: usize, cols: usize, mines: usize, start: usize, seed: u64) {
    let grid = Grid { rows, cols };
    let name = format!("{rows}x{cols}/{mines} from {start}, seed {seed}");
    let mut table = Table::new(grid, no_guess(grid, mines, start, &mut seeded(seed)).expect(&name));
    assert_eq!(table.position.mines, mines, "{name}");
    let has_room = mines + grid.neighbors(start).count() < grid.area();
    assert!(!has_room || table.number(start) == 0, "{name}");
    table.open(start);
    assert!(table.auto_play(|_, hint| assert_ne!(hint.verdict, Verdict::Guess, "{name}")));
}

#[test]
fn hints_clear_no_guess_boards_without_a_guess() {
    for seed in 0..20 {
        assert_no_guess(9, 9, 10 + seed as usize, 4 * seed as usize, seed);
    }
    for (seed, mines) in [99, 99, 130, 170].into_iter().enumerate() {
        assert_no_guess(16, 30, mines, 93, seed as u64);
    }
    assert_no_guess(2, 45, 14, 0, 0);
    assert_no_guess(45, 3, 25, 45, 0);
}

#[test]
fn crowded_boards_are_found_too() {
    assert_no_guess(2, 2, 3, 0, 0);
    assert_no_guess(3, 3, 8, 4, 0);
    assert_no_guess(5, 5, 17, 0, 0);
    assert_no_guess(2, 3, 3, 0, 0);
    for seed in 0..5 {
        assert_no_guess(12, 12, 60 + 15 * seed as usize, 50, seed);
    }
}

#[test]
fn a_large_repaired_board_is_cleared_by_certain_moves() {
    let grid = Grid { rows: 70, cols: 70 };
    let mut table = Table::new(grid, no_guess(grid, 1300, 0, &mut seeded(0)).unwrap());
    table.open(0);
    while table.make_certain_moves() {}
    assert!(table.position.mines == 1300 && table.flags == table.layout);
}

#[test]
fn where_no_board_exists_none_is_passed_off() {
    // On two rows, a column with one mine is always a coin toss, so an odd count cannot work.
    for (rows, cols, mines, start) in [(2, 2, 1, 0), (3, 3, 7, 4), (2, 8, 3, 0), (3, 3, 9, 0)] {
        assert_eq!(no_guess(Grid { rows, cols }, mines, start, &mut seeded(0)), None);
    }
}

#[test]
fn a_seed_decides_the_board() {
    let board = |seed| no_guess(Grid { rows: 9, cols: 9 }, 30, 40, &mut seeded(seed)).unwrap();
    assert_eq!(board(1), board(1));
    assert_ne!(board(1), board(2));
}

#[test]
fn every_no_guess_board_is_equally_likely() {
    let grid = Grid { rows: 3, cols: 4 };
    let rng = &mut seeded(7);
    let mut seen = BTreeMap::new();
    for bits in brute_force(&position(3, "0.../..../....")) {
        let mut table = Table::new(grid, (0..12).map(|index| bits >> index & 1 == 1).collect());
        table.open(0);
        let mut guessed = false;
        table.auto_play(|_, hint| guessed |= hint.verdict == Verdict::Guess);
        if !guessed {
            seen.insert(table.layout, 0);
        }
    }
    for _ in 0..100 * seen.len() {
        *seen.get_mut(&no_guess(grid, 3, 0, rng).unwrap()).expect("a no-guess board") += 1;
    }
    assert!(seen.len() > 10 && seen.values().all(|n| (65..135).contains(n)), "{seen:?}");
}
