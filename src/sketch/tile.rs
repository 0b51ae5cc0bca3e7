//! What the sketch says about its buttons and about the game, however it draws them.

use super::text::shortened;

/// What a button is, as far as the player can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    Covered,
    Flag,
    /// An open button, with its count of mines. 0 is drawn blank.
    Open(i32),
    /// The mine that lost the game.
    HitMine,
    /// After a loss: a mine that had no flag.
    Mine,
    /// After a loss: a mine that had a flag.
    FlaggedMine,
    /// After a loss: a flag with no mine under it.
    WrongFlag,
}

impl Tile {
    pub(crate) fn is_open(self) -> bool {
        matches!(self, Tile::Open(_) | Tile::HitMine)
    }

    /// As text mode prints it.
    pub(crate) fn letter(self) -> char {
        match self {
            Tile::Covered => '.',
            Tile::Flag => 'F',
            Tile::Open(count) => char::from_digit(count as u32, 10).unwrap_or('?'),
            Tile::HitMine => 'X',
            Tile::Mine | Tile::FlaggedMine => '*',
            Tile::WrongFlag => '!',
        }
    }

    pub(crate) fn is_raised(self) -> bool {
        matches!(self, Tile::Covered | Tile::Flag | Tile::FlaggedMine)
    }
}

/// Whether the game goes on, or how it ended and with what message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Playing,
    Won(&'static str),
    Lost(&'static str),
}

/// How the game stands: what the status bar shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub state: State,
    /// How many buttons are open.
    pub open: usize,
    pub flags: usize,
}

impl Status {
    /// From the sketch's own fields. A negative count is taken as 0, and a long message is cut.
    pub fn new(state: State, num_open: i32, num_flags: i32) -> Status {
        let state = match state {
            State::Playing => State::Playing,
            State::Won(message) => State::Won(shortened(message)),
            State::Lost(message) => State::Lost(shortened(message)),
        };
        Status { state, open: num_open.max(0) as usize, flags: num_flags.max(0) as usize }
    }
}
