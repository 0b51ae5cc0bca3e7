//! Boards that can be cleared from the first press by certain moves alone.
//!
//! First by *rejection*: deal random boards until the solver clears one. Every no-guess board is
//! then equally likely. On large or dense boards hardly any deal passes, so after a while the last
//! one is *repaired*: wherever the solver gets stuck, a mine is taken away or added.

use super::budget::Budget;
use super::census::survey;
use super::knowledge::{Belief, Knowledge};
use super::patch::Spot;
use super::position::Position;
use crate::grid::Grid;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

/// The most boards dealt, and the most buttons on them all together.
const MAX_DEALS: usize = 80;
const MAX_DEALT_BUTTONS: usize = 1_000_000;

/// The work that one deal may spend on counting layouts, for each of its buttons.
const COUNTING_WORK: u64 = 100;

/// The work of all repairs together, in buttons played, and the most games that it may come to.
const REPAIR_WORK: u64 = 40_000_000;
const MAX_REPAIR_GAMES: u64 = 10_000;
/// The work of trying one repair.
const REPAIR_PRICE: usize = 5;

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
    let mut board = TrialBoard::new(grid, mines, start)?;
    let deals = (MAX_DEALT_BUTTONS / grid.area()).clamp(1, MAX_DEALS);
    for _ in 0..deals {
        board.deal(rng);
        if board.play_with_whole_solver() {
            return Some(board.layout());
        }
    }
    let mut budget = Budget::new(REPAIR_WORK.min(grid.area() as u64 * MAX_REPAIR_GAMES));
    // A repair changes numbers that earlier moves relied on. Only a game with no repair is proof.
    loop {
        let was_repaired = board.play_and_repair(rng, &mut budget)?;
        if !was_repaired {
            return Some(board.layout());
        }
    }
}

/// Can this layout be cleared from this first press by certain moves alone?
pub fn needs_no_guess(grid: Grid, layout: &[bool], start: usize) -> bool {
    let mines = layout.iter().filter(|&&mine| mine).count();
    let Some(mut board) = TrialBoard::new(grid, mines, start) else { return false };
    for index in (0..grid.area()).filter(|&index| layout[index]) {
        board.toggle_mine(board.covered.spot(index));
    }
    !layout[start] && board.play_with_whole_solver()
}

/// Draws a `u32`, because a `usize` has another size in the browser.
fn random_below(rng: &mut Xoshiro256PlusPlus, end: usize) -> usize {
    rng.random_range(0..end as u32) as usize
}

/// A button where a repair could help, and what was known of it when it was listed.
struct StuckButton {
    spot: Spot,
    belief: Belief,
}

/// A layout, and a game on it.
struct TrialBoard {
    /// What is known before the first press.
    covered: Knowledge,
    known: Knowledge,
    start: Spot,
    /// Where mines may go.
    free: Vec<Spot>,
    /// These two go by spot.
    has_mine: Vec<bool>,
    numbers: Vec<i8>,
    /// The mines laid. In the middle of repairs, that may be too many or too few.
    laid: usize,
}

impl TrialBoard {
    fn new(grid: Grid, mines: usize, start: usize) -> Option<TrialBoard> {
        let position = Position { grid, mines, numbers: vec![None; grid.area()] };
        let covered = Knowledge::new(&position).ok()?;
        let start = covered.spot(start);
        let mut kept_clear = vec![start];
        kept_clear.extend(covered.unknown_around(start));
        if mines + kept_clear.len() > grid.area() {
            kept_clear = vec![start];
        }
        Some(TrialBoard {
            start,
            free: covered.spots().filter(|spot| !kept_clear.contains(spot)).collect(),
            has_mine: vec![false; covered.squares.len()],
            numbers: vec![0; covered.squares.len()],
            laid: 0,
            known: covered.clone(),
            covered,
        })
    }

    fn layout(&self) -> Vec<bool> {
        self.known.spots().map(|spot| self.has_mine[spot]).collect()
    }

    /// Lays the mines afresh, by shuffling as much of `free` as it takes.
    fn deal(&mut self, rng: &mut Xoshiro256PlusPlus) {
        self.has_mine.fill(false);
        self.numbers.fill(0);
        self.laid = 0;
        for next in 0..self.known.mines {
            let drawn = next + random_below(rng, self.free.len() - next);
            self.free.swap(next, drawn);
            self.toggle_mine(self.free[next]);
        }
    }

    /// Adds or removes a mine. Returns the change in the numbers around it.
    fn toggle_mine(&mut self, spot: Spot) -> i8 {
        self.has_mine[spot] = !self.has_mine[spot];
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

    /// Plays on as far as the two rules go. Returns whether the game is decided: what is left is
    /// all safe, or all mines.
    fn play_by_rules(&mut self) -> bool {
        while let Ok(Some(finding)) = self.known.next_finding() {
            for spot in finding.mines {
                self.known.settle(spot, Belief::Mine);
            }
            for spot in finding.safe {
                self.open(spot);
            }
        }
        let hidden = self.laid - self.known.proven_mines;
        hidden == 0 || hidden == self.known.unknown
    }

    /// Plays a game, and returns whether it needed no guess. With the two rules alone, rejection
    /// would favor easy boards.
    fn play_with_whole_solver(&mut self) -> bool {
        self.restart();
        let squares = self.known.squares.len();
        let mut budget = Budget::new(COUNTING_WORK * squares.clamp(2_000, 100_000) as u64);
        while !self.play_by_rules() {
            if budget.spend(squares, 1).is_some()
                && let Ok(survey) = survey(&self.known, &mut budget)
            {
                survey.settle(&mut self.known);
            }
            let safe: Vec<Spot> = self.known.all(Belief::Safe).collect();
            if safe.is_empty() {
                return false;
            }
            for spot in safe {
                self.open(spot);
            }
        }
        true
    }

    /// Plays one game to the end, changing the layout wherever the rules get stuck. Returns
    /// whether it had to, or `None` if the budget ran out.
    fn play_and_repair(
        &mut self,
        rng: &mut Xoshiro256PlusPlus,
        budget: &mut Budget,
    ) -> Option<bool> {
        budget.spend(self.known.squares.len(), 1)?;
        self.restart();
        let mut was_repaired = false;
        let mut stuck = Vec::new();
        while !self.play_by_rules() {
            was_repaired = true;
            if stuck.is_empty() {
                budget.spend(self.known.squares.len() / 16, 1)?;
                stuck = self.stuck_buttons();
            }
            budget.spend(1, REPAIR_PRICE)?;
            let button = stuck.swap_remove(random_below(rng, stuck.len()));
            let is_last_hope = stuck.is_empty();
            if self.is_still_stuck(&button) && (self.keeps_count_close(button.spot) || is_last_hope)
            {
                self.repair(button.spot);
            }
        }
        self.restore_mine_count(rng, budget)?;
        Some(was_repaired)
    }

    /// The game may have moved on since the button was listed.
    fn is_still_stuck(&self, button: &StuckButton) -> bool {
        let touches_unknown = self.known.squares[button.spot].unknown > 0;
        self.known.is(button.spot, button.belief)
            && (button.belief == Belief::Unknown || touches_unknown)
    }

    /// Repairs add and remove mines in turn, which keeps the count right and the density even.
    fn keeps_count_close(&self, spot: Spot) -> bool {
        if self.has_mine[spot] {
            self.laid >= self.known.mines
        } else {
            self.laid <= self.known.mines
        }
    }

    /// Adds or removes mines at random until their count is right. `None` if the budget runs out.
    fn restore_mine_count(
        &mut self,
        rng: &mut Xoshiro256PlusPlus,
        budget: &mut Budget,
    ) -> Option<()> {
        while self.laid != self.known.mines {
            budget.spend(1, 1)?;
            let spot = self.free[random_below(rng, self.free.len())];
            let has_too_many = self.laid > self.known.mines;
            if self.has_mine[spot] == has_too_many {
                self.toggle_mine(spot);
            }
        }
        Some(())
    }

    /// Where a change could help: the unknown buttons next to numbers. If mines wall all the rest
    /// in, then the mines of the walls, and the safe buttons behind them.
    fn stuck_buttons(&self) -> Vec<StuckButton> {
        let known = &self.known;
        let mut spots: Vec<Spot> =
            known.frontier().flat_map(|number| known.unknown_around(number)).collect();
        if spots.is_empty() {
            spots.extend(known.spots().filter(|&spot| match known.squares[spot].belief {
                Belief::Mine => known.squares[spot].unknown > 0,
                Belief::Unknown => !self.has_mine[spot],
                _ => false,
            }));
        }
        spots
            .into_iter()
            .map(|spot| StuckButton { spot, belief: known.squares[spot].belief })
            .collect()
    }

    /// Adds or removes a mine in the middle of a game.
    fn repair(&mut self, spot: Spot) {
        let was_proven_mine = self.known.is(spot, Belief::Mine);
        let change = self.toggle_mine(spot);
        for neighbor in self.known.neighbors(spot) {
            // A need is the number shown less the proven mines, and either may have changed.
            let change_shown = if self.known.is(neighbor, Belief::Open) { change } else { 0 };
            self.known.squares[neighbor].need += change_shown + i8::from(was_proven_mine);
            self.known.recheck(neighbor);
        }
        if was_proven_mine {
            self.known.proven_mines -= 1;
            self.open(spot);
        }
    }
}
