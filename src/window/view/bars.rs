//! What is above and below the board. Each bar takes its room from `free`.

use super::tiles::paint_flag;
use super::ui::{Face, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::platform::Control;
use crate::sketch::State;
use crate::window::app::{Action, clock_text};
use crate::window::paint::{Align, Icon, inset, square, text_width};
use macroquad::math::{Rect, vec2};

pub fn status_bar(ui: &mut Ui, free: &mut Rect) {
    let (app, theme) = (ui.app, ui.theme);
    let bar = cut_top(free, ui.px(if ui.is_narrow() { 98.0 } else { 56.0 }));
    ui.painter.fill(bar, theme.bar);
    ui.painter.fill(cut_top(free, ui.hairline()), theme.border);
    let mut row = inset(bar, ui.px(8.0));
    let buttons = if ui.is_narrow() {
        cut_bottom(&mut row, ui.px(40.0))
    } else {
        cut_right(&mut row, ui.px(310.0).min(bar.w * 0.42))
    };
    let places = [(0.0, 0.26), (0.26, 0.5), (0.5, 0.83), (0.83, 1.0)].map(|(from, to)| {
        let (gap, width) = (ui.px(6.0), buttons.w + ui.px(6.0));
        Rect { x: buttons.x + from * width, w: (to - from) * width - gap, ..buttons }
    });
    flag_switch(ui, places[0]);
    ui.button(Action::NewBoard, places[1], Face::Text("New"));
    ui.button(Action::Restart, places[2], Face::Text("Restart"));
    ui.button(Action::Menu, places[3], Face::Icon(Icon::Menu));

    if ui.is_narrow() {
        cut_bottom(&mut row, ui.px(4.0));
    }
    let mines = app.play.plan().mines;
    let flags = format!("{}/{mines}", app.play.status.flags);
    let icon = counter(ui, &mut row, &flags, &format!("{mines}/{mines}"));
    paint_flag(&mut ui.painter, icon, theme);
    let time = clock_text(app.seconds());
    let icon = counter(ui, &mut row, &time, &time);
    ui.painter.icon(Icon::Clock, icon, theme.text);

    let (size, color) = match app.play.status.state {
        State::Won(_) => (28.0, theme.win_text),
        State::Lost(_) => (28.0, theme.lose_text),
        State::Playing => (20.0, theme.text),
    };
    cut_right(&mut row, ui.px(6.0));
    ui.label(&app.headline(), inset(row, -ui.px(2.0)), size, Align::Center, color);
}

/// Writes a number in the room that `widest` needs, so that nothing shifts as it changes.
/// Returns the place for its icon.
fn counter(ui: &mut Ui, row: &mut Rect, text: &str, widest: &str) -> Rect {
    let is_tight = ui.screen.w < ui.px(760.0);
    let size = ui.px(if is_tight { 18.0 } else { 24.0 } * if widest.len() > 9 { 0.7 } else { 1.0 });
    let icon = cut_left(row, ui.px(if is_tight { 24.0 } else { 32.0 }));
    let width = text_width(&widest.replace(|c: char| c.is_ascii_digit(), "0"), size);
    let place = cut_left(row, width + size * 0.6);
    ui.painter.text(
        text,
        vec2(place.x + ui.px(2.0), place.center().y),
        size,
        Align::Left,
        ui.theme.text,
    );
    square(icon.center(), icon.w)
}

/// A flag beside a slider, whose knob is on the right while a click flags.
fn flag_switch(ui: &mut Ui, rect: Rect) {
    let ink = ui.button(Action::FlagMode, rect, Face::Blank);
    let (is_on, middle) = (ui.app.flag_mode, rect.center());
    let flag = square(middle - vec2(ui.px(16.0), 0.0), ui.px(26.0));
    ui.painter.icon(Icon::Cloth, flag, if is_on { ink } else { ui.theme.flag });
    ui.painter.icon(Icon::Pole, flag, ink);
    let track = Rect::new(middle.x - ui.px(2.0), middle.y - ui.px(8.0), ui.px(28.0), ui.px(16.0));
    ui.painter.rounded(track, track.h, if is_on { ink } else { ui.theme.quiet_text });
    let knob =
        Rect { x: if is_on { track.right() - track.h } else { track.x }, w: track.h, ..track };
    let color = if is_on { ui.theme.accent } else { ui.theme.control };
    ui.painter.icon(Icon::Disc, inset(knob, ui.px(2.0)), color);
}

pub fn notices(ui: &mut Ui, free: &mut Rect) {
    for (text, can_go) in [(ui.app.notice.clone(), true), (ui.app.play.no_guess_notice(), false)] {
        let Some(text) = text else { continue };
        let (margin, side) = (ui.px(8.0), if can_go { ui.px(44.0) } else { 0.0 });
        let needed = ui.text_height(&text, 15.0, free.w - 2.0 * margin - side).max(ui.px(32.0));
        let bar = cut_top(free, needed.min(free.h / 3.0) + 2.0 * margin);
        ui.painter.fill(bar, ui.theme.notice);
        let mut place = inset(bar, margin);
        let button = square(cut_right(&mut place, side).center(), ui.px(34.0));
        ui.label(&text, place, 15.0, Align::Left, ui.theme.text);
        if can_go {
            ui.button(Action::DismissNotice, button, Face::Icon(Icon::Cross));
        }
    }
}

/// Its height does not depend on the text, so that the board stays still under the pointer.
pub fn note_bar(ui: &mut Ui, free: &mut Rect, note: Option<(String, Vec<Action>)>) {
    let height = match note {
        None => 28.0,
        Some(_) if ui.is_narrow() => 116.0,
        Some(_) => 66.0,
    };
    let mut place = cut_bottom(free, ui.px(height));
    cut_left(&mut place, ui.px(12.0));
    cut_right(&mut place, ui.px(8.0));
    cut_bottom(&mut place, ui.px(6.0));
    let (text, actions) = note.unwrap_or_default();
    let mut row = if ui.is_narrow() { cut_bottom(&mut place, ui.px(40.0)) } else { place };
    let mut places = Vec::new();
    for &action in actions.iter().rev() {
        let text = match action {
            Action::Hint if ui.app.play.is_over() => "Why?",
            Action::AutoPlay => "Stop",
            _ => action.name(),
        };
        let mut rect = cut_right(&mut row, ui.button_width(text));
        places.push((action, cut_bottom(&mut rect, ui.px(40.0)), text));
        cut_right(&mut row, ui.px(6.0));
    }
    for (action, rect, text) in places.into_iter().rev() {
        let control = Control { name: text.into(), rect, on: None, enabled: ui.app.can(action) };
        ui.control(action, control, Face::Text(text));
    }
    let (place, footer) = if ui.is_narrow() {
        (place, row)
    } else {
        let footer = cut_bottom(&mut row, ui.px(18.0));
        (row, footer)
    };
    ui.label(&text, place, 16.0, Align::Left, ui.theme.text);
    ui.label(&ui.app.footer(), footer, 13.0, Align::Left, ui.theme.quiet_text);
}

pub fn pause_screen(ui: &mut Ui, place: Rect) {
    let (middle, size) = (place.center(), vec2(ui.px(150.0), ui.px(48.0)));
    let icon = square(middle - vec2(0.0, ui.px(44.0)), ui.px(80.0));
    ui.painter.icon(Icon::Pause, icon, ui.theme.quiet_text);
    let rect = Rect::new(middle.x - size.x / 2.0, middle.y + ui.px(6.0), size.x, size.y);
    let control = Control { name: "Continue".into(), rect, on: None, enabled: true };
    ui.control(Action::Pause, control, Face::Text("Continue"));
}
