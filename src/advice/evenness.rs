//! A statistical test of whether mines were laid at random.

use crate::settings::Layout;

/// A count is suspect if its chance is below e^-20, which is about 1 in 500 million.
const MAX_SURPRISE: f64 = 20.0;

/// Has each row, column and button its share of the mines, and do they touch as often as chance
/// would have it? The first press and its neighbors are left out.
pub fn are_even(layouts: &[Layout], first_press: Option<usize>) -> bool {
    let grid = layouts[0].grid;
    let mut is_tested = vec![true; grid.area()];
    if let Some(first_press) = first_press {
        is_tested[first_press] = false;
        for neighbor in grid.neighbors(first_press) {
            is_tested[neighbor] = false;
        }
    }
    let tested: Vec<usize> = (0..grid.area()).filter(|&index| is_tested[index]).collect();

    let mut rows = vec![Frequency::default(); grid.rows];
    let mut cols = vec![Frequency::default(); grid.cols];
    let mut buttons = Vec::new();
    let mut touching = Frequency::default();
    for &index in &tested {
        let (row, col) = grid.place(index);
        let mut button = Frequency::default();
        for Layout { mines, .. } in layouts {
            button.record(mines[index]);
            rows[row].record(mines[index]);
            cols[col].record(mines[index]);
            // Each pair is counted once, from its earlier button.
            for other in grid.neighbors(index).filter(|&other| other > index && is_tested[other]) {
                touching.record(mines[index] && mines[other]);
            }
        }
        // One layout says nothing about one button.
        if layouts.len() > 1 {
            buttons.push(button);
        }
    }

    let fair = FairChances::of(layouts, &tested);
    let mut shares = rows.iter().chain(&cols).chain(&buttons);
    !touching.is_suspect(fair.two_mines) && !shares.any(|share| share.is_suspect(fair.one_mine))
}

/// The chances of a mine on a given button, and on both of two, if the mines fall at random.
struct FairChances {
    one_mine: f64,
    two_mines: f64,
}

impl FairChances {
    /// The mean over the layouts, for the buttons that are `tested`.
    fn of(layouts: &[Layout], tested: &[usize]) -> FairChances {
        let buttons = tested.len() as f64;
        let trials = layouts.len() as f64;
        let mut fair = FairChances { one_mine: 0.0, two_mines: 0.0 };
        for layout in layouts {
            let mines = tested.iter().filter(|&&index| layout.mines[index]).count() as f64;
            fair.one_mine += mines / buttons / trials;
            fair.two_mines += mines * (mines - 1.0) / (buttons * (buttons - 1.0)) / trials;
        }
        fair
    }
}

/// How often something happened, and how often it could have.
#[derive(Clone, Copy, Default)]
struct Frequency {
    hits: f64,
    tries: f64,
}

impl Frequency {
    fn record(&mut self, is_hit: bool) {
        self.hits += f64::from(is_hit);
        self.tries += 1.0;
    }

    /// Is it too far from what this `chance` would give? This is Chernoff's bound.
    fn is_suspect(&self, chance: f64) -> bool {
        let surprise = |seen: f64, expected: f64| {
            if seen > 0.0 { seen * (seen / expected).ln() } else { 0.0 }
        };
        let of_hits = surprise(self.hits, self.tries * chance);
        let of_misses = surprise(self.tries - self.hits, self.tries * (1.0 - chance));
        of_hits + of_misses > MAX_SURPRISE
    }
}
