//! Text mode, and the commands that print and exit.

mod picture;
mod print;
pub(crate) mod request;
mod text;

pub(crate) use print::{print_boards, print_odds};
pub(crate) use text::play;

use std::io::{self, Write};

/// An error of the streams, or else a sentence about bad input.
pub(crate) type Failure = Box<dyn std::error::Error>;

/// Says what went wrong, and returns the exit status.
pub(crate) fn report(failure: Failure) -> i32 {
    let (sentence, status) = match failure.downcast_ref::<io::Error>() {
        // As in `| head`: the reader has what it wanted.
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
        Some(error) => (format!("Cannot read or write: {error}."), 1),
        None => (failure.to_string(), 2),
    };
    complain(&sentence);
    status
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
pub(crate) fn complain(sentence: &str) {
    let _ = writeln!(io::stderr(), "{sentence}");
}
