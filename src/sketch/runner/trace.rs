//! What the sketch did in one move.

use super::requests::Items;
use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Debug;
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

/// What cells held at an earlier moment, by their addresses.
pub(crate) type Past = BTreeMap<usize, Rc<dyn Value>>;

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
pub(crate) enum Sign {
    /// A function or closure begins: its name, its first line, and the line of its `}` if it can
    /// run into that.
    Enter(&'static str, u32, Option<u32>),
    /// A statement begins on this line, with this many variables in scope.
    Line(u32, usize),
    Condition(bool),
    /// Whether a `for` has another turn.
    Turn(bool),
    /// The variable at this place among those in scope, and its value if that can be read.
    Variable(usize, &'static str, Option<String>),
    /// The function gives this back.
    Return(Option<String>),
    Exit,
}

#[derive(Debug, Default)]
pub(crate) struct Trace {
    /// Empty unless they were asked for.
    pub events: Vec<Event>,
    /// What the probes reported, if the sketch has any. Each has the count of events before it.
    pub signs: Vec<(usize, Sign)>,
    /// There were more events than were kept.
    pub cut_short: bool,
    /// How many calls of `mouse_pressed` were made, and the greatest depth of one.
    pub calls: usize,
    pub deepest: usize,
    /// The move wrote to a cell.
    pub wrote: bool,
    /// The sketch says that it has used the key or the click.
    pub is_used: bool,
    /// The stored items that it has read.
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
