//! What the walk knows, and the methods that all its parts use.

use super::body::Body;
use super::edits::TextEdits;
use crate::shared::source::{CallGraph, words};
use std::collections::BTreeSet;
use syn::Expr;
use syn::spanned::Spanned;
use syn::visit::Visit;

pub struct Rewriter<'a> {
    pub(super) edits: TextEdits<'a>,
    pub(super) records_lines: bool,
    /// Only these functions count their calls, as that takes time.
    pub(super) may_recurse: BTreeSet<String>,
    /// True where the call graph cannot tell: in a trait, whose functions are called without their
    /// names, and in a module, whose functions may call the sketch's.
    pub(super) all_may_recurse: bool,
    pub(super) body: Body,
    /// The bodies around that one, the outermost first.
    outer_bodies: Vec<Body>,
}

impl<'a> Rewriter<'a> {
    pub fn for_sketch(text: &'a str, records_lines: bool) -> Rewriter<'a> {
        let calls = CallGraph::new(text);
        let may_recurse = calls.leading_to_recursion().into_iter().map(String::from).collect();
        Rewriter {
            records_lines,
            may_recurse,
            all_may_recurse: false,
            ..Rewriter::for_module(text)
        }
    }

    pub fn for_module(text: &'a str) -> Rewriter<'a> {
        Rewriter {
            edits: TextEdits::new(text),
            records_lines: false,
            may_recurse: BTreeSet::new(),
            all_may_recurse: true,
            body: Body::default(),
            outer_bodies: Vec::new(),
        }
    }

    /// `prelude` goes before the file's first item. It must hold no line end.
    pub fn rewrite(mut self, file: &syn::File, prelude: &str) -> String {
        if let Some(first) = file.items.first() {
            self.edits.before(first, prelude);
        }
        self.visit_file(file);
        self.edits.apply()
    }

    /// Walks a function, a closure or an `async` block.
    pub(super) fn in_body(&mut self, is_lasting: bool, walk: impl FnOnce(&mut Self)) {
        let records_lines = self.records_lines && !is_lasting;
        let body = Body { records_lines, is_lasting, ..Body::default() };
        self.outer_bodies.push(std::mem::replace(&mut self.body, body));
        walk(self);
        self.body = self.outer_bodies.pop().unwrap_or_default();
    }

    /// Puts braces around an expression, so that `start`, and the probes which `walk` adds, can
    /// stand before it.
    pub(super) fn in_braces(&mut self, value: &Expr, start: &str, walk: impl FnOnce(&mut Self)) {
        let statement = self.body.statement;
        self.edits.before(value, format!(" {{ {start}"));
        walk(self);
        self.edits.after(value, " }");
        self.body.statement = statement;
    }

    /// Begins a step at the line of `shown`. A statement must be able to stand before `node`.
    pub(super) fn begin_step(&mut self, node: &dyn Spanned, shown: &dyn Spanned) {
        self.body.statement = self.edits.before(node, self.body.line_probe(shown));
    }

    /// Walks a value, and passes it through a probe that gives it back. `call` is that probe up to
    /// its last argument, such as `result(`.
    pub(super) fn pass_through(&mut self, call: &str, value: &Expr) {
        // A closure gets its types from where it stands, so it must stay there.
        if !self.body.records_lines || matches!(value, Expr::Closure(_)) {
            self.visit_expr(value);
            return;
        }
        self.edits.before(value, format!(" __probe.{call}"));
        self.visit_expr(value);
        self.edits.after(value, ")");
    }

    /// Marks each `mut` variable that this node names as unknown, from the start of the statement.
    /// That may change them where no probe can see it.
    pub(super) fn forget_variables_in(&mut self, node: &dyn Spanned) {
        for name in words(self.edits.text_of(node)) {
            let mut inside_out = self.outer_bodies.iter().chain([&self.body]).rev();
            if let Some(owner) = inside_out.find(|body| body.slot_of(name).is_some())
                && let Some(slot) = owner.slot_of(name)
                && owner.is_mut(name)
            {
                self.edits.append(owner.statement, &owner.unknown_probe(slot));
            }
        }
    }
}
