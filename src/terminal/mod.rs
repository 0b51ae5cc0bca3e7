//! Text mode, and the commands that print and exit.
//!
//! Read in this order:
//! 1. `error` is how a command fails, and how the user is told.
//! 2. `print` is `--generate` and `--odds`.
//! 3. `request` reads one line of text mode, `picture` writes its board, and `text` is its loop.

mod error;
mod picture;
mod print;
pub(crate) mod request;
mod text;

pub(crate) use error::complain;

use crate::settings::Command;
use crate::sketch::Runner;
use error::TerminalError;
use std::io::{self, Write};

/// Carries out what the flags ask for, or refuses them. If anything goes wrong, it says what, and
/// ends the program.
pub(crate) fn run(game: &mut Runner, command: Result<Command, String>) {
    let result = match command {
        Ok(command) => carry_out(game, command),
        Err(sentence) => Err(TerminalError::BadInput(sentence)),
    };
    match result {
        Ok(()) => {}
        // As in `| head`: the reader has what it wanted.
        Err(TerminalError::Stream(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(TerminalError::Stream(error)) => fail(&format!("Cannot read or write: {error}."), 1),
        Err(TerminalError::BadInput(sentence)) => fail(&sentence, 2),
    }
}

fn carry_out(game: &mut Runner, command: Command) -> Result<(), TerminalError> {
    match command {
        // `start` opens the window itself, so only `Text` comes here.
        Command::Text(plan) | Command::Window(plan) => text::play(game, plan),
        Command::Generate(plan, count) => print::boards(game, &plan, count),
        Command::Odds(position) => print::odds(&position),
        Command::Print(text) => Ok(io::stdout().write_all(text.as_bytes())?),
    }
}

fn fail(sentence: &str, exit_status: i32) -> ! {
    complain(sentence);
    std::process::exit(exit_status)
}
