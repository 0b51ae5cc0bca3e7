//! A checked description of one game.

use super::{Layout, Lesson, Seed, Settings, WinRule};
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
        LEVELS.iter().find(|level| (level.grid, level.mines) == (grid, mines))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub grid: Grid,
    pub mines: usize,
    pub win_rule: WinRule,
    pub seed: Seed,
    /// How many times in a row the sketch has begun a new game.
    pub round: i32,
    /// The first press, made at once.
    pub start: Option<usize>,
    /// The mines, where a file or a link gave them.
    pub layout: Option<Layout>,
    pub no_guess: bool,
    /// Open with the step view on, and with the code in it.
    pub step: bool,
    pub code: bool,
}

impl Plan {
    pub fn from_constants(constants: &Settings, seed: Seed) -> Plan {
        Plan {
            grid: constants.grid(),
            mines: constants.mines as usize,
            win_rule: constants.win_rule,
            seed,
            round: 0,
            start: None,
            layout: None,
            no_guess: false,
            step: false,
            code: false,
        }
    }

    /// This plan, with the size and the mines of a layout.
    pub fn with_layout(&self, layout: Layout) -> Plan {
        let (grid, mines) = (layout.grid, layout.count());
        Plan { grid, mines, layout: Some(layout), no_guess: false, ..self.clone() }
    }

    /// For the `n`th board in a series.
    pub fn nth(&self, n: usize) -> Plan {
        Plan { seed: self.seed.nth(n), ..self.clone() }
    }

    /// Is it the same kind of game, whatever its mines?
    pub fn is_like(&self, other: &Plan) -> bool {
        let kind = |plan: &Plan| (plan.grid, plan.mines, plan.win_rule, plan.no_guess);
        kind(self) == kind(other)
    }

    /// Is it for showing the recursion, and not for playing?
    pub fn is_lesson(&self) -> bool {
        self.step || self.layout.as_ref().and_then(Lesson::with_layout).is_some()
    }

    pub fn is_on_lesson_board(&self) -> bool {
        self.step && self.layout.as_ref().and_then(Lesson::with_layout).is_some()
    }

    /// What the sketch is told. `dealt` is the layout that the no-guess generator made.
    pub fn settings(&self, dealt: Option<&Layout>) -> Settings {
        Settings {
            rows: self.grid.rows as i32,
            cols: self.grid.cols as i32,
            mines: self.mines as i32,
            win_rule: self.win_rule,
            seed: self.seed.number(),
            round: self.round,
            layout: self.layout.as_ref().or(dealt).cloned(),
        }
    }
}
