//! A position in a recording, and the calls that are running there. `navigation`, `board` and
//! `text` give [`Playback`] its other methods.

use super::recording::{ButtonCall, Counts, LineEvent, MomentKind, Recording, TimelineMoment};
use super::recording::{StackFrame, Timeline, past_before};
use crate::sketch::connect::is_live;
use crate::sketch::runner::{Past, Trace};
use crate::sketch::{Look, Tile};
use std::iter::successors;
use std::rc::Rc;

pub(crate) struct Playback {
    pub(super) recording: Recording,
    /// The statements whose calls the player has stepped into, by the moments at which they began.
    pub(super) entered_statements: Vec<usize>,
    /// The one of those that a step out has left, until the position changes again.
    pub(super) just_left_statement: Option<usize>,
    /// Only an inspection has them.
    pub(super) captions: Option<Captions>,
    /// The index of the moment on show.
    position: usize,
    past: Rc<Past>,
}

/// What is said of a call that is no move.
pub(super) struct Captions {
    /// The story while no button call is running.
    pub running: String,
    /// A line of the function to list while none is running.
    pub home_line: u32,
    pub last_story: String,
    /// In place of the last line's values.
    pub last_values: Option<String>,
}

/// A stack frame at the moment on show.
pub(super) struct ActiveFrame<'a> {
    /// In the timeline's frames.
    pub index: usize,
    pub frame: &'a StackFrame,
    pub events_done: usize,
}

impl Playback {
    /// At the start of a move. The arguments are those of [`Recording::new`].
    pub fn new(
        game: Look,
        pressed: Option<usize>,
        tiles_before: Vec<Tile>,
        trace: Trace,
    ) -> Playback {
        let mut playback = Playback {
            recording: Recording::new(game, pressed, tiles_before, trace),
            entered_statements: Vec::new(),
            just_left_statement: None,
            captions: None,
            position: 0,
            past: Rc::default(),
        };
        playback.show(0);
        playback
    }

    pub(super) fn show(&mut self, moment: usize) {
        self.position = moment;
        self.just_left_statement = None;
        if self.is_at_start() {
            self.entered_statements.clear();
        }
        self.past = Rc::new(past_before(&self.recording.events, self.moment().events.end));
    }

    /// Testing `is_live` lets the optimizer drop inspections from any other page.
    pub(super) fn captions(&self) -> Option<&Captions> {
        if is_live() { self.captions.as_ref() } else { None }
    }

    pub(super) fn position(&self) -> usize {
        self.position
    }

    pub(super) fn timeline(&self) -> &Timeline {
        &self.recording.timeline
    }

    pub(super) fn moment(&self) -> &TimelineMoment {
        &self.timeline().moments[self.position]
    }

    pub fn is_at_start(&self) -> bool {
        self.moment().kind == MomentKind::Start
    }

    pub fn is_finished(&self) -> bool {
        self.moment().kind == MomentKind::End
    }

    pub fn is_returning(&self) -> bool {
        self.moment().kind == MomentKind::Return
    }

    /// Did the probes record this moment?
    pub fn has_lines(&self) -> bool {
        self.moment().frame.is_some()
    }

    /// Is this a moment within the move that no probe recorded, as when they ran out of room?
    pub fn is_missing_lines(&self) -> bool {
        !self.has_lines() && !self.is_at_start() && !self.is_finished()
    }

    pub fn counts(&self) -> Counts {
        self.moment().counts
    }

    pub fn subject(&self) -> Option<usize> {
        self.moment().subject
    }

    /// What the cells held at this moment. `None` if that is what they hold now.
    pub fn past(&self) -> Option<&Rc<Past>> {
        if self.past.cells.is_empty() { None } else { Some(&self.past) }
    }

    /// The running button call, and then its callers.
    pub fn stack(&self) -> impl Iterator<Item = &ButtonCall> {
        let calls = &self.timeline().calls;
        let indexes = successors(self.moment().call, |&call| calls[call].caller);
        indexes.map(|call| &calls[call])
    }

    /// Does stepping go into this frame, and not over it?
    pub(super) fn is_stepped_into(&self, frame: usize) -> bool {
        let frame = &self.timeline().frames[frame];
        frame.is_followed || self.entered_statements.contains(&frame.calling_statement)
    }

    /// The running frame, and then its callers, without those that are stepped over.
    pub(super) fn active_frames(&self) -> Vec<ActiveFrame<'_>> {
        let mut active = Vec::new();
        let mut next = self.moment().frame;
        let mut events_done = self.moment().frame_events_done;
        while let Some(index) = next {
            let frame = &self.timeline().frames[index];
            if self.is_stepped_into(index) {
                active.push(ActiveFrame { index, frame, events_done });
            }
            next = frame.caller;
            events_done = frame.caller_events_done;
        }
        active
    }

    /// The frame whose line is on show.
    pub(super) fn top_frame(&self) -> Option<ActiveFrame<'_>> {
        self.active_frames().into_iter().next()
    }

    /// What the line on show has done. Without probes, that is only its reads and writes.
    pub(super) fn line_events(&self) -> Vec<LineEvent> {
        match self.top_frame() {
            Some(top) => top.frame.events_of_line(top.events_done).to_vec(),
            None => self.moment().events.clone().map(LineEvent::Access).collect(),
        }
    }

    /// Without probes, a loop that uses cells on only one line is a single moment. One or two
    /// accesses, as in `n.set(n.get() + 1)`, are taken for a plain statement.
    pub(super) fn is_whole_loop(&self) -> bool {
        !self.has_lines() && self.moment().events.len() > 2
    }
}
