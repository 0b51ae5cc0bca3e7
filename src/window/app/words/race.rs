//! What a race says of itself, for the teacher to read.

use super::phrases::seconds_text;
use crate::window::app::state::App;

/// "No help · 2nd try at board 4821". `None` for a game with help.
pub fn race_text(app: &App) -> Option<String> {
    let history = app.play().history();
    if !history.plan.no_help {
        return None;
    }
    // Until the mines are laid, there is no board.
    let Some(counted) = history.try_at_board else { return Some("No help".into()) };
    let board = match history.race_key() {
        Some(race) => format!("board\u{a0}{}", race.board_number()),
        None => "this board".into(),
    };
    if app.games().saves().keeps_tries() {
        Some(format!("No help · {} try at {board}", ordinal(counted.number)))
    } else {
        Some(format!("No help · Tries at {board} cannot be counted here"))
    }
}

/// "Won the 1st try in 12.50 s", if that was an earlier one.
pub fn earlier_win_text(app: &App) -> Option<String> {
    let history = app.play().history();
    let win = app.games().saves().race_win(history.race_key()?)?;
    let is_earlier = win.try_number < history.try_at_board?.number;
    let time = seconds_text(win.millis);
    is_earlier.then(|| format!("Won the {} try in {time}", ordinal(win.try_number)))
}

fn ordinal(number: u32) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}
