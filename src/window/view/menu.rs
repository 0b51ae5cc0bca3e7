//! The pages of the menu.

use super::ui::{Caption, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::window::app::{Action, MenuPage, words};
use crate::window::paint::{Align, Icon, inset, square, text_width};
use macroquad::math::Rect;

pub fn menu(ui: &mut Ui, free: &mut Rect, page: MenuPage) {
    // A desktop has no file picker, so there the entry is left out and not just disabled.
    let has_picker = ui.app.action_state(Action::OpenFile).is_enabled;
    for group in page.groups() {
        let mut actions = group.to_vec();
        actions.retain(|&action| action != Action::OpenFile || has_picker);
        let is_explained = words::about_action(ui.app, group[0]).is_some();
        let widths = actions.iter().map(|&action| least_width(ui, action));
        let cell_width = widths.fold(0.0, f32::max);
        let most_across = if is_explained { 1 } else { actions.len().min(3) };
        let across = ui.across(*free, cell_width, most_across);
        let height = if is_explained { 48.0 } else { 40.0 };
        let places = ui.table(free, actions.len(), across, height);
        for (action, place) in actions.into_iter().zip(places) {
            entry(ui, action, place);
        }
        cut_top(free, ui.px(6.0));
    }
    if page == MenuPage::Main {
        ui.paragraph(free, &words::menu_footer(ui.app), 14.0, ui.theme.quiet_text);
    }
}

/// A button with the action's name on the left. On the right is its key, or an arrow if it opens
/// another page of the menu.
fn entry(ui: &mut Ui, action: Action, mut place: Rect) {
    let color = ui.control(action.into(), action.name(), place, Caption::Blank);
    cut_left(&mut place, ui.px(10.0));
    if opens_page(action) {
        let middle = cut_right(&mut place, ui.px(26.0)).center();
        ui.painter.icon(Icon::Forward, square(middle, ui.px(18.0)), color);
    } else if ui.app.has_keys() && !action.key().is_empty() {
        ui.prose(&action.key(), cut_right(&mut place, ui.px(24.0)), 13.0, Align::Center, color);
    } else {
        cut_right(&mut place, ui.px(4.0));
    }

    if let Some(about) = words::about_action(ui.app, action) {
        place = Rect { x: place.x, w: place.w, ..inset(place, ui.px(2.0)) };
        // A switch that is on has a line there.
        cut_bottom(&mut place, ui.px(3.0));
        ui.small_print(about, cut_bottom(&mut place, ui.px(20.0)), 14.0, Align::Left, color);
    }
    ui.label(&name(ui, action), place, 16.0, Align::Left, color);
}

fn opens_page(action: Action) -> bool {
    matches!(action, Action::ViewMenu | Action::TeachingMenu)
}

/// In units, with its gap.
fn least_width(ui: &Ui, action: Action) -> f32 {
    let beside_name = if opens_page(action) { 52.0 } else { 26.0 };
    text_width(&name(ui, action), 15.0) + beside_name
}

fn name(ui: &Ui, action: Action) -> String {
    match action {
        Action::Theme => format!("Theme: {}", ui.app.theme_name()),
        _ => action.name().into(),
    }
}
