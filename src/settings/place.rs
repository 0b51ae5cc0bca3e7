//! A button, as flags, links and files name it.

use crate::grid::Grid;

/// Reads "3,4" as the index of the button in row 3 and column 4.
pub(crate) fn read_place(grid: Grid, text: &str) -> Option<usize> {
    let (row, col) = text.split_once(',')?;
    let row = row.trim().parse().ok()?;
    let col = col.trim().parse().ok()?;
    grid.find(row, col)
}
