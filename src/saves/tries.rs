//! The latest try at each board that has been played, with help or without.

use super::document::Document;
use crate::platform::Storage;
use crate::play::Try;
use std::fmt::{self, Display, Formatter};

/// A board has up to two keys, so this remembers at least the latest 1,000.
const MAX_KEYS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Board {
    key: u64,
    latest: Try,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tries {
    /// The latest to be tried comes last.
    boards: Vec<Board>,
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

impl Document for Tries {
    const NAME: &str = "tries-4";
    const VERSION: u32 = 4;

    fn read_line(&mut self, _version: u32, key: &str, value: &str) -> Option<()> {
        let has_ended = match key {
            "trying" => false,
            "tried" => true,
            _ => return None,
        };
        let (board_key, number) = value.split_once(' ')?;
        let latest = Try { number: number.parse().ok()?, has_ended };
        self.push(Board { key: board_key.parse().ok()?, latest });
        Some(())
    }

    fn merge(&mut self, other: Tries) {
        for board in other.boards {
            self.note(board);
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
        Ok(())
    }
}
