//! Text mode, and the commands that print and exit.

mod picture;
mod print;
pub(crate) mod request;
mod text;

pub(crate) use print::{print_boards, print_odds};
pub(crate) use text::play;

use std::io::{self, Write};

pub(crate) enum Failure {
    BadInput(String),
    Stream(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Stream(error)
    }
}

impl Failure {
    /// Says what went wrong, and returns the exit status.
    pub fn report(self) -> i32 {
        let (sentence, status) = match self {
            // As in `| head`: the reader has what it wanted.
            Failure::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Failure::Stream(error) => (format!("Cannot read or write: {error}."), 1),
            Failure::BadInput(sentence) => (sentence, 2),
        };
        complain(&sentence);
        status
    }
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
fn complain(sentence: &str) {
    let _ = writeln!(io::stderr(), "{sentence}");
}
