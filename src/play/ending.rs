//! What is told about a game that has ended.

use super::{Move, Play, Score};
use crate::advice::Review;
use crate::sketch::{Runner, State, Tile};
use crate::solver::Hint;

pub(crate) enum Ending {
    Won { score: Result<Score, String>, timing: Timing },
    Lost { score: Result<Score, String>, review: Option<Review>, is_by_wrong_flag: bool },
}

/// What a win's time came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Timing {
    NewRecord,
    /// In milliseconds.
    BestIs(u64),
    NoRecord,
    FirstPress,
}

impl Ending {
    /// `before` is the board before the last move. Without it, a lost game is set up again.
    pub fn of(
        play: &mut Play,
        game: &mut Runner,
        before: Option<&[Tile]>,
        timing: Timing,
    ) -> Option<Ending> {
        let (grid, done) = (play.grid(), play.history().done);
        match play.status().state {
            State::Playing => None,
            State::Won(_) => Some(Ending::Won { score: Score::of(game.look(), None), timing }),
            State::Lost(_) => {
                let before = before.map(<[Tile]>::to_vec).unwrap_or_else(|| {
                    play.rewind(game, done.saturating_sub(1));
                    let before = game.look().tiles();
                    play.rewind(game, done);
                    before
                });
                let after = game.look().tiles();
                let is_by_key = matches!(play.history().made().last(), Some(Move::Key(_)));
                let review =
                    play.advisor().review(game.look(), &before, &after).filter(|_| !is_by_key);
                let is_by_wrong_flag = matches!(play.history().made().last(), Some(&Move::Chord(index))
                    if grid.neighbors(index).any(|it| after[it] == Tile::WrongFlag));
                Some(Ending::Lost {
                    score: Score::of(game.look(), Some(&after)),
                    review,
                    is_by_wrong_flag,
                })
            }
        }
    }

    /// The reasoning that the player missed.
    pub fn missed(&self) -> Option<&Hint> {
        match self {
            Ending::Lost {
                review: Some(Review::ProvenMine(it) | Review::SafeMove(it)), ..
            } => Some(it),
            _ => None,
        }
    }
}
