//! Paints a function, with the lines that its running call has been through marked.

use super::code_rows::{ANSWER_COLUMNS, CodeChar, CodeRow, code_rows};
use crate::debugger::Trail;
use crate::sketch::{Code, Function};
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
    let columns = ((place.w / sizes.column) as usize).saturating_sub(GUTTER_COLUMNS);
    let room = (place.h / sizes.row) as usize;
    let rows = code_rows(code, function, columns.max(2 * ANSWER_COLUMNS), room);
    let own_rows = &rows[..rows.partition_point(|row| function.holds(row.line_number))];
    let latest_line = trail.ran.iter().copied().rfind(|&line| function.holds(line));
    let top = latest_line.map_or(0, |line| first_row_in_view(own_rows, line, room));

    let outer_clip = std::mem::replace(&mut ui.painter.clip, place);
    for (index, row) in rows.iter().enumerate().skip(top).take(room) {
        let line = row.line_number;
        let rect = Rect { y: place.y + (index - top) as f32 * sizes.row, h: sizes.row, ..place };
        if function.holds(line) {
            highlight_line(ui, rect, line, trail);
        } else {
            ui.painter.alpha = FAINT_ALPHA;
        }
        let starts_line = index == 0 || rows[index - 1].line_number != line;
        if starts_line {
            line_number(ui, rect, &sizes, line);
        }
        let text_end = colored_text(ui, rect, &sizes, row);
        let ends_line = rows.get(index + 1).is_none_or(|next| next.line_number != line);
        if ends_line && let Some(&is_true) = trail.conditions.get(&line) {
            answer(ui, rect, &sizes, text_end, is_true);
        }
    }
    ui.painter.alpha = OPAQUE;
    ui.painter.clip = outer_clip;

    // A scroll bar.
    if own_rows.len() > room {
        let width = ui.px(4.0);
        let per_row = place.h / own_rows.len() as f32;
        let y = place.y + top as f32 * per_row;
        let thumb = Rect::new(place.right() - width, y, width, room as f32 * per_row);
        ui.painter.rounded(thumb, width, ui.theme.quiet_text);
    }
}

/// Scrolls only as far as it must, to show this line and some that follow it.
fn first_row_in_view(rows: &[CodeRow], line: u32, room: usize) -> usize {
    let line_start = rows.partition_point(|row| row.line_number < line);
    let line_end = rows.partition_point(|row| row.line_number <= line);
    let wanted_end = (line_end + room / 3).min(rows.len());
    wanted_end.saturating_sub(room).min(line_start)
}

fn highlight_line(ui: &mut Ui, rect: Rect, line: u32, trail: &Trail) {
    if trail.running == Some(line) {
        ui.painter.fill(rect, ui.theme.current);
        ui.painter.fill(Rect { w: ui.px(3.0), ..rect }, ui.theme.text);
    } else if trail.ran.contains(&line) {
        ui.painter.fill(rect, ui.theme.waiting);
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
