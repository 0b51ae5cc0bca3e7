//! The link or the command that gives everyone exactly this board.

use crate::play::Play;
use crate::settings::{Plan, command_line, query};
use crate::sketch::Look;

/// Web hosts and Windows's command line both stop at about 8,000 characters.
pub const MAX_SHARED: usize = 7500;

pub struct Shared {
    text: String,
    is_link: bool,
    /// `None` until the platform has answered.
    was_copied: Option<bool>,
}

impl Shared {
    /// `plan` is the game's own, with the step view as it is now. `address` is the page's.
    pub fn new(
        play: &Play,
        game: Look,
        plan: Plan,
        address: Option<&str>,
    ) -> Result<Shared, String> {
        let (history, layout) = (play.history(), game.layout());
        // A given layout's first press may have hit a mine, which nobody wants to start with.
        let start =
            history.first_open().filter(|&first| plan.layout.is_none() || !layout.mines[first]);
        let no_guess = history.dealt.is_some() && start.is_some();
        let plan = Plan { start: start.or(plan.start), no_guess: false, ..plan };
        let by_layout = Plan { no_guess, ..plan.with_layout(layout) };
        // A no-guess seed may give another board in another release; its layout cannot. Nor can a
        // link repeat a first press that the sketch has made.
        let is_own_press = history.first_open().is_none() && history.opened_after.is_some();
        let plan = if no_guess || is_own_press { &by_layout } else { &plan };
        let text = match address {
            Some(address) => format!("{address}?{}", query(plan)),
            None => {
                let by_cargo = std::env::var_os("CARGO").is_some();
                let program = if by_cargo { "cargo run --" } else { "minesweeper" };
                let flags = command_line(plan).or_else(|| command_line(&by_layout));
                format!("{program} {}", flags.unwrap_or_default())
            }
        };
        if text.len() > MAX_SHARED {
            let why = "This layout is too large to fit in a link or a command.";
            return Err(format!("{why} Share its file, or a board with a plain seed."));
        }
        Ok(Shared { text, is_link: address.is_some(), was_copied: None })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn note_copied(&mut self, was_copied: bool) {
        self.was_copied = Some(was_copied);
    }

    pub fn advice(&self) -> String {
        let what = if self.is_link { "link" } else { "command" };
        let about = format!("This {what} opens exactly this board.");
        match (self.was_copied, self.is_link) {
            (None, _) => about,
            (Some(true), _) => format!("Copied. {about}"),
            (Some(false), true) => format!("{about} The browser would not copy it, so select it."),
            (Some(false), false) => {
                format!("{about} The copy failed, so select it in the terminal.")
            }
        }
    }
}
