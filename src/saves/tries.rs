//! The latest try at each board that has been played, with help or without, and the races
//! that were won.

use super::document::Document;
use crate::platform::Storage;
use crate::play::{RaceKey, RaceWin, Try};
use std::fmt::{self, Display, Formatter};

/// A board has up to two keys, so this remembers at least the latest 1,000.
const MAX_KEYS: usize = 2000;
const MAX_WINS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Board {
    key: u64,
    latest: Try,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tries {
    /// The latest to be tried comes last.
    boards: Vec<Board>,
    wins: Vec<RaceWin>,
}

impl Tries {
    /// Returns the try that a game on the board with these keys is now, and notes it.
    pub fn count(&mut self, keys: &[u64], own: Option<Try>, is_over: bool) -> Try {
        let latest = keys.iter().filter_map(|&key| self.latest(key)).max();
        let next = Try::next(own, latest, is_over);
        for &key in keys {
            self.note(Board { key, latest: next });
        }
        next
    }

    pub fn win(&self, race: RaceKey) -> Option<RaceWin> {
        self.wins.iter().copied().find(|win| win.race == race)
    }

    /// Of two wins in one race, the earlier is kept.
    pub fn note_win(&mut self, win: RaceWin) {
        if self.win(win.race).is_some_and(|known| known.try_number <= win.try_number) {
            return;
        }
        self.wins.retain(|other| other.race != win.race);
        if self.wins.len() == MAX_WINS {
            self.wins.remove(0);
        }
        self.wins.push(win);
    }

    fn latest(&self, key: u64) -> Option<Try> {
        Some(self.boards.iter().rfind(|board| board.key == key)?.latest)
    }

    /// Of two tries at one board, the later is kept.
    fn note(&mut self, board: Board) {
        if self.latest(board.key) < Some(board.latest) {
            self.boards.retain(|other| other.key != board.key);
            self.push(board);
        }
    }

    fn push(&mut self, board: Board) {
        if self.boards.len() == MAX_KEYS {
            self.boards.remove(0);
        }
        self.boards.push(board);
    }
}

/// From "KEY N".
fn read_board(text: &str, has_ended: bool) -> Option<Board> {
    let (key, number) = text.split_once(' ')?;
    let latest = Try { number: number.parse().ok()?, has_ended };
    Some(Board { key: key.parse().ok()?, latest })
}

/// From "KEY N MS".
fn read_win(text: &str) -> Option<RaceWin> {
    let (key, rest) = text.split_once(' ')?;
    let (number, millis) = rest.split_once(' ')?;
    Some(RaceWin {
        race: RaceKey(key.parse().ok()?),
        try_number: number.parse().ok()?,
        millis: millis.parse().ok()?,
    })
}

impl Document for Tries {
    const NAME: &str = "tries-4";
    const VERSION: u32 = 4;

    fn read_line(&mut self, _version: u32, key: &str, value: &str) -> Option<()> {
        match key {
            "trying" => self.push(read_board(value, false)?),
            "tried" => self.push(read_board(value, true)?),
            "won" => self.note_win(read_win(value)?),
            _ => return None,
        }
        Some(())
    }

    fn merge(&mut self, other: Tries) {
        for board in other.boards {
            self.note(board);
        }
        for win in other.wins {
            self.note_win(win);
        }
    }

    /// No older version counted tries.
    fn older_file(_: &Storage) -> Result<Option<String>, String> {
        Ok(None)
    }
}

impl Display for Tries {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for Board { key, latest } in &self.boards {
            let word = if latest.has_ended { "tried" } else { "trying" };
            writeln!(out, "{word} {key} {}", latest.number)?;
        }
        for RaceWin { race, try_number, millis } in &self.wins {
            writeln!(out, "won {} {try_number} {millis}", race.0)?;
        }
        Ok(())
    }
}
