//! The bar under the board, the notice above it, and what stands in for it in a pause.

use super::ui::{Legend, Ui, cut_bottom, cut_left, cut_right};
use crate::window::app::Action;
use crate::window::app::words::{self, Note};
use crate::window::paint::{Align, Icon, inset, square};
use macroquad::math::{Rect, vec2};

/// A note bar that is narrower than this, in units, has its buttons under its text.
const WIDE_NOTE: f32 = 600.0;
const HEIGHT: f32 = 40.0;
const GAP: f32 = 5.0;
/// The widths of the buttons' places, from the left.
const SLOTS: [f32; 4] = [80.0, 62.0, 62.0, 40.0];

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
        ui.button(Action::DismissNotice, rect, Legend::Icon(Icon::Cross));
    }
    ui.label(note.text(), place, size, Align::Left, ui.theme.text);
}

pub fn note_bar(ui: &mut Ui, bar: Rect, note: Option<&Note>) {
    let mut place = inset(bar, ui.px(5.0));
    let slots = ui.px(SLOTS.iter().sum::<f32>() + 3.0 * GAP);
    let tools = tools(ui);
    let tools_width = ui.px(tools.len() as f32 * (HEIGHT + GAP));
    let (slot_row, mut tool_row) = if bar.w >= ui.px(WIDE_NOTE) {
        cut_left(&mut place, ui.px(6.0));
        let slot_row = place;
        let unused = if first_button(ui).is_some() { 0.0 } else { SLOTS[0] + GAP };
        cut_right(&mut place, slots + ui.px(6.0 - unused));
        (slot_row, cut_left(&mut place, tools_width))
    } else {
        let row = cut_bottom(&mut place, ui.px(HEIGHT));
        let shares_row = tools.is_empty() || row.w >= slots + ui.px(2.0 * (HEIGHT + GAP));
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
    for (action, name, legend) in tools {
        let rect = cut_bottom(&mut cut_left(&mut tool_row, ui.px(HEIGHT)), ui.px(HEIGHT));
        cut_left(&mut tool_row, ui.px(GAP));
        ui.control(action.into(), name, rect, legend);
    }
    buttons(ui, slot_row, (slot_row.w / slots).min(1.0));
}

/// They have the left end to themselves. None takes the place of one that has just been pressed.
fn tools(ui: &Ui) -> Vec<(Action, &'static str, Legend<'static>)> {
    let named = |action: Action, legend| (action, action.name(), legend);
    if ui.app.coach().auto_plays() {
        let stop = (Action::AutoPlay, "Stop", Legend::Icon(Icon::Stop));
        vec![
            stop,
            named(Action::Slower, Legend::Sign("−")),
            named(Action::Faster, Legend::Sign("+")),
        ]
    } else if ui.app.coach().is_walking() {
        let back = named(Action::StepBack, Legend::Icon(Icon::Back));
        vec![back, named(Action::StepForward, Legend::Icon(Icon::Forward))]
    } else {
        Vec::new()
    }
}

fn first_button(&Ui { app, .. }: &Ui) -> Option<(Action, &'static str)> {
    if app.play().is_over() {
        (!app.stepper().is_behind()).then_some((Action::Retry, "Retry"))
    } else {
        (words::offers_resume(app) && !app.coach().auto_plays())
            .then_some((Action::Resume, "Resume"))
    }
}

/// Each has its own place, whichever of the others are there.
fn buttons(ui: &mut Ui, row: Rect, squeeze: f32) {
    let (app, play) = (ui.app, ui.app.play());
    let has_begun = play.history().done > 0 || play.can_redo();
    let hint =
        if play.is_over() && app.action_state(Action::Hint).is_enabled { "Why?" } else { "Hint" };
    let others = [(Action::Undo, "Undo"), (Action::Hint, hint), (Action::Pause, "Pause")];
    let shown = [first_button(ui)].into_iter().chain(others.map(|it| has_begun.then_some(it)));
    let mut left = row.right() - ui.px((SLOTS.iter().sum::<f32>() + 3.0 * GAP) * squeeze);
    for (button, width) in shown.zip(SLOTS) {
        let rect =
            Rect::new(left, row.bottom() - ui.px(HEIGHT), ui.px(width * squeeze), ui.px(HEIGHT));
        left += (width + GAP) * squeeze * ui.unit;
        // In a pause, Continue is that control.
        if let Some((action, name)) = button.filter(|it| !ui.has(it.0)) {
            let legend = if action == Action::Pause {
                Legend::Icon(Icon::Pause)
            } else {
                Legend::Text(name)
            };
            ui.control(action.into(), name, rect, legend);
        }
    }
}

pub fn pause_screen(ui: &mut Ui, place: Rect) {
    let (middle, size) = (place.center(), vec2(ui.px(150.0), ui.px(48.0)));
    let icon = square(middle - vec2(0.0, ui.px(44.0)), ui.px(80.0));
    ui.painter.icon(Icon::Pause, icon, ui.theme.quiet_text);
    let rect = Rect::new(middle.x - size.x / 2.0, middle.y + ui.px(6.0), size.x, size.y);
    ui.control(Action::Pause.into(), "Continue", rect, Legend::Text("Continue"));
}
