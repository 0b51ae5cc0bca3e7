//! How an inspected call has ended, and what the last step says of that.

use crate::shared::check::{Observation, Place};
use crate::sketch::crash::Crash;

const MAX_PLACES: usize = 4;

pub(crate) enum Outcome {
    Passed,
    Wrong {
        expected: Observation,
        happened: Observation,
    },
    EndlessRecursion,
    Crashed(Crash),
    /// The sketch has ended the program.
    Exited,
}

impl Outcome {
    pub fn sentence(&self) -> String {
        match self {
            Outcome::Passed => "This check passes now.".into(),
            Outcome::Wrong { expected, happened } => wrong_sentences(expected, happened),
            Outcome::EndlessRecursion => "The check fails, because the calls do not end.".into(),
            Outcome::Crashed(crash) if crash.message.is_none() => {
                format!("{} The record has only its start.", crash.headline)
            }
            Outcome::Crashed(crash) => crash.headline.clone(),
            Outcome::Exited => "The program ended before the check did.".into(),
        }
    }
}

fn wrong_sentences(expected: &Observation, happened: &Observation) -> String {
    let mut text = String::from("The check fails.");
    if let ([expected], [happened]) = (&expected.boards[..], &happened.boards[..]) {
        let places = expected.differences(happened);
        if !places.is_empty() {
            text += &format!(" The board is wrong at {}.", list(&places));
        }
    }
    for (label, words) in [("Expected", &expected.words), ("Happened", &happened.words)] {
        if !words.is_empty() {
            text += &format!(" {label}: {}.", words.replace('\n', " ").trim_end_matches('.'));
        }
    }
    text
}

fn list(places: &[Place]) -> String {
    let names: Vec<String> = places.iter().take(MAX_PLACES).map(Place::to_string).collect();
    match places.len() - names.len() {
        0 => names.join(", "),
        others => format!("{} and {others} more", names.join(", ")),
    }
}
