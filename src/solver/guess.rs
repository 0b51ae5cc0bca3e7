//! Chooses a guess. The safest button is not always the best: a guess should also lead somewhere.
//!
//! The weights here are a least-squares fit to how games ended after each of several guesses in
//! the same position. Each is a share of the chance to win.

use super::big::Big;
use super::budget::Budget;
use super::census::{Survey, survey_after};
use super::knowledge::{Belief, Knowledge, Spot};
use super::{Chance, Hint, Verdict, endgame, toss};

/// How many buttons of the interior are tried. They are all equally safe, and most are alike.
const INTERIOR_TRIES: usize = 8;

/// A button is tried only if it is nearly as safe as the safest.
const NEARLY: f64 = 0.9;

/// One, but for rounding.
const CERTAIN: f64 = 1.0 - 1e-9;

/// The work that tosses may take, and the work of looking ahead.
const TOSS_WORK: u64 = 3_000_000;
const LOOK_WORK: u64 = 20_000_000;

const TOSS_RELIEF: f64 = 0.83;
const IN_THE_INTERIOR: f64 = -0.021;
const EACH_UNKNOWN_NEIGHBOR: f64 = -0.002;
/// For how much a number tells: the logarithm of how unlikely it was.
const SURPRISE: f64 = 0.018;
/// A number is seldom worth more. A button is dropped once even this cannot save it.
const BEST_OUTLOOK: f64 = 0.03;

const SAFEST: &str = "No button is safer";
const TOSS: &str = "It is not the safest, but it may settle a 50/50 that would come up anyway";
const TELLING: &str = "It is not the safest, but the solver expects it to tell more";

/// Those of equal worth keep their order.
fn best_first(spots: &mut [Spot], worth: &dyn Fn(Spot) -> f64) {
    // Above zero, floats are in the order of their bits.
    spots.sort_by_cached_key(|&spot| !worth(spot).max(0.0).to_bits());
}

/// The button to open when none is certainly safe. `None` if no button is unknown.
pub fn best_guess(known: &Knowledge, survey: &Survey, budget: &Budget) -> Option<Hint> {
    let safety = survey.by_spot(known, Chance::safety);
    let guess = |spot: Spot, merit: &str| {
        let choice =
            format!("{}: its chance of a mine is {}%", known.name(spot), risk(safety[spot]));
        let why = if survey.layouts.is_some() {
            format!("No move is certain. The best guess is {choice}. {merit}.")
        } else {
            format!(
                "No move is certain, as far as the solver can count. Try {choice} (an estimate)."
            )
        };
        Some(Hint::plain(Verdict::Guess, known.index(spot), why))
    };
    let perfect = |aim: &str, endgame::BestPlay { spot, wins, layouts }| {
        guess(spot, &format!("{aim} in {wins} of {layouts} layouts, and no guess does better"))
    };
    if known.unknown > 0 && known.unknown == known.grid.area() {
        return guess(known.spot(known.grid.best_first_press()), SAFEST);
    }
    let mut spots = candidates(known, survey);
    best_first(&mut spots, &|spot| safety[spot]);
    let safest = *spots.first()?;
    let Some(layouts) = survey.layouts else { return guess(safest, SAFEST) };
    if let Some(play) = endgame::whole_board(known, layouts) {
        return perfect("It can lead to a win", play);
    } else if let Some(play) = endgame::pocket(known) {
        return perfect("It can clear its walled-off area", play);
    }

    let mut relief = toss::relief(known, &safety, layouts, &mut Budget(TOSS_WORK));
    for (relief, safety) in relief.iter_mut().zip(&safety) {
        *relief = relief.min(1.0 / safety - 1.0);
    }
    let eased = |spot: Spot| safety[spot] * (1.0 + relief[spot]);
    if spots.iter().any(|&spot| !is_dead(known, spot)) {
        spots.retain(|&spot| !is_dead(known, spot));
    }
    best_first(&mut spots, &eased);
    // A risk that is all coin toss must be taken some time. Taken now, it may spare another guess.
    let least = if eased(spots[0]) > CERTAIN { CERTAIN } else { NEARLY * eased(spots[0]) };
    spots.retain(|&spot| eased(spot) >= least);

    let budget = &mut Budget(budget.0.min(LOOK_WORK));
    let judge = Judge { known, safety: &safety, relief: &relief, layouts };
    let (mut best, mut best_score) = (spots[0], 0.0);
    for &spot in spots.iter().filter(|_| spots.len() > 1) {
        if let Some(score) = judge.score(spot, best_score, budget) {
            (best, best_score) = (spot, score);
        }
    }
    if safety[best] > CERTAIN * safety[safest] {
        guess(best, SAFEST)
    } else {
        guess(best, if eased(best) > eased(safest) { TOSS } else { TELLING })
    }
}

/// In percent, and never 0 or 100, which would sound certain.
fn risk(safety: f64) -> String {
    match 100.0 * (1.0 - safety) {
        ..1.0 => "under 1".to_string(),
        percent if percent > 99.0 => "over 99".to_string(),
        percent => format!("{percent:.0}"),
    }
}

/// The buttons that touch a number, and the most promising of the interior.
fn candidates(known: &Knowledge, survey: &Survey) -> Vec<Spot> {
    let mut spots: Vec<Spot> = survey.border.iter().map(|&(spot, _)| spot).collect();
    spots.retain(|&spot| known.is(spot, Belief::Unknown));

    // A number tells most where it has few unknown neighbors, above all few in the interior.
    let mut is_interior: Vec<_> = known.cells.iter().map(|c| c.state == Belief::Unknown).collect();
    spots.iter().for_each(|&spot| is_interior[spot] = false);
    let mut interior = Vec::new();
    for spot in known.spots().filter(|&spot| is_interior[spot]) {
        let around = known.unknown_around(spot);
        let vagueness: u8 = around.map(|neighbor| 1 + 2 * u8::from(is_interior[neighbor])).sum();
        let ranked = (if vagueness == 0 { u8::MAX } else { vagueness }, spot);
        interior.insert(interior.partition_point(|&better| better < ranked), ranked);
        interior.truncate(INTERIOR_TRIES);
    }
    spots.extend(interior.iter().map(|&(_, spot)| spot));
    spots
}

/// Whether the numbers nearby already tell what this button would show. Then it teaches nothing.
fn is_dead(known: &Knowledge, spot: Spot) -> bool {
    const ITSELF: u32 = 1 << 9;
    let mut untold = known.cells[spot].around;
    for (number, shift) in known.partners(spot) {
        let cell = known.cells[number];
        let told = if shift < 0 { cell.around >> -shift } else { cell.around << shift };
        if (told & (untold | ITSELF)).count_ones() as i8 == cell.unknown {
            untold &= !told;
        }
    }
    untold == 0
}

struct Judge<'a> {
    known: &'a Knowledge,
    /// These two go by spot.
    safety: &'a [f64],
    relief: &'a [f64],
    layouts: Big,
}

impl Judge<'_> {
    /// Tries each number that the button could show. `None` unless the score is above `to_beat`.
    fn score(&self, spot: Spot, to_beat: f64, budget: &mut Budget) -> Option<f64> {
        let (cell, safety) = (self.known.cells[spot], self.safety[spot]);
        let mut worth = 1.0 + TOSS_RELIEF * self.relief[spot];
        worth += EACH_UNKNOWN_NEIGHBOR * f64::from(cell.unknown);
        worth += if self.known.is_interior(spot) { IN_THE_INTERIOR } else { 0.0 };
        let mut unseen = 1.0;
        for need in 0..=cell.unknown {
            if unseen < 0.002 {
                break;
            } else if safety * (worth + unseen * BEST_OUTLOOK) < to_beat {
                return None;
            }
            let show = |next: &mut Knowledge| next.open(spot, need - cell.need);
            if let Some((next, survey, count)) = survey_after(self.known, budget, show)? {
                let share = count.over(self.layouts) / safety;
                unseen -= share;
                worth += share * (self.outlook(next, &survey) - SURPRISE * share.ln());
            }
        }
        Some(safety * worth).filter(|&score| score > to_beat)
    }

    /// What a position promises: the safe buttons that it has, or else the guesses.
    fn outlook(&self, mut next: Knowledge, survey: &Survey) -> f64 {
        survey.settle(&mut next);
        let safety = survey.by_spot(&next, Chance::safety);
        // A safe button leads on by itself if its unknown neighbors turn out to be all alike.
        let (mut safe, mut stalls) = (0, 1.0);
        for spot in next.all(Belief::Safe).filter(|&spot| !is_dead(&next, spot)) {
            let around = || next.unknown_around(spot).map(|neighbor| safety[neighbor]);
            stalls *= 1.0 - around().product::<f64>() - around().map(|s| 1.0 - s).product::<f64>();
            safe += 1;
        }
        let progress = -0.039 + 0.035 * (1.0 - stalls);
        match (safe, self.least_risks(&next, survey)) {
            _ if next.unknown == 0 => 0.0,
            // A high risk is often one that no other guess would have spared us, hence the square.
            (0, [a, b, c]) => -0.95 * a + 2.55 * a * a - 0.36 * b - 0.29 * c,
            (1, [risk, ..]) => progress - 0.35 * risk,
            (2, _) => progress,
            _ => progress + 0.016,
        }
    }

    /// The risks of the three safest guesses that would teach something.
    fn least_risks(&self, next: &Knowledge, survey: &Survey) -> [f64; 3] {
        let mut risks =
            [if let Chance::Maybe(risk) = survey.interior { risk.min(0.5) } else { 0.5 }; 3];
        for &(spot, chance) in &survey.border {
            let risk = (1.0 - chance.safety() * (1.0 + self.relief[spot])).max(0.0);
            if risk < risks[2] && matches!(chance, Chance::Maybe(_)) && !is_dead(next, spot) {
                risks = [risk.min(risks[0]), risk.clamp(risks[0], risks[1]), risk.max(risks[1])];
            }
        }
        risks
    }
}
