//! Boards that can be cleared from the first press by certain moves alone.
//!
//! First by *rejection*: deal random boards until the solver clears one. Every no-guess board is
//! then equally likely. On large or dense boards hardly any deal passes, so after a while the last
//! one is *repaired*: wherever the solver gets stuck, a mine is taken away or added.

use super::budget::Budget;
use super::census::Census;
use super::knowledge::{Knowledge, Spot, State};
use super::{Chance, Position};
use crate::grid::Grid;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

/// The most boards dealt, and the most buttons on them all together.
const DEALS: usize = 100;
const DEALT_BUTTONS: usize = 1_000_000;

/// The work that one deal may spend on counting layouts, for each of its buttons.
const COUNTING_WORK: u64 = 100;

/// The work of all repairs together, where playing one button is a unit.
const REPAIR_WORK: u64 = 16_000_000;
const FLIP_PRICE: usize = 5;

/// Which buttons hold mines, or `None` if no such board was found within the work limit.
/// `start` and its neighbors are clear; where the board is too full for that, `start` alone.
pub fn no_guess(
    grid: Grid,
    mines: usize,
    start: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Vec<bool>> {
    if start >= grid.area() || mines >= grid.area() {
        return None;
    }
    let covered =
        Knowledge::new(&Position { grid, mines, numbers: vec![None; grid.area()] }).ok()?;
    let mut board = Board::new(covered, start, rng);
    for _ in 0..(DEALT_BUTTONS / grid.area()).clamp(1, DEALS) {
        board.deal();
        if board.is_solvable() {
            return Some(board.layout());
        }
    }
    let budget = &mut Budget(REPAIR_WORK.min(grid.area() as u64 * 10_000));
    // A repair changes numbers that earlier moves relied on. Only a game with no repair is proof.
    while board.play_and_repair(budget)? {}
    Some(board.layout())
}

/// A layout, and a game on it.
struct Board<'a> {
    rng: &'a mut Xoshiro256PlusPlus,
    /// What is known before the first press.
    covered: Knowledge,
    known: Knowledge,
    start: Spot,
    /// Where mines may go.
    free: Vec<Spot>,
    kept_clear: Vec<Spot>,
    has_mine: Vec<bool>,
    numbers: Vec<i8>,
    /// The mines laid. In the middle of repairs, that may be too many or too few.
    laid: usize,
}

impl<'a> Board<'a> {
    fn new(covered: Knowledge, start: usize, rng: &'a mut Xoshiro256PlusPlus) -> Board<'a> {
        let start = covered.spot(start);
        let mut kept_clear = vec![start];
        kept_clear.extend(covered.unknown_around(start));
        if covered.mines + kept_clear.len() > covered.grid.area() {
            kept_clear.truncate(1);
        }
        Board {
            rng,
            start,
            free: covered.spots().filter(|spot| !kept_clear.contains(spot)).collect(),
            kept_clear,
            has_mine: vec![false; covered.cells.len()],
            numbers: vec![0; covered.cells.len()],
            laid: 0,
            known: covered.clone(),
            covered,
        }
    }

    fn layout(&self) -> Vec<bool> {
        self.known.spots().map(|spot| self.has_mine[spot]).collect()
    }

    /// Draws a `u32`, because a `usize` has another size in the browser.
    fn below(&mut self, end: usize) -> usize {
        self.rng.random_range(0..end as u32) as usize
    }

    /// Lays the mines afresh, by shuffling as much of `free` as it takes.
    fn deal(&mut self) {
        self.has_mine.fill(false);
        self.numbers.fill(0);
        self.laid = 0;
        for place in 0..self.known.mines {
            let drawn = place + self.below(self.free.len() - place);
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
            finding.mines.for_each(|spot| self.known.settle(spot, State::Mine));
            finding.safe.for_each(|spot| self.open(spot));
        }
        let hidden = self.laid - self.known.proven_mines;
        hidden == 0 || hidden == self.known.unknown
    }

    /// Plays with the whole solver, so that rejection does not favor easy boards.
    fn is_solvable(&mut self) -> bool {
        self.restart();
        let budget =
            &mut Budget(COUNTING_WORK * self.known.cells.len().clamp(2_000, 100_000) as u64);
        while !self.play() {
            let known = &self.known;
            let survey = budget
                .spend(known.cells.len(), 1)
                .and_then(|()| Census::take(known, budget).ok()?.survey(known, budget).ok());
            let moves = survey.map_or(Vec::new(), |survey| survey.certainties(known));
            if !moves.iter().any(|&(_, chance)| chance == Chance::Safe) {
                return false;
            }
            for (spot, chance) in moves {
                match chance {
                    Chance::Safe => self.open(spot),
                    _ => self.known.settle(spot, State::Mine),
                }
            }
        }
        true
    }

    /// Plays one game to the end, changing the layout wherever the rules get stuck. Returns
    /// whether it had to, or `None` if the budget ran out.
    fn play_and_repair(&mut self, budget: &mut Budget) -> Option<bool> {
        budget.spend(self.known.cells.len(), 1)?;
        self.restart();
        let mut repaired = false;
        let mut stuck = Vec::new();
        while !self.play() {
            if stuck.is_empty() {
                budget.spend(self.known.cells.len() / 16, 1)?;
                stuck = self.stuck_buttons();
            }
            budget.spend(1, FLIP_PRICE)?;
            let drawn = self.below(stuck.len());
            let spot = stuck.swap_remove(drawn);
            // Add and remove in turn, which keeps the count right and the density even.
            let is_due = if self.has_mine[spot] {
                self.laid >= self.known.mines
            } else {
                self.laid <= self.known.mines
            };
            if self.known.is(spot, State::Unknown)
                && (is_due || stuck.is_empty())
                && !self.kept_clear.contains(&spot)
            {
                self.repair(spot);
            }
            repaired = true;
        }
        while self.laid != self.known.mines {
            budget.spend(1, 1)?;
            let drawn = self.below(self.free.len());
            if self.has_mine[self.free[drawn]] == (self.laid > self.known.mines) {
                self.flip(self.free[drawn]);
            }
        }
        Some(repaired)
    }

    /// The unknown buttons next to numbers, or if mines wall the rest in, all unknown buttons.
    fn stuck_buttons(&self) -> Vec<Spot> {
        let known = &self.known;
        let mut stuck: Vec<_> = known.frontier().flat_map(|n| known.unknown_around(n)).collect();
        if stuck.is_empty() {
            stuck.extend(
                known
                    .spots()
                    .filter(|&spot| known.is(spot, State::Unknown) && !self.has_mine[spot]),
            );
        }
        stuck
    }

    fn repair(&mut self, spot: Spot) {
        let change = self.flip(spot);
        for neighbor in self.known.neighbors(spot) {
            if self.known.is(neighbor, State::Open) {
                self.known.cells[neighbor].need += change;
                self.known.recheck(neighbor);
            }
        }
    }
}
