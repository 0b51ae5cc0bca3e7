//! Measures the game beside its peers, and says whether each target holds.
//!
//! `cargo run --release --manifest-path tests/bench/Cargo.toml [-- SECTION...]`

#[path = "../../inside/solver/table.rs"]
mod table;

mod builds;
mod cascade;
mod desktop;
mod generate;
mod limits;
mod live;
mod marking;
mod odds;
mod probes;
mod project;
mod report;
mod window;
mod wins;

use minesweeper::inside::{grid, solver};
use report::Report;
use std::process::ExitCode;

/// A name, what it measures, and the function that does.
type Section = (&'static str, &'static str, fn(&mut Report));

const SECTIONS: &[Section] = &[
    ("builds", "build times and the page, beside an empty sketch (takes minutes)", builds::run),
    ("probes", "what the page's probes cost on the largest cascade", probes::run),
    ("live", "cargo live, from a save to its picture and its steps in a browser", live::run),
    ("marking", "cargo mark on 30 and on 300 submissions (takes minutes)", marking::run),
    ("window", "memory, frames, opening and undo in a real window", window::run),
    ("cascade", "the largest cascade in text mode, beside a plain flood fill", cascade::run),
    ("generate", "no-guess boards, beside sgt-mines", generate::run),
    ("odds", "exact odds, beside ms_toollib", odds::run),
    ("limits", "the largest and hardest boards", limits::run),
    ("wins", "auto-play on Expert (takes about 10 minutes)", wins::expert),
    ("easier", "auto-play on Beginner and Intermediate (takes minutes)", wins::easier),
];

fn main() -> ExitCode {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = chosen.iter().find(|name| SECTIONS.iter().all(|s| s.0 != *name)) {
        eprintln!("There is no section \"{unknown}\". The sections are:");
        SECTIONS.iter().for_each(|(name, about, _)| eprintln!("  {name:10} {about}"));
        return ExitCode::from(2);
    }
    let mut report = Report::default();
    for (name, about, run) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            println!("\n{name}: {about}");
            run(&mut report);
        }
    }
    report.finish()
}
