//! A game's history as one line of words. assets/docs/formats.md describes them.

use super::items::{decode, encode};
use crate::grid::Grid;
use crate::play::{Aid, Clock, History, Move, Tally, Turn};
use crate::settings::{Layout, Plan, Seed, Settings, WinRule, query, read_link, read_place};
use macroquad::input::MouseButton;
use std::fmt::{self, Display, Formatter};

const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];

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
    let (clock, heard) = (Clock::stopped_at(millis), (millis / 1000) as i32);
    let mut history =
        History { dealt, done, clicks, clock, heard, aid, tally, ..History::new(plan) };
    for word in words {
        let (word, items) = word.split_once('&').unwrap_or((word, ""));
        match word.split_at_checked(1)? {
            ("n", round) => history.plan.round = round.parse().ok()?,
            ("w", count) => history.meanwhile = count.parse().ok()?,
            ("i", "") => history.items = decode(items),
            (first, rest) => {
                let (is_players, items) = (first != "~", decode(items));
                let made = read_move(grid, if is_players { word } else { rest })?;
                history.turns.push(Turn { made, is_players, items });
            }
        }
    }
    (history.meanwhile <= done && done <= history.turns.len()).then_some(history)
}

fn read_move(grid: Grid, word: &str) -> Option<Move> {
    match word.split_at_checked(1)? {
        ("o", place) => read_place(grid, place).map(Move::Open),
        ("f", place) => read_place(grid, place).map(Move::Flag),
        ("c", place) => read_place(grid, place).map(Move::Chord),
        ("q", place) => read_place(grid, place).map(Move::Question),
        ("r", "") => Some(Move::FlagRest),
        ("k", code) => char::from_u32(code.parse().ok()?).map(Move::Key),
        ("s", second) => second.parse().ok().map(Move::Second),
        ("m", click) => {
            match click.split(',').map(|it| it.parse().ok()).collect::<Option<Vec<i32>>>()?[..] {
                [x, y, button @ 0..3] => Some(Move::Click(x, y, BUTTONS[button as usize])),
                _ => None,
            }
        }
        _ => None,
    }
}

fn write_move(out: &mut Formatter, grid: Grid, made: Move) -> fmt::Result {
    let (letter, index) = match made {
        Move::Open(index) => ('o', index),
        Move::Flag(index) => ('f', index),
        Move::Chord(index) => ('c', index),
        Move::Question(index) => ('q', index),
        Move::FlagRest => return write!(out, "r"),
        Move::Key(key) => return write!(out, "k{}", u32::from(key)),
        Move::Second(second) => return write!(out, "s{second}"),
        Move::Click(x, y, button) => {
            let button = BUTTONS.iter().position(|&it| it == button).unwrap_or_default();
            return write!(out, "m{x},{y},{button}");
        }
    };
    let (row, col) = grid.place(index);
    write!(out, "{letter}{row},{col}")
}

/// Stop its clock first.
impl Display for History {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let History {
            plan, dealt, items, turns, done, meanwhile, clicks, clock, aid, tally, ..
        } = self;
        let dealt = dealt.as_ref().map_or(".".into(), Layout::code);
        let (aid, millis) = (aid.map_or("none", Aid::word), clock.millis(0.0));
        write!(out, "{} {} {dealt} {aid} {millis} {clicks} {done}", tally.word(), query(plan))?;
        if plan.round != 0 {
            write!(out, " n{}", plan.round)?;
        }
        if *meanwhile > 0 {
            write!(out, " w{meanwhile}")?;
        }
        if !items.is_empty() {
            write!(out, " i&{}", encode(items))?;
        }
        for Turn { made, is_players, items } in turns {
            out.write_str(if *is_players { " " } else { " ~" })?;
            write_move(out, plan.grid, *made)?;
            if !items.is_empty() {
                write!(out, "&{}", encode(items))?;
            }
        }
        Ok(())
    }
}
