//! How the player likes the game.

use std::fmt::{self, Display, Formatter};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Preferences {
    /// `None` leaves it to the system.
    pub theme: Option<String>,
    pub question_marks: bool,
}

impl Preferences {
    /// `None` unless the line is a sound preference.
    pub(super) fn read_line(&mut self, key: &str, value: &str) -> Option<()> {
        match (key, value) {
            ("theme", _) => self.theme = Some(value.to_string()),
            ("question-marks", "on" | "off") => self.question_marks = value == "on",
            _ => return None,
        }
        Some(())
    }

    pub(super) fn merge(&mut self, other: Preferences) {
        self.theme = other.theme.or(self.theme.take());
        self.question_marks |= other.question_marks;
    }
}

impl Display for Preferences {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if let Some(theme) = &self.theme {
            writeln!(out, "theme {theme}")?;
        }
        writeln!(out, "question-marks {}", if self.question_marks { "on" } else { "off" })
    }
}
