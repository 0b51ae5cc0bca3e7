//! Linux, macOS and Windows.

mod alarm;
mod date;
mod events;
pub(crate) mod keys;
mod storage;
#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub(crate) use date::today;
pub(crate) use storage::Storage;
#[cfg(windows)]
pub(crate) use system::turn_on_colors;

use super::{Description, Input, Output};
use events::Events;
use macroquad::input::{simulate_mouse_with_touch, utils::register_input_subscriber};
use macroquad::miniquad::window;
use std::hash::{BuildHasher, RandomState};
use std::io::{IsTerminal, Read, Write};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The seconds between two frames of an animation.
const FRAME: f64 = 1.0 / 60.0;
/// Such a frame begins this much early, or it would just miss the screen's next refresh.
const HEAD_START: f64 = 0.002;

/// PowerShell saves a file of moves as UTF-16. In a terminal, to wait for the bytes that say so
/// would swallow a first Ctrl+D.
pub(crate) fn stdin_as_utf8() -> Box<dyn Read> {
    match std::io::stdin() {
        typed if typed.is_terminal() => Box::new(typed),
        piped => Box::new(encoding_rs_io::DecodeReaderBytes::new(piped)),
    }
}

/// There is no page to ask.
pub(super) fn ask(_name: &str, _text: &str) -> String {
    String::new()
}

pub(crate) fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

/// Tells of a crash in the sketch, besides the window.
pub(crate) fn report_crash(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// miniquad panics if it cannot open a window. Until the next hook, that becomes a sentence.
pub(crate) fn expect_window() {
    std::panic::set_hook(Box::new(|panic| {
        let payload = panic.payload();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let cause = match text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default() {
            cause if cause.contains("XOpenDisplay") => "there is no display",
            cause => cause,
        };
        let advice = "Add --text to play in the terminal";
        let _ = writeln!(std::io::stderr(), "Cannot open a window: {cause}. {advice}.");
        std::process::exit(1);
    }));
}

/// The window is set up once, however many [`Screen`]s follow each other in it.
static SUBSCRIBER: LazyLock<usize> = LazyLock::new(|| {
    // Here miniquad takes the size as physical pixels, however large or small the screen is.
    #[cfg(not(target_os = "macos"))]
    system::scale_window();
    simulate_mouse_with_touch(false);
    system::watch_window().into_iter().for_each(alarm::start);
    register_input_subscriber()
});

pub(crate) struct Screen {
    events: Events,
    started: Instant,
}

impl Screen {
    pub fn new() -> Screen {
        LazyLock::force(&SUBSCRIBER);
        Screen { events: Events::default(), started: Instant::now() }
    }

    pub fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    /// Physical pixels for each logical one.
    pub fn scale(&self) -> f32 {
        window::dpi_scale()
    }

    /// Begins a frame, and gives the input since the last one.
    pub fn inputs(&mut self) -> Vec<Input> {
        #[cfg(target_os = "linux")]
        system::begin_frame();
        alarm::set(None);
        self.events.take(*SUBSCRIBER)
    }

    /// Ends a frame. The next one comes with any input, or else when it is `due`.
    pub fn ask_for_frame(&mut self, due: Option<f64>) {
        #[cfg(target_os = "linux")]
        system::end_frame();
        let left = due.map(|due| due - self.now());
        // A clipboard's answer wakes no one.
        let left = left.into_iter().chain(self.events.is_waiting().then_some(FRAME));
        let left = left.reduce(f64::min).map(|left| {
            let head_start = if left <= FRAME { HEAD_START } else { 0.0 };
            Duration::try_from_secs_f64((left - head_start).max(0.0)).unwrap_or(Duration::MAX)
        });
        if left == Some(Duration::ZERO) {
            window::schedule_update();
        } else if !alarm::set(left) {
            std::thread::sleep(Duration::from_secs_f64(FRAME));
            window::schedule_update();
        }
    }

    /// All but a copy is for a page. What cannot be copied is printed, where it can be selected.
    pub fn output(&mut self, output: Output) {
        let Output::Copy(text) = output else { return };
        let was_copied = system::copy(&text);
        if !was_copied {
            let _ = writeln!(std::io::stdout(), "{text}");
        }
        self.events.push(Input::Copied(was_copied));
        window::schedule_update();
    }

    /// miniquad has no way to a desktop's screen reader.
    pub fn describe(&mut self, _: Description) {}
}
