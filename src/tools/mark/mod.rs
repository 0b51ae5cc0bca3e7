//! `cargo mark DIR`: marks each student's functions with this project's checks and library.
//!
//! `handin` reads a submission. `marker` builds it with the checks, and where it does not compile,
//! has `mend` put the teacher's code in place of what is broken.

mod class;
mod gallery;
pub mod handin;
mod html;
mod marker;
mod mend;
mod options;
mod sheet;
mod student;

use std::ffi::OsString;
use std::time::Duration;

/// No build of a sketch goes on after this long. One takes about a second.
const BUILD_PATIENCE: Duration = Duration::from_secs(120);

pub fn run(args: &[OsString]) -> Result<(), String> {
    if args.iter().any(|arg| arg == "--help" || arg == "-h") {
        println!("{}", options::HELP);
        return Ok(());
    }
    class::mark(&options::read(args)?)
}
