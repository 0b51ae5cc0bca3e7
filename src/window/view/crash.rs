//! The screen after a crash in the sketch.

use super::layout::{Monitor, unit_for};
use crate::sketch::crash::Crash;
use crate::window::paint::{Align, LINE, Painter, Quad, inset, wrap};
use crate::window::theme::Theme;
use macroquad::math::Rect;

const ADVICE: &str = "Close this window, mend the code, and run it again.";

pub fn crash_screen(crash: &Crash, theme: &Theme, monitor: Monitor) -> Vec<Quad> {
    paint(crash, theme, Rect::new(0.0, 0.0, monitor.size.x, monitor.size.y), unit_for(monitor, 1.0))
}

/// It is made smaller until all of it shows.
fn paint(crash: &Crash, theme: &Theme, screen: Rect, unit: f32) -> Vec<Quad> {
    let (mut painter, mut free) = (Painter::new(screen), inset(screen, 36.0 * unit));
    let parts = [
        (Some(crash.headline.clone()), 28.0, theme.lose_text, theme.page),
        (crash.line.map(String::from), 20.0, theme.text, theme.current),
        (crash.message.as_ref().map(|it| format!("Rust says: {it}")), 20.0, theme.text, theme.page),
        (Some(format!("Hint: {}", crash.hint)), 20.0, theme.text, theme.bar),
        (Some(ADVICE.into()), 20.0, theme.quiet_text, theme.page),
    ];
    for (text, size, color, ground) in parts {
        let (Some(text), size) = (text, (size * unit).round()) else { continue };
        let lines = wrap(&text, size, free.w);
        let place = Rect { h: lines.len() as f32 * size * LINE, ..free };
        painter.rounded(inset(place, -12.0 * unit), 8.0 * unit, ground);
        painter.lines(&lines, place, size, Align::Left, color);
        free.y += place.h + 32.0 * unit;
    }
    let fits = free.y <= screen.h || unit < 0.4;
    if fits { painter.quads } else { paint(crash, theme, screen, unit * 0.94) }
}
