//! Carries out what the player wants: on the app, on the camera, or on a dialog's focus.

use super::state::Shell;
use crate::sketch::{Runner, SIDE};
use crate::window::app::{Action, Choice, PaneScroll, StepFocus, StepPane};
use crate::window::input::Intent;
use macroquad::math::{Vec2, vec2};

/// In units: the room that is kept in view around the control with the focus.
const FOCUS_MARGIN: f32 = 10.0;

impl Shell {
    /// `pointer` is where the mouse or the finger is, if the intent came from one.
    pub(super) fn carry_out(&mut self, game: &mut Runner, intent: Intent, pointer: Option<Vec2>) {
        match intent {
            Intent::Choose(Choice::Line(line)) => self.go_to_line(game, line),
            Intent::Choose(choice) => self.app.choose(game, choice),
            Intent::Press(press, index) => {
                let at = self.pen_position(index, pointer);
                self.app.press(game, press, index, at);
            }
            Intent::TakeBackFlag => self.app.take_back_flag(game),
            Intent::Point(index) => self.app.point_at(game.look(), index),
            Intent::Scroll(by) => self.scroll(by),
            Intent::ScrollPane(pane, to) => self.app.scroll_pane(pane, PaneScroll::At(to)),
            Intent::MoveSelection(by) => self.app.move_selection(game.look(), by),
            Intent::LeavePane => self.app.focus_pane(game.look(), StepFocus::Steps),
            Intent::Zoom { factor, around, then_scroll } => {
                self.camera.zoom_by(&self.scene.viewport, factor, around);
                self.lay_out(game.look());
                self.scroll(then_scroll);
            }
            Intent::MoveFocus(by) => self.move_focus(by),
            Intent::Type(typed) => self.app.edit(None, &|text| text.push(typed)),
            Intent::Erase => self.app.edit(None, &|text| {
                text.pop();
            }),
        }
    }

    /// A press in the board pen's coordinates. A key or a screen reader presses a button's middle.
    fn pen_position(&self, index: usize, pointer: Option<Vec2>) -> Vec2 {
        let place = self.app.play().grid().signed_place(index);
        let middle = (self.app.arrangement().corner(place) + 0.5) * SIDE;
        pointer.and_then(|at| self.scene.to_pen(at)).unwrap_or(middle)
    }

    /// The code stays where it is, so that the line stays under the pointer.
    fn go_to_line(&mut self, game: &mut Runner, line: u32) {
        let scroll = self.scene.scroll_area(StepPane::Code).map_or(0.0, |area| area.scroll);
        let position_before = self.app.stepper().bookmark();
        self.app.choose(game, Choice::Line(line));
        if self.app.stepper().bookmark() != position_before {
            self.app.scroll_pane(StepPane::Code, PaneScroll::Near(scroll));
        }
    }

    /// Moves the dialog's page, or else the board.
    pub(super) fn scroll(&mut self, by: Vec2) {
        if let Some(dialog) = &self.scene.dialog {
            let scroll = (dialog.scroll + by.y).clamp(0.0, dialog.hidden);
            self.app.dialogs_mut().scroll_to(scroll);
        } else {
            self.camera.pan(&self.scene.viewport, by);
        }
    }

    /// Works a control. In the form it then says what has the focus, for a player who cannot see.
    pub(super) fn choose_aloud(&mut self, game: &mut Runner, choice: Choice) {
        self.app.choose(game, choice);
        let dialogs = self.app.dialogs();
        let is_in_form = dialogs.form().is_some() && dialogs.alert().is_none();
        if is_in_form && !matches!(choice, Choice::Action(_)) {
            self.refresh_scene(game.look());
            self.move_focus(0);
        }
    }

    /// Goes this many controls on, round in a circle, and says what it comes to.
    fn move_focus(&mut self, by: i32) {
        let stops: Vec<_> =
            self.scene.widgets.iter().filter(|widget| widget.is_tab_stop()).collect();
        if stops.is_empty() {
            return;
        }
        let focus = self.app.dialogs().focus();
        let number = match stops.iter().position(|stop| Some(stop.choice) == focus) {
            Some(current) => current as i32 + by,
            // With no focus yet, it goes forward to the first stop, or back to the last.
            None => by.min(0),
        };
        let stop = stops[number.rem_euclid(stops.len() as i32) as usize];
        let spoken = stop.spoken();
        self.focus(stop.choice);
        self.app.say(spoken);
    }

    pub(super) fn focus(&mut self, choice: Choice) {
        self.app.dialogs_mut().set_focus(choice);
        self.reveal_focus();
    }

    /// Scrolls the dialog to the control that has the focus.
    pub(super) fn reveal_focus(&mut self) {
        let Some(dialog) = &self.scene.dialog else { return };
        let focus = self.app.dialogs().focus();
        let focused = self.scene.widgets.iter().find(|widget| Some(widget.choice) == focus);
        let Some(widget) = focused else { return };
        // These two are outside the part that scrolls.
        if matches!(widget.choice, Choice::Action(Action::Close) | Choice::Start) {
            return;
        }
        let rect = widget.control.rect;
        let margin = FOCUS_MARGIN * self.scene.unit;
        let below = (rect.bottom() + margin - dialog.body.bottom()).max(0.0);
        let above = (rect.y - margin - dialog.body.y).min(0.0);
        self.scroll(vec2(0.0, below + above));
    }
}
