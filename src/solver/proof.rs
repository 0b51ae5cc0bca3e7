//! Searches for a short proof that a player can follow, one rule at a time.
//!
//! Apply the rules until they reach the button. If they stop short, suppose the opposite and go on
//! to a clash. If they stop again, split into cases. Then keep only the lines that were needed.

use super::budget::{Budget, WORK_LIMIT};
use super::census::linked;
use super::knowledge::{Knowledge, Spot};
use super::puzzle::{Facts, Places, Puzzle, Rule, TALLIES, size};
use super::{Verdict, members};

/// The most steps that a player is asked to follow.
pub const MOST_STEPS: usize = 24;

/// How many moves are compared, and how many numbers around each are looked at.
const MOVES: usize = 40;
const NUMBERS: usize = 40;

/// The place that a proof is about.
pub const GOAL: Places = 1;

/// A proven move.
#[derive(Clone, Copy)]
pub struct Claim {
    pub spot: Spot,
    pub verdict: Verdict,
    /// Whether it takes the mine count to prove it.
    pub by_count: bool,
}

impl Claim {
    pub fn fact(self) -> Facts {
        let mine = Facts { mines: GOAL, safe: 0 };
        if self.verdict == Verdict::Mine { mine } else { mine.opposite() }
    }
}

#[derive(Clone, Copy)]
pub enum Inference {
    Deduce(Rule, Facts),
    /// Supposes the opposite of the claim. All later lines rest on that.
    Suppose,
    /// This place is a mine or it is safe. Each case runs to its clash, the mine first.
    Split(usize),
    Clash(Rule),
}

impl Inference {
    /// How many steps it takes to tell.
    fn steps(self) -> usize {
        let telling = |rule| match rule {
            Rule::Full(_) | Rule::Tight(_) | Rule::UsedUp(0) | Rule::JustRoom(0) => 1,
            Rule::Pair { .. } => 2,
            Rule::UsedUp(clues) | Rule::JustRoom(clues) => 2 + clues.count_ones() as usize,
        };
        match self {
            Inference::Deduce(rule, _) | Inference::Clash(rule) => telling(rule),
            Inference::Suppose | Inference::Split(_) => 2,
        }
    }
}

pub struct Proof {
    pub claim: Claim,
    pub puzzle: Puzzle,
    pub lines: Vec<Inference>,
}

/// The proof of a claim that these few numbers settle.
pub fn proof_from(screen: &Knowledge, claim: Claim, numbers: &[Spot]) -> Option<Proof> {
    let puzzle = Puzzle::new(screen, claim.spot, numbers);
    prove(puzzle, claim, 0, &mut Budget(WORK_LIMIT))
}

/// The shortest proof found for any of `claims`. One with fewer cases counts as shorter.
pub fn shortest_proof(screen: &Knowledge, claims: &[Claim]) -> Option<Proof> {
    let budget = &mut Budget(WORK_LIMIT / 20);
    let mut seen = vec![false; screen.cells.len()];
    let frontier: Vec<Spot> = screen.frontier().take(2 * NUMBERS).collect();
    let mut puzzle = |claim: Claim| {
        let mut numbers =
            linked(screen, screen.numbers_at(claim.spot).collect(), &mut seen, NUMBERS);
        for &number in frontier.iter().filter(|_| claim.by_count) {
            if !seen[number] {
                numbers.extend(linked(screen, vec![number], &mut seen, NUMBERS));
            }
        }
        numbers.iter().for_each(|&number| seen[number] = false);
        Puzzle::new(screen, claim.spot, &numbers)
    };
    (0..=2).find_map(|splits| {
        let claims = claims.iter().take(MOVES);
        let proofs = claims.filter_map(|&claim| prove(puzzle(claim), claim, splits, budget));
        proofs.min_by_key(|proof| steps(&proof.lines))
    })
}

fn steps(lines: &[Inference]) -> usize {
    lines.iter().map(|line| line.steps()).sum()
}

fn prove(puzzle: Puzzle, claim: Claim, splits: usize, budget: &mut Budget) -> Option<Proof> {
    let mut search = ProofSearch { puzzle: &puzzle, rules: puzzle.rules(), claim, budget };
    let start = Notes { facts: Facts::default(), roots: vec![0; puzzle.spots.len()] };
    let lines = search.finish(start, splits)?.lines;
    Some(Proof { claim, puzzle, lines })
}

#[derive(Clone)]
struct Notes {
    facts: Facts,
    /// For each decided place, all the places that it took to decide it.
    roots: Vec<Places>,
}

impl Notes {
    fn roots_of(&self, places: Places) -> Places {
        members(places).fold(places, |all, place| all | self.roots[place])
    }

    fn supposing(&self, fact: Facts) -> Notes {
        Notes { facts: self.facts.and(fact), roots: self.roots.clone() }
    }
}

/// The end of a proof, and the places that must be decided before it.
struct Conclusion {
    lines: Vec<Inference>,
    premises: Places,
}

struct ProofSearch<'a> {
    puzzle: &'a Puzzle,
    rules: Vec<Rule>,
    claim: Claim,
    budget: &'a mut Budget,
}

impl ProofSearch<'_> {
    /// Goes on from `notes` to the claim or to a clash, with cases at most `splits` deep.
    fn finish(&mut self, mut notes: Notes, splits: usize) -> Option<Conclusion> {
        let mut trail = Vec::new();
        let mut ending = loop {
            self.budget.spend(self.rules.len(), 1)?;
            let mut rule = self.easiest(&self.rules, &notes);
            if rule.is_none() && self.claim.by_count {
                self.budget.spend(self.puzzle.clues.len(), TALLIES)?;
                rule = self.easiest(&self.puzzle.count_rules(notes.facts), &notes);
            }
            let Some(rule) = rule else { break self.suppose(&notes, splits)? };
            let ruling = self.puzzle.apply(rule, notes.facts);
            if ruling.slack < 0 {
                break Conclusion {
                    lines: vec![Inference::Clash(rule)],
                    premises: ruling.premises,
                };
            }
            let (found, roots) = (ruling.finding.places(), notes.roots_of(ruling.premises));
            members(found).for_each(|place| notes.roots[place] = roots);
            notes.facts = notes.facts.and(ruling.finding);
            trail.push((rule, ruling));
            if found & GOAL != 0 {
                break Conclusion { lines: Vec::new(), premises: GOAL };
            }
        };
        for (rule, ruling) in trail.into_iter().rev() {
            let Facts { mines, safe } = ruling.finding.within(ending.premises);
            // A sentence tells of mines or of safe places, never both.
            for used in [Facts { mines: 0, safe }, Facts { mines, safe: 0 }] {
                if used.places() != 0 {
                    ending.lines.insert(0, Inference::Deduce(rule, used));
                    ending.premises |= ruling.premises;
                }
            }
        }
        (steps(&ending.lines) <= MOST_STEPS).then_some(ending)
    }

    /// A rule that clashes, or else one that finds something: the one with least to explain.
    fn easiest(&self, rules: &[Rule], notes: &Notes) -> Option<Rule> {
        let effort = |&rule: &Rule| {
            let ruling = self.puzzle.apply(rule, notes.facts);
            let applies = ruling.slack < 0 || ruling.slack == 0 && ruling.finding.places() != 0;
            (applies && !self.puzzle.is_roundabout(rule, notes.facts)).then(|| {
                let earlier = size(notes.roots_of(ruling.premises)) as usize;
                ((ruling.slack == 0, earlier + 3 * Inference::Clash(rule).steps()), rule)
            })
        };
        Some(rules.iter().filter_map(effort).min_by_key(|&(effort, _)| effort)?.1)
    }

    /// For when no rule applies: first supposes the opposite of the claim, and later splits.
    fn suppose(&mut self, notes: &Notes, splits: usize) -> Option<Conclusion> {
        if notes.facts.places() & GOAL == 0 {
            let mut ending = self.finish(notes.supposing(self.claim.fact().opposite()), splits)?;
            ending.lines.insert(0, Inference::Suppose);
            return Some(ending);
        }
        let splits = splits.checked_sub(1)?;
        let endings = members(self.puzzle.undecided(notes.facts)).filter_map(|place| {
            let mine = Facts { mines: 1 << place, safe: 0 };
            let first = self.finish(notes.supposing(mine), splits)?;
            let second = self.finish(notes.supposing(mine.opposite()), splits)?;
            let lines = [vec![Inference::Split(place)], first.lines, second.lines].concat();
            Some(Conclusion {
                lines,
                premises: (first.premises | second.premises) & notes.facts.places(),
            })
        });
        endings.min_by_key(|it| steps(&it.lines) + size(notes.roots_of(it.premises)) as usize)
    }
}
