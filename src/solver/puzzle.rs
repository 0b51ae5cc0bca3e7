//! A small part of the board, and the rules that a player can check on it by eye.

use super::knowledge::{Knowledge, Spot};
use super::members;
use std::cmp::Reverse;

/// A set of a puzzle's places, one bit each.
pub type Places = u128;

/// A set of a puzzle's clues, one bit each.
pub type Clues = u64;

/// How many choices of clues `best_tally` keeps at a time.
pub const TALLIES: usize = 32;

pub fn size(places: Places) -> i32 {
    places.count_ones() as i32
}

/// What is proven or supposed at some point of a proof.
#[derive(Clone, Copy, Default)]
pub struct Facts {
    pub mines: Places,
    pub safe: Places,
}

impl Facts {
    pub fn places(self) -> Places {
        self.mines | self.safe
    }

    pub fn within(self, places: Places) -> Facts {
        Facts { mines: self.mines & places, safe: self.safe & places }
    }

    pub fn and(self, other: Facts) -> Facts {
        Facts { mines: self.mines | other.mines, safe: self.safe | other.safe }
    }

    pub fn opposite(self) -> Facts {
        Facts { mines: self.safe, safe: self.mines }
    }
}

/// An open number.
pub struct Clue {
    pub spot: Spot,
    pub places: Places,
    need: i32,
}

#[derive(Clone, Copy)]
pub enum Rule {
    /// A clue that has all its mines has only safe places left.
    Full(usize),
    /// A clue that has just enough places has only mines left.
    Tight(usize),
    /// As in `Knowledge::two_numbers`.
    Pair { high: usize, low: usize },
    /// If these clues use up the board's mines, every other place is safe.
    UsedUp(Clues),
    /// If these clues leave just enough room for the board's mines, every other place is a mine.
    JustRoom(Clues),
}

/// What a rule makes of some facts.
pub struct Ruling {
    /// At zero, `finding` follows. Below zero, the facts are impossible.
    pub slack: i32,
    /// The places whose facts it leans on.
    pub premises: Places,
    pub finding: Facts,
}

pub struct Puzzle {
    /// The spot of each place. The first is the button that the proof is about.
    pub spots: Vec<Spot>,
    pub clues: Vec<Clue>,
    /// The board's mines that have no proven flag.
    mines: i32,
    /// The unknown buttons outside the puzzle.
    beyond: i32,
}

impl Puzzle {
    /// Takes as many of `numbers` as fit. Leaving one out can lose a proof, but not falsify it.
    pub fn new(screen: &Knowledge, button: Spot, numbers: &[Spot]) -> Puzzle {
        let (mut spots, mut clues) = (vec![button], Vec::new());
        for &spot in numbers.iter().take(Clues::BITS as usize) {
            if spots.len() + 8 > Places::BITS as usize {
                break;
            }
            let mut places = 0;
            for neighbor in screen.unknown_around(spot) {
                let place = spots.iter().position(|&known| known == neighbor);
                places |= 1 << place.unwrap_or(spots.len());
                spots.extend(place.is_none().then_some(neighbor));
            }
            clues.push(Clue { spot, places, need: screen.cells[spot].need.into() });
        }
        let (mines, beyond) = (screen.mines - screen.proven_mines, screen.unknown - spots.len());
        Puzzle { spots, clues, mines: mines as i32, beyond: beyond as i32 }
    }

    pub fn undecided(&self, facts: Facts) -> Places {
        Places::MAX >> (Places::BITS as usize - self.spots.len()) & !facts.places()
    }

    /// A clue's undecided places.
    pub fn room(&self, clue: usize, facts: Facts) -> Places {
        self.clues[clue].places & !facts.places()
    }

    pub fn need(&self, clue: usize, facts: Facts) -> i32 {
        self.clues[clue].need - size(self.clues[clue].places & facts.mines)
    }

    pub fn mines_left(&self, facts: Facts) -> i32 {
        self.mines - size(facts.mines)
    }

    /// Every rule for one clue or two.
    pub fn rules(&self) -> Vec<Rule> {
        let mut rules = Vec::new();
        for (high, clue) in self.clues.iter().enumerate() {
            rules.extend([Rule::Full(high), Rule::Tight(high)]);
            for (low, other) in self.clues.iter().enumerate() {
                // With one shared place, the rules for one clue say as much.
                if low != high && size(clue.places & other.places) > 1 {
                    rules.push(Rule::Pair { high, low });
                }
            }
        }
        rules
    }

    pub fn apply(&self, rule: Rule, facts: Facts) -> Ruling {
        // Each rule says that only so many of `limited` can hold. With no slack, no more do.
        let around = |clue: usize| self.clues[clue].places;
        let (slack, limited) = match rule {
            Rule::Full(clue) => (self.need(clue, facts), Facts { mines: around(clue), safe: 0 }),
            Rule::Tight(clue) => (self.spare(clue, facts), Facts { mines: 0, safe: around(clue) }),
            Rule::Pair { high, low } => {
                let (mines, safe) = (around(low) & !around(high), around(high) & !around(low));
                let own = size(safe & !facts.places());
                (own + self.need(low, facts) - self.need(high, facts), Facts { mines, safe })
            }
            Rule::UsedUp(clues) | Rule::JustRoom(clues) => return self.tally(rule, clues, facts),
        };
        Ruling {
            slack,
            premises: facts.mines & limited.mines | facts.safe & limited.safe,
            finding: limited.opposite().within(!facts.places()),
        }
    }

    /// Whether this is a pair in which one clue can be settled alone, which is easier to follow.
    pub fn is_roundabout(&self, rule: Rule, facts: Facts) -> bool {
        let Rule::Pair { high, low } = rule else { return false };
        self.need(low, facts) == 0 || self.spare(high, facts) == 0
    }

    /// How many of a clue's undecided places are safe.
    fn spare(&self, clue: usize, facts: Facts) -> i32 {
        size(self.room(clue, facts)) - self.need(clue, facts)
    }

    /// The rules for the mine count. `JustRoom` is `UsedUp` with safe buttons in place of mines.
    fn tally(&self, rule: Rule, clues: Clues, facts: Facts) -> Ruling {
        let (mut once, mut twice, mut mines, mut safe) = (0, 0, 0, 0);
        for clue in members(clues) {
            let overlap = size(self.room(clue, facts) & once);
            mines += self.need(clue, facts) - overlap;
            safe += self.spare(clue, facts) - overlap;
            twice |= once & self.clues[clue].places;
            once |= self.clues[clue].places;
        }
        let (left, undecided) = (self.mines_left(facts), self.undecided(facts));
        match rule {
            Rule::UsedUp(_) => Ruling {
                slack: left - mines,
                premises: facts.mines & !once | facts.safe & twice,
                finding: Facts { mines: 0, safe: undecided & !once },
            },
            _ => Ruling {
                slack: size(undecided) + self.beyond - left - safe,
                premises: facts.safe & !once | facts.mines & twice,
                finding: Facts { mines: undecided & !once, safe: 0 },
            },
        }
    }

    /// The strongest rule of each kind for the mine count.
    pub fn count_rules(&self, facts: Facts) -> [Rule; 2] {
        [
            Rule::UsedUp(self.best_tally(facts, &|clue| self.need(clue, facts))),
            Rule::JustRoom(self.best_tally(facts, &|clue| self.spare(clue, facts))),
        ]
    }

    /// The clues whose `worth` adds up highest, where a place that is met again costs one.
    fn best_tally(&self, facts: Facts, worth: &dyn Fn(usize) -> i32) -> Clues {
        let mut tallies: Vec<(Places, i32, Clues)> = vec![(0, 0, 0)];
        for clue in (0..self.clues.len()).filter(|&clue| worth(clue) > 0) {
            let room = self.room(clue, facts);
            for (met, total, clues) in tallies.clone() {
                let gain = worth(clue) - size(room & met);
                tallies.extend((gain > 0).then_some((met | room, total + gain, clues | 1 << clue)));
            }
            // Of the choices that look alike to the later clues, only the best matters.
            let later = self.clues[clue + 1..].iter().fold(0, |all, clue| all | clue.places);
            let mut kept: Vec<(Places, i32, Clues)> = Vec::new();
            while kept.len() < TALLIES {
                let by_rank = |it: &&(_, i32, Clues)| (it.1, Reverse(it.2.count_ones()));
                let Some(&best) = tallies.iter().max_by_key(by_rank) else { break };
                tallies.retain(|other| (other.0 ^ best.0) & later != 0);
                kept.push(best);
            }
            tallies = kept;
        }
        tallies[0].2
    }
}
