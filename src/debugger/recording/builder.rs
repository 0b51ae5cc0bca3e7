//! A timeline that is being built, and how things stand at its end.

use super::stack_frame::StackFrame;
use super::timeline::{ButtonCall, Counts, MomentKind, Timeline, TimelineMoment};

#[derive(Default)]
pub struct TimelineBuilder {
    pub timeline: Timeline,
    /// The index of the trace's event that is being read, or is next.
    pub next_event: usize,
    // The next moment gets these four, which `TimelineMoment` explains.
    pub call: Option<usize>,
    pub subject: Option<usize>,
    pub frame: Option<usize>,
    pub counts: Counts,
}

impl TimelineBuilder {
    pub fn new(pressed: Option<usize>) -> TimelineBuilder {
        let mut builder = TimelineBuilder::default();
        builder.add(MomentKind::Start);
        builder.timeline.moments[0].subject = pressed;
        builder
    }

    /// The index that the next moment will have.
    pub fn next_moment(&self) -> usize {
        self.timeline.moments.len()
    }

    pub fn last_moment(&self) -> usize {
        self.next_moment() - 1
    }

    pub fn running_call(&mut self) -> Option<&mut ButtonCall> {
        Some(&mut self.timeline.calls[self.call?])
    }

    pub fn running_frame(&mut self) -> Option<&mut StackFrame> {
        Some(&mut self.timeline.frames[self.frame?])
    }

    pub fn add(&mut self, kind: MomentKind) {
        use MomentKind::*;
        let event_count = match kind {
            Enter | Access | Postpone | Refuse | Return => 1,
            Start | Line | BeforeCall(_) | End => 0,
        };
        let moment = TimelineMoment {
            kind,
            events: self.next_event..self.next_event + event_count,
            call: self.call,
            subject: self.subject,
            frame: self.frame,
            frame_events_done: self.running_frame().map_or(0, |frame| frame.events.len()),
            is_stop: matches!(kind, Start | Postpone | Refuse | Return | End),
            counts: self.counts,
        };
        self.timeline.moments.push(moment);
    }

    pub fn finish(mut self, totals: Counts) -> Timeline {
        if self.timeline.calls.is_empty() {
            // The start shows the board just before the first call. With no call, that would be the
            // board after the move, so show the one before it.
            self.timeline.moments[0].events = 0..0;
        }
        self.call = None;
        self.subject = None;
        self.frame = None;
        self.counts = totals;
        self.add(MomentKind::End);
        self.timeline
    }
}
