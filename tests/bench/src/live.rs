//! How long a student waits between a save and its picture.

use crate::project::{Outcome, run as output};
use crate::report::{Report, median};
use std::process::Command;

pub fn run(report: &mut Report) {
    report.attempt("from a save to its picture", save_to_picture);
}

/// The browser is driven by the tests' own means, which `.ci/install` installs.
fn save_to_picture(report: &mut Report) -> Outcome {
    let mut node = Command::new("node");
    node.arg("../e2e/live.bench.js").current_dir(env!("CARGO_MANIFEST_DIR"));
    let printed = output(node.env_remove("CARGO_TARGET_DIR"))?;
    let times = printed.lines().filter_map(|line| line.strip_prefix("millis ")?.parse().ok());
    let times: Vec<f64> = times.map(|millis: f64| millis / 1e3).collect();
    let slowest = times.iter().copied().reduce(f64::max).ok_or("no save was timed")?;
    let time = median(times);
    let figure = format!("{time:.2} s; the slowest took {slowest:.2} s");
    report.target("a save shows within 1.5 s", &figure, time <= 1.5);
    Ok(())
}
