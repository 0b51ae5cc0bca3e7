//! The largest cascade, beside a plain flood fill. Milliseconds vary from day to day, and their
//! ratio much less.

use crate::desktop::{Owned, cpu_millis};
use crate::project::{Outcome, Project};
use crate::report::{Report, median};
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::time::Duration;

const SIDE: usize = 1000;
/// In flood fills: 1.25 times the 11.85 that the release at commit 673792b takes in text mode.
pub const MOST_FILLS: f64 = 14.8;

pub fn run(report: &mut Report) {
    report.attempt("the cascade", |report| {
        let program = Project::game()?.program("release")?;
        // They take turns, so that both meet the machine in the same state.
        let rounds = (0..9).map(|_| Ok((in_text_mode(&program)?, fill_millis()?)));
        let (times, fills) = rounds.collect::<Outcome<(Vec<f64>, Vec<f64>)>>()?;
        judge(report, "text mode", median(times), median(fills));
        Ok(())
    });
}

pub fn judge(report: &mut Report, mode: &str, time: f64, fill: f64) {
    let target = format!("1000×1000 opens in {mode} within {MOST_FILLS} plain flood fills");
    let figure = format!("{time:.0} ms against {fill:.1} ms: {:.1}×", time / fill);
    report.target(&target, &figure, time <= MOST_FILLS * fill);
}

/// The milliseconds of CPU from the program's start until it has printed the win.
fn in_text_mode(program: &Path) -> Outcome<f64> {
    let mut command = Command::new(program);
    command.args("--text --rows 1000 --cols 1000 --mines 1 --win clear --seed a".split(' '));
    let mut game = Owned(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?);
    writeln!(game.0.stdin.as_ref().ok_or("no pipe")?, "open 500 500")?;
    let mut lines = BufReader::new(game.0.stdout.as_mut().ok_or("no pipe")?).lines();
    let status = lines.nth(2 * SIDE + 1).transpose()?.unwrap_or_default();
    if !status.starts_with("won") {
        Err(format!("the press did not win, but gave \"{status}\""))?;
    }
    cpu_of(game.0.id())
}

/// Waits a moment first, since the count is brought up to date when a process sleeps.
fn cpu_of(process: u32) -> Outcome<f64> {
    std::thread::sleep(Duration::from_millis(10));
    cpu_millis(process)
}

/// The milliseconds of CPU that one flood fill takes.
pub fn fill_millis() -> Outcome<f64> {
    let before = cpu_of(process::id())?;
    (0..5).for_each(|_| flood_fill());
    Ok((cpu_of(process::id())? - before) / 5.0)
}

/// Opens such a board with two lists of `bool` and a stack.
fn flood_fill() {
    let mut mines = vec![false; SIDE * SIDE];
    let mut open = vec![false; SIDE * SIDE];
    mines[black_box(100 * SIDE + 100)] = true;
    let mut stack = vec![SIDE / 2 * SIDE + SIDE / 2];
    open[stack[0]] = true;
    while let Some(index) = stack.pop() {
        let row = index / SIDE;
        let col = index % SIDE;
        let mut nearby = 0;
        around(row, col, |near| nearby += usize::from(mines[near]));
        around(row, col, |near| {
            if nearby == 0 && !open[near] {
                open[near] = true;
                stack.push(near);
            }
        });
    }
    assert_eq!(open.iter().filter(|&&is_open| is_open).count(), SIDE * SIDE - 1);
}

/// Visits the 3×3 places around this one that are on the board.
fn around(row: usize, col: usize, mut visit: impl FnMut(usize)) {
    for row in row.saturating_sub(1)..SIDE.min(row + 2) {
        for col in col.saturating_sub(1)..SIDE.min(col + 2) {
            visit(row * SIDE + col);
        }
    }
}
