//! Which of a sketch's functions can call which. It goes by names alone, so `Game::draw` and
//! `MSButton::draw` are one function here. It may find a call too many, but none too few.

use super::items::functions;
use super::mask::mask;
use super::words::{is_in_name, word_indices, words};
use std::collections::{BTreeMap, BTreeSet};

pub struct CallGraph {
    /// For each function, those that its body names.
    callees: BTreeMap<String, BTreeSet<String>>,
}

impl CallGraph {
    pub fn new(code: &str) -> CallGraph {
        let masked = mask(code);
        let functions = functions(code);
        let mut names = Names { own_types: own_types(&masked), ..Names::default() };
        for function in &functions {
            let name = &masked[function.function_name(code)];
            names.functions.insert(name);
            let heading = &masked[function.range.start..function.body_start];
            if !words(heading).any(|word| word == "self") {
                names.without_self.insert(name);
            }
        }

        let mut callees: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for function in &functions {
            let body = &masked[function.body()];
            let named = callees.entry(code[function.function_name(code)].into()).or_default();
            for (index, word) in word_indices(body) {
                if names.is_function(&body[..index], word, &body[index + word.len()..]) {
                    named.insert(code[function.body_start + index..][..word.len()].into());
                }
            }
        }
        CallGraph { callees }
    }

    /// The functions that a call of this one can lead to. It is among them only if it is recursive.
    pub fn reachable_from(&self, function: &str) -> BTreeSet<&str> {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![function];
        while let Some(caller) = waiting.pop() {
            for callee in self.callees.get(caller).into_iter().flatten() {
                if reached.insert(callee.as_str()) {
                    waiting.push(callee);
                }
            }
        }
        reached
    }

    /// The functions that are part of a recursion, or can lead to one.
    pub fn leading_to_recursion(&self) -> BTreeSet<&str> {
        let mut callers: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        let mut callees_left = BTreeMap::new();
        let mut cannot_recurse = Vec::new();
        for (caller, callees) in &self.callees {
            for callee in callees {
                callers.entry(callee).or_default().push(caller);
            }
            callees_left.insert(caller.as_str(), callees.len());
            if callees.is_empty() {
                cannot_recurse.push(caller.as_str());
            }
        }
        // Strike off each function whose callees are all struck off. The rest lead to a recursion.
        while let Some(function) = cannot_recurse.pop() {
            callees_left.remove(function);
            for &caller in callers.get(function).into_iter().flatten() {
                let left = callees_left.entry(caller).or_insert(1);
                *left -= 1;
                if *left == 0 {
                    cannot_recurse.push(caller);
                }
            }
        }
        callees_left.into_keys().collect()
    }
}

/// What the code declares.
#[derive(Default)]
struct Names<'a> {
    functions: BTreeSet<&'a str>,
    /// Only these can be named with no `.` or `::` before them.
    without_self: BTreeSet<&'a str>,
    own_types: BTreeSet<&'a str>,
}

impl Names<'_> {
    /// Does this word, between these texts, name one of the functions?
    fn is_function(&self, before: &str, word: &str, after: &str) -> bool {
        let before = before.trim_end();
        if !self.functions.contains(word) || last_word(before) == "fn" {
            return false;
        }
        if let Some(path) = before.strip_suffix("::") {
            // `Vec::new` is not the sketch's `new`.
            word != "new" || self.own_types.contains(last_word(path))
        } else if before.ends_with('.') && !before.ends_with("..") {
            after.trim_start().starts_with(['(', ':'])
        } else {
            self.without_self.contains(word)
        }
    }
}

fn own_types(masked: &str) -> BTreeSet<&str> {
    let words: Vec<&str> = words(masked).collect();
    let declarations = words.windows(2).filter(|pair| ["struct", "enum"].contains(&pair[0]));
    declarations.map(|pair| pair[1]).chain(["Self"]).collect()
}

fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(is_in_name).len()..]
}
