//! Positions written as text, and a bare game to play hints on. The benchmark uses them too.

use crate::grid::Grid;
use crate::solver::{Chance, Hint, Position, Verdict, hint, odds};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

/// Reads rows of `0` to `8` and `.`, joined by `/`. Any other character is covered too.
pub fn position(mines: usize, rows: &str) -> Position {
    let buttons = rows.chars().filter(|&c| c != '/');
    let numbers: Vec<_> = buttons.map(|c| c.to_digit(10).map(|n| n as u8)).collect();
    let rows = rows.split('/').count();
    Position { grid: Grid { rows, cols: numbers.len() / rows }, mines, numbers }
}

/// Reads a file of positions: each one's name, itself, and the chances of its covered buttons.
pub fn references(text: &str) -> Vec<(&str, Position, Vec<f64>)> {
    let mut references = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let words: Vec<_> = line.split_whitespace().collect();
        let mut chances = Vec::new();
        for run in &words[3..] {
            let (billionths, times) = run.split_once('*').unwrap_or((run, "1"));
            let chance = billionths.parse::<f64>().unwrap() / 1e9;
            chances.extend(vec![chance; times.parse().unwrap()]);
        }
        references.push((words[0], position(words[1].parse().unwrap(), words[2]), chances));
    }
    references
}

/// A plain random board, with no mine on or next to `start`.
pub fn deal(grid: Grid, mines: usize, start: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<bool> {
    let clear: Vec<_> = grid.neighbors(start).chain([start]).collect();
    let mut layout = vec![false; grid.area()];
    let mut laid = 0;
    while laid < mines {
        let index = rng.random_range(0..grid.area() as u32) as usize;
        if !layout[index] && !clear.contains(&index) {
            layout[index] = true;
            laid += 1;
        }
    }
    layout
}

#[derive(Clone)]
pub struct Table {
    pub layout: Vec<bool>,
    pub position: Position,
    pub flags: Vec<bool>,
}

impl Table {
    pub fn new(grid: Grid, layout: Vec<bool>) -> Table {
        let mines = layout.iter().filter(|&&mine| mine).count();
        let position = Position { grid, mines, numbers: vec![None; grid.area()] };
        Table { layout, position, flags: vec![false; grid.area()] }
    }

    pub fn number(&self, index: usize) -> u8 {
        self.position.grid.neighbors(index).filter(|&n| self.layout[n]).count() as u8
    }

    /// Opens a safe button, and all around it if it is blank.
    pub fn open(&mut self, index: usize) {
        assert!(!self.layout[index], "opened the mine at {index}");
        let mut to_open = vec![index];
        while let Some(index) = to_open.pop() {
            if self.position.numbers[index].is_none() {
                let number = self.number(index);
                (self.position.numbers[index], self.flags[index]) = (Some(number), false);
                if number == 0 {
                    to_open.extend(self.position.grid.neighbors(index));
                }
            }
        }
    }

    /// Flags and opens all that the odds call certain. Returns whether anything opened.
    pub fn make_certain_moves(&mut self) -> bool {
        let chances = odds(&self.position).unwrap().chances;
        for (index, &chance) in chances.iter().enumerate() {
            self.flags[index] = chance == Chance::Mine;
            if chance == Chance::Safe {
                self.open(index);
            }
        }
        chances.contains(&Chance::Safe)
    }

    /// Takes hints one by one, as auto-play does, showing each to `watch`. Returns whether it won.
    pub fn auto_play(&mut self, mut watch: impl FnMut(&Table, &Hint)) -> bool {
        while let Some(hint) = hint(&self.position, &self.flags).unwrap() {
            watch(self, &hint);
            match hint.verdict {
                Verdict::Guess if self.layout[hint.index] => return false,
                Verdict::Guess | Verdict::Safe => self.open(hint.index),
                Verdict::Mine => {
                    assert!(self.layout[hint.index] && !self.flags[hint.index], "{hint:?}");
                    self.flags[hint.index] = true;
                }
            }
        }
        self.flags == self.layout
    }
}
