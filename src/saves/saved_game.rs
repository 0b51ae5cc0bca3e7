//! One saved game, and its line in the file.

use super::history_text::read_history;
use crate::listed::listed;
use crate::play::History;
use crate::settings::Plan;
use std::fmt::{self, Display, Formatter};

listed! {
    /// Each has the key that its line begins with.
    pub(crate) enum GameStatus: &'static str {
        Unfinished => "game",
        /// Another attempt has won its board. It stays in the list, but a link no longer opens it.
        BoardWon => "board-won",
        Discarded => "discarded",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    /// The same in every window that has a copy of this game.
    pub id: u64,
    /// It goes up with each move, undo and redo, which tells the newer of two copies.
    pub revision: u32,
    pub status: GameStatus,
    /// Of the board that the moves led to. Versions 1 and 2 kept none.
    pub fingerprint: Option<u64>,
    /// With its clock stopped.
    pub history: History,
}

impl SavedGame {
    pub fn is_discarded(&self) -> bool {
        self.status == GameStatus::Discarded
    }

    /// Could a tab whose address gives this plan have been playing this game?
    pub(super) fn fits(&self, plan: &Plan) -> bool {
        // The address does not follow the games that the sketch begins.
        let own = &self.history.plan;
        (own.round > 0 && (own.no_help || !plan.no_help)) || self.has_settings_of(plan)
    }

    /// Does the plan ask for this very board, as a class's link does?
    pub(super) fn is_named_by(&self, plan: &Plan) -> bool {
        plan.names_a_board()
            && self.status == GameStatus::Unfinished
            && self.history.plan.round == 0
            && self.has_settings_of(plan)
    }

    fn has_settings_of(&self, plan: &Plan) -> bool {
        let own = &self.history.plan;
        let has_same_start = if plan.layout.is_some() {
            own.start == plan.start
        } else if plan.seed.chosen {
            own.start == plan.start && own.seed.text == plan.seed.text
        } else {
            true
        };
        has_same_start
            && own.layout == plan.layout
            && own.no_help == plan.no_help
            && own.is_like(plan)
    }

    /// `None` if the line is damaged.
    pub(super) fn read(version: u32, key: &str, value: &str) -> Option<SavedGame> {
        let status = GameStatus::ALL.into_iter().find(|status| status.facts() == key)?;
        if version == 1 {
            // It kept one game, with no id, revision or tally.
            return SavedGame::read(2, key, &format!("1 1 new {value}"));
        }
        let (id, rest) = value.split_once(' ')?;
        let (revision, rest) = rest.split_once(' ')?;
        let (fingerprint, rest) = if version == 2 { ("-", rest) } else { rest.split_once(' ')? };
        Some(SavedGame {
            id: id.parse().ok()?,
            revision: revision.parse().ok()?,
            status,
            fingerprint: if fingerprint == "-" { None } else { Some(fingerprint.parse().ok()?) },
            history: read_history(rest)?,
        })
    }
}

impl Display for SavedGame {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} {} {} ", self.status.facts(), self.id, self.revision)?;
        match self.fingerprint {
            Some(fingerprint) => write!(out, "{fingerprint} {}", self.history),
            None => write!(out, "- {}", self.history),
        }
    }
}
