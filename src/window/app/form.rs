//! The form for a new board, as it has been filled in so far.

use super::action::Choice;
use crate::grid::Grid;
use crate::platform::page;
use crate::settings::{
    LEVELS, Level, MIN_SIDE, Plan, Seed, Setting, Source, TypedSettings, WinRule, whole_number,
};

const FIELDS: [Setting; 4] = [Setting::Rows, Setting::Cols, Setting::Mines, Setting::Seed];
const MAX_DIGITS: usize = 7;

pub struct Form {
    presets: Vec<Level>,
    /// The size cannot be typed, since the game stops on some.
    has_only_presets: bool,
    largest: Grid,
    /// In the order of [`FIELDS`].
    texts: [String; 4],
    /// Typing replaces the text of the focused field, as it does a selection.
    is_selected: bool,
    win_rule: WinRule,
    no_guess: bool,
}

fn index_of(field: Setting) -> usize {
    FIELDS.iter().position(|&other| other == field).unwrap_or_default()
}

fn size_texts(Level { grid, mines, .. }: Level) -> [String; 3] {
    [grid.rows, grid.cols, mines].map(|number| number.to_string())
}

impl Form {
    /// It starts from the plan on show, but never from its seed: New is for a new board.
    pub fn new(plan: &Plan, constants: &Plan, largest: Grid) -> Form {
        let mut presets: Vec<Level> = Vec::new();
        let own = Level { name: "Default", grid: constants.grid, mines: constants.mines };
        for level in LEVELS.into_iter().chain([own]) {
            let is_same = |preset: &Level| preset.grid == level.grid && preset.mines == level.mines;
            let is_offered = level.name == own.name || page::offers_size(level.grid, level.mines);
            if is_offered && !presets.iter().any(is_same) {
                presets.push(level);
            }
        }
        let shown = Level { grid: plan.grid, mines: plan.mines, ..own };
        let first = if page::offers_size(shown.grid, shown.mines) { shown } else { own };
        let [rows, cols, mines] = size_texts(first);
        let texts = [rows, cols, mines, String::new()];
        let Plan { win_rule, no_guess, .. } = *plan;
        let has_only_presets = !page::offers_every_size();
        Form { presets, has_only_presets, largest, texts, is_selected: true, win_rule, no_guess }
    }

    /// Those that it shows.
    pub fn fields(&self) -> &'static [Setting] {
        if self.has_only_presets { &[Setting::Seed] } else { &FIELDS }
    }

    pub fn first_focus(&self) -> Choice {
        if self.has_only_presets { Choice::Start } else { Choice::Field(Setting::Rows) }
    }

    pub fn presets(&self) -> &[Level] {
        &self.presets
    }

    pub fn text(&self, field: Setting) -> &str {
        &self.texts[index_of(field)]
    }

    pub fn is_selected(&self) -> bool {
        self.is_selected
    }

    pub fn select_all(&mut self) {
        self.is_selected = true;
    }

    pub fn win_rule(&self) -> WinRule {
        self.win_rule
    }

    pub(super) fn set_win_rule(&mut self, rule: WinRule) {
        self.win_rule = rule;
    }

    pub(super) fn set_no_guess(&mut self, no_guess: bool) {
        self.no_guess = no_guess;
    }

    /// Whether one of a row of choices is the chosen one; `None` for any other control.
    pub fn is_on(&self, choice: Choice) -> Option<bool> {
        match choice {
            Choice::Preset(number) => Some(self.texts[..3] == size_texts(self.presets[number])),
            Choice::Rule(rule) => Some(rule == self.win_rule),
            Choice::NoGuess(on) => Some(on == self.no_guess),
            _ => None,
        }
    }

    pub(super) fn typed(&self) -> TypedSettings {
        let mut typed = TypedSettings::new(Source::Form(self.largest));
        for field in FIELDS {
            // An empty seed means a random one. An empty number is passed on, to be refused.
            if field != Setting::Seed || !self.text(field).trim().is_empty() {
                typed.set(field, self.text(field));
            }
        }
        typed.set(Setting::Win, &self.win_rule.name());
        typed.set(Setting::NoGuess, if self.no_guess { "1" } else { "0" });
        typed
    }

    /// A number field's least and greatest value. The mines have none until the size is valid.
    pub fn range(&self, field: Setting) -> Option<(usize, usize)> {
        match field {
            Setting::Rows => Some((MIN_SIDE, self.largest.rows)),
            Setting::Cols => Some((MIN_SIDE, self.largest.cols)),
            Setting::Mines => {
                let grid = self.typed().grid(self.largest).ok()?;
                Some((1, grid.area() - 1))
            }
            _ => None,
        }
    }

    pub fn is_writable(&self, field: Setting) -> bool {
        field == Setting::Seed || (!self.has_only_presets && self.range(field).is_some())
    }

    pub(super) fn nudge(&mut self, field: Setting, by: isize) {
        let Some((min, max)) = self.range(field) else { return };
        let new = match whole_number(self.text(field).trim()) {
            Some(old) => old.saturating_add_signed(by).clamp(min, max),
            None => min,
        };
        self.texts[index_of(field)] = new.to_string();
    }

    pub(super) fn use_preset(&mut self, number: usize) {
        self.texts[..3].clone_from_slice(&size_texts(self.presets[number]));
    }

    /// Keeps wrong text, and one character over the limit, so that Start can say what is wrong.
    pub(super) fn edit(&mut self, field: Setting, change: &dyn Fn(&mut String)) {
        let text = &mut self.texts[index_of(field)];
        if self.is_selected {
            text.clear();
            self.is_selected = false;
        }
        change(text);
        let limit = if field == Setting::Seed { Seed::MAX_CHARS } else { MAX_DIGITS };
        *text = text.chars().filter(|letter| !letter.is_control()).take(limit + 1).collect();
    }
}
