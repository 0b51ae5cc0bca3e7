//! What the player wants, whichever device they used.

use crate::window::app::{Choice, Press, StepPane};
use macroquad::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Work a control.
    Choose(Choice),
    /// Press the board's button with this index.
    Press(Press, usize),
    /// The flag that was just put on or taken off was the first half of a chord.
    TakeBackFlag,
    /// Move the cursor to this button.
    Point(usize),
    /// Scroll the dialog's page, or else the board, by so many pixels.
    Scroll(Vec2),
    /// Scroll the step view's code or stack to so many pixels from its top.
    ScrollPane(StepPane, f32),
    /// Select the line or the row of the step view that is this many further down.
    MoveSelection(isize),
    /// Give the arrow keys back to the steps.
    LeavePane,
    Zoom {
        factor: f32,
        around: Vec2,
        /// In pixels.
        then_scroll: Vec2,
    },
    /// Go this many controls on in a dialog.
    MoveFocus(i32),
    /// Add a letter to the field that has the focus.
    Type(char),
    /// Take the last letter off that field.
    Erase,
}
