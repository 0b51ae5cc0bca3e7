//! Works out what the player means by the mouse, the fingers and the keys. It changes nothing else.

mod keys;
mod mouse;
mod timing;
mod touch;

pub use keys::key_intent;
pub use mouse::Mouse;
pub use timing::{Repeater, SecondStroke, Stroke};
pub use touch::Touch;

use super::app::{Action, App, Choice, Press};
use super::camera::Axis;
use super::paint::inset;
use super::view::Scene;
use crate::sketch::{Look, Tile};
use macroquad::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Choose(Choice),
    Press(Press, usize),
    /// Move the cursor to this button.
    Point(usize),
    /// By this many pixels: the dialog's page, or else the board.
    Scroll(Vec2),
    /// By this factor around this place, and then scroll by this many pixels.
    Zoom(f32, Vec2, Vec2),
    /// Go this many controls on in a dialog.
    MoveFocus(i32),
    Type(char),
    Erase,
}

/// What a press lands on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PressTarget {
    Button(usize),
    Control(Choice),
    /// With the way from the press to the middle of the thumb, if it is on that.
    ScrollBar(Axis, Vec2),
    /// The inside of a dialog.
    Page,
    #[default]
    Nothing,
}

/// The screen as an input meets it.
pub struct Context<'a> {
    pub app: &'a App,
    pub scene: &'a Scene,
    pub game: Look<'a>,
}

impl Context<'_> {
    pub fn target(&self, at: Vec2) -> PressTarget {
        let (scene, viewport) = (self.scene, &self.scene.viewport);
        let mut widgets = scene.widgets.iter().filter(|widget| widget.control.enabled);
        let on_bar = |axis: Axis| {
            let (_, thumb) = viewport.scroll_bar(axis).filter(|bar| bar.0.contains(at))?;
            Some(PressTarget::ScrollBar(
                axis,
                if thumb.contains(at) { thumb.center() - at } else { Vec2::ZERO },
            ))
        };
        if let Some(widget) =
            widgets.find(|it| it.control.shown.is_some_and(|rect| rect.contains(at)))
        {
            PressTarget::Control(widget.choice)
        } else if let Some(dialog) = &scene.dialog {
            // A click beside a dialog closes it, but must not throw away what was typed into the form.
            let stays = dialog.frame.contains(at) || self.app.dialogs().form().is_some();
            if stays { PressTarget::Page } else { PressTarget::Control(Action::Close.into()) }
        } else {
            let bar = on_bar(Axis::Across).or_else(|| on_bar(Axis::Down));
            bar.or(viewport.button_at(at).or_else(|| self.beside(at)).map(PressTarget::Button))
                .unwrap_or_default()
        }
    }

    /// `mouse_clicked` also gets the clicks around the board, which go by the nearest button.
    fn beside(&self, at: Vec2) -> Option<usize> {
        let board = inset(self.scene.viewport.visible(), 0.5);
        let is_heard = self.game.has_function("mouse_clicked") && self.scene.to_pen(at).is_some();
        let nearest = at.clamp(board.point(), board.point() + board.size());
        self.scene.viewport.button_at(nearest).filter(|_| is_heard)
    }

    /// The control here, and whether a second press would take back or skip what the first did.
    pub fn aim(&self, at: Vec2) -> Option<(Choice, bool)> {
        let PressTarget::Control(choice) = self.target(at) else { return None };
        let cycles = matches!(choice, Choice::Action(Action::Theme | Action::PlaySteps));
        Some((choice, cycles || self.app.choice_state(choice).is_on.is_some()))
    }

    fn is_number(&self, index: usize) -> bool {
        matches!(self.game.tile(index), Tile::Open(_))
    }

    /// A scroll bar's thumb follows the pointer.
    fn drag(&self, from: PressTarget, at: Vec2) -> Option<Intent> {
        let PressTarget::ScrollBar(axis, grip) = from else { return None };
        Some(Intent::Scroll(self.scene.viewport.way_to(axis, at + grip)))
    }

    /// A control acts if the press ends where it began.
    fn release(&self, from: PressTarget, at: Vec2) -> Option<Intent> {
        let PressTarget::Control(choice) = from else { return None };
        (self.target(at) == from).then_some(Intent::Choose(choice))
    }
}
