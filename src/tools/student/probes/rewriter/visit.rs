//! Says which part of the rewriter takes each kind of node. syn walks through all other kinds.

use super::body::Binding;
use super::state::Rewriter;
use syn::visit::{self, Visit};
use syn::{Expr, Item, Pat};

impl Visit<'_> for Rewriter<'_> {
    fn visit_item(&mut self, item: &Item) {
        let is_of_trait = match item {
            Item::Trait(_) => true,
            Item::Impl(block) => block.trait_.is_some(),
            Item::Fn(_) | Item::Mod(_) => false,
            // All other items are constant, so no probe can stand in them.
            _ => return,
        };
        let outside = self.all_may_recurse;
        self.all_may_recurse |= is_of_trait;
        visit::visit_item(self, item);
        self.all_may_recurse = outside;
    }

    // These four are constant too.
    fn visit_impl_item_const(&mut self, _: &syn::ImplItemConst) {}

    fn visit_trait_item_const(&mut self, _: &syn::TraitItemConst) {}

    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}

    fn visit_type(&mut self, _: &syn::Type) {}

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(function, &function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(function, &function.sig, &function.block);
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        if let Some(block) = &function.default {
            self.function(function, &function.sig, block);
        }
    }

    fn visit_block(&mut self, block: &syn::Block) {
        self.block(block, String::new(), false);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        self.let_statement(local);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.match_arm(arm);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.macro_call(call);
    }

    /// Brings its variables into scope.
    fn visit_pat(&mut self, pattern: &Pat) {
        match pattern {
            // Each case binds the same names.
            Pat::Or(either) => self.visit_pat(&either.cases[0]),
            // A capital starts the name of a constant, such as `None`.
            Pat::Ident(binding) if !binding.ident.to_string().starts_with(char::is_uppercase) => {
                let name = binding.ident.to_string();
                self.body.variables.push(Binding { name, is_mut: binding.mutability.is_some() });
            }
            _ => visit::visit_pat(self, pattern),
        }
    }

    fn visit_expr(&mut self, whole: &Expr) {
        match whole {
            Expr::Const(_) => {}
            // The length of `[value; length]` is constant.
            Expr::Repeat(array) => self.visit_expr(&array.expr),
            Expr::Closure(closure) => self.closure(closure),
            Expr::Async(future) => {
                self.in_body(true, |rewriter| rewriter.visit_block(&future.block))
            }
            Expr::If(branches) => self.if_expression(branches),
            Expr::While(looped) => self.while_loop(looped),
            Expr::Loop(looped) => self.plain_loop(looped),
            Expr::ForLoop(looped) => self.for_loop(looped),
            // The pattern's names come into scope only after the value.
            Expr::Let(test) => {
                self.visit_expr(&test.expr);
                self.visit_pat(&test.pat);
            }
            Expr::Return(syn::ExprReturn { expr: Some(value), .. }) => {
                self.pass_through("result(", value);
            }
            Expr::Return(_) if self.body.records_lines => {
                self.edits.after(whole, " __probe.result(())");
            }
            Expr::Assign(assignment) => self.change(whole, &assignment.left),
            Expr::Binary(binary) if self.assigns(&binary.op) => self.change(whole, &binary.left),
            Expr::MethodCall(call) => self.method_call(whole, call),
            Expr::Reference(borrow) if borrow.mutability.is_some() => {
                self.forget_variables_in(&borrow.expr);
                self.visit_expr(&borrow.expr);
            }
            _ => visit::visit_expr(self, whole),
        }
    }
}
