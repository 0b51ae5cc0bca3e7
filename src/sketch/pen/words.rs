//! Text.

use super::state::Pen;
use crate::font::Font;
use crate::sketch::mark::{Align, Mark};
use crate::sketch::number::{Number, to_f64};
use crate::sketch::text::shortened;
use std::fmt::{Display, Write};
use std::panic::Location;

const MAX_TEXT_SIZE: f64 = 10_000.0;

impl Pen {
    /// Words or a number, with their middle at (x, y).
    #[track_caller]
    pub fn text(&mut self, text: impl Display, x: impl Number, y: impl Number) {
        self.write(&text, [to_f64(x), to_f64(y)]);
    }

    /// The height of text. It starts at 76, which is the size of a button's number.
    #[track_caller]
    pub fn text_size(&mut self, size: impl Number) {
        if self.accepts("text_size", &[to_f64(size)], 0.0..=MAX_TEXT_SIZE) {
            self.state.text_size = to_f64(size) as f32;
        }
    }

    /// Whether the text that follows has its left end, its middle or its right end at its x. It
    /// starts as [`Align::Center`].
    pub fn text_align(&mut self, align: Align) {
        self.state.align = align;
    }

    /// How wide [`text`](Pen::text) would draw this, at the size that the pen has now.
    pub fn text_width(&self, text: impl Display) -> f64 {
        self.measure(&text.to_string())
    }

    fn measure(&self, text: &str) -> f64 {
        let widths = shortened(text).lines().map(|line| Font::Bold.width(line));
        f64::from(widths.fold(0.0, f32::max) * self.state.text_size)
    }

    #[track_caller]
    fn write(&mut self, text: &dyn Display, place: [f64; 2]) {
        let Some(at) = self.coordinates("text", place) else { return };
        let Some(ink) = self.state.style.fill else { return };
        let start = self.words.len();
        // Writing to a `String` fails only if the sketch's own `Display` does.
        let _ = write!(self.words, "{text}");
        let end = start + shortened(&self.words[start..]).len();
        // A full pen keeps no more marks, so it needs no more words.
        self.words.truncate(if self.is_full() { start } else { end });
        if !self.words[start..].is_ascii() {
            self.unusual_words.push((start..end, Location::caller()));
        }
        if end > start {
            let size = self.state.text_size;
            self.mark(Mark::Text { words: start..end, at, size, align: self.state.align, ink });
        }
    }
}
