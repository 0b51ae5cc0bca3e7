//! Labels and messages.

use std::cell::RefCell;
use std::collections::BTreeSet;

/// Longer text would fit on no button, and in no status bar.
const MAX_CHARS: usize = 200;

/// A label or a message. Unlike a `String`, it is copied as freely as a number.
pub type Text = &'static str;

thread_local! {
    static INTERNED: RefCell<BTreeSet<Text>> = RefCell::default();
}

/// Makes a [`Text`] of words, a number or a `format!(...)`. It keeps the first 200 characters.
pub fn text(value: impl ToString) -> Text {
    intern(shortened(&value.to_string()))
}

/// A copy that lasts until the program ends. Equal texts share one copy.
pub(super) fn intern(text: &str) -> Text {
    INTERNED.with_borrow_mut(|interned| {
        if let Some(&copy) = interned.get(text) {
            return copy;
        }
        let copy: Text = text.to_string().leak();
        interned.insert(copy);
        copy
    })
}

pub(super) fn shortened(text: &str) -> &str {
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => &text[..end],
        None => text,
    }
}
