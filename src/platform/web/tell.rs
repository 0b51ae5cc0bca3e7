//! Tells the page what has changed in a frame's description, as lines of fields between tabs.

use super::ask;
use crate::platform::{ButtonsInView, Control, Description, Purpose};
use macroquad::math::{Rect, Vec2};

pub fn tell_changes(old: &Description, new: &Description) {
    if new.game != old.game {
        ask("setTabGame", &new.game.map_or(String::new(), |id| id.to_string()));
    }
    if new.colors != old.colors {
        ask("colors", &new.colors.map(|color| format!("#{color:06x}")).join("\t"));
    }
    if new.hidden != old.hidden {
        ask("room", &new.hidden.map(pair).join(" "));
    }
    if new.lines != old.lines {
        ask("lines", &new.lines.join("\n"));
    }
    if new.buttons != old.buttons {
        ask("buttons", &new.buttons.as_ref().map_or(String::new(), buttons));
    }
    if (new.dialog, &new.focus, &new.controls) != (old.dialog, &old.focus, &old.controls) {
        let head = fields(&[new.dialog.unwrap_or(""), new.focus.as_deref().unwrap_or("")]);
        ask("controls", &new.controls.iter().fold(head, |text, it| text + "\n" + &control(it)));
    }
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
