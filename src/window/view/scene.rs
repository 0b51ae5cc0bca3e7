//! The screen as it is laid out, which is also how an input meets it.

use super::dialogs::DialogBox;
use crate::platform::{Control, Purpose};
use crate::sketch::SIDE;
use crate::window::app::Choice;
use crate::window::app::words::Note;
use crate::window::camera::Viewport;
use crate::window::paint::Quad;
use macroquad::math::{Rect, Vec2};

/// What the mouse or a finger is doing, as far as it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub at: Option<Vec2>,
    pub holds: Option<Hold>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Control(Choice),
    /// The button under the pointer.
    Button,
    /// That button and its neighbors.
    Chord,
}

pub struct Widget {
    pub choice: Choice,
    pub control: Control,
}

impl Widget {
    /// Does Tab stop here? A field's arrow keys stand in for its − and +.
    pub fn is_stop(&self) -> bool {
        self.control.enabled && !matches!(self.choice, Choice::Nudge(..))
    }

    pub fn spoken(&self) -> String {
        let name = &self.control.name;
        match &self.control.purpose {
            Purpose::Button | Purpose::Selectable(_) => name.clone(),
            Purpose::Switch(is_on) => format!("{name}, {}", if *is_on { "on" } else { "off" }),
            Purpose::Field { text, .. } if text.is_empty() => format!("{name}: empty"),
            Purpose::Field { text, .. } => format!("{name}: {text}"),
        }
    }
}

/// Everything but the board itself, which the sketch has yet to draw.
pub struct Scene {
    pub quads: Vec<Quad>,
    /// The controls that can be used now, in the order that Tab takes them.
    pub widgets: Vec<Widget>,
    pub screen: Rect,
    /// The board with all that is around it.
    pub stage: Rect,
    pub viewport: Viewport,
    /// Pixels for each unit of the layout, and for each logical pixel.
    pub unit: f32,
    pub scale: f32,
    pub dialog: Option<DialogBox>,
    pub note: Option<Note>,
    pub pointer: Pointer,
    /// The button that the player is looking at.
    pub pointed: Option<usize>,
}

impl Scene {
    /// Where the sketch's drawing shows. Around a board that is all in view, it has the whole stage.
    pub fn drawn(&self) -> Rect {
        let viewport = &self.viewport;
        if viewport.visible() == viewport.board() { self.stage } else { viewport.view }
    }

    /// A place on the screen in the board pen's measure, if the sketch's drawing shows there.
    pub fn to_pen(&self, at: Vec2) -> Option<Vec2> {
        let place = (at - self.viewport.board().point()) / self.viewport.tile * SIDE;
        (self.dialog.is_none() && self.drawn().contains(at)).then_some(place)
    }
}
