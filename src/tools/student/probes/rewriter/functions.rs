//! The probes with which a function or a closure begins.

use super::body::{Binding, PROBE, line_of};
use super::state::Rewriter;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Block, Expr, ExprClosure, FnArg, ReturnType, Signature, Stmt};

/// A body with one of these is compiled only once. Two of it would have two of each static, and two
/// types for an `impl Trait`.
const NOT_TWICE: &[&str] = &["static", "thread_local", "impl", "macro_rules"];
const NOT_INLINED: &[&str] = &["for", "while", "loop", "inline", "main"];

impl Rewriter<'_> {
    pub(super) fn function(&mut self, whole: &dyn Spanned, signature: &Signature, block: &Block) {
        if signature.constness.is_some() {
            return;
        }
        let name = signature.ident.to_string();
        let may_recurse = self.all_may_recurse || self.may_recurse.contains(&name);
        // Its probes would make the compiler think a small function too large to inline.
        let is_small = block.stmts.len() <= 2 && !self.edits.has_word(whole, NOT_INLINED);
        if self.records_lines && is_small && !may_recurse {
            self.edits.before(whole, "#[cfg_attr(not(debug_assertions), inline(always))] ");
        }

        let is_lasting = signature.asyncness.is_some() || name == "main";
        self.in_body(is_lasting, |rewriter| {
            rewriter.declare_arguments(signature);
            let mut start = String::new();
            if may_recurse && !is_lasting {
                start += &format!("let __recursive_call = {PROBE}::count_recursive_call();");
            }
            if rewriter.records_lines && name == "main" {
                start += &format!("{PROBE}::register(&__SKETCH_COPY);");
            }

            let has_result = matches!(signature.output, ReturnType::Type(..));
            let enter = enter_call(&name, &signature.fn_token, closing_line(block, has_result));
            if rewriter.body.records_lines && !rewriter.edits.has_word(whole, NOT_TWICE) {
                start += &format!("__twice!(__probe, {enter}, {{");
                start += &rewriter.body.variable_probes(0);
                rewriter.block(block, start, has_result);
                rewriter.edits.before(&block.brace_token.span.close(), "})");
            } else {
                start += &rewriter.entry_probes(&enter);
                rewriter.block(block, start, has_result);
            }
        });
    }

    pub(super) fn closure(&mut self, closure: &ExprClosure) {
        self.in_body(closure.asyncness.is_some(), |rewriter| {
            for argument in &closure.inputs {
                rewriter.visit_pat(argument);
            }
            match &*closure.body {
                Expr::Block(syn::ExprBlock { label: None, block, .. }) => {
                    let has_result = matches!(block.stmts.last(), Some(Stmt::Expr(_, None)));
                    let start = rewriter.closure_start(closure, closing_line(block, has_result));
                    rewriter.block(block, start, has_result);
                }
                value => {
                    let start = rewriter.closure_start(closure, None);
                    rewriter.in_braces(value, &start, |rewriter| {
                        rewriter.begin_step(value, value);
                        rewriter.pass_through("result(", value);
                    });
                }
            }
        });
    }

    fn declare_arguments(&mut self, signature: &Signature) {
        for argument in &signature.inputs {
            match argument {
                FnArg::Receiver(receiver) => {
                    let is_mut = receiver.mutability.is_some();
                    self.body.variables.push(Binding { name: "self".into(), is_mut });
                }
                FnArg::Typed(typed) if typed.attrs.is_empty() => self.visit_pat(&typed.pat),
                // A `cfg` may leave it out.
                FnArg::Typed(_) => {}
            }
        }
    }

    /// An iterator may call a closure without end, so each call counts as a turn of a loop.
    fn closure_start(&self, closure: &ExprClosure, closing_line: Option<usize>) -> String {
        let enter = enter_call("a closure", closure, closing_line);
        format!("{PROBE}::count_turn();{}", self.entry_probes(&enter))
    }

    /// They begin the call, and record its arguments.
    fn entry_probes(&self, enter: &str) -> String {
        if !self.body.records_lines {
            return String::new();
        }
        format!("let __probe = {enter};{}", self.body.variable_probes(0))
    }
}

fn enter_call(name: &str, heading: &dyn Spanned, closing_line: Option<usize>) -> String {
    format!("{PROBE}::enter({name:?}, {}, {closing_line:?})", line_of(heading))
}

/// The line of a body's `}`. One with a result ends at that, and never gets there.
fn closing_line(block: &Block, has_result: bool) -> Option<usize> {
    if has_result { None } else { Some(line_of(&block.brace_token.span.close())) }
}
