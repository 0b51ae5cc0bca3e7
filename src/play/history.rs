//! All that it takes to make a game again: its plan and its moves.

use super::clock::Clock;
use crate::listed::listed;
use crate::settings::{Layout, Plan};

/// Most are made on a button, by its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Open(usize),
    Flag(usize),
    Chord(usize),
    /// Turns a flag into a question mark, or takes the question mark off.
    Question(usize),
    /// Flags every button that is still covered, once all of those are mines.
    FlagRest,
    /// For the sketch's `key_pressed`.
    Key(char),
}

impl Move {
    pub fn index(self) -> Option<usize> {
        match self {
            Move::Open(index) | Move::Flag(index) | Move::Chord(index) | Move::Question(index) => {
                Some(index)
            }
            Move::FlagRest | Move::Key(_) => None,
        }
    }
}

listed! {
    /// Why a game sets no record.
    pub(crate) enum Aid: (&'static str, &'static str) {
        Undo => ("undo", "undo was used"),
        Retry => ("retry", "this is a retry"),
        Hint => ("hint", "a hint was used"),
        Odds => ("odds", "the odds were shown"),
        Peek => ("peek", "the mines were peeked at"),
        Seed => ("seed", "the seed was chosen"),
        Layout => ("layout", "the layout was given"),
        Key => ("key", "key_pressed used a key"),
        Copy => ("copy", "it has ended in another window"),
    }
}

listed! {
    /// How far the counts of games played and won have taken a game in. Undo does not go back on it.
    pub(crate) enum Tally: &'static str {
        New => "new",
        Played => "played",
        Ended => "ended",
    }
}

impl Aid {
    /// In the saved data.
    pub fn word(self) -> &'static str {
        self.facts().0
    }

    pub fn reason(self) -> &'static str {
        self.facts().1
    }
}

impl Tally {
    pub fn word(self) -> &'static str {
        self.facts()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    pub plan: Plan,
    /// The layout that the solver has cleared from the first opening press, if that was asked for.
    pub dealt: Option<Layout>,
    /// Only moves that changed something.
    pub moves: Vec<Move>,
    /// How many of the moves are made. The rest were undone, and can be redone.
    pub done: usize,
    /// Every move that was tried, wasted ones too.
    pub clicks: u32,
    pub clock: Clock,
    pub aid: Option<Aid>,
    pub tally: Tally,
}

impl History {
    pub fn new(plan: Plan) -> History {
        let aid = plan.layout.as_ref().map(|_| Aid::Layout);
        History {
            aid: aid.or(plan.seed.chosen.then_some(Aid::Seed)),
            plan,
            dealt: None,
            moves: Vec::new(),
            done: 0,
            clicks: 0,
            clock: Clock::default(),
            tally: Tally::New,
        }
    }

    pub fn made(&self) -> &[Move] {
        &self.moves[..self.done]
    }

    /// The press that laid the mines.
    pub fn first_open(&self) -> Option<usize> {
        self.made().iter().find(|made| matches!(made, Move::Open(_)))?.index()
    }

    /// Was a no-guess board asked for, and none found?
    pub fn no_guess_failed(&self) -> bool {
        self.plan.no_guess && self.dealt.is_none() && self.first_open().is_some()
    }

    /// Takes in the time, the clicks and the help that another copy of this game has had.
    pub fn take_in(&mut self, copy: &History, now: f64) {
        self.clock.catch_up(copy.clock, now);
        self.clicks = self.clicks.max(copy.clicks);
        self.aid = self.aid.or(copy.aid);
    }

    fn given_mines(&self) -> Option<&Layout> {
        self.plan.layout.as_ref().or(self.dealt.as_ref())
    }

    /// Can the mines of one tell anything of the other's?
    pub fn may_share_mines(&self, other: &History) -> bool {
        self.plan.seed.text == other.plan.seed.text
            || self.given_mines().is_some_and(|mines| Some(mines) == other.given_mines())
    }

    /// Is this the same game, but for its moves? Before its first press, it may yet become that.
    pub fn is_on_board_of(&self, other: &History) -> bool {
        let is_same_press = self.first_open().is_none_or(|it| Some(it) == other.first_open());
        self.plan.is_like(&other.plan)
            && match self.given_mines() {
                Some(mines) => Some(mines) == other.given_mines(),
                None => self.plan.seed.text == other.plan.seed.text && is_same_press,
            }
    }

    /// The same board again. Unless its layout was given, that takes the same first press.
    pub fn for_retry(&self) -> History {
        let start = if self.plan.layout.is_some() { self.plan.start } else { self.first_open() };
        let fresh = History::new(Plan { start, ..self.plan.clone() });
        History { dealt: self.dealt.clone(), aid: Some(Aid::Retry), ..fresh }
    }
}
