//! A row of colored patches, each with its meaning.

use crate::window::paint::{Align, square, text_width};
use crate::window::theme::Rgb;
use crate::window::view::ui::{Ui, cut_left};
use macroquad::math::Rect;

/// Returns the part of the row that is left over.
pub fn color_key(ui: &mut Ui, mut row: Rect, entries: &[(Rgb, &str)]) -> Rect {
    let size = (row.h * 0.75).min(ui.px(16.0));
    for &(color, meaning) in entries {
        let patch = square(cut_left(&mut row, size * 1.4).center(), size);
        ui.painter.fill(patch, color);
        ui.painter.frame(patch, ui.hairline(), ui.theme.border);
        let place = cut_left(&mut row, text_width(meaning, size) + size * 0.6);
        ui.painter.fitted(meaning, place, size, Align::Left, ui.theme.quiet_text);
    }
    row
}
