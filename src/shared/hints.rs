//! The hints for code that panics or never ends. The game and the checks give the same ones.

pub const LOOP_HINT: &str = "What has to change for your loop or recursion to end? Can that always \
    happen, even on this board?";
pub const RECURSION_HINT: &str = "A recursion ends only if every call leaves less to do. What \
    stops two calls from making each other for ever, and does it happen before they do?";
pub const MEMORY_HINT: &str = "Does a loop add to a list or a text for ever? What has to change \
    for it to end?";
const OFF_BOARD_HINT: &str = "Your code may have asked for a button that is not on this board. \
    Where does that row or column come from, and what does is_valid say of it? If the index is \
    huge, it was a negative number.";
const PANIC_HINT: &str = "A panic is Rust's exception. Go to the line that it names, and print \
    the values that are used there.";

/// Rust tells the kinds of panic apart only by their messages.
pub fn is_out_of_bounds(panic_message: &str) -> bool {
    panic_message.contains("index out of bounds")
}

pub fn panic_hint(panic_message: &str) -> &'static str {
    if is_out_of_bounds(panic_message) { OFF_BOARD_HINT } else { PANIC_HINT }
}
