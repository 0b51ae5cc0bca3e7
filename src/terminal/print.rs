//! `--generate` and `--odds`.

use super::{TerminalError, complain};
use crate::play::{History, Move, Play};
use crate::settings::Plan;
use crate::sketch::Runner;
use crate::solver::{self, Chance, Position};
use std::io::{BufWriter, Write, stdout};

/// Each board is the one that playing its seed and first press would give.
pub fn boards(game: &mut Runner, plan: &Plan, count: usize) -> Result<(), TerminalError> {
    let mut out = BufWriter::new(stdout().lock());
    let start = plan.start.unwrap_or(plan.grid.middle());
    let (row, col) = plan.grid.place(start);
    for n in 1..=count {
        let mut play = Play::new(game, History::new(plan.nth(n)));
        play.make(game, Move::Open(start), false);
        if let Some(why) = play.no_guess_failure(game.look()) {
            return Err((why + ".").into());
        }
        if n == 1 {
            play.no_guess_notice(game.look()).inspect(|notice| complain(notice));
        }
        writeln!(out, "# start {row},{col}")?;
        for row in game.look().layout().mines.chunks(plan.grid.cols) {
            let row: String = row.iter().map(|&mine| if mine { '*' } else { '.' }).collect();
            writeln!(out, "{row}")?;
        }
        writeln!(out)?;
    }
    Ok(out.flush()?)
}

pub fn odds(position: &Position) -> Result<(), TerminalError> {
    let odds = solver::odds(position)?;
    if !odds.exact {
        complain("These odds are an estimate: the position is past the solver's work limit.");
    }
    let mut out = BufWriter::new(stdout().lock());
    for row in odds.chances.chunks(position.grid.cols) {
        let text = |chance: &Chance| match *chance {
            Chance::Open => "-".to_string(),
            Chance::Safe => format!("{:.9}", 0.0),
            Chance::Mine => format!("{:.9}", 1.0),
            // Only a certainty may print as 0 or 1.
            Chance::Maybe(chance) => format!("{:.9}", chance.clamp(1e-9, 1.0 - 1e-9)),
        };
        writeln!(out, "{}", row.iter().map(text).collect::<Vec<String>>().join(" "))?;
    }
    Ok(out.flush()?)
}
