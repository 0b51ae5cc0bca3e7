//! Colors, and the width of lines.

use super::problems::MAX_NUMBER;
use super::state::Pen;
use crate::sketch::color::Color;
use crate::sketch::mark::Mark;
use crate::sketch::number::{Number, to_f64};

impl Pen {
    /// The color inside the shapes that follow, and of their text.
    #[track_caller]
    pub fn fill(&mut self, color: Color) {
        let Some(ink) = self.ink("fill", color) else { return };
        self.state.style.fill = Some(ink);
    }

    pub fn no_fill(&mut self) {
        self.state.style.fill = None;
    }

    /// The color of the lines and outlines that follow.
    #[track_caller]
    pub fn stroke(&mut self, color: Color) {
        let Some(ink) = self.ink("stroke", color) else { return };
        self.state.style.stroke = Some(ink);
        self.state.line = Some(ink);
    }

    pub fn no_stroke(&mut self) {
        self.state.style.stroke = None;
        self.state.line = None;
    }

    /// The width of lines and outlines. It starts at 4.
    #[track_caller]
    pub fn stroke_weight(&mut self, weight: impl Number) {
        if self.accepts("stroke_weight", &[to_f64(weight)], 0.0..=MAX_NUMBER) {
            self.state.style.weight = to_f64(weight) as f32;
        }
    }

    /// Paints all of a button. A pen of the board paints what is behind and around the board.
    #[track_caller]
    pub fn background(&mut self, color: Color) {
        let Some(ink) = self.ink("background", color) else { return };
        self.mark(Mark::Background(ink));
    }
}
