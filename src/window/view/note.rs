//! The bar under the board, the notice above it, and what stands in for it in a pause.

use super::buttons::{self, button};
use super::ui::{Legend, Ui, cut_bottom, cut_left, cut_right};
use crate::window::app::Action;
use crate::window::app::words::{self, Note};
use crate::window::paint::{Align, Icon, around, inset, square};
use macroquad::math::{Rect, vec2};

/// A note bar that is narrower than this, in units, has its buttons under its text.
const WIDE_NOTE: f32 = 600.0;
const HEIGHT: f32 = 40.0;
const GAP: f32 = 5.0;
/// The widths of the buttons' places from the left, each with its gap.
const SLOTS: [f32; 4] = [85.0, 67.0, 67.0, 45.0];

pub fn top_notice(ui: &mut Ui, place: Rect) {
    ui.painter.fill(place, ui.theme.notice);
    let note = Note::Notice(ui.app.notices().at_start().unwrap_or_default().into());
    note_text(ui, inset(place, ui.px(4.0)), &note, 15.0);
}

pub fn note_text(ui: &mut Ui, mut place: Rect, note: &Note, size: f32) {
    if !matches!(note, Note::Plain(_)) {
        ui.painter.rounded(place, ui.px(8.0), ui.theme.notice);
        cut_left(&mut place, ui.px(6.0));
    }
    // One button dismisses every notice.
    if matches!(note, Note::Notice(_)) && !ui.has(Action::DismissNotice) {
        let rect = square(cut_right(&mut place, ui.px(42.0)).center(), ui.px(34.0));
        button(ui, Action::DismissNotice, rect);
    }
    ui.label(note.text(), place, size, Align::Left, ui.theme.text);
}

pub fn note_bar(ui: &mut Ui, bar: Rect, note: Option<&Note>) {
    let mut place = inset(bar, ui.px(5.0));
    let (tools, slots) = (buttons::tools(ui.app), buttons::slots(ui.app));
    let slots_width = ui.px(SLOTS.iter().sum::<f32>() - GAP);
    let tools_width = ui.px(tools.len() as f32 * (HEIGHT + GAP));
    let (mut slot_row, mut tool_row) = if bar.w >= ui.px(WIDE_NOTE) {
        cut_left(&mut place, ui.px(6.0));
        let slot_row = place;
        let unused = if slots[0].is_some() { 0.0 } else { SLOTS[0] };
        cut_right(&mut place, slots_width + ui.px(6.0 - unused));
        (slot_row, cut_left(&mut place, tools_width))
    } else {
        let row = cut_bottom(&mut place, ui.px(HEIGHT));
        let shares_row = tools.is_empty() || row.w >= slots_width + ui.px(2.0 * (HEIGHT + GAP));
        let tool_row = if shares_row { row } else { cut_bottom(&mut place, ui.px(HEIGHT + GAP)) };
        cut_left(&mut place, ui.px(3.0));
        (row, Rect { h: ui.px(HEIGHT), ..tool_row })
    };
    // The small print gives way to a long sentence, but the figures at the end make room for it.
    let footer = words::footer(ui.app);
    let least = if ui.app.play().is_over() { 12.0 } else { 15.0 };
    let spare = place.h - note.map_or(0.0, |note| ui.text_height(note.text(), least, place.w));
    let sizes =
        [14.0, 12.0].map(|size| (size, ui.text_height(&footer, size, place.w) + ui.px(2.0)));
    if let Some((size, height)) = sizes.into_iter().find(|&(_, height)| height <= spare) {
        ui.paragraph(&mut cut_bottom(&mut place, height), &footer, size, ui.theme.quiet_text);
    }
    note.inspect(|note| note_text(ui, place, note, 16.0));
    for &action in tools {
        let rect = cut_bottom(&mut cut_left(&mut tool_row, ui.px(HEIGHT)), ui.px(HEIGHT));
        cut_left(&mut tool_row, ui.px(GAP));
        button(ui, action, rect);
    }
    let row = cut_bottom(&mut cut_right(&mut slot_row, slots_width), ui.px(HEIGHT));
    for (action, rect) in slots.into_iter().zip(ui.split(row, &SLOTS, GAP)) {
        action.inspect(|&action| button(ui, action, rect));
    }
}

pub fn pause_screen(ui: &mut Ui, place: Rect) {
    let icon = square(place.center() - vec2(0.0, ui.px(44.0)), ui.px(80.0));
    ui.painter.icon(Icon::Pause, icon, ui.theme.quiet_text);
    let rect = around(place.center() + vec2(0.0, ui.px(30.0)), ui.px(150.0), ui.px(48.0));
    ui.control(Action::Pause.into(), "Continue", rect, Legend::Name);
}
