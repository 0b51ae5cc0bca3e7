//! A small part of the board, and the rules that a player can check on it by eye.
//!
//! A puzzle's *places* are its unknown buttons, and its *clues* are its numbers. Each kind is
//! numbered from 0, so that a set of them is the bits of an integer.

use super::bits::set_bits;
use super::knowledge::Knowledge;
use super::patch::Spot;
use std::cmp::Reverse;

/// A set of a puzzle's places, one bit each.
pub type Places = u128;

/// A set of a puzzle's clues, one bit each.
pub type Clues = u64;

/// How many choices of clues `best_clues` keeps at a time.
pub const KEPT_CHOICES: usize = 32;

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
    pub fn all_mines(places: Places) -> Facts {
        Facts { mines: places, safe: 0 }
    }

    pub fn all_safe(places: Places) -> Facts {
        Facts { mines: 0, safe: places }
    }

    /// The places that are decided.
    pub fn places(self) -> Places {
        self.mines | self.safe
    }

    pub fn is_empty(self) -> bool {
        self.places() == 0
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
pub enum ProofRule {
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

/// What a rule makes of some facts. Each rule is a limit, such as "at most 2 of these are mines".
pub struct Ruling {
    /// How far the facts are from that limit. At zero, `finding` follows. Below zero, the facts
    /// are impossible.
    pub slack: i32,
    /// The places whose facts it leans on.
    pub premises: Places,
    pub finding: Facts,
}

impl Ruling {
    pub fn is_clash(&self) -> bool {
        self.slack < 0
    }

    pub fn finds_something(&self) -> bool {
        self.slack == 0 && !self.finding.is_empty()
    }
}

/// What some clues tell when they are added up.
#[derive(Default)]
struct ClueTotals {
    /// The places that at least one of them touches, and those that at least two do.
    touched: Places,
    touched_twice: Places,
    /// The fewest mines, and the fewest safe buttons, among their undecided places.
    least_mines: i32,
    least_safe: i32,
}

/// Some clues that `best_clues` considers adding up.
#[derive(Clone, Copy, Default)]
struct ClueChoice {
    clues: Clues,
    /// Their undecided places.
    touched: Places,
    total: i32,
}

pub struct Puzzle {
    /// The spot of each place. The first is the button that the proof is about.
    pub spots: Vec<Spot>,
    pub clues: Vec<Clue>,
    /// The board's mines that have no proven flag.
    mines: i32,
    /// How many unknown buttons are outside the puzzle.
    outside: i32,
}

impl Puzzle {
    /// Takes as many of `numbers` as fit. Leaving one out can lose a proof, but not falsify it.
    pub fn new(screen: &Knowledge, button: Spot, numbers: &[Spot]) -> Puzzle {
        let mut spots = vec![button];
        let mut clues = Vec::new();
        for &number in numbers.iter().take(Clues::BITS as usize) {
            if spots.len() + 8 > Places::BITS as usize {
                break;
            }
            let mut places = 0;
            for neighbor in screen.unknown_around(number) {
                let place = match spots.iter().position(|&spot| spot == neighbor) {
                    Some(place) => place,
                    None => {
                        spots.push(neighbor);
                        spots.len() - 1
                    }
                };
                places |= 1 << place;
            }
            clues.push(Clue { spot: number, places, need: screen.squares[number].need.into() });
        }
        let outside = (screen.unknown - spots.len()) as i32;
        Puzzle { spots, clues, mines: screen.unproven_mines() as i32, outside }
    }

    pub fn undecided(&self, facts: Facts) -> Places {
        let all = Places::MAX >> (Places::BITS as usize - self.spots.len());
        all & !facts.places()
    }

    /// A clue's undecided places.
    pub fn room(&self, clue: usize, facts: Facts) -> Places {
        self.clues[clue].places & !facts.places()
    }

    /// How many of a clue's undecided places are mines.
    pub fn need(&self, clue: usize, facts: Facts) -> i32 {
        self.clues[clue].need - size(self.clues[clue].places & facts.mines)
    }

    /// How many of a clue's undecided places are safe.
    fn safe_left(&self, clue: usize, facts: Facts) -> i32 {
        size(self.room(clue, facts)) - self.need(clue, facts)
    }

    /// On the whole board.
    pub fn mines_left(&self, facts: Facts) -> i32 {
        self.mines - size(facts.mines)
    }

    /// Every rule for one clue or two.
    pub fn clue_rules(&self) -> Vec<ProofRule> {
        let mut rules = Vec::new();
        for (high, clue) in self.clues.iter().enumerate() {
            rules.extend([ProofRule::Full(high), ProofRule::Tight(high)]);
            for (low, other) in self.clues.iter().enumerate() {
                // With one shared place, the rules for one clue say as much.
                if low != high && size(clue.places & other.places) > 1 {
                    rules.push(ProofRule::Pair { high, low });
                }
            }
        }
        rules
    }

    /// The strongest rule of each kind for the mine count.
    pub fn mine_count_rules(&self, facts: Facts) -> [ProofRule; 2] {
        [
            ProofRule::UsedUp(self.best_clues(facts, |clue| self.need(clue, facts))),
            ProofRule::JustRoom(self.best_clues(facts, |clue| self.safe_left(clue, facts))),
        ]
    }

    pub fn apply(&self, rule: ProofRule, facts: Facts) -> Ruling {
        let around = |clue: usize| self.clues[clue].places;
        // Each of these rules lets only so many of the `limited` facts be true. Once that many are
        // known, the slack is 0, and each undecided place is the opposite.
        let ruling = |slack: i32, limited: Facts| Ruling {
            slack,
            premises: (facts.mines & limited.mines) | (facts.safe & limited.safe),
            finding: limited.opposite().within(!facts.places()),
        };
        match rule {
            ProofRule::Full(clue) => ruling(self.need(clue, facts), Facts::all_mines(around(clue))),
            ProofRule::Tight(clue) => {
                ruling(self.safe_left(clue, facts), Facts::all_safe(around(clue)))
            }
            ProofRule::Pair { high, low } => {
                let only_low = around(low) & !around(high);
                let only_high = around(high) & !around(low);
                let own_room = size(only_high & !facts.places());
                let slack = own_room + self.need(low, facts) - self.need(high, facts);
                ruling(slack, Facts { mines: only_low, safe: only_high })
            }
            ProofRule::UsedUp(clues) => self.apply_used_up(clues, facts),
            ProofRule::JustRoom(clues) => self.apply_just_room(clues, facts),
        }
    }

    fn apply_used_up(&self, clues: Clues, facts: Facts) -> Ruling {
        let totals = self.add_up(clues, facts);
        Ruling {
            slack: self.mines_left(facts) - totals.least_mines,
            premises: (facts.mines & !totals.touched) | (facts.safe & totals.touched_twice),
            finding: Facts::all_safe(self.undecided(facts) & !totals.touched),
        }
    }

    /// As `apply_used_up`, with mines and safe buttons swapped.
    fn apply_just_room(&self, clues: Clues, facts: Facts) -> Ruling {
        let totals = self.add_up(clues, facts);
        let undecided = self.undecided(facts);
        let safe_on_board = size(undecided) + self.outside - self.mines_left(facts);
        Ruling {
            slack: safe_on_board - totals.least_safe,
            premises: (facts.safe & !totals.touched) | (facts.mines & totals.touched_twice),
            finding: Facts::all_mines(undecided & !totals.touched),
        }
    }

    fn add_up(&self, clues: Clues, facts: Facts) -> ClueTotals {
        let mut totals = ClueTotals::default();
        for clue in set_bits(clues) {
            let overlap = size(self.room(clue, facts) & totals.touched);
            totals.least_mines += self.need(clue, facts) - overlap;
            totals.least_safe += self.safe_left(clue, facts) - overlap;
            totals.touched_twice |= totals.touched & self.clues[clue].places;
            totals.touched |= self.clues[clue].places;
        }
        totals
    }

    /// Whether this is a pair in which one clue can be settled alone, which is easier to follow.
    pub fn is_roundabout(&self, rule: ProofRule, facts: Facts) -> bool {
        let ProofRule::Pair { high, low } = rule else { return false };
        self.need(low, facts) == 0 || self.safe_left(high, facts) == 0
    }

    /// The clues whose `worth` adds up highest, where a place that is touched again costs one.
    fn best_clues(&self, facts: Facts, worth: impl Fn(usize) -> i32) -> Clues {
        let mut choices = vec![ClueChoice::default()];
        for clue in (0..self.clues.len()).filter(|&clue| worth(clue) > 0) {
            let room = self.room(clue, facts);
            for choice in choices.clone() {
                let gain = worth(clue) - size(room & choice.touched);
                if gain > 0 {
                    choices.push(ClueChoice {
                        clues: choice.clues | 1 << clue,
                        touched: choice.touched | room,
                        total: choice.total + gain,
                    });
                }
            }
            let mut later_places = 0;
            for later in &self.clues[clue + 1..] {
                later_places |= later.places;
            }
            choices = keep_best(choices, later_places);
        }
        choices[0].clues
    }
}

/// The best choices, best first. Of those that touch the same `later_places`, only one is kept,
/// since the clues that are still to come cannot tell them apart.
fn keep_best(mut choices: Vec<ClueChoice>, later_places: Places) -> Vec<ClueChoice> {
    let merit = |choice: &ClueChoice| (choice.total, Reverse(choice.clues.count_ones()));
    let mut kept = Vec::new();
    while kept.len() < KEPT_CHOICES {
        let Some(best) = choices.iter().copied().max_by_key(merit) else { break };
        choices.retain(|other| other.touched & later_places != best.touched & later_places);
        kept.push(best);
    }
    kept
}
