//! Opens a dialog, and fills in the form.

use super::action::Choice;
use super::dialogs::{Alert, Page};
use super::state::App;
use super::words;
use crate::play::History;
use crate::settings::{Level, Plan, Problem, Setting};
use crate::sketch::Runner;

impl App {
    pub(super) fn open(&mut self, page: Page, focus: Option<Choice>) {
        let text = words::page_text(self, &page).join(" ");
        self.say(format!("{}. {text} Escape closes.", page.title()));
        self.dialogs.open(page, focus);
    }

    /// The form would hide a notice, so there it is an alert.
    pub(super) fn alert(&mut self, title: &'static str, problem: Problem) {
        if self.dialogs.form().is_none() {
            return self.warn(problem.sentence);
        }
        self.say(problem.sentence.clone());
        self.dialogs.show_alert(Alert { title, problem });
    }
}

/// The form.
impl App {
    /// Changes this field, or else the focused one.
    pub fn edit(&mut self, given: Option<Setting>, change: &dyn Fn(&mut String)) {
        let Some(field) = given.or(self.dialogs.focused_field()) else { return };
        let Some(Page::Form(form)) = self.dialogs.page_mut() else { return };
        if form.is_writable(field) {
            form.edit(field, change);
        }
        // Only a page gives the field, and there the browser speaks what is typed.
        if given.is_none() {
            let sentence = format!("{}: {}", field.title(), form.text(field));
            self.say(sentence);
        }
    }

    pub fn refuse_paste(&mut self, cause: &str) {
        let name = self.dialogs.focused_field().unwrap_or(Setting::Seed);
        let sentence = format!("Nothing was pasted: {cause}.");
        self.alert("Cannot paste", Problem { setting: name, sentence });
    }

    pub(super) fn use_form(&mut self, game: &mut Runner, choice: Choice) {
        // Of this plan, the form takes only the seed, should none be typed.
        let defaults = Plan { start: None, layout: None, ..self.next_plan() };
        let Some(Page::Form(form)) = self.dialogs.page_mut() else { return };
        match choice {
            Choice::Preset(number) => form.use_preset(number),
            Choice::Rule(rule) => form.set_win_rule(rule),
            Choice::NoGuess(on) => form.set_no_guess(on),
            Choice::Nudge(field, by) => {
                form.nudge(field, by);
                return self.dialogs.set_focus(Choice::Field(field));
            }
            Choice::Start => {
                return match form.typed().check(&defaults) {
                    Ok(plan) => self.start(game, plan),
                    Err(problem) => self.alert("Cannot start", problem),
                };
            }
            _ => {}
        }
        self.dialogs.set_focus(choice);
    }

    /// As if it had been picked in the form, with the rules left as they are.
    pub(super) fn start_level(&mut self, game: &mut Runner, level: Level) {
        let Level { grid, mines, .. } = level;
        let no_help = self.play().plan().no_help;
        let plan = Plan { grid, mines, no_help, start: None, layout: None, ..self.next_plan() };
        self.start(game, plan);
    }

    fn start(&mut self, game: &mut Runner, plan: Plan) {
        // The lesson turned the step view on, so leaving the lesson turns it off.
        if self.play().plan().is_on_lesson_board() {
            self.stepper.set_on(false);
        }
        let step = plan.step && self.stepper.is_on();
        self.begin(game, History::new(Plan { step, code: step && plan.code, ..plan }));
    }
}
