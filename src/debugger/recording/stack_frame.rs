//! One call of a function or closure of the sketch, as the probes saw it.

use crate::sketch::runner::probe::ProbedValue;

#[derive(Default)]
pub struct StackFrame {
    pub name: &'static str,
    pub caller: Option<usize>,
    /// How many events the caller had when it made this call.
    pub caller_events_done: usize,
    /// The moment at which the calling statement began. All calls of that statement share it.
    pub calling_statement: usize,
    /// Its button, if it is a call of `mouse_pressed`.
    pub button: Option<usize>,
    /// Stepping goes into it unasked: it is `mouse_pressed`, leads to that, or has no caller.
    pub is_followed: bool,
    /// `None` if the probes ran out of room before its first line.
    pub first_moment: Option<usize>,
    /// `None` if they ran out of room before it returned.
    pub last_moment: Option<usize>,
    /// The first is the line with `fn`. Its arguments follow.
    pub events: Vec<LineEvent>,
    /// What it returned, if that can be shown.
    pub result: Option<String>,

    /// While it is built: the line of its `}`, unless it has returned before that.
    pub(super) closing_line: Option<u32>,
    /// While it is built: the moment at which its latest statement began.
    pub(super) running_statement: usize,
}

/// Something that happened as a line ran.
#[derive(Clone)]
pub enum LineEvent {
    /// A statement begins.
    Line {
        number: u32,
        variables_in_scope: usize,
    },
    Condition(bool),
    /// Whether a `for` has another turn.
    Turn(bool),
    /// A variable gets a value. `slot` is its position among those in scope.
    Variable {
        slot: usize,
        variable: Variable,
    },
    /// A cell is read or written, by the trace's event with this index.
    Access(usize),
    /// The frame with this index, which this one called, has returned.
    CallReturned(usize),
}

#[derive(Clone)]
pub struct Variable {
    pub name: &'static str,
    pub value: ProbedValue,
}

impl LineEvent {
    fn is_line(&self) -> bool {
        matches!(self, LineEvent::Line { .. })
    }
}

impl StackFrame {
    /// The variables worth showing after this many events, in the order of their declarations.
    pub fn variables(&self, events_done: usize) -> Vec<&Variable> {
        let mut slots: Vec<Option<&Variable>> = Vec::new();
        for event in &self.events[..events_done] {
            match event {
                LineEvent::Line { variables_in_scope, .. } => slots.truncate(*variables_in_scope),
                LineEvent::Variable { slot, variable } => {
                    if slots.len() <= *slot {
                        slots.resize(slot + 1, None);
                    }
                    slots[*slot] = Some(variable);
                }
                _ => {}
            }
        }
        let mut variables: Vec<&Variable> = Vec::new();
        for variable in slots.into_iter().flatten() {
            // It shadows any earlier one of its name.
            variables.retain(|earlier| earlier.name != variable.name);
            variables.push(variable);
        }
        variables.retain(|variable| variable.value != ProbedValue::Hidden);
        variables
    }

    /// Its arguments, without `self`.
    pub fn arguments(&self) -> Vec<&Variable> {
        let before_body = self.events[1..].iter().take_while(|event| !event.is_line()).count();
        let mut arguments = self.variables(1 + before_body);
        arguments.retain(|argument| argument.name != "self");
        arguments
    }

    /// Such as "is_valid(2, 0)", or only the name if it has no arguments to show.
    pub fn call_text(&self) -> String {
        let values: Vec<String> =
            self.arguments().iter().map(|argument| argument.value.to_string()).collect();
        if values.is_empty() {
            self.name.into()
        } else {
            format!("{}({})", self.name, values.join(", "))
        }
    }

    /// The number of the line that is running after this many events.
    pub fn line_after(&self, events_done: usize) -> u32 {
        for event in self.events[..events_done].iter().rev() {
            if let LineEvent::Line { number, .. } = *event {
                return number;
            }
        }
        0
    }

    /// What the running line has done after this many events.
    pub fn events_of_line(&self, events_done: usize) -> &[LineEvent] {
        let done = &self.events[..events_done];
        let start = done.iter().rposition(LineEvent::is_line).map_or(0, |line| line + 1);
        &done[start..]
    }
}
