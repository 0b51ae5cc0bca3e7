//! Finds in the record of a move which buttons opened, and when. It asks the sketch's own `tile`,
//! as the cells were before and after each write, so no name of a field is assumed.

use crate::sketch::Look;
use crate::sketch::runner::{Access, Event, Past};
use std::collections::BTreeMap;
use std::rc::Rc;

pub(super) struct Openings {
    /// For each cell of the record that is a field of a button: the button, and where in that it is.
    fields: BTreeMap<usize, Option<(usize, usize)>>,
    /// For each event, the button that it opened.
    pub by_event: Vec<Option<usize>>,
    /// The field whose write opens a button. In the shipped sketch, that is `clicked`.
    latch: Option<usize>,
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
    pub fn find(game: Look, events: &[Event]) -> Openings {
        let (grid, mut fields, mut latch) = (game.grid(), BTreeMap::new(), None);
        fields.extend(events.iter().filter_map(Event::access).map(|access| (access.cell, None)));
        for (index, memory) in (0..grid.area()).map(|index| (index, game.memory(index))) {
            let start = memory.start;
            fields.range_mut(memory).for_each(|(cell, it)| *it = Some((index, cell - start)));
        }

        let is_open = |past: &Rc<Past>, index: usize| game.at(Some(past)).tile(index).is_open();
        let mut past = Rc::new(past_before(events));
        let opened_by = |event: &Event| match event {
            Event::Access(Access { cell, value, old: Some(_), .. }) => {
                let covered = fields[cell].filter(|it| !is_open(&past, it.0));
                Rc::make_mut(&mut past).insert(*cell, value.clone());
                let (index, field) = covered.filter(|it| is_open(&past, it.0))?;
                latch.get_or_insert(field);
                Some(index)
            }
            _ => None,
        };
        Openings { by_event: events.iter().map(opened_by).collect(), fields, latch }
    }

    pub fn owner(&self, access: &Access) -> Option<usize> {
        self.fields[&access.cell].map(|it| it.0)
    }

    /// The button of which this reads whether it is open.
    pub fn asked(&self, access: &Access) -> Option<usize> {
        let (index, field) = self.fields[&access.cell]?;
        (access.old.is_none() && Some(field) == self.latch).then_some(index)
    }
}
