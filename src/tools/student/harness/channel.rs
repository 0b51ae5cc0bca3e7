//! Takes the request of the tool that has started this program, and sends it messages.

#[cfg(all(target_family = "wasm", not(inspected)))]
use super::sandbox::read_line;
use minesweeper::shared::check::{Message, Mode, Panic, Request};
use std::panic::{self, PanicHookInfo};
use std::sync::OnceLock;

static REQUEST: OnceLock<Request> = OnceLock::new();

/// Reads the request before any of the student's code can.
#[cfg(not(inspected))]
pub fn open() {
    open_with(Request::from_line(&read_line()).expect("A tool sends the request"));
    panic::set_hook(Box::new(|panic| finish(Message::Panicked(describe(panic)))));
}

pub fn open_with(request: Request) {
    REQUEST.get_or_init(|| request);
}

pub fn request() -> &'static Request {
    REQUEST.get().expect("The channel is open")
}

pub fn mode() -> Mode {
    request().mode
}

#[cfg(not(inspected))]
pub fn send(message: Message) {
    // The sketch may have left a line of its own unfinished.
    println!("\n{}{}", request().password, message.to_line());
}

#[cfg(inspected)]
pub fn send(message: Message) {
    let goes_on = minesweeper::__private::hear_checks(message);
    if !goes_on {
        std::process::exit(0);
    }
}

pub fn finish(message: Message) -> ! {
    send(message);
    std::process::exit(0)
}

/// Runs a part of a long check, with all the time that a check has.
pub fn with_fresh_time<T>(part: impl FnOnce() -> T) -> T {
    send(Message::Progress);
    part()
}

#[cfg(not(target_family = "wasm"))]
fn read_line() -> String {
    std::io::stdin().lines().next().and_then(Result::ok).unwrap_or_default()
}

fn describe(panic: &PanicHookInfo) -> Panic {
    let payload = panic.payload();
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
    Panic {
        message: message.chars().take(500).collect(),
        file: panic.location().map_or("", |place| place.file()).replace('\\', "/"),
        line: panic.location().map_or(0, |place| place.line() as usize),
    }
}
