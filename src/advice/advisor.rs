//! Hints, odds and the review of a loss, for one game.

use super::assumptions::{MineTrials, UnusualRule, check_board, try_set_mines};
use super::evenness::are_even;
use crate::settings::Plan;
use crate::sketch::{Look, State, Tile};
use crate::solver::{self, Hint, Odds, Position, Verdict};
use std::cell::OnceCell;

/// The end of a sentence, such as "A safe first press assumes…".
const OWN_MINES: &str = "assumes the usual mines, but this game lays them in its own way.";

/// What the player could have known before the move that hit a mine.
pub(crate) enum Review {
    FirstPress,
    ProvenMine(Hint),
    SafeMove(Hint),
    NoSafeMove,
    /// The position is past the solver's work limit.
    Unknown,
}

pub(crate) struct Advisor {
    plan: Plan,
    /// The trials take time, so they are made when they first matter.
    trials: OnceCell<MineTrials>,
}

impl Advisor {
    pub fn new(plan: Plan) -> Advisor {
        Advisor { plan, trials: OnceCell::new() }
    }

    /// Are the mines those that were given, or else laid as the odds assume?
    pub fn has_usual_mines(&self, game: Look) -> bool {
        if let Some(given) = &self.plan.layout {
            return *given == game.layout();
        }
        match self.trials.get_or_init(|| try_set_mines(&self.plan, game)) {
            MineTrials::Usual => true,
            MineTrials::Unusual => false,
            // This game's own layout is then the only evidence.
            MineTrials::NoMinesLaid => are_even(&[game.layout()], None),
        }
    }

    /// The next move, or a sentence that says why there is none.
    pub fn hint(&self, game: Look) -> Result<Hint, String> {
        let status = game.status();
        if status.state != State::Playing {
            return Err("The game is over, so there is no hint.".into());
        }
        if status.open == 0 && self.plan.layout.is_none() {
            return Ok(self.first_press_hint(game));
        }
        let tiles = game.tiles();
        let position = self.position(game, &tiles).map_err(|rule| rule.sentence("Hints assume"))?;
        let flags: Vec<bool> = tiles.iter().map(|&tile| tile == Tile::Flag).collect();
        let Some(hint) = solver::hint(&position, &flags).map_err(|error| error.to_string())? else {
            return Err("Every covered button is a mine, so there is nothing left to do.".into());
        };
        // A proof holds however the mines were laid, but the merit of a guess does not.
        if hint.verdict == Verdict::Guess && !self.has_usual_mines(game) {
            let why = format!("{} That {OWN_MINES}", hint.why());
            return Ok(Hint::plain(Verdict::Guess, hint.index, why));
        }
        Ok(hint)
    }

    fn first_press_hint(&self, game: Look) -> Hint {
        let index = self.plan.grid.best_first_press();
        if self.has_usual_mines(game) {
            Hint::plain(Verdict::Safe, index, "The first press is always safe.".into())
        } else {
            Hint::plain(Verdict::Guess, index, format!("A safe first press {OWN_MINES}"))
        }
    }

    /// The odds if there are any, and a sentence about them.
    pub fn odds(&self, game: Look) -> (Option<Odds>, String) {
        let position = match self.position(game, &game.tiles()) {
            Ok(position) => position,
            Err(rule) => return (None, rule.sentence("The odds assume")),
        };
        let odds = match solver::odds(&position) {
            Ok(odds) => odds,
            Err(error) => return (None, error.to_string()),
        };
        let sentence = if !self.has_usual_mines(game) {
            format!("The chance of a mine, in percent. It {OWN_MINES}")
        } else if odds.exact {
            "The exact chance of a mine, in percent. A check mark is safe.".into()
        } else {
            "Estimated chances, in percent: this is too tangled to count.".into()
        };
        (Some(odds), sentence)
    }

    /// Looks at a lost game as it was one move earlier. `None` unless the usual rules lost it.
    pub fn review(&self, game: Look, before: &[Tile], after: &[Tile]) -> Option<Review> {
        let hit = after.iter().position(|&tile| tile == Tile::HitMine)?;
        let position = self.position(game, before).ok()?;
        let review = if position.numbers.iter().all(Option::is_none) {
            Review::FirstPress
        } else if let Some(proof) = solver::proven_mine(&position, hit) {
            Review::ProvenMine(proof)
        } else if let Some(proof) = solver::safe_move(&position) {
            Review::SafeMove(proof)
        } else if solver::odds(&position).is_ok_and(|odds| odds.exact) {
            Review::NoSafeMove
        } else {
            Review::Unknown
        };
        Some(review)
    }

    /// What the player sees in these tiles, if they follow the usual rules.
    fn position(&self, game: Look, tiles: &[Tile]) -> Result<Position, UnusualRule> {
        check_board(&self.plan, game, tiles)?;
        let number = |tile: &Tile| match *tile {
            Tile::Open(number) => Some(number as u8),
            _ => None,
        };
        let numbers = tiles.iter().map(number).collect();
        Ok(Position { grid: self.plan.grid, mines: self.plan.mines, numbers })
    }
}
