//! The status bar's message, and the footer.

use super::phrases::{SEPARATOR, clock_text, seconds_text};
use super::race::{earlier_win_text, race_text};
use crate::saves::Category;
use crate::settings::Seed;
use crate::window::app::state::{App, Outcome};

/// The message of the status bar. A playback does not give its ending away.
pub fn headline(app: &App) -> String {
    if app.games().is_paused() {
        return "Paused".into();
    }
    if app.stepper().is_behind() {
        return String::new();
    }
    app.play().message().unwrap_or_default()
}

/// What the clock shows: "1:05", and at the end "65.20 s".
pub fn time_text(app: &App) -> String {
    match app.outcome() {
        Some(_) => seconds_text(app.play().history().clock.millis(app.games().now())),
        None => clock_text(app.games().seconds()),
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

/// The small print under the board. A random seed would tell a new player nothing, and at the end
/// the note names the race.
pub fn footer(app: &App) -> String {
    let race = race_text(app).filter(|_| app.games().ending().is_none());
    about_game(app, race, app.play().plan().seed.chosen || !app.awaits_first_move())
}

/// The same at the foot of the menu, which always has room for it.
pub fn menu_footer(app: &App) -> String {
    about_game(app, race_text(app), true)
}

fn about_game(app: &App, race: Option<String>, with_seed: bool) -> String {
    let history = app.play().history();
    let is_class_race = history.plan.is_class_race();
    let mut parts: Vec<String> = race.into_iter().chain(earlier_win_text(app)).collect();
    // A class's race goes by the number of its board.
    if with_seed && history.plan.layout.is_none() && !is_class_race {
        parts.push(seed_text(&history.plan.seed));
    }
    if Category::of(history).no_guess {
        parts.push("No guessing".into());
    }
    if history.no_guess_failed() {
        parts.push("May need a guess".into());
    }
    // After a win, the note says this.
    if let Some(aid) = history.aid
        && app.outcome() != Some(Outcome::Won)
        && !is_class_race
        && !app.games().saves().is_lesson()
        && !app.games().has_own_rules()
    {
        parts.push(format!("No record: {}", aid.reason()));
    }
    parts.join(SEPARATOR)
}
