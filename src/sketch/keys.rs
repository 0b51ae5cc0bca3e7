//! What `key_pressed` gets for the keys that type no letter.

/// The up arrow, for `key_pressed`.
pub const UP: char = '↑';
/// The down arrow, for `key_pressed`.
pub const DOWN: char = '↓';
/// The left arrow, for `key_pressed`. The mouse has `MouseButton::Left`.
pub const LEFT: char = '←';
/// The right arrow, for `key_pressed`. The mouse has `MouseButton::Right`.
pub const RIGHT: char = '→';
/// Enter, for `key_pressed`.
pub const ENTER: char = '\n';
/// Backspace or Delete, for `key_pressed`.
pub const BACKSPACE: char = '\u{8}';
