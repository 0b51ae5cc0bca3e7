//! The notes to `watch.rs`. Each is a line that starts with the word which that sent first, so
//! nothing that the sketch prints is taken for one.

use std::sync::OnceLock;
use std::{io, panic, process};

static PASSWORD: OnceLock<String> = OnceLock::new();

pub fn begin() {
    PASSWORD.get_or_init(|| io::stdin().lines().next().and_then(Result::ok).unwrap_or_default());
    panic::set_hook(Box::new(|panic| stop("panicked", &panic.to_string())));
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

pub fn stop(kind: &str, text: &str) {
    note(kind, text);
    process::exit(0);
}

fn note(kind: &str, text: &str) {
    let password = PASSWORD.get().map_or("", String::as_str);
    println!("\n{password}{kind}:{}", text.replace('\n', "\u{1f}"));
}
