//! "Line 142 panics in button(2, 0). r = 2 comes from line 139. Before that, is_valid(2, 0)
//! returned true."

use crate::debugger::recording::{LineEvent, StackFrame, Timeline, Variable};
use crate::shared::source::{mask, words};
use crate::sketch::Code;

const MAX_SUSPECTS: usize = 2;

/// `frame` is the index of the one that panics, with this message from Rust.
pub fn tell(timeline: &Timeline, frame: usize, message: &str, code: &Code) -> String {
    let is_running_callee =
        |callee: &&StackFrame| callee.caller == Some(frame) && callee.last_moment.is_none();
    let callee = timeline.frames.iter().rfind(is_running_callee);
    let frame = &timeline.frames[frame];
    let line = frame.line_after(frame.events.len());

    let mut story = match callee {
        Some(callee) => format!("Line {line} panics in {}.", callee.call_text()),
        None => format!("Line {line} panics."),
    };
    let suspects = suspects(frame, code.line(line).unwrap_or_default(), message);
    for suspect in &suspects {
        let origin = origin(timeline, frame, suspect);
        // No-break spaces keep a variable and its value on one line.
        story += &format!(" {}\u{a0}=\u{a0}{} comes from {origin}.", suspect.name, suspect.value);
    }
    if let Some(call) = suspects.first().and_then(|first| last_call_with(timeline, frame, first))
        && let Some(result) = &call.result
    {
        story += &format!(" Before that, {} returned {result}.", call.call_text());
    }
    story
}

/// The variables that the line names. If one holds the index that is out of bounds, only such ones.
fn suspects<'a>(frame: &'a StackFrame, line: &str, message: &str) -> Vec<&'a Variable> {
    let line = mask(line);
    let mut named = frame.variables(frame.events.len());
    named.retain(|variable| variable.name != "self" && variable.value.text().is_some());
    named.retain(|variable| words(&line).any(|word| word == variable.name));

    let index = bad_index(message);
    let holds_index = |variable: &&Variable| variable.value.text() == index;
    if named.iter().any(holds_index) {
        named.retain(holds_index);
    }
    named.truncate(MAX_SUSPECTS);
    named
}

/// As it was before `as usize`, which makes a huge number of -1.
fn bad_index(message: &str) -> Option<String> {
    let (_, number) = message.split_once("the index is ")?;
    let index: usize = number.parse().ok()?;
    Some(index.cast_signed().to_string())
}

/// How many of the frame's events had happened once the variable had its value.
fn events_until_set(frame: &StackFrame, wanted: &Variable) -> usize {
    let sets_it = |event: &LineEvent| match event {
        LineEvent::Variable { variable, .. } => std::ptr::eq(variable, wanted),
        _ => false,
    };
    frame.events.iter().rposition(sets_it).map_or(0, |index| index + 1)
}

fn origin(timeline: &Timeline, frame: &StackFrame, variable: &Variable) -> String {
    let is_argument = frame.arguments().iter().any(|&argument| std::ptr::eq(argument, variable));
    if !is_argument {
        return format!("line {}", frame.line_after(events_until_set(frame, variable)));
    }
    match frame.caller {
        Some(caller) => {
            let line = timeline.frames[caller].line_after(frame.caller_events_done);
            format!("the call on line {line}")
        }
        None => format!("the call {}", frame.call_text()),
    }
}

/// The latest call that was given this value since it was set. That is often the test which should
/// have refused it.
fn last_call_with<'a>(
    timeline: &'a Timeline,
    frame: &StackFrame,
    variable: &Variable,
) -> Option<&'a StackFrame> {
    for event in frame.events[events_until_set(frame, variable)..].iter().rev() {
        if let LineEvent::CallReturned(callee) = *event {
            let callee = &timeline.frames[callee];
            if callee.arguments().iter().any(|argument| argument.value == variable.value) {
                return Some(callee);
            }
        }
    }
    None
}
