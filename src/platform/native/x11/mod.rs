//! Linux: what the game asks of the X server itself, through the libraries that miniquad loads.

mod clipboard;
mod keyboard;
mod server;
mod wake;

pub use clipboard::{clipboard_text, copy};
pub use keyboard::{holds_ctrl, place_of};
pub use wake::{begin_frame, end_frame, watch_window};

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::window;
use server::{Property, Server, find};

const XLIB: &str = "libX11.so.6";
/// Room for a title bar and borders, in logical pixels. They are not there yet to be measured.
const DECORATION: Vec2 = vec2(8.0, 40.0);

/// Enlarges the window by the display's scale, as far as there is room.
pub fn scale_window() {
    let wanted = Vec2::from(window::screen_size()) * window::dpi_scale();
    let room = work_area().map_or(wanted, |area| area - DECORATION * window::dpi_scale());
    let size = wanted.min(room).max(Vec2::ONE).round();
    if size != Vec2::from(window::screen_size()) {
        window::set_window_size(size.x as u32, size.y as u32);
    }
}

/// The screen without its panels.
fn work_area() -> Option<Vec2> {
    let server = Server::of_window()?;
    let screen = server.screen();
    Some(match server.property(screen.root, server.atom(c"_NET_WORKAREA")) {
        Some(Property::Numbers(area)) if area.len() >= 4 => vec2(area[2] as f32, area[3] as f32),
        _ => vec2(screen.width as f32, screen.height as f32),
    })
}
