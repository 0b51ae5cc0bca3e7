//! The board sizes that have names.

use crate::grid::Grid;

#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub name: &'static str,
    pub grid: Grid,
    pub mines: usize,
}

pub(crate) const LEVELS: [Level; 6] = [
    Level { name: "Beginner", grid: Grid { rows: 9, cols: 9 }, mines: 10 },
    Level { name: "Intermediate", grid: Grid { rows: 16, cols: 16 }, mines: 40 },
    Level { name: "Expert", grid: Grid { rows: 16, cols: 30 }, mines: 99 },
    Level { name: "Small", grid: Grid { rows: 8, cols: 8 }, mines: 10 },
    Level { name: "Medium", grid: Grid { rows: 16, cols: 16 }, mines: 40 },
    Level { name: "Large", grid: Grid { rows: 16, cols: 32 }, mines: 100 },
];

impl Level {
    pub fn named(name: &str) -> Option<Level> {
        LEVELS.into_iter().find(|level| level.name.eq_ignore_ascii_case(name))
    }

    /// The first one with this size and this many mines.
    pub fn of(grid: Grid, mines: usize) -> Option<&'static Level> {
        LEVELS.iter().find(|level| level.grid == grid && level.mines == mines)
    }
}
