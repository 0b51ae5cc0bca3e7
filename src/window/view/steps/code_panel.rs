//! The panel with the running function, the values of its line, and a key to its marks.

use super::color_key::color_key;
use super::listing::listing;
use crate::debugger::{Playback, has_probes};
use crate::window::paint::{Align, inset, text_width};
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
const USUAL: CodePanelSizes = CodePanelSizes { margin: 3.0, values: 34.0, key_line: Some(18.0) };
const ROOMY: CodePanelSizes = CodePanelSizes { margin: 6.0, values: 50.0, key_line: Some(22.0) };

/// The box of values grows, so that its text need not shrink below this size.
const SMALLEST_VALUES_TEXT: f32 = 14.0;
const VALUES_INDENT: f32 = 6.0;
const CLICK_ADVICE: &str = "Click a line or a button to go there";

pub fn code_panel(ui: &mut Ui, place: Rect) {
    let sizes = if place.h < ui.px(260.0) {
        &TIGHT
    } else if place.h <= ui.px(420.0) {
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
        values_box(ui, &mut free, ui.px(sizes.values), &values);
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

/// Cuts the box off the bottom of `free`. `least_height` is in pixels.
fn values_box(ui: &mut Ui, free: &mut Rect, least_height: f32, values: &str) {
    // No-break spaces keep a variable and its value on one line.
    let unbroken = values.replace(" = ", "\u{a0}=\u{a0}");
    let width = free.w - ui.px(VALUES_INDENT) - 2.0;
    let needed = ui.text_height(&unbroken, SMALLEST_VALUES_TEXT, width) + 2.0;
    let mut place = cut_bottom(free, needed.min(free.h / 2.0).max(least_height));
    ui.painter.rounded(place, ui.px(6.0), ui.theme.current);
    cut_left(&mut place, ui.px(VALUES_INDENT));
    ui.label(&unbroken, inset(place, 1.0), 18.0, Align::Left, ui.theme.text);
}

fn key_to_marks(ui: &mut Ui, free: &mut Rect, line_height: f32) {
    let theme = ui.theme;
    let mut entries = [(theme.current, "This step"), (theme.waiting, "On the way here")];
    if let Some(reason) = why_lines_are_missing(ui.app.stepper().playback()) {
        ui.prose(reason, cut_bottom(free, line_height), 15.0, Align::Left, theme.quiet_text);
        entries = [(theme.current, "This read or write"), (theme.waiting, "Earlier ones")];
    }
    let mut rest = color_key(ui, cut_bottom(free, line_height), &entries);
    cut_left(&mut rest, ui.px(8.0));
    let size = (line_height * 0.75).min(ui.px(16.0));
    if ui.app.stepper().playback().is_some() && text_width(CLICK_ADVICE, size) <= rest.w {
        ui.painter.fitted(CLICK_ADVICE, rest, size, Align::Right, theme.quiet_text);
    }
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
