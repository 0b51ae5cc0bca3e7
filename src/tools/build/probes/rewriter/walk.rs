//! Which probes each kind of item, pattern and expression gets.

use super::{Rewriter, root};
use crate::source::words;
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

fn is_among(name: &syn::Ident, names: &str) -> bool {
    words(names).any(|it| name == it)
}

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
        let outside = self.is_in_trait;
        self.is_in_trait = matches!(item, Trait(_) | Impl(syn::ItemImpl { trait_: Some(_), .. }));
        if matches!(item, Fn(_) | Impl(_) | Trait(_) | Mod(_)) {
            visit::visit_item(self, item);
        }
        self.is_in_trait = outside;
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
                self.variables.push((it.ident.to_string(), it.mutability.is_some()))
            }
            _ => visit::visit_pat(self, pattern),
        }
    }

    fn visit_local(&mut self, it: &syn::Local) {
        let (first, mut end) = (self.variables.len(), String::new());
        if let Some(syn::LocalInit { expr, diverge, .. }) = &it.init {
            self.visit_expr(expr);
            if let Some(Expr::Block(other)) = diverge.as_ref().map(|it| &*it.1) {
                self.block(&other.block, self.probe("condition(false)"), false);
                end = self.probe("condition(true)");
            }
        }
        if !it.attrs.iter().any(|it| it.path().is_ident("cfg")) {
            self.visit_pat(&it.pat);
            self.after(it, if it.init.is_some() { end + &self.show_from(first) } else { end });
        }
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        let (first, statement) = (self.variables.len(), self.body.statement);
        self.visit_pat(&arm.pat);
        let guard = arm.guard.as_ref().map(|it| &*it.1);
        let is_plain =
            |it: &&Expr| !words(&self.text[it.span().byte_range()]).any(|it| it == "let");
        if let Some(guard) = guard.filter(|_| self.body.has_lines).filter(is_plain) {
            self.before(guard, " { ");
            self.step(guard, guard);
            self.before(guard, self.show_from(first) + "__probe.condition(");
            self.visit_expr(guard);
            self.after(guard, ") }");
        }
        self.before(&arm.body, "{ ");
        self.step(&arm.body, &arm.pat);
        self.before(&arm.body, self.show_from(first));
        self.visit_expr(&arm.body);
        self.after(&arm.body, " }");
        self.variables.truncate(first);
        self.body.statement = statement;
    }

    fn visit_macro(&mut self, it: &syn::Macro) {
        let Some(name) = it.path.segments.last().map(|it| &it.ident) else { return };
        if is_among(name, "print println eprint eprintln dbg") && it.path.segments[0].ident == "std"
        {
            self.edits.push((it.path.span().byte_range(), name.to_string()));
        }
        let arguments = it.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        let Some(arguments) = arguments.ok().filter(|_| is_among(name, PLAIN_MACROS)) else {
            return self.forget(it);
        };
        for argument in &arguments {
            // `name = value` names an argument.
            self.visit_expr(if let Expr::Assign(it) = argument { &it.right } else { argument });
        }
    }

    fn visit_expr(&mut self, whole: &Expr) {
        let (first, statement) = (self.variables.len(), self.body.statement);
        let is_assignment = |it: &syn::BinOp| {
            let sign = &self.text[it.span().byte_range()];
            sign.ends_with('=') && !["==", "!=", "<=", ">="].contains(&sign)
        };
        match whole {
            Expr::Const(_) => {}
            Expr::Repeat(it) => self.visit_expr(&it.expr),
            Expr::Closure(it) => self.closure(it),
            Expr::Async(it) => self.in_body(true, |this| this.visit_block(&it.block)),
            Expr::If(it) => self.condition(it),
            Expr::Let(it) => {
                self.visit_expr(&it.expr);
                self.visit_pat(&it.pat);
            }
            // As the compiler does, so that each test of the condition has its probe.
            Expr::While(it) => {
                let line = self.probe(&format!("line({})", self.place(whole)));
                self.body.statement = self.edits.len();
                let start = format!("loop {{ {}{line}", self.count("repeat"));
                self.edits.push((it.while_token.span.byte_range(), start));
                self.after(&it.while_token, " if");
                self.branch(&it.cond, &it.body);
                self.after(it, format!(" else {{ {} break }} }}", self.probe("condition(false)")));
            }
            Expr::Loop(it) => {
                let line = self.probe(&format!("line({})", self.place(whole)));
                self.after(&it.loop_token, format!(" {{ {}{line}", self.count("repeat")));
                self.visit_block(&it.body);
                self.after(it, " }");
            }
            Expr::ForLoop(it) => {
                let (has_lines, turns) =
                    (self.body.has_lines, format!(" __probe.turns({}, ", self.place(whole)));
                self.before(&it.expr, if has_lines { &turns } else { "" });
                self.visit_expr(&it.expr);
                self.after(&it.expr, if has_lines { ")" } else { "" });
                self.visit_pat(&it.pat);
                // An array that is written out has an end.
                let count =
                    if matches!(*it.expr, Expr::Array(_)) { "" } else { &self.count("count") };
                self.block(&it.body, count.to_string() + &self.show_from(first), false);
                self.variables.truncate(first);
            }
            Expr::Return(it) => match &it.expr {
                Some(value) => self.result(value),
                None => {
                    self.after(it, if self.body.has_lines { " __probe.result(())" } else { "" })
                }
            },
            Expr::Assign(it) => self.change(whole, &it.left),
            Expr::Binary(it) if is_assignment(&it.op) => self.change(whole, &it.left),
            Expr::MethodCall(it)
                if root(&it.receiver).is_some() && !is_among(&it.method, READING) =>
            {
                let at = root(&it.receiver).and_then(|name| self.find(&name));
                if is_among(&it.method, CHANGING) && at.is_some_and(|at| self.variables[at].1) {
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
        self.body.statement = statement;
    }
}
