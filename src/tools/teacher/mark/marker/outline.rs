//! A sketch, split into its items.

use crate::mark::results::Excerpt;
use student_tools::build::Diagnostic;
use student_tools::shared::source::{Item, find_item, items, without_comments};

#[derive(Clone)]
pub struct Outline {
    pub code: String,
    /// The code with spaces in place of its comments.
    pub bare: String,
    pub items: Vec<Item>,
}

impl Outline {
    pub fn new(code: &str) -> Outline {
        Outline { code: code.into(), bare: without_comments(code), items: items(code) }
    }

    pub fn find(&self, name: &str) -> Option<&Item> {
        find_item(&self.items, name)
    }

    /// Without its comments.
    pub fn text_of(&self, item: &Item) -> &str {
        &self.bare[item.range.clone()]
    }

    /// A function from `fn` on, without comments and spaces: what two versions are compared by.
    pub fn essence(&self, name: &str) -> Option<String> {
        let text = self.text_of(self.find(name)?);
        Some(text.split_whitespace().skip_while(|&word| word != "fn").collect())
    }

    pub fn has_same_function(&self, other: &Outline, name: &str) -> bool {
        let essence = self.essence(name);
        essence.is_some() && essence == other.essence(name)
    }

    pub fn excerpt(&self, item: &Item) -> Excerpt {
        let line_start = self.code[..item.range.start].trim_end_matches([' ', '\t']).len();
        let code = self.code[line_start..item.range.end].into();
        Excerpt { name: item.name.clone(), first_line: item.line, code, ..Excerpt::default() }
    }

    /// The types that a function takes, and last the one that it gives.
    pub fn signature(&self, function: &Item) -> Vec<String> {
        let parameters = function.members(&self.bare).into_iter();
        let mut types: Vec<String> = parameters.map(|member| member.type_name).collect();
        let head = &self.bare[function.range.start..function.body_start];
        let (_, result) = head.split_once("->").unwrap_or_default();
        types.push(result.split_whitespace().collect());
        types
    }

    /// Where a bracket or a quote is amiss, if these errors are of that. The compiler names the
    /// place where it gave up, which is often the end of the file.
    pub fn unpaired(&self, errors: &[Diagnostic]) -> Option<String> {
        let is_of_pairs = |error: &Diagnostic| {
            error.message.contains(" delimiter") || error.message.contains("unterminated")
        };
        if !errors.iter().any(|error| error.is_in_sketch() && is_of_pairs(error)) {
            return None;
        }
        let mut broken = self.items.iter().filter(|item| !item.is_whole);
        broken
            .find(|item| self.text_of(item).contains(['{', '}', '(', ')', '"']))
            .map(unpaired_from)
    }
}

pub fn unpaired_from(item: &Item) -> String {
    format!("From line {} on, its brackets or quotes do not pair up.", item.line)
}
