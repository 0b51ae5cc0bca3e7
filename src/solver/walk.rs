//! Tells a proof a step at a time. Each sentence counts only what earlier steps have shown.
//!
//! A method that words a button also marks it, so a step's marks are the buttons that it speaks of.

use super::bits::set_bits;
use super::explanation::{ProofStep, Role};
use super::knowledge::{Belief, Knowledge};
use super::patch::Spot;
use super::proof::{GOAL, Inference, Proof};
use super::puzzle::{Clues, Facts, Places, ProofRule, Puzzle, size};
use super::wording::{PlayerView, amount, joined_with_and};
use crate::plural::counted;

/// A step that counts the whole board marks its places only if they are this few.
const MAX_MARKS: i32 = 12;

pub fn walk(view: &PlayerView, proof: &Proof) -> Vec<ProofStep> {
    let mut writer = ProofWriter {
        view,
        screen: view.screen,
        puzzle: &proof.puzzle,
        facts: Facts::default(),
        proven: Places::MAX,
        marks: Vec::new(),
        steps: Vec::new(),
    };
    let claim = proof.claim.fact();
    let mut second_cases = Vec::new();
    for &line in &proof.lines {
        match line {
            Inference::Deduce(rule, found) => writer.tell_rule(rule, found),
            Inference::Suppose => {
                writer.proven = writer.facts.places();
                writer.tell_supposition("Suppose that", claim.opposite());
            }
            Inference::Split(place) => {
                let mine = Facts::all_mines(1 << place);
                second_cases.push(SecondCase { before: writer.facts, supposed: mine.opposite() });
                writer.tell_supposition("Now there are two cases. In the first,", mine);
            }
            Inference::Clash(rule) => {
                writer.tell_rule(rule, Facts::default());
                if let Some(case) = second_cases.pop() {
                    writer.facts = case.before;
                    writer.tell_supposition("That case fails. In the other case,", case.supposed);
                }
            }
        }
    }
    if proof.lines.iter().any(|line| matches!(line, Inference::Suppose)) {
        let has_cases = proof.lines.iter().any(|line| matches!(line, Inference::Split(_)));
        writer.tell_refutation(claim, has_cases);
    }
    writer.steps
}

/// The case of a split that is still to be told.
struct SecondCase {
    /// The facts from before the split.
    before: Facts,
    supposed: Facts,
}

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

struct ProofWriter<'a> {
    view: &'a PlayerView<'a>,
    screen: &'a Knowledge,
    puzzle: &'a Puzzle,
    /// What the steps so far have shown or supposed.
    facts: Facts,
    /// The places whose facts rest on no supposition.
    proven: Places,
    /// For the step that is being put together.
    marks: Vec<(Spot, Role)>,
    steps: Vec<ProofStep>,
}

impl ProofWriter<'_> {
    fn tell_supposition(&mut self, opening: &str, fact: Facts) {
        let supposed = self.conclude(fact);
        self.end_step(format!("{opening} {supposed}."));
    }

    /// The last step of a proof that supposed the opposite of `claim`.
    fn tell_refutation(&mut self, claim: Facts, has_cases: bool) {
        let failure = if has_cases { "Every case fails" } else { "That cannot be" };
        self.proven = Places::MAX;
        let conclusion = self.conclude(claim);
        self.end_step(format!("{failure}, so what we supposed is false: {conclusion}."));
        // The clash that it speaks of stays in view.
        if let [.., clash, last] = &mut self.steps[..] {
            let clash_marks = [&clash.earlier[..], &clash.marks].concat();
            last.earlier = not_marked_again(clash_marks, &last.marks);
        }
    }

    /// Tells how a rule gives `found`, or how it clashes if `found` is empty.
    fn tell_rule(&mut self, rule: ProofRule, found: Facts) {
        let reason = match rule {
            ProofRule::Full(clue) => self.reason_full(clue),
            ProofRule::Tight(clue) => self.reason_tight(clue),
            ProofRule::Pair { high, low } if found.safe != 0 => self.reason_pair_fills(high, low),
            ProofRule::Pair { high, low } => self.reason_pair_leaves(high, low),
            ProofRule::UsedUp(0) => self.board_mines(),
            ProofRule::UsedUp(clues) => self.reason_used_up(clues),
            ProofRule::JustRoom(0) => self.reason_board_has_just_room(),
            ProofRule::JustRoom(clues) => self.reason_just_room(clues),
        };
        let text = if !found.is_empty() {
            format!("{reason}, so {}.", self.conclude(found))
        } else if matches!(rule, ProofRule::Full(_) | ProofRule::UsedUp(_)) {
            format!("{reason}. That is too many.")
        } else {
            format!("{reason}. That is too few.")
        };
        self.end_step(text);
    }

    fn reason_full(&mut self, clue: usize) -> String {
        let number = self.number(clue, Role::Number);
        match self.mines_around(clue) {
            None => format!("The {number} touches no mines"),
            Some(mines) => format!("The {number} already touches {mines}"),
        }
    }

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

    fn reason_used_up(&mut self, clues: Clues) -> String {
        let total = self.tell_total(clues, MineBound::AtLeast);
        let left = counted(self.puzzle.mines_left(self.facts).max(0) as usize, "mine");
        format!("With {left} left to find, those numbers take at least {}", total.mines)
    }

    fn reason_board_has_just_room(&mut self) -> String {
        let board = self.board_mines();
        let places = self.rest_of_board(0, "place");
        format!("{board}. It has {places} left")
    }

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

    /// Counts the board's undecided buttons, apart from `counted_before`.
    fn rest_of_board(&mut self, counted_before: Places, noun: &str) -> String {
        let left_out = self.spots(self.facts.places() | counted_before);
        let rest: Vec<Spot> =
            self.screen.all(Belief::Unknown).filter(|spot| !left_out.contains(spot)).collect();
        let count = rest.len() as i32;
        if count <= MAX_MARKS {
            self.marks.extend(rest.iter().map(|&spot| (spot, Role::Place)));
        }
        amount(count, noun) + &self.view.flags_among(&rest)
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

    /// "The board has 10 mines. We have 7 flagged mines, which leaves 3 to find".
    fn board_mines(&mut self) -> String {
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

    /// "The 3 at (1, 0) has 1 flagged mine and needs 2 more".
    fn needs(&mut self, clue: usize, role: Role) -> String {
        let number = self.number(clue, role);
        let need = self.need(clue);
        self.mark_facts(self.facts.safe & self.puzzle.clues[clue].places);
        match self.mines_around(clue) {
            None => format!("The {number} needs {}", amount(need, "mine")),
            Some(mines) => format!("The {number} has {mines} and needs {need} more"),
        }
    }

    /// Marks the mines that a clue is known to touch, and counts them if there are any.
    fn mines_around(&mut self, clue: usize) -> Option<String> {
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

    /// "2 places (1 flagged)".
    fn places(&mut self, places: Places, role: Role, noun: &str) -> String {
        self.mark(places, role);
        amount(size(places), noun) + &self.flags_among(places)
    }

    /// "3 at (1, 0)".
    fn number(&mut self, clue: usize, role: Role) -> String {
        self.mark_clue(clue, role);
        self.view.number(self.puzzle.clues[clue].spot)
    }

    /// Takes `found` as known from here on, and words it.
    fn conclude(&mut self, found: Facts) -> String {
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
        let state = if spots.len() == 1 {
            if are_mines { "is a mine" } else { "is safe" }
        } else if are_mines {
            "are mines"
        } else {
            "are safe"
        };
        format!("{names} {state}")
    }

    fn mark_clue(&mut self, clue: usize, role: Role) {
        self.marks.push((self.puzzle.clues[clue].spot, role));
    }

    /// Marks each of these places as what it is known or supposed to be.
    fn mark_facts(&mut self, places: Places) {
        let sure = places & self.proven;
        let supposed = places & !self.proven;
        self.mark(self.facts.mines & sure, Role::Mine);
        self.mark(self.facts.safe & sure, Role::Safe);
        self.mark(self.facts.mines & supposed, Role::SupposedMine);
        self.mark(self.facts.safe & supposed, Role::SupposedSafe);
    }

    /// A later mark on a button replaces an earlier one.
    fn mark(&mut self, places: Places, role: Role) {
        for spot in self.spots(places) {
            self.marks.retain(|&(marked, _)| marked != spot);
            self.marks.push((spot, role));
        }
    }

    /// Makes a step of this text and of the marks since the last step.
    fn end_step(&mut self, text: String) {
        let marks = self.take_marks();
        self.mark_facts(self.facts.places());
        let earlier = not_marked_again(self.take_marks(), &marks);
        self.steps.push(ProofStep { text, marks, earlier });
    }

    /// The marks so far, by index in place of spot.
    fn take_marks(&mut self) -> Vec<(usize, Role)> {
        self.marks.drain(..).map(|(spot, role)| (self.screen.index(spot), role)).collect()
    }

    fn flags_among(&self, places: Places) -> String {
        self.view.flags_among(&self.spots(places))
    }

    fn spots(&self, places: Places) -> Vec<Spot> {
        set_bits(places).map(|place| self.puzzle.spots[place]).collect()
    }

    fn need(&self, clue: usize) -> i32 {
        self.puzzle.need(clue, self.facts)
    }

    fn room(&self, clue: usize) -> Places {
        self.puzzle.room(clue, self.facts)
    }
}

/// The `old` marks whose buttons have no `new` one.
fn not_marked_again(mut old: Vec<(usize, Role)>, new: &[(usize, Role)]) -> Vec<(usize, Role)> {
    old.retain(|&(index, _)| new.iter().all(|&(marked, _)| marked != index));
    old
}
