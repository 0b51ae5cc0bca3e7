//! The form for a new board.

use super::ui::{Face, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::platform::Control;
use crate::settings::{LEVELS, Name, WinRule};
use crate::window::app::{Action, FIELDS, Form, FormAction};
use crate::window::paint::{Align, inset, text_width};
use crate::window::theme::Rgb;
use macroquad::math::{Rect, vec2};

pub const RULES: [(&str, &str); 3] = [
    ("Both", "Open every safe button and flag every mine."),
    ("Clear", "Open every safe button."),
    ("Flags", "Flag every mine."),
];

pub fn form(ui: &mut Ui, free: &mut Rect, form: &Form) {
    for first in [0, 3] {
        let row = ui.row(free, 50.0);
        for (number, level) in LEVELS.iter().enumerate().skip(first).take(3) {
            let (mut place, is_on) = (ui.column(row, number - first, 3), form.is_at_level(number));
            let ink = choice(ui, FormAction::Level(number), level.name, place, is_on, Face::Blank);
            place = inset(place, ui.px(5.0));
            cut_bottom(&mut place, ui.px(2.0));
            let size = format!("{} × {} · {}", level.grid.rows, level.grid.cols, level.mines);
            ui.label(&size, cut_bottom(&mut place, ui.px(17.0)), 13.0, Align::Center, ink);
            ui.label(level.name, place, 16.0, Align::Center, ink);
        }
    }
    cut_top(free, ui.px(6.0));
    for name in FIELDS {
        let row = titled_row(ui, free, name.title());
        if name == Name::Seed {
            field(ui, row, form, name)
        } else {
            number_row(ui, row, form, name)
        }
    }
    let row = titled_row(ui, free, "Board");
    for (number, (name, on)) in [("Random", false), ("No guessing", true)].into_iter().enumerate() {
        let place = ui.column(row, number, 2);
        choice(ui, FormAction::NoGuess(on), name, place, form.no_guess == on, Face::Text(name));
    }
    let row = titled_row(ui, free, "Win rule");
    for (number, rule) in WinRule::ALL.into_iter().enumerate() {
        let (place, name) = (ui.column(row, number, 3), RULES[number].0);
        choice(ui, FormAction::Rule(rule), name, place, form.win_rule == rule, Face::Text(name));
    }
    let about = ui.row(free, 28.0);
    let about = if ui.is_narrow() { about } else { Rect { x: row.x, w: row.w, ..about } };
    ui.label(RULES[form.win_rule as usize].1, about, 14.0, Align::Left, ui.theme.quiet_text);
    let rect = ui.row(free, 44.0);
    let control = Control { name: "Start".into(), rect, on: None, enabled: true };
    ui.control(Action::Form(FormAction::Start), control, Face::Text("Start"));
}

fn choice(ui: &mut Ui, action: FormAction, name: &str, rect: Rect, on: bool, face: Face) -> Rgb {
    let control = Control { name: name.into(), rect, on: Some(on), enabled: true };
    ui.control(Action::Form(action), control, face)
}

fn titled_row(ui: &mut Ui, free: &mut Rect, title: &str) -> Rect {
    let mut row = ui.row(free, 40.0);
    let place = cut_left(&mut row, ui.px(80.0).max(free.w * 0.2));
    ui.label(title, place, 16.0, Align::Left, ui.theme.text);
    row
}

fn number_row(ui: &mut Ui, mut row: Rect, form: &Form, name: Name) {
    let range = form.range(name);
    let text = range.map_or("needs a size".into(), |(min, max)| format!("{min} to {max}"));
    let width = row.w * 0.32;
    let mut place = cut_right(&mut row, width);
    cut_left(&mut place, ui.px(8.0));
    ui.label(&text, place, 14.0, Align::Left, ui.theme.quiet_text);
    let (less, more) = (cut_left(&mut row, ui.px(40.0)), cut_right(&mut row, ui.px(40.0)));
    for (rect, by, sign, word) in [(less, -1, "−", "Fewer"), (more, 1, "+", "More")] {
        let title = format!("{word} {}", name.title().to_lowercase());
        let control = Control { name: title, rect, on: None, enabled: range.is_some() };
        ui.control(Action::Form(FormAction::Nudge(name, by)), control, Face::Text(sign));
    }
    cut_left(&mut row, ui.px(4.0));
    cut_right(&mut row, ui.px(4.0));
    field(ui, row, form, name);
}

fn field(ui: &mut Ui, rect: Rect, form: &Form, name: Name) {
    let (theme, action) = (ui.theme, Action::Form(FormAction::Field(name)));
    let (text, enabled) = (form.text(name), form.is_writable(name));
    let has_focus = ui.has_focus(action) && enabled;
    match (has_focus, enabled) {
        (true, _) => ui.boxed(rect, theme.open, theme.accent, ui.px(2.0)),
        (_, true) => ui.boxed(rect, theme.open, theme.quiet_text, ui.hairline()),
        _ => ui.boxed(rect, theme.control, theme.control, 0.0),
    }
    let title = format!("{}: {}", name.title(), if text.is_empty() { "empty" } else { text });
    ui.register(action, Control { name: title, rect, on: None, enabled });

    let (inner, size) = (inset(rect, ui.px(8.0)), ui.px(18.0));
    let width = text_width(text, size);
    // A long text shows its end, where the typing is.
    let spare = inner.w - width - ui.px(2.0);
    let left = inner.x + if name == Name::Seed { spare.min(0.0) } else { spare.min(spare / 2.0) };
    let clip = ui.painter.clip;
    ui.painter.clip = clip.intersect(inner).unwrap_or_default();
    let is_selected = has_focus && form.selected && !text.is_empty();
    if is_selected {
        ui.painter
            .fill(Rect { x: left - ui.px(2.0), w: width + ui.px(4.0), ..inner }, theme.accent);
    } else if has_focus {
        ui.painter.fill(Rect { x: left + width, w: ui.px(2.0), ..inner }, theme.text);
    }
    let (text, color) = match text {
        "" if name == Name::Seed => (" random", theme.quiet_text),
        _ if is_selected => (text, theme.on_accent),
        _ => (text, if enabled { theme.text } else { theme.quiet_text }),
    };
    ui.painter.text(text, vec2(left, inner.center().y), size, Align::Left, color);
    ui.painter.clip = clip;
}
