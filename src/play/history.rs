//! All that it takes to make a game again: its plan and its moves.

use super::clock::Clock;
use super::tries::{RaceKey, Try};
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
    /// These three are for the sketch's optional functions. A click has the board pen's x and y.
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

    pub fn is_for_optional_function(self) -> bool {
        self.function().is_some()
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
    /// False for a second, and for a key or a click that the sketch has passed on. Such a turn is
    /// replayed, but undo and redo do not stop at it.
    pub is_by_player: bool,
    /// The stored items that it has read, as they were then.
    pub items: Items,
}

impl Turn {
    /// Is it a key or a click that the sketch has seen, and left to the library?
    fn is_passed_on(&self) -> bool {
        !self.is_by_player && !matches!(self.made, Move::Second(_))
    }
}

listed! {
    /// Why a game sets no record.
    /// Each has its word in the saved data, and the reason that the player is told.
    pub(crate) enum Aid: (&'static str, &'static str) {
        Undo => ("undo", "undo was used"),
        Retry => ("retry", "this is a retry"),
        Hint => ("hint", "a hint or auto-play was used"),
        Odds => ("odds", "the odds were shown"),
        Peek => ("peek", "the mines were peeked at"),
        Seed => ("seed", "the seed was chosen"),
        Layout => ("layout", "the layout was given"),
        Steered => ("sketch", "the sketch has steered this game"),
        Copy => ("copy", "it has ended in another window"),
        Live => ("live", "the code was reloaded"),
    }
}

listed! {
    /// Whether the records have counted this game as played, and as ended. Undo leaves this alone.
    pub(crate) enum Tally: &'static str {
        New => "new",
        Played => "played",
        Ended => "ended",
    }
}

impl Aid {
    pub fn named(word: &str) -> Option<Aid> {
        // Version 3 told a key from the sketch's other events.
        let word = if word == "key" { Aid::Steered.word() } else { word };
        Aid::ALL.into_iter().find(|aid| aid.word() == word)
    }

    pub fn word(self) -> &'static str {
        let (word, _) = self.facts();
        word
    }

    pub fn reason(self) -> &'static str {
        let (_, reason) = self.facts();
        reason
    }
}

impl Tally {
    pub fn named(word: &str) -> Option<Tally> {
        Tally::ALL.into_iter().find(|tally| tally.word() == word)
    }

    /// In the saved data.
    pub fn word(self) -> &'static str {
        self.facts()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    pub plan: Plan,
    /// Mines that take the place of `set_mines`, though the plan gives none: those of a no-guess
    /// board, or those kept from the game before.
    pub dealt: Option<Layout>,
    /// The stored items that `setup` has read.
    pub items: Items,
    pub turns: Vec<Turn>,
    /// How many of the turns are made. The rest were undone, and can be redone.
    pub done: usize,
    /// Turns such as seconds that were made since an undo. The next undo or redo forgets them.
    pub turns_since_undo: usize,
    /// After how many turns something was open. It is not saved: a replay finds it.
    pub opened_after: Option<usize>,
    /// The turns that are made have ended the game.
    pub is_over: bool,
    /// The last second that the sketch was told of.
    pub last_second_sent: i32,
    /// How many new games in a row the sketch has begun, with no move of the player's between.
    pub new_games_in_a_row: usize,
    /// Every move that was tried, wasted ones too.
    pub clicks: u32,
    pub clock: Clock,
    pub aid: Option<Aid>,
    pub tally: Tally,
    /// `None` until the mines are laid.
    pub try_at_board: Option<Try>,
}

impl History {
    pub fn new(plan: Plan) -> History {
        let aid = if plan.layout.is_some() {
            Some(Aid::Layout)
        } else if plan.seed.chosen {
            Some(Aid::Seed)
        } else if plan.round > 0 {
            Some(Aid::Steered)
        } else {
            None
        };
        History {
            aid,
            plan,
            dealt: None,
            items: Items::new(),
            turns: Vec::new(),
            done: 0,
            turns_since_undo: 0,
            opened_after: None,
            is_over: false,
            last_second_sent: 0,
            new_games_in_a_row: 0,
            clicks: 0,
            clock: Clock::default(),
            tally: Tally::New,
            try_at_board: None,
        }
    }

    /// The player's moves so far.
    pub fn moves_made(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.turns[..self.done].iter().filter(|turn| turn.is_by_player).map(|turn| turn.made)
    }

    /// The player's moves, undone ones too.
    fn all_moves(&self) -> impl Iterator<Item = Move> {
        self.turns.iter().filter(|turn| turn.is_by_player).map(|turn| turn.made)
    }

    /// How many moves the player has made, undone ones too.
    pub fn move_count(&self) -> usize {
        self.all_moves().count()
    }

    /// Has no move been made but the plan's own first press?
    pub fn is_at_start(&self) -> bool {
        self.move_count() <= usize::from(self.plan.start.is_some())
    }

    pub fn has_same_moves(&self, other: &History) -> bool {
        self.done == other.done && self.turns == other.turns
    }

    /// Does it begin with all the moves that the player has made in the other?
    pub fn includes_moves_of(&self, other: &History) -> bool {
        self.all_moves().take(other.move_count()).eq(other.all_moves())
    }

    /// Is this the other game, perhaps with more moves?
    pub fn continues(&self, other: &History) -> bool {
        let is_same_game = self.plan.seed.text == other.plan.seed.text
            && self.plan.layout == other.plan.layout
            && self.plan.round == other.plan.round
            && self.plan.is_like(&other.plan);
        is_same_game && self.includes_moves_of(other)
    }

    /// The press that laid the mines, unless the sketch made that by itself.
    pub fn first_open(&self) -> Option<usize> {
        let end = self.opened_after.unwrap_or(self.done).min(self.done);
        let first = self.turns[..end].iter().find(|turn| matches!(turn.made, Move::Open(_)))?;
        first.made.index()
    }

    /// Has the first press been made, by the player or by the sketch?
    pub fn has_begun(&self) -> bool {
        self.first_open().is_some() || self.opened_after.is_some()
    }

    /// Was a no-guess board asked for, and none dealt?
    pub fn no_guess_failed(&self) -> bool {
        self.plan.no_guess && self.dealt.is_none() && self.has_begun()
    }

    /// A move of the player's ends what could be redone, and any other turn leaves that.
    pub fn add(&mut self, turn: Turn) {
        if turn.is_by_player {
            self.turns.truncate(self.done);
            self.turns_since_undo = 0;
            self.new_games_in_a_row = 0;
        } else if self.done < self.turns.len() {
            self.turns_since_undo += 1;
        }
        self.turns.insert(self.done, turn);
        self.done += 1;
    }

    /// Goes back one move of the player's.
    pub fn undo(&mut self) {
        let second = self.last_second();
        self.forget_turns_since_undo();
        self.done = (0..self.done).rfind(|&turn| self.begins_move(turn)).unwrap_or(0);
        self.move_clock_from(second);
    }

    /// Goes on one move of the player's.
    pub fn redo(&mut self) {
        let second = self.last_second();
        self.forget_turns_since_undo();
        let end = self.turns.len();
        self.done = (self.done + 1..end).find(|&turn| self.begins_move(turn)).unwrap_or(end);
        self.move_clock_from(second);
    }

    /// Makes it as if the player's latest move had never been made. It cannot be redone.
    pub fn forget_latest_move(&mut self) {
        if let Some(turn) = self.turns[..self.done].iter().rposition(|turn| turn.is_by_player) {
            self.turns.remove(turn);
            self.done -= 1;
            self.clicks = self.clicks.saturating_sub(1);
        }
    }

    fn forget_turns_since_undo(&mut self) {
        let first = self.done - self.turns_since_undo;
        self.turns.drain(first..self.done);
        self.done = first;
        self.turns_since_undo = 0;
    }

    /// If an undo or a redo has crossed a `Move::Second`, sets the clock to the last one made.
    fn move_clock_from(&mut self, second_before: i32) {
        if self.last_second() != second_before {
            self.stop_clock_at(self.last_second());
        }
    }

    /// Do undo and redo stop before this turn? A key or a click that the sketch has passed on goes
    /// together with the move that the library then made of it.
    fn begins_move(&self, turn: usize) -> bool {
        let next = self.turns[turn..].iter().find(|next| !next.is_passed_on());
        if next.is_some_and(|next| !next.made.is_for_optional_function()) {
            turn == 0 || !self.turns[turn - 1].is_passed_on()
        } else {
            self.turns[turn].is_by_player
        }
    }

    fn last_second(&self) -> i32 {
        for turn in self.turns[..self.done].iter().rev() {
            if let Move::Second(second) = turn.made {
                return second;
            }
        }
        0
    }

    pub fn stop_clock_at(&mut self, second: i32) {
        self.clock = Clock::stopped_at(second.max(0) as u64 * 1000);
        self.last_second_sent = second;
    }

    /// Takes in the time, the clicks, the help and the try that another copy of this game has had.
    pub fn catch_up_with(&mut self, copy: &History, now: f64) {
        self.clock.catch_up(copy.clock, now);
        self.clicks = self.clicks.max(copy.clicks);
        self.aid = self.aid.or(copy.aid);
        self.try_at_board = self.try_at_board.max(copy.try_at_board);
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
        if !self.plan.is_like(&other.plan) {
            return false;
        }
        if self.given_mines().is_some() {
            return self.given_mines() == other.given_mines();
        }
        let is_same_press = self.first_open().is_none() || self.first_open() == other.first_open();
        is_same_press && self.plan.seed.text == other.plan.seed.text
    }

    /// The first press that it takes to get this board. A given layout is the same after any.
    fn start_of_board(&self) -> Option<usize> {
        if self.plan.layout.is_some() { self.plan.start } else { self.first_open() }
    }

    /// `None` unless this is a race on one certain board.
    pub fn race_key(&self) -> Option<RaceKey> {
        let of_board = || RaceKey::of(&Plan { start: self.start_of_board(), ..self.plan.clone() });
        self.plan.is_class_race().then(of_board)
    }

    /// The same board again.
    pub fn for_retry(&self) -> History {
        let has_layout = self.plan.layout.is_some();
        let start = self.start_of_board();
        // Where the sketch made that press, it takes the same turns.
        let is_sketchs_press = !has_layout && start.is_none();
        let done = if is_sketchs_press { self.opened_after.unwrap_or(0) } else { 0 };
        History {
            dealt: self.dealt.clone(),
            items: self.items.clone(),
            turns: self.turns[..done].to_vec(),
            done,
            aid: Some(Aid::Retry),
            ..History::new(Plan { start, ..self.plan.clone() })
        }
    }
}
