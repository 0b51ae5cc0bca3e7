//! Walks through a file, and puts a probe before each statement, in each branch and after each
//! binding. No probe may change a type, a borrow, or when a value is dropped.

mod walk;

use super::{PROBE, Probes};
use crate::shared::source::{CallGraph, mask, words};
use proc_macro2::Span;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, ReturnType, Stmt};

/// How a body begins.
const ONCE: &str = "let __probe = ENTER;";
const TWICE: &str = "__twice!(__probe, ENTER, {";
/// Two of a body would have two of each static, and two types for an `impl Trait`.
const NOT_TWICE: &str = "static thread_local impl macro_rules";
const NOT_INLINED: &str = "for while loop inline main";

/// The function, closure or `async` block that the walk is in.
#[derive(Default)]
struct Body {
    has_lines: bool,
    /// It is `main` or `async`, so it lasts for many frames of the window.
    is_lasting: bool,
    /// The name of each that is in scope, and whether it is `mut`.
    variables: Vec<(String, bool)>,
    /// The edit that holds the probe of its running statement.
    statement: usize,
}

impl Body {
    fn find(&self, name: &str) -> Option<usize> {
        self.variables.iter().rposition(|it| it.0 == name)
    }
}

#[derive(Default)]
pub struct Rewriter<'a> {
    text: &'a str,
    has_lines: bool,
    recursive: Vec<String>,
    /// Here any function may recurse: those of a trait are called without their names, and those of a
    /// module may call the sketch's.
    all_may_recurse: bool,
    edits: Vec<(Range<usize>, String)>,
    body: Body,
    outer_bodies: Vec<Body>,
}

fn is_among(word: &str, names: &str) -> bool {
    words(names).any(|name| name == word)
}

fn line_of(node: &dyn Spanned) -> usize {
    node.span().start().line
}

/// The variable that a place such as `list[0].row` is part of.
fn root(place: &Expr) -> Option<String> {
    match place {
        Expr::Path(it) => it.path.get_ident().map(ToString::to_string),
        Expr::Index(it) => root(&it.expr),
        Expr::Paren(it) => root(&it.expr),
        Expr::Field(it) => root(&it.base),
        _ => None,
    }
}

impl<'a> Rewriter<'a> {
    pub fn for_sketch(text: &'a str, probes: Probes) -> Self {
        let has_lines = probes == Probes::Lines;
        // Only these count their calls, as that takes time.
        let recursive =
            CallGraph::new(text).leading_to_recursion().into_iter().map(String::from).collect();
        Rewriter { text, has_lines, recursive, ..Rewriter::default() }
    }

    pub fn for_module(text: &'a str) -> Self {
        Rewriter { text, all_may_recurse: true, ..Rewriter::default() }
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

    fn has_any(&self, node: &dyn Spanned, names: &str) -> bool {
        words(&mask(&self.text[node.span().byte_range()])).any(|word| is_among(word, names))
    }

    fn probe(&self, call: &str) -> String {
        if self.body.has_lines { format!("__probe.{call};") } else { String::new() }
    }

    /// A probe's arguments for the line of this node.
    fn place(&self, node: &dyn Spanned) -> String {
        format!("{}, {}", line_of(node), self.body.variables.len())
    }

    /// Begins a step, in a place where a statement may stand.
    fn step(&mut self, node: &dyn Spanned, line: &dyn Spanned) {
        self.body.statement = self.edits.len();
        self.before(node, self.probe(&format!("line({})", self.place(line))));
    }

    fn show(&self, place: usize) -> String {
        self.probe(&format!("variable({place}, {0:?}, &{0})", self.body.variables[place].0))
    }

    /// The probes that show each variable from this one on.
    fn show_from(&self, first: usize) -> String {
        (first..self.body.variables.len()).map(|place| self.show(place)).collect()
    }

    /// The running statement may change each `mut` variable that this node names. So each is shown
    /// as `..`, a value that cannot be read.
    fn forget(&mut self, node: &dyn Spanned) {
        for name in words(&self.text[node.span().byte_range()]) {
            let mut bodies = self.outer_bodies.iter().chain([&self.body]).rev();
            let owner = bodies.find_map(|it| Some((it, it.find(name)?)));
            if let Some((body, place)) =
                owner.filter(|(it, at)| it.has_lines && it.variables[*at].1)
            {
                self.edits[body.statement].1 += &format!("__probe.unknown({place}, {name:?});");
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
            match root(target).and_then(|name| self.body.find(&name)) {
                Some(place) if is_whole => probes += &self.show(place),
                _ => self.forget(target),
            }
        }
        self.before(whole, if probes.is_empty() { "" } else { "(" });
        visit::visit_expr(self, whole);
        if !probes.is_empty() {
            self.after(whole, format!(", {{ {probes} }}).0"));
        }
    }

    /// Walks a value, and makes it the last argument of a probe such as `result(`, which gives it
    /// back. Not a closure, which gets its types from where it stands.
    fn pass(&mut self, call: &str, value: &Expr) {
        if !self.body.has_lines || matches!(value, Expr::Closure(_)) {
            return self.visit_expr(value);
        }
        self.before(value, format!(" __probe.{call}"));
        self.visit_expr(value);
        self.after(value, ")");
    }

    /// Puts braces around an expression, so that the probes which `walk` adds can stand before it.
    fn in_braces(&mut self, value: &Expr, start: &str, walk: impl FnOnce(&mut Self)) {
        let statement = self.body.statement;
        self.before(value, format!(" {{ {start}"));
        walk(self);
        self.after(value, " }");
        self.body.statement = statement;
    }

    /// `start` goes first in the block. If it `is_result`, so is its last expression.
    fn block(&mut self, block: &Block, start: String, is_result: bool) {
        let (variables, statement) = (self.body.variables.len(), self.body.statement);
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
            let is_last = number == block.stmts.len();
            match statement {
                Stmt::Expr(value, None) if is_result && is_last => self.pass("result(", value),
                _ => self.visit_stmt(statement),
            }
        }
        self.body.variables.truncate(variables);
        self.body.statement = statement;
    }

    /// The block that runs if a condition holds, with what a `let` in that has bound.
    fn branch(&mut self, condition: &Expr, block: &Block) {
        let first = self.body.variables.len();
        self.visit_expr(condition);
        self.block(block, self.probe("condition(true)") + &self.show_from(first), false);
        self.body.variables.truncate(first);
    }

    /// The `else` of an `if` or a `let`.
    fn otherwise(&mut self, other: &Expr) {
        self.in_braces(other, &self.probe("condition(false)"), |this| {
            if !matches!(other, Expr::Block(_)) {
                this.step(other, other);
            }
            this.visit_expr(other);
        });
    }

    fn count(&self, call: &str) -> String {
        format!("{PROBE}::{};", if self.body.is_lasting { "count_lasting_turn()" } else { call })
    }

    /// Replaces the word `while` or `loop` with the start of a `loop` that makes each turn a step.
    fn repeat(&mut self, keyword: &dyn Spanned) {
        self.before(keyword, format!("loop {{ {}", self.count("count_while_turn()")));
        self.step(keyword, keyword);
        self.edits.push((keyword.span().byte_range(), String::new()));
    }

    fn in_body(&mut self, is_lasting: bool, walk: impl FnOnce(&mut Self)) {
        let body = Body { has_lines: self.has_lines && !is_lasting, is_lasting, ..Body::default() };
        self.outer_bodies.push(std::mem::replace(&mut self.body, body));
        walk(self);
        self.body = self.outer_bodies.pop().unwrap_or_default();
    }

    /// The probes that a body begins with, once its arguments are in scope. `end` is its `}`, if it
    /// can run into that.
    fn entry(&self, name: &str, start: &dyn Spanned, end: Option<Span>, form: &str) -> String {
        let (first, last) = (line_of(start), end.map(|it| it.start().line));
        let entry = form.replace("ENTER", &format!("{PROBE}::enter({name:?}, {first}, {last:?})"));
        let shown = self.show_from(0);
        if self.body.has_lines { entry + &shown } else { String::new() }
    }

    fn function(&mut self, whole: &dyn Spanned, signature: &syn::Signature, body: &Block) {
        if signature.constness.is_some() {
            return;
        }
        let (name, end) = (signature.ident.to_string(), body.brace_token.span.close());
        let has_result = matches!(signature.output, ReturnType::Type(..));
        let may_recurse = self.all_may_recurse || self.recursive.contains(&name);
        // Its probes would make the compiler think it too large to inline.
        let is_small = body.stmts.len() <= 2 && !self.has_any(whole, NOT_INLINED);
        if self.has_lines && is_small && !may_recurse {
            self.before(whole, "#[cfg_attr(not(debug_assertions), inline(always))] ");
        }
        self.in_body(signature.asyncness.is_some() || name == "main", |this| {
            for argument in &signature.inputs {
                match argument {
                    FnArg::Receiver(it) => {
                        this.body.variables.push(("self".into(), it.mutability.is_some()))
                    }
                    FnArg::Typed(it) if it.attrs.is_empty() => this.visit_pat(&it.pat),
                    FnArg::Typed(_) => {}
                }
            }
            let is_twice = this.body.has_lines && !this.has_any(whole, NOT_TWICE);
            let form = if is_twice { TWICE } else { ONCE };
            let mut start =
                this.entry(&name, &signature.fn_token, (!has_result).then_some(end), form);
            if may_recurse && !this.body.is_lasting {
                start = format!("let __nested = {PROBE}::count_recursive_call();{start}");
            } else if this.has_lines && name == "main" {
                start = format!("{PROBE}::register(&__SKETCH_COPY);");
            }
            this.block(body, start, has_result);
            this.before(&end, if is_twice { "})" } else { "" });
        });
    }

    fn closure(&mut self, closure: &syn::ExprClosure) {
        self.in_body(closure.asyncness.is_some(), |this| {
            closure.inputs.iter().for_each(|argument| this.visit_pat(argument));
            let start = |end| {
                format!("{PROBE}::count_turn();{}", this.entry("a closure", closure, end, ONCE))
            };
            match &*closure.body {
                Expr::Block(syn::ExprBlock { label: None, block, .. }) => {
                    let has_result = matches!(block.stmts.last(), Some(Stmt::Expr(_, None)));
                    let end = (!has_result).then_some(block.brace_token.span.close());
                    this.block(block, start(end), has_result)
                }
                body => this.in_braces(body, &start(None), |this| {
                    this.step(body, body);
                    this.pass("result(", body);
                }),
            }
        });
    }
}
