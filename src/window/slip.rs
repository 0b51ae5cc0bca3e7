//! What the window shows once the sketch has panicked, or was stopped in an endless loop.

use super::paint::Gpu;
use super::theme::{THEMES, Theme};
use super::view::{self, Monitor};
use crate::platform::{self, Screen};
use crate::sketch::Code;
use crate::sketch::runner::slip::Slip;
use crate::watchdog;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::pin::Pin;
use std::task::Poll;

thread_local! {
    static SLIP: Cell<Option<Slip>> = const { Cell::new(None) };
    static IS_SHOWN: Cell<bool> = const { Cell::new(false) };
    static THEME: Cell<&'static Theme> = const { Cell::new(&THEMES[0]) };
}

/// From now on a panic is explained. A page cannot go on after one, so there the browser shows it.
fn expect_slips(code: Code) {
    panic::set_hook(Box::new(move |panic| {
        let slip = Slip::new(panic, &code);
        platform::report_slip(&slip.to_string());
        SLIP.set(Some(slip));
    }));
}

/// The library has shown a frame. A slip is shown in the theme of the last one.
pub fn note_frame(theme: &'static Theme) {
    IS_SHOWN.set(true);
    THEME.set(theme);
}

/// Runs the sketch's loop, and after a slip a loop that shows that.
pub async fn guard(code: Code, mut sketch_loop: Pin<Box<dyn Future<Output = ()>>>) {
    expect_slips(code);
    let until_it_stops = std::future::poll_fn(|context| {
        let frame = AssertUnwindSafe(|| sketch_loop.as_mut().poll(context));
        let poll = watchdog::during(|| panic::catch_unwind(frame)).unwrap_or(Poll::Ready(()));
        // A loop of the sketch's own expects frame after frame, as anywhere in macroquad.
        if !IS_SHOWN.take() {
            macroquad::miniquad::window::schedule_update();
        }
        poll
    });
    until_it_stops.await;
    let Some(slip) = SLIP.take() else { return };
    let (mut screen, mut gpu, theme) = (Screen::new(), Gpu::new(), THEME.get());
    loop {
        screen.inputs();
        let monitor = Monitor::of(&screen);
        gpu.draw(&view::slip_screen(&slip, theme, monitor), monitor.size, theme.page);
        screen.ask_for_frame(None);
        macroquad::window::next_frame().await;
    }
}
