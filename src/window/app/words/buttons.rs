//! What a screen reader hears of a button and of a move.

use super::ending::ending_note;
use super::status::time_text;
use crate::plural::counted;
use crate::sketch::{Look, Tile};
use crate::solver::Chance;
use crate::window::app::state::App;

/// Never 0 or 100, which only a certainty may look like.
pub fn percent(chance: f64) -> u32 {
    ((chance * 100.0).round() as u32).clamp(1, 99)
}

/// "covered", or "flag, 40 percent".
pub fn content_text(app: &App, game: Look, index: usize, tile: Tile) -> String {
    let mut text = match tile {
        Tile::Covered if app.play().has_question(index) => "question mark".into(),
        Tile::Covered => "covered".into(),
        Tile::Flag => "flag".into(),
        Tile::Open(0) => "blank".into(),
        Tile::Open(count) => count.to_string(),
        Tile::HitMine => "the mine that was hit".into(),
        Tile::Mine => "mine".into(),
        Tile::FlaggedMine => "flagged mine".into(),
        Tile::WrongFlag => "wrong flag".into(),
    };
    if app.coach().peeks() && matches!(tile, Tile::Covered | Tile::Flag) && game.has_mine(index) {
        text += ", hides a mine";
    }
    match app.chance_on_show(index) {
        Some(Chance::Safe) => text += ", safe",
        Some(Chance::Mine) => text += ", certainly a mine",
        Some(Chance::Maybe(chance)) => text += &format!(", {} percent", percent(chance)),
        Some(Chance::Open) | None => {}
    }
    text
}

/// "Row 3, column 4: covered."
pub fn button_text(app: &App, game: Look, index: usize) -> String {
    if app.games().is_paused() {
        return "Paused.".into();
    }
    let grid = app.play().grid();
    let tile = match app.stepper().playback() {
        Some(playback) => playback.tile(game, index),
        None => game.tile(index),
    };
    let (row, col) = grid.place(index);
    format!("Row {row}, column {col}: {}.", content_text(app, game, index, tile))
}

/// What a move did, maybe on a button.
pub fn result_text(app: &App, game: Look, index: Option<usize>, open_before: usize) -> String {
    let play = app.play();
    let status = play.status();
    let mut parts = Vec::new();
    if let Some(index) = index {
        parts.push(button_text(app, game, index));
    }
    parts.push(match status.open.saturating_sub(open_before) {
        0 => format!("{} of {}.", status.flags, counted(play.plan().mines, "flag")),
        opened => format!("Opened {}.", counted(opened, "button")),
    });
    parts.extend(play.message());
    if let Some(note) = ending_note(app) {
        parts.push(format!("Time {}.", time_text(app)));
        parts.push(note.text());
    }
    if open_before == 0 {
        parts.extend(play.no_guess_notice(game));
    }
    parts.join(" ")
}
