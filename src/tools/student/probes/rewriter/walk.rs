//! Which probes each kind of item, pattern and expression gets.

use super::{super::has_cfg, Rewriter, is_among, root};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Pat, Token, punctuated::Punctuated};

/// Methods after which their variable can be read again, and those that leave it as it is. After
/// any other, it may be moved or borrowed, so its value is no longer shown.
const CHANGING: &str = "push push_back push_front push_str pop pop_back pop_front insert remove \
    swap_remove clear truncate extend append retain dedup swap reverse shuffle sort sort_by \
    sort_by_key sort_unstable";
const READING: &str = "len is_empty iter contains get first last clone to_string abs min max pow";
/// Macros whose arguments are plain expressions, and are not printed as text.
const PLAIN_MACROS: &str = "print println eprint eprintln format vec";
/// The copy has its own of these.
const PRINTING: &str = "print println eprint eprintln dbg";

impl Visit<'_> for Rewriter<'_> {
    fn visit_item_fn(&mut self, it: &syn::ItemFn) {
        self.function(it, &it.sig, &it.block);
    }

    fn visit_impl_item_fn(&mut self, it: &syn::ImplItemFn) {
        self.function(it, &it.sig, &it.block);
    }

    fn visit_trait_item_fn(&mut self, it: &syn::TraitItemFn) {
        it.default.iter().for_each(|body| self.function(it, &it.sig, body));
    }

    /// All other items are constant, and may call nothing.
    fn visit_item(&mut self, item: &syn::Item) {
        use syn::Item::*;
        let outside = self.all_may_recurse;
        self.all_may_recurse |=
            matches!(item, Trait(_) | Impl(syn::ItemImpl { trait_: Some(_), .. }));
        if matches!(item, Fn(_) | Impl(_) | Trait(_) | Mod(_)) {
            visit::visit_item(self, item);
        }
        self.all_may_recurse = outside;
    }

    fn visit_impl_item_const(&mut self, _: &syn::ImplItemConst) {}

    fn visit_trait_item_const(&mut self, _: &syn::TraitItemConst) {}

    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}

    fn visit_type(&mut self, _: &syn::Type) {}

    fn visit_block(&mut self, block: &Block) {
        self.block(block, String::new(), false);
    }

    /// Brings its variables into scope.
    fn visit_pat(&mut self, pattern: &Pat) {
        match pattern {
            Pat::Or(it) => it.cases.iter().take(1).for_each(|first| self.visit_pat(first)),
            // A capital starts the name of a constant, such as `None`.
            Pat::Ident(it) if !it.ident.to_string().starts_with(char::is_uppercase) => {
                self.body.variables.push((it.ident.to_string(), it.mutability.is_some()))
            }
            _ => visit::visit_pat(self, pattern),
        }
    }

    fn visit_local(&mut self, it: &syn::Local) {
        let (first, mut end) = (self.body.variables.len(), String::new());
        if let Some(syn::LocalInit { expr, diverge, .. }) = &it.init {
            self.visit_expr(expr);
            if let Some((_, other)) = diverge {
                self.otherwise(other);
                end = self.probe("condition(true)");
            }
        }
        if !has_cfg(&it.attrs) {
            self.visit_pat(&it.pat);
            self.after(it, if it.init.is_some() { end + &self.show_from(first) } else { end });
        }
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        let first = self.body.variables.len();
        self.visit_pat(&arm.pat);
        if let Some((_, guard)) = &arm.guard
            && !self.has_any(guard, "let")
        {
            self.in_braces(guard, "", |this| {
                this.step(guard, guard);
                this.before(guard, this.show_from(first));
                this.pass("condition(", guard);
            });
        }
        self.in_braces(&arm.body, "", |this| {
            this.step(&arm.body, &arm.pat);
            this.before(&arm.body, this.show_from(first));
            this.visit_expr(&arm.body);
        });
        self.body.variables.truncate(first);
    }

    fn visit_macro(&mut self, it: &syn::Macro) {
        let Some(name) = it.path.segments.last().map(|it| it.ident.to_string()) else { return };
        if it.path.segments[0].ident == "std" && is_among(&name, PRINTING) {
            self.edits.push((it.path.span().byte_range(), name.clone()));
        }
        let arguments = it.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        let Some(arguments) = arguments.ok().filter(|_| is_among(&name, PLAIN_MACROS)) else {
            return self.forget(it);
        };
        for argument in &arguments {
            // `name = value` names an argument.
            self.visit_expr(if let Expr::Assign(it) = argument { &it.right } else { argument });
        }
    }

    fn visit_expr(&mut self, whole: &Expr) {
        let is_assignment = |it: &syn::BinOp| {
            let sign = &self.text[it.span().byte_range()];
            sign.ends_with('=') && !["==", "!=", "<=", ">="].contains(&sign)
        };
        match whole {
            Expr::Const(_) => {}
            Expr::Repeat(it) => self.visit_expr(&it.expr),
            Expr::Closure(it) => self.closure(it),
            Expr::Async(it) => self.in_body(true, |this| this.visit_block(&it.block)),
            Expr::If(it) => {
                self.branch(&it.cond, &it.then_branch);
                match &it.else_branch {
                    Some((_, other)) => self.otherwise(other),
                    None => {
                        self.after(it, format!(" else {{ {} }}", self.probe("condition(false)")))
                    }
                }
            }
            Expr::Let(it) => {
                self.visit_expr(&it.expr);
                self.visit_pat(&it.pat);
            }
            // As the compiler does, so that each test of the condition has its probe.
            Expr::While(it) => {
                self.repeat(&it.while_token);
                self.after(&it.while_token, " if");
                self.branch(&it.cond, &it.body);
                self.after(it, format!(" else {{ {} break }} }}", self.probe("condition(false)")));
            }
            Expr::Loop(it) => {
                self.repeat(&it.loop_token);
                self.visit_block(&it.body);
                self.after(it, " }");
            }
            Expr::ForLoop(it) => {
                self.pass(&format!("turns({}, ", self.place(whole)), &it.expr);
                let first = self.body.variables.len();
                self.visit_pat(&it.pat);
                // An array that is written out has an end.
                let count = if matches!(*it.expr, Expr::Array(_)) {
                    ""
                } else {
                    &self.count("count_turn()")
                };
                self.block(&it.body, count.to_string() + &self.show_from(first), false);
                self.body.variables.truncate(first);
            }
            Expr::Return(syn::ExprReturn { expr: Some(value), .. }) => self.pass("result(", value),
            Expr::Return(it) if self.body.has_lines => self.after(it, " __probe.result(())"),
            Expr::Assign(it) => self.change(whole, &it.left),
            Expr::Binary(it) if is_assignment(&it.op) => self.change(whole, &it.left),
            Expr::MethodCall(it) if !is_among(&it.method.to_string(), READING) => {
                let Some(name) = root(&it.receiver) else { return visit::visit_expr(self, whole) };
                let is_mut = self.body.find(&name).is_some_and(|at| self.body.variables[at].1);
                if is_mut && is_among(&it.method.to_string(), CHANGING) {
                    return self.change(whole, &it.receiver);
                }
                self.forget(&it.receiver);
                visit::visit_expr(self, whole);
            }
            Expr::Reference(it) if it.mutability.is_some() => {
                self.forget(&it.expr);
                self.visit_expr(&it.expr);
            }
            _ => visit::visit_expr(self, whole),
        }
    }
}
