//! Finds which writes of a trace opened a button. It asks the sketch's own `tile` before and after
//! each write, so it need not know the name of any field.

use crate::sketch::Look;
use crate::sketch::runner::{Access, Event, Past};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub struct Openings {
    /// The trace's cells that are part of a button, by their addresses.
    fields: BTreeMap<usize, ButtonField>,
    /// The button that an event opened, by the event's index.
    opened_by: BTreeMap<usize, usize>,
    /// The offset of the field whose write opens a button: `clicked`, in the shipped sketch.
    open_field: Option<usize>,
}

#[derive(Clone, Copy)]
struct ButtonField {
    button: usize,
    /// In bytes, from the start of the button. It tells one field from another.
    offset: usize,
}

/// What the cells held after this many of a trace's events.
pub fn past_before(events: &[Event], events_done: usize) -> Past {
    let mut past = Past { events_done, ..Past::default() };
    // Backwards, so that a cell is left with what its earliest write replaced.
    for access in events[events_done..].iter().rev().filter_map(Event::access) {
        if let Some(old) = &access.old {
            past.cells.insert(access.cell, old.clone());
        }
    }
    past
}

impl Openings {
    pub fn find(game: Look, events: &[Event]) -> Openings {
        let fields = button_fields(game, events);
        let mut opened_by = BTreeMap::new();
        let mut open_field = None;

        // Goes back to before the move, and makes each write again.
        let mut past = Rc::new(past_before(events, 0));
        let is_open = |past: &Rc<Past>, button| game.at(Some(past)).tile(button).is_open();
        for (index, event) in events.iter().enumerate() {
            let Some(access) = event.access() else { continue };
            if !access.is_write() {
                continue;
            }
            let field = fields.get(&access.cell);
            let was_covered = field.is_some_and(|field| !is_open(&past, field.button));
            let after_write = Rc::make_mut(&mut past);
            after_write.events_done = index + 1;
            after_write.cells.insert(access.cell, access.value.clone());
            if let Some(field) = field
                && was_covered
                && is_open(&past, field.button)
            {
                opened_by.insert(index, field.button);
                open_field = open_field.or(Some(field.offset));
            }
        }
        Openings { fields, opened_by, open_field }
    }

    /// The button that the event with this index opened.
    pub fn opened_by(&self, event: usize) -> Option<usize> {
        self.opened_by.get(&event).copied()
    }

    /// The button whose cell is read or written.
    pub fn owner(&self, access: &Access) -> Option<usize> {
        self.fields.get(&access.cell).map(|field| field.button)
    }

    /// If this reads whether a button is open, that button.
    pub fn asked_if_open(&self, access: &Access) -> Option<usize> {
        let field = self.fields.get(&access.cell)?;
        let is_open_field = Some(field.offset) == self.open_field;
        if is_open_field && !access.is_write() { Some(field.button) } else { None }
    }
}

fn button_fields(game: Look, events: &[Event]) -> BTreeMap<usize, ButtonField> {
    let cells: BTreeSet<usize> =
        events.iter().filter_map(Event::access).map(|access| access.cell).collect();
    let mut fields = BTreeMap::new();
    for button in 0..game.grid().area() {
        let memory = game.memory(button);
        for &cell in cells.range(memory.clone()) {
            fields.insert(cell, ButtonField { button, offset: cell - memory.start });
        }
    }
    fields
}
