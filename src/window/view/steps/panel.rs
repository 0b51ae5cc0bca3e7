//! The panel with the counts, the story and the call stack.

use super::color_key::color_key;
use super::stack::stack;
use crate::debugger::{Counts, Playback};
use crate::plural::counted;
use crate::window::app::Action;
use crate::window::app::words::{self, BoardNote};
use crate::window::paint::{Align, inset, square};
use crate::window::view::buttons::button;
use crate::window::view::note_text::note_text;
use crate::window::view::ui::{Ui, cut_bottom, cut_right, cut_top};
use macroquad::math::{Rect, vec2};

/// The width that the button which closes the panel takes.
const CLOSE_WIDTH: f32 = 34.0;

/// In units. `counts`, `story`, `color_key` and `footer` are the heights of those parts.
struct PanelSizes {
    /// Every part has room at once.
    is_roomy: bool,
    margin: f32,
    padding: f32,
    counts: f32,
    story: f32,
    story_text: f32,
    /// What the story and the note leave free at their right.
    beside_text: f32,
    above_note: f32,
    /// What a note must leave for the stack.
    least_stack: f32,
    color_key: f32,
    footer: f32,
}

const TIGHT: PanelSizes = PanelSizes {
    is_roomy: false,
    margin: 3.0,
    padding: 5.0,
    counts: 18.0,
    story: 32.0,
    story_text: 14.0,
    beside_text: CLOSE_WIDTH,
    above_note: 0.0,
    least_stack: 22.0,
    color_key: 16.0,
    footer: 18.0,
};

const USUAL: PanelSizes = PanelSizes {
    is_roomy: false,
    margin: 6.0,
    padding: 5.0,
    counts: 26.0,
    story: 44.0,
    story_text: 17.0,
    beside_text: 0.0,
    above_note: 6.0,
    least_stack: 40.0,
    color_key: 22.0,
    footer: 42.0,
};

const ROOMY: PanelSizes = PanelSizes {
    is_roomy: true,
    padding: 9.0,
    counts: 58.0,
    story: 80.0,
    story_text: 21.0,
    ..USUAL
};

pub fn panel(ui: &mut Ui, place: Rect, note: Option<&BoardNote>) {
    let sizes = if place.h < ui.px(250.0) {
        &TIGHT
    } else if place.h <= ui.px(450.0) {
        &USUAL
    } else {
        &ROOMY
    };
    let place = inset(place, ui.px(sizes.margin));
    ui.boxed(place, ui.theme.bar, ui.theme.border, ui.hairline());
    let mut free = inset(place, ui.px(sizes.padding));

    let close_center = free.point() + vec2(free.w - ui.px(15.0), ui.px(15.0));
    button(ui, Action::StepThrough, square(close_center, ui.px(30.0)));
    // The shortest panels have room only for the story.
    if free.h > ui.px(40.0) {
        counts(ui, &mut free, sizes);
    }

    let rows = ui.app.stepper().stack_rows();
    let has_spare_room = rows.is_empty() && note.is_none() && free.h > ui.px(60.0);
    if sizes.is_roomy || has_spare_room {
        footer(ui, &mut free, sizes);
    }
    // In a short panel a note takes the place of the story, and never that of the stack.
    if sizes.is_roomy || note.is_none() {
        story(ui, &mut free, sizes);
    }
    if let Some(note) = note {
        let for_stack = if rows.is_empty() { 0.0 } else { sizes.least_stack };
        note_above_stack(ui, &mut free, sizes, note, for_stack);
    }
    cut_top(&mut free, ui.px(2.0));
    stack(ui, free, &rows);
}

fn counts(ui: &mut Ui, free: &mut Rect, sizes: &PanelSizes) {
    let mut row = cut_top(free, ui.px(sizes.counts));
    cut_right(&mut row, ui.px(CLOSE_WIDTH));
    let counts = ui.app.stepper().playback().map(Playback::counts).unwrap_or_default();
    if sizes.is_roomy {
        counts_in_columns(ui, row, counts);
    } else {
        counts_in_a_line(ui, row, counts);
    }
}

fn counts_in_a_line(ui: &mut Ui, row: Rect, counts: Counts) {
    let Counts { calls, depth, deepest, opened } = counts;
    let calls = counted(calls, "call");
    let text = format!("{calls} · depth {depth} · deepest {deepest} · {opened} opened");
    ui.label(&text, row, 16.0, Align::Left, ui.theme.accent);
}

fn counts_in_columns(ui: &mut Ui, row: Rect, counts: Counts) {
    let columns = [
        (if counts.calls == 1 { "call" } else { "calls" }, counts.calls),
        ("depth", counts.depth),
        ("deepest", counts.deepest),
        ("opened", counts.opened),
    ];
    for ((name, count), mut place) in columns.into_iter().zip(ui.columns(row, columns.len())) {
        let name_place = cut_bottom(&mut place, ui.px(22.0));
        ui.label(&count.to_string(), place, 28.0, Align::Center, ui.theme.text);
        ui.prose(name, name_place, 16.0, Align::Center, ui.theme.quiet_text);
    }
}

/// The pace and the game's footer, under a key to the board's colors.
fn footer(ui: &mut Ui, free: &mut Rect, sizes: &PanelSizes) {
    let theme = ui.theme;
    let mut text = words::pace_text(ui.app).to_string();
    let about_game = words::footer(ui.app);
    if !about_game.is_empty() {
        text = [text, about_game].join(words::SEPARATOR);
    }
    ui.prose(&text, cut_bottom(free, ui.px(sizes.footer)), 16.0, Align::Left, theme.quiet_text);

    let board = ui.app.board_theme();
    let entries =
        [(board.current, "Running"), (board.waiting, "Waiting"), (board.opened_first, "Opened")];
    color_key(ui, cut_bottom(free, ui.px(sizes.color_key)), &entries);
}

fn story(ui: &mut Ui, free: &mut Rect, sizes: &PanelSizes) {
    let mut place = cut_top(free, ui.px(sizes.story));
    place.w -= ui.px(sizes.beside_text);
    ui.label(ui.app.stepper().story(), place, sizes.story_text, Align::Left, ui.theme.text);
}

/// `for_stack` is the height that it leaves free, in units.
fn note_above_stack(
    ui: &mut Ui,
    free: &mut Rect,
    sizes: &PanelSizes,
    note: &BoardNote,
    for_stack: f32,
) {
    let width = free.w - ui.px(sizes.beside_text);
    let text_size = sizes.story_text.min(17.0);
    let wanted = ui.text_height(&note.text(), text_size, width - ui.px(48.0)) + ui.px(6.0);
    let height = wanted.min(free.h - ui.px(for_stack)).max(ui.px(36.0));
    cut_top(free, ui.px(sizes.above_note));
    let place = Rect { w: width, ..cut_top(free, height) };
    note_text(ui, place, note, text_size);
}
