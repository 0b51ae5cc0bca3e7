//! The status bar: flags, clock, headline, and the four controls that are always there. At
//! the end of a game it changes its color, and the flags give way to the headline.

use super::buttons::button;
use super::outcome::{bar_color, on_bar_color};
use super::ui::{Caption, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::window::app::{Action, words};
use crate::window::paint::{Align, Font, Icon, around, inset, square, text_width};
use macroquad::math::{Rect, vec2};

pub fn status_bar(ui: &mut Ui, bar: Rect, is_wide: bool) {
    background(ui, bar);
    let bar = if ui.app.stepper().is_on() { bar } else { ui.middle_of(bar) };

    let mut row;
    if is_wide {
        row = inset(bar, ui.px(8.0));
        let right_end = cut_right(&mut row, ui.px(330.0).min(bar.w * 0.47));
        controls(ui, right_end);
    } else {
        row = inset(bar, ui.px(5.0));
        let bottom_row = cut_bottom(&mut row, ui.px(40.0));
        cut_bottom(&mut row, ui.px(4.0));
        controls(ui, bottom_row);
    }

    // In a tall bar, the headline has a row of its own.
    let is_tall = row.h > ui.px(70.0);
    let headline_row = if is_tall { Some(cut_bottom(&mut row, ui.px(42.0))) } else { None };

    let has_ended = ui.app.outcome().is_some();
    let size = match (bar.w >= ui.px(760.0), has_ended) {
        (true, true) => 28.0,
        (true, false) => 22.0,
        (false, _) => 17.0,
    };
    let icon_side = ui.px(size * 1.4);
    let has_long_counts = !has_ended && ui.app.play().plan().mines > 9999;
    let text_size = ui.px(if has_long_counts { size * 0.7 } else { size });
    let headline_needs_row =
        !is_tall && bar.w < ui.px(300.0) && !words::headline(ui.app).is_empty();
    if !has_ended && !headline_needs_row {
        flag_counter(ui, &mut row, icon_side, text_size);
    }
    if has_ended || !headline_needs_row {
        clock(ui, &mut row, icon_side, text_size);
    }
    if is_wide {
        cut_right(&mut row, ui.px(8.0));
    }
    sketch_text(ui, &mut row, is_tall);
    headline(ui, headline_row.unwrap_or(row));
}

fn background(ui: &mut Ui, mut bar: Rect) {
    ui.painter.fill(bar, bar_color(ui.app));
    let bottom_edge = cut_bottom(&mut bar, ui.hairline());
    ui.painter.fill(bottom_edge, ui.theme.border);
}

fn controls(ui: &mut Ui, row: Rect) {
    let places = ui.split(row, &[25.0, 26.0, 32.0, 17.0], 5.0);
    flag_switch(ui, places[0]);
    button(ui, Action::NewBoard, places[1]);
    button(ui, Action::Restart, places[2]);
    button(ui, Action::Menu, places[3]);
}

/// The room for a text with any digits in it, so that nothing shifts as they change. In pixels.
fn steady_width(text: &str, size: f32) -> f32 {
    let widest = text.replace(|letter: char| letter.is_ascii_digit(), "0");
    text_width(&widest, size) + size * 0.5
}

/// "3/10", and under it "7 left". The sizes are in pixels.
fn flag_counter(ui: &mut Ui, row: &mut Rect, icon_side: f32, size: f32) {
    let theme = ui.theme;
    let icon = square(cut_left(row, icon_side).center(), icon_side);
    ui.painter.flag(icon, theme.flag, theme.text);

    let flags = ui.app.flags();
    let mines = ui.app.play().plan().mines;
    let small_size = ui.px(13.0).min(size);
    let upper_width = steady_width(&format!("{mines}/{mines}"), size);
    let lower_width = steady_width(&format!("{mines} left"), small_size);
    let mut lower = cut_left(row, upper_width.max(lower_width));
    let upper = cut_top(&mut lower, row.h * 0.6);

    let placed = format!("{flags}/{mines}");
    let left = format!("{} left", mines.saturating_sub(flags));
    ui.painter.text(&placed, vec2(upper.x, upper.center().y), size, Align::Left, theme.text);
    ui.painter.font = Font::Regular;
    ui.painter.text(&left, vec2(lower.x, lower.center().y), small_size, Align::Left, theme.text);
    ui.painter.font = Font::Bold;
}

/// The sizes are in pixels.
fn clock(ui: &mut Ui, row: &mut Rect, icon_side: f32, size: f32) {
    let icon = square(cut_left(row, icon_side).center(), icon_side);
    ui.painter.icon(Icon::Clock, icon, on_bar_color(ui.app));
    let time = words::time_text(ui.app);
    let place = cut_left(row, steady_width(&time, size));
    let start = vec2(place.x + ui.px(2.0), place.center().y);
    ui.painter.text(&time, start, size, Align::Left, on_bar_color(ui.app));
}

/// The sketch's own words, such as a score. They leave most of the row to a headline that needs it.
fn sketch_text(ui: &mut Ui, row: &mut Rect, headline_has_own_row: bool) {
    let text = ui.app.status_text();
    if text.is_empty() {
        return;
    }
    cut_left(row, ui.px(8.0));
    let shares_row = !headline_has_own_row && !words::headline(ui.app).is_empty();
    let most = if shares_row { row.w * 0.4 } else { row.w };
    let width = (text_width(text, ui.px(20.0)) + ui.px(10.0)).min(most);
    ui.label(text, cut_left(row, width), 20.0, Align::Left, on_bar_color(ui.app));
}

fn headline(ui: &mut Ui, place: Rect) {
    let text = words::headline(ui.app);
    // Once only flags are missing, the headline that says so is the button that places them.
    if ui.app.action_state(Action::FlagRest).is_enabled {
        let width = (text_width(&text, ui.px(16.0)) + ui.px(24.0)).min(place.w);
        let rect = around(place.center(), width, place.h);
        ui.control(Action::FlagRest.into(), &text, rect, Caption::Name);
        return;
    }
    let size = if ui.app.outcome().is_some() { 40.0 } else { 20.0 };
    let taller = Rect { y: place.y - ui.px(5.0), h: place.h + ui.px(10.0), ..place };
    ui.label(&text, taller, size, Align::Center, on_bar_color(ui.app));
}

/// A flag beside a slider, whose knob is on the right while a click flags.
fn flag_switch(ui: &mut Ui, rect: Rect) {
    let theme = ui.theme;
    let ink = ui.control(Action::FlagMode.into(), Action::FlagMode.name(), rect, Caption::Blank);
    let is_on = ui.app.is_in_flag_mode();
    let middle = rect.center();
    let has_room_for_slider = rect.w >= ui.px(54.0);

    let flag_shift = if has_room_for_slider { ui.px(16.0) } else { 0.0 };
    let flag = square(middle - vec2(flag_shift, 0.0), ui.px(26.0));
    ui.painter.flag(flag, if is_on { ink } else { theme.flag }, ink);
    if !has_room_for_slider {
        return;
    }

    ui.slider(middle + vec2(ui.px(11.0), 0.0), is_on, ink);
}
