//! Puts a failed check into words.

use super::watch::{Attempt, Outcome};
use crate::slip::{LOOP_HINT, RECURSION_HINT, hint_for};
use crate::source::{mask, words};

/// The letters of a board. Any other digit is an open button that shows it.
const KEY: [(char, &str); 8] = [
    ('0', "open, with no number"),
    ('.', "covered"),
    ('*', "hidden mine"),
    ('F', "flag on a mine"),
    ('f', "flag on no mine"),
    ('X', "opened mine"),
    ('M', "shown mine"),
    ('!', "crossed-out flag"),
];

const SETTINGS: [(&str, &str); 4] =
    [("NUM_ROWS", "rows"), ("NUM_COLS", "cols"), ("NUM_MINES", "mines"), ("WIN_RULE", "win_rule")];

/// Labels, such as "Tried", and their texts.
pub type Failure = Vec<(&'static str, String)>;

/// `None` if the step passed. `function` is its text in the sketch.
pub fn failure(attempt: &Attempt, step: &str, function: &str) -> Option<Failure> {
    let (happened, hint) = explain(attempt, step)?;
    let pictures = [&attempt.board, &attempt.expected, &happened];
    // A sentence has periods too, but only in a picture do two spaces follow the first character.
    let rows = pictures.iter().flat_map(|it| it.lines()).filter(|it| !it.starts_with(' '));
    let letters: String = rows.filter_map(|it| it.get(1..)?.strip_prefix("  ")).collect();
    let key = KEY.iter().filter(|(letter, _)| letters.contains(*letter));
    let key: Vec<String> = key.map(|(letter, meaning)| format!("{letter} {meaning}")).collect();
    let parts = [
        ("Tried", attempt.tried.clone()),
        ("Board", attempt.board.clone()),
        ("Expected", attempt.expected.clone()),
        ("Happened", happened),
        ("Key", key.join("    ")),
        ("Printed", Vec::from(attempt.printed.clone()).join("\n")),
        ("Hint", settings_hint(step, function).unwrap_or(hint) + &counter_hint(function)),
    ];
    Some(parts.into_iter().filter(|(_, text)| !text.is_empty()).collect())
}

/// What happened, and the hint for that.
fn explain(attempt: &Attempt, step: &str) -> Option<(String, String)> {
    let (happened, hint) = match &attempt.outcome {
        Outcome::Passed => return None,
        Outcome::Wrong(happened) => (happened.clone(), attempt.hint.as_str()),
        Outcome::Panicked(message) => (format!("It {message}"), panic_hint(attempt, message)),
        Outcome::TooDeep => ("The recursion never ended, and was stopped.".into(), RECURSION_HINT),
        Outcome::TooLarge => ("It kept taking more memory, and was stopped.".into(), LOOP_HINT),
        Outcome::TooSlow => ("The checks took too long.".into(), "Does your code wait for long?"),
        Outcome::Exited => ("The program ended.".into(), "Use `return` to leave a function."),
        Outcome::TooLong => {
            let happened = "The code never ended, and was stopped.".into();
            // A recursion that the first line of `mouse_pressed` keeps shallow can run for ages.
            let recursion = if step == "mouse_pressed" { RECURSION_HINT } else { "" };
            return Some((happened, format!("{recursion}\n{LOOP_HINT}").trim().into()));
        }
    };
    Some((happened, hint.into()))
}

fn panic_hint<'a>(attempt: &'a Attempt, message: &str) -> &'a str {
    match &attempt.off_board {
        Some(hint) if message.contains("index out of bounds") => hint,
        _ if message.contains("/macroquad-") || message.contains("\\macroquad-") => {
            "The checks open no window, and this call of macroquad needs one. Draw with the pen."
        }
        _ if message.contains("on this platform") => "Marking gives a sketch no files or threads.",
        _ => hint_for(message),
    }
}

/// What is amiss in a sketch, though no step asks for it. `check` runs a trial as it would a step.
pub fn warnings<E>(
    passed: &[&str],
    plays_a_game: bool,
    check: impl Fn(&str) -> Result<Attempt, E>,
) -> Result<Vec<String>, E> {
    let messages = passed.iter().filter(|step| step.starts_with("display_")).map(|step| {
        let words = "works on this sketch's board, but not on other sizes that a player can pick";
        (format!("{step}/sizes"), format!("`{step}` {words}."))
    });
    let game = plays_a_game.then(|| ("game".into(), "This game cannot be won.".into()));
    let mut warnings = Vec::new();
    for (trial, words) in messages.chain(game) {
        let attempt = check(&trial)?;
        if let Some((happened, _)) = explain(&attempt, &trial) {
            let tried = attempt.tried.split_once(", on ").map_or(&*attempt.tried, |it| it.1);
            let happened = happened.replace('\n', " ");
            warnings.push(format!("{words} Tried: {tried}. {}.", happened.trim_end_matches('.')));
        }
    }
    Ok(warnings)
}

/// For a counter that is changed to no effect.
fn counter_hint(function: &str) -> String {
    let code = mask(function);
    let squeezed: String = code.split_whitespace().filter(|word| *word != "mut").collect();
    // `let row = row + 1` is a right way to go on from an argument, which no `let` has made.
    let is_made_again = |name: &&str| {
        let start = format!("let{name}=");
        let mut later = squeezed.split(&start).skip(2);
        later.any(|value| value.strip_prefix(name).is_some_and(|it| it.starts_with(['+', '-'])))
    };
    match words(&code).find(is_made_again) {
        Some(name) => {
            format!(" `let {name}` makes a new variable. To change one, leave out `let`.")
        }
        // In Java, `i--` makes a `for` loop take a turn again.
        None if code.contains("for mut ") => {
            " Changing the counter of a `for` loop does not change its turns. Use `while`.".into()
        }
        None => String::new(),
    }
}

fn settings_hint(step: &str, function: &str) -> Option<String> {
    // The messages are checked on the board of the constants.
    let code = mask(if step.starts_with("display_") { "" } else { function });
    let (constant, field) = SETTINGS.iter().find(|it| words(&code).any(|word| word == it.0))?;
    let settings = match step {
        "setup" => "settings",
        "mouse_pressed" | "draw" => "game.settings",
        _ => "self.settings",
    };
    Some(format!(
        "Use `{settings}.{field}` in place of `{constant}`. The constant is only for the first \
         board: a player can ask for another, and so do these checks."
    ))
}
