//! The dialog that is open, if one is.

use super::action::{Action, Choice, MenuPage};
use super::form::Form;
use super::game_list::GameList;
use super::share_page::SharePage;
use crate::settings::{Problem, Setting};

pub enum Page {
    Menu(MenuPage),
    Help,
    BestTimes,
    Unfinished(GameList),
    Lessons,
    Share(SharePage),
    Form(Form),
}

impl Page {
    pub fn title(&self) -> &'static str {
        match self {
            Page::Menu(menu) => menu.opened_by().name(),
            Page::Help => Action::Help.name(),
            Page::BestTimes => Action::BestTimes.name(),
            Page::Unfinished(_) => Action::Unfinished.name(),
            Page::Lessons => Action::Lessons.name(),
            Page::Share(_) => Action::Share.name(),
            Page::Form(_) => Action::NewBoard.name(),
        }
    }

    /// Otherwise it is mostly for reading, and the arrows scroll it.
    pub fn has_controls(&self) -> bool {
        matches!(self, Page::Menu(_) | Page::Unfinished(_) | Page::Lessons | Page::Form(_))
    }
}

/// Over the form: why Start or a paste was refused.
pub struct Alert {
    pub title: &'static str,
    pub problem: Problem,
}

#[derive(Default)]
pub struct Dialogs {
    page: Option<Page>,
    alert: Option<Alert>,
    /// The control that the keyboard works.
    focus: Option<Choice>,
    /// In pixels.
    scroll: f32,
}

impl Dialogs {
    pub fn page(&self) -> Option<&Page> {
        self.page.as_ref()
    }

    /// `None` while an alert is over it.
    pub fn page_mut(&mut self) -> Option<&mut Page> {
        if self.alert.is_some() { None } else { self.page.as_mut() }
    }

    pub fn is_open(&self) -> bool {
        self.page.is_some()
    }

    pub fn open(&mut self, page: Page, focus: Option<Choice>) {
        *self = Dialogs { page: Some(page), focus, ..Dialogs::default() };
    }

    pub fn show_alert(&mut self, alert: Alert) {
        self.alert = Some(alert);
    }

    pub fn close(&mut self) {
        *self = Dialogs::default();
    }

    /// Closes the alert if there is one, and otherwise the dialog.
    pub fn go_back(&mut self) {
        match self.alert.take() {
            Some(alert) => self.set_focus(Choice::Field(alert.problem.setting)),
            None => self.close(),
        }
    }

    pub fn form(&self) -> Option<&Form> {
        if let Some(Page::Form(form)) = &self.page { Some(form) } else { None }
    }

    pub fn game_list(&self) -> Option<&GameList> {
        if let Some(Page::Unfinished(list)) = &self.page { Some(list) } else { None }
    }

    pub fn alert(&self) -> Option<&Alert> {
        self.alert.as_ref()
    }

    pub fn focus(&self) -> Option<Choice> {
        self.focus
    }

    pub fn focused_field(&self) -> Option<Setting> {
        let Choice::Field(field) = self.focus? else { return None };
        Some(field)
    }

    pub fn set_focus(&mut self, choice: Choice) {
        self.focus = self.is_open().then_some(choice);
        if let Some(Page::Form(form)) = &mut self.page {
            form.select_all();
        }
    }

    pub fn scroll(&self) -> f32 {
        self.scroll
    }

    pub fn scroll_to(&mut self, pixels: f32) {
        self.scroll = pixels;
    }
}
