//! A blank step ends with a line that lets the game run meanwhile, such as `0`. Students often
//! leave that *given line* under their own code, and then it is a *leftover*.
//!
//! A `// GIVEN:` comment is another thing: it names a statement of the teacher's that is *kept*.

use super::Step;
use crate::shared::source::{Item, find_item, items, line_at, mask, without_comments, words};
use std::ops::Range;

/// A given line that is still in a function which the student has begun to write.
pub struct Leftover {
    pub code: String,
    pub range: Range<usize>,
    pub line: usize,
    /// True for a value, such as `0`, which is then all that the function returns. False for a
    /// statement.
    pub is_value: bool,
}

impl Leftover {
    pub fn advice(&self) -> String {
        let Leftover { code, line, .. } = self;
        if self.is_value {
            format!(
                "The function still ends with `{code}`, so it returns only that. Delete the given \
                 line, line {line}, and end with your own value, with no `;` after it."
            )
        } else {
            format!("Delete the given line, `{code}` on line {line}. Your own code does that now.")
        }
    }
}

pub fn leftover(sketch: &str, step: &Step) -> Option<Leftover> {
    let items = items(sketch);
    let function = find_item(&items, &step.function)?;
    let given = given_line(step)?;
    if is_untouched(sketch, function, step) {
        return None;
    }
    let body = &sketch[function.body()];
    let is_value = !given.code.ends_with(';');
    let index = if is_value {
        last_value(body, &given.code)?
    } else {
        // The student may have the same line of their own, but not with its comment.
        body.find(given.with_comment).or(last_statement(body, &given.code))?
    };
    let start = function.body_start + index;
    let range = start..start + given.code.len();
    Some(Leftover { code: given.code, range, line: line_at(sketch, start), is_value })
}

/// Apart from comments, does the function have nothing but what students are given?
pub fn is_untouched(sketch: &str, function: &Item, step: &Step) -> bool {
    let mut rest: String = without_comments(&sketch[function.body()]).split_whitespace().collect();
    for line in without_comments(&step.placeholder).lines() {
        rest = rest.replacen(&line.split_whitespace().collect::<String>(), "", 1);
    }
    let kept: Vec<String> =
        kept_texts(step).map(|text| text.split_whitespace().collect()).collect();
    let is_kept = |statement: &str| kept.iter().any(|text| statement.contains(text));
    rest.split_terminator(';').all(is_kept)
}

/// What follows each `// GIVEN:`. The statement of the teacher's that has this text stays.
pub fn kept_texts(step: &Step) -> impl Iterator<Item = &str> {
    step.placeholder.lines().filter_map(|line| Some(line.trim().strip_prefix("// GIVEN:")?.trim()))
}

struct GivenLine<'a> {
    code: String,
    with_comment: &'a str,
}

/// The placeholder's last line, if that is code.
fn given_line(step: &Step) -> Option<GivenLine<'_>> {
    let with_comment = step.placeholder.lines().next_back()?.trim();
    let code = without_comments(with_comment).trim_end().to_string();
    (!code.is_empty()).then_some(GivenLine { code, with_comment })
}

/// Where this value stands at the end of a body that has no other way out.
fn last_value(body: &str, value: &str) -> Option<usize> {
    let index = last_statement(body, value)?;
    let has_return = words(&mask(body)).any(|word| word == "return");
    (!has_return).then_some(index)
}

/// Where this code stands as the body's last line.
fn last_statement(body: &str, code: &str) -> Option<usize> {
    let bare = without_comments(body);
    let before = bare.trim_end().strip_suffix(code)?;
    // In `row >=⏎ 0`, the last line is only the end of the one before.
    let continues = before.trim_end().ends_with(['=', '<', '>', '+', '-', '*', '&', '|', '!']);
    let starts_line = before.trim_end_matches([' ', '\t']).ends_with('\n');
    (starts_line && !continues).then_some(before.len())
}
