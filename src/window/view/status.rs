//! The status bar: flags, clock, message, and the four controls that are always there.

use super::buttons::button;
use super::ui::{Legend, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::sketch::State;
use crate::window::app::{Action, words};
use crate::window::paint::{Align, Icon, around, inset, square, text_width};
use macroquad::math::{Rect, vec2};

pub fn status_bar(ui: &mut Ui, bar: Rect, is_wide: bool) {
    ui.painter.fill(bar, ui.theme.bar);
    ui.painter.fill(cut_bottom(&mut { bar }, ui.hairline()), ui.theme.border);
    let mut row = inset(bar, ui.px(if is_wide { 8.0 } else { 5.0 }));
    let buttons = match is_wide {
        true => cut_right(&mut row, ui.px(310.0).min(bar.w * 0.42)),
        false => cut_bottom(&mut row, ui.px(40.0)),
    };
    let places = ui.split(buttons, &[28.0, 22.0, 32.0, 18.0], 5.0);
    flag_switch(ui, places[0]);
    button(ui, Action::NewBoard, places[1]);
    button(ui, Action::Restart, places[2]);
    button(ui, Action::Menu, places[3]);

    cut_bottom(&mut row, ui.px(if is_wide { 0.0 } else { 4.0 }));
    let own_row = (row.h > ui.px(70.0)).then(|| cut_bottom(&mut row, ui.px(42.0)));
    counters(ui, &mut row, if bar.w < ui.px(760.0) { 17.0 } else { 22.0 });
    cut_right(&mut row, ui.px(if is_wide { 8.0 } else { 0.0 }));
    let own_text = ui.app.status_text();
    if !own_text.is_empty() {
        cut_left(&mut row, ui.px(8.0));
        let most = if own_row.is_some() || words::headline(ui.app).is_empty() { 1.0 } else { 0.4 };
        let width = (text_width(own_text, ui.px(20.0)) + ui.px(10.0)).min(row.w * most);
        ui.label(own_text, cut_left(&mut row, width), 20.0, Align::Left, ui.theme.text);
    }
    headline(ui, own_row.unwrap_or(row));
}

/// Each has the room that its widest text needs, so that nothing shifts as it changes.
fn counters(ui: &mut Ui, row: &mut Rect, size: f32) {
    let (theme, play) = (ui.theme, ui.app.play());
    let (flags, mines) = (ui.app.flags(), play.plan().mines);
    let (side, size) = (ui.px(size * 1.4), ui.px(if mines > 9999 { size * 0.7 } else { size }));
    let small = ui.px(13.0).min(size);
    let room = |widest: String, size: f32| {
        text_width(&widest.replace(|c: char| c.is_ascii_digit(), "0"), size) + size * 0.5
    };
    ui.painter.flag(square(cut_left(row, side).center(), side), theme.flag, theme.text);
    let width = room(format!("{mines}/{mines}"), size).max(room(format!("{mines} left"), small));
    let mut place = cut_left(row, width);
    let upper = cut_top(&mut place, row.h * 0.6);
    let left = format!("{} left", mines.saturating_sub(flags));
    for (text, place, size) in [(format!("{flags}/{mines}"), upper, size), (left, place, small)] {
        ui.painter.text(&text, vec2(place.x, place.center().y), size, Align::Left, theme.text);
    }
    ui.painter.icon(Icon::Clock, square(cut_left(row, side).center(), side), theme.text);
    let time = words::clock_text(ui.app.games().seconds());
    let place = cut_left(row, room(time.clone(), size));
    let at = vec2(place.x + ui.px(2.0), place.center().y);
    ui.painter.text(&time, at, size, Align::Left, theme.text);
}

/// Once only flags are missing, the message that says so is the button that places them.
fn headline(ui: &mut Ui, place: Rect) {
    let text = words::headline(ui.app);
    if ui.app.action_state(Action::FlagRest).is_enabled {
        let width = (text_width(&text, ui.px(16.0)) + ui.px(24.0)).min(place.w);
        let rect = around(place.center(), width, place.h);
        ui.control(Action::FlagRest.into(), &text, rect, Legend::Name);
        return;
    }
    let (size, color) = match ui.app.play().status().state {
        State::Won(_) => (28.0, ui.theme.win_text),
        State::Lost(_) => (28.0, ui.theme.lose_text),
        State::Playing => (20.0, ui.theme.text),
    };
    let place = Rect { y: place.y - ui.px(5.0), h: place.h + ui.px(10.0), ..place };
    ui.label(&text, place, size, Align::Center, color);
}

/// A flag beside a slider, whose knob is on the right while a click flags.
fn flag_switch(ui: &mut Ui, rect: Rect) {
    let ink = ui.control(Action::FlagMode.into(), Action::FlagMode.name(), rect, Legend::Blank);
    let (is_on, middle) = (ui.app.is_in_flag_mode(), rect.center());
    let flag = square(middle - vec2(ui.px(16.0), 0.0), ui.px(26.0));
    ui.painter.flag(flag, if is_on { ink } else { ui.theme.flag }, ink);
    let track = Rect::new(middle.x - ui.px(3.0), middle.y - ui.px(8.0), ui.px(28.0), ui.px(16.0));
    ui.painter.rounded(track, track.h, if is_on { ink } else { ui.theme.quiet_text });
    let knob = square(track.center() + vec2(ui.px(if is_on { 6.0 } else { -6.0 }), 0.0), track.h);
    let color = if is_on { ui.theme.accent } else { ui.theme.control };
    ui.painter.icon(Icon::Disc, inset(knob, ui.px(2.0)), color);
}
