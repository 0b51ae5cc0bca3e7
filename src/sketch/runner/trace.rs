//! What the sketch did in one move.

use super::requests::Items;
use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::{self, Debug, Display, Formatter};
use std::panic::Location;
use std::rc::Rc;

/// What a [`Cell`](super::Cell) can hold.
pub(crate) trait Value: Any + Debug {
    /// A copy for the trace to keep.
    fn snapshot(&self) -> Rc<dyn Value>;
}

impl<T: Clone + Any + Debug> Value for T {
    fn snapshot(&self) -> Rc<dyn Value> {
        Rc::new(self.clone())
    }
}

/// An earlier moment of a trace.
#[derive(Clone, Default)]
pub(crate) struct Past {
    /// How many of its events had happened.
    pub events_done: usize,
    /// What the cells that have changed since held then, by their addresses.
    pub cells: BTreeMap<usize, Rc<dyn Value>>,
}

/// One `get` or `set`.
#[derive(Debug)]
pub(crate) struct Access {
    /// Where it is in the code.
    pub place: &'static Location<'static>,
    /// The cell's address.
    pub cell: usize,
    pub value: Rc<dyn Value>,
    /// What a `set` replaced; `None` for a `get`.
    pub old: Option<Rc<dyn Value>>,
}

impl Access {
    pub fn is_write(&self) -> bool {
        self.old.is_some()
    }
}

#[derive(Debug)]
pub(crate) enum Event {
    /// `mouse_pressed` begins on the button in this row and column.
    Enter(i32, i32, &'static Location<'static>),
    /// The latest call that is still running returns.
    Return,
    /// A call is too deep for the stack, and will be made later.
    Postpone(i32, i32),
    /// A call is not made at all, because the recursion is endless.
    Refuse(i32, i32),
    Access(Access),
}

/// What a probe reports.
#[derive(Clone, Debug)]
pub(crate) enum ProbeEvent {
    /// A function or closure begins. `closing_line` is that of its `}`, unless it has a result.
    Enter {
        name: &'static str,
        first_line: u32,
        closing_line: Option<u32>,
    },
    /// A statement begins.
    Line {
        number: u32,
        variables_in_scope: usize,
    },
    Condition(bool),
    /// Whether a `for` has another turn.
    Turn(bool),
    /// A variable gets a value. `slot` is its position among those in scope.
    Variable {
        slot: usize,
        name: &'static str,
        value: ProbedValue,
    },
    /// The function gives this back.
    Return(ProbedValue),
    /// The function or closure has ended.
    Exit,
    /// A continuous trace ends here, with no line left out. Functions may still be running.
    End,
}

#[derive(Debug)]
pub(crate) struct TracedProbeEvent {
    /// How many of the trace's events came before it.
    pub events_before: usize,
    pub event: ProbeEvent,
}

/// A value of the sketch, as a probe read it.
#[derive(Clone, Debug, PartialEq)]
pub enum ProbedValue {
    Text(String),
    /// A button, or a pair of numbers that may name one.
    Place {
        row: i32,
        col: i32,
    },
    /// The game or `()`, which tell nothing.
    Hidden,
    /// Its type cannot be read, or it may have changed since it was read.
    Unknown,
}

impl ProbedValue {
    /// `None` if there is nothing to tell.
    pub(crate) fn text(&self) -> Option<String> {
        match self {
            ProbedValue::Text(text) => Some(text.clone()),
            ProbedValue::Place { row, col } => Some(format!("({row}, {col})")),
            ProbedValue::Hidden | ProbedValue::Unknown => None,
        }
    }
}

impl Display for ProbedValue {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(self.text().as_deref().unwrap_or("?"))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Trace {
    /// Empty unless they were asked for.
    pub events: Vec<Event>,
    /// Empty unless the sketch has probes.
    pub probe_events: Vec<TracedProbeEvent>,
    /// There were more events than were kept.
    pub cut_short: bool,
    /// How many calls of `mouse_pressed` were made, and the greatest depth of one.
    pub calls: usize,
    pub deepest: usize,
    /// The move wrote to a cell, or took a random number.
    pub wrote: bool,
    /// The sketch says that it has used the key or the click.
    pub is_used: bool,
    /// The stored items that the move has read.
    pub items: Items,
    /// The recursion did not end by itself, and was stopped.
    pub endless: bool,
}

impl Event {
    pub fn access(&self) -> Option<&Access> {
        match self {
            Event::Access(access) => Some(access),
            _ => None,
        }
    }

    /// Where it happened in the code, if that is known.
    pub fn place(&self) -> Option<&'static Location<'static>> {
        match self {
            Event::Enter(.., place) | Event::Access(Access { place, .. }) => Some(place),
            Event::Return | Event::Postpone(..) | Event::Refuse(..) => None,
        }
    }
}
