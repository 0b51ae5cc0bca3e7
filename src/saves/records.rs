//! Best times and counts of games, and the file that they share with the preferences.

use super::document::Document;
use super::preferences::Preferences;
use crate::grid::Grid;
use crate::platform::Storage;
use crate::play::History;
use crate::settings::{Plan, WinRule};
use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

/// The games whose times compete with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Category {
    pub grid: Grid,
    pub mines: usize,
    pub win_rule: WinRule,
    pub no_guess: bool,
}

impl Category {
    pub fn of(history: &History) -> Category {
        let Plan { grid, mines, win_rule, no_guess, .. } = history.plan;
        Category { grid, mines, win_rule, no_guess: no_guess && !history.no_guess_failed() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    pub played: u32,
    pub won: u32,
    /// In milliseconds.
    pub best: Option<u64>,
    /// Of the best time, as in "2026-12-25". Version 1 kept none.
    pub date: Option<String>,
}

impl Record {
    /// Returns whether it is the best.
    pub fn add_time(&mut self, millis: u64, date: Option<String>) -> bool {
        let is_best = match self.best {
            // Version 1 kept a win on the first press as 0, which must not stand for ever.
            None | Some(0) => true,
            Some(best) => millis > 0 && millis < best,
        };
        if is_best {
            self.best = Some(millis);
            self.date = date;
        }
        is_best
    }
}

pub(crate) type Records = BTreeMap<Category, Record>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    pub preferences: Preferences,
    pub records: Records,
}

impl Profile {
    fn add(&mut self, category: Category, other: Record) {
        let record = self.records.entry(category).or_default();
        record.played = record.played.max(other.played);
        record.won = record.won.max(other.won);
        if let Some(millis) = other.best {
            record.add_time(millis, other.date);
        }
    }
}

impl Document for Profile {
    const NAME: &str = "records-2";
    const VERSION: u32 = 2;
    const IS_FLUSHED: bool = true;

    fn read_line(&mut self, version: u32, key: &str, value: &str) -> Option<()> {
        let words: Vec<&str> = value.split(' ').collect();
        match (version, key, &words[..]) {
            // Version 1 had its game in the same file. `Unfinished` reads that line.
            (1, "game", _) => {}
            (1, "best", [category @ .., millis]) => {
                let record = Record { best: Some(millis.parse().ok()?), ..Record::default() };
                self.add(read_category(category)?, record);
            }
            (2, "record", [category @ .., played, won, best, date]) => {
                let record = Record {
                    played: played.parse().ok()?,
                    won: won.parse().ok()?,
                    best: if *best == "-" { None } else { Some(best.parse().ok()?) },
                    date: if *date == "-" { None } else { Some(date.to_string()) },
                };
                self.add(read_category(category)?, record);
            }
            _ => self.preferences.read_line(key, value)?,
        }
        Some(())
    }

    fn merge(&mut self, other: Profile) {
        self.preferences.merge(other.preferences);
        for (category, record) in other.records {
            self.add(category, record);
        }
    }

    fn older_file(storage: &Storage) -> Result<Option<String>, String> {
        storage.read_version_1()
    }
}

fn read_category(words: &[&str]) -> Option<Category> {
    let [rows, cols, mines, rule, deal @ ("random" | "no-guess")] = words else { return None };
    Some(Category {
        grid: Grid { rows: rows.parse().ok()?, cols: cols.parse().ok()? },
        mines: mines.parse().ok()?,
        win_rule: WinRule::named(rule)?,
        no_guess: *deal == "no-guess",
    })
}

impl Display for Profile {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.preferences.fmt(out)?;
        for (category, Record { played, won, best, date }) in &self.records {
            let Category { grid: Grid { rows, cols }, mines, win_rule, no_guess } = *category;
            let rule = win_rule.name();
            let deal = if no_guess { "no-guess" } else { "random" };
            let best = best.map_or("-".into(), |millis| millis.to_string());
            let date = date.as_deref().unwrap_or("-");
            writeln!(
                out,
                "record {rows} {cols} {mines} {rule} {deal} {played} {won} {best} {date}"
            )?;
        }
        Ok(())
    }
}
