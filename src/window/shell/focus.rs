//! Controls as a keyboard and a screen reader work them: by their ids, and by the focus.

use super::Shell;
use crate::platform::Output;
use crate::sketch::Runner;
use crate::window::app::{Action, Choice, Hand};
use macroquad::math::{Vec2, vec2};

impl Shell {
    /// For a player who may not see the form change.
    pub(super) fn choose_aloud(&mut self, game: &mut Runner, choice: Choice) {
        self.app.choose(game, choice);
        let dialogs = self.app.dialogs();
        let is_in_form = dialogs.form().is_some() && dialogs.alert().is_none();
        if is_in_form && !matches!(choice, Choice::Action(_)) {
            self.arrange(game.look());
            self.move_focus(0);
        }
    }

    pub(super) fn choice(&self, id: &str) -> Option<Choice> {
        self.scene.widgets.iter().find(|widget| widget.control.id == id).map(|widget| widget.choice)
    }

    /// A screen reader or the Tab key has chosen a control. After a hint, the next key is for the board.
    pub(super) fn activate(&mut self, game: &mut Runner, id: &str) {
        let Some(choice) = self.choice(id) else { return };
        self.choose_aloud(game, choice);
        if choice == Action::Hint.into() {
            self.app.set_hand(Hand::Keys);
            self.app.output(Output::FocusBoard);
        }
    }

    /// Goes this many controls on, and says what it is.
    pub(super) fn move_focus(&mut self, by: i32) {
        let stops: Vec<_> = self.scene.widgets.iter().filter(|widget| widget.is_stop()).collect();
        let now = stops.iter().position(|stop| Some(stop.choice) == self.app.dialogs().focus());
        let next =
            now.map_or(by.min(0), |now| now as i32 + by).checked_rem_euclid(stops.len() as i32);
        let Some(stop) = next.map(|next| stops[next as usize]) else { return };
        let (choice, text) = (stop.choice, stop.spoken());
        self.focus(choice);
        self.app.say(text);
    }

    pub(super) fn focus(&mut self, choice: Choice) {
        self.app.dialogs_mut().set_focus(choice);
        self.reveal_focus();
    }

    /// Scrolls to the dialog's control that has the focus.
    pub(super) fn reveal_focus(&mut self) {
        let focus = self.app.dialogs().focus();
        let widget = self.scene.widgets.iter().find(|widget| Some(widget.choice) == focus);
        if let Some((widget, dialog)) = widget.zip(self.scene.dialog.as_ref())
            && widget.choice != Action::Close.into()
        {
            let (rect, margin) = (widget.control.rect, 10.0 * self.scene.unit);
            let below = (rect.bottom() + margin - dialog.body.bottom()).max(0.0);
            self.scroll(vec2(0.0, below + (rect.y - margin - dialog.body.y).min(0.0)));
        }
    }

    /// Moves the dialog's page, or else the board.
    pub(super) fn scroll(&mut self, by: Vec2) {
        match &self.scene.dialog {
            Some(dialog) => {
                self.app.dialogs_mut().scroll_to((dialog.scroll + by.y).clamp(0.0, dialog.hidden))
            }
            None => self.camera.pan(&self.scene.viewport, by),
        }
    }
}
