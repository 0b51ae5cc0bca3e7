//! Linux: what the game asks of the X server itself, through the libraries that miniquad loads.
//!
//! Read `server` first. `clipboard`, `keyboard` and `wake` each use it, and so does this file, for
//! the size of the window.

mod clipboard;
mod keyboard;
mod server;
mod wake;

pub use clipboard::{clipboard_text, copy};
pub use keyboard::{holds_ctrl, us_key_of};
pub use wake::{begin_frame, end_frame, watch_window};

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::window;
use server::{Property, XServer};

/// Room for a title bar and borders, in logical pixels. They are not there yet to be measured.
const DECORATION: Vec2 = vec2(8.0, 40.0);

/// Enlarges the window by the display's scale, as far as there is room.
pub fn scale_window() {
    let old_size = Vec2::from(window::screen_size());
    let mut size = old_size * window::dpi_scale();
    if let Some(area) = work_area() {
        size = size.min(area - DECORATION * window::dpi_scale());
    }
    let size = size.max(Vec2::ONE).round();
    if size != old_size {
        window::set_window_size(size.x as u32, size.y as u32);
    }
}

/// The screen without its panels.
fn work_area() -> Option<Vec2> {
    let server = XServer::of_window()?;
    let screen = server.screen();
    let work_area = server.property(screen.root, server.atom(c"_NET_WORKAREA"));
    if let Some(Property::Numbers(numbers)) = work_area
        && let [_left, _top, width, height, ..] = numbers[..]
    {
        return Some(vec2(width as f32, height as f32));
    }
    Some(vec2(screen.width as f32, screen.height as f32))
}
