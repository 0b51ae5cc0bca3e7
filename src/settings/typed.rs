//! The one validator. The form, the flags and the link collect text; this makes it a [`Plan`].

use super::{Layout, Lesson, Level, MAX_SIDE, MIN_SIDE, Plan, Seed, WinRule, quoted};
use crate::grid::Grid;
use crate::listed::listed;

listed! {
    pub(crate) enum Setting: &'static str {
        Rows => "rows",
        Cols => "cols",
        Mines => "mines",
        Level => "level",
        Win => "win",
        Seed => "seed",
        Start => "start",
        Layout => "layout",
        Lesson => "lesson",
        NoGuess => "no-guess",
        Step => "step",
        Code => "code",
    }
}

impl Setting {
    pub fn spelled(word: &str) -> Option<Setting> {
        Setting::ALL.into_iter().find(|setting| setting.spelling() == word)
    }

    /// In flags and links.
    pub fn spelling(self) -> &'static str {
        self.facts()
    }

    /// What the form calls it.
    pub fn title(self) -> &'static str {
        match self {
            Setting::Rows => "Rows",
            Setting::Cols => "Columns",
            Setting::Mines => "Mines",
            Setting::Seed => "Seed",
            other => other.spelling(),
        }
    }

    pub fn is_switch(self) -> bool {
        matches!(self, Setting::NoGuess | Setting::Step | Setting::Code)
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
    pub name: Setting,
    pub sentence: String,
}

/// Settings as they were typed.
pub(crate) struct TypedSettings {
    source: Source,
    values: Vec<(Setting, String)>,
    /// A board file that was read.
    pub board: Option<Layout>,
}

impl TypedSettings {
    pub fn new(source: Source) -> TypedSettings {
        TypedSettings { source, values: Default::default(), board: None }
    }

    pub fn set(&mut self, name: Setting, value: &str) {
        self.values.push((name, value.trim().to_string()));
    }

    pub fn get(&self, name: Setting) -> Option<&str> {
        self.values.iter().rfind(|value| value.0 == name).map(|value| value.1.as_str())
    }

    /// The plan that was asked for. What was not given comes from `defaults`.
    pub fn check(&self, defaults: &Plan) -> Result<Plan, Problem> {
        let mut plan = defaults.clone();
        let names = "beginner, intermediate, expert, small, medium or large";
        if let Some(level) = self.read(Setting::Level, names, Level::named)? {
            (plan.grid, plan.mines) = (level.grid, level.mines);
        }
        if let Some(layout) = self.layout(plan.grid)? {
            plan = plan.with_layout(layout);
            self.agree_with_layout(&plan)?;
        } else {
            plan.grid = self.grid(plan.grid)?;
            plan.mines = self.mines(plan.grid, plan.mines)?;
        }
        plan.no_guess = self.switch(Setting::NoGuess)?;
        let win_rule = self.read(Setting::Win, "both, clear or flags", WinRule::named)?;
        plan.win_rule = win_rule.unwrap_or(plan.win_rule);
        let rule = format!("1 to {} printable characters", Seed::MAX_CHARS);
        plan.seed = self.read(Setting::Seed, &rule, Seed::chosen)?.unwrap_or(plan.seed);
        let grid = plan.grid;
        let rule = format!("a row and a column from 0,0 to {},{}", grid.rows - 1, grid.cols - 1);
        plan.start = self.read(Setting::Start, &rule, |it| read_place(grid, it))?.or(plan.start);
        plan.code = self.switch(Setting::Code)?;
        plan.step = self.switch(Setting::Step)? || plan.code || self.get(Setting::Lesson).is_some();
        Ok(plan)
    }

    pub fn grid(&self, default: Grid) -> Result<Grid, Problem> {
        let largest = match self.source {
            Source::Form(largest) => largest,
            _ => Grid { rows: MAX_SIDE, cols: MAX_SIDE },
        };
        let min = if self.get(Setting::Layout).is_some() { 1 } else { MIN_SIDE };
        let rows = self.number(Setting::Rows, min, largest.rows)?.unwrap_or(default.rows);
        let cols = self.number(Setting::Cols, min, largest.cols)?.unwrap_or(default.cols);
        Ok(Grid { rows, cols })
    }

    fn mines(&self, grid: Grid, default: usize) -> Result<usize, Problem> {
        let max = grid.area() - 1;
        let mines = self.number(Setting::Mines, 1, max)?.unwrap_or(default);
        if mines > max {
            let rest = format!("must be given, from 1 to {max}: {mines} mines do not fit.");
            return Err(self.problem(Setting::Mines, &rest));
        }
        Ok(mines)
    }

    fn layout(&self, default: Grid) -> Result<Option<Layout>, Problem> {
        let names = format!("one of {}", Lesson::ALL.map(Lesson::name).join(", "));
        let lesson = self.read(Setting::Lesson, &names, Lesson::named)?;
        match (lesson, self.get(Setting::Layout), &self.board) {
            (None, None, board) => Ok(board.clone()),
            (None, Some(code), None) => Layout::from_code(self.grid(default)?, code)
                .map(Some)
                .map_err(|why| self.problem(Setting::Layout, &format!("is damaged: {why}."))),
            (Some(lesson), None, None) => (lesson.layout().map(Some))
                .map_err(|why| self.problem(Setting::Lesson, &format!("cannot read {why}."))),
            (None, ..) => Err(self.problem(Setting::Layout, "cannot go with a board file.")),
            (Some(_), ..) => Err(self.problem(Setting::Lesson, "cannot go with another board.")),
        }
    }

    fn agree_with_layout(&self, plan: &Plan) -> Result<(), Problem> {
        let Grid { rows, cols } = plan.grid;
        let given = [(Setting::Rows, rows), (Setting::Cols, cols), (Setting::Mines, plan.mines)];
        for (name, value) in given {
            let rule = format!("{value}, as on the given board");
            self.read(name, &rule, |text| (text.parse() == Ok(value)).then_some(()))?;
        }
        let clash = "cannot go with a given board, which is played as it is.";
        if self.get(Setting::Level).is_some() {
            return Err(self.problem(Setting::Level, clash));
        }
        // With a shared layout and its first press it is a claim, which the solver then checks.
        let is_claim = self.get(Setting::Layout).and(self.get(Setting::Start)).is_some();
        if self.switch(Setting::NoGuess)? && !is_claim {
            return Err(self.problem(Setting::NoGuess, clash));
        }
        Ok(())
    }

    pub fn number(&self, name: Setting, min: usize, max: usize) -> Result<Option<usize>, Problem> {
        let rule = format!("a whole number from {min} to {max}");
        self.read(name, &rule, |text| text.parse().ok().filter(|it| (min..=max).contains(it)))
    }

    fn switch(&self, name: Setting) -> Result<bool, Problem> {
        let is_on = self.read(name, "1 or 0", |text| match text {
            "0" | "false" | "no" | "off" => Some(false),
            "" | "1" | "true" | "yes" | "on" => Some(true),
            _ => None,
        });
        Ok(is_on? == Some(true))
    }

    /// The value, if one was given. It must be as `rule` says, which `parse` checks.
    fn read<T>(
        &self,
        name: Setting,
        rule: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let Some(text) = self.get(name) else { return Ok(None) };
        parse(text).map(Some).ok_or_else(|| match text {
            "" => self.problem(name, &format!("is empty, but must be {rule}.")),
            text => self.problem(name, &format!("must be {rule}, not {}.", quoted(text))),
        })
    }

    fn problem(&self, name: Setting, rest: &str) -> Problem {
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
