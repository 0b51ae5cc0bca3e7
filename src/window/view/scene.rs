//! One frame's layout. It is painted, and the next input is matched against it.

use crate::platform::{Control, Purpose};
use crate::sketch::SIDE;
use crate::window::app::words::BoardNote;
use crate::window::app::{Choice, StepPane};
use crate::window::camera::Viewport;
use crate::window::paint::Quad;
use macroquad::math::{Rect, Vec2};

/// What the mouse or a finger is doing, as far as it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub at: Option<Vec2>,
    pub holds: Option<Hold>,
}

/// What the pointer is holding down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Control(Choice),
    /// The button under the pointer.
    Button,
    /// That button and its neighbors.
    Chord,
}

/// A control on the screen, and what it does.
pub struct Widget {
    pub choice: Choice,
    pub control: Control,
}

impl Widget {
    /// Does Tab stop here? A field's arrow keys stand in for its − and +.
    pub fn is_tab_stop(&self) -> bool {
        self.control.enabled && !matches!(self.choice, Choice::Nudge(..))
    }

    /// What a screen reader says when it gets the focus.
    pub fn spoken(&self) -> String {
        let name = &self.control.name;
        match &self.control.purpose {
            Purpose::Button | Purpose::Line | Purpose::Selectable(_) => name.clone(),
            Purpose::Switch(true) => format!("{name}, on"),
            Purpose::Switch(false) => format!("{name}, off"),
            Purpose::Field { text, .. } if text.is_empty() => format!("{name}: empty"),
            Purpose::Field { text, .. } => format!("{name}: {text}"),
        }
    }
}

/// Where the open dialog is.
pub struct DialogBox {
    pub frame: Rect,
    /// The part under the title, which scrolls.
    pub body: Rect,
    /// How far it has scrolled, in pixels.
    pub scroll: f32,
    /// How many pixels of its page do not fit, and so how far it can scroll.
    pub hidden: f32,
}

/// Where the step view's code or stack is.
pub struct ScrollArea {
    pub pane: StepPane,
    pub rect: Rect,
    /// How far it has scrolled, in pixels.
    pub scroll: f32,
    /// How many pixels of its content do not fit, and so how far it can scroll.
    pub hidden: f32,
    /// Its scroll bar, which shows only if something is hidden.
    pub track: Rect,
    pub thumb: Rect,
}

impl ScrollArea {
    /// The scroll that puts the middle of the thumb at this height.
    pub fn scroll_for_thumb_at(&self, y: f32) -> f32 {
        let travel = (self.track.h - self.thumb.h).max(1.0);
        (y - self.track.y - self.thumb.h / 2.0) / travel * self.hidden
    }
}

/// Everything but the board itself, which the sketch has yet to draw.
pub struct Scene {
    pub quads: Vec<Quad>,
    /// How many of the last of those are the dialog's.
    pub dialog_quads: usize,
    /// The controls that can be used now, in the order that Tab takes them.
    pub widgets: Vec<Widget>,
    /// Empty behind a dialog.
    pub scroll_areas: Vec<ScrollArea>,
    pub screen: Rect,
    /// The board with all that is around it.
    pub stage: Rect,
    pub viewport: Viewport,
    /// The pixels in a unit.
    pub unit: f32,
    /// The pixels in a logical pixel.
    pub scale: f32,
    pub dialog: Option<DialogBox>,
    pub note: Option<BoardNote>,
    pub pointer: Pointer,
    /// The button that the player is looking at.
    pub pointed: Option<usize>,
}

impl Scene {
    pub fn scroll_area(&self, pane: StepPane) -> Option<&ScrollArea> {
        self.scroll_areas.iter().find(|area| area.pane == pane)
    }

    pub fn scroll_area_at(&self, at: Vec2) -> Option<&ScrollArea> {
        self.scroll_areas.iter().find(|area| area.rect.contains(at))
    }

    /// Where the sketch's drawing shows. If the board is all in view, that is the whole stage.
    pub fn drawing_area(&self) -> Rect {
        if self.viewport.is_all_in_view() { self.stage } else { self.viewport.view }
    }

    /// A point of the screen in the board pen's coordinates, if the sketch's drawing shows there.
    pub fn to_pen(&self, at: Vec2) -> Option<Vec2> {
        if self.dialog.is_some() || !self.drawing_area().contains(at) {
            return None;
        }
        Some((at - self.viewport.board().point()) / self.viewport.tile * SIDE)
    }
}
