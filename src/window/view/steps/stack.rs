//! The call stack, with the running call on top.
//!
//! A row has all of its call's details, in as many lines as they need. What does not fit scrolls.

use super::scrolling::{BAR_WIDTH, ScrolledContent, scroll_area, selection_frame};
use crate::debugger::StackRow;
use crate::window::app::{StepFocus, StepPane};
use crate::window::paint::CODE_WIDTH;
use crate::window::view::ui::Ui;
use macroquad::math::{Rect, vec2};
use std::ops::Range;

/// The deepest stack of the lesson's small boards, with `click` under it. It should be seen whole.
const LESSON_DEPTH: f32 = 9.0;
/// Before each detail.
const SEPARATOR: &str = "  ";
const FEWEST_COLUMNS: usize = 8;

/// In pixels.
struct StackSizes {
    /// A row of one line.
    row: f32,
    /// Between two rows.
    gap: f32,
    /// What each further line adds to a row.
    extra_line: f32,
    text: f32,
    /// How many characters fit in a line.
    columns: usize,
}

impl StackSizes {
    fn new(ui: &Ui, place: Rect) -> StackSizes {
        let gap = ui.px(2.0);
        let largest = if ui.app.stepper().code().is_some() { 24.0 } else { 30.0 };
        let pitch = ((place.h + gap) / LESSON_DEPTH).floor().clamp(ui.px(19.0), ui.px(largest));
        let row = pitch - gap;
        // An even size puts each character on whole pixels.
        let text = (row * 0.38).floor().clamp(ui.px(7.0), ui.px(9.0)) * 2.0;
        let width = place.w - ui.px(BAR_WIDTH + 8.0);
        let columns = ((width / (text * CODE_WIDTH)) as usize).max(FEWEST_COLUMNS);
        StackSizes { row, gap, extra_line: text + gap, text, columns }
    }
}

/// A row, broken into lines.
struct LaidOutRow {
    lines: Vec<String>,
    /// Its top and its bottom, in pixels from the top of the stack.
    span: Range<f32>,
}

pub fn stack(ui: &mut Ui, place: Rect, rows: &[StackRow]) {
    let sizes = StackSizes::new(ui, place);
    let laid_out = lay_out(rows, &sizes);
    let Some(last) = laid_out.last() else { return };
    let selected = match ui.app.step_panes().focus {
        StepFocus::StackRow(index) => Some(index),
        _ => None,
    };
    let wanted = laid_out.get(selected.unwrap_or(0)).unwrap_or(last).span.clone();
    let content = ScrolledContent { height: last.span.end, wanted, look_ahead: 0.0 };
    let scroll = scroll_area(ui, StepPane::Stack, place, &content);
    let width = if content.height > place.h { place.w - ui.px(BAR_WIDTH) } else { place.w };

    let outer_clip = std::mem::replace(&mut ui.painter.clip, place);
    for (index, LaidOutRow { lines, span }) in laid_out.iter().enumerate() {
        let rect = Rect::new(place.x, place.y + span.start - scroll, width, span.end - span.start);
        if !rect.overlaps(&place) {
            continue;
        }
        paint_row(ui, rect, &sizes, &rows[index], lines, index == 0);
        if selected == Some(index) {
            selection_frame(ui, rect);
        }
    }
    ui.painter.clip = outer_clip;
}

fn lay_out(rows: &[StackRow], sizes: &StackSizes) -> Vec<LaidOutRow> {
    let mut laid_out = Vec::new();
    let mut top = 0.0;
    for row in rows {
        let lines = lines_of(row, sizes.columns);
        let mut bottom = top + sizes.row;
        if lines.len() > 1 {
            bottom += sizes.extra_line * (lines.len() - 1) as f32 + sizes.gap;
        }
        laid_out.push(LaidOutRow { lines, span: top..bottom });
        top = bottom + sizes.gap;
    }
    laid_out
}

/// A row's title and details. A detail is split only if it is too long for a line of its own.
fn lines_of(row: &StackRow, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = row.title.clone();
    for detail in &row.details {
        let letters: Vec<char> = detail.chars().collect();
        for part in letters.chunks(columns - SEPARATOR.len()) {
            if line.chars().count() + SEPARATOR.len() + part.len() > columns {
                lines.push(std::mem::take(&mut line));
            }
            line += SEPARATOR;
            line.extend(part);
        }
    }
    lines.push(line);
    lines
}

fn paint_row(
    ui: &mut Ui,
    place: Rect,
    sizes: &StackSizes,
    row: &StackRow,
    lines: &[String],
    is_running: bool,
) {
    let theme = ui.theme;
    if is_running {
        ui.boxed(place, theme.current, theme.text, ui.hairline());
    } else {
        ui.boxed(place, theme.waiting, theme.waiting, ui.hairline());
    }
    let mut start = place.point() + vec2(ui.px(6.0), sizes.row / 2.0);
    for (index, line) in lines.iter().enumerate() {
        let title_length = if index == 0 { row.title.len() } else { 0 };
        let (title, details) = line.split_at(title_length);
        let title_end = ui.painter.code(title, start, sizes.text, theme.text);
        ui.painter.code(details, start.with_x(title_end), sizes.text, theme.number_color(1));
        start.y += sizes.extra_line;
    }
}
