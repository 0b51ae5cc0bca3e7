//! A game's history as one line of words. assets/docs/formats.md describes them.

use crate::grid::Grid;
use crate::play::{Aid, Clock, History, Move, Tally};
use crate::settings::{Layout, Plan, Seed, Settings, WinRule, query, read_link, read_place};
use std::fmt::{self, Display, Formatter};

/// `None` if the line is damaged.
pub(crate) fn read_history(line: &str) -> Option<History> {
    let mut words = line.split(' ');
    let tally = words.next()?;
    let tally = Tally::ALL.into_iter().find(|it| it.word() == tally)?;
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

/// Stop its clock first.
impl Display for History {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let History { plan, dealt, moves, done, clicks, clock, aid, tally } = self;
        let dealt = dealt.as_ref().map_or(".".into(), Layout::code);
        let (aid, millis) = (aid.map_or("none", Aid::word), clock.millis(0.0));
        write!(out, "{} {} {dealt} {aid} {millis} {clicks} {done}", tally.word(), query(plan))?;
        moves.iter().try_for_each(|&made| write_move(out, plan.grid, made))
    }
}
