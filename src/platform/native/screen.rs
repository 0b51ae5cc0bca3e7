//! The desktop's window: its clock, its input and output, and when it is drawn.

use super::events::Events;
use super::{alarm, os};
use crate::platform::{Description, Input, Output};
use macroquad::input::{simulate_mouse_with_touch, utils::register_input_subscriber};
use macroquad::miniquad::window;
use std::io::Write;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// The seconds between two frames of an animation.
const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// Such a frame begins this much early, or it would just miss the screen's next refresh.
const HEAD_START_SECONDS: f64 = 0.002;

pub(crate) struct Screen {
    events: Events,
    /// The id under which macroquad keeps the window's events for us.
    subscriber: usize,
    started: Instant,
}

impl Screen {
    pub fn new() -> Screen {
        // The window is set up once, however many screens follow each other in it.
        static SUBSCRIBER: OnceLock<usize> = OnceLock::new();
        let subscriber = *SUBSCRIBER.get_or_init(|| {
            set_up_window();
            register_input_subscriber()
        });
        Screen { events: Events::default(), subscriber, started: Instant::now() }
    }

    /// In seconds.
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
        os::begin_frame();
        alarm::set(None);
        self.events.take(self.subscriber)
    }

    /// Ends a frame. The next one comes with any input, or else when it is `due`.
    pub fn ask_for_frame(&mut self, due: Option<f64>) {
        #[cfg(target_os = "linux")]
        os::end_frame();
        let wait = self.time_to_next_frame(due);
        if wait == Some(Duration::ZERO) {
            window::schedule_update();
        } else if alarm::is_started() {
            alarm::set(wait);
        } else {
            // Nothing can wake this window, so it draws all the time.
            std::thread::sleep(Duration::from_secs_f64(FRAME_SECONDS));
            window::schedule_update();
        }
    }

    /// `None` if only input can change the picture.
    fn time_to_next_frame(&self, due: Option<f64>) -> Option<Duration> {
        let mut seconds = due.map_or(f64::INFINITY, |due| due - self.now());
        // The clipboard's answer wakes no one, so each frame looks for it.
        if self.events.is_waiting_for_clipboard() {
            seconds = seconds.min(FRAME_SECONDS);
        }
        if seconds <= FRAME_SECONDS {
            seconds -= HEAD_START_SECONDS;
        }
        Duration::try_from_secs_f64(seconds.max(0.0)).ok()
    }

    /// A desktop can only copy. If that fails the text is printed, so that it can be selected.
    pub fn output(&mut self, output: Output) {
        let Output::Copy(text) = output else { return };
        let was_copied = os::copy(&text);
        if !was_copied {
            let _ = writeln!(std::io::stdout(), "{text}");
        }
        self.events.push(Input::Copied(was_copied));
        window::schedule_update();
    }

    /// miniquad has no way to a desktop's screen reader.
    pub fn describe(&mut self, _: Description) {}
}

fn set_up_window() {
    // Except on macOS, miniquad takes the window's size as physical pixels, on any screen.
    #[cfg(not(target_os = "macos"))]
    os::scale_window();
    simulate_mouse_with_touch(false);
    if let Some(wake_window) = os::watch_window() {
        alarm::start(wake_window);
    }
}
