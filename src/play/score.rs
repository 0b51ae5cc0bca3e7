//! 3BV: the fewest clicks that clear a board, which makes times on different boards comparable.

use crate::advice::check_neighbors;
use crate::settings::Layout;
use crate::sketch::{Look, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Score {
    pub bbbv: usize,
    /// The part of it that the player has opened.
    pub solved: usize,
}

impl Score {
    /// The score, or why there is none. Without `tiles`, the whole board counts as solved.
    pub fn of(game: Look, tiles: Option<&[Tile]>) -> Result<Score, String> {
        check_neighbors(game, "3BV assumes")?;
        Ok(Score::count(&game.layout(), tiles))
    }

    /// One click for each area of blanks, and one for each number that no such area opens.
    pub fn count(layout: &Layout, tiles: Option<&[Tile]>) -> Score {
        let Layout { grid, mines } = layout;
        let mut blank = vec![true; grid.area()];
        for mine in (0..grid.area()).filter(|&index| mines[index]) {
            blank[mine] = false;
            grid.neighbors(mine).for_each(|neighbor| blank[neighbor] = false);
        }
        let is_open = |index: usize| tiles.is_none_or(|it| matches!(it[index], Tile::Open(_)));
        let mut score = Score::default();
        let mut count = |solved| {
            score.bbbv += 1;
            score.solved += usize::from(solved);
        };
        let mut counted = mines.to_vec();
        let mut is_left = blank;
        for start in 0..grid.area() {
            if !is_left[start] {
                continue;
            }
            // An area is taken a run of a row at a time, which keeps the largest board quick.
            let (mut runs, mut solved) = (vec![start], false);
            while let Some(index) = runs.pop() {
                if !is_left[index] {
                    continue;
                }
                let (row, col) = grid.place(index);
                let line = &mut is_left[grid.index(row, 0)..][..grid.cols];
                let first = line[..col].iter().rposition(|&is| !is).map_or(0, |wall| wall + 1);
                let end = line[col..].iter().position(|&is| !is).map_or(grid.cols, |it| col + it);
                line[first..end].fill(false);
                solved |= (first..end).any(|col| is_open(grid.index(row, col)));
                for row in row.saturating_sub(1)..(row + 2).min(grid.rows) {
                    let from = grid.index(row, first.saturating_sub(1));
                    let beside = from..grid.index(row, (end + 1).min(grid.cols));
                    counted[beside.clone()].fill(true);
                    runs.extend(
                        beside.filter(|&it| is_left[it] && (it == from || !is_left[it - 1])),
                    );
                }
            }
            count(solved);
        }
        (0..grid.area()).filter(|&index| !counted[index]).for_each(|index| count(is_open(index)));
        score
    }
}
