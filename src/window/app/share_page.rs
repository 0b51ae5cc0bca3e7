//! Share's dialog.

use crate::play::RaceKey;

/// It has the link or the command for each position of its switch.
pub struct SharePage {
    pub(super) with_help: String,
    pub(super) without_help: String,
    pub(super) race: RaceKey,
    pub(super) no_help: bool,
    pub(super) is_link: bool,
    /// `None` until the platform has answered.
    pub(super) was_copied: Option<bool>,
}

impl SharePage {
    pub fn no_help(&self) -> bool {
        self.no_help
    }

    pub fn text(&self) -> &str {
        if self.no_help { &self.without_help } else { &self.with_help }
    }

    /// Whichever way the switch is.
    pub fn both_texts(&self) -> [&str; 2] {
        [&self.with_help, &self.without_help]
    }

    pub fn about_switch(&self) -> String {
        format!(
            "For a race: no peek, hint, odds, auto-play, undo or step view. The end says which \
             try it was at board {}.",
            self.race.board_number()
        )
    }

    pub fn advice(&self) -> String {
        let (what, remedy) = if self.is_link {
            ("link", "The browser would not copy it, so select it.")
        } else {
            ("command", "The copy failed, so select it in the terminal.")
        };
        let help = if self.no_help { ", with no help" } else { "" };
        let about = format!("This {what} opens exactly this board{help}.");
        match self.was_copied {
            None => about,
            Some(true) => format!("Copied. {about}"),
            Some(false) => format!("{about} {remedy}"),
        }
    }
}
