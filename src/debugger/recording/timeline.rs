//! A move as a list of moments, with the calls that those refer to.

use super::stack_frame::StackFrame;
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Default)]
pub struct Timeline {
    /// The first is always the `Start`, and the last the `End`.
    pub moments: Vec<TimelineMoment>,
    /// In the order in which they began.
    pub calls: Vec<ButtonCall>,
    /// In the order in which they began. Empty without probes.
    pub frames: Vec<StackFrame>,
    /// For each button that opened, how many had opened before it.
    pub ranks: BTreeMap<usize, usize>,
}

impl Timeline {
    /// Has stepping go into this frame and all its callers.
    pub fn follow(&mut self, frame: usize) {
        let mut next = Some(frame);
        while let Some(index) = next
            && !self.frames[index].is_followed
        {
            self.frames[index].is_followed = true;
            next = self.frames[index].caller;
        }
    }
}

pub struct TimelineMoment {
    pub kind: MomentKind,
    /// The trace's events that it shows. All before the end of this range have happened.
    pub events: Range<usize>,
    /// The button call that is running.
    pub call: Option<usize>,
    /// The button that the running call opened last, or else the one that it was called on.
    pub subject: Option<usize>,
    /// The stack frame that is running.
    pub frame: Option<usize>,
    /// How many of that frame's events have happened.
    pub frame_events_done: usize,
    /// Stepping by call pauses here.
    pub is_stop: bool,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MomentKind {
    /// The button is pressed, and nothing has happened yet.
    Start,
    /// A button call begins.
    Enter,
    /// Cells are read or written, all on one line.
    Access,
    /// A line has run. Only with probes.
    Line,
    /// A line is about to call the stack frame with this index. Only with probes.
    BeforeCall(usize),
    /// A button call has to wait, because the stack is full.
    Postpone,
    /// A button call is not made, because the recursion is endless.
    Refuse,
    /// A button call returns.
    Return,
    End,
}

/// The counts that the panel shows: of button calls, and of the buttons opened so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub calls: usize,
    pub depth: usize,
    pub deepest: usize,
    pub opened: usize,
}

/// One call of `mouse_pressed`.
#[derive(Default)]
pub struct ButtonCall {
    pub button: usize,
    pub caller: Option<usize>,
    pub first_moment: usize,
    /// `None` if the trace was full before it returned.
    pub last_moment: Option<usize>,
    /// The moment at which it first pressed a button.
    pub first_press: Option<usize>,
    /// The other buttons that it pressed or looked at, in order.
    pub visits: Vec<NeighborVisit>,
    /// How many buttons it opened by itself: one in a recursion, and many with a queue.
    pub opened: usize,
}

pub struct NeighborVisit {
    pub button: usize,
    pub moment: usize,
    /// False if the call only read whether that button is open.
    pub is_pressed: bool,
}
