//! The latest unfinished games.

use super::store::Document;
use crate::grid::Grid;
use crate::play::{Aid, Clock, History, Move, Tally};
use crate::settings::{Layout, Plan, Seed, Settings, WinRule, query, read_link, read_place};
use std::fmt::{self, Display, Formatter};

const MAX_GAMES: usize = 8;
const MAX_ENDED: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    /// The same in every window that has a copy of this game.
    pub id: u64,
    /// It goes up with each move, undo and redo, which tells the newer of two copies.
    pub revision: u32,
    /// With its clock stopped.
    pub history: History,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Unfinished {
    /// The latest first.
    pub games: Vec<SavedGame>,
    /// The ids of games that have ended, which another window may still hold a copy of.
    pub ended: Vec<u64>,
}

impl Unfinished {
    pub fn find(&self, id: u64) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.id == id)
    }

    /// Keeps it, unless a newer copy is here or the game has ended. Help given to one copy counts
    /// for all.
    pub fn put(&mut self, mut new: SavedGame) {
        if let Some(old) = self.games.iter_mut().find(|old| old.id == new.id) {
            old.history.aid = old.history.aid.or(new.history.aid);
            new.history.aid = old.history.aid;
            if old.revision >= new.revision {
                if (old.revision, old.history.made()) == (new.revision, new.history.made()) {
                    *old = new;
                }
                return;
            }
        }
        if !self.ended.contains(&new.id) {
            self.games.retain(|old| old.id != new.id);
            // A run of quick restarts must not push a half-played game out.
            if self.games.len() >= MAX_GAMES {
                let slight = self.games.iter().rposition(|old| old.history.moves.len() <= 2);
                self.games.remove(slight.unwrap_or(self.games.len() - 1));
            }
            self.games.insert(0, new);
        }
    }

    pub fn end(&mut self, id: u64) {
        self.games.retain(|game| game.id != id);
        self.ended.retain(|&other| other != id);
        self.ended.insert(0, id);
        self.ended.truncate(MAX_ENDED);
    }
}

impl Document for Unfinished {
    const NAME: &str = "games-2";
    const IS_PRECIOUS: bool = false;

    fn read_line(&mut self, version: u32, key: &str, value: &str) -> Option<()> {
        let mut words = value.split(' ');
        match (version, key) {
            (1, "theme" | "question-marks" | "best") => {}
            (1, "game") => {
                let history = read_history(Tally::New, words)?;
                self.games.push(SavedGame { id: 1, revision: 1, history });
            }
            (2, "game") => {
                let (id, revision) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
                let tally = words.next()?;
                let tally = Tally::ALL.into_iter().find(|it| it.word() == tally)?;
                self.games.push(SavedGame { id, revision, history: read_history(tally, words)? });
            }
            (2, "ended") => self.ended = words.map(|id| id.parse().ok()).collect::<Option<_>>()?,
            _ => return None,
        }
        Some(())
    }

    fn merge(&mut self, unsaved: Unfinished) {
        unsaved.ended.into_iter().rev().for_each(|id| self.end(id));
        unsaved.games.into_iter().rev().for_each(|game| self.put(game));
    }
}

fn read_history<'a>(tally: Tally, mut words: impl Iterator<Item = &'a str>) -> Option<History> {
    let blank = Plan::from_constants(&Settings::new(2, 2, 1, WinRule::Both), Seed::random(0));
    let mut plan = read_link(words.next()?, &blank).ok()?;
    let (grid, mines) = (plan.grid, plan.mines);
    let dealt = match words.next()? {
        "." => None,
        code => Some(Layout::from_code(grid, code).ok().filter(|dealt| dealt.count() == mines)?),
    };
    let aid = match words.next()? {
        "none" => None,
        word => Some(Aid::ALL.into_iter().find(|aid| aid.word() == word)?),
    };
    plan.seed.chosen = aid == Some(Aid::Seed);
    let millis = words.next()?.parse().ok().filter(|&millis| millis < 1 << 40)?;
    let (clicks, done) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let moves = words.map(|word| read_move(grid, word)).collect::<Option<Vec<Move>>>()?;
    let clock = Clock::stopped_at(millis);
    (done <= moves.len()).then_some(History { plan, dealt, moves, done, clicks, clock, aid, tally })
}

fn read_move(grid: Grid, word: &str) -> Option<Move> {
    match word.split_at_checked(1)? {
        ("o", place) => read_place(grid, place).map(Move::Open),
        ("f", place) => read_place(grid, place).map(Move::Flag),
        ("c", place) => read_place(grid, place).map(Move::Chord),
        ("q", place) => read_place(grid, place).map(Move::Question),
        ("r", "") => Some(Move::FlagRest),
        ("k", code) => char::from_u32(code.parse().ok()?).map(Move::Key),
        _ => None,
    }
}

fn write_move(out: &mut Formatter, grid: Grid, made: Move) -> fmt::Result {
    let (letter, index) = match made {
        Move::Open(index) => ('o', index),
        Move::Flag(index) => ('f', index),
        Move::Chord(index) => ('c', index),
        Move::Question(index) => ('q', index),
        Move::FlagRest => return write!(out, " r"),
        Move::Key(key) => return write!(out, " k{}", u32::from(key)),
    };
    let (row, col) = grid.place(index);
    write!(out, " {letter}{row},{col}")
}

impl Display for Unfinished {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for SavedGame { id, revision, history } in &self.games {
            let History { plan, dealt, moves, done, clicks, clock, aid, tally } = history;
            let dealt = dealt.as_ref().map_or(".".into(), Layout::code);
            let (aid, millis) = (aid.map_or("none", Aid::word), clock.millis(0.0));
            write!(out, "game {id} {revision} {} {} ", tally.word(), query(plan))?;
            write!(out, "{dealt} {aid} {millis} {clicks} {done}")?;
            moves.iter().try_for_each(|&made| write_move(out, plan.grid, made))?;
            writeln!(out)?;
        }
        if !self.ended.is_empty() {
            let ids: Vec<String> = self.ended.iter().map(u64::to_string).collect();
            writeln!(out, "ended {}", ids.join(" "))?;
        }
        Ok(())
    }
}
