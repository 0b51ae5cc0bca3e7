//! A frame as a screen reader, the Tab key and the page around the game meet it. Places are in
//! physical pixels.

// A desktop has no use for most of this.
#![allow(dead_code)]

use macroquad::math::{Rect, Vec2};
use std::ops::Range;

#[derive(Debug, PartialEq)]
pub(crate) struct Description {
    /// In the order that Tab takes them.
    pub controls: Vec<Control>,
    /// The title of the dialog that is open.
    pub dialog: Option<&'static str>,
    /// The id of the dialog's control that has the focus.
    pub focus: Option<String>,
    /// All the text that is on no control.
    pub lines: Vec<String>,
    /// `None` while the board is hidden, or behind a dialog.
    pub buttons: Option<ButtonsInView>,
    /// How far the board or the dialog can still scroll: first left and up, then right and down.
    pub hidden: [Vec2; 2],
    /// The step view's code and stack, which scroll in place of the board.
    pub panes: Vec<ScrollingPane>,
    /// The step view is on, and a reload would lose its place.
    pub is_stepping: bool,
    /// The theme's colors of text, of a field and of a dialog, for what the page draws itself.
    pub colors: [u32; 3],
    /// In pixels, for the same: the size of a dialog's text.
    pub text_size: f32,
    /// The id of the saved game that is on show, for a reload to go on with.
    pub game: Option<u64>,
    /// The player has seen the game paused, so a reload keeps the pause.
    pub is_paused: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Control {
    /// The same id always means the same action, from frame to frame.
    pub id: String,
    pub name: String,
    /// What is drawn on it or beside it, besides its name.
    pub about: String,
    pub rect: Rect,
    /// The part of it that is not scrolled out of sight.
    pub shown: Option<Rect>,
    pub purpose: Purpose,
    pub enabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    Button,
    /// A line of code that can be chosen. Tab passes over these, as there are many.
    Line,
    /// On or off.
    Switch(bool),
    Field {
        text: String,
        is_number: bool,
    },
    /// Text to copy by hand.
    Selectable(String),
}

#[derive(Debug, PartialEq)]
pub(crate) struct ButtonsInView {
    pub rows: Range<i32>,
    pub cols: Range<i32>,
    /// The whole board, which may reach beyond the screen.
    pub board: Rect,
    /// The part of the screen that the board may use.
    pub view: Rect,
    /// The side of one button.
    pub side: f32,
    /// What each is, such as "covered" or "3", in reading order.
    pub contents: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct ScrollingPane {
    pub rect: Rect,
    /// How far it can still scroll up, and down.
    pub hidden_above: f32,
    pub hidden_below: f32,
}
