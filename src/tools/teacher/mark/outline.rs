//! A sketch, split into its items.

use super::student::Excerpt;
use student_tools::build::Diagnostic;
use student_tools::shared::source::{Item, find_item, items, without_comments};

pub struct Outline {
    pub code: String,
    /// The code without its comments.
    pub text: String,
    pub items: Vec<Item>,
}

impl Outline {
    pub fn new(code: &str) -> Outline {
        Outline { code: code.into(), text: without_comments(code), items: items(code) }
    }

    pub fn find(&self, name: &str) -> Option<&Item> {
        find_item(&self.items, name)
    }

    pub fn of(&self, item: &Item) -> &str {
        &self.text[item.range.clone()]
    }

    /// Whether it has this function of another outline, with the same code from `fn` on.
    pub fn has_same(&self, other: &Outline, function: &Item) -> bool {
        let squeezed = |text: &str| -> String {
            text.split_whitespace().skip_while(|word| *word != "fn").collect()
        };
        let own = self.find(&function.name);
        own.is_some_and(|own| squeezed(self.of(own)) == squeezed(other.of(function)))
    }

    pub fn excerpt(&self, item: &Item) -> Excerpt {
        let start = self.code[..item.range.start].trim_end_matches([' ', '\t']).len();
        let code = self.code[start..item.range.end].into();
        Excerpt { name: item.name.clone(), first_line: item.line, code }
    }

    /// The types that a function takes and gives.
    pub fn signature(&self, function: &Item) -> Vec<String> {
        let head = &self.text[function.range.start..function.body_start];
        let result = head.split_once("->").map_or("", |(_, result)| result);
        let types = function.members(&self.text).into_iter().map(|member| member.type_name);
        types.chain([result.split_whitespace().collect()]).collect()
    }

    /// Where a bracket or a quote is amiss, if these errors are of that. The compiler names the
    /// place where it gave up, which is often the end of the file.
    pub fn unpaired(&self, errors: &[Diagnostic]) -> Option<String> {
        let mut messages = errors.iter().filter(|it| it.is_in_sketch()).map(|it| &it.message);
        messages.find(|it| it.contains(" delimiter") || it.contains("unterminated"))?;
        let mut broken = self.items.iter().filter(|item| !item.is_whole);
        broken.find(|item| self.of(item).contains(['{', '}', '(', ')', '"'])).map(unpaired_from)
    }
}

pub fn unpaired_from(item: &Item) -> String {
    format!("From line {} on, its brackets or quotes do not pair up.", item.line)
}
