//! What the player sees of a button. A student may keep that in any way, so where the given fields
//! do not show it, the checks compare what `draw` draws.

use super::channel::mode;
use crate::{Game, MSButton};
use minesweeper::Canvas;
use minesweeper::shared::check::{Mode, Place};

/// The first run draws nothing, since a `draw` that needs a window would hide the real fault.
pub fn may_draw() -> bool {
    !matches!(mode(), Mode::Alone | Mode::WithoutPlaceholder)
}

/// Two of these are equal if the buttons look the same. Each is drawn as if at (0, 0).
pub fn drawing(game: &Game, place: Place) -> Canvas {
    let mut canvas = Canvas::new(0..1, 0..1);
    game.button(place.row, place.col).draw(game, canvas.button_pen(0, 0));
    canvas
}

/// What [`drawing`] gives for a `draw` that draws nothing.
pub fn empty_drawing() -> Canvas {
    let mut canvas = Canvas::new(0..1, 0..1);
    canvas.button_pen(0, 0);
    canvas
}

#[cfg(has_label)]
pub fn label(button: &MSButton) -> String {
    button.label.get().to_string().trim().into()
}

/// A sketch that draws its numbers from `tile` has no use for the field.
#[cfg(not(has_label))]
pub fn label(_: &MSButton) -> String {
    String::new()
}

#[cfg(has_revealed)]
pub fn is_revealed(button: &MSButton) -> bool {
    button.revealed.get()
}

#[cfg(not(has_revealed))]
pub fn is_revealed(_: &MSButton) -> bool {
    false
}
