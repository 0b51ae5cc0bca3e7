//! `--generate` and `--odds`.

use super::error::{TerminalError, complain};
use crate::play::{History, Move, Play};
use crate::settings::{Layout, Plan};
use crate::sketch::Runner;
use crate::solver::{self, Chance, Position};
use std::io::{self, BufWriter, Write, stdout};

/// Each board is the one that playing its seed and first press would give.
pub fn boards(game: &mut Runner, plan: &Plan, count: usize) -> Result<(), TerminalError> {
    let mut out = BufWriter::new(stdout().lock());
    let start = plan.start.unwrap_or(plan.grid.middle());
    let (row, col) = plan.grid.place(start);
    for n in 1..=count {
        let mut play = Play::new(game, History::new(plan.nth(n)));
        play.make(game, Move::Open(start), false);
        if let Some(cause) = play.no_guess_failure(game.look()) {
            return Err(TerminalError::BadInput(format!("{cause}.")));
        }
        if n == 1
            && let Some(notice) = play.no_guess_notice(game.look())
        {
            complain(&notice);
        }
        writeln!(out, "# start {row},{col}")?;
        write_layout(&mut out, &game.look().layout())?;
        writeln!(out)?;
    }
    Ok(out.flush()?)
}

fn write_layout(out: &mut impl Write, layout: &Layout) -> io::Result<()> {
    for row in layout.mines.chunks(layout.grid.cols) {
        let line: String = row.iter().map(|&is_mine| if is_mine { '*' } else { '.' }).collect();
        writeln!(out, "{line}")?;
    }
    Ok(())
}

pub fn odds(position: &Position) -> Result<(), TerminalError> {
    let odds =
        solver::odds(position).map_err(|error| TerminalError::BadInput(error.to_string()))?;
    if !odds.exact {
        complain("These odds are an estimate: the position is past the solver's work limit.");
    }
    let mut out = BufWriter::new(stdout().lock());
    for row in odds.chances.chunks(position.grid.cols) {
        let texts: Vec<String> = row.iter().copied().map(chance_text).collect();
        writeln!(out, "{}", texts.join(" "))?;
    }
    Ok(out.flush()?)
}

fn chance_text(chance: Chance) -> String {
    let probability = match chance {
        Chance::Open => return "-".to_string(),
        Chance::Safe => 0.0,
        Chance::Mine => 1.0,
        // Only a certainty may print as 0 or 1.
        Chance::Maybe(probability) => probability.clamp(1e-9, 1.0 - 1e-9),
    };
    format!("{probability:.9}")
}
