//! What is said when the sketch panics or never ends. The starter's checks give the same hints.

use crate::sketch::Code;
use std::fmt::{self, Display, Formatter};
use std::panic::PanicHookInfo;

/// The messages of the panics that stop such code.
pub(super) const ENDLESS_LOOP: &str = "an endless loop";
pub(super) const ENDLESS_RECURSION: &str = "an endless recursion";

pub const LOOP_HINT: &str = "What has to change for your loop or recursion to end? Can that always \
    happen, even on this board?";
pub const RECURSION_HINT: &str = "A recursion ends only if every call leaves less to do. What \
    stops two calls from making each other for ever, and does it happen before they do?";
const OFF_BOARD_HINT: &str = "Your code may have asked for a button that is not on this board. \
    Where does that row or column come from, and what does is_valid say of it? A huge index is a \
    negative number.";
const PANIC_HINT: &str = "A panic is Rust's exception. Go to the line that it names, and print \
    the values that are used there.";

/// The hint for a panic with this message.
pub fn hint_for(message: &str) -> &'static str {
    match message {
        ENDLESS_LOOP => LOOP_HINT,
        ENDLESS_RECURSION => RECURSION_HINT,
        _ if message.contains("index out of bounds") => OFF_BOARD_HINT,
        _ => PANIC_HINT,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slip {
    /// What happened, and where.
    pub headline: String,
    /// That line of the sketch, if the program has its text.
    pub line: Option<&'static str>,
    /// What a panic said.
    pub message: Option<String>,
    pub hint: &'static str,
}

impl Slip {
    pub fn new(panic: &PanicHookInfo, code: &Code) -> Slip {
        let payload = panic.payload();
        let message = payload.downcast_ref::<String>().map(String::as_str);
        let message = message.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        let is_endless = [ENDLESS_LOOP, ENDLESS_RECURSION].contains(&message);
        let number = panic.location().and_then(|place| code.line_of(place));
        let mut headline =
            format!("The game was stopped by {}", if is_endless { message } else { "a panic" });
        if let Some(place) = panic.location() {
            headline += &format!(" at line {} of {}", place.line(), place.file());
        }
        if let Some(function) = number.and_then(|number| code.function_at(number)) {
            headline += &format!(", in {}", function.name);
        }
        Slip {
            headline: headline + ".",
            line: number.and_then(|number| code.line(number)).map(str::trim),
            message: (!is_endless).then(|| message.chars().take(300).collect()),
            hint: hint_for(message),
        }
    }
}

impl Display for Slip {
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
