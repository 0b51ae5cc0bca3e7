//! The link or the command that gives everyone exactly this board.

use super::dialogs::Page;
use super::state::{App, CameraRequest, example_flag};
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
        // The mines depend on the first press, so make one. A lesson's board has its mines already,
        // and stays covered for the class to predict.
        let plan = self.play().plan();
        let is_lesson_board = plan.layout.is_some() && plan.is_lesson();
        if !self.play().history().has_begun() && !is_lesson_board {
            self.open_a_safe_button(game);
        }
        let text = self.text_to_share(game.look());
        if text.len() > MAX_SHARED {
            return self.warn(TOO_LARGE.into());
        }
        self.output(Output::Copy(text.clone()));
        self.open(Page::Share { text, advice: self.share_advice(None) }, None);
    }

    /// Opens the first covered button without a mine, searching from the middle.
    fn open_a_safe_button(&mut self, game: &mut Runner) {
        let grid = self.play().grid();
        let look = game.look();
        let mut indexes = (grid.middle()..grid.area()).chain(0..grid.middle());
        let is_safe = |&index: &usize| look.tile(index) == Tile::Covered && !look.has_mine(index);
        let index = indexes.find(is_safe).unwrap_or(0);
        self.camera_requests.push(CameraRequest::Reveal(index));
        self.make_move(game, Move::Open(index));
    }

    /// The link or the command. It also turns the step view on, if that is on here.
    fn text_to_share(&self, game: Look) -> String {
        let history = self.play().history();
        let layout = game.layout();
        // A given layout's first press may have hit a mine, which nobody wants to start with.
        let is_safe = |&index: &usize| history.plan.layout.is_none() || !layout.mines[index];
        let start = history.first_open().filter(is_safe);
        let is_dealt = history.dealt.is_some() && start.is_some();
        let no_guess = is_dealt && history.plan.no_guess;
        let by_seed = Plan {
            start: start.or(history.plan.start),
            no_guess: false,
            step: self.stepper.is_on(),
            code: self.stepper.code().is_some(),
            ..history.plan.clone()
        };
        let by_layout = Plan { no_guess, ..by_seed.with_layout(layout) };
        // A no-guess seed may give another board in another release, and kept mines do not follow
        // from the first press. Nor can a link repeat a first press that the sketch has made.
        let is_sketchs_press = history.has_begun() && history.first_open().is_none();
        let plan = if is_dealt || is_sketchs_press { &by_layout } else { &by_seed };
        if let Some(address) = &self.address {
            return format!("{address}?{}", query(plan));
        }
        let by_cargo = std::env::var_os("CARGO").is_some();
        let program = if by_cargo {
            format!("cargo run{} --", example_flag(self.example))
        } else {
            self.example.unwrap_or("minesweeper").into()
        };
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
        if let Some(Page::Share { advice: shown, .. }) = self.dialogs.page_mut() {
            *shown = advice.clone();
            self.say(advice);
        }
    }
}
