//! The panel with the running function, the values of its line, and a key to its marks.

use super::color_key::color_key;
use super::listing::listing;
use crate::debugger::{Playback, has_probes};
use crate::window::paint::{Align, inset};
use crate::window::view::ui::{Ui, cut_bottom, cut_left};
use macroquad::math::Rect;

/// The sizes of the panel's parts, in units.
struct CodePanelSizes {
    margin: f32,
    values: f32,
    /// `None` if the key has no room.
    key_line: Option<f32>,
}

const TIGHT: CodePanelSizes = CodePanelSizes { margin: 3.0, values: 28.0, key_line: None };
const USUAL: CodePanelSizes = CodePanelSizes { margin: 3.0, values: 34.0, key_line: Some(16.0) };
const ROOMY: CodePanelSizes = CodePanelSizes { margin: 6.0, values: 50.0, key_line: Some(22.0) };

pub fn code_panel(ui: &mut Ui, place: Rect) {
    let sizes = if place.h < ui.px(110.0) {
        &TIGHT
    } else if place.h <= ui.px(300.0) {
        &USUAL
    } else {
        &ROOMY
    };
    let place = inset(place, ui.px(sizes.margin));
    ui.boxed(place, ui.theme.open, ui.theme.border, ui.hairline());
    let mut free = inset(place, ui.px(5.0));
    if let Some(line_height) = sizes.key_line {
        key_to_marks(ui, &mut free, ui.px(line_height));
    }

    let stepper = ui.app.stepper();
    let trail = stepper.trail();
    let values = stepper.values(&trail);
    if !values.is_empty() {
        values_box(ui, cut_bottom(&mut free, ui.px(sizes.values)), &values);
    } else if !trail.ran.is_empty() {
        // Once stepping has begun the room stays free, so that the code does not jump.
        cut_bottom(&mut free, ui.px(sizes.values));
    }
    cut_bottom(&mut free, ui.px(3.0));
    if let Some(code) = stepper.code()
        && let Some(function) = stepper.listing(&trail)
    {
        listing(ui, free, code, function, &trail);
    }
}

fn values_box(ui: &mut Ui, mut place: Rect, values: &str) {
    ui.painter.rounded(place, ui.px(6.0), ui.theme.current);
    cut_left(&mut place, ui.px(6.0));
    // No-break spaces keep a variable and its value on one line.
    let unbroken = values.replace(" = ", "\u{a0}=\u{a0}");
    ui.label(&unbroken, inset(place, 1.0), 18.0, Align::Left, ui.theme.text);
}

fn key_to_marks(ui: &mut Ui, free: &mut Rect, line_height: f32) {
    let theme = ui.theme;
    let mut entries = [(theme.current, "This step"), (theme.waiting, "Ran before, in this call")];
    if let Some(reason) = why_lines_are_missing(ui.app.stepper().playback()) {
        ui.label(reason, cut_bottom(free, line_height), 15.0, Align::Left, theme.quiet_text);
        entries = [(theme.current, "This read or write"), (theme.waiting, "Earlier ones")];
    }
    color_key(ui, cut_bottom(free, line_height), &entries);
}

fn why_lines_are_missing(playback: Option<&Playback>) -> Option<&'static str> {
    if !has_probes() {
        Some("cargo live shows every line.")
    } else if playback.is_some_and(Playback::is_missing_lines) {
        Some("The record has no room for more lines.")
    } else {
        None
    }
}
