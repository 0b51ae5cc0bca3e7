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
                // The solver can judge only a press that the player has aimed at a button.
                let last = play.history().turns[..done].last().map(|turn| turn.made);
                let is_aimed = matches!(last, Some(Move::Open(_) | Move::Chord(_)));
                let before = is_aimed
                    .then(|| before.map_or_else(|| play.tiles_before(game), <[Tile]>::to_vec));
                let after = game.look().tiles();
                let review = before.and_then(|it| play.advisor().review(game.look(), &it, &after));
                let is_by_wrong_flag = matches!(last, Some(Move::Chord(index))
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

impl Play {
    fn tiles_before(&mut self, game: &mut Runner) -> Vec<Tile> {
        let done = self.history.done;
        self.rewind(game, done - 1);
        let before = game.look().tiles();
        self.rewind(game, done);
        before
    }
}
