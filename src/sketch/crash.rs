//! What is said when the sketch panics or never ends.

use super::code::Code;
use super::runner::Runaway;
use crate::shared::hints::{LOOP_HINT, MEMORY_HINT, RECURSION_HINT, is_out_of_bounds, panic_hint};
use crate::shared::source::{mask, words};
use std::fmt::{self, Display, Formatter};
use std::panic::{Location, PanicHookInfo};

const MAX_MESSAGE_CHARS: usize = 300;

const DEPTH_HINT: &str = "Too deep is not always endless: a large board needs more calls than the \
    stack can hold. Make `watch_call!(self.row, self.col);` the first line of mouse_pressed, and \
    the deepest calls are made later.";

const MISSING_BUTTON_HINT: &str = "The library asked for a button of this board, and it was not \
    there. Does setup make one for each row and each column, counting from 0?";

/// Stops the sketch, and shows only this message. The starter's `setup` calls it until the student
/// has made a grid.
pub fn empty_window(message: &'static str) -> ! {
    std::panic::panic_any(EmptyWindow(message))
}

/// The payload of that panic.
struct EmptyWindow(&'static str);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Crash {
    /// The sketch has called [`empty_window`]. Nothing is wrong, and there is only a headline.
    pub is_on_purpose: bool,
    /// What happened, and where.
    pub headline: String,
    /// That line of the sketch, if the program has its text.
    pub line: Option<&'static str>,
    /// Its number, if it is in the sketch.
    pub line_number: Option<u32>,
    /// What a panic said.
    pub message: Option<String>,
    pub hint: &'static str,
}

impl Crash {
    pub fn new(panic: &PanicHookInfo, code: &Code) -> Crash {
        if let Some(EmptyWindow(message)) = panic.payload().downcast_ref() {
            let headline = message.to_string();
            return Crash {
                is_on_purpose: true,
                headline,
                line: None,
                line_number: None,
                message: None,
                hint: "",
            };
        }
        let mut cause = Cause::of(panic);
        let mut place = panic.location().map(|at| SourceLine { file: at.file(), line: at.line() });
        if cause == Cause::Runaway(Runaway::Recursion)
            && let Some(line) = unwatched_mouse_pressed(code)
        {
            cause = Cause::TooDeep;
            place = Some(SourceLine { file: code.path, line });
        }
        if let Cause::Panic(message) = cause
            && is_out_of_bounds(message)
            && panic.location().is_some_and(|place| is_in_run_macro(place, code))
            && let Some(setup) = code.functions().iter().find(|function| function.name == "setup")
        {
            cause = Cause::MissingButton(message);
            place = Some(SourceLine { file: code.path, line: setup.first });
        }

        let mut headline = format!("The game was stopped by {}", cause.noun());
        let mut line_number = None;
        if let Some(SourceLine { file, line }) = place {
            headline += &format!(" at line {line} of {file}");
            if file == code.path {
                line_number = Some(line);
                if let Some(function) = code.function_at(line) {
                    headline += &format!(", in {}", function.name);
                }
            }
        }
        headline.push('.');

        let message = match cause {
            Cause::Panic(message) | Cause::MissingButton(message) => {
                Some(message.chars().take(MAX_MESSAGE_CHARS).collect())
            }
            Cause::Runaway(_) | Cause::TooDeep => None,
        };
        let line = line_number.and_then(|number| code.line(number)).map(str::trim);
        Crash { is_on_purpose: false, headline, line, line_number, message, hint: cause.hint() }
    }
}

struct SourceLine<'a> {
    file: &'a str,
    line: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause<'a> {
    /// With its message.
    Panic(&'a str),
    Runaway(Runaway),
    /// The stack ran out, but the recursion may be correct: `mouse_pressed` has no `watch_call!`.
    TooDeep,
    /// The library has asked for a button of the board, and that was a panic with this message.
    MissingButton(&'a str),
}

impl<'a> Cause<'a> {
    fn of(panic: &'a PanicHookInfo) -> Cause<'a> {
        let payload = panic.payload();
        if let Some(&runaway) = payload.downcast_ref::<Runaway>() {
            Cause::Runaway(runaway)
        } else if let Some(message) = payload.downcast_ref::<String>() {
            Cause::Panic(message)
        } else {
            Cause::Panic(payload.downcast_ref::<&str>().copied().unwrap_or_default())
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Cause::Panic(_) => "a panic",
            Cause::Runaway(Runaway::Loop) => "an endless loop",
            Cause::Runaway(Runaway::Recursion) => "an endless recursion",
            Cause::Runaway(Runaway::Memory) => "code that took more and more memory",
            Cause::Runaway(Runaway::Timeout) => "code that kept it waiting for 20 seconds",
            Cause::MissingButton(_) => "a missing button",
            Cause::TooDeep => "a recursion that went too deep",
        }
    }

    fn hint(self) -> &'static str {
        match self {
            Cause::Panic(message) => panic_hint(message),
            Cause::Runaway(Runaway::Loop | Runaway::Timeout) => LOOP_HINT,
            Cause::Runaway(Runaway::Recursion) => RECURSION_HINT,
            Cause::Runaway(Runaway::Memory) => MEMORY_HINT,
            Cause::TooDeep => DEPTH_HINT,
            Cause::MissingButton(_) => MISSING_BUTTON_HINT,
        }
    }
}

/// The library's own calls of the sketch are all at the line of `run!`.
fn is_in_run_macro(place: &Location, code: &Code) -> bool {
    let line = code.line_of(place).and_then(|number| code.line(number));
    line.is_some_and(|line| mask(line).contains("run!"))
}

/// The number of the first line of `mouse_pressed`, if that function has no `watch_call!`.
fn unwatched_mouse_pressed(code: &Code) -> Option<u32> {
    let functions = code.functions();
    let function = functions.iter().find(|function| function.name == "mouse_pressed")?;
    let body = mask(&function.lines.join("\n"));
    if words(&body).any(|word| word == "watch_call") { None } else { Some(function.first) }
}

impl Display for Crash {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if self.is_on_purpose {
            return write!(out, "{}", self.headline);
        }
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
