//! What every tool's `main` does.

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs a tool with the program's arguments and prints its error, or prints its help.
pub fn run(help: &str, tool: fn(&[OsString]) -> Result<(), String>) -> ExitCode {
    let args: Vec<OsString> = std::env::args_os().skip(1).collect();
    if args.iter().any(|arg| arg == "--help" || arg == "-h") {
        println!("{help}");
        return ExitCode::SUCCESS;
    }
    match tool(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(sentence) => {
            eprintln!("{sentence}");
            ExitCode::from(2)
        }
    }
}
