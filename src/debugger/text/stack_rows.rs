//! The call stack, as rows of text.

use crate::debugger::playback::{ActiveFrame, Playback};
use crate::debugger::recording::ButtonCall;

#[derive(Debug, PartialEq)]
pub(crate) struct StackRow {
    /// "count_mines", or "mouse_pressed(0, 1)".
    pub title: String,
    /// Variables such as "row=0", or how far a button call's loop has come.
    pub details: Vec<String>,
}

impl StackRow {
    pub fn spoken(&self) -> String {
        if self.details.is_empty() {
            format!("{}.", self.title)
        } else {
            format!("{}: {}.", self.title, self.details.join(", "))
        }
    }
}

impl Playback {
    /// The running call first. Beside the code, it has every function that the probes recorded.
    pub fn stack_rows(&self, shows_code: bool) -> Vec<StackRow> {
        if shows_code && self.has_lines() {
            self.active_frames().iter().map(|active| self.frame_row(active)).collect()
        } else {
            self.stack().map(|call| self.button_call_row(call)).collect()
        }
    }

    fn button_call_row(&self, call: &ButtonCall) -> StackRow {
        let details = match self.visits_so_far(call) {
            0 => Vec::new(),
            visits => vec![format!("neighbor {visits}")],
        };
        StackRow { title: self.button_call_title(call.button), details }
    }

    fn frame_row(&self, active: &ActiveFrame) -> StackRow {
        let mut variables = active.frame.variables(active.events_done);
        let mut title = active.frame.name.to_string();
        if let Some(button) = active.frame.button {
            title = self.button_call_title(button);
            variables.retain(|variable| variable.name != "self");
        }
        let details =
            variables.iter().map(|variable| format!("{}={}", variable.name, variable.value));
        StackRow { title, details: details.collect() }
    }

    fn button_call_title(&self, button: usize) -> String {
        format!("mouse_pressed{}", self.button_name(button))
    }
}
