//! Looking around in the step view between two steps, and jumping to a line or a button.
//!
//! Each step puts the code and the stack back, so that what is running is in view.

use super::state::{App, CameraRequest, Device};
use super::step_panes::{PaneScroll, StepFocus, StepPane, StepPanes};
use super::words;
use crate::sketch::Look;

impl App {
    pub fn scroll_pane(&mut self, pane: StepPane, scroll: PaneScroll) {
        match pane {
            StepPane::Code => self.step_panes.code = scroll,
            StepPane::Stack => self.step_panes.stack = scroll,
        }
    }

    pub(super) fn reset_step_panes(&mut self) {
        self.step_panes = StepPanes::default();
    }

    /// From the steps to the board, the code, the stack, and back. It skips what is not on show.
    pub(super) fn focus_next_pane(&mut self, game: Look) {
        // A playback that went on would take the focus back.
        self.coach.stop_auto_play();
        self.stepper.step(game, 0);
        let stack = if self.stepper.stack_rows().is_empty() {
            StepFocus::Steps
        } else {
            StepFocus::StackRow(0)
        };
        let next = match self.step_panes.focus {
            StepFocus::Steps => StepFocus::Board,
            StepFocus::Board => self.line_to_select().map_or(stack, StepFocus::Line),
            StepFocus::Line(_) => stack,
            StepFocus::StackRow(_) => StepFocus::Steps,
        };
        self.focus_pane(game, next);
    }

    pub fn focus_pane(&mut self, game: Look, focus: StepFocus) {
        self.step_panes = StepPanes { focus, ..StepPanes::default() };
        if focus == StepFocus::Board {
            self.device = Device::Keyboard;
            self.camera_requests.push(CameraRequest::Reveal(self.cursor));
        }
        self.say(format!("{} {}", words::focus_text(focus), self.spoken_selection(game)));
    }

    /// Selects the line or the row that is this many further down, as far as there are any.
    pub fn move_selection(&mut self, game: Look, by: isize) {
        let focus = match self.step_panes.focus {
            StepFocus::Line(line) => {
                let lines = self.listed_lines();
                let current = lines.partition_point(|&listed| listed < line);
                let next = lines.get(moved_within(lines.len(), current, by));
                StepFocus::Line(next.copied().unwrap_or(line))
            }
            StepFocus::StackRow(row) => {
                StepFocus::StackRow(moved_within(self.stepper.stack_rows().len(), row, by))
            }
            StepFocus::Steps | StepFocus::Board => return,
        };
        self.notices.clear_refusal();
        self.step_panes = StepPanes { focus, ..StepPanes::default() };
        self.say(self.spoken_selection(game));
    }

    pub(super) fn go_to_line(&mut self, game: Look, line: u32) {
        self.coach.stop_auto_play();
        if self.stepper.go_to_line(game, line) {
            self.coach.hide_hint();
            self.show_and_tell_step();
        } else {
            self.refuse(&words::no_step_text(line));
        }
    }

    /// Returns whether the latest move has a call on this button.
    pub(super) fn go_to_call(&mut self, game: Look, index: usize) -> bool {
        let is_found = self.stepper.go_to_button(game, index);
        if is_found {
            self.coach.hide_hint();
            self.show_and_tell_step();
        }
        is_found
    }

    fn spoken_selection(&self, game: Look) -> String {
        match self.step_panes.focus {
            StepFocus::Steps => self.stepper.spoken(),
            StepFocus::Board => words::button_text(self, game, self.cursor),
            StepFocus::Line(line) => self.stepper.spoken_line(line),
            StepFocus::StackRow(row) => {
                self.stepper.stack_rows().get(row).map(|row| row.spoken()).unwrap_or_default()
            }
        }
    }

    /// The running line, or else the first. `None` while no code is on show.
    fn line_to_select(&self) -> Option<u32> {
        self.stepper.code()?;
        let lines = self.listed_lines();
        let running = self.stepper.trail().running.filter(|line| lines.contains(line));
        running.or(lines.first().copied())
    }

    /// The numbers of the listed function's lines that hold code.
    fn listed_lines(&self) -> Vec<u32> {
        let Some(function) = self.stepper.listing(&self.stepper.trail()) else { return Vec::new() };
        let numbered = (function.first..).zip(&function.lines);
        numbered.filter(|(_, text)| !text.is_empty()).map(|(number, _)| number).collect()
    }
}

/// An index into a list of this length, moved as far as the list allows.
fn moved_within(length: usize, index: usize, by: isize) -> usize {
    index.saturating_add_signed(by).min(length.saturating_sub(1))
}
