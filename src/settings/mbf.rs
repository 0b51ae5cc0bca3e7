//! MBF, the board format of the competitive programs: a byte each for the width and the height,
//! two for the mine count, and then a column and a row for each mine.

use crate::grid::Grid;

const HEADER_BYTES: usize = 4;

/// The length of a file with this many mines.
pub const fn mbf_length(mines: usize) -> usize {
    HEADER_BYTES + 2 * mines
}

/// The grid and its mines, or a clause that says why this is not MBF. The format has no magic
/// number, but its length, count and places must all agree.
pub fn read_mbf(bytes: &[u8]) -> Result<(Grid, Vec<bool>), String> {
    let Some((header, places)) = bytes.split_first_chunk::<HEADER_BYTES>() else {
        return Err("it is too short".into());
    };
    let [cols, rows, count_high, count_low] = *header;
    let grid = Grid { rows: rows.into(), cols: cols.into() };
    if grid.area() == 0 {
        return Err("it has a side of 0".into());
    }
    let count = usize::from(u16::from_be_bytes([count_high, count_low]));
    if bytes.len() != mbf_length(count) {
        return Err(format!(
            "it needs {} bytes for its mine count of {count}, but has {}",
            mbf_length(count),
            bytes.len()
        ));
    }
    let mut mines = vec![false; grid.area()];
    for place in places.chunks(2) {
        let col = place[0];
        let row = place[1];
        let Some(index) = grid.find(row.into(), col.into()) else {
            return Err(format!("it has a mine off the board at row {row}, column {col}"));
        };
        if mines[index] {
            return Err(format!("it has two mines at row {row}, column {col}"));
        }
        mines[index] = true;
    }
    Ok((grid, mines))
}
