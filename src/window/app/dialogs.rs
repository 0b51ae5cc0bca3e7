//! The dialog that is open, if one is.

use super::form::Alert;
use super::{Action, Choice, Form, FormAction, Shared};
use crate::settings::Setting;

pub enum Page {
    Menu,
    Help,
    BestTimes,
    Unfinished,
    Lessons,
    Share(Shared),
    Form(Form),
}

impl Page {
    pub fn title(&self) -> &'static str {
        match self {
            Page::Menu => Action::Menu.name(),
            Page::Help => Action::Help.name(),
            Page::BestTimes => Action::BestTimes.name(),
            Page::Unfinished => Action::Unfinished.name(),
            Page::Lessons => Action::Lessons.name(),
            Page::Share(_) => Action::Share.name(),
            Page::Form(_) => Action::NewBoard.name(),
        }
    }

    /// Otherwise it is only for reading, and the arrows scroll it.
    pub fn has_controls(&self) -> bool {
        matches!(self, Page::Menu | Page::Unfinished | Page::Lessons | Page::Form(_))
    }
}

#[derive(Default)]
pub struct Dialogs {
    page: Option<Page>,
    /// The control that the keyboard works.
    focus: Option<Choice>,
    /// In pixels.
    scroll: f32,
}

impl Dialogs {
    pub fn page(&self) -> Option<&Page> {
        self.page.as_ref()
    }

    pub fn is_open(&self) -> bool {
        self.page.is_some()
    }

    pub fn open(&mut self, page: Page, focus: Option<Choice>) {
        *self = Dialogs { page: Some(page), focus, scroll: 0.0 };
    }

    pub fn close(&mut self) {
        *self = Dialogs::default();
    }

    /// Closes the form's alert if there is one, and otherwise the dialog.
    pub fn go_back(&mut self) {
        match self.form_mut().and_then(Form::take_alert) {
            Some(field) => self.set_focus(FormAction::Field(field).into()),
            None => self.close(),
        }
    }

    pub fn form(&self) -> Option<&Form> {
        if let Some(Page::Form(form)) = &self.page { Some(form) } else { None }
    }

    pub fn form_mut(&mut self) -> Option<&mut Form> {
        if let Some(Page::Form(form)) = &mut self.page { Some(form) } else { None }
    }

    pub fn shared_mut(&mut self) -> Option<&mut Shared> {
        if let Some(Page::Share(shared)) = &mut self.page { Some(shared) } else { None }
    }

    pub fn alert(&self) -> Option<&Alert> {
        self.form()?.alert()
    }

    pub fn focus(&self) -> Option<Choice> {
        self.focus
    }

    pub fn focused_field(&self) -> Option<Setting> {
        if let Some(Choice::Form(FormAction::Field(field))) = self.focus {
            Some(field)
        } else {
            None
        }
    }

    pub fn set_focus(&mut self, choice: Choice) {
        self.focus = self.page.as_ref().map(|_| choice);
        self.form_mut().into_iter().for_each(Form::select_all);
    }

    pub fn scroll(&self) -> f32 {
        self.scroll
    }

    pub fn scroll_to(&mut self, pixels: f32) {
        self.scroll = pixels;
    }
}
