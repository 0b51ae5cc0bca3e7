//! What a move tells the sketch.

use crate::grid::Grid;
use crate::sketch::interface::Sketch;
use macroquad::input::MouseButton;

/// Buttons go by their indexes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SketchMessage {
    Open(usize),
    Flag(usize),
    Chord(usize),
    Key(char),
    /// At this x and y of the board's pen.
    Click(i32, i32, MouseButton),
    Second(i32),
}

impl SketchMessage {
    /// Returns whether this is a key or a click, and the sketch says that it has used it.
    pub(super) fn send(self, sketch: &dyn Sketch, grid: Grid) -> bool {
        match self {
            SketchMessage::Key(key) => return sketch.on_key(key),
            SketchMessage::Click(x, y, button) => {
                return sketch.on_click(x.into(), y.into(), button);
            }
            SketchMessage::Second(seconds) => sketch.on_second(seconds),
            SketchMessage::Open(index) => {
                let (row, col) = grid.signed_place(index);
                sketch.on_press(row, col, MouseButton::Left);
            }
            SketchMessage::Flag(index) => {
                let (row, col) = grid.signed_place(index);
                sketch.on_press(row, col, MouseButton::Right);
            }
            SketchMessage::Chord(index) => {
                let (row, col) = grid.signed_place(index);
                sketch.on_chord(row, col);
            }
        }
        false
    }
}
