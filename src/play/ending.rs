//! What is told about a game that has ended.

use super::game::Play;
use super::history::Move;
use super::score::Score;
use crate::advice::Review;
use crate::sketch::{Runner, State, Tile};
use crate::solver::Hint;

pub(crate) enum EndSummary {
    Won { score: Score, timing: Timing },
    Lost { score: Score, review: Option<Review>, is_by_wrong_flag: bool },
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

impl EndSummary {
    /// `before` is the board before the last move. Without it, a lost game is replayed to find it.
    pub fn of(
        play: &mut Play,
        game: &mut Runner,
        before: Option<&[Tile]>,
        timing: Timing,
    ) -> Option<EndSummary> {
        match play.status().state {
            State::Playing => None,
            State::Won(_) => {
                Some(EndSummary::Won { score: Score::count(&game.look().layout(), None), timing })
            }
            State::Lost(_) => Some(EndSummary::of_loss(play, game, before)),
        }
    }

    fn of_loss(play: &mut Play, game: &mut Runner, before: Option<&[Tile]>) -> EndSummary {
        let history = play.history();
        let last_move = history.turns[..history.done].last().map(|turn| turn.made);
        let after = game.look().tiles();

        // The solver can judge only a press that the player has aimed at a button.
        let mut review = None;
        if matches!(last_move, Some(Move::Open(_) | Move::Chord(_))) {
            let before = match before {
                Some(tiles) => tiles.to_vec(),
                None => tiles_before_last_turn(play, game),
            };
            review = play.advisor().review(game.look(), &before, &after);
        }
        let is_by_wrong_flag = match last_move {
            Some(Move::Chord(index)) => {
                play.grid().neighbors(index).any(|neighbor| after[neighbor] == Tile::WrongFlag)
            }
            _ => false,
        };
        let score = Score::count(&game.look().layout(), Some(&after));
        EndSummary::Lost { score, review, is_by_wrong_flag }
    }

    /// The reasoning that the player missed.
    pub fn missed(&self) -> Option<&Hint> {
        let EndSummary::Lost { review: Some(review), .. } = self else { return None };
        match review {
            Review::ProvenMine(hint) | Review::SafeMove(hint) => Some(hint),
            _ => None,
        }
    }
}

fn tiles_before_last_turn(play: &mut Play, game: &mut Runner) -> Vec<Tile> {
    let done = play.history().done;
    play.rewind(game, done - 1);
    let before = game.look().tiles();
    play.rewind(game, done);
    before
}
