//! The one validator. The form, the flags and the link collect text; this makes it a [`Plan`].

use super::layout::Layout;
use super::lessons::Lesson;
use super::level::Level;
use super::limits::{MAX_SIDE, MIN_SIDE};
use super::place::read_place;
use super::plan::Plan;
use super::quote::quoted;
use super::seed::Seed;
use super::win_rule::WinRule;
use crate::grid::Grid;
use crate::listed::listed;
use std::collections::BTreeMap;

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
        NoHelp => "no-help",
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

    /// Is it either on or off? Then its flag takes no value.
    pub fn is_switch(self) -> bool {
        matches!(self, Setting::NoGuess | Setting::NoHelp | Setting::Step | Setting::Code)
    }
}

/// Where settings were typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Flags,
    Link,
    /// With the largest board that the form may ask for.
    Form(Grid),
}

/// A setting that is refused, and why.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub setting: Setting,
    pub sentence: String,
}

/// Settings as they were typed.
pub(crate) struct TypedSettings {
    source: Source,
    values: BTreeMap<Setting, String>,
    /// A board file that was read.
    pub board: Option<Layout>,
}

impl TypedSettings {
    pub fn new(source: Source) -> TypedSettings {
        TypedSettings { source, values: BTreeMap::new(), board: None }
    }

    /// Of two values for one setting, the later counts.
    pub fn set(&mut self, setting: Setting, value: &str) {
        self.values.insert(setting, value.trim().to_string());
    }

    fn get(&self, setting: Setting) -> Option<&str> {
        self.values.get(&setting).map(String::as_str)
    }

    fn has(&self, setting: Setting) -> bool {
        self.values.contains_key(&setting)
    }

    /// The plan that was asked for. What was not given comes from `defaults`.
    pub fn check(&self, defaults: &Plan) -> Result<Plan, Problem> {
        let mut plan = defaults.clone();
        if let Some(level) = self.level()? {
            plan.grid = level.grid;
            plan.mines = level.mines;
        }
        if let Some(layout) = self.layout(plan.grid)? {
            self.check_against_layout(&layout)?;
            plan = plan.with_layout(layout);
        } else {
            plan.grid = self.grid(plan.grid)?;
            plan.mines = self.mines(plan.grid, plan.mines)?;
        }
        plan.no_guess = self.switch(Setting::NoGuess)?;
        plan.win_rule = self.win_rule()?.unwrap_or(plan.win_rule);
        plan.seed = self.seed()?.unwrap_or(plan.seed);
        plan.start = self.start(plan.grid)?.or(plan.start);
        plan.code = self.switch(Setting::Code)?;
        plan.step = self.switch(Setting::Step)? || plan.code || self.has(Setting::Lesson);
        Ok(if self.switch(Setting::NoHelp)? { plan.without_help() } else { plan })
    }

    /// The setting that asks for the step view, where `no-help` has turned that off.
    pub fn overruled_by_no_help(&self) -> Option<Setting> {
        let is_on = |switch| self.switch(switch) == Ok(true);
        if !is_on(Setting::NoHelp) {
            None
        } else if self.has(Setting::Lesson) {
            Some(Setting::Lesson)
        } else {
            [Setting::Step, Setting::Code].into_iter().find(|&switch| is_on(switch))
        }
    }

    fn level(&self) -> Result<Option<Level>, Problem> {
        let rule = "beginner, intermediate, expert, small, medium or large";
        self.read(Setting::Level, rule, Level::named)
    }

    fn win_rule(&self) -> Result<Option<WinRule>, Problem> {
        self.read(Setting::Win, "both, clear or flags", WinRule::named)
    }

    fn seed(&self) -> Result<Option<Seed>, Problem> {
        let rule = format!("1 to {} printable characters", Seed::MAX_CHARS);
        self.read(Setting::Seed, &rule, Seed::chosen)
    }

    fn start(&self, grid: Grid) -> Result<Option<usize>, Problem> {
        let rule = format!("a row and a column from 0,0 to {},{}", grid.rows - 1, grid.cols - 1);
        self.read(Setting::Start, &rule, |text| read_place(grid, text))
    }

    pub fn grid(&self, default: Grid) -> Result<Grid, Problem> {
        let largest = match self.source {
            Source::Form(largest) => largest,
            Source::Flags | Source::Link => Grid { rows: MAX_SIDE, cols: MAX_SIDE },
        };
        let min = if self.has(Setting::Layout) { 1 } else { MIN_SIDE };
        let rows = self.number(Setting::Rows, min, largest.rows)?.unwrap_or(default.rows);
        let cols = self.number(Setting::Cols, min, largest.cols)?.unwrap_or(default.cols);
        Ok(Grid { rows, cols })
    }

    fn mines(&self, grid: Grid, default: usize) -> Result<usize, Problem> {
        let max = grid.area() - 1;
        let mines = self.number(Setting::Mines, 1, max)?.unwrap_or(default);
        if mines > max {
            let fault = format!("must be given, from 1 to {max}: {mines} mines do not fit.");
            return Err(self.problem(Setting::Mines, &fault));
        }
        Ok(mines)
    }

    /// The mines, if a lesson, a layout code or a board file gives them. Only one of them may.
    fn layout(&self, default: Grid) -> Result<Option<Layout>, Problem> {
        let rule = format!("one of {}", Lesson::ALL.map(Lesson::name).join(", "));
        if let Some(lesson) = self.read(Setting::Lesson, &rule, Lesson::named)? {
            if self.has(Setting::Layout) || self.board.is_some() {
                return Err(self.problem(Setting::Lesson, "cannot go with another board."));
            }
            return match lesson.layout() {
                Ok(layout) => Ok(Some(layout)),
                Err(cause) => Err(self.problem(Setting::Lesson, &format!("cannot read {cause}."))),
            };
        }
        if let Some(code) = self.get(Setting::Layout) {
            if self.board.is_some() {
                return Err(self.problem(Setting::Layout, "cannot go with a board file."));
            }
            return match Layout::from_code(self.grid(default)?, code) {
                Ok(layout) => Ok(Some(layout)),
                Err(cause) => Err(self.problem(Setting::Layout, &format!("is damaged: {cause}."))),
            };
        }
        Ok(self.board.clone())
    }

    /// A given board is played as it is, so the other settings must not ask for another.
    fn check_against_layout(&self, layout: &Layout) -> Result<(), Problem> {
        self.expect(Setting::Rows, layout.grid.rows)?;
        self.expect(Setting::Cols, layout.grid.cols)?;
        self.expect(Setting::Mines, layout.count())?;
        let clash = "cannot go with a given board, which is played as it is.";
        if self.has(Setting::Level) {
            return Err(self.problem(Setting::Level, clash));
        }
        // Share writes a no-guess board as its layout and first press, which the solver checks.
        let is_shared = self.has(Setting::Layout) && self.has(Setting::Start);
        if self.switch(Setting::NoGuess)? && !is_shared {
            return Err(self.problem(Setting::NoGuess, clash));
        }
        Ok(())
    }

    /// If this number was typed at all, it must be that of the given board.
    fn expect(&self, setting: Setting, expected: usize) -> Result<(), Problem> {
        let rule = format!("{expected}, as on the given board");
        self.read(setting, &rule, |text| whole_number(text).filter(|&number| number == expected))?;
        Ok(())
    }

    pub fn number(
        &self,
        setting: Setting,
        min: usize,
        max: usize,
    ) -> Result<Option<usize>, Problem> {
        let rule = format!("a whole number from {min} to {max}");
        let is_in_range = |number: &usize| (min..=max).contains(number);
        self.read(setting, &rule, |text| whole_number(text).filter(is_in_range))
    }

    /// In a link, its name alone turns a switch on.
    fn switch(&self, setting: Setting) -> Result<bool, Problem> {
        let is_on = self.read(setting, "1 or 0", |text| match text {
            "1" | "" => Some(true),
            "0" => Some(false),
            _ => None,
        })?;
        Ok(is_on.unwrap_or(false))
    }

    /// The value, if one was given. It must be as `rule` says, which `parse` checks.
    fn read<T>(
        &self,
        setting: Setting,
        rule: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        let Some(text) = self.get(setting) else { return Ok(None) };
        if let Some(value) = parse(text) {
            Ok(Some(value))
        } else if text.is_empty() {
            Err(self.problem(setting, &format!("is empty, but must be {rule}.")))
        } else {
            Err(self.problem(setting, &format!("must be {rule}, not {}.", quoted(text))))
        }
    }

    /// `fault` is the rest of a sentence that begins with the setting's name.
    fn problem(&self, setting: Setting, fault: &str) -> Problem {
        let sentence = match self.source {
            Source::Flags => format!("--{} {fault}", setting.spelling()),
            Source::Link => format!("In the link, {} {fault}", setting.spelling()),
            Source::Form(_) => format!("{} {fault}", setting.title()),
        };
        Problem { setting, sentence }
    }
}

/// Takes the full-width digits of Chinese and Japanese keyboards too.
pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let narrowed = |digit: char| match digit {
        '０'..='９' => char::from(b'0' + (u32::from(digit) - u32::from('０')) as u8),
        other => other,
    };
    text.chars().map(narrowed).collect::<String>().parse().ok()
}
