//! The form for a new board, as it has been filled in so far.

use super::FormAction;
use crate::grid::Grid;
use crate::settings::{LEVELS, MIN_SIDE, Name, Plan, Problem, Seed, Source, WinRule, Wishes};

pub const FIELDS: [Name; 4] = [Name::Cols, Name::Rows, Name::Mines, Name::Seed];
const MAX_DIGITS: usize = 7;

pub struct Form {
    largest: Grid,
    texts: [String; 4],
    /// Typing replaces the text of the focused field, as it does a selection.
    pub selected: bool,
    pub win_rule: WinRule,
    pub no_guess: bool,
    /// A title, and why Start or a paste was refused.
    pub alert: Option<(&'static str, Problem)>,
}

fn slot(name: Name) -> usize {
    FIELDS.iter().position(|&field| field == name).unwrap_or(0)
}

impl Form {
    pub fn new(plan: &Plan, largest: Grid) -> Form {
        let seed = if plan.seed.chosen { plan.seed.text.clone() } else { String::new() };
        let [cols, rows, mines] =
            [plan.grid.cols, plan.grid.rows, plan.mines].map(|n| n.to_string());
        let Plan { win_rule, no_guess, .. } = *plan;
        let texts = [cols, rows, mines, seed];
        Form { largest, texts, selected: true, win_rule, no_guess, alert: None }
    }

    pub fn text(&self, name: Name) -> &str {
        &self.texts[slot(name)]
    }

    fn wishes(&self) -> Wishes {
        let mut wishes = Wishes::new(Source::Form(self.largest));
        for name in FIELDS {
            // No seed asks for a random one, where no number is a mistake.
            if name != Name::Seed || !self.text(name).trim().is_empty() {
                wishes.set(name, self.text(name));
            }
        }
        wishes.set(Name::Win, self.win_rule.name());
        wishes.set(Name::NoGuess, if self.no_guess { "1" } else { "0" });
        wishes
    }

    /// The values that a number field takes. The mines have none until both sides are valid.
    pub fn range(&self, name: Name) -> Option<(usize, usize)> {
        match name {
            Name::Cols => Some((MIN_SIDE, self.largest.cols)),
            Name::Rows => Some((MIN_SIDE, self.largest.rows)),
            Name::Mines => self.wishes().grid(self.largest).ok().map(|grid| (1, grid.area() - 1)),
            _ => None,
        }
    }

    pub fn is_writable(&self, name: Name) -> bool {
        name == Name::Seed || self.range(name).is_some()
    }

    pub fn is_at_level(&self, level: usize) -> bool {
        self.texts[..3] == level_texts(level)
    }

    /// Changes a field's text. Too much of it is kept as too much, for Start to refuse.
    pub fn edit(&mut self, name: Name, change: impl FnOnce(&mut String)) {
        if self.is_writable(name) {
            let text = &mut self.texts[slot(name)];
            if std::mem::take(&mut self.selected) {
                text.clear();
            }
            change(text);
            let most = 1 + if name == Name::Seed { Seed::MAX_CHARS } else { MAX_DIGITS };
            *text = text.chars().filter(|c| !c.is_control()).take(most).collect();
        }
    }

    pub fn apply(&mut self, action: FormAction) {
        match action {
            FormAction::Level(level) => self.texts[..3].clone_from_slice(&level_texts(level)),
            FormAction::Rule(rule) => self.win_rule = rule,
            FormAction::NoGuess(on) => self.no_guess = on,
            FormAction::Nudge(name, by) => {
                if let Some((min, max)) = self.range(name) {
                    let old = self.text(name).trim().parse::<usize>();
                    let new = old.map_or(min, |old| old.saturating_add_signed(by).clamp(min, max));
                    self.texts[slot(name)] = new.to_string();
                }
            }
            FormAction::Field(_) | FormAction::Start => {}
        }
        self.selected = true;
    }

    /// `defaults` supplies only the seed, should none be typed.
    pub fn check(&self, defaults: &Plan) -> Result<Plan, Problem> {
        self.wishes().check(&Plan { start: None, layout: None, ..defaults.clone() })
    }
}

fn level_texts(level: usize) -> [String; 3] {
    let level = &LEVELS[level];
    [level.grid.cols, level.grid.rows, level.mines].map(|number| number.to_string())
}
