//! Finds the functions that may call themselves. Only those need to count their calls.

use crate::source::{block, mask, words};
use std::collections::BTreeSet;

/// Their names. It goes by names alone, so it finds too many and not too few.
pub fn recursive(sketch: &str) -> BTreeSet<String> {
    let masked = mask(sketch);
    let body = |(at, _)| Some((words(&masked[at..]).nth(1)?, &masked[block(&masked, at)?]));
    let functions: Vec<(&str, &str)> = masked.match_indices("fn ").filter_map(body).collect();
    // A name before a `.` or an `=`, or at the end of a line, is a variable's.
    let is_called = |name: &str, body: &str| {
        let mut rests = body.match_indices(name).map(|(at, _)| &body[at + name.len()..]);
        rests.any(|rest| rest.trim_start().starts_with(['(', ')', ',', ':', ';', ']']))
    };
    let calls_itself = |&(name, body): &(&str, &str)| {
        let (mut reached, mut bodies) = (BTreeSet::new(), vec![body]);
        while let Some(body) = bodies.pop() {
            for (at, &(other, its_body)) in functions.iter().enumerate() {
                if is_called(other, body) && reached.insert(at) {
                    bodies.push(its_body);
                }
            }
        }
        reached.iter().any(|&at| functions[at].0 == name).then(|| name.to_string())
    };
    functions.iter().filter_map(calls_itself).collect()
}
