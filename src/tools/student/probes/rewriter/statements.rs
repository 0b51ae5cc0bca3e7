//! The probes of blocks, `let`s, branches and loops.

use super::state::Rewriter;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Arm, Attribute, Block, Expr, ExprForLoop, ExprIf, ExprLoop, ExprWhile, Local, Stmt};

/// What has this attribute may not be compiled, so no probe can name it.
pub fn has_cfg(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident("cfg"))
}

impl Rewriter<'_> {
    /// `start` goes first in the block. If it `gives_result`, the function returns its value.
    pub(super) fn block(&mut self, block: &Block, start: String, gives_result: bool) {
        let outer_variables = self.body.variables.len();
        let outer_statement = self.body.statement;
        // Before the first statement, and so after any `#![...]`.
        let first = block.stmts.first().map_or(block.brace_token.span.close(), Spanned::span);
        self.edits.before(&first, start);
        for (index, statement) in block.stmts.iter().enumerate() {
            if is_a_step(statement) {
                self.begin_step(statement, statement);
                if self.edits.text_of(statement).contains("ref mut ") {
                    self.forget_variables_in(statement);
                }
            }
            let is_result = gives_result && index + 1 == block.stmts.len();
            match statement {
                Stmt::Expr(value, None) if is_result => self.pass_through("result(", value),
                _ => self.visit_stmt(statement),
            }
        }
        self.body.variables.truncate(outer_variables);
        self.body.statement = outer_statement;
    }

    pub(super) fn let_statement(&mut self, local: &Local) {
        let first_slot = self.body.variables.len();
        let mut probes = String::new();
        if let Some(init) = &local.init {
            self.visit_expr(&init.expr);
            if let Some((_, otherwise)) = &init.diverge {
                self.else_branch(otherwise);
                probes += &self.body.condition_probe(true);
            }
        }
        if has_cfg(&local.attrs) {
            return;
        }
        self.visit_pat(&local.pat);
        if local.init.is_some() {
            probes += &self.body.variable_probes(first_slot);
        }
        self.edits.after(local, probes);
    }

    pub(super) fn if_expression(&mut self, whole: &ExprIf) {
        self.then_branch(&whole.cond, &whole.then_branch);
        if let Some((_, otherwise)) = &whole.else_branch {
            self.else_branch(otherwise);
        } else {
            self.edits.after(whole, format!(" else {{ {} }}", self.body.condition_probe(false)));
        }
    }

    pub(super) fn match_arm(&mut self, arm: &Arm) {
        let first_slot = self.body.variables.len();
        self.visit_pat(&arm.pat);
        // Braces would hide what a guard with a `let` binds.
        if let Some((_, guard)) = &arm.guard
            && !self.edits.has_word(guard, &["let"])
        {
            self.in_braces(guard, "", |rewriter| {
                rewriter.begin_step(guard, guard);
                rewriter.edits.before(guard, rewriter.body.variable_probes(first_slot));
                rewriter.pass_through("condition(", guard);
            });
        }
        self.in_braces(&arm.body, "", |rewriter| {
            rewriter.begin_step(&arm.body, &arm.pat);
            rewriter.edits.before(&arm.body, rewriter.body.variable_probes(first_slot));
            rewriter.visit_expr(&arm.body);
        });
        self.body.variables.truncate(first_slot);
    }

    /// `while a { b }` becomes `loop { if a { b } else { break } }`, so that each test is a step.
    pub(super) fn while_loop(&mut self, whole: &ExprWhile) {
        self.open_loop(&whole.while_token);
        self.edits.after(&whole.while_token, " if");
        self.then_branch(&whole.cond, &whole.body);
        let is_false = self.body.condition_probe(false);
        self.edits.after(whole, format!(" else {{ {is_false} break }} }}"));
    }

    pub(super) fn plain_loop(&mut self, whole: &ExprLoop) {
        self.open_loop(&whole.loop_token);
        self.visit_block(&whole.body);
        self.edits.after(whole, " }");
    }

    pub(super) fn for_loop(&mut self, whole: &ExprForLoop) {
        self.pass_through(&format!("turns({}, ", self.body.line_arguments(whole)), &whole.expr);
        let first_slot = self.body.variables.len();
        self.visit_pat(&whole.pat);
        // An array that is written out has an end.
        let may_be_endless = !matches!(*whole.expr, Expr::Array(_));
        let mut start = String::new();
        if may_be_endless {
            start += &self.body.turn_counter("count_turn");
        }
        start += &self.body.variable_probes(first_slot);
        self.block(&whole.body, start, false);
        self.body.variables.truncate(first_slot);
    }

    /// Replaces the word `while` or `loop` with the start of a `loop` whose every turn is a step.
    fn open_loop(&mut self, keyword: &dyn Spanned) {
        let counter = self.body.turn_counter("count_while_turn");
        self.edits.before(keyword, format!("loop {{ {counter}"));
        self.begin_step(keyword, keyword);
        self.edits.replace(keyword, "");
    }

    /// A condition, and the block that runs if it holds, with what a `let` in it has bound.
    fn then_branch(&mut self, condition: &Expr, block: &Block) {
        let first_slot = self.body.variables.len();
        self.visit_expr(condition);
        let start = self.body.condition_probe(true) + &self.body.variable_probes(first_slot);
        self.block(block, start, false);
        self.body.variables.truncate(first_slot);
    }

    /// What follows the `else` of an `if` or a `let`.
    fn else_branch(&mut self, branch: &Expr) {
        self.in_braces(branch, &self.body.condition_probe(false), |rewriter| {
            let is_else_if = !matches!(branch, Expr::Block(_));
            if is_else_if {
                rewriter.begin_step(branch, branch);
            }
            rewriter.visit_expr(branch);
        });
    }
}

/// An item does not run, and these two loops have a step in each turn.
fn is_a_step(statement: &Stmt) -> bool {
    !matches!(statement, Stmt::Item(_) | Stmt::Expr(Expr::While(_) | Expr::Loop(_), _))
}
