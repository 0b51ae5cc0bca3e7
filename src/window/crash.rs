//! What the window shows once the sketch has panicked, or was stopped in an endless loop. Under
//! `cargo live` that may be an inspection, in which the student steps up to the crash.

use super::paint::Gpu;
use super::theme::{THEMES, Theme};
use super::view::{self, WindowMetrics};
use crate::debugger::Inspection;
use crate::platform::{self, IS_PAGE, Screen, live_page, page};
use crate::sketch::Code;
use crate::sketch::connect::is_live;
use crate::sketch::crash::Crash;
use crate::sketch::runner::continuous;
use crate::watchdog;
use std::cell::Cell;
use std::panic;
use std::pin::Pin;
use std::task::Poll;

pub type FrameLoop = Pin<Box<dyn Future<Output = ()>>>;

thread_local! {
    static CRASH: Cell<Option<Crash>> = const { Cell::new(None) };
    static INSPECTION: Cell<Option<Inspection>> = const { Cell::new(None) };
    /// Set by each frame that the library draws. Empty after one that the sketch drew by itself.
    pub static SHOWN_THEME: Cell<Option<&'static Theme>> = const { Cell::new(None) };
}

/// Runs the sketch's loop. If that crashes, shows the crash in the last frame's theme.
pub async fn guard(code: Code, mut sketch_loop: FrameLoop) {
    panic::set_hook(Box::new(move |panic| report(Crash::new(panic, &code))));
    if IS_PAGE && is_live() && live_page::wants_crash_inspected() {
        continuous::await_crash();
    }
    let theme = run_until_it_stops(&mut sketch_loop).await;
    if IS_PAGE {
        // A crash has left it in the middle of a frame, so it is not fit to be dropped.
        std::mem::forget(sketch_loop);
        if is_live()
            && let Some(inspection) = INSPECTION.take()
        {
            run_until_it_stops(&mut super::inspection::frame_loop(code, inspection)).await;
        }
        return;
    }
    let Some(crash) = CRASH.take() else { return };
    let mut screen = Screen::new();
    let mut gpu = Gpu::new();
    loop {
        screen.inputs();
        let metrics = WindowMetrics::of(&screen);
        gpu.draw(&view::crash_screen(&crash, theme, metrics), 0, metrics.size, theme.page);
        screen.ask_for_frame(None);
        macroquad::window::next_frame().await;
    }
}

/// The panic hook. A page leaves it to the browser to show the crash.
fn report(crash: Crash) {
    if !IS_PAGE {
        platform::report_crash(&crash.to_string());
        CRASH.set(Some(crash));
    } else if crash.is_on_purpose {
        page::show_empty_window(&crash.headline);
    } else if continuous::awaits_crash() {
        // SAFETY: this is the panic hook, and the crash is awaited.
        INSPECTION.set(Some(unsafe { Inspection::of_crash(crash) }));
    } else {
        page::show_crash(&crash.headline, crash.line, crash.message.as_deref(), crash.hint);
    }
}

/// Returns the theme of the last frame.
pub async fn run_until_it_stops(frame_loop: &mut FrameLoop) -> &'static Theme {
    let mut theme = &THEMES[0];
    let until_it_stops = std::future::poll_fn(|context| {
        let mut frame = || frame_loop.as_mut().poll(context);
        let poll = watchdog::during(|| {
            // Any other page stays as the crash has left it.
            let goes_on = !IS_PAGE || continuous::awaits_crash();
            if goes_on { platform::catch_crash(frame) } else { Some(frame()) }
        });
        match SHOWN_THEME.take() {
            Some(shown) => theme = shown,
            // A loop of the sketch's own expects frame after frame, as anywhere in macroquad.
            None => macroquad::miniquad::window::schedule_update(),
        }
        poll.unwrap_or(Poll::Ready(()))
    });
    until_it_stops.await;
    theme
}
