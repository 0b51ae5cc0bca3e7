//! What the student reads.

use super::board::KEY;
use super::steps::STEPS;
use super::watch::{Outcome, PATIENCE, Progress};

const MARGIN: usize = 10;
const WIDTH: usize = 80;

const LOOP_HINT: &str = "What has to change for your loop or recursion to end? Can that always \
    happen, even on this board?";
const RECURSION_HINT: &str = "A recursion ends only if every call leaves less to do. What stops \
    two calls from making each other for ever, and does it happen before they do?";
const OFF_BOARD_HINT: &str = "Your code asked for a button that is not on this board. Where does \
    that row or column come from? A huge index is a negative number.";
const PANIC_HINT: &str = "A panic is Rust's exception. Go to the line that it names, and print \
    the values that are used there.";

pub fn write(progress: &Progress) -> String {
    let mut text = String::from("\n");
    for (index, (name, _)) in STEPS.iter().enumerate() {
        let mark = match index.cmp(&progress.step) {
            std::cmp::Ordering::Less => "done",
            std::cmp::Ordering::Equal => "next",
            std::cmp::Ordering::Greater => "",
        };
        text += &format!("  {mark:4}  {}. {name}\n", index + 1);
    }
    let Some((name, _)) = STEPS.get(progress.step) else {
        return text + "\nEvery step is done. Play your game with `cargo run`.\n\n";
    };
    text += &format!("\nStep {}, {name} in src/main.rs, is not finished.\n\n", progress.step + 1);
    let (happened, hint) = explain(progress, name);
    let pictures = [&progress.board, &progress.expected, &happened];
    // A sentence has periods too, but only in a picture do two spaces follow the first character.
    let rows = pictures.iter().flat_map(|it| it.lines()).filter(|it| it.get(1..3) == Some("  "));
    let letters: String = rows.collect();
    let key = KEY.iter().filter(|(letter, _)| letters.contains(*letter));
    let key: Vec<String> = key.map(|(letter, meaning)| format!("{letter} {meaning}")).collect();
    for (label, part) in [
        ("Tried", &progress.tried),
        ("Board", &progress.board),
        ("Expected", &progress.expected),
        ("Happened", &happened),
        ("Key", &key.join("    ")),
        ("Printed", &Vec::from(progress.printed.clone()).join("\n")),
        ("Hint", &hint),
    ] {
        for (index, line) in part.lines().flat_map(wrap).enumerate() {
            text += &format!("{:MARGIN$}{line}\n", if index == 0 { label } else { "" });
        }
    }
    text + "\n"
}

/// What happened, and the hint for that.
fn explain(progress: &Progress, step: &str) -> (String, String) {
    let (happened, hint) = match &progress.outcome {
        Outcome::Wrong(happened) => (happened.clone(), progress.hint.as_str()),
        Outcome::Panicked(message) => {
            let is_off_board = message.contains("index out of bounds");
            (format!("It {message}"), if is_off_board { OFF_BOARD_HINT } else { PANIC_HINT })
        }
        Outcome::TooDeep => ("The recursion never ended, and was stopped.".into(), RECURSION_HINT),
        Outcome::Exited => ("The program ended.".into(), "Use `return` to leave a function."),
        Outcome::TooLong => {
            let happened = format!("It never ended, and was stopped after {PATIENCE:?}.");
            // A recursion that the first line of `mouse_pressed` keeps shallow can run for ages.
            let recursion = if step == "mouse_pressed" { RECURSION_HINT } else { "" };
            return (happened, format!("{recursion}\n{LOOP_HINT}").trim().into());
        }
    };
    (happened, hint.into())
}

fn wrap(line: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in line.split_inclusive(' ') {
        match lines.last_mut() {
            Some(last) if MARGIN + last.len() + word.trim_end().len() <= WIDTH => *last += word,
            _ => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
