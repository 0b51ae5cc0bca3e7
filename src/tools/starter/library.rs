//! Takes out of a file of the library what the starter lacks.

use crate::source::{block, mask, words};

/// The features that are not for students.
pub const LEFT_OUT: [&str; 3] = ["starter", "mark", "inside"];

/// The code without the modules that are only for tests or for those features, and without advice
/// to run the tests.
pub fn for_students(code: &str) -> String {
    let masked = mask(code);
    let mut code = code.to_string();
    for (start, _) in masked.rmatch_indices("#[cfg(") {
        let Some(length) = masked[start..].find([';', '{']) else { continue };
        let is_module =
            words(&masked[start..start + length]).any(|word| word == "mod" || word == "extern");
        let condition = code[start..].lines().next().unwrap_or_default();
        let is_left_out = |name: &&str| condition.contains(&format!("feature = \"{name}\""));
        if is_module && (condition.starts_with("#[cfg(test)]") || LEFT_OUT.iter().any(is_left_out))
        {
            // Its comment goes with it. That is blank in the mask, up to the line of code above.
            let above = masked[..start].trim_end().len();
            let from = match above {
                0 => code[..start].find("\n\n"),
                _ => code[above..start].find('\n'),
            };
            let end = block(&masked, start).map_or(start + length, |block| block.end);
            code.replace_range(from.map_or(start, |at| above + at)..=end, "");
        }
    }
    let is_advice = |line: &str| line.starts_with("//") && line.contains("`cargo test ");
    code.split_inclusive('\n').filter(|line| !is_advice(line)).collect()
}
