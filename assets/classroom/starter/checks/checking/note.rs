//! The notes to `watch.rs`. Each is a line that starts with the word which that sent first, so
//! nothing that the sketch prints is taken for one.

#[cfg(target_family = "wasm")]
use super::sandbox::request;
use std::sync::OnceLock;
use std::{panic, process};

static PASSWORD: OnceLock<String> = OnceLock::new();

#[cfg(not(target_family = "wasm"))]
fn request() -> String {
    std::io::stdin().lines().next().and_then(Result::ok).unwrap_or_default()
}

/// Returns what is to be checked, and whether alone.
pub fn begin() -> (&'static str, bool) {
    let words: Vec<&str> = request().leak().split(' ').collect();
    PASSWORD.get_or_init(|| words[0].into());
    panic::set_hook(Box::new(|panic| stop("panicked", &panic.to_string())));
    (words[1], words[2] == "alone")
}

/// One check. It passes if `run` describes what happened in the very words of `expected`.
pub fn check(tried: &str, board: &str, expected: &str, hint: &str, run: impl FnOnce() -> String) {
    for (kind, text) in [("tried", tried), ("board", board), ("expected", expected), ("hint", hint)]
    {
        note(kind, text);
    }
    let happened = run();
    if happened != expected {
        stop("wrong", &happened);
    }
}

/// Takes the place of the hint of the check that is running, now that more is known.
pub fn hint(hint: &str) {
    note("hint", hint);
}

/// The hint, from here on, if the step asks for a button that is off the board.
pub fn hint_if_off_board(hint: &str) {
    note("off board", hint);
}

/// Runs a part of a long check, with all the time that a check has.
pub fn afresh<T>(part: impl FnOnce() -> T) -> T {
    note("afresh", "");
    part()
}

pub fn stop(kind: &str, text: &str) {
    note(kind, text);
    process::exit(0);
}

fn note(kind: &str, text: &str) {
    let password = PASSWORD.get().map_or("", String::as_str);
    println!("\n{password}{kind}:{}", text.replace('\n', "\u{1f}"));
}
