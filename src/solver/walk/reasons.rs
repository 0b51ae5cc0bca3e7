//! Why each rule holds. A reason is a sentence up to its ", so…". A long one first writes steps of
//! its own that lead up to it.

use super::writer::ProofWriter;
use crate::plural::counted;
use crate::solver::bits::set_bits;
use crate::solver::explanation::Role;
use crate::solver::patch::Spot;
use crate::solver::puzzle::{Clues, Facts, Places, ProofRule, size};
use crate::solver::wording::amount;

/// Which bound on their mines some clues are added up for.
#[derive(Clone, Copy, PartialEq)]
enum MineBound {
    AtLeast,
    AtMost,
}

/// The mines of the clues that were added up, and the places that those touch.
struct RunningTotal {
    mines: i32,
    places: Places,
}

impl ProofWriter<'_> {
    /// `found` is what the rule shows.
    pub fn reason(&mut self, rule: ProofRule, found: Facts) -> String {
        match rule {
            ProofRule::Full(clue) => self.reason_full(clue),
            ProofRule::Tight(clue) => self.reason_tight(clue),
            ProofRule::Pair { high, low } if found.safe != 0 => self.reason_pair_fills(high, low),
            ProofRule::Pair { high, low } => self.reason_pair_leaves(high, low),
            ProofRule::UsedUp(0) => self.board_mines(),
            ProofRule::UsedUp(clues) => self.reason_used_up(clues),
            ProofRule::JustRoom(0) => self.reason_board_has_just_room(),
            ProofRule::JustRoom(clues) => self.reason_just_room(clues),
        }
    }

    /// A number has all its mines.
    fn reason_full(&mut self, clue: usize) -> String {
        let number = self.number(clue, Role::Number);
        match self.mines_around(clue) {
            None => format!("The {number} touches no mines"),
            Some(mines) => format!("The {number} already touches {mines}"),
        }
    }

    /// A number needs a mine in each of its places.
    fn reason_tight(&mut self, clue: usize) -> String {
        let number = self.number(clue, Role::Number);
        self.mines_around(clue);
        self.mark(self.room(clue), Role::Place);
        // All that is marked after the number: its mines, and its undecided places.
        let covered: Vec<Spot> = self.marks[1..].iter().map(|&(spot, _)| spot).collect();
        let buttons = counted(covered.len(), "covered button");
        let flags = if self.view.flagged.is_none() && covered.len() > 1 {
            " (flagged or not)".to_string()
        } else {
            self.view.flags_among(&covered)
        };
        let safe = self.facts.safe & self.puzzle.clues[clue].places;
        self.mark_facts(safe);
        match size(safe) {
            0 => format!("The {number} touches only {buttons}{flags}"),
            1 => format!("Besides the safe one, the {number} touches only {buttons}{flags}"),
            _ => format!("Besides the safe ones, the {number} touches only {buttons}{flags}"),
        }
    }

    /// `high` forces so many mines into the shared places that `low` has all of its own.
    fn reason_pair_fills(&mut self, high: usize, low: usize) -> String {
        let bound = self.need(low);
        let needs = self.needs(high, Role::Number);
        let shared = self.places(self.room(high) & self.room(low), Role::Shared, "place");
        let other = self.number(low, Role::SecondNumber);
        let own = self.places(self.room(high) & !self.room(low), Role::Place, "other place");
        self.end_step(format!(
            "{needs}. It shares {shared} with the {other} and has {own}, \
             so the shared ones hold at least {bound}."
        ));
        let start = self.turn_to_second_number(high, low);
        format!("{start} already give it {bound}")
    }

    /// `low` allows so few mines in the shared places that `high` needs all its other places.
    fn reason_pair_leaves(&mut self, high: usize, low: usize) -> String {
        let bound = self.need(low);
        let needs = self.needs(low, Role::Number);
        let shared = self.places(self.room(high) & self.room(low), Role::Shared, "place");
        let other = self.number(high, Role::SecondNumber);
        self.end_step(format!(
            "{needs}, so the {shared} it shares with the {other} hold at most {bound}."
        ));
        let start = self.turn_to_second_number(low, high);
        let own = self.places(self.room(high) & !self.room(low), Role::Place, "other place");
        format!("{start} give it at most {bound}, and it has {own}")
    }

    /// "The 3 at (1, 0) needs 3 mines. The shared places".
    fn turn_to_second_number(&mut self, first: usize, second: usize) -> String {
        let shared = self.room(first) & self.room(second);
        let needs = self.needs(second, Role::SecondNumber);
        self.mark_clue(first, Role::Number);
        self.mark(shared, Role::Shared);
        format!("{needs}. The shared places{}", self.flags_among(shared))
    }

    /// These numbers take all the mines that the board has left.
    fn reason_used_up(&mut self, clues: Clues) -> String {
        let total = self.tell_total(clues, MineBound::AtLeast);
        let left = counted(self.puzzle.mines_left(self.facts).max(0) as usize, "mine");
        format!("With {left} left to find, those numbers take at least {}", total.mines)
    }

    /// The board has as many places left as mines.
    fn reason_board_has_just_room(&mut self) -> String {
        let board = self.board_mines();
        let places = self.rest_of_board(0, "place");
        format!("{board}. It has {places} left")
    }

    /// The mines that these numbers cannot take fill all the other places.
    fn reason_just_room(&mut self, clues: Clues) -> String {
        let total = self.tell_total(clues, MineBound::AtMost);
        let places = self.rest_of_board(total.places, "other place");
        let left = self.puzzle.mines_left(self.facts);
        format!(
            "Those numbers leave at least {} of the {} to find, and the board has {places}",
            left - total.mines,
            amount(left, "mine")
        )
    }

    /// Tells the board's mine count, and then adds up the mines around `clues`, a step for each.
    fn tell_total(&mut self, clues: Clues, bound: MineBound) -> RunningTotal {
        let board = self.board_mines();
        self.end_step(format!("{board}."));
        let bound_words = if bound == MineBound::AtLeast { "at least" } else { "at most" };
        let mut total = RunningTotal { mines: 0, places: 0 };
        for clue in set_bits(clues) {
            let old = self.room(clue) & total.places;
            let new = self.room(clue) & !total.places;
            let gain = match bound {
                MineBound::AtLeast => self.need(clue) - size(old),
                MineBound::AtMost => self.need(clue),
            };
            total.mines += gain;
            total.places |= new;

            let needs = self.needs(clue, Role::Number);
            let start = if old == 0 {
                format!("{needs} in its {}", self.places(new, Role::Place, "place"))
            } else {
                let new = self.places(new, Role::Place, "other");
                let old = self.places(old, Role::Shared, "place");
                format!(
                    "{needs}. With {old} counted before, that is {bound_words} {gain} in its {new}"
                )
            };
            self.end_step(format!("{start}. That makes {bound_words} {} so far.", total.mines));
        }
        for clue in set_bits(clues) {
            self.mark_clue(clue, Role::Tallied);
        }
        total
    }
}
