//! What the sketch did in one move.

use super::Items;
use super::probe::Sign;
use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::panic::Location;
use std::rc::Rc;

/// A longer move is counted in full, but only its start is kept.
const MAX_EVENTS: usize = 300_000;

/// What a [`Cell`](super::Cell) can hold.
pub(crate) trait Value: Any + Debug {
    fn kept(&self) -> Rc<dyn Value>;
}

impl<T: Clone + Any + Debug> Value for T {
    fn kept(&self) -> Rc<dyn Value> {
        Rc::new(self.clone())
    }
}

/// What cells held at an earlier moment, by their addresses.
pub(crate) type Past = BTreeMap<usize, Rc<dyn Value>>;

/// One `get` or `set`.
#[derive(Debug)]
pub(crate) struct Access {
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
    Postpone(i32, i32),
    /// A call is not made at all, because the recursion is endless.
    Refuse(i32, i32),
    Access(Access),
}

#[derive(Debug, Default)]
pub(crate) struct Trace {
    /// Empty unless they were asked for.
    pub events: Vec<Event>,
    /// What the probes said, if the sketch has any, each after so many events.
    pub signs: Vec<(usize, Sign)>,
    /// There were more events than were kept.
    pub cut_short: bool,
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

impl Trace {
    /// Returns whether there was room.
    pub(super) fn add(&mut self, event: impl FnOnce() -> Event) -> bool {
        self.cut_short = self.events.len() == MAX_EVENTS;
        if !self.cut_short {
            self.events.push(event());
        }
        !self.cut_short
    }
}

impl Event {
    pub fn access(&self) -> Option<&Access> {
        if let Event::Access(access) = self { Some(access) } else { None }
    }

    pub fn place(&self) -> Option<&'static Location<'static>> {
        if let Event::Enter(.., place) = self { Some(place) } else { Some(self.access()?.place) }
    }
}
