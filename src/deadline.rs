//! Ends a game of the gallery that has kept its tab busy for too long, whatever code it is in.
//!
//! No Rust code calls these two functions. `cargo mark` writes the calls into the finished program:
//! see src/tools/teacher/mark/marker/guard.rs. Every other function there calls [`count_turn`], so
//! that one must call none before it has counted. Hence the plain statics, and the inlining.

const MAX_SECONDS: f64 = 5.0;
/// Few, since one turn may fill a list of many megabytes.
const TURNS_BETWEEN_LOOKS_AT_CLOCK: u32 = 256;

static mut TURNS: u32 = 0;
/// When the clock was first read, since the page last called the program.
static mut BUSY_SINCE: Option<f64> = None;

/// Runs whenever the page calls the program.
#[inline(always)]
pub fn renew() {
    // SAFETY: a page has one thread.
    unsafe {
        TURNS = 0;
        BUSY_SINCE = None;
    }
}

/// Runs at the start of each function, and of each turn of a loop.
#[inline(always)]
pub fn count_turn() {
    // SAFETY: a page has one thread.
    unsafe {
        TURNS += 1;
        if TURNS < TURNS_BETWEEN_LOOKS_AT_CLOCK {
            return;
        }
        TURNS = 0;
        let now = macroquad::miniquad::date::now();
        match BUSY_SINCE {
            None => BUSY_SINCE = Some(now),
            Some(since) if now - since > MAX_SECONDS => std::arch::wasm32::unreachable(),
            Some(_) => {}
        }
    }
}
