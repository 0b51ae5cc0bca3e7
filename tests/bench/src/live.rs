//! How long a student waits after a save: for its picture, and for its list of steps.

use crate::project::{Outcome, run as output};
use crate::report::{Report, median};
use std::process::Command;

/// What is waited for, and the most seconds that it may take.
const TARGETS: [(&str, f64); 2] = [("picture", 1.0), ("steps", 1.5)];

pub fn run(report: &mut Report) {
    report.attempt("from a save to its picture and its steps", time_saves);
}

/// The browser is driven by the tests' own means, which `.ci/install` installs.
fn time_saves(report: &mut Report) -> Outcome {
    let mut node = Command::new("node");
    node.arg("../e2e/live.bench.js").current_dir(env!("CARGO_MANIFEST_DIR"));
    let printed = output(node.env_remove("CARGO_TARGET_DIR"))?;
    for on_show in ["game", "check"] {
        for (part, limit) in TARGETS {
            let times = seconds_after(&format!("{on_show} {part} "), &printed);
            let slowest = times.iter().copied().reduce(f64::max).ok_or("no save was timed")?;
            let time = median(times);
            let target = format!("with a {on_show} on show, a save's {part} within {limit} s");
            let figure = format!("{time:.2} s; the slowest took {slowest:.2} s");
            report.target(&target, &figure, time <= limit);
        }
    }
    Ok(())
}

/// Each line with this label has a time in milliseconds.
fn seconds_after(label: &str, printed: &str) -> Vec<f64> {
    let millis = printed.lines().filter_map(|line| line.strip_prefix(label)?.parse().ok());
    millis.map(|millis: f64| millis / 1e3).collect()
}
