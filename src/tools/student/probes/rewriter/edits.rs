//! Changes to a text, each at a node of its syntax tree.

use crate::shared::source::{mask, words};
use std::ops::Range;
use syn::spanned::Spanned;

pub struct TextEdits<'a> {
    text: &'a str,
    edits: Vec<TextEdit>,
}

struct TextEdit {
    range: Range<usize>,
    new_text: String,
}

/// Names an edit, so that more can be added to it.
#[derive(Clone, Copy, Default)]
pub struct EditId(usize);

impl<'a> TextEdits<'a> {
    pub fn new(text: &'a str) -> TextEdits<'a> {
        TextEdits { text, edits: Vec::new() }
    }

    /// The node as it was written.
    pub fn text_of(&self, node: &dyn Spanned) -> &'a str {
        &self.text[node.span().byte_range()]
    }

    /// Is one of these words in the node, outside its comments and strings?
    pub fn has_word(&self, node: &dyn Spanned, wanted: &[&str]) -> bool {
        words(&mask(self.text_of(node))).any(|word| wanted.contains(&word))
    }

    pub fn before(&mut self, node: &dyn Spanned, text: impl Into<String>) -> EditId {
        let start = node.span().byte_range().start;
        self.add(start..start, text.into())
    }

    pub fn after(&mut self, node: &dyn Spanned, text: impl Into<String>) {
        let end = node.span().byte_range().end;
        self.add(end..end, text.into());
    }

    pub fn replace(&mut self, node: &dyn Spanned, text: impl Into<String>) {
        self.add(node.span().byte_range(), text.into());
    }

    pub fn append(&mut self, edit: EditId, text: &str) {
        self.edits[edit.0].new_text += text;
    }

    fn add(&mut self, range: Range<usize>, new_text: String) -> EditId {
        self.edits.push(TextEdit { range, new_text });
        EditId(self.edits.len() - 1)
    }

    /// Edits at one place come out in the order in which they were made.
    pub fn apply(mut self) -> String {
        self.edits.sort_by_key(|edit| edit.range.start);
        let mut result = String::new();
        let mut copied = 0;
        for edit in &self.edits {
            result += &self.text[copied..edit.range.start];
            result += &edit.new_text;
            copied = edit.range.end;
        }
        result + &self.text[copied..]
    }
}
