//! Tests of the real sketch with the library around it. None needs a display, and none reads the
//! sketch's constants, so they pass whatever a student has set those to.
//!
//! Each folder tests the library's module of that name, and `support` has what they are built from.
//! `readers` tries every reader with random input, and `outward.rs` is for the benchmark and fuzzer.

mod support;

mod advice;
mod debugger;
mod platform;
mod play;
mod readers;
mod saves;
mod settings;
mod sketch;
mod solver;
mod source;
mod window;

use crate::settings::{Contents, Plan, Seed, Settings, WinRule, read_board, read_link};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// Stands in for the constants.
fn constants() -> Settings {
    Settings::new(20, 20, 50, WinRule::Both)
}

fn defaults() -> Plan {
    Plan::from_constants(&constants(), Seed::random(1))
}

/// The plan that a link asks for.
fn link(query: &str) -> Plan {
    read_link(query, &defaults()).unwrap()
}

/// The plan of a layout, whose rows are joined by `/`.
fn board(rows: &str) -> Plan {
    defaults().with_layout(read_board(&Contents::new(rows.replace('/', "\n"))).unwrap().layout)
}

fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}
