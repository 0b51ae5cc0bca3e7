//! How long a call can take: on the largest boards, and on positions past the work limit.

use crate::grid::Grid;
use crate::report::{Report, fastest, timed};
use crate::solver::{hint, no_guess, odds, safe_move};
use crate::table::{Table, deal};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub fn run(report: &mut Report) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut slowest = 0.0f64;
    let mut measure = |name: &str, table: &Table| {
        let Table { position, flags, .. } = table;
        let kind = if odds(position).is_ok_and(|odds| odds.exact) { "exact" } else { "estimate" };
        let times = [
            fastest(3, || odds(position)),
            fastest(3, || hint(position, flags)),
            fastest(3, || safe_move(position)),
        ];
        let [odds, hint, safe] = times;
        println!("  {name}: odds {odds:.0} ms ({kind}), hint {hint:.0} ms, safe move {safe:.0} ms");
        slowest = times.into_iter().fold(slowest, f64::max);
    };

    let mut table = game(1000, 160_000, rng);
    measure("1000x1000, first press", &table);
    let mut stuck = game(1000, 300_000, rng);
    while stuck.make_certain_moves() {}
    measure("1000x1000, stuck early", &stuck);
    for (name, rows) in [("half played", 500), ("nearly done", 990)] {
        for index in 0..rows * 1000 {
            if table.layout[index] { table.flags[index] = true } else { table.open(index) }
        }
        measure(&format!("1000x1000, {name}"), &table);
    }
    // Numbers dotted about at random link up into regions far harder than those of real play.
    for (side, open) in [(45, 0.3), (1000, 0.02), (1000, 0.1), (1000, 0.3), (1000, 0.6)] {
        let mut table = game(side, side * side / 5, rng);
        for index in 0..side * side {
            if !table.layout[index] && rng.random_bool(open) {
                table.position.numbers[index] = Some(table.number(index));
            }
        }
        measure(&format!("{side}x{side}, {:.0}% dotted", open * 100.0), &table);
        if open > 0.5 {
            while table.make_certain_moves() {}
            measure(&format!("{side}x{side}, stuck late"), &table);
        }
    }
    // A lattice of numbers is one region with no weak link: as hard as counting gets.
    for side in [12, 16, 22, 40, 1000] {
        let grid = Grid { rows: side, cols: side };
        let mut table = Table::new(grid, vec![false; grid.area()]);
        table.position.mines = grid.area() / 4;
        for index in (1..grid.area()).step_by(2).filter(|index| index / side % 2 == 1) {
            table.position.numbers[index] = Some(2);
        }
        measure(&format!("{side}x{side}, lattice"), &table);
    }
    report.target("a call takes at most 300 ms", &format!("{slowest:.0} ms"), slowest <= 300.0);

    let mut slowest = 0.0f64;
    for (side, percent) in [
        (45, 30),
        (45, 90),
        (200, 25),
        (1000, 10),
        (1000, 16),
        (1000, 21),
        (1000, 25),
        (1000, 50),
        (1000, 99),
    ] {
        let grid = Grid { rows: side, cols: side };
        let (board, time) =
            timed(|| no_guess(grid, grid.area() * percent / 100, grid.index(3, 3), rng));
        let outcome = if board.is_some() { "found" } else { "gave up" };
        println!("  no-guess {side}x{side}, {percent}% mines: {outcome} in {time:.0} ms");
        slowest = slowest.max(time);
    }
    report.target("no-guess ends within 2 s", &format!("{slowest:.0} ms"), slowest <= 2000.0);
}

/// A square board after its first press.
fn game(side: usize, mines: usize, rng: &mut Xoshiro256PlusPlus) -> Table {
    let grid = Grid { rows: side, cols: side };
    let mut table = Table::new(grid, deal(grid, mines, grid.index(3, 3), rng));
    table.open(grid.index(3, 3));
    table
}
