//! The link or the command that gives everyone exactly this board.

use super::{App, Effect, Page};
use crate::platform::Output;
use crate::play::Move;
use crate::settings::{Plan, command_line, query};
use crate::sketch::{Look, Runner, Tile};

/// Web hosts and Windows's command line both stop at about 8,000 characters.
pub const MAX_SHARED: usize = 7500;
const TOO_LARGE: &str = "This layout is too large to fit in a link or a command. Share its file, \
    or a board with a plain seed.";

impl App {
    pub(super) fn share(&mut self, game: &mut Runner) {
        // The mines depend on the first press. A lesson's board is shared for the class to predict.
        let (history, plan, look) = (self.play().history(), self.play().plan(), game.look());
        if history.first_open().or(history.opened_after).is_none()
            && !(plan.layout.is_some() && plan.is_lesson())
        {
            let mut places = (plan.grid.middle()..plan.grid.area()).chain(0..plan.grid.middle());
            let is_safe = |&it: &usize| look.tile(it) == Tile::Covered && !look.has_mine(it);
            let index = places.find(is_safe).unwrap_or(0);
            self.effects.push(Effect::Reveal(index));
            self.make(game, Move::Open(index));
        }
        let text = self.text_to_share(game.look());
        if text.len() > MAX_SHARED {
            return self.warn(TOO_LARGE.into());
        }
        self.output(Output::Copy(text.clone()));
        self.open(Page::Share(text, self.share_advice(None)), None);
    }

    /// With the step view as it is now.
    fn text_to_share(&self, game: Look) -> String {
        let (history, plan, layout) = (self.play().history(), self.play().plan(), game.layout());
        // A given layout's first press may have hit a mine, which nobody wants to start with.
        let start = history.first_open().filter(|&it| plan.layout.is_none() || !layout.mines[it]);
        let no_guess = history.dealt.is_some() && start.is_some();
        let (step, code) = (self.stepper.is_on(), self.stepper.code().is_some());
        let plan =
            Plan { start: start.or(plan.start), no_guess: false, step, code, ..plan.clone() };
        let by_layout = Plan { no_guess, ..plan.with_layout(layout) };
        // A no-guess seed may give another board in another release; its layout cannot. Nor can a
        // link repeat a first press that the sketch has made.
        let is_own_press = history.first_open().is_none() && history.opened_after.is_some();
        let plan = if no_guess || is_own_press { &by_layout } else { &plan };
        if let Some(address) = &self.address {
            return format!("{address}?{}", query(plan));
        }
        let by_cargo = std::env::var_os("CARGO").is_some();
        let program = if by_cargo { "cargo run --" } else { "minesweeper" };
        let flags = command_line(plan).or_else(|| command_line(&by_layout));
        format!("{program} {}", flags.unwrap_or_default())
    }

    /// `was_copied` is `None` until the platform has answered.
    fn share_advice(&self, was_copied: Option<bool>) -> String {
        let (what, remedy) = match self.address {
            Some(_) => ("link", "The browser would not copy it, so select it."),
            None => ("command", "The copy failed, so select it in the terminal."),
        };
        let about = format!("This {what} opens exactly this board.");
        match was_copied {
            None => about,
            Some(true) => format!("Copied. {about}"),
            Some(false) => format!("{about} {remedy}"),
        }
    }

    pub fn note_copied(&mut self, was_copied: bool) {
        let advice = self.share_advice(Some(was_copied));
        if let Some(Page::Share(_, shown)) = self.dialogs.page_mut() {
            *shown = advice.clone();
            self.say(advice);
        }
    }
}
