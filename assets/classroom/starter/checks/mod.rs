//! `cargo test`: checks the steps in order, and explains the first thing that is not right yet.
//!
//! The checks run in a second process, because nothing else can outlive a stack overflow or stop
//! an endless loop. That process says what it is about to try, and this one listens.

mod board;
mod report;
mod steps;
mod watch;

use std::io::Write;

#[test]
fn steps() {
    if watch::is_watched() {
        watch::run_steps();
    }
    let progress = watch::start_and_listen().expect("The checks could not be started");
    // Not `print!` and `panic!`, which the test runner would bury in lines of its own.
    let mut out = std::io::stdout();
    let _ = out.write_all(report::write(&progress).as_bytes()).and_then(|()| out.flush());
    if progress.step < steps::STEPS.len() {
        std::process::exit(101);
    }
}
