//! What each action does, and when it can.

use super::{Action, App, Form, Lesson, Page, SPEEDS};
use crate::progress::{History, Review};
use crate::sketch::Sketch;
use crate::window::theme::THEMES;

const ZOOM_STEP: f32 = 1.25;

impl App {
    pub fn can(&self, action: Action) -> bool {
        let steps = self.lesson.as_ref().and_then(|lesson| lesson.playback.as_ref());
        match action {
            Action::Undo | Action::Retry => self.play.can_undo(),
            Action::Redo => self.play.can_redo(),
            Action::Pause => self.play.is_under_way(),
            Action::Resume => self.offer.is_some(),
            Action::Hint => !self.play.is_over() || self.missed_move().is_some(),
            Action::AutoPlay => !self.play.is_over(),
            // At the first step they still stop a playback that is running.
            Action::FirstStep | Action::StepBack => {
                self.is_stepping_by_itself() || steps.is_some_and(|steps| !steps.is_at_start())
            }
            Action::PlaySteps => steps.is_some(),
            Action::StepForward | Action::LastStep => self.playback().is_some(),
            Action::Slower => self.speed > 0,
            Action::Faster => self.speed + 1 < SPEEDS.len(),
            _ => true,
        }
    }

    /// Whether a switch is on; `None` for an action that is no switch.
    pub fn is_on(&self, action: Action) -> Option<bool> {
        match action {
            Action::FlagMode => Some(self.flag_mode),
            Action::Pause => Some(self.paused),
            Action::AutoPlay => Some(self.auto_play.is_some()),
            Action::Odds => Some(self.shows_odds),
            Action::StepThrough => Some(self.lesson.is_some()),
            Action::Peek => Some(self.peeks),
            Action::Neighbors => Some(self.shows_neighbors),
            Action::QuestionMarks => Some(self.store.saved.question_marks),
            _ => None,
        }
    }

    /// The safe move that there was before a loss.
    pub fn missed_move(&self) -> Option<&crate::solver::Hint> {
        match &self.ending.as_ref()?.review {
            Some(Review::SafeMove(hint)) => Some(hint),
            _ => None,
        }
    }

    pub fn act(&mut self, game: &mut dyn Sketch, action: Action) {
        if !self.can(action) {
            return self.say(format!("{} is not possible now.", action.name()));
        }
        if !matches!(action, Action::Theme | Action::QuestionMarks | Action::Close) {
            self.dialog.take_if(|dialog| matches!(dialog.page, Page::Menu));
        }
        self.carry_out(game, action);
        if let Some(on) = self.is_on(action) {
            self.say(format!("{} {}.", action.name(), if on { "on" } else { "off" }));
        }
    }

    fn carry_out(&mut self, game: &mut dyn Sketch, action: Action) {
        match action {
            Action::Restart => {
                let history = History::new(self.next_plan());
                self.switch_to(game, history);
            }
            Action::Retry => self.switch_to(game, self.play.history.for_retry()),
            Action::Resume => {
                if let Some(history) = self.offer.take() {
                    self.switch_to(game, history);
                    self.unsaved = true;
                }
            }
            Action::Undo | Action::Redo => {
                if action == Action::Undo {
                    self.play.undo(game)
                } else {
                    self.play.redo(game)
                }
                self.auto_play = None;
                self.after_change(game);
                self.say(format!("{}. {}", action.name(), self.headline()));
            }
            Action::Pause => self.set_paused(!self.paused),
            Action::FlagMode => self.flag_mode = !self.flag_mode,

            Action::NewBoard => self.show(Page::Form(Form::new(self.play.plan(), self.largest))),
            Action::Menu => self.show(Page::Menu),
            Action::Help => self.show(Page::Help),
            Action::BestTimes => {
                self.store.update(&mut |_| {}); // Another window may have set a record.
                self.show(Page::BestTimes);
            }
            Action::Share => self.share(game),
            Action::Close => self.close(),
            Action::Form(action) => self.use_form(game, action),
            Action::DismissNotice => self.notice = None,

            Action::Hint => self.show_hint(game),
            Action::AutoPlay => self.toggle_auto_play(game),
            Action::Odds => {
                self.shows_odds = !self.shows_odds;
                self.note_aids();
            }
            Action::Peek => {
                self.peeks = !self.peeks;
                self.note_aids();
            }
            Action::Neighbors => self.shows_neighbors = !self.shows_neighbors,

            Action::StepThrough => self.lesson = self.lesson.take().xor(Some(Lesson::default())),
            Action::FirstStep => self.step_by(game, isize::MIN),
            Action::StepBack => self.step_by(game, -1),
            Action::StepForward => self.step_by(game, 1),
            Action::LastStep => self.step_by(game, isize::MAX),
            Action::PlaySteps => self.toggle_steps(),
            Action::Slower | Action::Faster => {
                self.speed = if action == Action::Slower { self.speed - 1 } else { self.speed + 1 };
                self.say(format!("{} a second.", self.speed()));
            }

            Action::ZoomIn => self.camera.zoom_by(ZOOM_STEP, self.camera.view.center()),
            Action::ZoomOut => self.camera.zoom_by(1.0 / ZOOM_STEP, self.camera.view.center()),
            Action::ZoomFit => self.camera.reset_zoom(),
            Action::Theme => {
                let name = THEMES[(self.theme_number() + 1) % THEMES.len()].name;
                self.store.update(&mut |saved| saved.theme = Some(name.to_string()));
                self.say(format!("{name} theme."));
            }
            Action::QuestionMarks => {
                let on = !self.store.saved.question_marks;
                self.store.update(&mut |saved| saved.question_marks = on);
            }
        }
    }
}
