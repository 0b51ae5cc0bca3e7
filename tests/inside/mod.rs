//! Tests of the real sketch with the library around it. None needs a display, and none reads the
//! sketch's constants, so they pass whatever a student has set those to.

mod desk;
#[path = "driven/main.rs"]
mod driven;
mod quirks;
mod sketches;
mod table;

mod board_files;
mod coaching;
mod code_view;
mod drawing;
mod form;
mod functions;
mod grids;
mod key_names;
mod keyboard;
mod lesson;
mod looks;
mod monkey;
mod other_rules;
mod phone;
mod pointer;
mod random_games;
mod readers;
mod rules;
mod saved;
mod settings;
mod sharing;
mod steering;
mod steps;
mod three_tabs;
mod time;
mod truth;
mod unfinished;
mod unmeant;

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
