//! A checked description of one game.

use super::constants::Settings;
use super::layout::Layout;
use super::lessons::Lesson;
use super::seed::Seed;
use super::win_rule::WinRule;
use crate::grid::Grid;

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
    /// For a race: no peek, hint, odds, auto-play, undo or step view.
    pub no_help: bool,
    /// Open with the step view on.
    pub step: bool,
    /// Show the sketch's code in the step view.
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
            no_help: false,
            step: false,
            code: false,
        }
    }

    /// This plan, with the size and the mines of a layout.
    pub fn with_layout(&self, layout: Layout) -> Plan {
        let grid = layout.grid;
        let mines = layout.count();
        Plan { grid, mines, layout: Some(layout), no_guess: false, ..self.clone() }
    }

    pub fn without_help(self) -> Plan {
        Plan { no_help: true, step: false, code: false, ..self }
    }

    /// Does it ask for one certain board, as a class's link does?
    pub fn names_a_board(&self) -> bool {
        self.layout.is_some() || self.seed.chosen
    }

    /// The layout of a file, a lesson or a link. A no-guess board has one only because Share
    /// writes it so.
    pub fn given_layout(&self) -> Option<&Layout> {
        self.layout.as_ref().filter(|_| !self.no_guess)
    }

    /// Is it a race on one certain board, which the player should not leave by mistake?
    pub fn is_class_race(&self) -> bool {
        self.no_help && self.names_a_board()
    }

    /// For the `n`th board in a series, from 1.
    pub fn nth(&self, n: usize) -> Plan {
        Plan { seed: self.seed.nth(n), ..self.clone() }
    }

    /// Is it the same kind of game, whatever its mines?
    pub fn is_like(&self, other: &Plan) -> bool {
        self.grid == other.grid
            && self.mines == other.mines
            && self.win_rule == other.win_rule
            && self.no_guess == other.no_guess
    }

    /// Is it for showing the recursion, and not for playing? The step view or a lesson's board is
    /// enough for that, unless the board is raced on.
    pub fn is_lesson(&self) -> bool {
        self.step || (self.has_lesson_layout() && !self.no_help)
    }

    /// Does it step through one of the lesson's boards?
    pub fn is_on_lesson_board(&self) -> bool {
        self.step && self.has_lesson_layout()
    }

    fn has_lesson_layout(&self) -> bool {
        self.layout.as_ref().is_some_and(|layout| Lesson::with_layout(layout).is_some())
    }

    /// What the sketch is told. `dealt` is the layout that the no-guess generator made.
    pub fn settings(&self, dealt: Option<&Layout>) -> Settings {
        let Grid { rows, cols } = self.grid;
        let mut settings =
            Settings::new(rows as i32, cols as i32, self.mines as i32, self.win_rule);
        settings.seed = self.seed.number();
        settings.round = self.round;
        match self.layout.as_ref().or(dealt) {
            Some(layout) => settings.with_given_mines(&layout.mines),
            None => settings,
        }
    }
}
