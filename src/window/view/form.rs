//! The form for a new board.

use super::ui::{Legend, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::platform::Purpose;
use crate::settings::{Setting, WinRule};
use crate::window::app::{Choice, FIELDS, Form};
use crate::window::paint::{Align, inset, text_width};
use macroquad::math::{Rect, vec2};

pub fn form(ui: &mut Ui, free: &mut Rect, form: &Form) {
    let (presets, across) = (form.presets(), if free.w < ui.px(360.0) { 2 } else { 3 });
    let places = ui.table(free, presets.len(), across, 50.0);
    for (number, (level, place)) in presets.iter().zip(places).enumerate() {
        let ink = ui.control(Choice::Preset(number), level.name, place, Legend::Blank);
        let mut place = inset(place, ui.px(5.0));
        cut_bottom(&mut place, ui.px(2.0));
        let size = format!("{} × {} · {}", level.grid.rows, level.grid.cols, level.mines);
        ui.about(&size, cut_bottom(&mut place, ui.px(17.0)), 13.0, Align::Center, ink);
        ui.label(level.name, place, 16.0, Align::Center, ink);
    }
    cut_top(free, ui.px(6.0));
    for name in FIELDS {
        let (mut title, mut row) = split_row(ui, free);
        // The range goes under the title where it would leave the field too little.
        let (width, is_narrow) = (row.w * 0.32, row.w < ui.px(344.0));
        let (place, size) = match is_narrow {
            true => (cut_bottom(&mut title, ui.px(18.0)), 12.0),
            false => (cut_right(&mut cut_right(&mut row, width), width - ui.px(8.0)), 14.0),
        };
        ui.label(name.title(), title, 16.0, Align::Left, ui.theme.text);
        if name != Setting::Seed {
            nudges(ui, &mut row, name);
        }
        field(ui, row, form, name);
        let other = if name == Setting::Seed { "Capitals count" } else { "Needs a size" };
        let about = form.range(name).map_or(other.into(), |(min, max)| format!("{min} to {max}"));
        ui.about(&about, place, size, Align::Left, ui.theme.quiet_text);
    }
    let deals = [("Random", false), ("No guessing", true)];
    one_of(ui, free, "Board", &deals.map(|(name, on)| (name, Choice::NoGuess(on))));
    let rules = WinRule::ALL.map(|rule| (rule.title(), Choice::Rule(rule)));
    let row = one_of(ui, free, "Win rule", &rules);
    let about = ui.row(free, 28.0);
    let about = if about.w < ui.px(480.0) { about } else { Rect { x: row.x, w: row.w, ..about } };
    ui.label(form.win_rule().goal(), about, 14.0, Align::Left, ui.theme.quiet_text);
    ui.control(Choice::Start, "Start", ui.row(free, 44.0), Legend::Name);
}

/// The place of a row's title, and the rest of it.
fn split_row(ui: &Ui, free: &mut Rect) -> (Rect, Rect) {
    let mut row = ui.row(free, 40.0);
    (cut_left(&mut row, ui.px(92.0).max(free.w * 0.2)), row)
}

/// A row of options. Returns where those are.
fn one_of(ui: &mut Ui, free: &mut Rect, title: &str, options: &[(&str, Choice)]) -> Rect {
    let (place, row) = split_row(ui, free);
    ui.label(title, place, 16.0, Align::Left, ui.theme.text);
    for (&(name, choice), place) in options.iter().zip(ui.columns(row, options.len())) {
        ui.control(choice, name, place, Legend::Name);
    }
    row
}

/// Takes the two ends of a row.
fn nudges(ui: &mut Ui, row: &mut Rect, name: Setting) {
    let (less, more) = (cut_left(row, ui.px(40.0)), cut_right(row, ui.px(40.0)));
    for (rect, by, sign, word) in [(less, -1, "−", "Fewer"), (more, 1, "+", "More")] {
        let title = format!("{word} {}", name.title().to_lowercase());
        ui.control(Choice::Nudge(name, by), &title, rect, Legend::Sign(sign));
    }
    cut_left(row, ui.px(4.0));
    cut_right(row, ui.px(4.0));
}

fn field(ui: &mut Ui, rect: Rect, form: &Form, name: Setting) {
    let (theme, choice) = (ui.theme, Choice::Field(name));
    let (text, enabled) = (form.text(name), form.is_writable(name));
    let has_focus = ui.app.dialogs().focus() == Some(choice) && enabled;
    match (has_focus, enabled) {
        (true, _) => ui.boxed(rect, theme.open, theme.accent, ui.px(2.0)),
        (_, true) => ui.boxed(rect, theme.open, theme.quiet_text, ui.hairline()),
        _ => ui.boxed(rect, theme.control, theme.control, 0.0),
    }
    let purpose = Purpose::Field { text: text.into(), is_number: name != Setting::Seed };
    ui.register(choice, name.title(), rect, purpose);

    let (inner, mut size) = (inset(rect, ui.px(8.0)), ui.px(18.0));
    if name != Setting::Seed {
        size = size.min(((inner.w - ui.px(2.0)) / text_width(text, 1.0).max(1.0)).floor());
    }
    let width = text_width(text, size);
    // A long seed shows its end, where the typing is.
    let spare = inner.w - width - ui.px(2.0);
    let left = inner.x + spare.min(if name == Setting::Seed { 0.0 } else { spare / 2.0 });
    let clip = ui.painter.clip;
    ui.painter.clip = clip.intersect(inner).unwrap_or_default();
    let is_selected = has_focus && form.is_selected() && !text.is_empty();
    if is_selected {
        let selection = Rect { x: left - ui.px(2.0), w: width + ui.px(4.0), ..inner };
        ui.painter.fill(selection, theme.accent);
    } else if has_focus {
        ui.painter.fill(Rect { x: left + width, w: ui.px(2.0), ..inner }, theme.text);
    }
    let (text, color) = match text {
        "" if name == Setting::Seed => (" random", theme.quiet_text),
        _ if is_selected => (text, theme.on_accent),
        _ => (text, if enabled { theme.text } else { theme.quiet_text }),
    };
    ui.painter.text(text, vec2(left, inner.center().y), size, Align::Left, color);
    ui.painter.clip = clip;
}
