//! The status bar's message, and the footer.

use super::phrases::seconds_text;
use crate::play::{EndSummary, Timing};
use crate::saves::Category;
use crate::settings::Seed;
use crate::window::app::state::App;

/// The message of the status bar. A playback does not give its ending away.
pub fn headline(app: &App) -> String {
    if app.games().is_paused() {
        return "Paused".into();
    }
    if app.stepper().is_behind() {
        return String::new();
    }
    let message = app.play().message().unwrap_or_default();
    let Some(EndSummary::Won { timing, .. }) = app.games().ending() else { return message };
    let time = seconds_text(app.play().history().clock.millis(app.games().now()));
    let tells_record = app.games().saves().failure().is_none() && !app.games().has_own_rules();
    match timing {
        Timing::FirstPress => message,
        Timing::NewRecord if tells_record => {
            format!("{message}\n{time}, a new record!")
        }
        _ => format!("{message}\n{time}"),
    }
}

/// A seed is copied off a projector, where a capital is easily missed.
fn seed_text(seed: &Seed) -> String {
    let capitals: Vec<String> =
        seed.text.chars().filter(|letter| letter.is_uppercase()).map(String::from).collect();
    let has_small = seed.text.chars().any(char::is_lowercase);
    let case = match (capitals.len(), has_small) {
        (0, true) if seed.chosen => " (lower case)".into(),
        (0, _) => String::new(),
        (1, _) => format!(" (capital {})", capitals[0]),
        (_, true) => format!(" (capitals {})", capitals.join(" ")),
        (_, false) => " (all capitals)".into(),
    };
    format!("Seed {}{case}", seed.text)
}

/// The small print under the board.
pub fn footer(app: &App) -> String {
    let history = app.play().history();
    let mut parts = Vec::new();
    if history.plan.layout.is_none() {
        parts.push(seed_text(&history.plan.seed));
    }
    if history.plan.no_help {
        parts.push("No help".into());
    }
    if Category::of(history).no_guess {
        parts.push("No guessing".into());
    }
    if history.no_guess_failed() {
        parts.push("May need a guess".into());
    }
    if let Some(aid) = history.aid
        && !app.games().saves().is_lesson()
        && !app.games().has_own_rules()
    {
        parts.push(format!("No record: {}", aid.reason()));
    }
    parts.join("  ·  ")
}
