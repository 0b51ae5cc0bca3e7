//! A frame's description for the page, as lines of fields between tabs.

use crate::platform::{ButtonsInView, Control, Description, Purpose, ScrollingPane};
use macroquad::math::{Rect, Vec2};

/// Each part of the description, with the name of the page's service that takes it.
pub fn parts(frame: &Description) -> [(&'static str, String); 10] {
    [
        ("setTabGame", frame.game.map(|id| id.to_string()).unwrap_or_default()),
        ("setTabPaused", frame.is_paused.to_string()),
        ("colors", frame.colors.map(|color| format!("#{color:06x}")).join("\t")),
        ("textSize", frame.text_size.to_string()),
        ("room", frame.hidden.map(point_text).join(" ")),
        ("panes", panes_text(&frame.panes)),
        ("stepping", frame.is_stepping.to_string()),
        ("lines", frame.lines.join("\n")),
        ("buttons", frame.buttons.as_ref().map(buttons_text).unwrap_or_default()),
        ("controls", controls_text(frame)),
    ]
}

/// A line with the dialog and the focus, and then a line for each control.
fn controls_text(frame: &Description) -> String {
    let dialog = frame.dialog.unwrap_or("");
    let focus = frame.focus.as_deref().unwrap_or("");
    let mut lines = vec![line_of(&[dialog, focus])];
    lines.extend(frame.controls.iter().map(control_line));
    lines.join("\n")
}

fn control_line(control: &Control) -> String {
    let (kind, value) = match &control.purpose {
        Purpose::Button => ("button", ""),
        Purpose::Line => ("line", ""),
        Purpose::Switch(true) => ("button", "true"),
        Purpose::Switch(false) => ("button", "false"),
        Purpose::Field { text, is_number: true } => ("number", text.as_str()),
        Purpose::Field { text, is_number: false } => ("text", text.as_str()),
        Purpose::Selectable(text) => ("link", text.as_str()),
    };
    line_of(&[
        &control.id,
        &control.name,
        &control.about,
        kind,
        value,
        &control.enabled.to_string(),
        &rect_text(control.rect),
        &rect_text(control.shown.unwrap_or_default()),
    ])
}

/// A line that says which buttons are in view and where, and then a line for each of them.
fn buttons_text(buttons: &ButtonsInView) -> String {
    let ButtonsInView { rows, cols, board, view, side, contents } = buttons;
    let range = format!("{} {} {} {}", rows.start, cols.start, rows.len(), cols.len());
    let side = (*side as i32).to_string();
    let first_line = line_of(&[&range, &rect_text(*board), &rect_text(*view), &side]);
    format!("{first_line}\n{}", contents.join("\n"))
}

/// A line for each pane.
fn panes_text(panes: &[ScrollingPane]) -> String {
    let mut lines = Vec::new();
    for pane in panes {
        let above = pane.hidden_above.round().to_string();
        let below = pane.hidden_below.round().to_string();
        lines.push(line_of(&[&rect_text(pane.rect), &above, &below]));
    }
    lines.join("\n")
}

fn line_of(fields: &[&str]) -> String {
    let fields: Vec<String> = fields.iter().map(|field| field.replace(['\t', '\n'], " ")).collect();
    fields.join("\t")
}

fn point_text(pixels: Vec2) -> String {
    format!("{} {}", pixels.x.round() as i32, pixels.y.round() as i32)
}

fn rect_text(rect: Rect) -> String {
    format!("{} {}", point_text(rect.point()), point_text(rect.size()))
}
