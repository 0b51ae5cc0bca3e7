//! Finds students who wrote the same code, but for names, comments and spacing.
//!
//! A function is a student's *own* if some line of it is neither in the starter nor in a recipe.
//! Two students agree if all their own functions do.

use super::results::{Excerpt, Marks, Student};
use crate::assignment::Assignment;
use crate::assignment::blank::blank;
use std::collections::{BTreeMap, BTreeSet};
use student_tools::shared::source::{functions, is_in_name, mask, without_comments};

const RECIPES: &str = include_str!("../../../../assets/docs/make-it-yours.md");
/// A shorter piece of a recipe could be in anyone's own code.
const MIN_RECIPE_TOKENS: usize = 12;
/// The words of Rust that can stand where a variable's name could.
const KEYWORDS: &str = "as bool break char const continue else f32 f64 false fn for i32 i64 if in \
    isize let loop match move mut ref return self str true u8 u32 u64 usize while";

/// Two or more students.
pub struct CopyGroup<'a> {
    pub members: Vec<OwnCode<'a>>,
}

pub struct OwnCode<'a> {
    /// The student's place in the class.
    pub student: usize,
    /// In the same order for each member of a group.
    pub functions: Vec<&'a Excerpt>,
}

pub fn find<'a>(
    students: &'a [Student],
    assignment: &Assignment,
) -> Result<Vec<CopyGroup<'a>>, String> {
    let given = GivenCode::new(&blank(&assignment.sketch, &assignment.checklist)?);
    let mut by_code: BTreeMap<Vec<String>, Vec<OwnCode>> = BTreeMap::new();
    for (place, student) in students.iter().enumerate() {
        let Ok(marks) = &student.marks else { continue };
        let (code, functions): (Vec<String>, _) = given.own_functions(marks).into_iter().unzip();
        if !code.is_empty() {
            by_code.entry(code).or_default().push(OwnCode { student: place, functions });
        }
    }
    let shared = by_code.into_values().filter(|members| members.len() > 1);
    let mut groups: Vec<CopyGroup> = shared.map(|members| CopyGroup { members }).collect();
    groups.sort_by_key(|group| group.members[0].student);
    Ok(groups)
}

/// All that a student can have without writing it.
struct GivenCode {
    function_names: BTreeSet<String>,
    line_shapes: BTreeSet<String>,
    /// Each run of lines that a recipe adds, as tokens with a space between them.
    recipe_pieces: Vec<String>,
}

impl GivenCode {
    fn new(starter: &str) -> GivenCode {
        let mut pieces = vec![String::new()];
        for line in RECIPES.lines() {
            match (line.strip_prefix('+'), pieces.last_mut()) {
                (Some(added), Some(piece)) => *piece += &format!("{added}\n"),
                _ => pieces.push(String::new()),
            }
        }
        let mut given = GivenCode {
            function_names: function_names(starter).collect(),
            line_shapes: line_shapes(starter).into_iter().collect(),
            recipe_pieces: Vec::new(),
        };
        for piece in pieces {
            given.line_shapes.extend(line_shapes(&piece));
            let bare = without_comments(&piece);
            if tokens(&bare).len() >= MIN_RECIPE_TOKENS {
                given.recipe_pieces.push(tokens(&bare).join(" "));
            }
        }
        given
    }

    /// Each with its plain form. The steps come first, and then the helpers in the order of those.
    fn own_functions<'a>(&self, marks: &'a Marks) -> Vec<(String, &'a Excerpt)> {
        let mut own_names = BTreeSet::new();
        for helper in &marks.helpers {
            own_names.extend(function_names(&helper.code));
        }
        own_names.retain(|name| !self.function_names.contains(name));
        let with_form =
            |excerpt: &'a Excerpt| (self.plain_form(&excerpt.code, &own_names), excerpt);

        let started = marks.steps.iter().filter(|mark| !mark.is_untouched);
        let mut own: Vec<_> = started.map(|mark| with_form(&mark.function)).collect();
        let mut helpers: Vec<_> = marks.helpers.iter().map(with_form).collect();
        helpers.sort_by(|(first, _), (second, _)| first.cmp(second));
        own.extend(helpers);
        own.retain(|(_, excerpt)| {
            line_shapes(&excerpt.code).iter().any(|shape| !self.line_shapes.contains(shape))
        });
        own
    }

    /// Without comments and recipes, and with a number for each name that the student could choose.
    fn plain_form(&self, code: &str, own_functions: &BTreeSet<String>) -> String {
        let mut code = tokens(&without_comments(code)).join(" ");
        for piece in &self.recipe_pieces {
            code = code.replace(piece, "");
        }
        let tokens = tokens(&code);
        let mut numbers = BTreeMap::new();
        let mut form = String::new();
        for (index, &token) in tokens.iter().enumerate() {
            if own_functions.contains(token) || is_variable(&tokens, index) {
                let next = numbers.len();
                form += &format!("${} ", numbers.entry(token).or_insert(next));
            } else {
                form += &format!("{token} ");
            }
        }
        form
    }
}

/// Without the names of their types.
fn function_names(code: &str) -> impl Iterator<Item = String> {
    let last_word = |name: &str| name.rsplit([' ', ':']).next().unwrap_or_default().to_string();
    functions(code).into_iter().map(move |function| last_word(&function.name))
}

/// Each line without its variables, numbers and strings, so that a recipe with other colors is
/// still a recipe.
fn line_shapes(code: &str) -> Vec<String> {
    let mut shapes = Vec::new();
    for line in mask(code).lines() {
        let tokens = tokens(line);
        let mut shape = String::new();
        for (index, &token) in tokens.iter().enumerate() {
            if is_variable(&tokens, index) || token.starts_with(char::is_numeric) {
                shape += "_";
            } else if token != "\"" {
                shape += token;
            }
        }
        shapes.push(shape);
    }
    shapes
}

/// Each word, and each other sign. A comma before a closing bracket is only layout.
fn tokens(code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let word_length = rest.len() - rest.trim_start_matches(is_in_name).len();
        let (token, after) = rest.split_at(word_length.max(first.len_utf8()));
        if matches!(token, ")" | "]" | "}") && tokens.last() == Some(&",") {
            tokens.pop();
        }
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

/// Is this token a name, and not that of a type, a field, a function or a macro?
fn is_variable(tokens: &[&str], index: usize) -> bool {
    let token = tokens[index];
    let is_name = token.starts_with(|letter: char| letter.is_lowercase() || letter == '_');
    let is_member = match tokens[..index] {
        [.., ".", "."] => false,
        [.., "."] | [.., ":", ":"] => true,
        _ => false,
    };
    let is_called = matches!(tokens[index + 1..], ["(", ..] | ["!", "(" | "[", ..]);
    is_name && !is_member && !is_called && !KEYWORDS.split(' ').any(|keyword| keyword == token)
}
