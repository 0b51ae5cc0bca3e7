//! What the solver may say of this sketch. It gets the player's view of the game, and never learns
//! where the mines are.

mod assumptions;

pub(crate) use assumptions::check_neighbors;

use crate::settings::Plan;
use crate::sketch::{Look, State, Tile};
use crate::solver::{self, Hint, Odds, Position, Verdict};
use assumptions::{are_even, check_board, lays_usual_mines};
use std::cell::OnceCell;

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

/// For one game.
pub(crate) struct Advisor {
    plan: Plan,
    /// How the trials of `set_mines` came out. They are made when that first matters.
    trials: OnceCell<Option<bool>>,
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
        let tried = self.trials.get_or_init(|| lays_usual_mines(&self.plan, game));
        tried.unwrap_or_else(|| are_even(&[game.layout()], None))
    }

    fn position(&self, game: Look, tiles: &[Tile], who: &str) -> Result<Position, String> {
        check_neighbors(game, who)?;
        check_board(&self.plan, &game.layout(), tiles, who)?;
        let number = |tile: &Tile| if let Tile::Open(it) = *tile { Some(it as u8) } else { None };
        let numbers = tiles.iter().map(number).collect();
        Ok(Position { grid: self.plan.grid, mines: self.plan.mines, numbers })
    }

    /// The next move, or a sentence that says why there is none.
    pub fn hint(&self, game: Look) -> Result<Hint, String> {
        let status = game.status();
        if status.state != State::Playing {
            return Err("The game is over, so there is no hint.".into());
        }
        if status.open == 0 && self.plan.layout.is_none() {
            let index = self.plan.grid.best_first_press();
            return Ok(if self.has_usual_mines(game) {
                Hint::plain(Verdict::Safe, index, "The first press is always safe.".into())
            } else {
                Hint::plain(Verdict::Guess, index, format!("A safe first press {OWN_MINES}"))
            });
        }
        let tiles = game.tiles();
        let flags: Vec<bool> = tiles.iter().map(|&tile| tile == Tile::Flag).collect();
        let position = self.position(game, &tiles, "Hints assume")?;
        match solver::hint(&position, &flags).map_err(|error| error.to_string())? {
            Some(hint) if hint.verdict == Verdict::Guess && !self.has_usual_mines(game) => Ok(
                Hint::plain(hint.verdict, hint.index, format!("{} That {OWN_MINES}", hint.why())),
            ),
            Some(hint) => Ok(hint),
            None => Err("Every covered button is a mine, so there is nothing left to do.".into()),
        }
    }

    /// The odds if there are any, and a sentence about them.
    pub fn odds(&self, game: Look) -> (Option<Odds>, String) {
        let position = self.position(game, &game.tiles(), "The odds assume");
        let odds = position.and_then(|it| solver::odds(&it).map_err(|error| error.to_string()));
        let sentence = match &odds {
            Err(why) => why.clone(),
            Ok(_) if !self.has_usual_mines(game) => {
                format!("The chance of a mine, in percent. It {OWN_MINES}")
            }
            Ok(Odds { exact: true, .. }) => {
                "The exact chance of a mine, in percent. A check mark is safe.".into()
            }
            Ok(_) => "Estimated chances, in percent: this is too tangled to count.".into(),
        };
        (odds.ok(), sentence)
    }

    /// Looks at a lost game as it was one move earlier. `None` unless the usual rules lost it.
    pub fn review(&self, game: Look, before: &[Tile], after: &[Tile]) -> Option<Review> {
        let hit = after.iter().position(|&tile| tile == Tile::HitMine)?;
        let before = self.position(game, before, "").ok()?;
        if before.numbers.iter().all(Option::is_none) {
            return Some(Review::FirstPress);
        }
        let proven = solver::proven_mine(&before, hit).map(Review::ProvenMine);
        let missed = proven.or_else(|| solver::safe_move(&before).map(Review::SafeMove));
        Some(missed.unwrap_or_else(|| {
            let is_exact = solver::odds(&before).is_ok_and(|odds| odds.exact);
            if is_exact { Review::NoSafeMove } else { Review::Unknown }
        }))
    }
}
