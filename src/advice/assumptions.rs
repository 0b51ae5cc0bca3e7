//! Checks that the sketch has the usual neighbors and the usual mines, as the solver and the score
//! assume.

use super::evenness::are_even;
use crate::plural::counted;
use crate::settings::Plan;
use crate::sketch::{Look, Tile};

/// With more rows or columns than this, only those at the ends and in the middle are checked.
const LONGEST_CHECKED_SIDE: usize = 50;

/// The most spare boards that `set_mines` is tried on, and the most buttons on them all together.
const MAX_TRIALS: usize = 200;
const MAX_TRIAL_BUTTONS: usize = 100_000;

/// How a game differs from the usual one.
pub enum UnusualRule {
    Neighbors,
    MineCount {
        laid: usize,
        stated: usize,
    },
    /// A mine is open, and the game goes on.
    HarmlessMine,
    /// A number is not the count of the mines beside it.
    Numbers,
}

impl UnusualRule {
    /// `opening` says who assumes the usual rules, as in "Hints assume".
    pub fn sentence(&self, opening: &str) -> String {
        match *self {
            UnusualRule::Neighbors => {
                format!("{opening} the usual neighbors, but this game has others.")
            }
            UnusualRule::MineCount { laid, stated } => {
                let mines = counted(laid, "mine");
                format!("{opening} the usual mines, but this board has {mines}, and not {stated}.")
            }
            UnusualRule::HarmlessMine => {
                format!("{opening} the usual mines, which end the game, but this one has gone on.")
            }
            UnusualRule::Numbers => {
                format!(
                    "{opening} the usual neighbors, but this game's numbers do not count those."
                )
            }
        }
    }
}

/// The error is a sentence that begins with `opening`, such as "3BV assumes".
pub fn check_neighbors(game: Look, opening: &str) -> Result<(), String> {
    if has_usual_neighbors(game) { Ok(()) } else { Err(UnusualRule::Neighbors.sentence(opening)) }
}

pub fn has_usual_neighbors(game: Look) -> bool {
    let grid = game.grid();
    let cols = lines_to_check(grid.cols);
    for row in lines_to_check(grid.rows) {
        for &col in &cols {
            let index = grid.index(row, col);
            if !grid.are_neighbors(index, &game.neighbors(index)) {
                return false;
            }
        }
    }
    true
}

/// Which of so many rows, or columns, are checked.
fn lines_to_check(count: usize) -> Vec<usize> {
    let mut lines: Vec<usize> = (0..count).collect();
    if count > LONGEST_CHECKED_SIDE {
        let landmarks = [0, count / 2, count];
        lines.retain(|line| landmarks.iter().any(|&landmark| line.abs_diff(landmark) <= 2));
    }
    lines
}

/// Checks a game that goes on: its neighbors, its mine count, and what `tiles` say of its mines.
pub fn check_board(plan: &Plan, game: Look, tiles: &[Tile]) -> Result<(), UnusualRule> {
    if !has_usual_neighbors(game) {
        return Err(UnusualRule::Neighbors);
    }
    let layout = game.layout();
    if layout.count() != plan.mines {
        return Err(UnusualRule::MineCount { laid: layout.count(), stated: plan.mines });
    }
    for (index, &tile) in tiles.iter().enumerate() {
        if tile.is_open() && layout.mines[index] {
            return Err(UnusualRule::HarmlessMine);
        }
        if let Tile::Open(number) = tile {
            let mines = layout.grid.neighbors(index).filter(|&neighbor| layout.mines[neighbor]);
            if number != mines.count() as i32 {
                return Err(UnusualRule::Numbers);
            }
        }
    }
    Ok(())
}

/// What `set_mines` did on spare boards.
pub enum MineTrials {
    /// It laid the stated number, spared the first press, and favored no place.
    Usual,
    Unusual,
    /// A first press laid no mines, so it cannot be tried out.
    NoMinesLaid,
}

pub fn try_set_mines(plan: &Plan, game: Look) -> MineTrials {
    let first_press = plan.grid.best_first_press();
    let trials = (MAX_TRIAL_BUTTONS / plan.grid.area()).clamp(1, MAX_TRIALS);
    let mut layouts = Vec::new();
    for seed in 0..trials as u64 {
        let mut settings = plan.settings(None);
        settings.seed = seed;
        let layout = game.try_out(settings, first_press);
        if layout.count() == 0 {
            return MineTrials::NoMinesLaid;
        }
        layouts.push(layout);
    }
    let are_proper =
        layouts.iter().all(|layout| layout.count() == plan.mines && !layout.mines[first_press]);
    if are_proper && are_even(&layouts, Some(first_press)) {
        MineTrials::Usual
    } else {
        MineTrials::Unusual
    }
}
