//! `cargo starter DIR`: writes the students' project, made from this one so that they cannot drift.

mod manifest;
mod project;
mod source;
mod steps;

use std::process::ExitCode;

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    match project::write(&args) {
        Ok(folder) => {
            println!("Wrote the starter to {}. Its README.md says how to begin.", folder.display());
            ExitCode::SUCCESS
        }
        Err(sentence) => {
            eprintln!("{sentence}");
            ExitCode::from(2)
        }
    }
}
