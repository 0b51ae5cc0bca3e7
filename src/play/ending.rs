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
        match play.status().state {
            State::Playing => None,
            State::Won(_) => Some(Ending::Won { score: Score::of(game.look(), None), timing }),
            State::Lost(_) => Some(Ending::of_loss(play, game, before)),
        }
    }

    fn of_loss(play: &mut Play, game: &mut Runner, before: Option<&[Tile]>) -> Ending {
        let history = play.history();
        let last_move = history.turns[..history.done].last().map(|turn| turn.made);
        let after = game.look().tiles();

        // The solver can judge only a press that the player has aimed at a button.
        let mut review = None;
        if matches!(last_move, Some(Move::Open(_) | Move::Chord(_))) {
            let before = match before {
                Some(tiles) => tiles.to_vec(),
                None => play.tiles_before_last_turn(game),
            };
            review = play.advisor().review(game.look(), &before, &after);
        }
        let is_by_wrong_flag = match last_move {
            Some(Move::Chord(index)) => {
                play.grid().neighbors(index).any(|neighbor| after[neighbor] == Tile::WrongFlag)
            }
            _ => false,
        };
        Ending::Lost { score: Score::of(game.look(), Some(&after)), review, is_by_wrong_flag }
    }

    /// The reasoning that the player missed.
    pub fn missed(&self) -> Option<&Hint> {
        let Ending::Lost { review: Some(review), .. } = self else { return None };
        match review {
            Review::ProvenMine(hint) | Review::SafeMove(hint) => Some(hint),
            _ => None,
        }
    }
}

impl Play {
    fn tiles_before_last_turn(&mut self, game: &mut Runner) -> Vec<Tile> {
        let done = self.history.done;
        self.rewind(game, done - 1);
        let before = game.look().tiles();
        self.rewind(game, done);
        before
    }
}
