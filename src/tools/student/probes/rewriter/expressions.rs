//! The probes of expressions that may change a variable. After each, the variable is either
//! recorded again or forgotten, so that no value is shown that may be out of date.

use super::state::Rewriter;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, ExprMethodCall, Macro, Token};

/// These leave their variable as it is.
const READING_METHODS: &str =
    "len is_empty iter contains get first last clone to_string abs min max pow";
/// After these their variable can be read again. After any other, it may be moved or borrowed.
const CHANGING_METHODS: &str = "push push_back push_front push_str pop pop_back pop_front insert \
    remove swap_remove clear truncate extend append retain dedup swap reverse shuffle sort sort_by \
    sort_by_key sort_unstable";
/// Their arguments are plain expressions, and are not printed as text.
const PLAIN_MACROS: &str = "print println eprint eprintln format vec";
/// The copy has its own of these.
const PRINTING_MACROS: &str = "print println eprint eprintln dbg";

impl Rewriter<'_> {
    /// Walks an expression that changes `target`. `x = 1` becomes `(x = 1, { probes }).0`.
    pub(super) fn change(&mut self, whole: &Expr, target: &Expr) {
        let targets = match target {
            Expr::Tuple(tuple) => tuple.elems.iter().collect(),
            _ => vec![target],
        };
        let mut probes = String::new();
        for target in targets {
            // Not after a write to a field, as another field may have been moved out.
            let can_be_read = matches!(target, Expr::Path(_) | Expr::Index(_));
            match variable_of(target).and_then(|name| self.body.slot_of(&name)) {
                Some(slot) if can_be_read => probes += &self.body.variable_probe(slot),
                _ => self.forget_variables_in(target),
            }
        }
        if probes.is_empty() {
            visit::visit_expr(self, whole);
        } else {
            self.edits.before(whole, "(");
            visit::visit_expr(self, whole);
            self.edits.after(whole, format!(", {{ {probes} }}).0"));
        }
    }

    pub(super) fn method_call(&mut self, whole: &Expr, call: &ExprMethodCall) {
        let method = call.method.to_string();
        if let Some(name) = variable_of(&call.receiver)
            && !is_among(&method, READING_METHODS)
        {
            if self.body.is_mut(&name) && is_among(&method, CHANGING_METHODS) {
                self.change(whole, &call.receiver);
                return;
            }
            self.forget_variables_in(&call.receiver);
        }
        visit::visit_expr(self, whole);
    }

    pub(super) fn macro_call(&mut self, call: &Macro) {
        let Some(last_segment) = call.path.segments.last() else { return };
        let name = last_segment.ident.to_string();
        if call.path.segments[0].ident == "std" && is_among(&name, PRINTING_MACROS) {
            self.edits.replace(&call.path, &name);
        }
        if is_among(&name, PLAIN_MACROS)
            && let Ok(arguments) =
                call.parse_body_with(Punctuated::<_, Token![,]>::parse_terminated)
        {
            for argument in &arguments {
                match argument {
                    // `name = value` names an argument.
                    Expr::Assign(named) => self.visit_expr(&named.right),
                    _ => self.visit_expr(argument),
                }
            }
        } else {
            self.forget_variables_in(call);
        }
    }

    /// Is this `+=`, or one of its kind?
    pub(super) fn assigns(&self, operator: &BinOp) -> bool {
        let sign = self.edits.text_of(operator);
        sign.ends_with('=') && !["==", "!=", "<=", ">="].contains(&sign)
    }
}

fn is_among(name: &str, names: &str) -> bool {
    names.split_whitespace().any(|known| known == name)
}

/// The variable that a place such as `list[0].row` is part of.
fn variable_of(place: &Expr) -> Option<String> {
    match place {
        Expr::Path(name) => name.path.get_ident().map(ToString::to_string),
        Expr::Index(indexed) => variable_of(&indexed.expr),
        Expr::Paren(inner) => variable_of(&inner.expr),
        Expr::Field(field) => variable_of(&field.base),
        _ => None,
    }
}
