//! Every way to move through a recording. Each one picks a moment, and shows it.

use super::playback::Playback;
use super::recording::{LineEvent, MomentKind, StackFrame};
use crate::sketch::Code;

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
    /// The steps since the latest of those calls began.
    pub steps: usize,
}

impl Playback {
    /// Goes this many steps on, or back if it is negative, as far as there are any.
    pub fn advance(&mut self, steps: isize, stride: Stride) {
        self.advance_from(self.position(), steps, stride);
    }

    /// Goes into the calls that this line has made. If there are none, goes a line on.
    pub fn step_into(&mut self) {
        if let Some(frame) = self.first_call_to_step_into()
            && let Some(first_moment) = frame.first_moment
        {
            self.entered_statements.push(frame.calling_statement);
            self.show(first_moment);
        } else {
            self.advance(1, Stride::Line);
        }
    }

    /// Goes on until the running call has returned. A step back then leads into that call again.
    pub fn step_out(&mut self) {
        let entered_before = self.entered_statements.clone();
        let mut left_statement = None;
        let last_moment = if let Some(top) = self.top_frame() {
            let StackFrame { calling_statement, last_moment, is_followed, .. } = *top.frame;
            if !is_followed {
                left_statement = Some(calling_statement);
            }
            // This passes over the statement's later calls too, such as those of a closure.
            self.entered_statements.retain(|&statement| statement < calling_statement);
            last_moment
        } else if let Some(call) = self.stack().next() {
            call.last_moment
        } else {
            Some(self.position())
        };
        self.advance_from(last_moment.unwrap_or(self.end()), 1, Stride::Line);
        self.entered_statements = entered_before;
        self.just_left_statement = left_statement;
    }

    /// Goes to the next step on this line, in whichever call, or else back to the last one.
    /// Returns whether the move has any.
    pub fn run_to_line(&mut self, line: u32, code: &Code) -> bool {
        let is_wanted = |&moment: &usize| self.is_step_on_line(moment, line, code);
        let next = (self.position() + 1..=self.end()).find(is_wanted);
        let Some(target) = next.or_else(|| (0..=self.position()).rfind(is_wanted)) else {
            return false;
        };
        if let Some(frame) = self.timeline().moments[target].frame {
            self.enter_with_callers(frame);
        }
        self.show(target);
        true
    }

    /// Goes back to the running call's latest step on this line. Returns whether it has had one.
    pub fn go_back_to_line(&mut self, line: u32, code: &Code) -> bool {
        let running_frame = self.top_frame().map(|top| top.index);
        let is_in_running_call = |index: usize| {
            let moment = &self.timeline().moments[index];
            match running_frame {
                Some(_) => moment.frame == running_frame,
                None => moment.call == self.moment().call,
            }
        };
        let is_wanted = |&moment: &usize| {
            is_in_running_call(moment) && self.is_step_on_line(moment, line, code)
        };
        let Some(target) = (0..self.position()).rfind(is_wanted) else { return false };
        self.show(target);
        true
    }

    /// Goes to the first step of the first call on this button. From there it goes to the next such
    /// call, and so on round. Returns whether there is any.
    pub fn go_to_button(&mut self, button: usize, stride: Stride) -> bool {
        let mut targets = Vec::new();
        for start in self.starts_of_work_on(button) {
            targets.extend((start..=self.end()).find(|&moment| self.is_step(moment, stride)));
        }
        targets.dedup();
        if targets.is_empty() {
            return false;
        }
        let next = match targets.iter().position(|&target| target == self.position()) {
            Some(current) => (current + 1) % targets.len(),
            None => 0,
        };
        self.show(targets[next]);
        true
    }

    pub fn bookmark(&self, stride: Stride) -> Bookmark {
        let calls = if self.is_finished() { usize::MAX } else { self.counts().calls };
        let start = self.start_of_call(calls);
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
        let is_held_back = matches!(moment.kind, MomentKind::Postpone | MomentKind::Refuse);
        let is_stepped_into = moment.frame.is_none_or(|frame| self.is_stepped_into(frame));
        is_held_back || (is_stepped_into && self.is_step_of_its_frame(index))
    }

    /// Would this moment be a step by line, once its frame is stepped into?
    fn is_step_of_its_frame(&self, index: usize) -> bool {
        let moment = &self.timeline().moments[index];
        // Without probes, every moment is a step.
        let Some(frame) = moment.frame else { return true };
        match moment.kind {
            MomentKind::BeforeCall(callee) => self.is_stepped_into(callee),
            MomentKind::Line | MomentKind::Postpone | MomentKind::Refuse => true,
            _ => self.timeline().frames[frame].last_moment == Some(index),
        }
    }

    fn is_step_on_line(&self, index: usize, line: u32, code: &Code) -> bool {
        self.is_step_of_its_frame(index) && self.line_at(index, code) == Some(line)
    }

    /// The line that is running at a moment. Without probes, that of its read, write or call.
    fn line_at(&self, index: usize, code: &Code) -> Option<u32> {
        let moment = &self.timeline().moments[index];
        let Some(frame) = moment.frame else {
            let event = self.recording.events[moment.events.clone()].first()?;
            return code.line_of(event.place()?);
        };
        let done = &self.timeline().frames[frame].events[..moment.frame_events_done];
        done.iter().rev().find_map(|event| match event {
            LineEvent::Line { number, .. } => Some(*number),
            _ => None,
        })
    }

    /// The moments at which the calls on a button begin. A queue opens a button without a call of
    /// its own, and then it is the moment at which that opens.
    fn starts_of_work_on(&self, button: usize) -> Vec<usize> {
        let timeline = self.timeline();
        let calls = timeline.calls.iter().filter(|call| call.button == button);
        let mut starts: Vec<usize> = calls.map(|call| call.first_moment).collect();
        if starts.is_empty()
            && let Some(&rank) = timeline.ranks.get(&button)
        {
            starts.push(timeline.moments.partition_point(|moment| moment.counts.opened <= rank));
        }
        starts
    }

    /// Has stepping go into this frame.
    fn enter_with_callers(&mut self, frame: usize) {
        let frames = &self.recording.timeline.frames;
        for index in std::iter::successors(Some(frame), |&index| frames[index].caller) {
            if !frames[index].is_followed {
                self.entered_statements.push(frames[index].calling_statement);
            }
        }
    }

    /// The first call of this line that was stepped over, or has just been stepped out of.
    fn first_call_to_step_into(&self) -> Option<&StackFrame> {
        for event in self.line_events() {
            let LineEvent::CallReturned(index) = event else { continue };
            let frame = &self.timeline().frames[index];
            let is_just_left = self.just_left_statement == Some(frame.calling_statement);
            if is_just_left || !self.is_stepped_into(index) {
                return Some(frame);
            }
        }
        None
    }

    /// The first moment by which this many button calls have begun, or else the end.
    fn start_of_call(&self, calls: usize) -> usize {
        let moments = &self.timeline().moments;
        moments.partition_point(|moment| moment.counts.calls < calls).min(self.end())
    }
}
