//! What is said under the board once a game has ended: a verdict, and its figures. The time is in
//! the status bar.

use super::board_note::BoardNote;
use super::phrases::{SEPARATOR, place_text, seconds_text};
use super::race::race_text;
use crate::advice::Review;
use crate::play::{EndSummary, Timing};
use crate::window::app::state::App;

pub(super) fn ending_note(app: &App) -> Option<BoardNote> {
    let ending = app.games().ending()?;
    let verdict = verdict(app, ending);
    // In a race, the teacher looks for its line first.
    let (heading, detail) = match race_text(app) {
        Some(race) => (race, verdict),
        None => (verdict.unwrap_or_default(), figures(app, ending)),
    };
    Some(BoardNote::Headed { heading, details: detail.into_iter().collect() })
}

/// Each has no-break spaces, so that it stays on one line.
fn figures(app: &App, ending: &EndSummary) -> Option<String> {
    if app.games().has_own_rules() {
        return None;
    }
    let history = app.play().history();
    let millis = history.clock.millis(app.games().now());
    let (EndSummary::Won { score, .. } | EndSummary::Lost { score, .. }) = ending;
    let mut figures = vec![match ending {
        EndSummary::Won { .. } => format!("Difficulty {} (3BV)", score.bbbv),
        EndSummary::Lost { .. } => format!("Progress {}/{} (3BV)", score.solved, score.bbbv),
    }];
    if millis > 0 {
        let speed = score.solved as f64 * 1000.0 / millis as f64;
        figures.push(format!("Speed {speed:.2}/s"));
    }
    let efficiency = 100 * score.solved / history.clicks.max(1) as usize;
    figures.push(format!("Efficiency {efficiency}%"));
    let unbroken: Vec<String> = figures.iter().map(|text| text.replace(' ', "\u{a0}")).collect();
    Some(unbroken.join(SEPARATOR))
}

fn verdict(app: &App, ending: &EndSummary) -> Option<String> {
    match ending {
        EndSummary::Won { .. } if app.games().has_own_rules() => None,
        // It sets no record, but saying so would sound as if the win did not count.
        EndSummary::Won { .. } if app.play().plan().is_class_race() => None,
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
