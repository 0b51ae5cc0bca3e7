//! One run of the checks' program, as it is heard from outside.

use super::Fault;
use crate::shared::check::{Check, Message, Request};
use std::collections::VecDeque;

/// A longer line is cut into several, since an endless loop may print with no line end.
pub const MAX_LINE_BYTES: usize = 4000;
const PRINTED_LINES: usize = 8;
const PRINTED_LINE_CHARS: usize = 1000;

/// A sketch that has been built with the checks: a process, or a module in the marker's sandbox.
pub trait Program {
    /// An error is a fault of this computer, and not of the sketch.
    fn run(&self, request: &Request) -> Result<Attempt, String>;
}

#[derive(Default)]
pub struct Attempt {
    /// The last check that was begun.
    pub(super) check: Option<Check>,
    pub(super) checks_begun: usize,
    pub(super) has_passed: bool,
    pub(super) fault: Option<Fault>,
    pub(super) hint: String,
    pub(super) notes: Vec<String>,
    pub(super) printed: VecDeque<String>,
}

impl Attempt {
    /// Takes in a line that the program has printed. Returns whether the checks have sent it, which
    /// shows that they are getting on.
    pub fn hear(&mut self, request: &Request, line: &str) -> bool {
        let line = line.trim_end_matches(['\r', '\n']);
        match line.strip_prefix(&request.password).and_then(Message::from_line) {
            Some(message) => {
                self.receive(message);
                true
            }
            None => {
                self.hear_other_line(line.trim_end());
                false
            }
        }
    }

    /// Records why the run has ended, unless it has its verdict already.
    pub fn fail(&mut self, fault: Fault) {
        if !self.has_passed && self.fault.is_none() {
            self.fault = Some(fault);
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Begin(check) => {
                self.check = Some(*check);
                self.checks_begun += 1;
                self.printed.clear();
            }
            Message::Progress => {}
            Message::Wrong(happened) => self.fail(Fault::Wrong(happened)),
            Message::Hint(hint) => self.hint = hint,
            Message::Note(note) => self.notes.push(note),
            Message::Panicked(panic) => self.fail(Fault::Panicked(panic)),
            Message::EndlessRecursion => self.fail(Fault::EndlessRecursion),
            Message::Passed => self.has_passed = self.fault.is_none(),
        }
    }

    /// A line from the student's code, or the last words with which Rust ends a program.
    fn hear_other_line(&mut self, line: &str) {
        if line.starts_with("thread '") && line.ends_with("has overflowed its stack") {
            self.fail(Fault::StackOverflow);
        } else if line.starts_with("memory allocation of") && line.ends_with("failed") {
            self.fail(Fault::OutOfMemory);
        } else if !line.is_empty() && self.fault.is_none() {
            self.printed.push_back(line.chars().take(PRINTED_LINE_CHARS).collect());
            if self.printed.len() > PRINTED_LINES {
                self.printed.pop_front();
            }
        }
    }
}
