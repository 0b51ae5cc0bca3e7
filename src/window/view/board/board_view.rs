//! What all that paint on the board share.

use crate::sketch::Look;
use crate::window::app::App;
use crate::window::camera::Viewport;
use crate::window::paint::{Painter, inset};
use crate::window::theme::{Rgb, Theme};

pub struct BoardView<'a> {
    pub app: &'a App,
    /// At the step on show.
    pub game: Look<'a>,
    pub theme: &'static Theme,
    pub viewport: &'a Viewport,
    pub painter: Painter,
    pub unit: f32,
}

impl BoardView<'_> {
    /// A frame with a pale line inside it, which shows on any button.
    pub fn ring(&mut self, index: usize, color: Rgb) {
        let rect = self.viewport.rect(index);
        let width = (rect.w * self.theme.ring).round().max(2.0);
        self.painter.frame(rect, width, self.theme.open);
        self.painter.frame(inset(rect, -(width / 2.0).floor()), width, color);
    }

    pub fn frame(&mut self, index: usize, color: Rgb) {
        let rect = self.viewport.rect(index);
        self.painter.frame(rect, (rect.w * 0.06).max(2.0), color);
    }
}
