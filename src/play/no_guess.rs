//! Deals a board that needs no guess, and says why when there is none.

use super::history::History;
use crate::advice::{Advisor, check_neighbors};
use crate::settings::Layout;
use crate::sketch::Look;
use crate::solver;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const NO_GUESS_ASSUMES: &str = "No-guess boards assume";

/// The layout for a first press at `start`, if one can be found.
pub fn layout(history: &History, game: Look, start: usize) -> Option<Layout> {
    let plan = &history.plan;
    if check_neighbors(game, NO_GUESS_ASSUMES).is_err() {
        return None;
    }
    let is_retry = history.dealt.is_some() && plan.start == Some(start);
    if is_retry {
        return history.dealt.clone();
    }
    if let Some(layout) = &plan.layout {
        let is_solvable = solver::needs_no_guess(plan.grid, &layout.mines, start);
        return is_solvable.then(|| layout.clone());
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(plan.seed.number());
    let mines = solver::no_guess(plan.grid, plan.mines, start, &mut rng)?;
    Some(Layout { grid: plan.grid, mines: mines.into() })
}

/// Why there is no no-guess board, though one was asked for.
pub fn failure(history: &History, game: Look) -> Option<String> {
    if !history.no_guess_failed() {
        return None;
    }
    if let Err(sentence) = check_neighbors(game, NO_GUESS_ASSUMES) {
        return Some(sentence.trim_end_matches('.').into());
    }
    let why = if history.first_open().is_none() {
        "No board can be dealt for a first press that the sketch makes itself"
    } else if history.plan.layout.is_some() {
        "The solver could not clear this layout"
    } else {
        "No board without guessing was found for this size and this many mines"
    };
    Some(why.into())
}

/// What must be said for as long as a no-guess board is not quite what was asked for.
pub fn notice(history: &History, advisor: &Advisor, game: Look) -> Option<String> {
    if let Some(why) = failure(history, game) {
        Some(format!("{why}, so this one may need a guess."))
    } else if history.plan.no_guess && !advisor.has_usual_mines(game) {
        Some(format!("{NO_GUESS_ASSUMES} the usual mines, so your set_mines is not used."))
    } else {
        None
    }
}
