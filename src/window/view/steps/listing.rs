//! Paints a function, with the lines that its running call has been through marked. Each line is
//! a control, which runs to it.

use super::code_rows::{ANSWER_COLUMNS, CodeChar, CodeRow, code_rows};
use super::scrolling::{BAR_WIDTH, ScrolledContent, scroll_area, selection_frame};
use crate::debugger::Trail;
use crate::platform::Purpose;
use crate::sketch::{Code, Function};
use crate::window::app::{Choice, StepFocus, StepPane};
use crate::window::paint::{CODE_WIDTH, inset};
use crate::window::theme::{OPAQUE, Rgb, Theme};
use crate::window::view::ui::Ui;
use macroquad::math::{Rect, vec2};

/// The text is sized so that this many characters fit across, within the two limits below.
const WANTED_COLUMNS: usize = 66;
const SMALLEST_TEXT: f32 = 14.0;
const LARGEST_TEXT: f32 = 28.0;
const LINE_SPACING: f32 = 1.15;
/// For the lines' numbers.
const GUTTER_COLUMNS: usize = 4;
/// The code that follows a short function is faint.
const FAINT_ALPHA: u8 = 80;
const KEYWORDS: &str = "as async await break const continue else enum false fn for if impl in let \
    loop match mod move mut pub ref return self static struct true use where while";

/// In pixels.
struct ListingSizes {
    text: f32,
    column: f32,
    row: f32,
}

impl ListingSizes {
    fn new(ui: &Ui, width: f32) -> ListingSizes {
        let fitting = width / (WANTED_COLUMNS + GUTTER_COLUMNS) as f32 / CODE_WIDTH;
        let legible = fitting.clamp(ui.px(SMALLEST_TEXT), ui.px(LARGEST_TEXT));
        // An even size puts each character on whole pixels.
        let text = (legible / 2.0).floor().max(1.0) * 2.0;
        ListingSizes { text, column: text * CODE_WIDTH, row: (text * LINE_SPACING).round() }
    }
}

pub fn listing(ui: &mut Ui, place: Rect, code: &Code, function: &Function, trail: &Trail) {
    let sizes = ListingSizes::new(ui, place.w);
    let width = (place.w - ui.px(BAR_WIDTH)).max(0.0);
    let columns = ((width / sizes.column) as usize).saturating_sub(GUTTER_COLUMNS);
    let room = (place.h / sizes.row) as usize;
    // With room for whole rows only, none is cut in half until the player scrolls.
    let place = Rect { h: room as f32 * sizes.row, ..place };
    let rows = code_rows(code, function, columns.max(2 * ANSWER_COLUMNS), room);
    let own_rows = &rows[..rows.partition_point(|row| function.holds(row.line_number))];

    let way = trail.way_through(function);
    let selected = match ui.app.step_panes().focus {
        StepFocus::Line(line) => Some(line),
        _ => None,
    };
    let wanted_line = selected.or(way.last().copied()).unwrap_or(function.first);
    let content = content(own_rows, wanted_line, room, &sizes);
    let scroll = scroll_area(ui, StepPane::Code, place, &content);

    let outer_clip = std::mem::replace(&mut ui.painter.clip, place);
    let mut top = place.y - scroll;
    for rows_of_line in rows.chunk_by(|above, below| above.line_number == below.line_number) {
        let line = rows_of_line[0].line_number;
        let rect = Rect::new(place.x, top, width, rows_of_line.len() as f32 * sizes.row);
        top += rect.h;
        ui.register(Choice::Line(line), &ui.app.stepper().spoken_line(line), rect, Purpose::Line);
        if !rect.overlaps(&place) {
            continue;
        }
        if trail.running == Some(line) {
            ui.painter.fill(rect, ui.theme.current);
            ui.painter.fill(Rect { w: ui.px(3.0), ..rect }, ui.theme.text);
        } else if way.contains(&line) {
            ui.painter.fill(rect, ui.theme.waiting);
        }
        if selected == Some(line) {
            selection_frame(ui, rect);
        } else if is_pointed_at(ui, line, rect) {
            ui.painter.frame(rect, ui.hairline(), ui.theme.quiet_text);
        }
        ui.painter.alpha = if function.holds(line) { OPAQUE } else { FAINT_ALPHA };
        paint_line(ui, rect, &sizes, rows_of_line, trail.conditions.get(&line).copied());
        ui.painter.alpha = OPAQUE;
    }
    ui.painter.clip = outer_clip;
}

/// The function's rows, of which this line and some that follow it should be in view.
fn content(rows: &[CodeRow], line: u32, room: usize, sizes: &ListingSizes) -> ScrolledContent {
    let pixels = |row_count: usize| row_count as f32 * sizes.row;
    let line_start = rows.partition_point(|row| row.line_number < line);
    let line_end = rows.partition_point(|row| row.line_number <= line);
    ScrolledContent {
        height: pixels(rows.len()),
        wanted: pixels(line_start)..pixels(line_end),
        look_ahead: pixels(room / 3),
    }
}

/// Would a click now run to this line?
fn is_pointed_at(ui: &Ui, line: u32, rect: Rect) -> bool {
    let Some(at) = ui.pointer.at else { return false };
    // On the edge between two lines, a click goes to the upper one.
    let is_under_pointer = rect.contains(at) && at.y > rect.y && ui.painter.clip.contains(at);
    is_under_pointer && !ui.is_behind_dialog && ui.app.choice_state(Choice::Line(line)).is_enabled
}

/// A line's number, its text, and what its condition gave.
fn paint_line(
    ui: &mut Ui,
    place: Rect,
    sizes: &ListingSizes,
    rows: &[CodeRow],
    condition: Option<bool>,
) {
    for (index, row) in rows.iter().enumerate() {
        let rect = Rect { y: place.y + index as f32 * sizes.row, h: sizes.row, ..place };
        if index == 0 {
            line_number(ui, rect, sizes, row.line_number);
        }
        let text_end = colored_text(ui, rect, sizes, row);
        if index == rows.len() - 1
            && let Some(is_true) = condition
        {
            answer(ui, rect, sizes, text_end, is_true);
        }
    }
}

fn line_number(ui: &mut Ui, rect: Rect, sizes: &ListingSizes, line: u32) {
    let size = (sizes.text * 0.7).max(ui.px(12.0));
    let start = vec2(rect.x + ui.px(4.0), rect.center().y);
    ui.painter.code(&format!("{line:>3}"), start, size, ui.theme.quiet_text);
}

/// Returns the x at which the text ends.
fn colored_text(ui: &mut Ui, rect: Rect, sizes: &ListingSizes, row: &CodeRow) -> f32 {
    let mut x = rect.x + (GUTTER_COLUMNS + row.indent) as f32 * sizes.column;
    let is_in_name = |next: &CodeChar| next.masked.is_ascii_alphanumeric() || next.masked == '_';
    // A token is a name or a number, or else one character.
    for token in row.chars.chunk_by(|left, right| is_in_name(left) && is_in_name(right)) {
        let masked: String = token.iter().map(|next| next.masked).collect();
        let written: String = token.iter().map(|next| next.written).collect();
        // A comment in the middle of a line is left blank.
        let text = if masked == " " { &masked } else { &written };
        let color = token_color(&masked, ui.theme);
        x = ui.painter.code(text, vec2(x, rect.center().y), sizes.text, color);
    }
    x
}

/// It borrows the colors of the board's numbers, which are legible on a highlighted line too.
fn token_color(masked: &str, theme: &Theme) -> Rgb {
    if KEYWORDS.split(' ').any(|keyword| keyword == masked) {
        return theme.number_color(1);
    }
    match masked.chars().next() {
        Some('"' | '0'..='9') => theme.number_color(3),
        Some('A'..='Z') => theme.number_color(6),
        _ => theme.text,
    }
}

/// A green "true" or a red "false", behind a condition.
fn answer(ui: &mut Ui, rect: Rect, sizes: &ListingSizes, text_end: f32, is_true: bool) {
    let w = sizes.column * (ANSWER_COLUMNS as f32 - 0.5);
    let x = (text_end + sizes.column / 2.0).min(rect.right() - w);
    let chip = inset(Rect { x, w, ..rect }, 1.0);
    let color = if is_true { ui.theme.number_color(2) } else { ui.theme.number_color(3) };
    ui.painter.rounded(chip, sizes.text / 4.0, color);
    ui.painter.centered(&is_true.to_string(), chip, sizes.text * 0.8, ui.theme.open);
}
