//! One game: its moves, clock and score. Undo and resume set the sketch up again, and replay.
//!
//! Each file uses only those before it, so read in this order:
//! 1. `clock`, `tries` and `history` are all that is saved of a game.
//! 2. `no_guess` deals boards that need no guess.
//! 3. `game` has [`Play`], which sends moves to the sketch and adds them to the history.
//! 4. `score` and `ending` judge a game.
//!
//! | Word | Means |
//! |---|---|
//! | plan | The settings that a game begins from. |
//! | move | Anything that is sent to the sketch: a press, a key, a click or a second. |
//! | turn | A move that has changed something, and so is in the history. |
//! | aid | A reason why a game sets no record, such as a hint. |
//! | tally | How far the records have counted a game. |
//! | try | One go at a board. A race tells which one it was. |
//! | to deal | To have the solver lay the mines, in place of the sketch's `set_mines`. |

mod clock;
mod ending;
mod game;
mod history;
mod no_guess;
mod score;
mod tries;

pub(crate) use clock::Clock;
pub(crate) use ending::{EndSummary, Timing};
pub(crate) use game::{ENDLESS_RECURSION, MoveResult, Play};
pub(crate) use history::{Aid, History, Move, Tally, Turn};
pub(crate) use score::Score;
pub(crate) use tries::{RaceKey, RaceWin, Try};
