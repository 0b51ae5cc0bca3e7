//! A game's history as one line of words. assets/docs/formats.md describes them.

use super::items::{decode, encode};
use crate::grid::Grid;
use crate::play::{Aid, Clock, History, Move, Tally, Try, Turn};
use crate::settings::{Layout, Plan, Seed, Settings, WinRule, query, read_link, read_place};
use macroquad::input::MouseButton;
use std::fmt::{self, Display, Formatter};

/// A click's button is written as its place here.
const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
/// About 35 years. The seconds of a later clock might not fit the sketch's `i32`.
const MAX_MILLIS: u64 = 1 << 40;

/// `None` if the line is damaged.
pub(crate) fn read_history(line: &str) -> Option<History> {
    let mut words = line.split(' ');
    let tally = Tally::named(words.next()?)?;
    let mut plan = read_plan(words.next()?)?;
    let dealt = match words.next()? {
        "." => None,
        code => Some(read_dealt(&plan, code)?),
    };
    let aid = match words.next()? {
        "none" => None,
        word => Some(Aid::named(word)?),
    };
    let millis: u64 = words.next()?.parse().ok()?;
    let clicks = words.next()?.parse().ok()?;
    let done = words.next()?.parse().ok()?;

    plan.seed.chosen = aid == Some(Aid::Seed);
    let mut history = History {
        dealt,
        done,
        clicks,
        clock: Clock::stopped_at(millis),
        last_second_sent: (millis / 1000) as i32,
        aid,
        tally,
        ..History::new(plan)
    };
    for word in words {
        read_word(&mut history, word)?;
    }
    if let Some(try_at_board) = &mut history.try_at_board {
        try_at_board.has_ended = history.is_over;
    }
    let is_sound =
        millis < MAX_MILLIS && history.turns_since_undo <= done && done <= history.turns.len();
    is_sound.then_some(history)
}

fn read_plan(link: &str) -> Option<Plan> {
    // A saved link gives every setting, so none of these defaults is used.
    let defaults = Plan::from_constants(&Settings::new(2, 2, 1, WinRule::Both), Seed::random(0));
    read_link(link, &defaults).ok()
}

fn read_dealt(plan: &Plan, code: &str) -> Option<Layout> {
    let layout = Layout::from_code(plan.grid, code).ok()?;
    (layout.count() == plan.mines).then_some(layout)
}

/// Reads a turn, or one of the optional words that come before the turns.
fn read_word(history: &mut History, word: &str) -> Option<()> {
    let (word, items) = word.split_once('&').unwrap_or((word, ""));
    let items = decode(items);
    let grid = history.plan.grid;
    match word.split_at_checked(1)? {
        ("n", round) => history.plan.round = round.parse().ok()?,
        ("w", count) => history.turns_since_undo = count.parse().ok()?,
        ("t", number) => {
            history.try_at_board = Some(Try { number: number.parse().ok()?, has_ended: false });
        }
        ("p", "") => history.plan.seed.chosen = true,
        ("e", "") => history.is_over = true,
        ("i", "") => history.items = items,
        ("~", word) => {
            history.turns.push(Turn { made: read_move(grid, word)?, is_by_player: false, items });
        }
        _ => history.turns.push(Turn { made: read_move(grid, word)?, is_by_player: true, items }),
    }
    Some(())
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
        ("m", click) => read_click(click),
        _ => None,
    }
}

fn read_click(text: &str) -> Option<Move> {
    let (x, rest) = text.split_once(',')?;
    let (y, button) = rest.split_once(',')?;
    let button = BUTTONS.get(button.parse::<usize>().ok()?)?;
    Some(Move::Click(x.parse().ok()?, y.parse().ok()?, *button))
}

fn write_move(out: &mut Formatter, grid: Grid, made: Move) -> fmt::Result {
    let place = |index| {
        let (row, col) = grid.place(index);
        format!("{row},{col}")
    };
    match made {
        Move::Open(index) => write!(out, "o{}", place(index)),
        Move::Flag(index) => write!(out, "f{}", place(index)),
        Move::Chord(index) => write!(out, "c{}", place(index)),
        Move::Question(index) => write!(out, "q{}", place(index)),
        Move::FlagRest => write!(out, "r"),
        Move::Key(key) => write!(out, "k{}", u32::from(key)),
        Move::Second(second) => write!(out, "s{second}"),
        Move::Click(x, y, button) => {
            let number = BUTTONS.iter().position(|&other| other == button).unwrap_or_default();
            write!(out, "m{x},{y},{number}")
        }
    }
}

/// Stop its clock first.
impl Display for History {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let dealt = self.dealt.as_ref().map_or(".".into(), Layout::code);
        let aid = self.aid.map_or("none", Aid::word);
        write!(out, "{} {} {dealt} {aid}", self.tally.word(), query(&self.plan))?;
        write!(out, " {} {} {}", self.clock.millis(0.0), self.clicks, self.done)?;
        if self.plan.round != 0 {
            write!(out, " n{}", self.plan.round)?;
        }
        if let Some(try_at_board) = self.try_at_board {
            write!(out, " t{}", try_at_board.number)?;
        }
        if self.plan.seed.chosen && self.aid != Some(Aid::Seed) {
            write!(out, " p")?;
        }
        if self.is_over {
            write!(out, " e")?;
        }
        if self.turns_since_undo > 0 {
            write!(out, " w{}", self.turns_since_undo)?;
        }
        if !self.items.is_empty() {
            write!(out, " i&{}", encode(&self.items))?;
        }
        for turn in &self.turns {
            out.write_str(if turn.is_by_player { " " } else { " ~" })?;
            write_move(out, self.plan.grid, turn.made)?;
            if !turn.items.is_empty() {
                write!(out, "&{}", encode(&turn.items))?;
            }
        }
        Ok(())
    }
}
