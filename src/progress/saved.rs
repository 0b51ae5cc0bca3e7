//! The format of the saved data, which assets/docs/formats.md describes.

use super::clock::Clock;
use super::{Aid, History, Kind, Move};
use crate::grid::Grid;
use crate::settings::{Layout, Plan, Seed, Settings, WinRule, query, read_link, read_place};
use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

const HEADER: &str = "minesweeper saved data ";
const VERSION: u32 = 1;

const KINDS: [(Kind, &str); 4] =
    [(Kind::Open, "o"), (Kind::Flag, "f"), (Kind::Chord, "c"), (Kind::Question, "q")];

const AIDS: [(Option<Aid>, &str); 8] = [
    (None, "none"),
    (Some(Aid::Undo), "undo"),
    (Some(Aid::Retry), "retry"),
    (Some(Aid::Hint), "hint"),
    (Some(Aid::Odds), "odds"),
    (Some(Aid::Peek), "peek"),
    (Some(Aid::Seed), "seed"),
    (Some(Aid::Layout), "layout"),
];

const DEALS: [(bool, &str); 2] = [(false, "random"), (true, "no-guess")];
const SWITCH: [(bool, &str); 2] = [(false, "off"), (true, "on")];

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
pub(crate) struct Saved {
    pub theme: Option<String>,
    pub question_marks: bool,
    /// In milliseconds.
    pub best_times: BTreeMap<Category, u64>,
    /// With its clock stopped.
    pub game: Option<History>,
}

impl Saved {
    pub fn add_time(&mut self, category: Category, millis: u64) {
        let best = self.best_times.entry(category).or_insert(millis);
        *best = millis.min(*best);
    }

    /// All that can be read and, if that is not everything, what is wrong with the rest.
    pub fn read(bytes: &[u8]) -> (Saved, Option<String>) {
        let text = String::from_utf8_lossy(bytes);
        let mut saved = Saved::default();
        let mut lines = (1..).zip(text.split_inclusive('\n'));
        let version = lines.next().and_then(|(_, line)| line.strip_prefix(HEADER));
        let mut fault = match version.and_then(|version| version.trim().parse::<u32>().ok()) {
            Some(VERSION) => None,
            Some(VERSION..) => return (saved, Some("is from a newer version of the game".into())),
            _ => Some("is damaged in line 1".to_string()),
        };
        let mut last = "";
        for (number, line) in lines {
            last = line.trim_end();
            // A line without its end may have lost digits, and would read as a better time.
            if last != "end" && (!line.ends_with('\n') || saved.read_line(last).is_none()) {
                fault.get_or_insert_with(|| format!("is damaged in line {number}"));
            }
        }
        (saved, fault.or_else(|| (last != "end").then(|| "is cut short".into())))
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        let (key, value) = line.split_once(' ')?;
        let mut words = value.split(' ');
        match key {
            "theme" => self.theme = Some(value.to_string()),
            "question-marks" => self.question_marks = meaning(&SWITCH, value)?,
            "game" => self.game = Some(read_game(words)?),
            "best" => {
                let mut number = || words.next()?.parse().ok();
                let (grid, mines) = (Grid { rows: number()?, cols: number()? }, number()?);
                let win_rule = WinRule::named(words.next()?)?;
                let no_guess = meaning(&DEALS, words.next()?)?;
                let millis = words.next()?.parse().ok().filter(|_| words.next().is_none())?;
                self.add_time(Category { grid, mines, win_rule, no_guess }, millis);
            }
            _ => return None,
        }
        Some(())
    }
}

fn read_game<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<History> {
    let blank = Plan::from_constants(&Settings::new(2, 2, 1, WinRule::Both), Seed::random(0));
    let mut plan = read_link(words.next()?, &blank).ok()?;
    let (grid, mines) = (plan.grid, plan.mines);
    let dealt = match words.next()? {
        "." => None,
        code => Some(Layout::from_code(grid, code).ok().filter(|dealt| dealt.count() == mines)?),
    };
    let aid = meaning(&AIDS, words.next()?)?;
    plan.seed.chosen = aid == Some(Aid::Seed);
    let millis = words.next()?.parse().ok().filter(|&millis| millis < 1 << 40)?;
    let (clicks, done) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let read_move = |word: &str| {
        let (letter, place) = word.split_at_checked(1)?;
        Some(Move { kind: meaning(&KINDS, letter)?, index: read_place(grid, place)? })
    };
    let moves = words.map(read_move).collect::<Option<Vec<Move>>>()?;
    let clock = Clock::stopped_at(millis);
    (done <= moves.len()).then_some(History { plan, dealt, moves, done, clicks, clock, aid })
}

impl Display for Saved {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{HEADER}{VERSION}")?;
        if let Some(theme) = &self.theme {
            writeln!(out, "theme {theme}")?;
        }
        writeln!(out, "question-marks {}", word(&SWITCH, self.question_marks))?;
        for (Category { grid, mines, win_rule, no_guess }, millis) in &self.best_times {
            let (rule, deal) = (win_rule.name(), word(&DEALS, *no_guess));
            writeln!(out, "best {} {} {mines} {rule} {deal} {millis}", grid.rows, grid.cols)?;
        }
        if let Some(History { plan, dealt, moves, done, clicks, clock, aid }) = &self.game {
            let dealt = dealt.as_ref().map_or(".".into(), Layout::code);
            let (aid, millis) = (word(&AIDS, *aid), clock.millis(0.0));
            write!(out, "game {} {dealt} {aid} {millis} {clicks} {done}", query(plan))?;
            for &Move { kind, index } in moves {
                let (row, col) = plan.grid.place(index);
                write!(out, " {}{row},{col}", word(&KINDS, kind))?;
            }
            writeln!(out)?;
        }
        writeln!(out, "end")
    }
}

fn meaning<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    table.iter().find(|entry| entry.1 == word).map(|entry| entry.0)
}

fn word<T: PartialEq>(table: &[(T, &'static str)], meaning: T) -> &'static str {
    table.iter().find(|entry| entry.0 == meaning).map_or("", |entry| entry.1)
}
