//! Labels and messages.

use std::cell::RefCell;
use std::collections::BTreeSet;

/// Longer text would fit on no button, and in no status bar.
pub(super) const MAX_CHARS: usize = 200;

/// A label or a message. Unlike a `String`, it is copied as freely as a number.
pub type Text = &'static str;

thread_local! {
    /// Each text is kept until the program ends, but only once.
    static KEPT: RefCell<BTreeSet<Text>> = RefCell::default();
}

/// Makes a [`Text`] of words, a number or a `format!(...)`. It keeps the first 200 characters.
pub fn text(value: impl ToString) -> Text {
    keep(shortened(&value.to_string()))
}

pub(super) fn keep(text: &str) -> Text {
    KEPT.with_borrow_mut(|kept| {
        kept.get(text).copied().unwrap_or_else(|| {
            let text: Text = text.to_string().leak();
            kept.insert(text);
            text
        })
    })
}

pub(super) fn shortened(text: &str) -> &str {
    &text[..text.char_indices().nth(MAX_CHARS).map_or(text.len(), |(end, _)| end)]
}
