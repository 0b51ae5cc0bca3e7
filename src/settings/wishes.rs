//! The one validator. The form, the flags and the link collect text; this makes it a [`Plan`].

use super::{LEVELS, Layout, MAX_SIDE, MIN_SIDE, Plan, Seed, WinRule, quoted};
use crate::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Name {
    Rows,
    Cols,
    Mines,
    Level,
    Win,
    Seed,
    Start,
    Layout,
    NoGuess,
    Step,
}

/// Each setting as flags and links spell it.
const NAMES: [(Name, &str); 10] = [
    (Name::Rows, "rows"),
    (Name::Cols, "cols"),
    (Name::Mines, "mines"),
    (Name::Level, "level"),
    (Name::Win, "win"),
    (Name::Seed, "seed"),
    (Name::Start, "start"),
    (Name::Layout, "layout"),
    (Name::NoGuess, "no-guess"),
    (Name::Step, "step"),
];

impl Name {
    pub fn spelled(word: &str) -> Option<Name> {
        NAMES.iter().find(|(_, spelling)| *spelling == word).map(|&(name, _)| name)
    }

    pub fn spelling(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// What the form calls it.
    pub fn title(self) -> &'static str {
        match self {
            Name::Rows => "Rows",
            Name::Cols => "Columns",
            Name::Mines => "Mines",
            Name::Seed => "Seed",
            other => other.spelling(),
        }
    }

    /// Is it on or off, with no value to give?
    pub fn is_switch(self) -> bool {
        matches!(self, Name::NoGuess | Name::Step)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Flags,
    Link,
    /// With the largest board that the form may ask for.
    Form(Grid),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub name: Name,
    pub sentence: String,
}

/// Settings as they were typed.
pub(crate) struct Wishes {
    source: Source,
    values: [Option<String>; NAMES.len()],
    /// A board file that was read.
    pub board: Option<Layout>,
}

impl Wishes {
    pub fn new(source: Source) -> Wishes {
        Wishes { source, values: Default::default(), board: None }
    }

    pub fn set(&mut self, name: Name, value: &str) {
        self.values[name as usize] = Some(value.trim().to_string());
    }

    pub fn get(&self, name: Name) -> Option<&str> {
        self.values[name as usize].as_deref()
    }

    /// The plan that was asked for. What was not given comes from `defaults`.
    pub fn check(&self, defaults: &Plan) -> Result<Plan, Problem> {
        let mut plan = defaults.clone();
        if let Some(text) = self.get(Name::Level) {
            let names = "beginner, intermediate, expert, small, medium or large";
            let level = LEVELS.iter().find(|level| level.name.eq_ignore_ascii_case(text));
            let level = level.ok_or_else(|| self.must_be(Name::Level, names))?;
            (plan.grid, plan.mines) = (level.grid, level.mines);
        }
        if let Some(layout) = self.layout(plan.grid)? {
            plan = plan.with_layout(layout);
            self.agree_with_layout(&plan)?;
        } else {
            plan.grid = self.grid(plan.grid)?;
            plan.mines = self.mines(plan.grid, plan.mines)?;
            plan.no_guess = self.switch(Name::NoGuess)?;
        }
        if let Some(text) = self.get(Name::Win) {
            let rule = WinRule::named(text);
            plan.win_rule = rule.ok_or_else(|| self.must_be(Name::Win, "both, clear or flags"))?;
        }
        if let Some(text) = self.get(Name::Seed) {
            let length = text.chars().count();
            if length == 0 || length > Seed::MAX_CHARS || text.contains(char::is_control) {
                let rule = format!("1 to {} printable characters", Seed::MAX_CHARS);
                return Err(self.must_be(Name::Seed, &rule));
            }
            plan.seed = Seed { text: text.to_string(), chosen: true };
        }
        if let Some(text) = self.get(Name::Start) {
            let Grid { rows, cols } = plan.grid;
            let rule = format!("a row and a column from 0,0 to {},{}", rows - 1, cols - 1);
            let start = read_place(plan.grid, text);
            plan.start = Some(start.ok_or_else(|| self.must_be(Name::Start, &rule))?);
        }
        plan.step = self.switch(Name::Step)?;
        Ok(plan)
    }

    pub fn grid(&self, default: Grid) -> Result<Grid, Problem> {
        let largest = match self.source {
            Source::Form(largest) => largest,
            _ => Grid { rows: MAX_SIDE, cols: MAX_SIDE },
        };
        let min = if self.get(Name::Layout).is_some() { 1 } else { MIN_SIDE };
        let cols = self.number(Name::Cols, min, largest.cols)?.unwrap_or(default.cols);
        let rows = self.number(Name::Rows, min, largest.rows)?.unwrap_or(default.rows);
        Ok(Grid { rows, cols })
    }

    fn mines(&self, grid: Grid, default: usize) -> Result<usize, Problem> {
        let max = grid.area() - 1;
        let mines = self.number(Name::Mines, 1, max)?.unwrap_or(default);
        if mines > max {
            let rest = format!("must be given, from 1 to {max}: {mines} mines do not fit.");
            return Err(self.problem(Name::Mines, &rest));
        }
        Ok(mines)
    }

    fn layout(&self, default: Grid) -> Result<Option<Layout>, Problem> {
        let Some(code) = self.get(Name::Layout) else { return Ok(self.board.clone()) };
        if self.board.is_some() {
            return Err(self.problem(Name::Layout, "cannot go with a board file."));
        }
        let layout = Layout::from_code(self.grid(default)?, code);
        layout.map(Some).map_err(|why| self.problem(Name::Layout, &format!("is damaged: {why}.")))
    }

    fn agree_with_layout(&self, plan: &Plan) -> Result<(), Problem> {
        let Grid { rows, cols } = plan.grid;
        for (name, value) in [(Name::Rows, rows), (Name::Cols, cols), (Name::Mines, plan.mines)] {
            if self.get(name).is_some_and(|text| text.parse() != Ok(value)) {
                return Err(self.must_be(name, &format!("{value}, as on the given board")));
            }
        }
        let clash = "cannot go with a given board, which is played as it is.";
        if self.get(Name::Level).is_some() {
            return Err(self.problem(Name::Level, clash));
        }
        if self.switch(Name::NoGuess)? {
            return Err(self.problem(Name::NoGuess, clash));
        }
        Ok(())
    }

    pub fn number(&self, name: Name, min: usize, max: usize) -> Result<Option<usize>, Problem> {
        match self.get(name).map(str::parse) {
            None => Ok(None),
            Some(Ok(number)) if (min..=max).contains(&number) => Ok(Some(number)),
            Some(_) => Err(self.must_be(name, &format!("a whole number from {min} to {max}"))),
        }
    }

    fn switch(&self, name: Name) -> Result<bool, Problem> {
        match self.get(name) {
            None | Some("0" | "false" | "no" | "off") => Ok(false),
            Some("" | "1" | "true" | "yes" | "on") => Ok(true),
            Some(_) => Err(self.must_be(name, "1 or 0")),
        }
    }

    fn must_be(&self, name: Name, rule: &str) -> Problem {
        match self.get(name).unwrap_or_default() {
            "" => self.problem(name, &format!("is empty, but must be {rule}.")),
            text => self.problem(name, &format!("must be {rule}, not {}.", quoted(text))),
        }
    }

    fn problem(&self, name: Name, rest: &str) -> Problem {
        let sentence = match self.source {
            Source::Flags => format!("--{} {rest}", name.spelling()),
            Source::Link => format!("In the link, {} {rest}", name.spelling()),
            Source::Form(_) => format!("{} {rest}", name.title()),
        };
        Problem { name, sentence }
    }
}

/// Reads "3,4" as the button in row 3 and column 4.
pub(crate) fn read_place(grid: Grid, text: &str) -> Option<usize> {
    let (row, col) = text.split_once(',')?;
    grid.find(row.trim().parse().ok()?, col.trim().parse().ok()?)
}
