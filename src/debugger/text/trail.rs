//! The lines that the running call has been through.

use crate::debugger::playback::Playback;
use crate::debugger::recording::LineEvent;
use crate::sketch::runner::Event;
use crate::sketch::{Code, Function};
use std::collections::BTreeMap;

/// Stands for a line that is not in `main.rs`, whose lines count from 1.
const IN_ANOTHER_FILE: u32 = 0;

/// Lines go by their numbers.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Trail {
    /// In order.
    pub ran: Vec<u32>,
    pub running: Option<u32>,
    /// What the condition of each line gave, on the way to the running one.
    pub conditions: BTreeMap<u32, bool>,
}

impl Trail {
    /// The lines of this function that have led to the running one, from the top. Of a loop, only
    /// the latest turn counts.
    pub fn way_through(&self, function: &Function) -> Vec<u32> {
        let mut way = Vec::new();
        for &line in self.ran.iter().filter(|&&line| function.holds(line)) {
            way.retain(|&earlier| earlier < line);
            way.push(line);
        }
        way
    }
}

impl Playback {
    pub fn trail(&self, code: &Code) -> Trail {
        match self.top_frame() {
            Some(top) => trail_of_frame(&top.frame.events[..top.events_done]),
            None => self.trail_without_probes(code),
        }
    }

    /// Only the lines that use a cell or `watch_call!` are known. So a return has no running line.
    fn trail_without_probes(&self, code: &Code) -> Trail {
        let mut trail = Trail::default();
        let start = self.stack().next().map_or(self.position(), |call| call.first_moment);
        for moment in &self.timeline().moments[start..=self.position()] {
            if moment.call != self.moment().call {
                continue;
            }
            let events = &self.recording.events[moment.events.clone()];
            let place = events.first().and_then(Event::place);
            trail.running = place.map(|place| code.line_of(place).unwrap_or(IN_ANOTHER_FILE));
            trail.ran.extend(trail.running);
        }
        trail
    }
}

fn trail_of_frame(events: &[LineEvent]) -> Trail {
    let mut trail = Trail::default();
    for event in events {
        match *event {
            LineEvent::Line { number, .. } => {
                // When a loop goes back up, the answers of its last turn no longer hold.
                trail.conditions.retain(|&line, _| line < number);
                trail.running = Some(number);
                trail.ran.push(number);
            }
            LineEvent::Condition(is_true) => {
                if let Some(line) = trail.running {
                    trail.conditions.insert(line, is_true);
                }
            }
            _ => {}
        }
    }
    trail
}
