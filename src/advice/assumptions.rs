//! The solver and the score assume the usual neighbors and the usual mines. A student may have
//! written others, so what the sketch does is checked first. `who` is such as "Hints assume".

use crate::grid::Grid;
use crate::plural::counted;
use crate::settings::{Layout, Plan, Settings};
use crate::sketch::{Look, Tile};

/// Of a longer side, only the ends and the middle are checked.
const WHOLLY_CHECKED: usize = 50;
/// `set_mines` is tried this often, or on a large board until it has had this many buttons.
const TRIALS: usize = 200;
const TRIAL_BUTTONS: usize = 100_000;
/// A count is odd if fair mines come to it less often than once in e to this power: 500 million.
const ODD: f64 = 20.0;

pub fn check_neighbors(game: Look, who: &str) -> Result<(), String> {
    let grid = game.grid();
    let sample = |count: usize| {
        let is_near = move |place: usize, other: usize| place.abs_diff(other) <= 2;
        (0..count).filter(move |&place| {
            count <= WHOLLY_CHECKED || [0, count / 2, count].iter().any(|&it| is_near(place, it))
        })
    };
    let is_usual = |index: usize| grid.are_neighbors(index, &game.neighbors(index));
    if sample(grid.rows).all(|row| sample(grid.cols).all(|col| is_usual(grid.index(row, col)))) {
        Ok(())
    } else {
        Err(format!("{who} the usual neighbors, but this game has others."))
    }
}

/// Do the tiles of a game that goes on tell the usual truth about its mines?
pub fn check_board(plan: &Plan, layout: &Layout, tiles: &[Tile], who: &str) -> Result<(), String> {
    if layout.count() != plan.mines {
        let (laid, stated) = (counted(layout.count(), "mine"), plan.mines);
        return Err(format!("{who} the usual mines, but this board has {laid}, and not {stated}."));
    }
    let nearby = |index| layout.grid.neighbors(index).filter(|&it| layout.mines[it]).count() as i32;
    tiles.iter().enumerate().try_for_each(|(index, &tile)| match tile {
        _ if tile.is_open() && layout.mines[index] => {
            Err(format!("{who} the usual mines, which end the game, but this one has gone on."))
        }
        Tile::Open(number) if number != nearby(index) => {
            Err(format!("{who} the usual neighbors, but this game's numbers do not count those."))
        }
        _ => Ok(()),
    })
}

/// Does `set_mines` lay the stated number, spare the first press, and favor no place? `None` if it
/// cannot be tried out.
pub fn lays_usual_mines(plan: &Plan, game: Look) -> Option<bool> {
    let first = plan.grid.best_first_press();
    let trial = |seed: usize| {
        let mut settings: Settings = plan.settings(None);
        settings.seed = seed as u64;
        Some(game.try_out(settings, first)).filter(|layout| layout.count() > 0)
    };
    let trials = (TRIAL_BUTTONS / plan.grid.area()).clamp(1, TRIALS);
    let layouts = (0..trials).map(trial).collect::<Option<Vec<Layout>>>()?;
    let is_right = |layout: &Layout| layout.count() == plan.mines && !layout.mines[first];
    Some(layouts.iter().all(is_right) && are_even(&layouts, Some(first)))
}

/// Has each row, column and button its share of the mines, and do they touch as often as chance
/// would have it? The first press and its neighbors are left out.
pub fn are_even(layouts: &[Layout], first_press: Option<usize>) -> bool {
    let grid @ Grid { rows, cols } = layouts[0].grid;
    let mut counts = vec![true; grid.area()];
    for index in first_press.into_iter().flat_map(|first| grid.neighbors(first).chain([first])) {
        counts[index] = false;
    }
    let places: Vec<usize> = (0..grid.area()).filter(|&index| counts[index]).collect();
    // Each is how often there was a mine, or two, and how often there could have been.
    let (mut lines, mut touching) = (vec![[0.0; 2]; rows + cols], [0.0; 2]);
    let add = |tally: &mut [f64; 2], is: bool| *tally = [tally[0] + f64::from(is), tally[1] + 1.0];
    let mut buttons = Vec::new();
    for &index in &places {
        let ((row, col), mut button) = (grid.place(index), [0.0; 2]);
        let later = || grid.neighbors(index).filter(|&other| other > index && counts[other]);
        for Layout { mines, .. } in layouts {
            add(&mut button, mines[index]);
            add(&mut lines[row], mines[index]);
            add(&mut lines[rows + col], mines[index]);
            later().for_each(|other| add(&mut touching, mines[index] && mines[other]));
        }
        buttons.extend((layouts.len() > 1).then_some(button));
    }
    let (mut one, mut two, all) = (0.0, 0.0, places.len() as f64);
    for layout in layouts {
        let mines = places.iter().filter(|&&index| layout.mines[index]).count() as f64;
        one += mines / all / layouts.len() as f64;
        two += mines * (mines - 1.0) / (all * (all - 1.0)) / layouts.len() as f64;
    }
    !is_odd(touching, two) && !lines.into_iter().chain(buttons).any(|tally| is_odd(tally, one))
}

/// By Chernoff's bound, for something of this `chance`.
fn is_odd([hits, tries]: [f64; 2], chance: f64) -> bool {
    let part = |seen: f64, due: f64| if seen > 0.0 { seen * (seen / due).ln() } else { 0.0 };
    part(hits, tries * chance) + part(tries - hits, tries * (1.0 - chance)) > ODD
}
