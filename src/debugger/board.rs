//! What the board shows at the moment on show. Buttons go by their indexes.

use super::playback::Playback;
use super::recording::{ButtonCall, LineEvent};
use crate::sketch::runner::probe::ProbedValue;
use crate::sketch::{Look, Tile};

/// An arrow in the tree of calls.
#[derive(Debug, PartialEq)]
pub(crate) struct CallArrow {
    pub from: usize,
    pub to: usize,
}

impl Playback {
    /// Such as "(0, 1)".
    pub(super) fn button_name(&self, button: usize) -> String {
        let (row, col) = self.recording.grid.place(button);
        format!("({row}, {col})")
    }

    pub fn tile(&self, game: Look, button: usize) -> Tile {
        self.unrecorded_tile(button).unwrap_or_else(|| game.at(self.past()).tile(button))
    }

    /// The past cannot undo the writes that a full trace has left out. So in such a move, a button
    /// that has not opened yet is shown as this tile, which it had before the move.
    pub fn unrecorded_tile(&self, button: usize) -> Option<Tile> {
        let past_is_incomplete = self.recording.is_cut_short && !self.is_finished();
        if past_is_incomplete && self.rank(button).is_none() {
            Some(self.recording.tiles_before[button])
        } else {
            None
        }
    }

    /// How many buttons opened before this one, if it has opened by now.
    pub fn rank(&self, button: usize) -> Option<usize> {
        let rank = *self.timeline().ranks.get(&button)?;
        if rank < self.counts().opened { Some(rank) } else { None }
    }

    /// How many buttons have a rank by the end of the move.
    pub fn rank_count(&self) -> usize {
        self.timeline().ranks.len()
    }

    /// One for each button call so far that has a caller.
    pub fn arrows(&self) -> impl Iterator<Item = CallArrow> {
        let calls = &self.timeline().calls;
        let begun = calls.iter().take(self.counts().calls);
        begun.filter_map(|call| {
            Some(CallArrow { from: calls[call.caller?].button, to: call.button })
        })
    }

    /// How many neighbors a call has visited so far.
    pub fn visits_so_far(&self, call: &ButtonCall) -> usize {
        let is_queue = call.opened > 1;
        if is_queue {
            // It loops over the neighbors of many buttons, so the count would mean nothing.
            return 0;
        }
        call.visits.partition_point(|visit| visit.moment <= self.position())
    }

    /// The buttons that a call has looked at so far, and gone past without pressing them.
    pub fn skipped(&self, call: &ButtonCall) -> Vec<usize> {
        let so_far = call.visits[..self.visits_so_far(call)].iter();
        let gone_past = so_far.filter(|visit| visit.moment < self.position());
        gone_past.filter(|visit| !visit.is_pressed).map(|visit| visit.button).collect()
    }

    /// The last button, other than the subject, whose cell this line used or that it put in a
    /// variable.
    pub fn looked_at(&self) -> Option<usize> {
        if self.is_whole_loop() {
            return None;
        }
        let events = self.line_events();
        let mut buttons = events.iter().rev().filter_map(|event| self.button_of(event));
        buttons.find(|&button| Some(button) != self.subject())
    }

    fn button_of(&self, event: &LineEvent) -> Option<usize> {
        let recording = &self.recording;
        match event {
            LineEvent::Access(event) => {
                recording.openings.owner(recording.events[*event].access()?)
            }
            LineEvent::Variable { variable, .. } => match variable.value {
                ProbedValue::Place { row, col } => recording.grid.find(row, col),
                _ => None,
            },
            _ => None,
        }
    }
}
