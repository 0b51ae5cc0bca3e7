//! Where the sketch's `random` and `random_int` get their numbers.
//!
//! A game lends its own streams to `setup` and to each move, so a replay gets the same numbers. All
//! other code, such as `draw`, uses a stream that begins anew in each frame and disturbs no game.

use crate::settings::hash;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::cell::RefCell;

/// A sequence of random numbers, and how far it has been used.
#[derive(Clone, PartialEq)]
pub(crate) struct RandomStream(Xoshiro256PlusPlus);

thread_local! {
    static CURRENT: RefCell<RandomStream> = RefCell::new(RandomStream::for_drawing(0));
}

impl RandomStream {
    /// For `setup` and the presses, which lay the mines.
    pub fn for_board(seed: u64) -> RandomStream {
        RandomStream::new(seed, "board")
    }

    /// For the optional functions. Whatever they use, a seed still gives the same mines.
    pub fn for_events(seed: u64) -> RandomStream {
        RandomStream::new(seed, "events")
    }

    fn for_drawing(seed: u64) -> RandomStream {
        RandomStream::new(seed, "drawing")
    }

    /// The seed alone would give the numbers of `rng` in `set_mines`, and so point at the mines.
    /// Saved games depend on this hash, and on each `purpose`.
    fn new(seed: u64, purpose: &str) -> RandomStream {
        let bytes = seed.to_le_bytes().into_iter().chain(purpose.bytes());
        RandomStream(Xoshiro256PlusPlus::seed_from_u64(hash(bytes)))
    }

    /// Runs the sketch's code, which takes its numbers from this stream.
    pub fn lend<T>(&mut self, run: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(self.clone());
        let result = run();
        *self = CURRENT.replace(outer);
        result
    }
}

/// Gives `draw` the numbers that it had in this game's last frame, so that nothing flickers.
pub(crate) fn rewind_random_for_drawing(seed: u64) {
    CURRENT.set(RandomStream::for_drawing(seed));
}

/// For the checks and the rehearsal, which call `setup` themselves: the numbers of a game with this
/// seed follow.
pub fn seed_random(seed: u64) {
    CURRENT.set(RandomStream::for_board(seed));
}

pub(in crate::sketch) fn with_generator<T>(pick: impl FnOnce(&mut Xoshiro256PlusPlus) -> T) -> T {
    CURRENT.with_borrow_mut(|RandomStream(generator)| pick(generator))
}
