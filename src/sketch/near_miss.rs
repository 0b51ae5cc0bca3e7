//! Finds a function that was meant as an optional one, but is misspelled or in the wrong place.
//! Rust gives no warning for a `pub fn` that is never called.

use super::code::Code;
use super::optional::OPTIONAL_FUNCTIONS;
use super::runner::Look;
use crate::shared::source::{mask, words};

/// How many letters in a row may be wrong in a misspelling.
const MAX_WRONG_LETTERS: usize = 4;

/// A sentence about the first such function.
pub(crate) fn near_miss(code: &Code, game: Look) -> Option<String> {
    let functions = code.functions();
    let masked = mask(code.text);
    let is_never_called = |name: &str| words(&masked).filter(|&word| word == name).count() == 1;

    for wanted in OPTIONAL_FUNCTIONS {
        if game.has_function(wanted) {
            continue;
        }
        for function in &functions {
            if is_similar(function.name, wanted) && is_never_called(function.name) {
                let fix = if function.name == wanted {
                    "Move it into impl Game".to_string()
                } else {
                    format!("Name it {wanted}, and keep it in impl Game")
                };
                let place = format!("line {} of {}", function.first, code.path);
                return Some(format!("{} at {place} is never called. {fix}.", function.name));
            }
        }
    }
    None
}

/// Do the names differ only in capitals, underscores and one short stretch of letters?
fn is_similar(one: &str, other: &str) -> bool {
    let one = letters(one);
    let other = letters(other);
    let same_at_start = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let same_at_end = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    same_at_start + same_at_end + MAX_WRONG_LETTERS >= one.len().max(other.len())
}

fn letters(name: &str) -> Vec<char> {
    name.to_lowercase().replace('_', "").chars().collect()
}
