//! The screen after a crash in the sketch.

use super::metrics::{SMALLEST_SQUARE, WindowMetrics};
use crate::sketch::crash::Crash;
use crate::window::paint::{Align, LINE_HEIGHT, Painter, Quad, inset, wrap};
use crate::window::theme::{Rgb, Theme};
use macroquad::math::Rect;

const ADVICE: &str = "Close this window, mend the code, and run it again.";
/// In pixels. With a smaller unit than this, nothing could be read anyway.
const SMALLEST_UNIT: f32 = 0.4;

/// The text is made smaller until all of it shows.
pub fn crash_screen(crash: &Crash, theme: &Theme, metrics: WindowMetrics) -> Vec<Quad> {
    let screen = metrics.rect();
    let mut unit = metrics.unit(1.0, &[SMALLEST_SQUARE]);
    loop {
        let mut page = CrashPage::new(screen, unit);
        if crash.is_on_purpose {
            page.write_alone(&crash.headline, theme);
        } else {
            page.write(crash, theme);
        }
        if page.free.y <= screen.h || unit < SMALLEST_UNIT {
            return page.painter.quads;
        }
        unit *= 0.94;
    }
}

struct CrashPage {
    painter: Painter,
    free: Rect,
    unit: f32,
}

impl CrashPage {
    fn new(screen: Rect, unit: f32) -> CrashPage {
        CrashPage { painter: Painter::new(screen), free: inset(screen, 36.0 * unit), unit }
    }

    /// In the middle of an otherwise empty window.
    fn write_alone(&mut self, text: &str, theme: &Theme) {
        let size = (22.0 * self.unit).round();
        let lines = wrap(text, size, self.free.w);
        self.painter.lines(&lines, self.free, size, Align::Center, theme.quiet_text);
    }

    fn write(&mut self, crash: &Crash, theme: &Theme) {
        self.paragraph(&crash.headline, 28.0, theme.error_text, theme.page);
        if let Some(line) = crash.line {
            self.paragraph(line, 20.0, theme.text, theme.current);
        }
        if let Some(message) = &crash.message {
            self.paragraph(&format!("Rust says: {message}"), 20.0, theme.text, theme.page);
        }
        self.paragraph(&format!("Hint: {}", crash.hint), 20.0, theme.text, theme.bar);
        self.paragraph(ADVICE, 20.0, theme.quiet_text, theme.page);
    }

    fn paragraph(&mut self, text: &str, size: f32, color: Rgb, background: Rgb) {
        let size = (size * self.unit).round();
        let lines = wrap(text, size, self.free.w);
        let place = Rect { h: lines.len() as f32 * size * LINE_HEIGHT, ..self.free };
        self.painter.rounded(inset(place, -12.0 * self.unit), 8.0 * self.unit, background);
        self.painter.lines(&lines, place, size, Align::Left, color);
        self.free.y += place.h + 32.0 * self.unit;
    }
}
