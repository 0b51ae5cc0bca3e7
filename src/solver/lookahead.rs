//! Scores a guess by looking one move ahead, at each number that it could show.
//!
//! The weights here are a least-squares fit to how games ended after each of several guesses in
//! the same position. Each is a share of the chance to win.

use super::big::Big;
use super::bits::shifted;
use super::budget::Budget;
use super::census::{NotCounted, Supposition, Survey, survey_after};
use super::chance::Chance;
use super::knowledge::{Belief, Knowledge, MIDDLE_BIT};
use super::patch::Spot;

// What the button itself is worth.
const TOSS_RELIEF: f64 = 0.83;
const IN_THE_INTERIOR: f64 = -0.021;
const EACH_UNKNOWN_NEIGHBOR: f64 = -0.002;
/// For how much a number tells: the logarithm of how unlikely it was.
const SURPRISE: f64 = 0.018;

// What a position with safe buttons is worth.
const SOME_SAFE: f64 = -0.039;
const LEADS_ON: f64 = 0.035;
const RISK_AFTER_ONE_SAFE: f64 = -0.35;
const MANY_SAFE: f64 = 0.016;

// What a position with none is worth, by the risks of its three safest guesses. A high risk is
// often one that no other guess would have spared us, hence the square.
const FIRST_RISK: f64 = -0.95;
const FIRST_RISK_SQUARED: f64 = 2.55;
const SECOND_RISK: f64 = -0.36;
const THIRD_RISK: f64 = -0.29;

/// A number is seldom worth more. A button is dropped once even this cannot save it.
const BEST_OUTLOOK: f64 = 0.03;
/// Numbers that are together less likely than this are not looked at.
const NEGLIGIBLE: f64 = 0.002;
/// A higher risk counts as this.
const WORST_RISK: f64 = 0.5;

/// Whether the numbers nearby already tell what this button would show.
pub fn teaches_nothing(known: &Knowledge, spot: Spot) -> bool {
    // The neighbors whose total of mines no number has given yet.
    let mut untold = known.squares[spot].around;
    for partner in known.partners(spot) {
        let number = known.squares[partner.spot];
        let told = shifted(number.around, partner.shift);
        let has_no_others = (told & (untold | MIDDLE_BIT)).count_ones() as i8 == number.unknown;
        if has_no_others {
            untold &= !told;
        }
    }
    untold == 0
}

pub struct GuessScorer<'a> {
    pub known: &'a Knowledge,
    /// By spot, the probability of no mine.
    pub safety: &'a [f64],
    /// By spot, as in `toss`.
    pub relief: &'a [f64],
    pub layouts: Big,
}

impl GuessScorer<'_> {
    /// The score of a guess at `spot`, if it is above `to_beat` and the budget lasts.
    pub fn score(&self, spot: Spot, to_beat: f64, budget: &mut Budget) -> Option<f64> {
        let square = self.known.squares[spot];
        let safety = self.safety[spot];
        let mut worth = 1.0 + TOSS_RELIEF * self.relief[spot];
        worth += EACH_UNKNOWN_NEIGHBOR * f64::from(square.unknown);
        if self.known.is_interior(spot) {
            worth += IN_THE_INTERIOR;
        }
        let mut untried = 1.0; // The probability of the numbers that are still to be tried.
        for need in 0..=square.unknown {
            if untried < NEGLIGIBLE {
                break;
            }
            if safety * (worth + untried * BEST_OUTLOOK) < to_beat {
                return None;
            }
            // A covered button's `need` is minus the proven mines beside it.
            let number = need - square.need;
            let next = match survey_after(self.known, budget, |next| next.open(spot, number)) {
                Ok(next) => next,
                Err(NotCounted::Impossible) => continue,
                Err(NotCounted::OutOfBudget) => return None,
            };
            let share = next.layouts.divided_by(self.layouts) / safety;
            untried -= share;
            worth += share * (self.outlook(next) - SURPRISE * share.ln());
        }
        let score = safety * worth;
        if score > to_beat { Some(score) } else { None }
    }

    /// What a position promises: the safe buttons that it has, or else the guesses.
    fn outlook(&self, next: Supposition) -> f64 {
        let Supposition { mut known, survey, .. } = next;
        survey.settle(&mut known);
        if known.unknown == 0 {
            return 0.0;
        }
        // A safe button leads on by itself if its unknown neighbors turn out to be all alike.
        let safety = survey.safety_by_spot(&known);
        let mut safe_buttons = 0;
        let mut none_leads_on = 1.0;
        for spot in known.all(Belief::Safe).filter(|&spot| !teaches_nothing(&known, spot)) {
            let around = known.unknown_around(spot);
            let all_safe: f64 = around.map(|neighbor| safety[neighbor]).product();
            let all_mines: f64 = around.map(|neighbor| 1.0 - safety[neighbor]).product();
            none_leads_on *= 1.0 - all_safe - all_mines;
            safe_buttons += 1;
        }
        let progress = SOME_SAFE + LEADS_ON * (1.0 - none_leads_on);
        let [first, second, third] = self.least_risks(&known, &survey);
        match safe_buttons {
            0 => {
                FIRST_RISK * first
                    + FIRST_RISK_SQUARED * first * first
                    + SECOND_RISK * second
                    + THIRD_RISK * third
            }
            1 => progress + RISK_AFTER_ONE_SAFE * first,
            2 => progress,
            _ => progress + MANY_SAFE,
        }
    }

    /// The risks of the three safest guesses that would teach something, lowest first.
    fn least_risks(&self, known: &Knowledge, survey: &Survey) -> [f64; 3] {
        let mut risks = match survey.interior {
            Chance::Maybe(risk) => [risk.min(WORST_RISK); 3],
            _ => [WORST_RISK; 3],
        };
        for &(spot, chance) in &survey.border {
            let is_guess = matches!(chance, Chance::Maybe(_));
            let risk = (1.0 - chance.safety() * (1.0 + self.relief[spot])).max(0.0);
            if is_guess && risk < risks[2] && !teaches_nothing(known, spot) {
                risks[2] = risk;
                risks.sort_by(f64::total_cmp);
            }
        }
        risks
    }
}
