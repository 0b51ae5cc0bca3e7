//! The solver's sentences.

use super::knowledge::{Knowledge, Spot};
use super::{Hint, NoLayout, Position, Verdict};
use std::fmt;

/// The most characters in a hint, even with three-digit rows and columns.
const LONGEST: usize = 149;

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

/// Puts a move into words.
pub fn explain(
    position: &Position,
    index: usize,
    verdict: Verdict,
    flagged: bool,
    reason: &Reason,
    screen: &Knowledge,
) -> Hint {
    let place = |index| format!("{:?}", position.grid.place(index));
    let shown = |number: Spot| usize::from(position.numbers[screen.index(number)].unwrap_or(0));
    let name = |number: Spot| format!("{} at {}", shown(number), place(screen.index(number)));
    let need = |number: Spot| screen.cells[number].need as usize;
    let needed = |number: Spot| {
        count(need(number), if need(number) < shown(number) { "more mine" } else { "mine" })
    };
    let (button, is_safe) = (place(index), verdict == Verdict::Safe);
    let so = match (is_safe, flagged) {
        (true, true) => format!("the flag at {button} is wrong"),
        (true, false) => format!("{button} is safe"),
        (false, _) => format!("{button} is a mine"),
    };
    let opposite = if is_safe { "a mine" } else { "safe" };
    let all_mines = count(position.mines, "mine");

    let why = match *reason {
        Reason::One(number) => match (name(number), shown(number)) {
            (name, 0) => format!("The {name} touches no mines, so {so}."),
            (name, n) if is_safe => {
                format!("The {name} already touches {}, so {so}.", count(n, "proven mine"))
            }
            (name, n) => {
                format!("The {name} touches only {}, so {so}.", count(n, "covered button"))
            }
        },
        Reason::Two { high, low } if is_safe => format!(
            "The {} forces {} into the buttons it shares with the {}, filling that {}. So {so}.",
            name(high),
            needed(low),
            name(low),
            shown(low)
        ),
        Reason::Two { high, low } => format!(
            "The {} needs {}, but the {} allows only {} in the buttons they share. So {so}.",
            name(high),
            needed(high),
            name(low),
            need(low)
        ),
        Reason::Several(ref numbers) => {
            // Name as many numbers as there is room for: text mode cannot highlight them.
            let naming = |named: usize| {
                let mut names: Vec<_> =
                    numbers[..named].iter().map(|&n| format!("the {}", name(n))).collect();
                if named < numbers.len() {
                    names.push(count(numbers.len() - named, "linked number"));
                }
                let last = names.pop().unwrap_or_default();
                let names = names.join(", ");
                format!(
                    "If {button} were {opposite}, {names} and {last} could not all be right. So {so}."
                )
            };
            (1..=numbers.len().min(5))
                .rev()
                .map(naming)
                .find(|why| why.len() <= LONGEST)
                .unwrap_or_default()
        }
        Reason::AllFlagged => format!(
            "The mine count decides: the board has {all_mines} and none is left to find, so {so}."
        ),
        Reason::AllMines => format!(
            "The mine count decides: the board has {all_mines} and just as many covered buttons, so {so}."
        ),
        Reason::Count(trouble) => {
            let trouble = match trouble {
                Some(NoLayout::TooFewMines { .. }) => "the numbers would need more than",
                Some(NoLayout::TooManyMines { .. }) => "there would be no room for",
                _ => "the numbers could not fit exactly",
            };
            format!(
                "The mine count decides: if {button} were {opposite}, {trouble} the {all_mines}. So {so}."
            )
        }
        Reason::Guess { safety, exact } => {
            // Never 0% or 100%, which would sound certain.
            let risk = match 100.0 * (1.0 - safety) {
                ..1.0 => "under 1%".to_string(),
                99.0.. => "over 99%".to_string(),
                percent => format!("{percent:.0}%"),
            };
            if exact {
                format!(
                    "No move is certain. The best guess is {button}: its chance of a mine is {risk}."
                )
            } else {
                format!(
                    "No move is certain, as far as the solver can count. Try {button}: its chance of a mine is {risk} (an estimate)."
                )
            }
        }
    };
    let numbers = match *reason {
        Reason::One(number) => vec![number],
        Reason::Two { high, low } => vec![high, low],
        Reason::Several(ref numbers) => numbers.clone(),
        Reason::Count(_) => screen.frontier().collect(),
        Reason::AllFlagged | Reason::AllMines | Reason::Guess { .. } => Vec::new(),
    };
    let proof = numbers.into_iter().map(|number| screen.index(number)).collect();
    Hint { verdict, index, proof, why }
}

/// "1 mine", "2 mines".
fn count(n: usize, thing: &str) -> String {
    format!("{n} {thing}{}", if n == 1 { "" } else { "s" })
}

impl fmt::Display for NoLayout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match *self {
            NoLayout::Numbers { row, col } => {
                format!("the numbers at and near ({row}, {col}) cannot all be right")
            }
            NoLayout::TooFewMines { mines, least } => {
                format!("the numbers need at least {}, not {mines}", count(least, "mine"))
            }
            NoLayout::TooManyMines { mines, most } => {
                format!("there is room for at most {}, not {mines}", count(most, "mine"))
            }
            NoLayout::Count { mines } => {
                format!("the numbers cannot be met with exactly {}", count(mines, "mine"))
            }
        };
        write!(f, "No layout fits this position: {cause}.")
    }
}

impl std::error::Error for NoLayout {}
