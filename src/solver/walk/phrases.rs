//! The parts of sentences. A phrase marks the buttons that it speaks of.

use super::writer::ProofWriter;
use crate::plural::counted;
use crate::solver::explanation::Role;
use crate::solver::knowledge::Belief;
use crate::solver::patch::Spot;
use crate::solver::proof::GOAL;
use crate::solver::puzzle::{Facts, Places, size};
use crate::solver::wording::{amount, joined_with_and};

/// A step that counts the whole board marks its places only if they are this few.
const MAX_MARKS: i32 = 12;

impl ProofWriter<'_> {
    /// "3 at (1, 0)".
    pub fn number(&mut self, clue: usize, role: Role) -> String {
        self.mark_clue(clue, role);
        self.view.number(self.puzzle.clues[clue].spot)
    }

    /// "2 places (1 flagged)".
    pub fn places(&mut self, places: Places, role: Role, noun: &str) -> String {
        self.mark(places, role);
        amount(size(places), noun) + &self.flags_among(places)
    }

    /// " (1 flagged)", or nothing.
    pub fn flags_among(&self, places: Places) -> String {
        self.view.flags_among(&self.spots(places))
    }

    /// "The 3 at (1, 0) has 1 flagged mine and needs 2 more".
    pub fn needs(&mut self, clue: usize, role: Role) -> String {
        let number = self.number(clue, role);
        let need = self.need(clue);
        self.mark_facts(self.facts.safe & self.puzzle.clues[clue].places);
        match self.mines_around(clue) {
            None => format!("The {number} needs {}", amount(need, "mine")),
            Some(mines) => format!("The {number} has {mines} and needs {need} more"),
        }
    }

    /// Marks the mines that a clue is known to touch, and counts them if there are any.
    pub fn mines_around(&mut self, clue: usize) -> Option<String> {
        let mut flagged = self.screen.neighbors(self.puzzle.clues[clue].spot).to_vec();
        flagged.retain(|&spot| self.screen.is(spot, Belief::Mine));
        self.marks.extend(flagged.iter().map(|&spot| (spot, Role::Mine)));
        let found = self.facts.mines & self.puzzle.clues[clue].places;
        self.mark_facts(found);
        self.known_mines(flagged.len(), found)
    }

    /// Counts the mines that have a flag, and those that this proof has `found`, if there are any.
    fn known_mines(&self, flagged: usize, found: Places) -> Option<String> {
        let are_proven = found & !self.proven == 0;
        match (flagged, size(found) as usize) {
            (0, 0) => None,
            (_, 0) => Some(counted(flagged, "flagged mine")),
            (0, found) => Some(counted(found, if are_proven { "proven mine" } else { "mine" })),
            (_, found) => Some(format!("{} ({flagged} flagged)", counted(flagged + found, "mine"))),
        }
    }

    /// "The board has 10 mines. We have 7 flagged mines, which leaves 3 to find".
    pub fn board_mines(&mut self) -> String {
        if size(self.facts.mines) <= MAX_MARKS {
            self.mark_facts(self.facts.mines);
        }
        let board = format!("The board has {}", counted(self.screen.mines, "mine"));
        let Some(found) = self.known_mines(self.screen.proven_mines, self.facts.mines) else {
            return board;
        };
        let left = self.puzzle.mines_left(self.facts);
        if left > 0 {
            format!("{board}. We have {found}, which leaves {left} to find")
        } else {
            format!("{board}, and we have {found}")
        }
    }

    /// Counts the board's undecided buttons, apart from `counted_before`.
    pub fn rest_of_board(&mut self, counted_before: Places, noun: &str) -> String {
        let left_out = self.spots(self.facts.places() | counted_before);
        let rest: Vec<Spot> =
            self.screen.all(Belief::Unknown).filter(|spot| !left_out.contains(spot)).collect();
        let count = rest.len() as i32;
        if count <= MAX_MARKS {
            self.marks.extend(rest.iter().map(|&spot| (spot, Role::Place)));
        }
        amount(count, noun) + &self.view.flags_among(&rest)
    }

    /// Takes `found` as known from here on, and words it: "(1, 2) and (1, 3) are safe".
    pub fn conclude(&mut self, found: Facts) -> String {
        self.facts = self.facts.within(!found.places()).and(found);
        self.mark_facts(found.places());
        let mut spots = self.spots(found.places());
        let are_mines = found.mines != 0;
        let is_verdict = found.places() == GOAL && self.proven & GOAL != 0;
        if is_verdict {
            return self.view.verdict(spots[0], are_mines);
        }
        spots.sort_unstable();
        let names = joined_with_and(spots.iter().map(|&spot| self.screen.name(spot)).collect());
        let state = match (spots.len(), are_mines) {
            (1, true) => "is a mine",
            (1, false) => "is safe",
            (_, true) => "are mines",
            (_, false) => "are safe",
        };
        format!("{names} {state}")
    }
}
