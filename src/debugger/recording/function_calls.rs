//! Reads the probe events into stack frames, and into a moment for each line.
//!
//! A line is shown once it has run, so that its values are known. The probes only tell when a line
//! begins, so a line's moment is added when the next one begins.

use super::builder::TimelineBuilder;
use super::stack_frame::{LineEvent, StackFrame, Variable};
use super::timeline::MomentKind;
use crate::grid::Grid;
use crate::sketch::runner::Event;
use crate::sketch::runner::probe::{ProbeEvent, TracedProbeEvent};

pub struct FunctionCallReader<'a> {
    grid: Grid,
    events: &'a [Event],
    unread: &'a [TracedProbeEvent],
}

impl<'a> FunctionCallReader<'a> {
    pub fn new(grid: Grid, events: &'a [Event], probe_events: &'a [TracedProbeEvent]) -> Self {
        FunctionCallReader { grid, events, unread: probe_events }
    }

    /// Reads the probe events that came before the trace's next event.
    pub fn catch_up(&mut self, builder: &mut TimelineBuilder) {
        while let [next, rest @ ..] = self.unread
            && next.events_before <= builder.next_event
            && !self.waits_for_button_call(builder)
        {
            read_probe_event(builder, next.event.clone());
            self.unread = rest;
        }
        if self.unread.is_empty() {
            // A frame that is still running means that the probes ran out of room.
            builder.frame = None;
        }
    }

    /// Is the next probe event a `watch_call!` that is its function's first statement? Then it is
    /// read once the button call has begun, so that the board shows that call at the `fn` line.
    fn waits_for_button_call(&self, builder: &mut TimelineBuilder) -> bool {
        let [next, after_next, ..] = self.unread else { return false };
        let event = builder.next_event;
        let is_first_line = matches!(next.event, ProbeEvent::Line { .. })
            && builder.running_frame().is_some_and(|frame| frame.first_moment.is_none());
        let leads_to_event = next.events_before == event && after_next.events_before > event;
        is_first_line && leads_to_event && matches!(self.events.get(event), Some(Event::Enter(..)))
    }

    /// Notes the running frame's part in one of the trace's events.
    pub fn read(&self, builder: &mut TimelineBuilder, event: &Event) {
        let index = builder.next_event;
        let Some(frame) = builder.running_frame() else { return };
        match *event {
            Event::Access(_) => frame.events.push(LineEvent::Access(index)),
            Event::Enter(row, col, _) => {
                frame.button = frame.button.or(self.grid.find(row, col));
                follow_running_frames(builder);
            }
            Event::Postpone(..) | Event::Refuse(..) => {
                // `watch_call!` returns from the function.
                frame.closing_line = None;
                follow_running_frames(builder);
            }
            // The return of `mouse_pressed` and the end of its frame are one moment.
            Event::Return if self.exits_after(index) => end_frame(builder),
            Event::Return => {}
        }
    }

    /// Is the end of a frame the first thing that the probes note after this event?
    fn exits_after(&self, event: usize) -> bool {
        self.unread.first().is_some_and(|next| {
            matches!(next.event, ProbeEvent::Exit) && next.events_before == event + 1
        })
    }
}

fn read_probe_event(builder: &mut TimelineBuilder, event: ProbeEvent) {
    match event {
        ProbeEvent::Enter { name, first_line, closing_line } => {
            enter_frame(builder, name, first_line, closing_line);
        }
        ProbeEvent::Line { number, variables_in_scope } => {
            begin_line(builder, number, variables_in_scope);
        }
        ProbeEvent::Condition(is_true) => add_to_frame(builder, LineEvent::Condition(is_true)),
        ProbeEvent::Turn(has_turn) => add_to_frame(builder, LineEvent::Turn(has_turn)),
        ProbeEvent::Variable { slot, name, value } => {
            let variable = Variable { name, value };
            add_to_frame(builder, LineEvent::Variable { slot, variable });
        }
        ProbeEvent::Return(value) => {
            if let Some(frame) = builder.running_frame() {
                frame.result = value.text();
                frame.closing_line = None;
            }
        }
        ProbeEvent::Exit => exit_frame(builder),
        ProbeEvent::End => {}
    }
}

fn add_to_frame(builder: &mut TimelineBuilder, event: LineEvent) {
    if let Some(frame) = builder.running_frame() {
        frame.events.push(event);
    }
}

fn enter_frame(
    builder: &mut TimelineBuilder,
    name: &'static str,
    first_line: u32,
    closing_line: Option<u32>,
) {
    let index = builder.timeline.frames.len();
    let mut frame = StackFrame {
        name,
        caller: builder.frame,
        events: vec![LineEvent::Line { number: first_line, variables_in_scope: 0 }],
        closing_line,
        ..StackFrame::default()
    };
    if let Some(caller) = builder.running_frame() {
        frame.caller_events_done = caller.events.len();
        frame.calling_statement = caller.running_statement;
        builder.add(MomentKind::BeforeCall(index));
    }
    let is_followed = frame.caller.is_none() || name == "mouse_pressed";
    builder.timeline.frames.push(frame);
    builder.frame = Some(index);
    if is_followed {
        follow_running_frames(builder);
    }
}

/// Adds the moment of the line that has just run, and begins this one.
fn begin_line(builder: &mut TimelineBuilder, number: u32, variables_in_scope: usize) {
    let Some(running) = builder.frame else { return };
    builder.add(MomentKind::Line);
    let moment = builder.last_moment();
    let frame = &mut builder.timeline.frames[running];
    frame.first_moment = frame.first_moment.or(Some(moment));
    frame.running_statement = moment;
    frame.events.push(LineEvent::Line { number, variables_in_scope });
}

/// Makes the next moment the running frame's last: at its `}`, unless it has returned before that.
fn end_frame(builder: &mut TimelineBuilder) {
    let Some(running) = builder.frame else { return };
    if let Some(closing_line) = builder.timeline.frames[running].closing_line.take() {
        // Every variable stays on show there.
        begin_line(builder, closing_line, usize::MAX);
    }
    builder.timeline.frames[running].last_moment = Some(builder.next_moment());
}

fn exit_frame(builder: &mut TimelineBuilder) {
    let Some(running) = builder.frame else { return };
    if builder.timeline.frames[running].last_moment.is_none() {
        end_frame(builder);
        builder.add(MomentKind::Line);
    }
    builder.frame = builder.timeline.frames[running].caller;
    add_to_frame(builder, LineEvent::CallReturned(running));
}

/// Marks the running frame and all its callers as followed.
fn follow_running_frames(builder: &mut TimelineBuilder) {
    if let Some(running) = builder.frame {
        builder.timeline.follow(running);
    }
}
