//! What is said under the board until the player's first move.

use super::board_note::BoardNote;
use super::game_list::unfinished_text;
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
        let verb = if app.system().is_touch_screen { "Drag" } else { "Scroll" };
        details.push(format!("{verb} to see more."));
        details.push(too_large_text(level));
    }
    if offers_resume(app) {
        details.push(unfinished_text(app));
    }
    // Such a sketch may make anything of a click, and of a number.
    if app.games().has_own_rules() {
        return (!details.is_empty()).then(|| BoardNote::Plain(details.join(" ")));
    }
    // On a small screen, these would bury the advice to pick a smaller board.
    if matches!(fit, Fit::Whole) {
        details.push(NUMBERS.into());
        details.push(app.play().plan().win_rule.goal().into());
    }
    Some(BoardNote::Headed { heading: how_to_play(app).into(), details })
}

pub fn offers_resume(app: &App) -> bool {
    can_make_offers(app) && app.action_state(Action::Resume).is_enabled
}

/// Not if a link has made the first press, since Undo and Hint then need the place.
pub fn offers_levels(app: &App) -> bool {
    can_make_offers(app) && app.play().history().turns.is_empty()
}

/// Never after Retry, whose button is in the same place, nor to lure anyone out of a race.
fn can_make_offers(app: &App) -> bool {
    let history = app.play().history();
    app.awaits_first_move() && history.aid != Some(Aid::Retry) && !history.plan.is_class_race()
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

fn too_large_text(level: Option<Action>) -> String {
    let start = "This board is too large for the screen";
    match level {
        Some(level) => format!("{start}, but {} fits.", level.name()),
        None => format!("{start}."),
    }
}
