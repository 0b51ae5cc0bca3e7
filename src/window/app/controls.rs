//! When each control can act, and whether each switch is on.

use super::action::{Action, Choice, ListChoice};
use super::dialogs::Page;
use super::state::{App, PACES};
use crate::debugger::{Stride, has_probes};
use crate::platform::page;
use crate::settings::Level;

/// How a control stands.
#[derive(Clone, Copy, PartialEq)]
pub struct ControlState {
    pub is_enabled: bool,
    /// `None` for one that is no switch.
    pub is_on: Option<bool>,
}

fn button(is_enabled: bool) -> ControlState {
    ControlState { is_enabled, is_on: None }
}

/// One that can always be used.
fn switch(is_on: bool) -> ControlState {
    ControlState { is_enabled: true, is_on: Some(is_on) }
}

impl ControlState {
    fn only_if(self, is_enabled: bool) -> ControlState {
        ControlState { is_enabled, ..self }
    }
}

impl App {
    pub fn choice_state(&self, choice: Choice) -> ControlState {
        match (choice, self.dialogs.form()) {
            (Choice::Action(action), _) => self.action_state(action),
            (Choice::List(choice), _) => self.list_state(choice),
            (Choice::Line(_), _) => button(self.stepper.playback().is_some()),
            (Choice::ShareNoHelp, _) => {
                switch(matches!(self.dialogs.page(), Some(Page::Share(share)) if share.no_help()))
            }
            (Choice::Field(field) | Choice::Nudge(field, _), Some(form)) => {
                button(form.is_writable(field))
            }
            (_, Some(form)) => ControlState { is_enabled: true, is_on: form.is_on(choice) },
            (_, None) => button(true),
        }
    }

    fn list_state(&self, choice: ListChoice) -> ControlState {
        match choice {
            ListChoice::Tab(tab) => {
                switch(self.dialogs.game_list().is_some_and(|list| list.tab() == tab))
            }
            ListChoice::Resume(id) => {
                button(self.games.saves().find(id).is_some_and(|game| !game.is_discarded()))
            }
            _ => button(true),
        }
    }

    pub fn action_state(&self, action: Action) -> ControlState {
        let state = self.state_in_game(action);
        let lacks_game = self.stepper.is_inspecting() && needs_a_game(action);
        if lacks_game || self.is_off_for_race(action) { state.only_if(false) } else { state }
    }

    /// Is it help, in a game that has none?
    pub fn is_off_for_race(&self, action: Action) -> bool {
        use Action::*;
        let opens_step_view = matches!(action, StepThrough | Code | ByLine | Lessons);
        let is_help = matches!(action, Peek | Hint | Odds | AutoPlay | Undo | Redo);
        self.play().plan().no_help && (is_help || opens_step_view)
    }

    fn state_in_game(&self, action: Action) -> ControlState {
        use Action::*;
        let App { games, coach, stepper, .. } = self;
        let play = games.play();
        let saves = games.saves();
        let is_behind = stepper.is_behind();
        match action {
            Restart | NewBoard | Menu | Share | ZoomIn | ZoomOut | ZoomFit | Theme | BestTimes
            | Help | DismissNotice | Close => button(true),
            ViewMenu | TeachingMenu => button(true),
            Beginner | Intermediate | Expert => {
                button(action.level().is_some_and(|level| self.can_start_level(level)))
            }
            // Their boards have sizes of their own.
            Lessons => button(page::offers_every_size()),
            FlagMode => switch(self.flag_mode),
            FlagRest => button(play.lacks_only_flags() && !games.is_paused() && !is_behind),
            Undo => button(play.can_undo()),
            Redo => button(play.can_redo()),
            Retry => button(play.history().done > 0),
            Pause => switch(games.is_paused()).only_if(play.is_under_way()),
            Resume => button(!saves.is_lesson() && saves.others().next().is_some()),
            Unfinished => {
                let has_games = saves.others().chain(saves.discarded()).next().is_some();
                button(!saves.is_lesson() && has_games)
            }
            Hint => {
                let has_hint = games.ending().is_none_or(|ending| ending.missed().is_some());
                button(has_hint && !is_behind)
            }
            AutoPlay if coach.auto_plays() => switch(true),
            AutoPlay => switch(false).only_if(!play.is_over() && !is_behind),
            Odds => switch(coach.shows_odds()),
            StepThrough => switch(stepper.is_on()),
            Code => switch(stepper.code().is_some()).only_if(stepper.has_code()),
            ByLine => switch(stepper.stride() == Stride::Line).only_if(stepper.has_code()),
            Peek => switch(coach.peeks()),
            Neighbors => switch(coach.shows_neighbors()),
            OpenFile => button(self.address.is_some()),
            QuestionMarks => switch(saves.preferences().question_marks),
            FirstStep | StepBack => button(self.can_step_back()),
            PlaySteps | NextPane => button(stepper.playback().is_some()),
            StepForward | LastStep => button(is_behind || coach.can_walk_on()),
            StepInto | StepOut => button(has_probes() && is_behind),
            Slower => button(self.pace > 0),
            Faster => button(self.pace + 1 < PACES.len()),
        }
    }

    /// A key that is hit by mistake must not end a game, or a sketch's own run of levels.
    fn can_start_level(&self, level: Level) -> bool {
        let is_free = !self.play().is_under_way() && !self.games.has_own_rules();
        is_free && page::offers_size(level.grid, level.mines)
    }

    fn can_step_back(&self) -> bool {
        // At the first step, it still stops a playback that is running.
        let is_running = self.stepper.next_step().is_some();
        let is_past_start = self.stepper.playback().is_some_and(|playback| !playback.is_at_start());
        is_running || is_past_start || self.coach.can_walk_back()
    }
}

/// Would it change the game, leave the step view, or ask the sketch's own code?
fn needs_a_game(action: Action) -> bool {
    use Action::*;
    let plays = matches!(action, FlagMode | FlagRest | Undo | Redo | Pause | QuestionMarks);
    let leaves = matches!(
        action,
        Restart | NewBoard | Retry | Resume | Unfinished | Lessons | OpenFile | StepThrough
    );
    let starts_level = action.level().is_some();
    plays || leaves || starts_level || matches!(action, Share | Hint | AutoPlay | Odds | Neighbors)
}
