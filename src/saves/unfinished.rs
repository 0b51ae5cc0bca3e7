//! The unfinished games, as all windows share them.

use super::document::Document;
use super::saved_game::{GameStatus, SavedGame};
use crate::platform::Storage;
use crate::play::History;
use std::fmt::{self, Display, Formatter};
use std::rc::Rc;

/// With this many unfinished games, a new one is not saved.
pub(crate) const MAX_GAMES: usize = 1000;
/// So many of the latest discards can be taken back.
pub(crate) const MAX_DISCARDED: usize = 1000;
const MAX_ENDED: usize = 100;

/// Each move writes the whole file, so a game keeps its line until it changes.
#[derive(Debug, PartialEq)]
struct GameLine {
    game: SavedGame,
    text: String,
}

impl GameLine {
    fn new(game: SavedGame) -> Rc<GameLine> {
        Rc::new(GameLine { text: game.to_string(), game })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Unfinished {
    /// The latest to be played or discarded comes first.
    lines: Vec<Rc<GameLine>>,
    /// The ids of games that have ended, which another window may still hold a copy of.
    ended: Vec<u64>,
}

/// By the texts, which is much quicker than by the moves.
impl PartialEq for Unfinished {
    fn eq(&self, other: &Unfinished) -> bool {
        self.ended == other.ended && self.texts().eq(other.texts())
    }
}

impl Unfinished {
    /// The discarded ones too.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &SavedGame> {
        self.lines.iter().map(|line| &line.game)
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|line| line.text.as_str())
    }

    pub fn find(&self, id: u64) -> Option<&SavedGame> {
        self.games().find(|game| game.id == id)
    }

    pub fn has_ended(&self, id: u64) -> bool {
        self.ended.contains(&id)
    }

    /// A game that is here already always has room.
    pub fn has_room_for(&self, id: Option<u64>) -> bool {
        self.games().any(|game| Some(game.id) == id)
            || self.games().filter(|game| !game.is_discarded()).count() < MAX_GAMES
    }

    pub fn put_if_room(&mut self, game: &SavedGame) {
        if self.has_room_for(Some(game.id)) {
            self.put(game);
        }
    }

    /// Keeps the newer of two copies. Time and help count whichever copy has had them.
    fn put(&mut self, new: &SavedGame) {
        if self.has_ended(new.id) {
            return;
        }
        let old = self.find(new.id);
        if old.is_some_and(|old| old.revision >= new.revision) {
            self.change_each(
                |old| old.id == new.id,
                |old| old.history.catch_up_with(&new.history, 0.0),
            );
            return;
        }
        let mut new = new.clone();
        new.history.aid = old.and_then(|old| old.history.aid).or(new.history.aid);
        self.put_first(new);
    }

    fn put_first(&mut self, game: SavedGame) {
        self.remove(game.id);
        self.lines.insert(0, GameLine::new(game));
    }

    fn remove(&mut self, id: u64) {
        self.lines.retain(|line| line.game.id != id);
    }

    pub fn change_each(
        &mut self,
        is_chosen: impl Fn(&SavedGame) -> bool,
        change: impl Fn(&mut SavedGame),
    ) {
        for line in &mut self.lines {
            if is_chosen(&line.game) {
                let mut game = line.game.clone();
                change(&mut game);
                *line = GameLine::new(game);
            }
        }
    }

    pub fn end(&mut self, id: u64) {
        self.remove(id);
        self.ended.retain(|&other| other != id);
        self.ended.insert(0, id);
        self.ended.truncate(MAX_ENDED);
    }

    /// Marks the other attempts at the board that was won.
    pub fn note_win(&mut self, winner: &History) {
        self.change_each(
            |game| !game.is_discarded() && game.history.is_on_board_of(winner),
            |game| game.status = GameStatus::BoardWon,
        );
    }

    pub fn discard(&mut self, ids: &[u64]) {
        for &id in ids.iter().rev() {
            if let Some(game) = self.find(id) {
                self.put_first(SavedGame { status: GameStatus::Discarded, ..game.clone() });
            }
        }
        let discarded = self.games().filter(|game| game.is_discarded());
        let oldest: Vec<u64> = discarded.skip(MAX_DISCARDED).map(|game| game.id).collect();
        for id in oldest {
            self.remove(id);
        }
    }

    /// This may go past [`MAX_GAMES`].
    pub fn take_back(&mut self, ids: &[u64]) {
        self.change_each(
            |game| game.is_discarded() && ids.contains(&game.id),
            |game| game.status = GameStatus::Unfinished,
        );
    }

    pub fn delete_discarded(&mut self) {
        self.lines.retain(|line| !line.game.is_discarded());
    }

    /// If two copies have different moves, `incoming` keeps the id, and the other gets a new one.
    fn merge_game(&mut self, incoming: &SavedGame) {
        let Some(present) = self.find(incoming.id).cloned() else {
            return self.put(incoming);
        };
        let loses_no_move = if incoming.revision > present.revision {
            incoming.history.includes_moves_of(&present.history)
        } else {
            present.history.includes_moves_of(&incoming.history)
        };
        if loses_no_move {
            self.put(incoming);
        } else {
            let revision = present.revision.max(incoming.revision).saturating_add(1);
            self.merge_game(&SavedGame { id: present.id.wrapping_add(1), ..present.clone() });
            self.put(&SavedGame { revision, ..incoming.clone() });
        }
        // Nothing tells whether the discard or the taking back came last.
        if present.is_discarded() != incoming.is_discarded() {
            self.take_back(&[incoming.id]);
        }
    }
}

impl Document for Unfinished {
    const NAME: &str = "games-4";
    const VERSION: u32 = 4;

    fn read_line(&mut self, version: u32, key: &str, value: &str) -> Option<()> {
        match (version, key) {
            (1, "theme" | "question-marks" | "best") => {}
            // Version 3 noted which games it had copied from version 2.
            (3, "taken") => {}
            (2.., "ended") => {
                self.ended = value.split(' ').map(|id| id.parse().ok()).collect::<Option<_>>()?;
            }
            _ => self.lines.push(GameLine::new(SavedGame::read(version, key, value)?)),
        }
        Some(())
    }

    fn merge(&mut self, other: Unfinished) {
        for &id in other.ended.iter().rev() {
            self.end(id);
        }
        for game in other.games().rev() {
            self.merge_game(game);
        }
    }

    fn older_file(storage: &Storage) -> Result<Option<String>, String> {
        for name in ["games-3", "games-2"] {
            if let Some(text) = storage.read(name)? {
                return Ok(Some(text));
            }
        }
        storage.read_version_1()
    }
}

impl Display for Unfinished {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for text in self.texts() {
            writeln!(out, "{text}")?;
        }
        if !self.ended.is_empty() {
            let ids: Vec<String> = self.ended.iter().map(u64::to_string).collect();
            writeln!(out, "ended {}", ids.join(" "))?;
        }
        Ok(())
    }
}
