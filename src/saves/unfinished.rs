//! The unfinished games, as all windows share them.

use super::read_history;
use super::store::Document;
use crate::platform::Storage;
use crate::play::History;
use std::fmt::{self, Display, Formatter};

pub(crate) const MAX_GAMES: usize = 8;
const MAX_ENDED: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    /// The same in every window that has a copy of this game.
    pub id: u64,
    /// It goes up with each move, undo and redo, which tells the newer of two copies.
    pub revision: u32,
    /// Of the board that the moves led to. Versions 1 and 2 kept none.
    pub fingerprint: Option<u64>,
    /// With its clock stopped.
    pub history: History,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Unfinished {
    /// The latest first.
    pub games: Vec<SavedGame>,
    /// The ids of games that have ended, which another window may still hold a copy of.
    pub ended: Vec<u64>,
    /// The id and revision of each game that an older version's file held when it was last read.
    taken: Vec<(u64, u32)>,
}

impl Unfinished {
    pub fn find(&self, id: u64) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.id == id)
    }

    /// Keeps it, unless a newer copy is here or the game has ended. Returns the game that had to go
    /// to make room.
    pub fn put(&mut self, mut new: SavedGame) -> Option<SavedGame> {
        let old = self.find(new.id);
        if old.is_some_and(|old| old.revision >= new.revision) || self.ended.contains(&new.id) {
            self.touch(new.id, &new.history, 0.0);
            return None;
        }
        new.history.aid = old.and_then(|old| old.history.aid).or(new.history.aid);
        self.games.retain(|old| old.id != new.id);
        self.games.insert(0, new);
        let played = |&at: &usize| self.games[at].history.played();
        let least = (1..self.games.len()).rev().min_by_key(played)?;
        (self.games.len() > MAX_GAMES).then(|| self.games.remove(least))
    }

    /// Time and help count for a game whichever copy has had them.
    pub fn touch(&mut self, id: u64, copy: &History, now: f64) {
        if let Some(game) = self.games.iter_mut().find(|game| game.id == id) {
            game.history.take_in(copy, now);
        }
    }

    pub fn end(&mut self, id: u64) {
        self.games.retain(|game| game.id != id);
        self.ended.retain(|&other| other != id);
        self.ended.insert(0, id);
        self.ended.truncate(MAX_ENDED);
    }

    /// Follows what a released copy has done since the last start. Where both have played on from
    /// one game, there are two.
    fn follow(&mut self, older: Unfinished) {
        let revisions = older.games.iter().map(|game| (game.id, game.revision)).collect();
        let taken = std::mem::replace(&mut self.taken, revisions);
        let is_as_taken = |game: &SavedGame| taken.contains(&(game.id, game.revision));
        self.games.retain(|game| !(is_as_taken(game) && older.ended.contains(&game.id)));
        for mut game in older.games.into_iter().rev() {
            if is_as_taken(&game) {
                self.touch(game.id, &game.history, 0.0);
            } else if !self.ended.contains(&game.id) {
                if self.find(game.id).is_some_and(|ours| !is_as_taken(ours)) {
                    game.id = game.id.wrapping_add(game.revision.into());
                }
                self.put(game);
            }
        }
    }
}

impl Document for Unfinished {
    const NAME: &str = "games-3";
    const VERSION: u32 = 3;

    fn read_line(&mut self, version: u32, key: &str, value: &str) -> Option<()> {
        match (version, key) {
            (1, "theme" | "question-marks" | "best") => {}
            (1, "game") => self.read_line(2, key, &format!("1 1 new {value}"))?,
            (_, "game") => {
                let mut words = value.splitn(version as usize + 1, ' ');
                let (id, revision) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
                let fingerprint = match if version == 2 { "-" } else { words.next()? } {
                    "-" => None,
                    word => Some(word.parse().ok()?),
                };
                let history = read_history(words.next()?)?;
                self.games.push(SavedGame { id, revision, fingerprint, history });
            }
            (2.., "ended") => {
                self.ended = value.split(' ').map(|id| id.parse().ok()).collect::<Option<_>>()?;
            }
            (3, "taken") => {
                let (id, revision) = value.split_once(' ')?;
                self.taken.push((id.parse().ok()?, revision.parse().ok()?));
            }
            _ => return None,
        }
        Some(())
    }

    fn merge(&mut self, unsaved: Unfinished) {
        unsaved.ended.into_iter().rev().for_each(|id| self.end(id));
        unsaved.games.into_iter().rev().for_each(|game| _ = self.put(game));
    }

    fn take_over(&mut self, storage: &Storage, is_first: bool) -> Result<Option<String>, String> {
        let Some(text) = storage.read("games-2")?.or(storage.read_version_1()?) else {
            return Ok(None);
        };
        let (older, fault) = Unfinished::read(&text);
        self.follow(older);
        Ok(fault.filter(|_| is_first))
    }
}

impl Display for Unfinished {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for SavedGame { id, revision, fingerprint, history } in &self.games {
            let fingerprint = fingerprint.map_or("-".into(), |it| it.to_string());
            writeln!(out, "game {id} {revision} {fingerprint} {history}")?;
        }
        if !self.ended.is_empty() {
            let ids: Vec<String> = self.ended.iter().map(u64::to_string).collect();
            writeln!(out, "ended {}", ids.join(" "))?;
        }
        self.taken.iter().try_for_each(|(id, revision)| writeln!(out, "taken {id} {revision}"))
    }
}
