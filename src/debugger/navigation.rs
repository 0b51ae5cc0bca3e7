//! Every way to move through a recording. Each one picks a moment, and shows it.

use super::playback::{Playback, SoughtCall};
use super::recording::{FrameEvent, MomentKind, StackFrame};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stride {
    Call,
    Line,
}

/// A position that can be found again in the same move of an edited sketch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bookmark {
    /// How many button calls have begun. `usize::MAX` at the end of the move.
    pub calls: usize,
    /// The steps since the latest of those calls began. In a sought call, since that one began.
    pub steps: usize,
}

impl Playback {
    /// Goes this many steps on, or back if it is negative, as far as there are any.
    pub fn advance(&mut self, steps: isize, stride: Stride) {
        self.advance_from(self.position(), steps, stride);
    }

    /// Goes into the calls that this line has made. If there are none, goes a line on.
    pub fn step_into(&mut self) {
        if let Some(frame) = self.first_call_stepped_over()
            && let Some(first_moment) = frame.first_moment
        {
            self.entered_statements.push(frame.calling_statement);
            self.show(first_moment);
        } else {
            self.advance(1, Stride::Line);
        }
    }

    /// Goes on until the running call has returned.
    pub fn step_out(&mut self) {
        let last_moment = if let Some(top) = self.top_frame() {
            let StackFrame { calling_statement, last_moment, .. } = *top.frame;
            self.entered_statements.retain(|&statement| statement < calling_statement);
            last_moment
        } else if let Some(call) = self.stack().next() {
            call.last_moment
        } else {
            Some(self.position())
        };
        self.advance_from(last_moment.unwrap_or(self.end()), 1, Stride::Line);
    }

    /// Goes to the first call that matches `call`: a name such as "is_won", or a name with its
    /// arguments such as "count_mines(0, 1)". Returns whether the move has made one.
    pub fn go_into(&mut self, call: &str) -> bool {
        let frames = &self.recording.timeline.frames;
        let Some(found) = frames.iter().position(|frame| matches_call(frame, call)) else {
            return false;
        };
        let Some(first_moment) = frames[found].first_moment else { return false };
        for index in std::iter::successors(Some(found), |&index| frames[index].caller) {
            if !frames[index].is_followed {
                self.entered_statements.push(frames[index].calling_statement);
            }
        }
        // A bookmark finds a followed call again by itself.
        self.sought = if frames[found].is_followed {
            None
        } else {
            Some(SoughtCall { name: call.into(), frame: found })
        };
        self.show(first_moment);
        true
    }

    /// The call that `go_into` went into, for as long as it is on show.
    pub fn sought_call(&self) -> Option<&str> {
        self.running_sought_call().map(|sought| sought.name.as_str())
    }

    pub fn bookmark(&self, stride: Stride) -> Bookmark {
        let calls = if self.is_finished() { usize::MAX } else { self.counts().calls };
        let start = self.start_of_sought_call().unwrap_or(self.start_of_call(calls));
        let since_start = start + 1..=self.position();
        Bookmark {
            calls,
            steps: since_start.filter(|&moment| self.is_step(moment, stride)).count(),
        }
    }

    pub fn go_to(&mut self, bookmark: Bookmark, stride: Stride) {
        self.advance_from(self.start_of_call(bookmark.calls), bookmark.steps as isize, stride);
    }

    fn end(&self) -> usize {
        self.timeline().moments.len() - 1
    }

    fn advance_from(&mut self, start: usize, steps: isize, stride: Stride) {
        let is_step = |&moment: &usize| self.is_step(moment, stride);
        let count = steps.unsigned_abs();
        let target = if steps < 0 {
            (0..start).rev().filter(is_step).take(count).last()
        } else {
            (start + 1..=self.end()).filter(is_step).take(count).last()
        };
        self.show(target.unwrap_or(start));
    }

    fn is_step(&self, index: usize, stride: Stride) -> bool {
        let moment = &self.timeline().moments[index];
        if stride == Stride::Call {
            return moment.is_stop;
        }
        // Without probes, every moment is a step.
        let Some(frame) = moment.frame else { return true };
        match moment.kind {
            MomentKind::Postpone | MomentKind::Refuse => true,
            MomentKind::BeforeCall(callee) => self.is_stepped_into(callee),
            MomentKind::Line => self.is_stepped_into(frame),
            _ => {
                let ends_frame = self.timeline().frames[frame].last_moment == Some(index);
                ends_frame && self.is_stepped_into(frame)
            }
        }
    }

    fn first_call_stepped_over(&self) -> Option<&StackFrame> {
        for event in self.line_events() {
            if let FrameEvent::CallReturned(frame) = event
                && !self.is_stepped_into(frame)
            {
                return Some(&self.timeline().frames[frame]);
            }
        }
        None
    }

    /// The first moment by which this many button calls have begun, or else the end.
    fn start_of_call(&self, calls: usize) -> usize {
        let moments = &self.timeline().moments;
        moments.partition_point(|moment| moment.counts.calls < calls).min(self.end())
    }

    fn running_sought_call(&self) -> Option<&SoughtCall> {
        let sought = self.sought.as_ref()?;
        let frame = &self.timeline().frames[sought.frame];
        let moments = frame.first_moment?..=frame.last_moment.unwrap_or(self.end());
        let is_running = moments.contains(&self.position());
        if is_running && self.is_stepped_into(sought.frame) { Some(sought) } else { None }
    }

    fn start_of_sought_call(&self) -> Option<usize> {
        self.timeline().frames[self.running_sought_call()?.frame].first_moment
    }
}

fn matches_call(frame: &StackFrame, call: &str) -> bool {
    let arguments: Vec<String> =
        frame.arguments().iter().map(|argument| argument.value.to_string()).collect();
    let with_arguments = format!("{}({})", frame.name, arguments.join(", "));
    frame.first_moment.is_some() && (call == frame.name || call == with_arguments)
}
