//! The dialogs: opening and closing them, sharing, and starting a game from the form.

use super::{Action, App, Form, FormAction};
use crate::platform::Output;
use crate::progress::{History, Kind, Move};
use crate::settings::{Name, Plan, Problem, command_line, query};
use crate::sketch::Sketch;

/// Web hosts and Windows's command line both stop at about 8,000 characters.
const MAX_SHARED: usize = 7500;

pub enum Page {
    Menu,
    Help,
    BestTimes,
    /// What was copied, and a sentence about it.
    Share(String, &'static str),
    Form(Form),
}

pub struct Dialog {
    pub page: Page,
    /// The control that the keyboard works.
    pub focus: Option<Action>,
    /// In pixels.
    pub scroll: f32,
}

impl App {
    pub fn form(&self) -> Option<&Form> {
        match &self.dialog.as_ref()?.page {
            Page::Form(form) => Some(form),
            _ => None,
        }
    }

    pub fn form_mut(&mut self) -> Option<&mut Form> {
        match &mut self.dialog.as_mut()?.page {
            Page::Form(form) => Some(form),
            _ => None,
        }
    }

    pub fn focus(&mut self, action: Action) {
        if let Some(dialog) = &mut self.dialog {
            dialog.focus = Some(action);
        }
        self.form_mut().into_iter().for_each(|form| form.selected = true);
    }

    pub(super) fn show(&mut self, page: Page) {
        let focus = matches!(page, Page::Form(_)).then_some(field(Name::Cols));
        self.say(self.page_text(&page));
        self.dialog = Some(Dialog { page, focus, scroll: 0.0 });
    }

    pub fn focused_field(&self) -> Option<Name> {
        match self.dialog.as_ref()?.focus? {
            Action::Form(FormAction::Field(name)) => Some(name),
            _ => None,
        }
    }

    /// Closes the alert if there is one, and otherwise the dialog.
    pub(super) fn close(&mut self) {
        match self.form_mut().and_then(|form| form.alert.take()) {
            Some((_, problem)) => self.focus(field(problem.name)),
            None => self.dialog = None,
        }
    }

    pub(super) fn use_form(&mut self, game: &mut dyn Sketch, action: FormAction) {
        let defaults = self.next_plan();
        let Some(form) = self.form_mut() else { return };
        form.apply(action);
        match (action, form.check(&defaults)) {
            (FormAction::Start, Ok(plan)) => {
                self.dialog = None;
                self.switch_to(game, History::new(plan));
            }
            (FormAction::Start, Err(problem)) => {
                form.alert = Some(("Cannot start", problem.clone()));
                self.say(problem.sentence);
            }
            (FormAction::Nudge(name, _), _) => self.focus(field(name)),
            _ => self.focus(Action::Form(action)),
        }
    }

    /// The form would hide a notice, so there it is an alert.
    pub fn refuse_paste(&mut self, cause: &str) {
        let sentence = format!("Nothing was pasted: {cause}.");
        let name = self.focused_field().unwrap_or(Name::Seed);
        let Some(form) = self.form_mut() else { return self.warn(sentence) };
        form.alert = Some(("Cannot paste", Problem { name, sentence: sentence.clone() }));
        self.say(sentence);
    }

    pub(super) fn share(&mut self, game: &mut dyn Sketch) {
        // The mines depend on the first press, so there is no board to share before it.
        if self.play.plan().layout.is_none() && self.play.history.first_open().is_none() {
            let grid = self.play.grid();
            let mut places = (grid.middle()..grid.area()).chain(0..grid.middle());
            let is_free = |&index: &usize| game.tile(grid, index) == crate::sketch::Tile::Covered;
            let index = places.find(is_free).unwrap_or(0);
            self.camera.reveal(index);
            self.make(game, Move { kind: Kind::Open, index });
        }
        let step = self.lesson.is_some();
        let plan = Plan { step, no_guess: false, ..self.play.history.exact_plan() };
        let by_layout = plan.with_layout(self.play.layout(game));
        // A no-guess seed may give another board in another release; its layout cannot.
        let plan = if self.play.history.dealt.is_some() { &by_layout } else { &plan };
        let (text, advice) = match &self.address {
            Some(address) => (
                format!("{address}?{}", query(plan)),
                "Copied. This link opens exactly this board.",
            ),
            None => {
                let by_cargo = std::env::var_os("CARGO").is_some();
                let program = if by_cargo { "cargo run --" } else { "minesweeper" };
                let flags = command_line(plan).or_else(|| command_line(&by_layout));
                let text = format!("{program} {}", flags.unwrap_or_default());
                (text, "Copied. This command opens exactly this board.")
            }
        };
        if text.len() > MAX_SHARED {
            let why = "This layout is too large to fit in a link or a command.";
            return self.warn(format!("{why} Share its file, or a board with a plain seed."));
        }
        self.outputs.push(Output::Copy(text.clone()));
        self.show(Page::Share(text, advice));
    }
}

fn field(name: Name) -> Action {
    Action::Form(FormAction::Field(name))
}
