//! All that it takes to make a game again: its plan and its moves.

use super::clock::Clock;
use crate::listed::listed;
use crate::settings::{Layout, Plan};
use crate::sketch::runner::Items;
use macroquad::input::MouseButton;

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
    /// These three are for the sketch's optional functions. A click is in the board pen's measure.
    Key(char),
    Click(i32, i32, MouseButton),
    Second(i32),
}

impl Move {
    pub fn index(self) -> Option<usize> {
        match self {
            Move::Open(index) | Move::Flag(index) | Move::Chord(index) | Move::Question(index) => {
                Some(index)
            }
            _ => None,
        }
    }

    /// The optional function that it is for.
    pub fn function(self) -> Option<&'static str> {
        match self {
            Move::Key(_) => Some("key_pressed"),
            Move::Click(..) => Some("mouse_clicked"),
            Move::Second(_) => Some("second_passed"),
            _ => None,
        }
    }
}

/// A move that has changed something.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Turn {
    pub made: Move,
    /// Otherwise it is a second, or a key or a click that the sketch has passed on. Such a turn is
    /// replayed, but undo and redo do not stop at it.
    pub is_players: bool,
    /// The stored items that it has read, as they were then.
    pub items: Items,
}

listed! {
    /// Why a game sets no record.
    pub(crate) enum Aid: (&'static str, &'static str) {
        Undo => ("undo", "undo was used"),
        Retry => ("retry", "this is a retry"),
        Hint => ("hint", "a hint or auto-play was used"),
        Odds => ("odds", "the odds were shown"),
        Peek => ("peek", "the mines were peeked at"),
        Seed => ("seed", "the seed was chosen"),
        Layout => ("layout", "the layout was given"),
        Key => ("key", "key_pressed used a key"),
        Steered => ("sketch", "the sketch has steered this game"),
        Copy => ("copy", "it has ended in another window"),
        Live => ("live", "the code was reloaded"),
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
    /// The stored items that `setup` has read.
    pub items: Items,
    pub turns: Vec<Turn>,
    /// How many of the turns are made. The rest were undone, and can be redone.
    pub done: usize,
    /// How many of the last that are made came after an undo. The next undo or redo forgets them.
    pub meanwhile: usize,
    /// After how many turns something was open. It is known once the game has been played through.
    pub opened_after: Option<usize>,
    /// The last second that the sketch was told of.
    pub heard: i32,
    /// How many new games in a row the sketch has begun, with no move of the player's between.
    pub chain: usize,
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
            aid: aid
                .or(plan.seed.chosen.then_some(Aid::Seed))
                .or((plan.round > 0).then_some(Aid::Steered)),
            plan,
            dealt: None,
            items: Items::new(),
            turns: Vec::new(),
            done: 0,
            meanwhile: 0,
            opened_after: None,
            heard: 0,
            chain: 0,
            clicks: 0,
            clock: Clock::default(),
            tally: Tally::New,
        }
    }

    /// The player's moves so far.
    pub fn made(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.turns[..self.done].iter().filter(|turn| turn.is_players).map(|turn| turn.made)
    }

    /// How many moves the player has made, undone ones too.
    pub fn played(&self) -> usize {
        self.turns.iter().filter(|turn| turn.is_players).count()
    }

    /// The press that laid the mines, unless the sketch made that by itself.
    pub fn first_open(&self) -> Option<usize> {
        let early = &self.turns[..self.opened_after.unwrap_or(self.done).min(self.done)];
        early.iter().find(|turn| matches!(turn.made, Move::Open(_)))?.made.index()
    }

    /// Was a no-guess board asked for, and none dealt?
    pub fn no_guess_failed(&self) -> bool {
        let has_begun = self.first_open().or(self.opened_after).is_some();
        self.plan.no_guess && self.dealt.is_none() && has_begun
    }

    /// A move of the player's ends what could be redone, and any other turn leaves that.
    pub fn add(&mut self, turn: Turn) {
        if turn.is_players {
            self.turns.truncate(self.done);
            (self.meanwhile, self.chain) = (0, 0);
        } else if self.done < self.turns.len() {
            self.meanwhile += 1;
        }
        self.turns.insert(self.done, turn);
        self.done += 1;
    }

    /// Goes one move of the player's back or on. If that passes seconds, the clock goes with them.
    pub fn step(&mut self, goes_on: bool) {
        let second = self.last_second();
        self.turns.drain(self.done - self.meanwhile..self.done);
        self.done -= std::mem::take(&mut self.meanwhile);
        let (done, all) = (self.done, self.turns.len());
        self.done = match goes_on {
            true => (done + 1..all).find(|&at| self.begins_move(at)).unwrap_or(all),
            false => (0..done).rfind(|&at| self.begins_move(at)).unwrap_or(0),
        };
        if self.last_second() != second {
            self.stop_clock_at(self.last_second());
        }
    }

    /// A key or a click that the sketch has passed on belongs to the move that the library made of it.
    fn begins_move(&self, at: usize) -> bool {
        let is_passed_on = |turn: &Turn| !turn.is_players && !matches!(turn.made, Move::Second(_));
        let is_librarys = |turn: &Turn| turn.made.function().is_none();
        match self.turns[at..].iter().find(|turn| !is_passed_on(turn)) {
            Some(next) if is_librarys(next) => !self.turns[..at].last().is_some_and(is_passed_on),
            _ => self.turns[at].is_players,
        }
    }

    fn last_second(&self) -> i32 {
        let second = |turn: &Turn| if let Move::Second(it) = turn.made { Some(it) } else { None };
        self.turns[..self.done].iter().rev().find_map(second).unwrap_or(0)
    }

    pub fn stop_clock_at(&mut self, second: i32) {
        (self.clock, self.heard) = (Clock::stopped_at(second.max(0) as u64 * 1000), second);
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
        // Where the sketch made that press, it takes the same turns.
        let done = self.opened_after.filter(|_| start.is_none() && self.plan.layout.is_none());
        let turns = self.turns[..done.unwrap_or(0)].to_vec();
        let (dealt, items) = (self.dealt.clone(), self.items.clone());
        History { dealt, items, done: turns.len(), turns, aid: Some(Aid::Retry), ..fresh }
    }
}
