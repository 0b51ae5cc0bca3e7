//! What each control does, and when it can.

use super::words;
use super::{Action, App, Choice, Effect, Form, FormAction, PACES, Page, Shared};
use crate::debugger::{Stride, has_probes};
use crate::platform::Output;
use crate::play::{Ending, History, Move};
use crate::settings::{Plan, Problem, Setting};
use crate::sketch::{Look, Runner, Tile};
use crate::window::theme::THEMES;

const ZOOM_STEP: f32 = 1.25;

/// How a control stands.
#[derive(Clone, Copy, PartialEq)]
pub struct ControlState {
    pub is_enabled: bool,
    /// `None` for one that is no switch.
    pub is_on: Option<bool>,
}

impl App {
    pub fn choice_state(&self, choice: Choice) -> ControlState {
        match (choice, self.dialogs.form()) {
            (Choice::Action(action), _) => self.action_state(action),
            (Choice::Form(FormAction::Nudge(field, _)), Some(form)) => {
                ControlState { is_enabled: form.is_writable(field), is_on: None }
            }
            (Choice::Form(action), Some(form)) => {
                ControlState { is_enabled: true, is_on: form.is_on(action) }
            }
            _ => ControlState { is_enabled: true, is_on: None },
        }
    }

    pub fn action_state(&self, action: Action) -> ControlState {
        use Action::*;
        let button = |is_enabled| ControlState { is_enabled, is_on: None };
        let switch = |is_enabled, is_on| ControlState { is_enabled, is_on: Some(is_on) };
        let (play, coach, stepper) = (self.play(), &self.coach, &self.stepper);
        let (saves, proof) =
            (self.games.saves(), coach.proof_step().filter(|_| coach.is_walking()));
        match action {
            Restart | NewBoard | Menu | Share | Lessons | ZoomIn | ZoomOut | ZoomFit | Theme
            | BestTimes | Help | DismissNotice | Close => button(true),
            FlagMode => switch(true, self.flag_mode),
            FlagRest => {
                button(play.lacks_only_flags() && !self.games.is_paused() && !stepper.is_behind())
            }
            Undo => button(play.can_undo()),
            Redo => button(play.can_redo()),
            Retry => button(play.history().done > 0),
            Pause => switch(play.is_under_way(), self.games.is_paused()),
            Resume | Unfinished => button(!saves.is_lesson() && saves.others().next().is_some()),
            Hint => button(
                !stepper.is_behind() && self.games.ending().is_none_or(|it| it.missed().is_some()),
            ),
            AutoPlay => switch(
                coach.auto_plays() || !play.is_over() && !stepper.is_behind(),
                coach.auto_plays(),
            ),
            Odds => switch(true, coach.shows_odds()),
            StepThrough => switch(true, stepper.is_on()),
            Code => switch(stepper.has_code(), stepper.code().is_some()),
            ByLine => switch(stepper.has_code(), stepper.stride() == Stride::Line),
            Peek => switch(true, coach.peeks()),
            Neighbors => switch(true, coach.shows_neighbors()),
            OpenFile => button(self.address.is_some()),
            QuestionMarks => switch(true, saves.preferences().question_marks),
            // At the first step they still stop a playback that is running.
            FirstStep | StepBack => button(
                stepper.next_step().is_some()
                    || stepper.playback().is_some_and(|playback| !playback.is_at_start())
                    || proof.is_some_and(|(_, number, _)| number > 1),
            ),
            PlaySteps => button(stepper.playback().is_some()),
            StepForward | LastStep => {
                button(stepper.is_behind() || proof.is_some_and(|(_, number, all)| number < all))
            }
            StepInto | StepOut => button(has_probes() && stepper.is_behind()),
            Slower => button(self.pace > 0),
            Faster => button(self.pace + 1 < PACES.len()),
        }
    }

    pub fn choose(&mut self, game: &mut Runner, choice: Choice) {
        self.notices.set_passing(None);
        match choice {
            Choice::Action(action) => self.act(game, action),
            Choice::Form(action) => self.use_form(game, action),
            Choice::Resume(id) => self.resume(game, id),
            Choice::Discard(id) => self.discard(id),
            Choice::Lesson(lesson) => match lesson.layout() {
                Ok(layout) => {
                    self.stepper.set_on(true);
                    let plan = self.next_plan().with_layout(layout);
                    self.begin(game, History::new(Plan { start: None, step: true, ..plan }));
                }
                Err(why) => {
                    self.dialogs.close();
                    self.warn(format!("Cannot read {why}."));
                }
            },
        }
    }

    fn act(&mut self, game: &mut Runner, action: Action) {
        if !self.action_state(action).is_enabled {
            return self.say(format!("{} is not possible now.", action.name()));
        }
        let keeps_menu = matches!(action, Action::Theme | Action::QuestionMarks);
        if matches!(self.dialogs.page(), Some(Page::Menu)) && !keeps_menu {
            self.dialogs.close();
        }
        self.carry_out(game, action);
        if let Some(is_on) = self.action_state(action).is_on {
            self.say(format!("{} {}.", action.name(), if is_on { "on" } else { "off" }));
        }
    }

    fn carry_out(&mut self, game: &mut Runner, action: Action) {
        match action {
            Action::Restart => {
                let history =
                    History::new(Plan { round: self.play().plan().round, ..self.next_plan() });
                self.begin(game, history);
            }
            Action::Retry => self.begin(game, self.play().history().for_retry()),
            Action::Resume | Action::Unfinished => self.resume_or_list(game, action),
            Action::Undo | Action::Redo => {
                if action == Action::Undo {
                    self.games.undo(game)
                } else {
                    self.games.redo(game)
                }
                self.coach.stop_auto_play();
                self.forget_board();
                self.say(format!("{}. {}", action.name(), words::headline(self)));
            }
            Action::Pause => self.games.set_paused(!self.games.is_paused()),
            Action::FlagMode => self.flag_mode = !self.flag_mode,
            Action::FlagRest => _ = self.make(game, Move::FlagRest),

            Action::NewBoard => {
                let form = Form::new(self.play().plan(), &self.constants, self.largest);
                self.open(Page::Form(form), Some(FormAction::Field(Setting::Rows).into()));
            }
            Action::Menu => self.open(Page::Menu, None),
            Action::Help => self.open(Page::Help, None),
            Action::Lessons => self.open(Page::Lessons, None),
            Action::BestTimes => {
                self.games.refresh();
                self.open(Page::BestTimes, None);
            }
            Action::Share => self.share(game),
            Action::OpenFile => self.output(Output::PickFile),
            Action::Close => self.dialogs.go_back(),
            Action::DismissNotice => self.notices.dismiss(),

            Action::Hint => self.give_hint(game.look()),
            Action::AutoPlay if self.coach.auto_plays() => {
                self.coach.stop_auto_play();
                self.coach.hide_hint();
                if self.stepper.is_behind() {
                    self.stepper.step(game.look(), 0);
                }
            }
            Action::AutoPlay => {
                self.coach.plan_move(self.next_beat());
                self.show_hint(game.look());
            }
            Action::Odds | Action::Peek => {
                if action == Action::Odds {
                    self.coach.toggle_odds()
                } else {
                    self.coach.toggle_peek()
                }
                self.note_aid();
            }
            Action::Neighbors => self.coach.toggle_neighbors(),

            Action::StepThrough => self.stepper.set_on(!self.stepper.is_on()),
            Action::Code => self.stepper.toggle_code(),
            Action::ByLine => self.stepper.toggle_stride(),
            Action::FirstStep => self.step(game.look(), isize::MIN),
            Action::StepBack => self.step(game.look(), -1),
            Action::StepForward => self.step(game.look(), 1),
            Action::LastStep => self.step(game.look(), isize::MAX),
            Action::StepInto | Action::StepOut => {
                self.coach.stop_auto_play();
                self.stepper.change_depth(game.look(), action == Action::StepInto);
                self.follow_step(true);
            }
            Action::PlaySteps if self.stepper.next_step().is_some() => self.step(game.look(), 0),
            Action::PlaySteps => self.stepper.play(game.look(), self.next_beat()),
            Action::Slower | Action::Faster => {
                self.pace = if action == Action::Slower { self.pace - 1 } else { self.pace + 1 };
                self.say(words::pace_text(self));
            }

            Action::ZoomIn => self.effects.push(Effect::Zoom(ZOOM_STEP)),
            Action::ZoomOut => self.effects.push(Effect::Zoom(1.0 / ZOOM_STEP)),
            Action::ZoomFit => self.effects.push(Effect::ResetZoom),
            Action::Theme => {
                let later =
                    THEMES.iter().skip_while(|theme| theme.name != self.theme().name).nth(1);
                // The round ends with the system's own theme, and then leaves it to the system.
                let is_last = self.theme_name() == self.system_theme().name;
                let name = (!is_last).then_some(later.unwrap_or(&THEMES[0]).name);
                self.games.change_preferences(|it| it.theme = name.map(String::from));
                self.say(format!("{} theme.", self.theme_name()));
            }
            Action::QuestionMarks => {
                let is_on = !self.games.saves().preferences().question_marks;
                self.games.change_preferences(|it| it.question_marks = is_on);
            }
        }
    }

    fn open(&mut self, page: Page, focus: Option<Choice>) {
        let text = words::page_text(self, &page).join(" ");
        self.say(format!("{}. {text} Escape closes.", page.title()));
        self.dialogs.open(page, focus);
    }

    /// Resume takes up the only game at once.
    fn resume_or_list(&mut self, game: &mut Runner, action: Action) {
        self.games.refresh();
        let ids: Vec<u64> = self.games.saves().others().map(|saved| saved.id).collect();
        match ids[..] {
            [latest, ..] if ids.len() > 1 || action == Action::Unfinished => {
                self.open(Page::Unfinished, Some(Choice::Resume(latest)))
            }
            _ => self.resume(game, ids.first().copied().unwrap_or_default()),
        }
    }

    /// Asked for again, a hint goes on through its proof.
    fn give_hint(&mut self, game: Look) {
        match self.games.ending().and_then(Ending::missed) {
            _ if self.coach.is_walking() => self.step(game, 1),
            Some(missed) => {
                self.coach.show_hint(Ok(missed.clone()));
                self.stepper.forget();
                self.tell_hint(game);
            }
            None => self.show_hint(game),
        }
    }

    /// Through a hint's proof, or else through the latest move.
    fn step(&mut self, game: Look, steps: isize) {
        if self.coach.is_walking() {
            self.coach.walk_proof(steps);
            self.tell_hint(game);
        } else {
            self.coach.stop_auto_play();
            self.stepper.step(game, steps);
            self.follow_step(true);
        }
    }

    fn use_form(&mut self, game: &mut Runner, action: FormAction) {
        let defaults = self.next_plan();
        let Some(form) = self.dialogs.form_mut() else { return };
        form.apply(action);
        match (action, form.check(&defaults)) {
            (FormAction::Start, Ok(plan)) => {
                // A lesson turns the step view on by itself, so it is over with the lesson.
                if self.play().plan().is_on_lesson_board() {
                    self.stepper.set_on(false);
                }
                let step = plan.step && self.stepper.is_on();
                self.begin(game, History::new(Plan { step, code: step && plan.code, ..plan }));
            }
            (FormAction::Start, Err(problem)) => {
                form.raise_alert("Cannot start", problem.clone());
                self.say(problem.sentence);
            }
            (FormAction::Nudge(field, _), _) => {
                self.dialogs.set_focus(FormAction::Field(field).into())
            }
            _ => self.dialogs.set_focus(action.into()),
        }
    }

    /// The form would hide a notice, so there it is an alert.
    pub fn refuse_paste(&mut self, cause: &str) {
        let sentence = format!("Nothing was pasted: {cause}.");
        let name = self.dialogs.focused_field().unwrap_or(Setting::Seed);
        let Some(form) = self.dialogs.form_mut() else { return self.warn(sentence) };
        form.raise_alert("Cannot paste", Problem { name, sentence: sentence.clone() });
        self.say(sentence);
    }

    fn share(&mut self, game: &mut Runner) {
        // The mines depend on the first press. A lesson's board is shared for the class to predict.
        let (plan, look) = (self.play().plan(), game.look());
        if self.play().history().first_open().or(self.play().history().opened_after).is_none()
            && !(plan.layout.is_some() && plan.is_lesson())
        {
            let mut places = (plan.grid.middle()..plan.grid.area()).chain(0..plan.grid.middle());
            let is_safe =
                |&index: &usize| look.tile(index) == Tile::Covered && !look.has_mine(index);
            let index = places.find(is_safe).unwrap_or(0);
            self.effects.push(Effect::Reveal(index));
            self.make(game, Move::Open(index));
        }
        let (step, code) = (self.stepper.is_on(), self.stepper.code().is_some());
        let plan = Plan { step, code, ..self.play().plan().clone() };
        match Shared::new(self.play(), game.look(), plan, self.address.as_deref()) {
            Ok(shared) => {
                self.output(Output::Copy(shared.text().into()));
                self.open(Page::Share(shared), None);
            }
            Err(sentence) => self.warn(sentence),
        }
    }

    pub fn note_copied(&mut self, was_copied: bool) {
        let Some(shared) = self.dialogs.shared_mut() else { return };
        shared.note_copied(was_copied);
        let (advice, text) = (shared.advice(), shared.text().to_string());
        self.say(advice);
        if !was_copied {
            self.output(Output::Print(text));
        }
    }
}
