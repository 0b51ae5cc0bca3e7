//! 3BV: the fewest clicks that clear a board, which makes times on different boards comparable.

use crate::grid::Grid;
use crate::settings::Layout;
use crate::sketch::Tile;
use std::ops::Range;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Score {
    pub bbbv: usize,
    /// The part of it that the player has opened.
    pub solved: usize,
}

impl Score {
    /// One click for each area of blanks, and one for each number that no such area opens.
    /// Without `tiles`, the whole board counts as solved.
    pub fn count(layout: &Layout, tiles: Option<&[Tile]>) -> Score {
        let Layout { grid, mines } = layout;
        let is_open =
            |index: usize| tiles.is_none_or(|tiles| matches!(tiles[index], Tile::Open(_)));
        let mut score = Score::default();
        let mut areas = BlankAreas::new(layout);
        for start in 0..grid.area() {
            if areas.is_unvisited_blank[start] {
                let runs = areas.visit(start);
                score.add_click(runs.into_iter().flatten().any(is_open));
            }
        }
        for index in 0..grid.area() {
            if !mines[index] && !areas.is_opened_by_area[index] {
                score.add_click(is_open(index));
            }
        }
        score
    }

    fn add_click(&mut self, is_solved: bool) {
        self.bbbv += 1;
        self.solved += usize::from(is_solved);
    }
}

/// A flood fill over the blanks. For speed, it fills a *run* at a time: blanks side by side.
struct BlankAreas {
    grid: Grid,
    is_unvisited_blank: Vec<bool>,
    /// The visited blanks, and the numbers around them.
    is_opened_by_area: Vec<bool>,
}

impl BlankAreas {
    fn new(layout: &Layout) -> BlankAreas {
        let grid = layout.grid;
        let mut is_blank = vec![true; grid.area()];
        for mine in (0..grid.area()).filter(|&index| layout.mines[index]) {
            is_blank[mine] = false;
            for neighbor in grid.neighbors(mine) {
                is_blank[neighbor] = false;
            }
        }
        BlankAreas {
            grid,
            is_unvisited_blank: is_blank,
            is_opened_by_area: vec![false; grid.area()],
        }
    }

    /// Visits the area that this blank is in, and returns the indexes of each of its runs.
    fn visit(&mut self, start: usize) -> Vec<Range<usize>> {
        let grid = self.grid;
        let mut runs = Vec::new();
        let mut waiting = vec![start];
        while let Some(index) = waiting.pop() {
            if !self.is_unvisited_blank[index] {
                continue;
            }
            let (row, col) = grid.place(index);
            let cols = self.run_around(row, col);
            let run = grid.index(row, cols.start)..grid.index(row, cols.end);
            self.is_unvisited_blank[run.clone()].fill(false);
            runs.push(run);

            for near_row in row.saturating_sub(1)..(row + 2).min(grid.rows) {
                let first = grid.index(near_row, cols.start.saturating_sub(1));
                let end = grid.index(near_row, (cols.end + 1).min(grid.cols));
                self.is_opened_by_area[first..end].fill(true);
                let is_blank = &self.is_unvisited_blank;
                let begins_run =
                    |&near: &usize| is_blank[near] && (near == first || !is_blank[near - 1]);
                waiting.extend((first..end).filter(begins_run));
            }
        }
        runs
    }

    /// The columns of the unbroken run of blanks that this one is in.
    fn run_around(&self, row: usize, col: usize) -> Range<usize> {
        let is_blank = &self.is_unvisited_blank[self.grid.index(row, 0)..][..self.grid.cols];
        let to_the_left = is_blank[..col].iter().rev().take_while(|&&blank| blank).count();
        let from_here_on = is_blank[col..].iter().take_while(|&&blank| blank).count();
        col - to_the_left..col + from_here_on
    }
}
