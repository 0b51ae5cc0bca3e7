//! No-guess boards: speed beside Simon Tatham's Mines, and bias beside plain random boards.

use crate::grid::Grid;
use crate::report::{Report, median, timed};
use crate::solver::no_guess;
use crate::table::{Table, deal};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::process::Command;

/// Rows, columns, mines, boards in a round, and how many times as fast as the peer to be.
const CASES: [(usize, usize, usize, usize, f64); 4] = [
    (16, 30, 99, 300, 5.0),
    (16, 30, 130, 200, 1.0),
    (16, 30, 170, 40, 1.0),
    (45, 45, 400, 60, 1.0),
];
const ROUNDS: usize = 5;
const BIAS_BOARDS: usize = 10_000;

pub fn run(report: &mut Report) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for (rows, cols, mines, boards, factor) in CASES {
        let grid = Grid { rows, cols };
        // The two take turns, so that a busy machine slows both.
        let mut ours = Vec::new();
        let mut theirs = Vec::new();
        for _ in 0..ROUNDS {
            let ((), time) = timed(|| (0..boards).for_each(|_| drop(board(grid, mines, rng))));
            ours.push(time / boards as f64);
            theirs.push(peer(grid, mines, boards));
        }
        let target = format!("{rows}x{cols}/{mines} at least {factor}x as fast as sgt-mines");
        let ours = median(ours);
        match theirs.into_iter().collect::<Option<_>>().map(median) {
            Some(theirs) => {
                let figure = format!("{ours:.2} ms against {theirs:.2} ms, {:.1}x", theirs / ours);
                report.target(&target, &figure, theirs / ours >= factor);
            }
            None => {
                let why = "sgt-mines did not run; install Debian's sgt-puzzles or put it on PATH";
                report.unmeasured(&target, &format!("{why} (ours: {ours:.2} ms)"));
            }
        }
    }

    for (rows, cols, mines, ..) in CASES {
        let grid = Grid { rows, cols };
        let is_expert = mines == 99;
        let boards = if is_expert { BIAS_BOARDS } else { BIAS_BOARDS / 10 };
        let mut ours = 0.0;
        let mut plain = 0.0;
        for _ in 0..boards {
            ours += bbbv(grid, board(grid, mines, rng)) / boards as f64;
            plain += bbbv(grid, deal(grid, mines, start(grid, rng), rng)) / boards as f64;
        }
        let bias = 100.0 * (ours / plain - 1.0);
        let name = format!("{rows}x{cols}/{mines} mean 3BV");
        let figure = format!("{ours:.1} against {plain:.1}, {bias:+.1}% ({boards} boards each)");
        if is_expert {
            report.target(
                &format!("{name} within 2% of plain boards'"),
                &figure,
                bias.abs() <= 2.0,
            );
        } else {
            println!("  {name}: {figure}");
        }
    }
}

/// Anywhere on the board, as the peer's first press is.
fn start(grid: Grid, rng: &mut Xoshiro256PlusPlus) -> usize {
    rng.random_range(0..grid.area())
}

fn board(grid: Grid, mines: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<bool> {
    no_guess(grid, mines, start(grid, rng), rng).expect("a no-guess board")
}

/// The peer's milliseconds a board, less the time that it takes to start.
fn peer(grid: Grid, mines: usize, boards: usize) -> Option<f64> {
    let run = |program: &str, size: &str, boards: usize| {
        let mut command = Command::new(program);
        let (output, time) =
            timed(|| command.args(["--generate", &boards.to_string(), size]).output());
        let lines = output.ok()?.stdout.iter().filter(|&&byte| byte == b'\n').count();
        (lines == boards).then_some(time)
    };
    ["sgt-mines", "/usr/games/sgt-mines"].into_iter().find_map(|program| {
        let startup = run(program, "9x9n10", 1)?;
        let time = run(program, &format!("{}x{}n{mines}", grid.cols, grid.rows), boards)?;
        Some((time - startup) / boards as f64)
    })
}

/// The fewest clicks that clear the board, as ms_toollib counts them.
fn bbbv(grid: Grid, layout: Vec<bool>) -> f64 {
    let table = Table::new(grid, layout);
    let shown = |index: usize| if table.layout[index] { -1 } else { table.number(index).into() };
    let all: Vec<i32> = (0..grid.area()).map(shown).collect();
    ms_toollib::cal_bbbv(&all.chunks(grid.cols).map(<[i32]>::to_vec).collect::<Vec<_>>()) as f64
}
