//! Boards that can be cleared from the first press by certain moves alone.
//!
//! First by *rejection*: deal random boards until the solver clears one. Every no-guess board is
//! then equally likely. On large or dense boards hardly any deal passes, so after a while the last
//! one is *repaired*: wherever the solver gets stuck, a mine is taken away or added.

use super::Position;
use super::budget::Budget;
use super::census::survey;
use super::knowledge::{Belief, Knowledge, Spot};
use crate::grid::Grid;
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Dice};

/// The most boards dealt, and the most buttons on them all together.
const DEALS: usize = 80;
const DEALT_BUTTONS: usize = 1_000_000;

/// The work that one deal may spend on counting layouts, for each of its buttons.
const COUNTING_WORK: u64 = 100;

/// The work of all repairs together, in buttons played, and the most games that it may come to.
const REPAIR_WORK: u64 = 40_000_000;
const REPAIR_GAMES: u64 = 10_000;
const REPAIR_PRICE: usize = 5;

/// Which buttons hold mines, or `None` if no such board was found within the work limit.
/// `start` and its neighbors are clear; where the board is too full for that, `start` alone.
pub fn no_guess(grid: Grid, mines: usize, start: usize, rng: &mut Dice) -> Option<Vec<bool>> {
    if start >= grid.area() || mines >= grid.area() {
        return None;
    }
    let mut board = Board::new(grid, mines, start)?;
    for _ in 0..(DEALT_BUTTONS / grid.area()).clamp(1, DEALS) {
        board.deal(rng);
        if board.is_solvable() {
            return Some(board.layout());
        }
    }
    let budget = &mut Budget(REPAIR_WORK.min(grid.area() as u64 * REPAIR_GAMES));
    // A repair changes numbers that earlier moves relied on. Only a game with no repair is proof.
    while board.play_and_repair(rng, budget)? {}
    Some(board.layout())
}

/// Can this layout be cleared from this first press by certain moves alone?
pub fn needs_no_guess(grid: Grid, layout: &[bool], start: usize) -> bool {
    let mines = layout.iter().filter(|&&mine| mine).count();
    let Some(mut board) = Board::new(grid, mines, start) else { return false };
    for index in (0..grid.area()).filter(|&index| layout[index]) {
        board.flip(board.covered.spot(index));
    }
    !layout[start] && board.is_solvable()
}

/// Draws a `u32`, because a `usize` has another size in the browser.
fn below(rng: &mut Dice, end: usize) -> usize {
    rng.random_range(0..end as u32) as usize
}

/// A layout, and a game on it.
struct Board {
    /// What is known before the first press.
    covered: Knowledge,
    known: Knowledge,
    start: Spot,
    /// Where mines may go.
    free: Vec<Spot>,
    has_mine: Vec<bool>,
    numbers: Vec<i8>,
    /// The mines laid. In the middle of repairs, that may be too many or too few.
    laid: usize,
}

impl Board {
    fn new(grid: Grid, mines: usize, start: usize) -> Option<Board> {
        let position = Position { grid, mines, numbers: vec![None; grid.area()] };
        let covered = Knowledge::new(&position).ok()?;
        let start = covered.spot(start);
        let mut kept_clear = vec![start];
        kept_clear.extend(covered.unknown_around(start));
        if mines + kept_clear.len() > grid.area() {
            kept_clear.truncate(1);
        }
        Some(Board {
            start,
            free: covered.spots().filter(|spot| !kept_clear.contains(spot)).collect(),
            has_mine: vec![false; covered.cells.len()],
            numbers: vec![0; covered.cells.len()],
            laid: 0,
            known: covered.clone(),
            covered,
        })
    }

    fn layout(&self) -> Vec<bool> {
        self.known.spots().map(|spot| self.has_mine[spot]).collect()
    }

    /// Lays the mines afresh, by shuffling as much of `free` as it takes.
    fn deal(&mut self, rng: &mut Dice) {
        self.has_mine.fill(false);
        self.numbers.fill(0);
        self.laid = 0;
        for place in 0..self.known.mines {
            let drawn = place + below(rng, self.free.len() - place);
            self.free.swap(place, drawn);
            self.flip(self.free[place]);
        }
    }

    /// Adds or removes a mine. Returns the change in the numbers around it.
    fn flip(&mut self, spot: Spot) -> i8 {
        self.has_mine[spot] ^= true;
        let change = if self.has_mine[spot] { 1 } else { -1 };
        self.laid = self.laid.wrapping_add_signed(change.into());
        for neighbor in self.known.neighbors(spot) {
            self.numbers[neighbor] += change;
        }
        change
    }

    fn open(&mut self, spot: Spot) {
        self.known.open(spot, self.numbers[spot]);
    }

    fn restart(&mut self) {
        self.known.clone_from(&self.covered);
        self.open(self.start);
    }

    /// Plays by the two rules. Returns whether the game is decided: what is left is all safe, or
    /// all mines.
    fn play(&mut self) -> bool {
        while let Ok(Some(finding)) = self.known.next_finding() {
            finding.mines.for_each(|spot| self.known.settle(spot, Belief::Mine));
            finding.safe.for_each(|spot| self.open(spot));
        }
        let hidden = self.laid - self.known.proven_mines;
        hidden == 0 || hidden == self.known.unknown
    }

    /// Plays with the whole solver, so that rejection does not favor easy boards.
    fn is_solvable(&mut self) -> bool {
        self.restart();
        let buttons = self.known.cells.len();
        let budget = &mut Budget(COUNTING_WORK * buttons.clamp(2_000, 100_000) as u64);
        while !self.play() {
            let survey = budget.spend(buttons, 1).and_then(|()| survey(&self.known, budget).ok());
            survey.inspect(|survey| survey.settle(&mut self.known));
            let safe: Vec<Spot> = self.known.all(Belief::Safe).collect();
            if safe.is_empty() {
                return false;
            }
            safe.into_iter().for_each(|spot| self.open(spot));
        }
        true
    }

    /// Plays one game to the end, changing the layout wherever the rules get stuck. Returns
    /// whether it had to, or `None` if the budget ran out.
    fn play_and_repair(&mut self, rng: &mut Dice, budget: &mut Budget) -> Option<bool> {
        budget.spend(self.known.cells.len(), 1)?;
        self.restart();
        let mut repaired = false;
        let mut stuck = Vec::new();
        while !self.play() {
            repaired = true;
            if stuck.is_empty() {
                budget.spend(self.known.cells.len() / 16, 1)?;
                stuck = self.stuck_buttons();
            }
            budget.spend(1, REPAIR_PRICE)?;
            let drawn = below(rng, stuck.len());
            let (spot, state) = stuck.swap_remove(drawn);
            // Add and remove in turn, which keeps the count right and the density even.
            let surplus = self.laid.cmp(&self.known.mines);
            let is_due = if self.has_mine[spot] { surplus.is_ge() } else { surplus.is_le() };
            // The game may have moved on since the list was made.
            let is_stuck = self.known.is(spot, state)
                && (state == Belief::Unknown || self.known.cells[spot].unknown > 0);
            if is_stuck && (is_due || stuck.is_empty()) {
                self.repair(spot);
            }
        }
        while self.laid != self.known.mines {
            budget.spend(1, 1)?;
            let drawn = below(rng, self.free.len());
            if self.has_mine[self.free[drawn]] == (self.laid > self.known.mines) {
                self.flip(self.free[drawn]);
            }
        }
        Some(repaired)
    }

    /// Where a change could help: the unknown buttons next to numbers. If mines wall all the rest
    /// in, then the mines of the walls, and the safe buttons behind them.
    fn stuck_buttons(&self) -> Vec<(Spot, Belief)> {
        let known = &self.known;
        let mut stuck: Vec<_> = known.frontier().flat_map(|n| known.unknown_around(n)).collect();
        if stuck.is_empty() {
            stuck.extend(known.spots().filter(|&spot| match known.cells[spot].state {
                Belief::Mine => known.cells[spot].unknown > 0,
                state => state == Belief::Unknown && !self.has_mine[spot],
            }));
        }
        stuck.into_iter().map(|spot| (spot, known.cells[spot].state)).collect()
    }

    /// Adds or removes a mine in the middle of a game.
    fn repair(&mut self, spot: Spot) {
        let in_wall = self.known.is(spot, Belief::Mine);
        let change = self.flip(spot);
        for neighbor in self.known.neighbors(spot) {
            // A need is the number shown less the proven mines, and either may have changed.
            let shown = if self.known.is(neighbor, Belief::Open) { change } else { 0 };
            self.known.cells[neighbor].need += shown + i8::from(in_wall);
            self.known.recheck(neighbor);
        }
        if in_wall {
            self.known.proven_mines -= 1;
            self.open(spot);
        }
    }
}
