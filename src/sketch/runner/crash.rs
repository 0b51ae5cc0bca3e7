//! What is said when the sketch panics or never ends. The starter's checks give the same hints.

use crate::sketch::Code;
use crate::source::{mask, words};
use std::fmt::{self, Display, Formatter};
use std::panic::PanicHookInfo;

/// The messages of the panics that stop such code.
pub(super) const ENDLESS_LOOP: &str = "an endless loop";
pub(super) const ENDLESS_RECURSION: &str = "an endless recursion";
pub(super) const ENDLESS_GROWTH: &str = "code that took more and more memory";
const TOO_DEEP: &str = "a recursion that went too deep";

pub const LOOP_HINT: &str = "What has to change for your loop or recursion to end? Can that always \
    happen, even on this board?";
pub const RECURSION_HINT: &str = "A recursion ends only if every call leaves less to do. What \
    stops two calls from making each other for ever, and does it happen before they do?";
pub const MEMORY_HINT: &str = "Does a loop add to a list or a text for ever? What has to change \
    for it to end?";
const DEPTH_HINT: &str = "Too deep is not always endless: a large board needs more calls than the \
    stack can hold. Make `watch_call!(self.row, self.col);` the first line of mouse_pressed, and \
    the deepest calls are made later.";
const OFF_BOARD_HINT: &str = "Your code may have asked for a button that is not on this board. \
    Where does that row or column come from, and what does is_valid say of it? If the index is \
    huge, it was a negative number.";
const PANIC_HINT: &str = "A panic is Rust's exception. Go to the line that it names, and print \
    the values that are used there.";

/// The hint for a panic with this message.
pub fn hint_for(message: &str) -> &'static str {
    match message {
        ENDLESS_LOOP => LOOP_HINT,
        ENDLESS_RECURSION => RECURSION_HINT,
        ENDLESS_GROWTH => MEMORY_HINT,
        TOO_DEEP => DEPTH_HINT,
        _ if message.contains("index out of bounds") => OFF_BOARD_HINT,
        _ => PANIC_HINT,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Crash {
    /// What happened, and where.
    pub headline: String,
    /// That line of the sketch, if the program has its text.
    pub line: Option<&'static str>,
    /// What a panic said.
    pub message: Option<String>,
    pub hint: &'static str,
}

/// The first line of a `mouse_pressed` that keeps no guard on its depth.
fn unwatched_recursion(code: &Code) -> Option<u32> {
    let function = code.functions().into_iter().find(|it| it.name == "mouse_pressed")?;
    let is_guard = |line: &&str| {
        let line = mask(line);
        words(&line).any(|it| it == "watch_call")
    };
    (!function.lines.iter().any(is_guard)).then_some(function.first)
}

impl Crash {
    pub fn new(panic: &PanicHookInfo, code: &Code) -> Crash {
        let payload = panic.payload();
        let message = payload.downcast_ref::<String>().map(String::as_str);
        let mut message = message.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        let mut place = panic.location().map(|place| (place.line(), place.file()));
        if let Some(line) = unwatched_recursion(code).filter(|_| message == ENDLESS_RECURSION) {
            (message, place) = (TOO_DEEP, Some((line, code.path)));
        }
        let is_endless =
            [ENDLESS_LOOP, ENDLESS_RECURSION, ENDLESS_GROWTH, TOO_DEEP].contains(&message);
        let number = place.filter(|&(_, file)| file == code.path).map(|(line, _)| line);
        let mut headline =
            format!("The game was stopped by {}", if is_endless { message } else { "a panic" });
        if let Some((line, file)) = place {
            headline += &format!(" at line {line} of {file}");
        }
        if let Some(function) = number.and_then(|number| code.function_at(number)) {
            headline += &format!(", in {}", function.name);
        }
        Crash {
            headline: headline + ".",
            line: number.and_then(|number| code.line(number)).map(str::trim),
            message: (!is_endless).then(|| message.chars().take(300).collect()),
            hint: hint_for(message),
        }
    }
}

impl Display for Crash {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{}\n", self.headline)?;
        if let Some(line) = self.line {
            writeln!(out, "    {line}\n")?;
        }
        if let Some(message) = &self.message {
            writeln!(out, "Rust says: {message}\n")?;
        }
        write!(out, "Hint: {}", self.hint)
    }
}
