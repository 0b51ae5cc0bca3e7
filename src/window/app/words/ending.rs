//! What is said under the board once a game has ended: a verdict, and its figures. The time is in
//! the status bar.

use super::board_note::BoardNote;
use super::phrases::{place_text, seconds_text};
use super::race::race_text;
use crate::advice::Review;
use crate::play::{EndSummary, Timing};
use crate::window::app::state::App;

pub(super) fn ending_note(app: &App) -> Option<BoardNote> {
    let ending = app.games().ending()?;
    // In a race, the teacher looks for its line first.
    let mut parts = [race_text(app), verdict(app, ending)].into_iter().flatten();
    let heading = parts.next().unwrap_or_default();
    let details: Vec<String> = parts.chain(figures(app, ending)).collect();
    Some(BoardNote::Headed { heading, detail: details.join("  ·  ") })
}

/// Each has no-break spaces, so that it stays on one line.
fn figures(app: &App, ending: &EndSummary) -> Vec<String> {
    let history = app.play().history();
    let millis = history.clock.millis(app.games().now());
    let mut figures = Vec::new();
    if app.games().has_own_rules() {
        return figures;
    }
    let (EndSummary::Won { score, .. } | EndSummary::Lost { score, .. }) = ending;
    figures.push(match ending {
        EndSummary::Won { .. } => format!("3BV\u{a0}{}", score.bbbv),
        EndSummary::Lost { .. } => format!("3BV\u{a0}{}/{}", score.solved, score.bbbv),
    });
    if millis > 0 {
        let speed = score.solved as f64 * 1000.0 / millis as f64;
        figures.push(format!("{speed:.2}\u{a0}3BV/s"));
    }
    let efficiency = 100 * score.solved / history.clicks.max(1) as usize;
    figures.push(format!("Efficiency\u{a0}{efficiency}%"));
    figures
}

fn verdict(app: &App, ending: &EndSummary) -> Option<String> {
    match ending {
        EndSummary::Won { .. } if app.games().has_own_rules() => None,
        EndSummary::Won { timing, .. } => Some(win_verdict(app, *timing)),
        EndSummary::Lost { review, is_by_wrong_flag, .. } => {
            Some(loss_verdict(app, review.as_ref()?, *is_by_wrong_flag))
        }
    }
}

fn win_verdict(app: &App, timing: Timing) -> String {
    match (timing, app.play().history().aid) {
        (Timing::NewRecord, _) => match app.games().saves().failure() {
            Some(why) => format!("Nothing can be saved ({why}), so this time is not kept."),
            None => "A new best time!".into(),
        },
        (_, Some(aid)) => format!("No record, since {}.", aid.reason()),
        (Timing::FirstPress, None) => "No record, since the first press decided it.".into(),
        (Timing::BestIs(best), None) => format!("Your best time is {}.", seconds_text(best)),
        (Timing::NoRecord, None) => "This game sets no record.".into(),
    }
}

fn loss_verdict(app: &App, review: &Review, is_by_wrong_flag: bool) -> String {
    match review {
        Review::ProvenMine(hint) if is_by_wrong_flag => {
            let place = place_text(app, hint.index);
            format!("A flag was wrong, so the chord opened the mine at {place}.")
        }
        Review::ProvenMine(hint) => {
            format!("The numbers showed a mine at {}.", place_text(app, hint.index))
        }
        Review::SafeMove(hint) => {
            format!("There was a safe move at {}.", place_text(app, hint.index))
        }
        Review::NoSafeMove => "No move was safe: you had to guess.".into(),
        Review::FirstPress => "Nothing was open yet: you had to guess.".into(),
        Review::Unknown => "A quick search found no safe move.".into(),
    }
}
