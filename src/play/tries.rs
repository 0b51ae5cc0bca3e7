//! Which try at its board a game is, and what makes two boards the same for that count.

use crate::settings::{Layout, Plan, hash, query};

/// Of two tries at one board, the greater is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Try {
    /// From 1.
    pub number: u32,
    pub has_ended: bool,
}

impl Try {
    /// The try that a game is now, if it was `own` before, and `latest` is the latest at its board.
    ///
    /// It stays the same only if nothing else has happened on that board. Another try, or the end
    /// of this one in another window, may have shown the player the mines.
    pub fn next(own: Option<Try>, latest: Option<Try>, is_over: bool) -> Try {
        match own {
            Some(own) if own.has_ended && is_over => own,
            Some(own) if !own.has_ended && latest == Some(own) => Try { has_ended: is_over, ..own },
            _ => {
                let before = own.max(latest).map_or(0, |earlier| earlier.number);
                Try { number: before.saturating_add(1), has_ended: is_over }
            }
        }
    }
}

/// A hash of all the settings of a class's race. It is saved, so its bytes may not change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RaceKey(pub u64);

impl RaceKey {
    pub fn of(plan: &Plan) -> RaceKey {
        RaceKey(hash(query(plan).bytes()))
    }

    /// Four digits for the teacher to compare. They show that nobody has edited the link.
    pub fn board_number(self) -> u64 {
        1000 + self.0 % 9000
    }
}

/// The first time that a race was won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RaceWin {
    pub race: RaceKey,
    pub try_number: u32,
    pub millis: u64,
}

/// Two games are on the same board if they have one of these hashes in common. They are saved, so
/// their bytes may not change.
///
/// One is of the mines. The other is of the seed, because a seed lays nearly the same mines after
/// any first press, and with a few mines more or fewer.
pub(super) fn board_keys(plan: &Plan, layout: &Layout) -> Vec<u64> {
    let size = format!("{} {}", plan.grid.rows, plan.grid.cols);
    let mines = layout.mines.iter().map(|&has_mine| u8::from(has_mine));
    let mut keys = vec![hash(size.bytes().chain(mines))];
    if plan.layout.is_none() {
        keys.push(hash(format!("{size} {} {}", plan.no_guess, plan.seed.text).bytes()));
    }
    keys
}
