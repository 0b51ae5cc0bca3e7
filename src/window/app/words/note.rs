//! The note under the board.

use super::board_note::BoardNote;
use super::ending::ending_note;
use super::game_list::no_room_text;
use super::phrases::place_text;
use super::steps::focus_text;
use super::welcome::{Fit, welcome};
use crate::play::Aid;
use crate::plural::counted;
use crate::sketch::{Look, Tile};
use crate::solver::Verdict;
use crate::window::app::state::{App, Device};
use crate::window::app::step_panes::StepFocus;

/// The most pressing thing that there is to say. `pointed` is the button that the player looks at.
pub fn note(app: &App, game: Look, pointed: Option<usize>, fit: Fit) -> Option<BoardNote> {
    let is_real_board_shown = !app.games().is_paused() && !app.stepper().is_behind();
    if is_real_board_shown && let Some(text) = hint_text(app, game) {
        return Some(BoardNote::Plain(text));
    }
    if let Some(text) = app.notices().urgent() {
        return Some(BoardNote::Notice(text.into()));
    }
    let focus = app.step_panes().focus;
    if focus != StepFocus::Steps {
        return Some(BoardNote::Plain(focus_text(focus).into()));
    }
    if let Some(text) = no_room_text(app) {
        return Some(BoardNote::Warning(text));
    }
    if app.coach().shows_neighbors()
        && let Some(index) = pointed
    {
        return Some(BoardNote::Plain(neighbors_text(app, game, index)));
    }
    // Much is drawn only once the game is over, so this cannot wait for the ending's text.
    if let Some(text) = app.notices().drawing() {
        return Some(BoardNote::Notice(text.into()));
    }
    if is_real_board_shown && let Some(note) = ending_note(app) {
        return Some(note);
    }
    if is_real_board_shown && let Some(text) = overlay_text(app) {
        return Some(BoardNote::Plain(text));
    }
    if let Some(text) = app.play().no_guess_notice(game) {
        return Some(BoardNote::Warning(text));
    }
    if let Some(text) = app.notices().lasting() {
        return Some(BoardNote::Notice(text.into()));
    }
    if app.awaits_first_move() { welcome(app, fit) } else { None }
}

/// The hint on show, or why there is none.
pub fn hint_text(app: &App, game: Look) -> Option<String> {
    if let Some(refusal) = app.coach().refusal() {
        return Some(refusal.clone());
    }
    let hint = app.coach().hint()?;
    let shown = app.coach().proof_step()?;
    let place = place_text(app, hint.index);
    let is_over = app.play().is_over();
    let advice = match hint.verdict {
        Verdict::Mine if is_over => format!("{place} was a proven mine."),
        Verdict::Mine => format!("Flag {place}."),
        _ if is_over => format!("You could have opened {place}."),
        _ if game.tile(hint.index) == Tile::Flag => format!("Unflag {place}."),
        Verdict::Safe => format!("Open {place}."),
        Verdict::Guess => format!("Try {place}."),
    };
    if shown.count > 1 {
        Some(format!("{advice} Step {} of {}: {}", shown.number, shown.count, shown.step.text))
    } else {
        Some(format!("{advice} {}", shown.step.text))
    }
}

fn neighbors_text(app: &App, game: Look, index: usize) -> String {
    let grid = app.play().grid();
    let (row, col) = grid.place(index);
    let places = game.neighbors(index);
    let mut text = format!("({row}, {col}) has {}.", counted(places.len(), "neighbor"));
    if grid.are_neighbors(index, &places) && places.len() < 8 {
        text += &format!(" The other {} places are off the board.", 8 - places.len());
    }
    if let Tile::Open(mines) = game.tile(index) {
        text += &format!(" Its count of mines is {mines}.");
    }
    if app.device() == Device::Finger {
        text += " To open a button, turn Neighbors off.";
    }
    text
}

fn overlay_text(app: &App) -> Option<String> {
    let aid = app.coach().aid()?;
    let text = if app.play().has_mines() {
        app.coach().odds_sentence()?
    } else if aid == Aid::Peek {
        "Peek is on, and will show the mines after the first press."
    } else {
        "The odds are on, and will show after the first press."
    };
    Some(text.into())
}
