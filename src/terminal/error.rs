//! How a command fails, and how the user is told.

use std::io::{self, Write};

pub enum TerminalError {
    /// Standard input or output has failed.
    Stream(io::Error),
    /// A sentence that names the cause.
    BadInput(String),
}

impl From<io::Error> for TerminalError {
    fn from(error: io::Error) -> TerminalError {
        TerminalError::Stream(error)
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, this does not panic if that is closed.
pub(crate) fn complain(sentence: &str) {
    let _ = writeln!(io::stderr(), "{sentence}");
}
