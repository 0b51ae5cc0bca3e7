//! What the line on show has read, written and worked out, as a list of short facts.

use crate::debugger::playback::Playback;
use crate::debugger::recording::{LineEvent, MomentKind};
use crate::sketch::Code;
use crate::sketch::runner::Access;

/// Of more facts than this, the middle ones are left out.
const MAX_FACTS: usize = 6;
/// A line that did more, such as a loop over the whole board, is told only in part.
const MAX_EVENTS: usize = 1000;
const MAX_VALUE_CHARS: usize = 200;

struct CountedFact {
    text: String,
    times: usize,
}

impl Playback {
    pub fn values(&self, code: &Code) -> String {
        if let Some(captions) = self.captions()
            && self.is_finished()
        {
            return captions.last_values.clone().unwrap_or_default();
        }
        let events = self.line_events();
        let mut facts = self.facts(&events[..events.len().min(MAX_EVENTS)], code);
        if events.len() > MAX_EVENTS {
            facts.truncate(MAX_FACTS - 1);
            facts.push("…".into());
        } else if facts.len() > MAX_FACTS {
            // The first three stay, and the last two, which hold the line's result.
            facts.splice(MAX_FACTS - 3..facts.len() - 2, ["…".into()]);
        }
        self.add_call_or_return(&mut facts);
        facts.join("; ")
    }

    /// Each fact once, with how often it happened.
    fn facts(&self, events: &[LineEvent], code: &Code) -> Vec<String> {
        let mut facts: Vec<CountedFact> = Vec::new();
        for text in events.iter().filter_map(|event| self.fact(event, code)) {
            match facts.iter_mut().find(|fact| fact.text == text) {
                Some(fact) => fact.times += 1,
                None => facts.push(CountedFact { text, times: 1 }),
            }
        }
        // Sorted, or the order of "is true" and "is false" would hint at which neighbor is a mine.
        if self.is_whole_loop() && facts.len() == 2 {
            facts.sort_by(|left, right| left.text.cmp(&right.text));
        }
        let with_times = |fact: CountedFact| match fact.times {
            1 => fact.text,
            times => format!("{} ({times} times)", fact.text),
        };
        facts.into_iter().map(with_times).collect()
    }

    fn fact(&self, event: &LineEvent, code: &Code) -> Option<String> {
        let fact = match event {
            LineEvent::Line { .. } => return None,
            LineEvent::Condition(is_true) => format!("the condition is {is_true}"),
            LineEvent::Turn(true) => "a turn of the loop begins".into(),
            LineEvent::Turn(false) => "the loop ends".into(),
            LineEvent::Variable { variable, .. } => {
                format!("{} = {}", variable.name, variable.value.text()?)
            }
            LineEvent::Access(event) => {
                self.access_fact(self.recording.events[*event].access()?, code)
            }
            LineEvent::CallReturned(frame) => {
                let frame = &self.timeline().frames[*frame];
                // Who looks for a fault needs to see what was asked.
                let call =
                    if self.captions().is_some() { frame.call_text() } else { frame.name.into() };
                match &frame.result {
                    Some(result) => format!("{call} returned {result}"),
                    None => format!("{call} has returned"),
                }
            }
        };
        Some(fact)
    }

    /// Such as "neighbor.clicked is true at (0, 1)".
    fn access_fact(&self, access: &Access, code: &Code) -> String {
        let name = code.cell_name(access.place).unwrap_or("a cell");
        let verb = if access.is_write() { "becomes" } else { "is" };
        let value: String = format!("{:?}", access.value).chars().take(MAX_VALUE_CHARS).collect();
        let mut fact = format!("{name} {verb} {value}");
        if let Some(owner) = self.recording.openings.owner(access)
            && Some(owner) != self.subject()
            && !self.is_whole_loop()
        {
            fact += &format!(" at {}", self.button_name(owner));
        }
        fact
    }

    /// Says so if the running frame begins here, makes a call, or returns.
    fn add_call_or_return(&self, facts: &mut Vec<String>) {
        let Some(running) = self.moment().frame else { return };
        if !self.is_stepped_into(running) {
            return;
        }
        let frames = &self.timeline().frames;
        let frame = &frames[running];
        if let MomentKind::BeforeCall(callee) = self.moment().kind {
            facts.push(format!("it calls {}", frames[callee].name));
        } else if frame.first_moment == Some(self.position()) {
            facts.insert(0, format!("{} begins", frame.name));
        } else if frame.last_moment == Some(self.position()) {
            facts.push(match &frame.result {
                Some(result) => format!("{} returns {result}", frame.name),
                None => format!("{} returns", frame.name),
            });
        }
    }
}
