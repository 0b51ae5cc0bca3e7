//! What is said in the step view, besides the story of a step.

use super::phrases::place_text;
use crate::debugger::has_probes;
use crate::window::app::state::App;
use crate::window::app::step_panes::StepFocus;

pub fn no_call_text(app: &App, index: usize) -> String {
    format!("No call on {} was recorded. To press it, skip to the end.", place_text(app, index))
}

pub fn no_step_text(line: u32) -> String {
    if has_probes() {
        format!("No step of this move is on line {line}.")
    } else {
        format!("No read or write was recorded on line {line}.")
    }
}

/// What the keys do in a pane of the step view.
pub fn focus_text(focus: StepFocus) -> &'static str {
    match focus {
        StepFocus::Steps => "The arrows step.",
        StepFocus::Board => "Board: Enter goes to this button's call.",
        StepFocus::Line(_) => "Code: pick a line, and Enter goes to it.",
        StepFocus::StackRow(_) => "Stack: the arrows go through it.",
    }
}

pub fn pace_text(app: &App) -> String {
    format!("{} {} a second", app.pace(), if app.pace() == 1.0 { "step" } else { "steps" })
}
