//! Chooses a guess. The safest button is not always the best: a guess should also lead somewhere.

use super::big::Big;
use super::budget::Budget;
use super::census::Survey;
use super::endgame::{self, BestPlay};
use super::explanation::{Hint, Verdict};
use super::knowledge::{Belief, Knowledge};
use super::lookahead::{GuessScorer, teaches_nothing};
use super::patch::Spot;
use super::toss;

/// How many buttons of the interior are tried. They are all equally safe, and most are alike.
const INTERIOR_TRIES: usize = 8;

/// A button is tried only if it is nearly as safe as the safest.
const NEARLY: f64 = 0.9;

/// A probability above this is 1, apart from rounding errors.
const CERTAIN: f64 = 1.0 - 1e-9;

/// The work that tosses may take, and the work of looking ahead.
const TOSS_WORK: u64 = 3_000_000;
const LOOKAHEAD_WORK: u64 = 20_000_000;

struct Guess {
    spot: Spot,
    merit: Merit,
}

/// Why a guess is the best.
enum Merit {
    Safest,
    SettlesToss,
    TellsMore,
    WinsMost(BestPlay),
    ClearsAreaMost(BestPlay),
}

/// The button to open when none is certainly safe. `None` if no button is unknown.
pub fn best_guess(known: &Knowledge, survey: &Survey, work_left: u64) -> Option<Hint> {
    let safety = survey.safety_by_spot(known);
    let Guess { spot, merit } = choose(known, survey, &safety, work_left)?;
    let choice = format!("{}: its chance of a mine is {}%", known.name(spot), risk(safety[spot]));
    let why = if survey.layouts.is_some() {
        format!("No move is certain. The best guess is {choice}. {}.", merit.sentence())
    } else {
        format!("No move is certain, as far as the solver can count. Try {choice} (an estimate).")
    };
    Some(Hint::plain(Verdict::Guess, known.index(spot), why))
}

fn choose(known: &Knowledge, survey: &Survey, safety: &[f64], work_left: u64) -> Option<Guess> {
    if known.unknown > 0 && known.unknown == known.grid.area() {
        let spot = known.spot(known.grid.best_first_press());
        return Some(Guess { spot, merit: Merit::Safest });
    }
    let mut spots = candidates(known, survey);
    sort_best_first(&mut spots, |spot| safety[spot]);
    let safest = *spots.first()?;
    let Some(layouts) = survey.layouts else {
        return Some(Guess { spot: safest, merit: Merit::Safest });
    };
    if let Some(play) = endgame::whole_board(known, layouts) {
        return Some(Guess { spot: play.spot, merit: Merit::WinsMost(play) });
    }
    if let Some(play) = endgame::walled_off_area(known) {
        return Some(Guess { spot: play.spot, merit: Merit::ClearsAreaMost(play) });
    }
    Some(choose_by_score(known, spots, safety, layouts, work_left))
}

/// `spots` are the candidates, safest first. There is at least one.
fn choose_by_score(
    known: &Knowledge,
    mut spots: Vec<Spot>,
    safety: &[f64],
    layouts: Big,
    work_left: u64,
) -> Guess {
    let safest = spots[0];
    let mut relief = toss::relief(known, safety, layouts, &mut Budget::new(TOSS_WORK));
    // Relief can make a button as good as safe, but no better.
    for (relief, safety) in relief.iter_mut().zip(safety) {
        *relief = relief.min(1.0 / safety - 1.0);
    }
    let with_relief = |spot: Spot| safety[spot] * (1.0 + relief[spot]);

    if spots.iter().any(|&spot| !teaches_nothing(known, spot)) {
        spots.retain(|&spot| !teaches_nothing(known, spot));
    }
    sort_best_first(&mut spots, with_relief);
    // A risk that is all coin toss must be taken some time. Taken now, it may spare another guess.
    let highest = with_relief(spots[0]);
    let least = if highest > CERTAIN { CERTAIN } else { NEARLY * highest };
    spots.retain(|&spot| with_relief(spot) >= least);

    let mut best = spots[0];
    if spots.len() > 1 {
        let scorer = GuessScorer { known, safety, relief: &relief, layouts };
        let mut budget = Budget::new(work_left.min(LOOKAHEAD_WORK));
        let mut best_score = 0.0;
        for &spot in &spots {
            if let Some(score) = scorer.score(spot, best_score, &mut budget) {
                best = spot;
                best_score = score;
            }
        }
    }
    let merit = if safety[best] > CERTAIN * safety[safest] {
        Merit::Safest
    } else if with_relief(best) > with_relief(safest) {
        Merit::SettlesToss
    } else {
        Merit::TellsMore
    };
    Guess { spot: best, merit }
}

/// Those of equal worth keep their order. No worth counts as less than zero.
fn sort_best_first(spots: &mut [Spot], worth: impl Fn(Spot) -> f64) {
    spots.sort_by(|&one, &other| worth(other).max(0.0).total_cmp(&worth(one).max(0.0)));
}

/// The border, and the most promising buttons of the interior.
fn candidates(known: &Knowledge, survey: &Survey) -> Vec<Spot> {
    let mut spots: Vec<Spot> = survey.border.iter().map(|&(spot, _)| spot).collect();
    spots.retain(|&spot| known.is(spot, Belief::Unknown));

    let mut is_interior: Vec<bool> =
        known.squares.iter().map(|square| square.belief == Belief::Unknown).collect();
    for &spot in &spots {
        is_interior[spot] = false;
    }
    // The least vague so far, sorted.
    let mut shortlist: Vec<(u8, Spot)> = Vec::new();
    for spot in known.spots().filter(|&spot| is_interior[spot]) {
        let entry = (vagueness(known, spot, &is_interior), spot);
        let rank = shortlist.partition_point(|&better| better < entry);
        shortlist.insert(rank, entry);
        shortlist.truncate(INTERIOR_TRIES);
    }
    spots.extend(shortlist.iter().map(|&(_, spot)| spot));
    spots
}

/// A number tells most where it has few unknown neighbors, above all few in the interior. With
/// none at all, it tells nothing.
fn vagueness(known: &Knowledge, spot: Spot, is_interior: &[bool]) -> u8 {
    let around = known.unknown_around(spot);
    if around.is_empty() {
        return u8::MAX;
    }
    around.map(|neighbor| if is_interior[neighbor] { 3 } else { 1 }).sum()
}

impl Merit {
    fn sentence(&self) -> String {
        let perfect = |aim: &str, play: &BestPlay| {
            format!("{aim} in {} of {} layouts, and no guess does better", play.wins, play.layouts)
        };
        match self {
            Merit::Safest => "No button is safer".into(),
            Merit::SettlesToss => {
                "It is not the safest, but it may settle a 50/50 that would come up anyway".into()
            }
            Merit::TellsMore => {
                "It is not the safest, but the solver expects it to tell more".into()
            }
            Merit::WinsMost(play) => perfect("It can lead to a win", play),
            Merit::ClearsAreaMost(play) => perfect("It can clear its walled-off area", play),
        }
    }
}

/// In percent, and never 0 or 100, which would sound certain.
fn risk(safety: f64) -> String {
    let percent = 100.0 * (1.0 - safety);
    if percent < 1.0 {
        "under 1".to_string()
    } else if percent > 99.0 {
        "over 99".to_string()
    } else {
        format!("{percent:.0}")
    }
}
