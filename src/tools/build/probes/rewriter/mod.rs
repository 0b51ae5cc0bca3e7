//! Walks through a file, and puts a probe before each statement, in each branch and after each
//! binding. No probe may change a type, a borrow, or when a value is dropped.

mod walk;

use super::{PROBE, Probes};
use crate::source::{mask, words};
use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, ReturnType, Stmt};

/// How a body begins.
const ONCE: &str = "let __probe = ENTER;";
const TWICE: &str = "__twice!(__probe, ENTER, {";

/// The function, closure or `async` block that the walk is in.
#[derive(Clone, Copy, Default)]
struct Body {
    has_lines: bool,
    /// It is `main` or `async`, so it lasts for many frames of the window.
    is_lasting: bool,
    /// Where its variables start among all that are in scope.
    first_variable: usize,
    /// The edit that holds the probe of its running statement.
    statement: usize,
}

#[derive(Default)]
pub struct Rewriter<'a> {
    text: &'a str,
    has_lines: bool,
    /// The functions that may call themselves; `None` for all.
    recursive: Option<BTreeSet<String>>,
    edits: Vec<(Range<usize>, String)>,
    /// Each one's name, and whether it is `mut`.
    variables: Vec<(String, bool)>,
    body: Body,
    outer_bodies: Vec<Body>,
    /// Rust calls a trait's functions without their names.
    is_in_trait: bool,
}

fn line_of(node: &dyn Spanned) -> usize {
    node.span().start().line
}

/// The variable that a place such as `list[0].row` is part of.
fn root(place: &Expr) -> Option<String> {
    match place {
        Expr::Path(it) => it.path.get_ident().map(ToString::to_string),
        Expr::Index(syn::ExprIndex { expr, .. }) | Expr::Paren(syn::ExprParen { expr, .. }) => {
            root(expr)
        }
        Expr::Field(it) => root(&it.base),
        _ => None,
    }
}

impl<'a> Rewriter<'a> {
    pub fn new(text: &'a str, probes: Probes, recursive: Option<BTreeSet<String>>) -> Self {
        Rewriter { text, has_lines: probes == Probes::Lines, recursive, ..Rewriter::default() }
    }

    pub fn rewrite(mut self, file: &syn::File) -> String {
        self.visit_file(file);
        // The sort is stable, so edits at one place stay in the order of the walk.
        self.edits.sort_by_key(|(range, _)| range.start);
        let (mut copy, mut at) = (String::new(), 0);
        for (range, new) in &self.edits {
            copy.extend([&self.text[at..range.start], new]);
            at = range.end;
        }
        copy + &self.text[at..]
    }

    pub fn before(&mut self, node: &dyn Spanned, text: impl Into<String>) {
        let start = node.span().byte_range().start;
        self.edits.push((start..start, text.into()));
    }

    fn after(&mut self, node: &dyn Spanned, text: impl Into<String>) {
        let end = node.span().byte_range().end;
        self.edits.push((end..end, text.into()));
    }

    fn probe(&self, call: &str) -> String {
        if self.body.has_lines { format!("__probe.{call};") } else { String::new() }
    }

    /// A probe's arguments for the line of this node.
    fn place(&self, node: &dyn Spanned) -> String {
        format!("{}, {}", line_of(node), self.variables.len() - self.body.first_variable)
    }

    /// Begins a step, in a place where a statement may stand.
    fn step(&mut self, node: &dyn Spanned, line: &dyn Spanned) {
        self.body.statement = self.edits.len();
        self.before(node, self.probe(&format!("line({})", self.place(line))));
    }

    fn show(&self, at: usize) -> String {
        let (place, (name, _)) = (at - self.body.first_variable, &self.variables[at]);
        self.probe(&format!("variable({place}, {name:?}, &{name})"))
    }

    /// The probes that show each variable from this one on.
    fn show_from(&self, first: usize) -> String {
        (first..self.variables.len()).map(|at| self.show(at)).collect()
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.variables.iter().rposition(|it| it.0 == name)
    }

    /// The running statement may change each `mut` variable that this node names.
    fn forget(&mut self, node: &dyn Spanned) {
        for name in words(&self.text[node.span().byte_range()]) {
            let Some(at) = self.find(name).filter(|&at| self.variables[at].1) else { continue };
            let mut bodies = self.outer_bodies.iter().chain([&self.body]);
            if let Some(owner) =
                bodies.rfind(|it| it.first_variable <= at).filter(|it| it.has_lines)
            {
                let place = at - owner.first_variable;
                self.edits[owner.statement].1 += &format!("__probe.forget({place}, {name:?});");
            }
        }
    }

    /// An expression that changes `target`, which can be read again after it.
    fn change(&mut self, whole: &Expr, target: &Expr) {
        let targets = match target {
            Expr::Tuple(tuple) => Vec::from_iter(&tuple.elems),
            _ => vec![target],
        };
        let mut probes = String::new();
        for target in targets {
            // Beside a field, another may have been moved out.
            let is_whole = matches!(target, Expr::Path(_) | Expr::Index(_));
            match root(target).and_then(|name| self.find(&name)) {
                Some(at) if is_whole && at >= self.body.first_variable => probes += &self.show(at),
                _ => self.forget(target),
            }
        }
        self.before(whole, if probes.is_empty() { "" } else { "(" });
        visit::visit_expr(self, whole);
        if !probes.is_empty() {
            self.after(whole, format!(", {{ {probes} }}).0"));
        }
    }

    /// What a function or closure gives back. A closure gets its types from where it stands.
    fn result(&mut self, value: &Expr) {
        let is_shown = self.body.has_lines && !matches!(value, Expr::Closure(_));
        self.before(value, if is_shown { " __probe.result(" } else { "" });
        self.visit_expr(value);
        self.after(value, if is_shown { ")" } else { "" });
    }

    /// `start` goes first in the block. If it `is_result`, so is its last expression.
    fn block(&mut self, block: &Block, start: String, is_result: bool) {
        let (variables, statement) = (self.variables.len(), self.body.statement);
        // Before the first statement, and so after any `#![...]`.
        let end = block.brace_token.span.close();
        self.before(&block.stmts.first().map_or(end, Spanned::span), start);
        for (number, statement) in (1..).zip(&block.stmts) {
            if !matches!(statement, Stmt::Item(_) | Stmt::Expr(Expr::While(_) | Expr::Loop(_), _)) {
                self.step(statement, statement);
                if self.text[statement.span().byte_range()].contains("ref mut ") {
                    self.forget(statement);
                }
            }
            match statement {
                Stmt::Expr(value, None) if is_result && number == block.stmts.len() => {
                    self.result(value)
                }
                _ => self.visit_stmt(statement),
            }
        }
        self.variables.truncate(variables);
        self.body.statement = statement;
    }

    /// The block that runs if a condition holds, with what a `let` in that has bound.
    fn branch(&mut self, condition: &Expr, block: &Block) {
        let first = self.variables.len();
        self.visit_expr(condition);
        self.block(block, self.probe("condition(true)") + &self.show_from(first), false);
        self.variables.truncate(first);
    }

    fn count(&self, call: &str) -> String {
        format!("{PROBE}::{}();", if self.body.is_lasting { "spin" } else { call })
    }

    fn in_body(&mut self, is_lasting: bool, walk: impl FnOnce(&mut Self)) {
        let (has_lines, first_variable) = (self.has_lines && !is_lasting, self.variables.len());
        let body = Body { has_lines, is_lasting, first_variable, statement: 0 };
        self.outer_bodies.push(std::mem::replace(&mut self.body, body));
        walk(self);
        self.variables.truncate(first_variable);
        self.body = self.outer_bodies.pop().unwrap_or_default();
    }

    /// The probes that a body begins with, once its arguments are in scope.
    fn entry(&self, name: &str, first: usize, last: usize, form: &str) -> String {
        let entry = form.replace("ENTER", &format!("{PROBE}::enter({name:?}, {first}, {last})"));
        if self.body.has_lines {
            entry + &self.show_from(self.body.first_variable)
        } else {
            String::new()
        }
    }

    fn function(&mut self, whole: &dyn Spanned, signature: &syn::Signature, body: &Block) {
        let (name, text) = (signature.ident.to_string(), &self.text[whole.span().byte_range()]);
        if signature.constness.is_some() {
            return;
        }
        let has = |text: &str, names: &str| {
            words(&mask(text)).any(|it| words(names).any(|name| name == it))
        };
        let is_nested =
            self.is_in_trait || self.recursive.as_ref().is_none_or(|it| it.contains(&name));
        // Its probes would make the compiler think it too large to inline.
        if self.has_lines
            && !is_nested
            && body.stmts.len() <= 2
            && !has(text, "for while loop inline main")
        {
            self.before(whole, "#[cfg_attr(not(debug_assertions), inline(always))] ");
        }
        self.in_body(signature.asyncness.is_some() || name == "main", |this| {
            for argument in &signature.inputs {
                match argument {
                    FnArg::Receiver(it) => {
                        this.variables.push(("self".into(), it.mutability.is_some()))
                    }
                    FnArg::Typed(it) if it.attrs.is_empty() => this.visit_pat(&it.pat),
                    FnArg::Typed(_) => {}
                }
            }
            let (has_result, end) =
                (matches!(signature.output, ReturnType::Type(..)), body.brace_token.span.close());
            let (first, last) =
                (line_of(&signature.fn_token), if has_result { 0 } else { line_of(&end) });
            // Two of a body would have two of each static, and two types for an `impl Trait`.
            let is_twice =
                this.body.has_lines && !has(text, "static thread_local impl macro_rules");
            let entry = this.entry(&name, first, last, if is_twice { TWICE } else { ONCE });
            let nest = format!("let __nested = {PROBE}::nest();");
            this.block(
                body,
                if is_nested && !this.body.is_lasting { nest + &entry } else { entry },
                has_result,
            );
            this.before(&end, if is_twice { "})" } else { "" });
        });
    }

    fn closure(&mut self, closure: &syn::ExprClosure) {
        self.in_body(closure.asyncness.is_some(), |this| {
            closure.inputs.iter().for_each(|argument| this.visit_pat(argument));
            let (body, first) = (&*closure.body, line_of(closure));
            let start =
                |last| format!("{PROBE}::count();{}", this.entry("a closure", first, last, ONCE));
            match body {
                Expr::Block(syn::ExprBlock { label: None, block, .. }) => {
                    let has_result = matches!(block.stmts.last(), Some(Stmt::Expr(_, None)));
                    let last = if has_result { 0 } else { body.span().end().line };
                    this.block(block, start(last), has_result)
                }
                _ => {
                    this.before(body, format!("{{ {}", start(0)));
                    this.step(body, body);
                    this.result(body);
                    this.after(body, " }");
                }
            }
        });
    }

    fn condition(&mut self, it: &syn::ExprIf) {
        self.branch(&it.cond, &it.then_branch);
        let is_false = self.probe("condition(false)");
        match it.else_branch.as_ref().map(|it| &*it.1) {
            Some(Expr::Block(other)) => self.block(&other.block, is_false, false),
            Some(other) => {
                self.before(other, format!("{{ {is_false}"));
                self.step(other, other);
                self.visit_expr(other);
                self.after(other, " }");
            }
            None => self.after(it, format!(" else {{ {is_false} }}")),
        }
    }
}
