//! The call stack, with the running call on top.
//!
//! Each call gets one line. Lines that are left over go to the calls nearest the top, and the
//! others drop their earliest details. A stack that is too deep leaves out its middle.

use crate::debugger::StackRow;
use crate::window::paint::{Align, CODE_WIDTH};
use crate::window::view::ui::{Ui, cut_top};
use macroquad::math::{Rect, vec2};
use std::ops::Range;

/// The deepest stack of the lesson's small boards, with `click` under it. It must be seen whole.
const LESSON_DEPTH: f32 = 9.0;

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
        let columns = ((place.w - ui.px(12.0)) / (text * CODE_WIDTH)) as usize;
        StackSizes { row, gap, extra_line: text + gap, text, columns }
    }

    /// From the top of one row to the top of the next.
    fn pitch(&self) -> f32 {
        self.row + self.gap
    }
}

pub fn stack(ui: &mut Ui, mut free: Rect, rows: &[StackRow]) {
    let sizes = StackSizes::new(ui, free);
    let height = free.h + sizes.gap;
    let left_out = rows_left_out(rows, (height / sizes.pitch()) as usize, sizes.columns);
    let summary_rows = if left_out.is_empty() { 0 } else { 1 };
    let slots = rows.len() - left_out.len() + summary_rows;
    let mut spare_lines = ((height - sizes.pitch() * slots as f32) / sizes.extra_line) as usize;

    for (index, row) in rows.iter().enumerate() {
        if free.h < sizes.row {
            break;
        }
        if !left_out.contains(&index) {
            let lines = fitted_lines(row, sizes.columns, 1 + spare_lines);
            let extra_lines = lines.len() - 1;
            spare_lines -= extra_lines;
            let place = cut_top(&mut free, sizes.row + sizes.extra_line * extra_lines as f32);
            cut_top(&mut free, sizes.gap);
            paint_row(ui, place, &sizes, row, &lines, index == 0);
        } else if index == left_out.start {
            let text = format!("… {} more waiting …", left_out.len());
            let place = cut_top(&mut free, sizes.pitch());
            ui.label(&text, place, 16.0, Align::Center, ui.theme.quiet_text);
        }
    }
}

/// The rows to replace with "… more waiting …", if only `room` rows fit.
fn rows_left_out(rows: &[StackRow], room: usize, columns: usize) -> Range<usize> {
    if rows.len() <= room {
        return 0..0;
    }
    // The running call's details may take up to a third of the room.
    let extra_lines = lines_from(&rows[0], 0, columns).len() - 1;
    let room = room - extra_lines.min(room / 3);
    // The first call stays, unless it would hide the running call's caller.
    let at_bottom = if room > 3 { 1 } else { 0 };
    let at_top = room.saturating_sub(1 + at_bottom).max(1);
    at_top..rows.len() - at_bottom
}

/// A row's text, with as many of its latest details as fit.
fn fitted_lines(row: &StackRow, columns: usize, max_lines: usize) -> Vec<String> {
    for first_detail in 0..row.details.len() {
        let lines = lines_from(row, first_detail, columns);
        if lines.len() <= max_lines {
            return lines;
        }
    }
    lines_from(row, row.details.len(), columns)
}

/// A row's title, and its details from this one on.
fn lines_from(row: &StackRow, first_detail: usize, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = row.title.clone();
    if first_detail > 0 {
        line += " …";
    }
    for detail in &row.details[first_detail..] {
        let detail = format!("  {}", shortened(detail, columns.saturating_sub(3)));
        if line.chars().count() + detail.chars().count() > columns {
            lines.push(std::mem::take(&mut line));
        }
        line += &detail;
    }
    lines.push(line);
    lines
}

fn shortened(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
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
