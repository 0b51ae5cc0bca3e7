//! Text mode, and the commands that print and exit.

mod picture;
mod print;
pub(crate) mod request;
mod text;

use crate::settings::Command;
use crate::sketch::Runner;
use std::io::{self, Write};

/// An error of the streams, or else a sentence about bad input.
type TerminalError = Box<dyn std::error::Error>;

/// If anything goes wrong, says what, and ends the program.
pub(crate) fn run(game: &mut Runner, command: Result<Command, String>) {
    let done = command.map_err(TerminalError::from).and_then(|command| match command {
        Command::Text(plan) | Command::Window(plan) => text::play(game, plan),
        Command::Generate(plan, count) => print::boards(game, &plan, count),
        Command::Odds(position) => print::odds(&position),
        Command::Print(text) => Ok(io::stdout().write_all(text.as_bytes())?),
    });
    let Err(failure) = done else { return };
    let (sentence, status) = match failure.downcast_ref::<io::Error>() {
        // As in `| head`: the reader has what it wanted.
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return,
        Some(error) => (format!("Cannot read or write: {error}."), 1),
        None => (failure.to_string(), 2),
    };
    complain(&sentence);
    std::process::exit(status);
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
pub(crate) fn complain(sentence: &str) {
    let _ = writeln!(io::stderr(), "{sentence}");
}
