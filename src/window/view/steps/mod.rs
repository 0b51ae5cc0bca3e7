//! The panel of the step view: the counts, what has happened, and the call stack.

mod code;
mod controls;

pub use code::code_panel;
pub use controls::controls;

use super::note;
use super::ui::{Legend, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::debugger::{Counts, Playback, StackRow};
use crate::plural::counted;
use crate::window::app::Action;
use crate::window::app::words::{self, Note};
use crate::window::paint::{Align, CODE_WIDTH, Icon, inset, square, text_width};
use crate::window::theme::Rgb;
use macroquad::math::{Rect, vec2};

/// The deepest stack of the lesson's small boards, with `click` under it. It must be seen whole.
const LESSON_DEPTH: f32 = 9.0;

pub fn panel(ui: &mut Ui, place: Rect, note: Option<&Note>) {
    let (stepper, theme) = (ui.app.stepper(), ui.theme);
    let (is_roomy, is_tight) = (place.h > ui.px(450.0), place.h < ui.px(250.0));
    let place = inset(place, ui.px(if is_tight { 3.0 } else { 6.0 }));
    ui.boxed(place, theme.bar, theme.border, ui.hairline());
    let mut place = inset(place, ui.px(if is_roomy { 9.0 } else { 5.0 }));
    let close = square(place.point() + vec2(place.w - ui.px(15.0), ui.px(15.0)), ui.px(30.0));
    ui.control(Action::StepThrough.into(), "Close the step view", close, Legend::Icon(Icon::Cross));
    let mut head = cut_top(
        &mut place,
        ui.px(if is_roomy {
            58.0
        } else if is_tight {
            18.0
        } else {
            26.0
        }),
    );
    cut_right(&mut head, ui.px(34.0));
    counts(ui, head, stepper.playback().map(Playback::counts).unwrap_or_default(), is_roomy);

    let rows =
        stepper.playback().map(|it| it.stack_rows(stepper.code().is_some())).unwrap_or_default();
    if is_roomy || rows.is_empty() && note.is_none() {
        let footer = format!("{}  ·  {}", words::pace_text(ui.app), words::footer(ui.app));
        let footer_place = cut_bottom(&mut place, ui.px(if is_tight { 18.0 } else { 42.0 }));
        ui.label(
            footer.trim_end_matches([' ', '·']),
            footer_place,
            16.0,
            Align::Left,
            theme.quiet_text,
        );
        let colors = [
            (theme.current, "Running"),
            (theme.waiting, "Waiting"),
            (theme.opened_first, "Opened"),
        ];
        key(ui, cut_bottom(&mut place, ui.px(if is_tight { 16.0 } else { 22.0 })), &colors);
    }
    // In a low panel a note takes the place of the story, and never that of the stack.
    let (height, size) = if is_roomy {
        (80.0, 21.0)
    } else if is_tight {
        (32.0, 14.0)
    } else {
        (44.0, 17.0)
    };
    let beside_close = if is_tight { ui.px(34.0) } else { 0.0 };
    if is_roomy || note.is_none() {
        let story = Rect { w: place.w - beside_close, ..cut_top(&mut place, ui.px(height)) };
        ui.label(stepper.story(), story, size, Align::Left, theme.text);
    }
    if let Some(note) = note {
        let wanted =
            ui.text_height(note.text(), size.min(17.0), place.w - ui.px(48.0) - beside_close);
        let most = place.h - ui.px(if rows.is_empty() { 0.0 } else { 40.0 });
        cut_top(&mut place, ui.px(if is_tight { 0.0 } else { 6.0 }));
        let spot = Rect {
            w: place.w - beside_close,
            ..cut_top(&mut place, wanted.min(most).max(ui.px(36.0)))
        };
        note::note_text(ui, spot, note, size.min(17.0));
    }
    cut_top(&mut place, ui.px(2.0));
    stack(ui, place, &rows);
}

/// Says what some colors mean.
fn key(ui: &mut Ui, mut place: Rect, colors: &[(Rgb, &str)]) {
    let size = (place.h * 0.75).min(ui.px(16.0));
    for &(color, meaning) in colors {
        let patch = square(cut_left(&mut place, size * 1.4).center(), size);
        ui.painter.fill(patch, color);
        ui.painter.frame(patch, ui.hairline(), ui.theme.border);
        let words = cut_left(&mut place, text_width(meaning, size) + size * 0.6);
        ui.painter.fitted(meaning, words, size, Align::Left, ui.theme.quiet_text);
    }
}

fn counts(
    ui: &mut Ui,
    row: Rect,
    Counts { calls, depth, deepest, opened }: Counts,
    is_roomy: bool,
) {
    if !is_roomy {
        let calls = counted(calls, "call");
        let text = format!("{calls} · depth {depth} · deepest {deepest} · {opened} opened");
        return ui.label(&text, row, 16.0, Align::Left, ui.theme.accent);
    }
    let calls = (if calls == 1 { "call" } else { "calls" }, calls);
    let all = [calls, ("depth", depth), ("deepest", deepest), ("opened", opened)];
    for (number, (name, count)) in all.into_iter().enumerate() {
        let mut place = ui.column(row, number, all.len());
        let name_place = cut_bottom(&mut place, ui.px(22.0));
        ui.label(&count.to_string(), place, 28.0, Align::Center, ui.theme.text);
        ui.label(name, name_place, 16.0, Align::Center, ui.theme.quiet_text);
    }
}

/// A row's lines: its title, and its details two spaces apart, each cut to fit by itself.
fn lines(row: &StackRow, across: usize) -> Vec<String> {
    let mut lines = vec![row.title.clone()];
    for detail in &row.details {
        let mut detail = detail.clone();
        if let Some((end, _)) = detail.char_indices().nth(across.saturating_sub(3)) {
            detail.replace_range(end.., "…");
        }
        match lines.last_mut() {
            Some(last) if last.chars().count() + 2 + detail.chars().count() <= across => {
                *last += &format!("  {detail}")
            }
            _ => lines.push(format!("  {detail}")),
        }
    }
    lines
}

/// The running call on top. A deep stack keeps its top and, if there is room, its bottom. The calls
/// at the top take the height that is left over, and the others show their latest details.
fn stack(ui: &mut Ui, mut place: Rect, rows: &[StackRow]) {
    let (theme, gap) = (ui.theme, ui.px(2.0));
    let most = ui.px(if ui.app.stepper().code().is_some() { 24.0 } else { 30.0 });
    let pitch = ((place.h + gap) / LESSON_DEPTH).floor().clamp(ui.px(19.0), most);
    let size = ((pitch - gap) * 0.38).floor().clamp(ui.px(7.0), ui.px(9.0)) * 2.0;
    let (across, further) = (((place.w - ui.px(12.0)) / (size * CODE_WIDTH)) as usize, size + gap);
    let room = ((place.h + gap) / pitch) as usize;
    let own = rows.first().map_or(0, |row| lines(row, across).len() - 1).min(room / 3);
    let bottom = usize::from(room > 3);
    let top = if rows.len() > room { room.saturating_sub(1 + bottom + own).max(1) } else { room };
    let spare = place.h + gap - pitch * rows.len().min(top + 1 + bottom) as f32;
    let mut spare = (spare / further) as usize;
    for (number, row) in rows.iter().enumerate() {
        let is_left_out = number >= top && number < rows.len() - bottom;
        if is_left_out && number > top || place.h < pitch - gap {
            continue;
        }
        if is_left_out {
            let text = format!("… {} more waiting …", rows.len() - top - bottom);
            ui.label(&text, cut_top(&mut place, pitch), 16.0, Align::Center, theme.quiet_text);
            continue;
        }
        let shorter = |from| StackRow {
            title: row.title.clone() + " …",
            details: row.details[from..].to_vec(),
        };
        let tries = (1..=row.details.len()).map(|from| lines(&shorter(from), across));
        let mut tries = [lines(row, across)].into_iter().chain(tries);
        let lines = tries.find(|lines| lines.len() <= spare + 1).unwrap_or_default();
        let more = lines.len().saturating_sub(1);
        spare -= more;
        let rect = cut_top(&mut place, pitch - gap + further * more as f32);
        cut_top(&mut place, gap);
        let (fill, border) =
            if number == 0 { (theme.current, theme.text) } else { (theme.waiting, theme.waiting) };
        ui.boxed(rect, fill, border, ui.hairline());
        for (down, line) in lines.iter().enumerate() {
            let mut at =
                rect.point() + vec2(ui.px(6.0), (pitch - gap) / 2.0 + down as f32 * further);
            let (title, details) = line.split_at(if down == 0 { row.title.len() } else { 0 });
            at.x = ui.painter.code(title, at, size, theme.text);
            ui.painter.code(details, at, size, theme.numbers[0]);
        }
    }
}
