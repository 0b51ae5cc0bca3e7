//! The program that runs one step's checks on a copy of the sketch. `run.rs` builds and starts it.

mod checking;

include!(env!("CHECKED_SKETCH"));

fn main() {
    checking::run();
}
