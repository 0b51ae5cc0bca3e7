//! The function, closure or `async` block that the walk is in, and the text of its probes.

use super::edits::EditId;
use syn::spanned::Spanned;

/// The library's module that the probes call.
pub const PROBE: &str = "::minesweeper::__private::probe";

#[derive(Default)]
pub struct Body {
    /// If false, its probes only stop endless code.
    pub records_lines: bool,
    /// It is `main` or `async`, so it lasts for many frames of the window.
    pub is_lasting: bool,
    /// Those in scope, in the order of their declarations. A variable's index is its *slot*.
    pub variables: Vec<Binding>,
    /// The edit that holds the probe before the statement that the walk is in.
    pub statement: EditId,
}

pub struct Binding {
    pub name: String,
    pub is_mut: bool,
}

pub fn line_of(node: &dyn Spanned) -> usize {
    node.span().start().line
}

impl Body {
    pub fn slot_of(&self, name: &str) -> Option<usize> {
        self.variables.iter().rposition(|variable| variable.name == name)
    }

    pub fn is_mut(&self, name: &str) -> bool {
        self.slot_of(name).is_some_and(|slot| self.variables[slot].is_mut)
    }

    /// A statement that calls a method of the body's `Probe`. Empty if it records no lines.
    fn probe(&self, call: &str) -> String {
        if self.records_lines { format!("__probe.{call};") } else { String::new() }
    }

    /// The arguments with which a probe names this node's line.
    pub fn line_arguments(&self, node: &dyn Spanned) -> String {
        format!("{}, {}", line_of(node), self.variables.len())
    }

    pub fn line_probe(&self, node: &dyn Spanned) -> String {
        self.probe(&format!("line({})", self.line_arguments(node)))
    }

    pub fn condition_probe(&self, is_true: bool) -> String {
        self.probe(&format!("condition({is_true})"))
    }

    pub fn variable_probe(&self, slot: usize) -> String {
        let name = &self.variables[slot].name;
        self.probe(&format!("variable({slot}, {name:?}, &{name})"))
    }

    /// For each variable from this slot on.
    pub fn variable_probes(&self, first_slot: usize) -> String {
        (first_slot..self.variables.len()).map(|slot| self.variable_probe(slot)).collect()
    }

    /// Records that a variable's value is no longer known.
    pub fn unknown_probe(&self, slot: usize) -> String {
        self.probe(&format!("unknown({slot}, {:?})", self.variables[slot].name))
    }

    /// Counts a turn of a loop with this function of the library, unless the body is lasting.
    pub fn turn_counter(&self, function: &str) -> String {
        let function = if self.is_lasting { "count_lasting_turn" } else { function };
        format!("{PROBE}::{function}();")
    }
}
