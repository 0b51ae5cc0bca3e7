//! The note under the board.

use super::{clock_text, seconds_text};
use crate::advice::Review;
use crate::play::{Aid, Ending, Timing};
use crate::plural::counted;
use crate::sketch::{Look, Tile};
use crate::solver::Verdict;
use crate::window::app::{Action, App, Hand};

#[derive(Debug, PartialEq)]
pub enum Note {
    Plain(String),
    /// It stands out, and can be dismissed.
    Notice(String),
    /// It stands out for as long as it is true.
    Warning(String),
}

impl Note {
    pub fn text(&self) -> &str {
        let (Note::Plain(text) | Note::Notice(text) | Note::Warning(text)) = self;
        text
    }
}

/// The most pressing thing that there is to say. `pointed` is the button that the player looks at.
pub fn note(app: &App, game: Look, pointed: Option<usize>) -> Option<Note> {
    let notice = |text: Option<&str>| text.map(|text| Note::Notice(text.into()));
    let is_shown = !app.games().is_paused() && !app.stepper().is_behind();
    let neighbors = pointed.filter(|_| app.coach().shows_neighbors());
    (hint_text(app, game).filter(|_| is_shown).map(Note::Plain))
        .or_else(|| notice(app.notices().urgent()))
        .or_else(|| neighbors.map(|index| Note::Plain(neighbors_text(app, game, index))))
        .or_else(|| {
            ending_text(app).or_else(|| overlay_text(app)).filter(|_| is_shown).map(Note::Plain)
        })
        .or_else(|| app.play().no_guess_notice(game).map(Note::Warning))
        .or_else(|| notice(app.notices().lasting()))
        .or_else(|| offers_resume(app).then(|| Note::Plain(unfinished_text(app))))
}

/// Only until the player has moved, and never in the place where Retry has just been.
pub fn offers_resume(app: &App) -> bool {
    app.games().saves().is_untouched()
        && app.action_state(Action::Resume).is_enabled
        && app.play().history().aid != Some(Aid::Retry)
        && !app.play().is_over()
        && !app.games().is_paused()
}

fn place_text(app: &App, index: usize) -> String {
    format!("{:?}", app.play().grid().place(index))
}

pub fn hint_text(app: &App, game: Look) -> Option<String> {
    let Some((hint, (step, number, steps))) = app.coach().hint().zip(app.coach().proof_step())
    else {
        return app.coach().refusal().cloned();
    };
    let place = place_text(app, hint.index);
    let verdict = match (hint.verdict, app.play().is_over()) {
        (Verdict::Mine, true) => format!("{place} was a proven mine."),
        (_, true) => format!("You could have opened {place}."),
        (Verdict::Mine, _) => format!("Flag {place}."),
        _ if game.tile(hint.index) == Tile::Flag => format!("Unflag {place}."),
        (Verdict::Safe, _) => format!("Open {place}."),
        (Verdict::Guess, _) => format!("Try {place}."),
    };
    let count = if steps > 1 { format!(" Step {number} of {steps}:") } else { String::new() };
    Some(format!("{verdict}{count} {}", step.text))
}

fn neighbors_text(app: &App, game: Look, index: usize) -> String {
    let grid = app.play().grid();
    let (row, col) = grid.place(index);
    let places = game.neighbors(index);
    let mut text = format!("({row}, {col}) has {}.", counted(places.len(), "neighbor"));
    if grid.are_neighbors(index, &places) && places.len() < 8 {
        text += &format!(" The other {} places are off the board.", 8 - places.len());
    }
    if app.hand() == Hand::Finger {
        text += " To open a button, turn Neighbors off.";
    }
    text
}

fn overlay_text(app: &App) -> Option<String> {
    let text = match app.coach().aid().filter(|_| !app.play().has_mines()) {
        Some(Aid::Peek) => Some("Peek is on, and will show the mines after the first press."),
        Some(_) => Some("The odds are on, and will show after the first press."),
        None => app.coach().odds_sentence(),
    };
    text.map(String::from)
}

fn unfinished_text(app: &App) -> String {
    let games: Vec<_> = app.games().saves().others().map(|saved| &saved.history).collect();
    match games[..] {
        [only] => {
            let (grid, time) = (only.plan.grid, clock_text(only.clock.seconds(0.0)));
            format!("You have an unfinished game: {} × {}, at {time}.", grid.rows, grid.cols)
        }
        _ => format!("You have {} unfinished games.", games.len()),
    }
}

pub(super) fn ending_text(app: &App) -> Option<String> {
    let (ending, history) = (app.games().ending()?, app.play().history());
    let millis = history.clock.millis(app.games().now());
    let (Ending::Won { score, .. } | Ending::Lost { score, .. }) = ending;
    let mut figures = vec![seconds_text(millis)];
    if let Ok(score) = score {
        figures.push(match ending {
            Ending::Won { .. } => format!("3BV {}", score.bbbv),
            Ending::Lost { .. } => format!("3BV {}/{}", score.solved, score.bbbv),
        });
        let speed = (millis > 0).then(|| score.solved as f64 * 1000.0 / millis as f64);
        figures.extend(speed.map(|speed| format!("{speed:.2} 3BV/s")));
        let efficiency = 100 * score.solved / history.clicks.max(1) as usize;
        figures.push(format!("Efficiency {efficiency}%"));
    }
    let mut figures: Vec<String> = figures.iter().map(|it| it.replace(' ', "\u{a0}")).collect();
    figures.extend(score.clone().err());
    let place = ending.missed().map(|hint| place_text(app, hint.index)).unwrap_or_default();
    let verdict = match ending {
        Ending::Won { timing, .. } => match *timing {
            Timing::NewRecord => match app.games().saves().failure() {
                Some(why) => format!("Nothing can be saved ({why}), so this time is not kept."),
                None => "A new best time!".into(),
            },
            Timing::BestIs(best) => format!("Your best time is {}.", seconds_text(best)),
            Timing::NoRecord => "This game sets no record.".into(),
            Timing::FirstPress => "A win on the first press sets no time.".into(),
        },
        Ending::Lost { review, is_by_wrong_flag, .. } => match review {
            Some(Review::ProvenMine(_)) if *is_by_wrong_flag => {
                format!("A flag was wrong, so the chord opened {place}, a proven mine.")
            }
            Some(Review::ProvenMine(_)) => format!("{place} was a proven mine."),
            Some(Review::SafeMove(_)) => format!("There was a safe move at {place}."),
            Some(Review::NoSafeMove) => "No move was safe: you had to guess.".into(),
            Some(Review::FirstPress) => "Nothing was open yet: you had to guess.".into(),
            Some(Review::Unknown) => "The solver found no safe move in its work limit.".into(),
            None => String::new(),
        },
    };
    Some(format!("{}\n{verdict}", figures.join("  ·  ")).trim_end().into())
}
