//! Searches for a short proof that a player can follow, one rule at a time.
//!
//! Apply the rules until they reach the button. If they stop short, suppose the opposite and go on
//! to a clash. If they stop again, split into cases. Then keep only the lines that were needed.

use super::bits::set_bits;
use super::budget::{Budget, WORK_LIMIT};
use super::census::linked_numbers;
use super::explanation::Verdict;
use super::knowledge::Knowledge;
use super::patch::Spot;
use super::puzzle::{Facts, KEPT_CHOICES, Places, ProofRule, Puzzle, Ruling, size};

/// The most steps that a player is asked to follow.
pub const MAX_STEPS: usize = 24;

/// How many moves are compared, and how many numbers around each are looked at.
const MAX_CLAIMS: usize = 40;
const MAX_NUMBERS: usize = 40;

/// How deep cases may lie within cases.
const MAX_SPLITS: usize = 2;

/// The place that a proof is about.
pub const GOAL: Places = 1;

/// A proven move.
#[derive(Clone, Copy)]
pub struct Claim {
    pub spot: Spot,
    pub verdict: Verdict,
    /// Whether it takes the mine count to prove it.
    pub needs_mine_count: bool,
}

impl Claim {
    pub fn fact(self) -> Facts {
        if self.verdict == Verdict::Mine { Facts::all_mines(GOAL) } else { Facts::all_safe(GOAL) }
    }
}

/// One line of a proof.
#[derive(Clone, Copy)]
pub enum Inference {
    /// This rule gives these facts.
    Deduce(ProofRule, Facts),
    /// Supposes the opposite of the claim. All later lines rest on that.
    Suppose,
    /// This place is a mine or it is safe. Each case runs to its clash, the mine first.
    Split(usize),
    /// By this rule, the facts are impossible.
    Clash(ProofRule),
}

pub struct Proof {
    pub claim: Claim,
    pub puzzle: Puzzle,
    pub lines: Vec<Inference>,
}

/// The proof of a claim that these few numbers settle.
pub fn proof_from(screen: &Knowledge, claim: Claim, numbers: &[Spot]) -> Option<Proof> {
    let puzzle = Puzzle::new(screen, claim.spot, numbers);
    prove(puzzle, claim, 0, &mut Budget::new(WORK_LIMIT))
}

/// The shortest proof found for any of `claims`. One with fewer cases counts as shorter.
pub fn shortest_proof(screen: &Knowledge, claims: &[Claim]) -> Option<Proof> {
    let mut budget = Budget::new(WORK_LIMIT / 20);
    let mut seen = vec![false; screen.squares.len()];
    let frontier: Vec<Spot> = screen.frontier().take(2 * MAX_NUMBERS).collect();
    for splits in 0..=MAX_SPLITS {
        let mut proofs = Vec::new();
        for &claim in claims.iter().take(MAX_CLAIMS) {
            let numbers = numbers_for(screen, claim, &frontier, &mut seen);
            let puzzle = Puzzle::new(screen, claim.spot, &numbers);
            if let Some(proof) = prove(puzzle, claim, splits, &mut budget) {
                proofs.push(proof);
            }
        }
        if !proofs.is_empty() {
            return proofs.into_iter().min_by_key(|proof| steps_of_lines(&proof.lines));
        }
    }
    None
}

/// The numbers linked to the claim's button, and those of `frontier` too if it takes the mine
/// count. `seen` is scratch space by spot, all false before and after.
fn numbers_for(
    screen: &Knowledge,
    claim: Claim,
    frontier: &[Spot],
    seen: &mut [bool],
) -> Vec<Spot> {
    let nearest = screen.numbers_around(claim.spot).collect();
    let mut numbers = linked_numbers(screen, nearest, seen, MAX_NUMBERS);
    if claim.needs_mine_count {
        for &number in frontier {
            if !seen[number] {
                numbers.extend(linked_numbers(screen, vec![number], seen, MAX_NUMBERS));
            }
        }
    }
    for &number in &numbers {
        seen[number] = false;
    }
    numbers
}

/// How many steps it takes to tell a rule.
fn steps_of_rule(rule: ProofRule) -> usize {
    match rule {
        ProofRule::Full(_)
        | ProofRule::Tight(_)
        | ProofRule::UsedUp(0)
        | ProofRule::JustRoom(0) => 1,
        ProofRule::Pair { .. } => 2,
        ProofRule::UsedUp(clues) | ProofRule::JustRoom(clues) => 2 + clues.count_ones() as usize,
    }
}

fn steps_of_lines(lines: &[Inference]) -> usize {
    let steps = |line: &Inference| match *line {
        Inference::Deduce(rule, _) | Inference::Clash(rule) => steps_of_rule(rule),
        Inference::Suppose | Inference::Split(_) => 2,
    };
    lines.iter().map(steps).sum()
}

fn prove(puzzle: Puzzle, claim: Claim, splits: usize, budget: &mut Budget) -> Option<Proof> {
    let mut search = ProofSearch { puzzle: &puzzle, rules: puzzle.clue_rules(), claim, budget };
    let start = Deductions { facts: Facts::default(), grounds: vec![0; puzzle.spots.len()] };
    let lines = search.finish(start, splits)?.lines;
    Some(Proof { claim, puzzle, lines })
}

/// How far a proof has come.
struct Deductions {
    facts: Facts,
    /// For each decided place, all the places that it took to decide it.
    grounds: Vec<Places>,
}

impl Deductions {
    /// These places, and all that it took to decide them.
    fn with_grounds(&self, places: Places) -> Places {
        let mut all = places;
        for place in set_bits(places) {
            all |= self.grounds[place];
        }
        all
    }

    fn add(&mut self, ruling: &Ruling) {
        let grounds = self.with_grounds(ruling.premises);
        for place in set_bits(ruling.finding.places()) {
            self.grounds[place] = grounds;
        }
        self.facts = self.facts.and(ruling.finding);
    }

    fn supposing(&self, fact: Facts) -> Deductions {
        Deductions { facts: self.facts.and(fact), grounds: self.grounds.clone() }
    }
}

/// The end of a proof, and the places that must be decided before it.
struct Conclusion {
    lines: Vec<Inference>,
    premises: Places,
}

impl Conclusion {
    /// Puts a deduction in front, as far as the lines so far need it.
    fn prepend_if_needed(&mut self, rule: ProofRule, ruling: &Ruling) {
        let needed = ruling.finding.within(self.premises);
        // A sentence tells of mines or of safe places, never both.
        for facts in [Facts::all_safe(needed.safe), Facts::all_mines(needed.mines)] {
            if !facts.is_empty() {
                self.lines.insert(0, Inference::Deduce(rule, facts));
                self.premises |= ruling.premises;
            }
        }
    }
}

/// Its methods give `None` if they find no proof that is short enough, or if the budget runs out.
struct ProofSearch<'a> {
    puzzle: &'a Puzzle,
    rules: Vec<ProofRule>,
    claim: Claim,
    budget: &'a mut Budget,
}

impl ProofSearch<'_> {
    /// Goes on to the claim or to a clash, with cases at most `splits` deep.
    fn finish(&mut self, mut so_far: Deductions, splits: usize) -> Option<Conclusion> {
        let mut applied = Vec::new();
        let mut ending = loop {
            self.budget.spend(self.rules.len(), 1)?;
            let mut rule = self.easiest(&self.rules, &so_far);
            if rule.is_none() && self.claim.needs_mine_count {
                self.budget.spend(self.puzzle.clues.len(), KEPT_CHOICES)?;
                rule = self.easiest(&self.puzzle.mine_count_rules(so_far.facts), &so_far);
            }
            let Some(rule) = rule else { break self.suppose_or_split(&so_far, splits)? };
            let ruling = self.puzzle.apply(rule, so_far.facts);
            if ruling.is_clash() {
                let lines = vec![Inference::Clash(rule)];
                break Conclusion { lines, premises: ruling.premises };
            }
            so_far.add(&ruling);
            let has_reached_goal = ruling.finding.places() & GOAL != 0;
            applied.push((rule, ruling));
            if has_reached_goal {
                break Conclusion { lines: Vec::new(), premises: GOAL };
            }
        };
        for (rule, ruling) in applied.iter().rev() {
            ending.prepend_if_needed(*rule, ruling);
        }
        if steps_of_lines(&ending.lines) <= MAX_STEPS { Some(ending) } else { None }
    }

    /// A rule that clashes, or else one that finds something: the one with least to explain.
    fn easiest(&self, rules: &[ProofRule], so_far: &Deductions) -> Option<ProofRule> {
        let mut easiest = None;
        let mut least_cost = (true, usize::MAX);
        for &rule in rules {
            let ruling = self.puzzle.apply(rule, so_far.facts);
            let applies = ruling.is_clash() || ruling.finds_something();
            if !applies || self.puzzle.is_roundabout(rule, so_far.facts) {
                continue;
            }
            let earlier_places = size(so_far.with_grounds(ruling.premises)) as usize;
            let effort = earlier_places + 3 * steps_of_rule(rule);
            // `false` is less than `true`, so any clash beats any finding.
            let cost = (!ruling.is_clash(), effort);
            if cost < least_cost {
                least_cost = cost;
                easiest = Some(rule);
            }
        }
        easiest
    }

    /// For when no rule applies: first supposes the opposite of the claim, and later splits.
    fn suppose_or_split(&mut self, so_far: &Deductions, splits: usize) -> Option<Conclusion> {
        let has_supposed = so_far.facts.places() & GOAL != 0;
        if !has_supposed {
            let mut ending = self.finish(so_far.supposing(self.claim.fact().opposite()), splits)?;
            ending.lines.insert(0, Inference::Suppose);
            return Some(ending);
        }
        if splits == 0 {
            return None;
        }
        let effort = |ending: &Conclusion| {
            steps_of_lines(&ending.lines) + size(so_far.with_grounds(ending.premises)) as usize
        };
        set_bits(self.puzzle.undecided(so_far.facts))
            .filter_map(|place| self.split(so_far, place, splits - 1))
            .min_by_key(effort)
    }

    /// Leads both cases of `place` to a clash.
    fn split(&mut self, so_far: &Deductions, place: usize, splits: usize) -> Option<Conclusion> {
        let if_mine = self.finish(so_far.supposing(Facts::all_mines(1 << place)), splits)?;
        let if_safe = self.finish(so_far.supposing(Facts::all_safe(1 << place)), splits)?;
        let lines = [vec![Inference::Split(place)], if_mine.lines, if_safe.lines].concat();
        let premises = (if_mine.premises | if_safe.premises) & so_far.facts.places();
        Some(Conclusion { lines, premises })
    }
}
