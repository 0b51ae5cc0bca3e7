//! The shape of a board. The library names a button by its *index*: its place in reading order.

/// A board's rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
}

impl Grid {
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn index(self, row: usize, col: usize) -> usize {
        row * self.cols + col
    }

    /// The row and column of an index.
    pub fn place(self, index: usize) -> (usize, usize) {
        (index / self.cols, index % self.cols)
    }

    /// The row and column of an index, as the sketch counts them.
    pub fn signed_place(self, index: usize) -> (i32, i32) {
        let (row, col) = self.place(index);
        (row as i32, col as i32)
    }

    /// The index of a row and column, if they are on the board.
    pub fn find(self, row: i32, col: i32) -> Option<usize> {
        let row = usize::try_from(row).ok()?;
        let col = usize::try_from(col).ok()?;
        if row < self.rows && col < self.cols { Some(self.index(row, col)) } else { None }
    }

    /// The first press that is made for a player who has not chosen one.
    pub fn middle(self) -> usize {
        self.index(self.rows / 2, self.cols / 2)
    }

    /// A first press shows most when it is a little way in from a corner.
    pub fn best_first_press(self) -> usize {
        self.index(3.min(self.rows / 2), 3.min(self.cols / 2))
    }

    /// Are `others` exactly the [`neighbors`](Grid::neighbors) of `index`, in any order?
    pub fn are_neighbors(self, index: usize, others: &[usize]) -> bool {
        self.neighbors(index).count() == others.len()
            && self.neighbors(index).all(|neighbor| others.contains(&neighbor))
    }

    /// The up to 8 buttons that touch this one, in reading order.
    pub fn neighbors(self, index: usize) -> impl Iterator<Item = usize> {
        let (row, col) = self.place(index);
        // An array, since this is called far too often to allocate.
        let mut found = [0; 8];
        let mut count = 0;
        for near_row in row.saturating_sub(1)..(row + 2).min(self.rows) {
            for near_col in col.saturating_sub(1)..(col + 2).min(self.cols) {
                if near_row != row || near_col != col {
                    found[count] = self.index(near_row, near_col);
                    count += 1;
                }
            }
        }
        found.into_iter().take(count)
    }
}
