//! The screen as an input meets it: what is under the pointer.

use super::intent::Intent;
use crate::sketch::{Look, Tile};
use crate::window::app::{Action, App, Choice, Press, StepPane};
use crate::window::camera::Axis;
use crate::window::view::{Scene, ScrollArea};
use macroquad::math::{Rect, Vec2};

/// What a press lands on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PressTarget {
    /// The board's button with this index.
    Button(usize),
    Control(Choice),
    ScrollBar {
        axis: Axis,
        /// From the press to the middle of the thumb; zero for a press beside the thumb.
        grip: Vec2,
    },
    /// The step view's code or stack, where that is no control.
    Pane(StepPane),
    PaneScrollBar {
        pane: StepPane,
        grip: Vec2,
    },
    /// The inside of a dialog.
    Page,
    #[default]
    Nothing,
}

pub struct InputContext<'a> {
    pub app: &'a App,
    pub scene: &'a Scene,
    pub game: Look<'a>,
}

impl InputContext<'_> {
    pub fn target(&self, at: Vec2) -> PressTarget {
        if let Some(choice) = self.control_at(at) {
            return PressTarget::Control(choice);
        }
        if let Some(dialog) = &self.scene.dialog {
            // A click beside a dialog closes it, but must not lose what was typed into the form.
            let stays_open = dialog.frame.contains(at) || self.app.dialogs().form().is_some();
            let close = PressTarget::Control(Action::Close.into());
            return if stays_open { PressTarget::Page } else { close };
        }
        if let Some(area) = self.scene.scroll_area_at(at) {
            return target_in_pane(area, at);
        }
        if let Some(scroll_bar) = self.scroll_bar_at(at) {
            return scroll_bar;
        }
        match self.button_at(at) {
            Some(index) => PressTarget::Button(index),
            None => PressTarget::Nothing,
        }
    }

    fn control_at(&self, at: Vec2) -> Option<Choice> {
        for widget in &self.scene.widgets {
            let control = &widget.control;
            if control.enabled && control.shown.is_some_and(|shown| shown.contains(at)) {
                return Some(widget.choice);
            }
        }
        None
    }

    fn scroll_bar_at(&self, at: Vec2) -> Option<PressTarget> {
        for axis in Axis::BOTH {
            if let Some(bar) = self.scene.viewport.scroll_bar(axis)
                && bar.track.contains(at)
            {
                return Some(PressTarget::ScrollBar { axis, grip: grip(bar.thumb, at) });
            }
        }
        None
    }

    fn button_at(&self, at: Vec2) -> Option<usize> {
        let viewport = &self.scene.viewport;
        if let Some(index) = viewport.button_at(at) {
            return Some(index);
        }
        // A margin is pressed and dragged as the board is, and `mouse_clicked` also gets the clicks
        // around that. Both go by the nearest button.
        let is_heard = self.game.has_function("mouse_clicked") && self.scene.to_pen(at).is_some();
        let is_in_margin = viewport.visible_with_margins().contains(at);
        (is_heard || is_in_margin).then(|| viewport.nearest_button(at))
    }

    /// What Space, Enter or a screen reader's press does to a button of the board.
    pub fn main_press(&self) -> Press {
        if self.app.is_in_flag_mode() { Press::FlagOrChord } else { Press::Open }
    }

    /// Is an open button here? In a margin there is none, however near one is.
    pub(super) fn is_open_at(&self, at: Vec2) -> bool {
        let index = self.scene.viewport.button_at(at);
        index.is_some_and(|index| matches!(self.game.tile(index), Tile::Open(_)))
    }

    /// If the press began on a scroll bar, its thumb follows the pointer.
    pub(super) fn drag_scroll_bar(&self, from: PressTarget, at: Vec2) -> Option<Intent> {
        match from {
            PressTarget::ScrollBar { axis, grip } => {
                Some(Intent::Scroll(self.scene.viewport.pan_for_thumb_at(axis, at + grip)))
            }
            PressTarget::PaneScrollBar { pane, grip } => {
                let area = self.scene.scroll_area(pane)?;
                Some(Intent::ScrollPane(pane, area.scroll_for_thumb_at(at.y + grip.y)))
            }
            _ => None,
        }
    }

    /// The wheel or a finger scrolls the code or the stack if it is at one, and else the board or
    /// the dialog.
    pub fn scroll_at(&self, at: Vec2, by: Vec2) -> Intent {
        match self.scene.scroll_area_at(at) {
            Some(area) => Intent::ScrollPane(area.pane, area.scroll + by.y),
            None => Intent::Scroll(by),
        }
    }

    /// If the press began on a control and ends on it, the control acts.
    pub(super) fn release_control(&self, from: PressTarget, at: Vec2) -> Option<Intent> {
        match from {
            PressTarget::Control(choice) if self.target(at) == from => Some(Intent::Choose(choice)),
            _ => None,
        }
    }
}

fn target_in_pane(area: &ScrollArea, at: Vec2) -> PressTarget {
    if area.hidden > 0.0 && area.track.contains(at) {
        PressTarget::PaneScrollBar { pane: area.pane, grip: grip(area.thumb, at) }
    } else {
        PressTarget::Pane(area.pane)
    }
}

fn grip(thumb: Rect, at: Vec2) -> Vec2 {
    if thumb.contains(at) { thumb.center() - at } else { Vec2::ZERO }
}
