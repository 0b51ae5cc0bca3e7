//! The words and the lines of a text.

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The names, keywords and numbers in masked code.
pub fn words(masked: &str) -> impl Iterator<Item = &str> {
    masked.split(|letter| !is_in_name(letter)).filter(|word| !word.is_empty())
}

/// The same words, each with the index of its first byte.
pub fn word_indices(masked: &str) -> impl Iterator<Item = (usize, &str)> {
    words(masked).map(|word| (word.as_ptr().addr() - masked.as_ptr().addr(), word))
}

/// The number of the line that holds this byte. Lines count from 1.
pub fn line_at(code: &str, index: usize) -> usize {
    1 + code.bytes().take(index).filter(|&byte| byte == b'\n').count()
}

/// Only the line ends of this text. Put in its place, they keep the numbers of the later lines.
pub fn line_ends(text: &str) -> String {
    text.matches('\n').collect()
}
