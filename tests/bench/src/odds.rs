//! Exact odds: speed beside ms_toollib, and the slowest reference position.

use crate::report::{Report, fastest, median};
use crate::solver::{Chance, Position, odds};
use crate::table::references;

const RUNS: usize = 5;

pub fn run(report: &mut Report) {
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for (_, position, _) in references(include_str!("../../data/expert-midgame.txt")) {
        assert!(odds(&position).is_ok_and(|odds| odds.exact));
        ours.push(fastest(RUNS, || odds(&position)));
        theirs.push(peer(&position));
    }
    let ours = median(ours);
    let theirs = median(theirs);
    report.target(
        "median Expert mid-game at least 3x as fast as ms_toollib",
        &format!("{ours:.3} ms against {theirs:.3} ms, {:.1}x", theirs / ours),
        theirs / ours >= 3.0,
    );

    let mut slowest = (0.0, "");
    let mut error = 0.0f64;
    let mut all_exact = true;
    for (name, position, expected) in references(include_str!("../../data/positions.txt")) {
        let found = odds(&position).expect(name);
        all_exact &= found.exact;
        let chances = found.chances.into_iter().filter_map(|chance| match chance {
            Chance::Open => None,
            Chance::Safe => Some(0.0),
            Chance::Mine => Some(1.0),
            Chance::Maybe(chance) => Some(chance),
        });
        error = chances.zip(expected).map(|(a, b)| (a - b).abs()).fold(error, f64::max);
        let time = fastest(RUNS, || odds(&position));
        if time > slowest.0 {
            slowest = (time, name);
        }
    }
    report.target(
        "every reference position exact within 50 ms",
        &format!("slowest {:.2} ms ({}), largest error {error:.1e}", slowest.0, slowest.1),
        all_exact && error < 1e-8 && slowest.0 <= 50.0,
    );
}

/// The peer's fastest exact path. It marks its input, so each run gets a copy made beforehand.
fn peer(position: &Position) -> f64 {
    let row = |row: &[Option<u8>]| row.iter().map(|n| n.map_or(10, i32::from)).collect();
    let view: Vec<Vec<i32>> = position.numbers.chunks(position.grid.cols).map(row).collect();
    let mut views = vec![view; RUNS];
    let mut views = views.iter_mut();
    fastest(RUNS, || {
        let view = views.next().expect("a copy for each run");
        ms_toollib::mark_board(view, false).expect("a possible position");
        ms_toollib::cal_probability_enum(view, position.mines as f64)
    })
}
