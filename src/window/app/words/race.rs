//! What the end of a race says, for the teacher to read.

use crate::window::app::state::App;

/// "No help · 2nd try at this board". `None` for a game with help.
pub fn race_text(app: &App) -> Option<String> {
    let history = app.play().history();
    if !history.plan.no_help {
        return None;
    }
    let tries = match history.try_at_board {
        Some(counted) if app.games().saves().keeps_tries() => {
            format!("{} try at this board", ordinal(counted.number))
        }
        _ => "Tries cannot be counted here".into(),
    };
    Some(format!("No help · {tries}"))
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
