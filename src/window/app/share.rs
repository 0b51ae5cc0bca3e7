//! The link or the command that gives everyone exactly this board.

use super::dialogs::Page;
use super::share_page::SharePage;
use super::state::{App, CameraRequest, example_flag};
use crate::grid::Grid;
use crate::platform::Output;
use crate::play::{Move, RaceKey};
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
        // Whoever shares from the step view wants the class to see the steps.
        let keeps_switch_on = self.shares_no_help && !self.stepper.is_on();
        let race = self.plan_to_share(game.look(), true);
        let share = SharePage {
            with_help: self.text_of(&self.plan_to_share(game.look(), false)),
            without_help: self.text_of(&race),
            race: RaceKey::of(&race),
            no_help: self.play().plan().no_help || keeps_switch_on,
            is_link: self.address.is_some(),
            was_copied: None,
        };
        if share.both_texts().iter().any(|text| text.len() > MAX_SHARED) {
            return self.warn(TOO_LARGE.into());
        }
        self.output(Output::Copy(share.text().into()));
        self.open(Page::Share(share), None);
    }

    /// It changes what is shared, and not the game on show.
    pub(super) fn toggle_shared_help(&mut self) {
        let Some(Page::Share(share)) = self.dialogs.page_mut() else { return };
        share.no_help = !share.no_help;
        share.was_copied = None;
        self.shares_no_help = share.no_help;
        let text = share.text().into();
        let sentence = if share.no_help { "No help on." } else { "No help off." };
        self.output(Output::Copy(text));
        self.say(sentence.into());
    }

    /// Opens the first covered button without a mine, searching from the middle.
    fn open_a_safe_button(&mut self, game: &mut Runner) {
        let look = game.look();
        let is_safe = |&index: &usize| look.tile(index) == Tile::Covered && !look.has_mine(index);
        let index = from_the_middle(look.grid()).find(is_safe).unwrap_or(0);
        self.camera_requests.push(CameraRequest::Reveal(index));
        self.make_move(game, Move::Open(index));
    }

    /// It also turns the step view on, if that is on here.
    fn plan_to_share(&self, game: Look, no_help: bool) -> Plan {
        let history = self.play().history();
        let layout = game.layout();
        // A given layout's first press may have hit a mine, which nobody wants to start with.
        let is_safe = |&index: &usize| history.plan.layout.is_none() || !layout.mines[index];
        let start = history.first_open().filter(is_safe);
        let is_dealt = history.dealt.is_some() && start.is_some();
        let no_guess = is_dealt && history.plan.no_guess;
        let mut by_seed = Plan {
            start: start.or(history.plan.start),
            no_guess: false,
            no_help: false,
            step: self.stepper.is_on(),
            code: self.stepper.code().is_some(),
            ..history.plan.clone()
        };
        if no_help {
            by_seed = by_seed.without_help();
            // A race does not begin with a guess, even on a lesson's covered board.
            if by_seed.layout.is_some() && by_seed.start.is_none() {
                by_seed.start = from_the_middle(layout.grid).find(is_safe);
            }
        }
        let by_layout = Plan { no_guess, ..by_seed.with_layout(layout) };
        // A no-guess seed may give another board in another release, and kept mines do not follow
        // from the first press. Nor can a link repeat a first press that the sketch has made.
        let is_sketchs_press = history.has_begun() && history.first_open().is_none();
        let is_seed_unsafe = self.address.is_none() && command_line(&by_seed).is_none();
        if is_dealt || is_sketchs_press || is_seed_unsafe { by_layout } else { by_seed }
    }

    /// The link or the command.
    fn text_of(&self, plan: &Plan) -> String {
        if let Some(address) = &self.address {
            return format!("{address}?{}", query(plan));
        }
        let by_cargo = std::env::var_os("CARGO").is_some();
        let program = if by_cargo {
            format!("cargo run{} --", example_flag(self.example))
        } else {
            self.example.unwrap_or("minesweeper").into()
        };
        format!("{program} {}", command_line(plan).unwrap_or_default())
    }

    pub fn note_copied(&mut self, was_copied: bool) {
        if let Some(Page::Share(share)) = self.dialogs.page_mut() {
            share.was_copied = Some(was_copied);
            let advice = share.advice();
            self.say(advice);
        }
    }
}

/// Every index, from the middle of the board on.
fn from_the_middle(grid: Grid) -> impl Iterator<Item = usize> {
    (grid.middle()..grid.area()).chain(0..grid.middle())
}
