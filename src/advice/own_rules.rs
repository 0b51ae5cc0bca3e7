//! Notices that a game has rules of its own. 3BV and records then mean nothing.

use super::assumptions::has_usual_neighbors;
use crate::settings::{Plan, WinRule};
use crate::sketch::{Look, OPTIONAL_FUNCTIONS, State, Tile};

/// This is asked after every move, so it reads only so many rows and columns of a large board.
const MAX_SIDE: usize = 50;

/// A rule that has not come into play yet, such as a spare life, is not noticed.
pub fn has_own_rules(plan: &Plan, game: Look) -> bool {
    // An unfinished `neighbors` may panic, which must not happen before the sketch has called it.
    let has_ended = game.status().state != State::Playing;
    OPTIONAL_FUNCTIONS.iter().any(|name| game.has_function(name))
        || shows_own_rules(plan, game)
        || (has_ended && !has_usual_neighbors(game))
}

/// Does the board show anything that the usual rules cannot bring about?
fn shows_own_rules(plan: &Plan, game: Look) -> bool {
    let grid = plan.grid;
    let mut mines_hit = 0;
    for row in 0..grid.rows.min(MAX_SIDE) {
        for col in 0..grid.cols.min(MAX_SIDE) {
            let index = grid.index(row, col);
            match game.tile(index) {
                Tile::HitMine => mines_hit += 1,
                Tile::Open(number) if !is_usual_number(game, index, number) => return true,
                _ => {}
            }
        }
    }
    let has_read_all = grid.rows <= MAX_SIDE && grid.cols <= MAX_SIDE;
    match game.status().state {
        State::Playing => mines_hit > 0,
        State::Won(_) => mines_hit > 0 || !meets_win_rule(plan, game),
        State::Lost(_) => mines_hit > 1 || (mines_hit == 0 && has_read_all),
    }
}

fn is_usual_number(game: Look, index: usize, number: i32) -> bool {
    let mines = game.grid().neighbors(index).filter(|&neighbor| game.has_mine(neighbor));
    !game.has_mine(index) && number == mines.count() as i32
}

/// A win message may open buttons or place flags, so there can be more of either.
fn meets_win_rule(plan: &Plan, game: Look) -> bool {
    let status = game.status();
    match plan.win_rule {
        WinRule::Flags => status.flags >= plan.mines,
        WinRule::Both | WinRule::Clear => status.open + plan.mines >= plan.grid.area(),
    }
}
