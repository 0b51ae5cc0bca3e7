//! A frame's description for the page, as lines of fields between tabs.

use crate::platform::{ButtonsInView, Control, Description, Purpose};
use macroquad::math::{Rect, Vec2};

/// Each with the name of the page's service that takes it.
pub fn parts(frame: &Description) -> [(&'static str, String); 6] {
    let head = fields(&[frame.dialog.unwrap_or(""), frame.focus.as_deref().unwrap_or("")]);
    [
        ("setTabGame", frame.game.map_or(String::new(), |id| id.to_string())),
        ("colors", frame.colors.map(|color| format!("#{color:06x}")).join("\t")),
        ("room", frame.hidden.map(pair).join(" ")),
        ("lines", frame.lines.join("\n")),
        ("buttons", frame.buttons.as_ref().map_or(String::new(), buttons)),
        ("controls", frame.controls.iter().fold(head, |text, it| text + "\n" + &control(it))),
    ]
}

fn fields(texts: &[&str]) -> String {
    texts.iter().map(|text| text.replace(['\t', '\n'], " ")).collect::<Vec<_>>().join("\t")
}

fn pair(pixels: Vec2) -> String {
    format!("{} {}", pixels.x.round() as i32, pixels.y.round() as i32)
}

fn place(rect: Rect) -> String {
    format!("{} {}", pair(rect.point()), pair(rect.size()))
}

fn control(Control { id, name, about, rect, shown, purpose, enabled }: &Control) -> String {
    let (kind, value) = match purpose {
        Purpose::Button => ("button", ""),
        Purpose::Switch(is_on) => ("button", if *is_on { "true" } else { "false" }),
        Purpose::Field { text, is_number: true } => ("number", text.as_str()),
        Purpose::Field { text, is_number: false } => ("text", text.as_str()),
        Purpose::Selectable(text) => ("link", text.as_str()),
    };
    let (rect, shown) = (place(*rect), place(shown.unwrap_or_default()));
    fields(&[id, name, about, kind, value, &enabled.to_string(), &rect, &shown])
}

fn buttons(ButtonsInView { rows, cols, board, view, side, contents }: &ButtonsInView) -> String {
    let range = format!("{} {} {} {}", rows.start, cols.start, rows.len(), cols.len());
    let head = fields(&[&range, &place(*board), &place(*view), &(*side as i32).to_string()]);
    head + "\n" + &contents.join("\n")
}
