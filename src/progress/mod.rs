//! How a game goes: its moves, clock and score, and what is kept from one start to the next.

mod clock;
mod coach;
mod history;
mod play;
mod playback;
mod saved;
mod score;
mod store;

pub(crate) use coach::{Review, hint, odds, review};
pub(crate) use history::{Aid, History, Kind, Move};
pub(crate) use play::{ENDLESS, NO_GUESS_FAILED, Play};
pub(crate) use playback::{Phase, Playback};
pub(crate) use saved::{Category, Saved};
pub(crate) use score::Score;
pub(crate) use store::Store;
