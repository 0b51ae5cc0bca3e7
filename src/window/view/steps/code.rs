//! The function that is running, with the lines that it has been through marked.

use super::key;
use crate::debugger::{Playback, Trail, has_probes};
use crate::sketch::{Code, Function};
use crate::source::mask;
use crate::window::paint::{Align, CODE_WIDTH, inset};
use crate::window::theme::{Rgb, Theme};
use crate::window::view::ui::{Ui, cut_bottom, cut_left};
use macroquad::math::{Rect, vec2};

/// The text is as large as lets so many characters fit across, within these sizes.
const ACROSS: f32 = 66.0;
const SIZES: (f32, f32) = (14.0, 28.0);
const PITCH: f32 = 1.15;
/// The characters of a line's number, and of the answer behind a condition.
const GUTTER: usize = 4;
const ANSWER: usize = 6;
/// The alpha of what follows a short function.
const FAINT: u8 = 80;
const RECORD_IS_FULL: &str = "The record has no room for more lines.";
const KEYWORDS: &str = "as async await break const continue else enum false fn for if impl in let \
    loop match mod move mut pub ref return self static struct true use where while";

/// A line of code, or a part of a long one.
struct Row {
    number: u32,
    indent: usize,
    /// Each character, and what it is in the mask.
    letters: Vec<(char, u8)>,
}

/// The function without its comments and empty lines, and what follows it as far as there is room.
fn rows(code: &Code, function: &Function, across: usize, room: usize) -> Vec<Row> {
    let (masked, mut rows, mut margin) = (mask(code.text), Vec::new(), None);
    let lines = (1..).zip(code.text.lines().zip(masked.lines()));
    for (number, (line, masked)) in lines.skip(function.first as usize - 1) {
        if !function.holds(number) && rows.len() >= room {
            break;
        }
        let (start, end) = (masked.len() - masked.trim_start().len(), masked.trim_end().len());
        let letters = line.char_indices().filter(|it| (start..end).contains(&it.0));
        let mut rest = Vec::from_iter(letters.map(|(at, letter)| (letter, masked.as_bytes()[at])));
        let spaces = masked[..start].replace('\t', "    ").len();
        // On a phone, each level has half of its spaces.
        let squeeze = if across < 52 { 2 } else { 1 };
        let mut indent =
            (spaces.saturating_sub(*margin.get_or_insert(spaces)) / squeeze).min(across / 2);
        let is_condition = ["if ", "while ", " else"].iter().any(|it| masked.contains(it));
        let across = across - if is_condition && has_probes() { ANSWER } else { 0 };
        let wrapped = indent + 6 / squeeze;
        while !rest.is_empty() {
            let most = across.saturating_sub(indent).max(1);
            let gap = |signs: &[u8]| (most / 3..most).rfind(|&at| signs.contains(&rest[at].1));
            let end = match rest.len() {
                all if all <= most => all,
                _ => gap(b",").or(gap(b" (")).or(gap(b".")).map_or(most, |at| at + 1),
            };
            rows.push(Row { number, indent, letters: rest.drain(..end).collect() });
            rest.drain(..rest.iter().take_while(|it| it.1 == b' ').count());
            indent = wrapped;
        }
    }
    rows
}

/// The colors of the board's numbers, which can be read on each mark.
fn ink(word: &str, theme: &Theme) -> Rgb {
    match word.as_bytes()[0] {
        _ if KEYWORDS.split(' ').any(|it| it == word) => theme.numbers[0],
        b'"' | b'0'..=b'9' => theme.numbers[2],
        b'A'..=b'Z' => theme.numbers[5],
        _ => theme.text,
    }
}

pub fn code_panel(ui: &mut Ui, place: Rect) {
    let (stepper, theme) = (ui.app.stepper(), ui.theme);
    let (is_low, is_roomy) = (place.h < ui.px(110.0), place.h > ui.px(300.0));
    let place = inset(place, ui.px(if is_roomy { 6.0 } else { 3.0 }));
    ui.boxed(place, theme.open, theme.border, ui.hairline());
    let (mut place, trail) = (inset(place, ui.px(5.0)), stepper.trail());

    if !is_low {
        let line = ui.px(if is_roomy { 22.0 } else { 16.0 });
        legend(ui, &mut place, line);
    }
    let values = stepper.values(&trail).replace(" = ", "\u{a0}=\u{a0}");
    // Before the first step, the code has this room too.
    let height = [28.0, 34.0, 50.0][usize::from(!is_low) + usize::from(is_roomy)];
    let has_begun = !(trail.ran.is_empty() && values.is_empty());
    let mut told = cut_bottom(&mut place, ui.px(if has_begun { height } else { 0.0 }));
    if !values.is_empty() {
        ui.painter.rounded(told, ui.px(6.0), theme.current);
        cut_left(&mut told, ui.px(6.0));
        ui.label(&values, inset(told, 1.0), 18.0, Align::Left, theme.text);
    }
    cut_bottom(&mut place, ui.px(3.0));
    if let Some((code, function)) = stepper.code().zip(stepper.listing(&trail)) {
        listing(ui, place, code, function, &trail);
    }
}

/// What the marks mean, in lines that are cut from the bottom of `place`.
fn legend(ui: &mut Ui, place: &mut Rect, line: f32) {
    let (theme, mut meanings) = (ui.theme, ["This step", "Ran before, in this call"]);
    if !(has_probes() && ui.app.stepper().playback().is_none_or(Playback::knows_lines)) {
        let why = if has_probes() { RECORD_IS_FULL } else { "cargo live shows every line." };
        ui.label(why, cut_bottom(place, line), 15.0, Align::Left, theme.quiet_text);
        meanings = ["This read or write", "Earlier ones"];
    }
    key(ui, cut_bottom(place, line), &[theme.current, theme.waiting], &meanings);
}

fn listing(ui: &mut Ui, place: Rect, code: &Code, function: &Function, trail: &Trail) {
    let (theme, fitting) = (ui.theme, place.w / (ACROSS + GUTTER as f32) / CODE_WIDTH);
    // An even size puts each character on whole pixels.
    let size = (fitting.clamp(ui.px(SIZES.0), ui.px(SIZES.1)) / 2.0).floor().max(1.0) * 2.0;
    let (cell, pitch) = (size * CODE_WIDTH, (size * PITCH).round());
    let (across, room) = ((place.w / cell) as usize, (place.h / pitch) as usize);
    let rows = rows(code, function, across.saturating_sub(GUTTER).max(2 * ANSWER), room);

    // It scrolls only as far as it must, to keep the running line in view, and some that follow it.
    let latest = trail.ran.iter().rfind(|&&number| function.holds(number)).map_or(0, |it| *it);
    let [start, end] = [latest, latest + 1].map(|line| rows.partition_point(|it| it.number < line));
    let length = rows.partition_point(|row| function.holds(row.number));
    let top = (end + room / 3).min(length).saturating_sub(room).min(start);
    let outer = std::mem::replace(&mut ui.painter.clip, place);
    for (at, row) in rows.iter().enumerate().skip(top).take(room) {
        let rect = Rect { y: place.y + (at - top) as f32 * pitch, h: pitch, ..place };
        let is_listed = function.holds(row.number);
        ui.painter.alpha = if is_listed { 255 } else { FAINT };
        if is_listed && trail.running == Some(row.number) {
            ui.painter.fill(rect, theme.current);
            ui.painter.fill(Rect { w: ui.px(3.0), ..rect }, theme.text);
        } else if is_listed && trail.ran.contains(&row.number) {
            ui.painter.fill(rect, theme.waiting);
        }
        let mut pen = vec2(rect.x + (GUTTER + row.indent) as f32 * cell, rect.center().y);
        if at == 0 || rows[at - 1].number != row.number {
            let (number, small) = (format!("{:>3}", row.number), (size * 0.7).max(ui.px(12.0)));
            ui.painter.code(&number, pen.with_x(rect.x + ui.px(4.0)), small, theme.quiet_text);
        }
        let is_name = |it: u8| it.is_ascii_alphanumeric() || it == b'_';
        for word in row.letters.chunk_by(|one, next| is_name(one.1) && is_name(next.1)) {
            let masked = String::from_iter(word.iter().map(|it| char::from(it.1)));
            let text = String::from_iter(word.iter().map(|it| it.0));
            let text = if masked == " " { &masked } else { &text };
            pen.x = ui.painter.code(text, pen, size, ink(&masked, theme));
        }
        let ends_line = rows.get(at + 1).is_none_or(|next| next.number != row.number);
        let answer = trail.conditions.iter().rfind(|it| it.0 == row.number && ends_line);
        if let Some(&(_, is_true)) = answer {
            let w = cell * (ANSWER as f32 - 0.5);
            let x = (pen.x + cell / 2.0).min(rect.right() - w);
            let chip = inset(Rect { x, w, ..rect }, 1.0);
            ui.painter.rounded(chip, size / 4.0, theme.numbers[if is_true { 1 } else { 2 }]);
            ui.painter.centered(&is_true.to_string(), chip, size * 0.8, theme.open);
        }
    }
    (ui.painter.alpha, ui.painter.clip) = (255, outer);
    if length > room {
        let (w, line) = (ui.px(4.0), place.h / length as f32);
        let thumb =
            Rect::new(place.right() - w, place.y + top as f32 * line, w, room as f32 * line);
        ui.painter.rounded(thumb, w, theme.quiet_text);
    }
}
