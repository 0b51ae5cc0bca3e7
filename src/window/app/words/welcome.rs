//! What is said under the board until the player's first move.

use super::board_note::BoardNote;
use super::game_list::unfinished_text;
use super::status::footer;
use crate::play::Aid;
use crate::window::app::action::Action;
use crate::window::app::state::{App, Device};

pub(super) const NUMBERS: &str = "A number counts the mines around it.";

/// Whether the whole board shows, with buttons that this device can hit.
#[derive(Clone, Copy)]
pub enum Fit {
    Whole,
    /// With the action for the largest level that would.
    TooLarge(Option<Action>),
}

pub(super) fn welcome(app: &App, fit: Fit) -> Option<BoardNote> {
    let mut details = Vec::new();
    if let Fit::TooLarge(level) = fit {
        details.push(too_large_text(app, level));
    }
    if offers_resume(app) {
        details.push(unfinished_text(app));
    }
    // Such a sketch may make anything of a click, and of a number.
    if app.games().has_own_rules() {
        return (!details.is_empty()).then(|| BoardNote::Plain(details.join(" ")));
    }
    // A board that someone has chosen says which it is, in the footer.
    if details.is_empty() && footer(app).is_empty() {
        details.push(format!("{NUMBERS} {}", app.play().plan().win_rule.goal()));
    }
    Some(BoardNote::Headed { heading: how_to_play(app).into(), detail: details.join(" ") })
}

pub fn offers_resume(app: &App) -> bool {
    can_make_offers(app) && app.action_state(Action::Resume).is_enabled
}

/// Not if a link has made the first press, since Undo and Hint then need the place.
pub fn offers_levels(app: &App) -> bool {
    let history = app.play().history();
    can_make_offers(app) && history.turns.is_empty() && !history.plan.is_class_race()
}

/// Never after Retry, whose button is in the same place.
fn can_make_offers(app: &App) -> bool {
    app.awaits_first_move() && app.play().history().aid != Some(Aid::Retry)
}

fn how_to_play(app: &App) -> &'static str {
    match (app.device(), app.is_in_flag_mode()) {
        (Device::Mouse, false) => "Click to open. Right-click to flag a mine.",
        (Device::Mouse, true) => "Flag mode is on: click to flag a mine.",
        (Device::Finger, false) => "Tap to open. Hold to flag a mine.",
        (Device::Finger, true) => "Flag mode is on: tap to flag, hold to open.",
        (Device::Keyboard, false) => "Arrows move. Space opens. F flags a mine.",
        (Device::Keyboard, true) => "Flag mode is on: arrows move, Space flags.",
    }
}

fn too_large_text(app: &App, level: Option<Action>) -> String {
    let verb = if app.system().is_touch_screen { "drag" } else { "scroll" };
    let start = format!("This board is too large for the screen, so {verb} to see the rest.");
    match level {
        Some(level) => format!("{start} {} fits.", level.name()),
        None => start,
    }
}
