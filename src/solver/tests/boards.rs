use super::*;
use crate::solver::{Verdict, no_guess};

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
