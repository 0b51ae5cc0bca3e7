//! Finds in the record of a move which buttons opened, and when. It asks the sketch's own `tile`,
//! as the cells were before and after each write, so no name of a field is assumed.

use crate::sketch::runner::{Access, Event, Past};
use crate::sketch::{Look, Tile};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub(super) struct Openings {
    /// The button that each cell of the record is a field of, if it is a button's.
    pub owners: BTreeMap<usize, usize>,
    /// The button that an event opened, by the event's number.
    pub by_event: BTreeMap<usize, usize>,
    /// The cells of the field whose write opens a button. In the shipped sketch, that is `clicked`.
    pub latches: BTreeSet<usize>,
}

/// What the cells held before these events, the last of a record.
pub(super) fn past_before(events: &[Event]) -> Past {
    let mut past = Past::new();
    for Access { cell, old, .. } in events.iter().rev().filter_map(Event::access) {
        past.extend(old.clone().map(|old| (*cell, old)));
    }
    past
}

impl Openings {
    pub fn find(game: Look, before: &[Tile], events: &[Event]) -> Openings {
        let grid = game.grid();
        let (mut cells, mut owners) = (BTreeSet::new(), BTreeMap::new());
        cells.extend(events.iter().filter_map(Event::access).map(|access| access.cell));
        for index in 0..grid.area() {
            owners.extend(cells.range(game.memory(index)).map(|&cell| (cell, index)));
        }

        let is_open = |past: &Rc<Past>, index: usize| game.at(Some(past)).tile(index).is_open();
        let (mut past, mut by_event) = (Rc::new(past_before(events)), BTreeMap::new());
        for (at, event) in events.iter().enumerate() {
            let was_covered = match event {
                Event::Access(Access { cell, value, old: Some(_), .. }) => {
                    let covered = owners.get(cell).copied().filter(|&it| !is_open(&past, it));
                    Rc::make_mut(&mut past).insert(*cell, value.clone());
                    covered
                }
                // Rust's own `Cell` tells nothing. In a sketch that uses it, a call opens.
                &Event::Enter(row, col, _) if cells.is_empty() => {
                    grid.find(row, col).filter(|&index| !before[index].is_open())
                }
                _ => None,
            };
            by_event.extend(was_covered.filter(|&it| is_open(&past, it)).map(|index| (at, index)));
        }

        let field = |cell: &usize| cell - game.memory(owners[cell]).start;
        let first = by_event.keys().next().and_then(|&at| events[at].access());
        let latch = first.map(|access| field(&access.cell));
        cells.retain(|cell| owners.contains_key(cell) && Some(field(cell)) == latch);
        Openings { owners, by_event, latches: cells }
    }
}
