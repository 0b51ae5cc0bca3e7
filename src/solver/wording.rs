//! The solver's sentences.

use super::knowledge::{Knowledge, Spot};
use super::{Hint, NoLayout, Position, Verdict};
use crate::plural::counted;
use std::fmt;

/// The most characters in a hint, even with three-digit rows and columns.
pub const LONGEST: usize = 185;

pub struct Move {
    pub spot: Spot,
    pub verdict: Verdict,
    pub reason: Reason,
}

pub enum Reason {
    One(Spot),
    /// As in `Knowledge::two_numbers`.
    Two {
        high: Spot,
        low: Spot,
    },
    Several(Vec<Spot>),
    /// Every mine has a flag that is proven right.
    AllFlagged,
    /// There are as many covered buttons as mines.
    AllMines,
    /// The mine count decides. Holds what goes wrong if the verdict does not hold.
    Count(Option<NoLayout>),
    Guess {
        safety: f64,
        exact: bool,
    },
}

/// Puts a move into words. `flagged` tells whether its button has a flag.
pub fn explain(position: &Position, screen: &Knowledge, found: &Move, flagged: bool) -> Hint {
    let Move { spot, verdict, ref reason } = *found;
    let numbers = match *reason {
        Reason::One(number) => vec![number],
        Reason::Two { high, low } => vec![high, low],
        Reason::Several(ref numbers) => numbers.clone(),
        Reason::Count(_) => screen.frontier().collect(),
        Reason::AllFlagged | Reason::AllMines | Reason::Guess { .. } => Vec::new(),
    };
    let proof = numbers.into_iter().map(|number| screen.index(number)).collect();
    Hint { verdict, index: screen.index(spot), proof, why: why(position, screen, found, flagged) }
}

fn why(position: &Position, screen: &Knowledge, found: &Move, flagged: bool) -> String {
    let place = |spot: Spot| format!("{:?}", position.grid.place(screen.index(spot)));
    let shown = |number: Spot| usize::from(position.numbers[screen.index(number)].unwrap_or(0));
    let name = |number: Spot| format!("{} at {}", shown(number), place(number));
    let need = |number: Spot| screen.cells[number].need as usize;
    let needed = |number: Spot| {
        counted(need(number), if need(number) < shown(number) { "more mine" } else { "mine" })
    };
    let (button, is_safe) = (place(found.spot), found.verdict == Verdict::Safe);
    let so = match (is_safe, flagged) {
        (true, true) => format!("the flag at {button} is wrong"),
        (true, false) => format!("{button} is safe"),
        (false, _) => format!("{button} is a mine"),
    };
    let suppose = format!("{button} were {}", if is_safe { "a mine" } else { "safe" });
    let mines = counted(position.mines, "mine");
    let decides = "The mine count decides";

    match found.reason {
        Reason::One(number) => {
            let fact = match shown(number) {
                0 => "touches no mines".to_string(),
                n if is_safe => format!("already touches {}", counted(n, "proven mine")),
                n => format!("touches only {}", counted(n, "covered button")),
            };
            format!("The {} {fact}, so {so}.", name(number))
        }
        Reason::Two { high, low } if is_safe => {
            let all = match need(high) - need(low) {
                0 => "all".to_string(),
                own => format!("all but {own} of"),
            };
            let (needed, high, low) = (needed(high), name(high), name(low));
            format!(
                "The {high} needs {needed}, and {all} its places touch the {low}. \
                 That gives the second number all it needs, so {so}."
            )
        }
        Reason::Two { high, low } => {
            let (own, allowed) = (need(high) - need(low), need(low));
            let (rest, places) = (counted(own, "mine"), counted(own, "other place"));
            let (needed, high, low) = (needed(high), name(high), name(low));
            format!(
                "The {high} needs {needed}, but the {low} allows only {allowed} \
                 in the places they share. That leaves {rest} for {places}, so {so}."
            )
        }
        Reason::Several(ref numbers) => {
            // Name as many numbers as there is room for: text mode cannot highlight them.
            let naming = |named: usize| {
                let mut names: Vec<_> =
                    numbers[..named].iter().map(|&n| format!("the {}", name(n))).collect();
                if named < numbers.len() {
                    names.push(counted(numbers.len() - named, "other number"));
                }
                let last = names.pop().unwrap_or_default();
                let names = names.join(", ");
                format!("If {suppose}, {names} and {last} could not all be right. So {so}.")
            };
            let mut sentences = (1..=numbers.len().min(5)).rev().map(naming);
            sentences.find(|why| why.len() <= LONGEST).unwrap_or_default()
        }
        Reason::AllFlagged => {
            format!("{decides}: the board has {mines} and none is left to find, so {so}.")
        }
        Reason::AllMines => {
            format!("{decides}: the board has {mines} and just as many covered buttons, so {so}.")
        }
        Reason::Count(trouble) => {
            let trouble = match trouble {
                Some(NoLayout::TooFewMines { .. }) => "the numbers would need more than",
                Some(NoLayout::TooManyMines { .. }) => "there would be no room for",
                _ => "the numbers could not fit exactly",
            };
            let left = counted(screen.mines - screen.proven_mines, "mine");
            format!("{decides}: if {suppose}, {trouble} the {left} left to find. So {so}.")
        }
        Reason::Guess { safety, exact: true } => {
            let risk = risk(safety);
            format!("No move is certain. The best guess is {button}: {risk}.")
        }
        Reason::Guess { safety, exact: false } => {
            let (risk, limit) = (risk(safety), "as far as the solver can count");
            format!("No move is certain, {limit}. Try {button}: {risk} (an estimate).")
        }
    }
}

/// Never 0% or 100%, which would sound certain.
fn risk(safety: f64) -> String {
    let percent = match 100.0 * (1.0 - safety) {
        ..1.0 => "under 1".to_string(),
        percent if percent > 99.0 => "over 99".to_string(),
        percent => format!("{percent:.0}"),
    };
    format!("its chance of a mine is {percent}%")
}

impl fmt::Display for NoLayout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match *self {
            NoLayout::Numbers { row, col } => {
                format!("the numbers at and near ({row}, {col}) cannot all be right")
            }
            NoLayout::TooFewMines { mines, least } => {
                format!("the numbers need at least {}, not {mines}", counted(least, "mine"))
            }
            NoLayout::TooManyMines { mines, most } => {
                format!("there is room for at most {}, not {mines}", counted(most, "mine"))
            }
            NoLayout::Count { mines } => {
                format!("the numbers cannot be met with exactly {}", counted(mines, "mine"))
            }
        };
        write!(f, "No layout fits this position: {cause}.")
    }
}

impl std::error::Error for NoLayout {}
