//! What the window shows once the sketch has panicked, or was stopped in an endless loop.

use super::paint::Gpu;
use super::theme::{THEMES, Theme};
use super::view::{self, WindowMetrics};
use crate::platform::{self, IS_PAGE, Screen, page};
use crate::sketch::Code;
use crate::sketch::crash::Crash;
use crate::watchdog;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::pin::Pin;
use std::task::Poll;

thread_local! {
    static CRASH: Cell<Option<Crash>> = const { Cell::new(None) };
    /// Set by each frame that the library draws. Empty after one that the sketch drew by itself.
    pub static SHOWN_THEME: Cell<Option<&'static Theme>> = const { Cell::new(None) };
}

/// Runs the sketch's loop. If that crashes, shows the crash in the last frame's theme.
pub async fn guard(code: Code, mut sketch_loop: Pin<Box<dyn Future<Output = ()>>>) {
    // A page cannot go on after a panic, so there the browser shows it.
    panic::set_hook(Box::new(move |panic| {
        let crash = Crash::new(panic, &code);
        if IS_PAGE && crash.is_on_purpose {
            page::show_empty_window(&crash.headline);
        } else if IS_PAGE {
            page::show_crash(&crash.headline, crash.line, crash.message.as_deref(), crash.hint);
        } else {
            platform::report_crash(&crash.to_string());
        }
        CRASH.set(Some(crash));
    }));
    let mut theme = &THEMES[0];
    let until_it_stops = std::future::poll_fn(|context| {
        let frame = AssertUnwindSafe(|| sketch_loop.as_mut().poll(context));
        let poll = watchdog::during(|| panic::catch_unwind(frame)).unwrap_or(Poll::Ready(()));
        match SHOWN_THEME.take() {
            Some(shown) => theme = shown,
            // A loop of the sketch's own expects frame after frame, as anywhere in macroquad.
            None => macroquad::miniquad::window::schedule_update(),
        }
        poll
    });
    until_it_stops.await;
    let Some(crash) = CRASH.take() else { return };
    let mut screen = Screen::new();
    let mut gpu = Gpu::new();
    loop {
        screen.inputs();
        let metrics = WindowMetrics::of(&screen);
        gpu.draw(&view::crash_screen(&crash, theme, metrics), metrics.size, theme.page);
        screen.ask_for_frame(None);
        macroquad::window::next_frame().await;
    }
}
