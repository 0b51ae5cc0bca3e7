//! Tells a proof a step at a time. Each sentence counts only what earlier steps have shown.

use super::knowledge::{Belief, Knowledge, Spot};
use super::proof::{GOAL, Inference, Proof};
use super::puzzle::{Clues, Facts, Places, Puzzle, Rule, size};
use super::wording::{PlayerView, listed};
use super::{ProofStep, Role, members};
use crate::plural::counted;

/// A step that counts the whole board marks its places only if they are this few.
const MOST_MARKS: i32 = 12;

pub fn walk(scene: &PlayerView, proof: &Proof) -> Vec<ProofStep> {
    let mut teller = Teller {
        scene,
        screen: scene.screen,
        puzzle: &proof.puzzle,
        facts: Facts::default(),
        proven: Places::MAX,
        marks: Vec::new(),
        steps: Vec::new(),
    };
    let claim = proof.claim.fact();
    // The second cases that are still to come, each with the facts from before its split.
    let mut waiting = Vec::new();
    for &line in &proof.lines {
        match line {
            Inference::Deduce(rule, found) => teller.tell(rule, found),
            Inference::Suppose => {
                teller.proven = teller.facts.places();
                teller.suppose("Suppose that", claim.opposite());
            }
            Inference::Split(place) => {
                let mine = Facts { mines: 1 << place, safe: 0 };
                waiting.push((teller.facts, mine.opposite()));
                teller.suppose("Now there are two cases. In the first,", mine);
            }
            Inference::Clash(rule) => {
                teller.tell(rule, Facts::default());
                if let Some((before, second)) = waiting.pop() {
                    teller.facts = before;
                    teller.suppose("That case fails. In the other case,", second);
                }
            }
        }
    }
    if teller.proven != Places::MAX {
        let has_cases = proof.lines.iter().any(|line| matches!(line, Inference::Split(_)));
        let failure = if has_cases { "Every case fails" } else { "That cannot be" };
        teller.proven = Places::MAX;
        let so = teller.conclude(claim);
        teller.say(format!("{failure}, so what we supposed is false: {so}."));
        // The clash that it speaks of stays in view.
        if let [.., clash, last] = &mut teller.steps[..] {
            last.earlier = [&clash.earlier[..], &clash.marks].concat();
            last.earlier.retain(|old| last.marks.iter().all(|new| new.0 != old.0));
        }
    }
    teller.steps
}

struct Teller<'a> {
    scene: &'a PlayerView<'a>,
    screen: &'a Knowledge,
    puzzle: &'a Puzzle,
    facts: Facts,
    /// The places whose facts rest on no supposition.
    proven: Places,
    /// For the sentence that is being put together.
    marks: Vec<(Spot, Role)>,
    steps: Vec<ProofStep>,
}

impl Teller<'_> {
    fn suppose(&mut self, opening: &str, fact: Facts) {
        let supposed = self.conclude(fact);
        self.say(format!("{opening} {supposed}."));
    }

    /// Tells how a rule gives `found`, or how it clashes if `found` is empty.
    fn tell(&mut self, rule: Rule, found: Facts) {
        let reason = match rule {
            Rule::Full(clue) => self.full(clue),
            Rule::Tight(clue) => self.tight(clue),
            Rule::Pair { high, low } => self.pair(high, low, found.safe != 0),
            Rule::UsedUp(0) => self.board_mines(),
            Rule::UsedUp(clues) => self.used_up(clues),
            Rule::JustRoom(clues) => self.just_room(clues),
        };
        let ending = match rule {
            _ if found.places() != 0 => format!(", so {}", self.conclude(found)),
            Rule::Full(_) | Rule::UsedUp(_) => ". That is too many".to_string(),
            _ => ". That is too few".to_string(),
        };
        self.say(format!("{reason}{ending}."));
    }

    fn full(&mut self, clue: usize) -> String {
        let number = self.number(clue, Role::Number);
        match self.mines_around(clue) {
            None => format!("The {number} touches no mines"),
            Some(mines) => format!("The {number} already touches {mines}"),
        }
    }

    fn tight(&mut self, clue: usize) -> String {
        let number = self.number(clue, Role::Number);
        let Facts { safe, .. } = self.facts.within(self.puzzle.clues[clue].places);
        self.mines_around(clue);
        self.mark(self.puzzle.room(clue, self.facts), Role::Place);
        let counted_spots: Vec<Spot> = self.marks[1..].iter().map(|&(spot, _)| spot).collect();
        let buttons = counted(counted_spots.len(), "covered button");
        let flags = match self.scene.flagged {
            None if counted_spots.len() > 1 => " (flagged or not)".to_string(),
            _ => self.scene.flags_among(&counted_spots),
        };
        self.mark_facts(safe);
        match size(safe) {
            0 => format!("The {number} touches only {buttons}{flags}"),
            1 => format!("Besides the safe one, the {number} touches only {buttons}{flags}"),
            _ => format!("Besides the safe ones, the {number} touches only {buttons}{flags}"),
        }
    }

    /// One number bounds the mines in the shared places, and that decides the other's own places.
    /// The bound is a least if it `fills` the low number, and else a most.
    fn pair(&mut self, high: usize, low: usize, fills: bool) -> String {
        let (first, second) = if fills { (high, low) } else { (low, high) };
        let (bound, own) = (self.need(low), self.room(high) & !self.room(low));
        let both = self.room(high) & self.room(low);
        let (needs, shared) =
            (self.needs(first, Role::Number), self.places(both, Role::Shared, "place"));
        let other = self.number(second, Role::SecondNumber);
        let bounding = if fills {
            let own = self.places(own, Role::Place, "other place");
            format!(
                "{needs}. It shares {shared} with the {other} and has {own}, \
                 so the shared ones hold at least {bound}."
            )
        } else {
            format!("{needs}, so the {shared} it shares with the {other} hold at most {bound}.")
        };
        self.say(bounding);

        let needs = self.needs(second, Role::SecondNumber);
        self.number(first, Role::Number);
        self.mark(both, Role::Shared);
        let start = format!("{needs}. The shared places{}", self.flags_among(both));
        if fills {
            return format!("{start} already give it {bound}");
        }
        let own = self.places(own, Role::Place, "other place");
        format!("{start} give it at most {bound}, and it has {own}")
    }

    fn used_up(&mut self, clues: Clues) -> String {
        let (total, _) = self.tally(clues, true);
        let left = counted(self.puzzle.mines_left(self.facts).max(0) as usize, "mine");
        format!("With {left} left to find, those numbers take at least {total}")
    }

    fn just_room(&mut self, clues: Clues) -> String {
        let (total, met) = self.tally(clues, false);
        let start = if clues == 0 { self.board_mines() } else { String::new() };
        let settled = self.spots(self.facts.places() | met);
        let rest: Vec<Spot> =
            self.screen.all(Belief::Unknown).filter(|spot| !settled.contains(spot)).collect();
        let (count, flags) = (rest.len() as i32, self.scene.flags_among(&rest));
        if count <= MOST_MARKS {
            self.marks.extend(rest.iter().map(|&spot| (spot, Role::Place)));
        }
        let (left, rest) = (self.puzzle.mines_left(self.facts), amount(count, "other place"));
        match clues {
            0 => format!("{start}. It has {}{flags} left", amount(count, "place")),
            _ => format!(
                "Those numbers leave at least {} of the {} to find, and the board has {rest}{flags}",
                left - total,
                amount(left, "mine")
            ),
        }
    }

    /// Adds up the fewest or the most mines around `clues`, a step for each. Gives the total, and
    /// the places that it has counted.
    fn tally(&mut self, clues: Clues, fewest: bool) -> (i32, Places) {
        if clues != 0 {
            let board = self.board_mines();
            self.say(format!("{board}."));
        }
        let (mut total, mut met, bound) = (0, 0, if fewest { "at least" } else { "at most" });
        for clue in members(clues) {
            let (needs, old) = (self.needs(clue, Role::Number), self.room(clue) & met);
            let noun = if old == 0 { "place" } else { "other" };
            let new = self.places(self.room(clue) & !met, Role::Place, noun);
            let gain = self.need(clue) - if fewest { size(old) } else { 0 };
            (total, met) = (total + gain, met | self.room(clue));
            let before = self.places(old, Role::Shared, "place");
            let room = match old {
                0 => format!(" in its {new}"),
                _ => format!(". With {before} counted before, that is {bound} {gain} in its {new}"),
            };
            self.say(format!("{needs}{room}. That makes {bound} {total} so far."));
        }
        members(clues).for_each(|clue| _ = self.number(clue, Role::Tallied));
        (total, met)
    }

    fn board_mines(&mut self) -> String {
        if size(self.facts.mines) <= MOST_MARKS {
            self.mark_facts(self.facts.mines);
        }
        let board = format!("The board has {}", counted(self.screen.mines, "mine"));
        let known = self.mines(self.screen.proven_mines, self.facts.mines);
        match (known, self.puzzle.mines_left(self.facts)) {
            (None, _) => board,
            (Some(known), ..=0) => format!("{board}, and we have {known}"),
            (Some(known), left) => format!("{board}. We have {known}, which leaves {left} to find"),
        }
    }

    /// "The 3 at (1, 0) has 1 flagged mine and needs 2 more".
    fn needs(&mut self, clue: usize, role: Role) -> String {
        let (number, need) = (self.number(clue, role), self.need(clue));
        self.mark_facts(self.facts.safe & self.puzzle.clues[clue].places);
        match self.mines_around(clue) {
            None => format!("The {number} needs {}", amount(need, "mine")),
            Some(mines) => format!("The {number} has {mines} and needs {need} more"),
        }
    }

    /// Marks the mines that a clue is known to touch, and names them if there are any.
    fn mines_around(&mut self, clue: usize) -> Option<String> {
        let mut flagged = self.screen.neighbors(self.puzzle.clues[clue].spot).to_vec();
        flagged.retain(|&spot| self.screen.is(spot, Belief::Mine));
        self.marks.extend(flagged.iter().map(|&spot| (spot, Role::Mine)));
        let found = self.facts.mines & self.puzzle.clues[clue].places;
        self.mark_facts(found);
        self.mines(flagged.len(), found)
    }

    fn mines(&self, flagged: usize, found: Places) -> Option<String> {
        let kind = if found & !self.proven == 0 { "proven mine" } else { "mine" };
        match (flagged, size(found) as usize) {
            (0, 0) => None,
            (_, 0) => Some(counted(flagged, "flagged mine")),
            (0, found) => Some(counted(found, kind)),
            (_, found) => Some(format!("{} ({flagged} flagged)", counted(flagged + found, "mine"))),
        }
    }

    /// Marks these places, and counts them: "2 places (1 flagged)".
    fn places(&mut self, places: Places, role: Role, noun: &str) -> String {
        self.mark(places, role);
        amount(size(places), noun) + &self.flags_among(places)
    }

    fn flags_among(&self, places: Places) -> String {
        self.scene.flags_among(&self.spots(places))
    }

    fn spots(&self, places: Places) -> Vec<Spot> {
        members(places).map(|place| self.puzzle.spots[place]).collect()
    }

    fn number(&mut self, clue: usize, role: Role) -> String {
        let spot = self.puzzle.clues[clue].spot;
        self.marks.push((spot, role));
        self.scene.number(spot)
    }

    /// Takes `found` as known from here on, and words it.
    fn conclude(&mut self, found: Facts) -> String {
        self.facts = self.facts.within(!found.places()).and(found);
        self.mark_facts(found.places());
        let mut spots = self.spots(found.places());
        if found.places() == GOAL && self.proven & GOAL != 0 {
            return self.scene.verdict(spots[0], found.mines != 0);
        }
        spots.sort_unstable();
        let state = match (spots.len(), found.mines) {
            (1, 0) => "is safe",
            (1, _) => "is a mine",
            (_, 0) => "are safe",
            _ => "are mines",
        };
        format!("{} {state}", listed(spots.iter().map(|&spot| self.screen.name(spot)).collect()))
    }

    fn mark_facts(&mut self, places: Places) {
        let (sure, supposed) = (places & self.proven, places & !self.proven);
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

    fn say(&mut self, text: String) {
        let marks = self.take_marks();
        self.mark_facts(self.facts.places());
        let mut earlier = self.take_marks();
        earlier.retain(|old| marks.iter().all(|new| new.0 != old.0));
        self.steps.push(ProofStep { text, marks, earlier });
    }

    fn take_marks(&mut self) -> Vec<(usize, Role)> {
        self.marks.drain(..).map(|(spot, role)| (self.screen.index(spot), role)).collect()
    }

    fn need(&self, clue: usize) -> i32 {
        self.puzzle.need(clue, self.facts)
    }

    fn room(&self, clue: usize) -> Places {
        self.puzzle.room(clue, self.facts)
    }
}

/// "no places", "1 place", "2 places".
fn amount(count: i32, noun: &str) -> String {
    if count == 0 { format!("no {noun}s") } else { counted(count as usize, noun) }
}
