//! The sketch's own `mouse_pressed`, with the lines that have run marked.

use crate::sketch::{Function, without_comment};
use crate::window::app::App;
use crate::window::paint::{Align, inset, wrap};
use crate::window::view::ui::{Ui, cut_bottom, cut_left, cut_top};
use macroquad::math::{Rect, vec2};

/// The largest size of text at which the whole function fits is taken. At the last, it scrolls.
const SIZES: [f32; 6] = [22.0, 20.0, 18.0, 17.0, 16.0, 15.0];
const MOST_WRAPS: usize = 3;
/// The height of a line and the width of an indent, for each unit of text size.
const PITCH: f32 = 1.2;
const INDENT: f32 = 0.9;

/// A line of code, or a part of a long one. Its place is in pixels from the top left.
struct Row {
    number: u32,
    has_number: bool,
    text: &'static str,
    place: Rect,
}

fn rows(function: &Function, size: f32, width: f32) -> Vec<Row> {
    let (mut rows, mut top, mut margin) = (Vec::new(), 0.0, None);
    for (number, line) in (function.first..).zip(&function.lines) {
        let line = without_comment(line);
        let spaces = line[..line.len() - line.trim_start().len()].replace('\t', "    ").len();
        let spaces = spaces.saturating_sub(*margin.get_or_insert(spaces));
        let indent = (spaces as f32 / 4.0 * INDENT * size).min(width / 2.0);
        // A closing brace says little, so it gets less room, and those that follow it share that.
        let is_brace = line.trim() == "}";
        let height = (size * if is_brace { 0.95 } else { PITCH }).round();
        let joins = is_brace && rows.last().is_some_and(|last: &Row| last.text == "}");
        top -= if joins { height } else { 0.0 };
        for (part, text) in
            wrap(line.trim(), size, width - indent - size / 2.0).into_iter().enumerate()
        {
            let left = indent + if part == 0 { 0.0 } else { size / 2.0 };
            rows.push(Row {
                number,
                has_number: part == 0 && !is_brace,
                text,
                place: Rect::new(left, top, width, height),
            });
            top += height;
        }
    }
    rows
}

/// The numbers of the lines that are marked.
#[derive(Default)]
struct Marks {
    /// In this call so far, in order.
    ran: Vec<u32>,
    running: Option<u32>,
    /// It has called the function that runs.
    calling: Option<u32>,
}

impl Marks {
    fn new(app: &App) -> Marks {
        let stepper = app.stepper();
        let all = stepper.code().zip(stepper.listing()).zip(stepper.playback());
        let Some(((code, listing), playback)) = all else { return Marks::default() };
        let trail: Vec<Option<u32>> =
            playback.trail().into_iter().map(|it| code.line_of(it)).collect();
        // Outside a call of the listed function, none of its lines is at work.
        if playback.stack().next().is_none()
            || !trail[0].is_some_and(|it| listing.function.holds(it))
        {
            return Marks::default();
        }
        let running = trail[trail.len() - 1].filter(|_| !playback.is_returning());
        let calling = match playback.is_at_recursion() {
            true => listing.recursion(),
            false => running.and_then(|number| listing.line_behind(number)),
        };
        let ran = trail.iter().filter_map(|&number| listing.line_behind(number?)).collect();
        Marks { ran, running, calling: calling.filter(|_| calling != running) }
    }
}

pub fn code_panel(ui: &mut Ui, place: Rect) {
    let (stepper, theme) = (ui.app.stepper(), ui.theme);
    let place = inset(place, ui.px(if place.h > ui.px(300.0) { 8.0 } else { 4.0 }));
    ui.boxed(place, theme.open, theme.border, ui.hairline());
    let mut place = inset(place, ui.px(6.0));
    let function = stepper.listing().map(|listing| &listing.function);
    running_line(ui, cut_bottom(&mut place, ui.px(50.0)), function);
    let (Some(function), marks) = (function, Marks::new(ui.app)) else { return };

    let (mut listing, gutter) = (place, ui.px(34.0));
    cut_left(&mut listing, gutter);
    cut_bottom(&mut listing, ui.px(3.0));
    let height = |rows: &[Row]| rows.last().map_or(0.0, |row| row.place.bottom());
    let wraps = |rows: &[Row]| rows.windows(2).filter(|two| two[0].number == two[1].number).count();
    let mut tries = SIZES.iter().map(|&size| (ui.px(size), rows(function, ui.px(size), listing.w)));
    let fitting =
        tries.clone().find(|(_, rows)| height(rows) <= listing.h && wraps(rows) <= MOST_WRAPS);
    let Some((size, rows)) = fitting.or(tries.next_back()) else { return };

    let latest =
        marks.calling.filter(|_| marks.calling > marks.running).or(marks.ran.last().copied());
    let latest = rows.iter().rfind(|row| Some(row.number) == latest);
    let wanted = latest
        .filter(|row| row.place.bottom() > listing.h)
        .map_or(0.0, |row| row.place.y - listing.h / 2.0);
    let scroll = wanted.min(height(&rows) - listing.h).max(0.0).round();
    let is_in_view = |row: &&Row| row.place.y >= scroll && row.place.bottom() <= scroll + listing.h;
    for row in rows.iter().filter(is_in_view) {
        let rect = Rect { y: listing.y + row.place.y - scroll, h: row.place.h, ..place };
        if marks.running == Some(row.number) {
            ui.painter.fill(rect, theme.current);
            ui.painter.fill(Rect { w: ui.px(3.0), ..rect }, theme.text);
        } else if marks.calling == Some(row.number) {
            ui.painter.veil(rect, theme.current, 90);
            ui.painter.frame(rect, ui.hairline(), theme.quiet_text);
        } else if marks.ran.contains(&row.number) {
            ui.painter.fill(rect, theme.waiting);
        }
        let middle = rect.center().y;
        if row.has_number {
            let at = vec2(listing.x - ui.px(6.0), middle);
            ui.painter.text(
                &row.number.to_string(),
                at,
                ui.px(12.0),
                Align::Right,
                theme.quiet_text,
            );
        }
        ui.painter.text(
            row.text,
            vec2(listing.x + row.place.x, middle),
            size,
            Align::Left,
            theme.text,
        );
    }
}

/// What the line that runs has read or written, and that line too unless it is in `listed`.
pub fn running_line(ui: &mut Ui, place: Rect, listed: Option<&Function>) {
    let (stepper, theme) = (ui.app.stepper(), ui.theme);
    let Some((code, playback)) = stepper.code().zip(stepper.playback()) else { return };
    let Some(&location) = playback.trail().last().filter(|_| !playback.is_returning()) else {
        return;
    };
    let line = match code.line_of(location) {
        Some(number) if listed.is_some_and(|function| function.holds(number)) => None,
        Some(number) => {
            let name = code.function_at(number).map_or("the sketch", |function| function.name);
            let text = without_comment(code.line(number).unwrap_or_default()).trim();
            Some(format!("In {name}, line {number}:  {text}"))
        }
        None => Some(format!("At line {} of {}", location.line(), location.file())),
    };
    ui.painter.rounded(place, ui.px(6.0), theme.current);
    let mut place = inset(place, ui.px(2.0));
    cut_left(&mut place, ui.px(6.0));
    if let Some(line) = line {
        let height = (place.h - ui.px(24.0)).max(place.h / 2.0);
        ui.label(&line, cut_top(&mut place, height), 16.0, Align::Left, theme.text);
    }
    let values = Some(playback.values(code)).filter(|values| !values.is_empty());
    ui.label(values.as_deref().unwrap_or("The call begins."), place, 18.0, Align::Left, theme.text);
}
