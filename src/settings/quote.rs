//! Someone's text inside one of our messages.

const MAX_CHARS: usize = 80;

/// In quotes, cut short, and with nothing that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(MAX_CHARS).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("\"{}{ellipsis}\"", without_controls(&start))
}

/// With the replacement character in place of each control character.
pub(super) fn without_controls(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
