//! The solver's tests, and the slow but plain solver that they compare it with.

mod boards;
mod guesses;
mod hints;
mod odds;
mod table;
mod walks;

use crate::grid::Grid;
use crate::solver::Position;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use table::Table;

fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A board with this density of mines, and this share of its safe buttons open at random.
fn scattered(grid: Grid, density: f64, open: f64, rng: &mut Xoshiro256PlusPlus) -> Table {
    let mut table = Table::new(grid, (0..grid.area()).map(|_| rng.random_bool(density)).collect());
    for index in 0..grid.area() {
        if !table.layout[index] && rng.random_bool(open) {
            table.position.numbers[index] = Some(table.number(index));
        }
    }
    table
}

/// A game small enough for `brute_force`.
fn small_game(rng: &mut Xoshiro256PlusPlus) -> Table {
    let grid = Grid { rows: rng.random_range(1..=4), cols: rng.random_range(1..=6) };
    scattered(grid, rng.random_range(0.1..0.5), rng.random_range(0.3..0.8), rng)
}

/// Every set of mines, of any size, that fits the numbers at `numbers`. Bit `i` is button `i`.
fn fitting(position: &Position, numbers: &[usize]) -> Vec<u32> {
    let mut layouts = vec![0];
    let last_covered =
        |n: usize| position.grid.neighbors(n).filter(|&i| position.numbers[i].is_none()).last();
    for index in 0..position.grid.area() {
        if position.numbers[index].is_none() {
            layouts = layouts.iter().flat_map(|&layout| [layout, layout | 1 << index]).collect();
        }
        for &number in numbers.iter().filter(|&&n| last_covered(n).unwrap_or(0) == index) {
            let mask: u32 = position.grid.neighbors(number).map(|n| 1 << n).sum();
            layouts.retain(|layout| {
                Some((layout & mask).count_ones() as u8) == position.numbers[number]
            });
        }
    }
    layouts
}

fn open_buttons(position: &Position) -> Vec<usize> {
    (0..position.grid.area()).filter(|&index| position.numbers[index].is_some()).collect()
}

/// Every layout that fits the position.
fn brute_force(position: &Position) -> Vec<u32> {
    let mut layouts = fitting(position, &open_buttons(position));
    layouts.retain(|layout| layout.count_ones() as usize == position.mines);
    layouts
}

/// The share of `layouts` with a mine at `index`.
fn share(layouts: &[u32], index: usize) -> f64 {
    layouts.iter().filter(|&&layout| layout >> index & 1 == 1).count() as f64 / layouts.len() as f64
}
