//! All that it takes to make a game again: its plan and its moves.

use super::clock::Clock;
use crate::settings::{Layout, Plan};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Open,
    Flag,
    Chord,
    /// Turns a flag into a question mark, or takes the question mark off.
    Question,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Move {
    pub kind: Kind,
    pub index: usize,
}

/// Why a game sets no record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aid {
    Undo,
    Retry,
    Hint,
    Odds,
    Peek,
    Seed,
    Layout,
}

impl Aid {
    pub fn reason(self) -> &'static str {
        match self {
            Aid::Undo => "undo was used",
            Aid::Retry => "this is a retry",
            Aid::Hint => "a hint was used",
            Aid::Odds => "the odds were shown",
            Aid::Peek => "the mines were peeked at",
            Aid::Seed => "the seed was chosen",
            Aid::Layout => "the layout was given",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    pub plan: Plan,
    /// What the no-guess generator made of the first opening press.
    pub dealt: Option<Layout>,
    /// Only moves that changed something.
    pub moves: Vec<Move>,
    /// How many of the moves are made. The rest were undone, and can be redone.
    pub done: usize,
    /// Every move that was tried, wasted ones too.
    pub clicks: u32,
    pub clock: Clock,
    pub aid: Option<Aid>,
}

impl History {
    pub fn new(plan: Plan) -> History {
        let aid = plan.layout.as_ref().map(|_| Aid::Layout);
        let aid = aid.or(plan.seed.chosen.then_some(Aid::Seed));
        let clock = Clock::default();
        History { plan, dealt: None, moves: Vec::new(), done: 0, clicks: 0, clock, aid }
    }

    pub fn made(&self) -> &[Move] {
        &self.moves[..self.done]
    }

    /// The press that laid the mines.
    pub fn first_open(&self) -> Option<usize> {
        self.made().iter().find(|made| made.kind == Kind::Open).map(|made| made.index)
    }

    /// Was a no-guess board asked for, and none found?
    pub fn no_guess_failed(&self) -> bool {
        self.plan.no_guess && self.dealt.is_none() && self.first_open().is_some()
    }

    /// The same board again, from just after the press that it starts with.
    pub fn for_retry(&self) -> History {
        let start = self.exact_plan().start.map(|index| Move { kind: Kind::Open, index });
        let moves: Vec<Move> = start.into_iter().collect();
        let (done, dealt, aid) = (moves.len(), self.dealt.clone(), Some(Aid::Retry));
        History { dealt, moves, done, clicks: done as u32, aid, ..History::new(self.plan.clone()) }
    }

    /// The plan of exactly this board, first press included.
    pub fn exact_plan(&self) -> Plan {
        match (&self.plan.layout, self.first_open()) {
            (Some(_), _) | (_, None) => self.plan.clone(),
            (None, start) => Plan { start, ..self.plan.clone() },
        }
    }
}
