//! What each control does, and when it can.

use super::{Action, App, Choice, Effect, Form, PACES, Page, words};
use crate::debugger::{Stride, has_probes};
use crate::platform::Output;
use crate::play::{History, Move};
use crate::settings::{Plan, Setting};
use crate::sketch::{Look, Runner};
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
        let (is_enabled, is_on) = match (choice, self.dialogs.form()) {
            (Choice::Action(action), _) => return self.action_state(action),
            (Choice::Field(it) | Choice::Nudge(it, _), Some(form)) => (form.is_writable(it), None),
            (_, Some(form)) => (true, form.is_on(choice)),
            _ => (true, None),
        };
        ControlState { is_enabled, is_on }
    }

    pub fn action_state(&self, action: Action) -> ControlState {
        use Action::*;
        let button = |is_enabled| ControlState { is_enabled, is_on: None };
        let switch = |is_enabled, is_on| ControlState { is_enabled, is_on: Some(is_on) };
        let (play, coach, stepper) = (self.play(), &self.coach, &self.stepper);
        let (saves, is_behind) = (self.games.saves(), stepper.is_behind());
        let proof = coach.proof_step().filter(|_| coach.is_walking());
        let ending = self.games.ending();
        match action {
            Restart | NewBoard | Menu | Share | Lessons | ZoomIn | ZoomOut | ZoomFit | Theme
            | BestTimes | Help | DismissNotice | Close => button(true),
            FlagMode => switch(true, self.flag_mode),
            FlagRest => button(play.lacks_only_flags() && !self.games.is_paused() && !is_behind),
            Undo => button(play.can_undo()),
            Redo => button(play.can_redo()),
            Retry => button(play.history().done > 0),
            Pause => switch(play.is_under_way(), self.games.is_paused()),
            Resume | Unfinished => button(!saves.is_lesson() && saves.others().next().is_some()),
            Hint => button(!is_behind && ending.is_none_or(|it| it.missed().is_some())),
            AutoPlay if coach.auto_plays() => switch(true, true),
            AutoPlay => switch(!play.is_over() && !is_behind, false),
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
                button(is_behind || proof.is_some_and(|(_, number, all)| number < all))
            }
            StepInto | StepOut => button(has_probes() && is_behind),
            Slower => button(self.pace > 0),
            Faster => button(self.pace + 1 < PACES.len()),
        }
    }

    pub fn choose(&mut self, game: &mut Runner, choice: Choice) {
        self.notices.forget_input();
        match choice {
            Choice::Action(action) => self.act(game, action),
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
            _ => self.use_form(game, choice),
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
                let plan = Plan { round: self.play().plan().round, ..self.next_plan() };
                self.begin(game, History::new(plan));
            }
            Action::Retry => self.begin(game, self.play().history().for_retry()),
            Action::Resume | Action::Unfinished => self.resume_or_list(game, action),
            Action::Undo | Action::Redo => {
                self.games.step(game, action == Action::Redo);
                self.coach.stop_auto_play();
                self.forget_board();
                self.say(format!("{}. {}", action.name(), words::headline(self)));
            }
            Action::Pause => self.games.set_paused(!self.games.is_paused()),
            Action::FlagMode => self.flag_mode = !self.flag_mode,
            Action::FlagRest => _ = self.make(game, Move::FlagRest),

            Action::NewBoard => {
                let form = Form::new(self.play().plan(), &self.constants, self.largest);
                self.open(Page::Form(form), Some(Choice::Field(Setting::Rows)));
            }
            Action::Menu => self.open(Page::Menu, None),
            Action::Help => self.open(Page::Help, None),
            Action::Lessons => self.open(Page::Lessons, None),
            Action::BestTimes => {
                self.games.saves_mut().refresh();
                self.open(Page::BestTimes, None);
            }
            Action::Share => self.share(game),
            Action::OpenFile => self.output(Output::PickFile),
            Action::Close => self.dialogs.go_back(),
            Action::DismissNotice => self.notices.dismiss(),

            Action::Hint => self.give_hint(game.look()),
            Action::AutoPlay => self.toggle_auto_play(game.look()),
            Action::Odds | Action::Peek | Action::Neighbors => self.toggle_overlay(action),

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
                let later = THEMES.iter().skip_while(|it| it.name != self.theme().name).nth(1);
                // The round ends with the system's own theme, and then leaves it to the system.
                let is_last = self.theme_name() == self.system_theme().name;
                let name = (!is_last).then_some(later.unwrap_or(&THEMES[0]).name);
                self.games.saves_mut().change_preferences(|it| it.theme = name.map(String::from));
                self.say(format!("{} theme.", self.theme_name()));
            }
            Action::QuestionMarks => {
                let is_on = !self.games.saves().preferences().question_marks;
                self.games.saves_mut().change_preferences(|it| it.question_marks = is_on);
            }
        }
    }

    /// Resume takes up the only game at once.
    fn resume_or_list(&mut self, game: &mut Runner, action: Action) {
        self.games.saves_mut().refresh();
        let ids: Vec<u64> = self.games.saves().others().map(|saved| saved.id).collect();
        match ids[..] {
            [latest, ..] if ids.len() > 1 || action == Action::Unfinished => {
                self.open(Page::Unfinished, Some(Choice::Resume(latest)))
            }
            _ => self.resume(game, ids.first().copied().unwrap_or_default()),
        }
    }

    /// Through a hint's proof, or else through the latest move.
    fn step(&mut self, game: Look, steps: isize) {
        if self.coach.is_walking() {
            return self.walk_proof(game, steps);
        }
        self.coach.stop_auto_play();
        self.stepper.step(game, steps);
        self.follow_step(true);
    }
}
