//! Under `cargo live`: steps through a check's own call, or through the call in which the game has
//! crashed.
//!
//! Neither leaves a game that could be shown. A check drops its game, and code that has crashed once
//! would crash again when it is drawn. So an *inspection* is the trace of that call, together with
//! a copy of its board that needs none of the sketch's code.
//!
//! | File | Job |
//! |---|---|
//! | `still_board` | That copy. |
//! | `panic_story` | Names the values on a line that panics, and where they came from. |
//! | `outcome` | How the call has ended, and what the last step says of that. |
//! | `check_run` | Follows the checks as they run, and keeps the call that is asked for. |

pub mod check_run;
mod outcome;
mod panic_story;
mod still_board;

pub(crate) use outcome::Outcome;
pub(crate) use still_board::{BoardOfSketch, StillBoard};
pub use still_board::{BoardSource, Face};

use super::playback::{Captions, Playback};
use super::recording::Timeline;
use crate::sketch::crash::Crash;
use crate::sketch::runner::probe::ProbeEvent;
use crate::sketch::runner::{Trace, continuous};
use crate::sketch::{Code, Look};

pub(crate) struct Inspection {
    pub board: StillBoard,
    pub call: InspectedCall,
}

pub(crate) struct InspectedCall {
    trace: Trace,
    outcome: Outcome,
    /// Otherwise the player's own game has made it.
    pub is_of_check: bool,
}

impl Inspection {
    /// # Safety
    /// Only the panic hook may call this, while a crash is awaited.
    pub unsafe fn of_crash(crash: Crash) -> Inspection {
        let trace = continuous::finish();
        continuous::recover();
        // SAFETY: the caller is the panic hook, and the board is a copy.
        let board = match unsafe { continuous::crashed_game() } {
            Some((sketch, settings)) => {
                StillBoard::copy(&BoardOfSketch { sketch, settings }, &trace.events)
            }
            None => StillBoard::empty(),
        };
        let call = InspectedCall { trace, outcome: Outcome::Crashed(crash), is_of_check: false };
        Inspection { board, call }
    }
}

impl InspectedCall {
    /// It is at the start of a check's call, or of the function that has crashed. `board` is the
    /// inspection's own.
    pub fn into_playback(self, board: Look, code: &Code) -> Playback {
        let InspectedCall { trace, outcome, is_of_check } = self;
        let has_every_line =
            trace.probe_events.last().is_some_and(|last| matches!(last.event, ProbeEvent::End));
        let mut playback = Playback::new(board, None, Vec::new(), trace);
        playback.recording.tiles_before = board.at(playback.past()).tiles();
        let timeline = &mut playback.recording.timeline;

        let mut captions = Captions {
            running: running_caption(timeline, is_of_check),
            home_line: 0,
            last_story: outcome.sentence(),
            last_values: None,
        };
        let mut first_frame = 0;
        if let Outcome::Crashed(crash) = &outcome {
            let suspects = frames_at_crash(timeline, crash, code);
            if has_every_line && let Some(&frame) = suspects.last() {
                end_in_frame(timeline, frame);
                if let Some(message) = &crash.message {
                    captions.last_story = panic_story::tell(timeline, frame, message, code);
                    captions.last_values = Some(format!("Rust says: {message}"));
                }
            }
            // A panic is in the innermost call, but endless code has begun in the outermost.
            let culprit = if crash.message.is_some() { suspects.last() } else { suspects.first() };
            if let Some(&frame) = culprit {
                timeline.follow(frame);
                first_frame = if is_of_check { 0 } else { frame };
            }
        }

        let first_frame = timeline.frames.get(first_frame);
        captions.home_line = first_frame.map_or(0, |frame| frame.line_after(1));
        let first_moment = first_frame.and_then(|frame| frame.first_moment);
        let last_moment = timeline.moments.len() - 1;
        playback.captions = Some(captions);
        playback.show(first_moment.unwrap_or(last_moment));
        playback
    }
}

fn running_caption(timeline: &Timeline, is_of_check: bool) -> String {
    match timeline.frames.first() {
        Some(frame) if is_of_check => format!("The check calls {}.", frame.call_text()),
        _ => "This is what your code did before it was stopped.".into(),
    }
}

/// The calls of the function with the crash's line that never returned, the outermost first. If
/// there are none, those of any function.
fn frames_at_crash(timeline: &Timeline, crash: &Crash, code: &Code) -> Vec<usize> {
    let function = crash.line_number.and_then(|line| code.function_at(line));
    let mut running = Vec::new();
    let mut in_function = Vec::new();
    for (index, frame) in timeline.frames.iter().enumerate() {
        if frame.first_moment.is_none() || frame.last_moment.is_some() {
            continue;
        }
        running.push(index);
        let heading = frame.line_after(1);
        if function.as_ref().is_some_and(|function| function.holds(heading)) {
            in_function.push(index);
        }
    }
    if in_function.is_empty() { running } else { in_function }
}

/// Puts the last moment on the line that this frame was running, with its callers still waiting.
fn end_in_frame(timeline: &mut Timeline, frame: usize) {
    let events_done = timeline.frames[frame].events.len();
    let call = timeline.calls.iter().rposition(|call| call.last_moment.is_none());
    let depth = timeline.calls.iter().filter(|call| call.last_moment.is_none()).count();
    let last = timeline.moments.len() - 1;
    timeline.frames[frame].last_moment = Some(last);
    timeline.follow(frame);

    let end = &mut timeline.moments[last];
    end.frame = Some(frame);
    end.frame_events_done = events_done;
    end.call = call;
    end.subject = call.map(|call| timeline.calls[call].button);
    end.counts.depth = depth;
}
