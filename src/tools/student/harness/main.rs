//! The root of the checks' program: the harness, and a copy of the sketch. They are one crate, so
//! the checks see the sketch's private fields, and no line of the sketch can leave them out.

#[macro_use]
#[path = "mod.rs"]
mod checks_harness;

include!(concat!(env!("CHECKED_FOLDER"), "/src/main.rs"));

fn main() {
    checks_harness::run();
}

#[cfg(target_family = "wasm")]
use checks_harness::sandbox::print_formatted as __print;
