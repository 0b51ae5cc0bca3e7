//! The program that runs one step's checks on a copy of the sketch. `run.rs` builds and starts it.

#[macro_use]
mod checking;

include!(env!("CHECKED_SKETCH"));

fn main() {
    checking::run();
}
