//! The form for a new board.

use super::ui::{Caption, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::platform::Purpose;
use crate::settings::{Setting, WinRule};
use crate::window::app::{Choice, Form};
use crate::window::paint::{Align, inset, text_width};
use macroquad::math::{Rect, vec2};

const CARET_WIDTH: f32 = 2.0;

/// One row of the form: a title on the left, and its controls on the right.
struct FormRow {
    title: Rect,
    controls: Rect,
}

impl FormRow {
    fn take(ui: &Ui, free: &mut Rect) -> FormRow {
        if is_stacked(ui, *free) {
            return FormRow::take_under_title(ui, free, 38.0);
        }
        let mut controls = ui.row(free, 40.0);
        let title = cut_left(&mut controls, ui.px(92.0).max(free.w * 0.2));
        FormRow { title, controls }
    }

    fn take_under_title(ui: &Ui, free: &mut Rect, title_height: f32) -> FormRow {
        let title = cut_top(free, ui.px(title_height));
        FormRow { title, controls: ui.row(free, 40.0) }
    }
}

/// With large text on a phone, each title is above its controls.
fn is_stacked(ui: &Ui, free: Rect) -> bool {
    free.w < ui.px(240.0)
}

pub fn form(ui: &mut Ui, free: &mut Rect, form: &Form) {
    presets(ui, free, form);
    cut_top(free, ui.px(6.0));
    for &setting in form.fields() {
        field_row(ui, free, form, setting);
    }
    let boards = [("Random", Choice::NoGuess(false)), ("No guessing", Choice::NoGuess(true))];
    options(ui, free, "Board", &boards);
    win_rules(ui, free, form);
}

/// A button for each level, with its size in small print.
fn presets(ui: &mut Ui, free: &mut Rect, form: &Form) {
    let levels = form.presets();
    let across = ui.across(*free, 120.0, 3);
    let places = ui.table(free, levels.len(), across, 50.0);
    for (number, level) in levels.iter().enumerate() {
        let color = ui.control(Choice::Preset(number), level.name, places[number], Caption::Blank);
        let mut name_place = inset(places[number], ui.px(5.0));
        cut_bottom(&mut name_place, ui.px(2.0));
        let size_place = cut_bottom(&mut name_place, ui.px(17.0));
        let size = format!("{} × {} · {}", level.grid.rows, level.grid.cols, level.mines);
        ui.small_print(&size, size_place, 13.0, Align::Center, color);
        ui.label(level.name, name_place, 16.0, Align::Center, color);
    }
}

fn field_row(ui: &mut Ui, free: &mut Rect, form: &Form, setting: Setting) {
    let mut row = FormRow::take(ui, free);
    // The range goes under the title where it would leave the field too little room.
    let is_narrow = row.controls.w < ui.px(344.0);
    let range_size = if is_narrow { 12.0 } else { 14.0 };
    let range_place = if is_narrow {
        cut_bottom(&mut row.title, ui.px(18.0))
    } else {
        let width = row.controls.w * 0.32;
        let mut column = cut_right(&mut row.controls, width);
        cut_right(&mut column, width - ui.px(8.0))
    };

    ui.label(setting.title(), row.title, 16.0, Align::Left, ui.theme.text);
    if setting != Setting::Seed {
        minus_and_plus(ui, &mut row.controls, setting);
    }
    field(ui, row.controls, form, setting);
    let range = match form.range(setting) {
        Some((min, max)) => format!("{min} to {max}"),
        None if setting == Setting::Seed => "Capitals count".into(),
        None => "Needs a size".into(),
    };
    ui.small_print(&range, range_place, range_size, Align::Left, ui.theme.quiet_text);
}

/// The three rules, and under them what the chosen one asks for.
fn win_rules(ui: &mut Ui, free: &mut Rect, form: &Form) {
    let rules = WinRule::ALL.map(|rule| (rule.caption(), Choice::Rule(rule)));
    let controls = options(ui, free, "To win", &rules);

    let mut goal_place = ui.row(free, if is_stacked(ui, *free) { 56.0 } else { 28.0 });
    if goal_place.w >= ui.px(480.0) {
        goal_place = Rect { x: controls.x, w: controls.w, ..goal_place };
    }
    ui.prose(form.win_rule().goal(), goal_place, 14.0, Align::Left, ui.theme.quiet_text);
}

/// A row of named choices, of which one is on. Returns the place of the controls.
fn options(ui: &mut Ui, free: &mut Rect, title: &str, options: &[(&str, Choice)]) -> Rect {
    let is_crowded = free.w < ui.px(92.0 + 110.0 * options.len() as f32);
    let row = if is_crowded {
        FormRow::take_under_title(ui, free, 24.0)
    } else {
        FormRow::take(ui, free)
    };
    ui.label(title, row.title, 16.0, Align::Left, ui.theme.text);
    let places = if is_stacked(ui, *free) {
        [vec![row.controls], ui.table(free, options.len() - 1, 1, 40.0)].concat()
    } else {
        ui.columns(row.controls, options.len())
    };
    for (&(name, choice), place) in options.iter().zip(places) {
        ui.control(choice, name, place, Caption::Name);
    }
    row.controls
}

/// Takes the two ends of a row.
fn minus_and_plus(ui: &mut Ui, row: &mut Rect, setting: Setting) {
    let things = setting.title().to_lowercase();
    let minus = cut_left(row, ui.px(40.0));
    let plus = cut_right(row, ui.px(40.0));
    ui.control(Choice::Nudge(setting, -1), &format!("Fewer {things}"), minus, Caption::Sign("−"));
    ui.control(Choice::Nudge(setting, 1), &format!("More {things}"), plus, Caption::Sign("+"));
    cut_left(row, ui.px(4.0));
    cut_right(row, ui.px(4.0));
}

fn field(ui: &mut Ui, rect: Rect, form: &Form, setting: Setting) {
    let theme = ui.theme;
    let choice = Choice::Field(setting);
    let is_writable = form.is_writable(setting);
    let has_focus = is_writable && ui.app.dialogs().focus() == Some(choice);
    if has_focus {
        ui.boxed(rect, theme.open, theme.accent, ui.px(2.0));
    } else if is_writable {
        ui.boxed(rect, theme.open, theme.quiet_text, ui.hairline());
    } else {
        ui.boxed(rect, theme.control, theme.control, 0.0);
    }
    let text = form.text(setting).into();
    let purpose = Purpose::Field { text, is_number: setting != Setting::Seed };
    ui.register(choice, setting.title(), rect, purpose);

    let inner = inset(rect, ui.px(8.0));
    let outer_clip = ui.painter.clip;
    ui.painter.clip = outer_clip.intersect(inner).unwrap_or_default();
    field_text(ui, inner, form, setting, has_focus);
    ui.painter.clip = outer_clip;
}

/// The text in a field, with its selection or its caret.
fn field_text(ui: &mut Ui, inner: Rect, form: &Form, setting: Setting, has_focus: bool) {
    let theme = ui.theme;
    let text = form.text(setting);
    let is_seed = setting == Setting::Seed;
    let caret_width = ui.px(CARET_WIDTH);

    // A number is centered, and shrinks to fit. A long seed shows its end, where the typing is.
    let mut size = ui.px(18.0);
    if !is_seed {
        let largest_that_fits = (inner.w - caret_width) / text_width(text, 1.0).max(1.0);
        size = size.min(largest_that_fits.floor());
    }
    let width = text_width(text, size);
    let spare = inner.w - width - caret_width;
    let indent = if is_seed { 0.0 } else { spare / 2.0 };
    let left = inner.x + spare.min(indent);

    let is_selected = has_focus && form.is_selected() && !text.is_empty();
    if is_selected {
        let selection = Rect { x: left - ui.px(2.0), w: width + ui.px(4.0), ..inner };
        ui.painter.fill(selection, theme.accent);
    } else if has_focus {
        ui.painter.fill(Rect { x: left + width, w: caret_width, ..inner }, theme.text);
    }

    let shows_placeholder = is_seed && text.is_empty();
    let color = if is_selected {
        theme.on_accent
    } else if shows_placeholder || !form.is_writable(setting) {
        theme.quiet_text
    } else {
        theme.text
    };
    let shown = if shows_placeholder { " random" } else { text };
    ui.painter.text(shown, vec2(left, inner.center().y), size, Align::Left, color);
}
