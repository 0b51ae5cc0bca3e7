//! Finds the functions that may recurse. Only those count their calls, as that takes time.

use crate::source::{block, mask, words};

/// Their names. It goes by names alone, so it finds too many and not too few.
pub fn recursive(sketch: &str) -> Vec<String> {
    let masked = mask(sketch);
    let body = |(at, _)| Some((words(&masked[at..]).nth(1)?, &masked[block(&masked, at)?]));
    let mut left: Vec<(&str, &str)> = masked.match_indices("fn ").filter_map(body).collect();
    // A name before a `.` or an `=`, or at the end of a line, is a variable's.
    let calls = |body: &str, name: &str| {
        let mut rests = body.split(name).skip(1);
        rests.any(|rest| rest.trim_start().starts_with(['(', ')', ',', ':', ';', ']']))
    };
    // One that calls none of those that are left cannot lead to itself.
    while let Some(at) = left.iter().position(|it| !left.iter().any(|other| calls(it.1, other.0))) {
        left.swap_remove(at);
    }
    left.iter().map(|it| it.0.into()).collect()
}
