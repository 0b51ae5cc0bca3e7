//! What each control does.

use super::action::{Action, Choice, MenuPage};
use super::coach::Overlay;
use super::dialogs::Page;
use super::form::Form;
use super::state::{App, CameraRequest, no_code_text};
use super::words;
use crate::platform::Output;
use crate::play::Move;
use crate::sketch::{Look, Runner};
use crate::window::theme::THEMES;

const ZOOM_STEP: f32 = 1.25;

impl App {
    pub fn choose(&mut self, game: &mut Runner, choice: Choice) {
        self.notices.clear_refusal();
        match choice {
            Choice::Action(action) => self.act(game, action),
            Choice::List(choice) => self.use_game_list(game, choice),
            Choice::Lesson(lesson) => self.begin_lesson(game, lesson),
            Choice::Line(line) => self.go_to_line(game.look(), line),
            Choice::ShareNoHelp => self.toggle_shared_help(),
            _ => self.use_form(game, choice),
        }
    }

    fn act(&mut self, game: &mut Runner, action: Action) {
        if self.is_off_for_race(action) {
            // The menu would cover the reason.
            self.dialogs.close();
            return self.refuse(&format!("This game has no help, so {} is off.", action.name()));
        }
        if matches!(action, Action::Code | Action::ByLine) && !self.stepper.has_code() {
            return self.refuse(&no_code_text(self.example));
        }
        if !self.action_state(action).is_enabled {
            return self.say(format!("{} is not possible now.", action.name()));
        }
        let keeps_menu = matches!(action, Action::Theme | Action::QuestionMarks);
        if matches!(self.dialogs.page(), Some(Page::Menu(_))) && !keeps_menu {
            self.dialogs.close();
        }
        self.carry_out(game, action);
        if let Some(is_on) = self.action_state(action).is_on {
            self.say(format!("{} {}.", action.name(), if is_on { "on" } else { "off" }));
        }
    }

    fn carry_out(&mut self, game: &mut Runner, action: Action) {
        match action {
            Action::Restart => self.restart(game),
            Action::Retry => self.begin(game, self.play().history().for_retry()),
            Action::Resume => self.resume_or_list(game),
            Action::Unfinished => self.open_game_list(),
            Action::Undo | Action::Redo => self.undo_or_redo(game, action),
            Action::Pause => self.games.set_paused(!self.games.is_paused()),
            Action::FlagMode => self.flag_mode = !self.flag_mode,
            Action::FlagRest => {
                self.make_move(game, Move::FlagRest);
            }

            Action::NewBoard => {
                let form = Form::new(self.play().plan(), &self.constants, self.largest);
                let focus = form.first_focus();
                self.open(Page::Form(form), Some(focus));
            }
            Action::Beginner | Action::Intermediate | Action::Expert => {
                self.start_level(game, action.level().expect("It is named after one"));
            }
            Action::Menu => self.open(Page::Menu(MenuPage::Main), None),
            Action::ViewMenu => self.open(Page::Menu(MenuPage::View), None),
            Action::TeachingMenu => self.open(Page::Menu(MenuPage::Teaching), None),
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
            Action::Odds => self.toggle_overlay(Overlay::Odds),
            Action::Peek => self.toggle_overlay(Overlay::Peek),
            Action::Neighbors => self.toggle_overlay(Overlay::Neighbors),

            Action::StepThrough => {
                self.stepper.set_on(!self.stepper.is_on());
                self.reset_step_panes();
            }
            Action::Code => {
                self.stepper.toggle_code();
                self.reset_step_panes();
            }
            Action::ByLine => {
                self.stepper.toggle_stride();
                self.reset_step_panes();
            }
            Action::NextPane => self.focus_next_pane(game.look()),
            Action::FirstStep => self.step(game.look(), isize::MIN),
            Action::StepBack => self.step(game.look(), -1),
            Action::StepForward => self.step(game.look(), 1),
            Action::LastStep => self.step(game.look(), isize::MAX),
            Action::StepInto | Action::StepOut => {
                self.coach.stop_auto_play();
                if action == Action::StepInto {
                    self.stepper.step_into(game.look());
                } else {
                    self.stepper.step_out(game.look());
                }
                self.show_and_tell_step();
            }
            Action::PlaySteps if self.stepper.next_step().is_some() => self.step(game.look(), 0),
            Action::PlaySteps => self.stepper.play(game.look(), self.next_step_time()),
            Action::Slower => self.set_pace(self.pace - 1),
            Action::Faster => self.set_pace(self.pace + 1),

            Action::ZoomIn => self.camera_requests.push(CameraRequest::Zoom(ZOOM_STEP)),
            Action::ZoomOut => self.camera_requests.push(CameraRequest::Zoom(1.0 / ZOOM_STEP)),
            Action::ZoomFit => self.camera_requests.push(CameraRequest::ResetZoom),
            Action::Theme => self.choose_next_theme(),
            Action::QuestionMarks => {
                let is_on = !self.games.saves().preferences().question_marks;
                let saves = self.games.saves_mut();
                saves.change_preferences(|preferences| preferences.question_marks = is_on);
            }
        }
    }

    fn undo_or_redo(&mut self, game: &mut Runner, action: Action) {
        if action == Action::Undo {
            self.games.undo(game);
        } else {
            self.games.redo(game);
        }
        self.coach.stop_auto_play();
        self.forget_board();
        self.say(format!("{}. {}", action.name(), words::headline(self)));
    }

    fn set_pace(&mut self, pace: usize) {
        self.pace = pace;
        self.say(words::pace_text(self));
    }

    /// Goes through every theme, ending with the one that suits the system, and then to "System".
    fn choose_next_theme(&mut self) {
        let shown = THEMES.iter().position(|theme| theme.name == self.theme().name).unwrap_or(0);
        let next = &THEMES[(shown + 1) % THEMES.len()];
        let is_last = self.theme_name() == self.system_theme().name;
        let choice = if is_last { None } else { Some(next.name.to_string()) };
        self.games.saves_mut().change_preferences(|preferences| preferences.theme = choice);
        self.say(format!("{} theme.", self.theme_name()));
    }

    /// Through a hint's proof, or else through the latest move.
    fn step(&mut self, game: Look, steps: isize) {
        if self.coach.is_walking() {
            return self.walk_proof(game, steps);
        }
        self.coach.stop_auto_play();
        self.stepper.step(game, steps);
        self.show_and_tell_step();
    }
}
