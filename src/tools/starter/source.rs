//! Finds and removes parts of Rust source text.

use std::ops::Range;

/// All that is between the braces of the sketch's function with this name.
pub fn body(code: &str, name: &str) -> Result<Range<usize>, String> {
    let code = mask(code);
    let mut starts =
        code.match_indices(&format!("fn {name}(")).map(|(at, _)| at).collect::<Vec<_>>();
    match starts.pop().and_then(|start| block(&code, start)) {
        Some(body) if starts.is_empty() => Ok(body),
        Some(_) => Err(format!("src/main.rs has more than one function named {name}.")),
        None => Err(format!("src/main.rs has no function named {name}, which is a step.")),
    }
}

/// The code without its `#[cfg(test)]` modules or advice to run them: the starter lacks them.
pub fn without_tests(code: &str) -> String {
    let masked = mask(code);
    let mut code = code.to_string();
    for (start, _) in masked.rmatch_indices("#[cfg(test)]") {
        let Some(length) = masked[start..].find([';', '{']) else { continue };
        let head = &masked[start..=start + length];
        let inline = block(&masked, start).filter(|_| head.ends_with('{'));
        if head.split_whitespace().any(|word| word == "mod" || word == "extern") {
            // Its comment goes with it. That is blank in the mask, up to the line of code above.
            let above = masked[..start].trim_end().len();
            let from = code[above..start].find('\n').map_or(start, |at| above + at);
            code.replace_range(from..=inline.map_or(start + length, |block| block.end), "");
        }
    }
    let is_advice = |line: &str| line.starts_with("//") && line.contains("`cargo test");
    code.split_inclusive('\n').filter(|line| !is_advice(line)).collect()
}

/// The inside of the first pair of braces from `start` on.
fn block(masked: &str, start: usize) -> Option<Range<usize>> {
    let open = start + masked[start..].find('{')?;
    let mut depth = 0;
    let length = masked[open..].bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    Some(open + 1..open + length)
}

/// The code with spaces for its comments, strings and characters, so that a brace or a name in one
/// of those is not found. Every byte keeps its place.
fn mask(code: &str) -> String {
    let mut masked = String::new();
    while masked.len() < code.len() {
        let rest = &code[masked.len()..];
        let hidden = match rest.as_bytes() {
            [b'/', b'/', ..] => rest.find('\n'),
            [b'/', b'*', ..] => rest.find("*/").map(|at| at + 2),
            [b'\'', b'\\', _, b'\'', ..] => Some(4),
            [b'\'', _, b'\'', ..] => Some(3),
            [b'"', text @ ..] => {
                let mut escaped = false;
                let is_end = |&byte: &u8| {
                    let was_escaped = escaped;
                    escaped = byte == b'\\' && !was_escaped;
                    byte == b'"' && !was_escaped
                };
                text.iter().position(is_end).map(|at| at + 2)
            }
            _ => {
                masked.extend(rest.chars().next());
                continue;
            }
        };
        masked += &" ".repeat(hidden.unwrap_or(rest.len()));
    }
    masked
}
