//! The screen as it is laid out, which is also how an input meets it.

use super::dialogs::DialogBox;
use super::ui::Widget;
use crate::sketch::SIDE;
use crate::window::app::words::Note;
use crate::window::camera::Viewport;
use crate::window::paint::Quad;
use macroquad::math::{Rect, Vec2};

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
