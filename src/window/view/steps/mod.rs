//! The panel of the step view: the counts, what has happened, and the call stack.

mod code;

pub use code::code_panel;

use super::buttons::button;
use super::note;
use super::ui::{Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::debugger::{Counts, Playback, StackRow};
use crate::plural::counted;
use crate::window::app::Action;
use crate::window::app::words::{self, Note};
use crate::window::paint::{Align, CODE_WIDTH, inset, square, text_width};
use crate::window::theme::Rgb;
use macroquad::math::{Rect, vec2};

/// The deepest stack of the lesson's small boards, with `click` under it. It must be seen whole.
const LESSON_DEPTH: f32 = 9.0;

pub fn panel(ui: &mut Ui, place: Rect, note: Option<&Note>) {
    let (stepper, theme) = (ui.app.stepper(), ui.theme);
    // A size that is given thrice is for a tight panel, a usual one and a roomy one.
    let (is_tight, is_roomy) = (place.h < ui.px(250.0), place.h > ui.px(450.0));
    let fit = usize::from(!is_tight) + usize::from(is_roomy);
    let place = inset(place, ui.px([3.0, 6.0, 6.0][fit]));
    ui.boxed(place, theme.bar, theme.border, ui.hairline());
    let mut place = inset(place, ui.px([5.0, 5.0, 9.0][fit]));
    let close = square(place.point() + vec2(place.w - ui.px(15.0), ui.px(15.0)), ui.px(30.0));
    button(ui, Action::StepThrough, close);
    // The lowest panels have room only for the story.
    if place.h > ui.px(40.0) {
        let mut head = cut_top(&mut place, ui.px([18.0, 26.0, 58.0][fit]));
        cut_right(&mut head, ui.px(34.0));
        counts(ui, head, stepper.playback().map(Playback::counts).unwrap_or_default(), is_roomy);
    }

    let rows = stepper.stack_rows();
    if is_roomy || rows.is_empty() && note.is_none() && place.h > ui.px(60.0) {
        let footer = format!("{}  ·  {}", words::pace_text(ui.app), words::footer(ui.app));
        let foot = cut_bottom(&mut place, ui.px([18.0, 42.0, 42.0][fit]));
        ui.label(footer.trim_end_matches([' ', '·']), foot, 16.0, Align::Left, theme.quiet_text);
        let colors = [theme.current, theme.waiting, theme.opened_first];
        let row = cut_bottom(&mut place, ui.px([16.0, 22.0, 22.0][fit]));
        key(ui, row, &colors, &["Running", "Waiting", "Opened"]);
    }
    // In a tight panel, the text is beside the cross.
    let (w, size) = (place.w - ui.px([34.0, 0.0, 0.0][fit]), [14.0, 17.0, 21.0][fit]);
    // In a low panel a note takes the place of the story, and never that of the stack.
    if is_roomy || note.is_none() {
        let story = Rect { w, ..cut_top(&mut place, ui.px([32.0, 44.0, 80.0][fit])) };
        ui.label(stepper.story(), story, size, Align::Left, theme.text);
    }
    if let Some(note) = note {
        let wanted = ui.text_height(note.text(), size.min(17.0), w - ui.px(48.0)) + ui.px(6.0);
        let most = place.h - ui.px(if rows.is_empty() { 0.0 } else { [22.0, 40.0, 40.0][fit] });
        cut_top(&mut place, ui.px([0.0, 6.0, 6.0][fit]));
        let spot = Rect { w, ..cut_top(&mut place, wanted.min(most).max(ui.px(36.0))) };
        note::note_text(ui, spot, note, size.min(17.0));
    }
    cut_top(&mut place, ui.px(2.0));
    stack(ui, place, &rows);
}

/// Says what some colors mean.
fn key(ui: &mut Ui, mut place: Rect, colors: &[Rgb], meanings: &[&str]) {
    let size = (place.h * 0.75).min(ui.px(16.0));
    for (&color, meaning) in colors.iter().zip(meanings) {
        let patch = square(cut_left(&mut place, size * 1.4).center(), size);
        ui.painter.fill(patch, color);
        ui.painter.frame(patch, ui.hairline(), ui.theme.border);
        let words = cut_left(&mut place, text_width(meaning, size) + size * 0.6);
        ui.painter.fitted(meaning, words, size, Align::Left, ui.theme.quiet_text);
    }
}

fn counts(ui: &mut Ui, row: Rect, counts: Counts, is_roomy: bool) {
    let Counts { calls, depth, deepest, opened } = counts;
    if !is_roomy {
        let calls = counted(calls, "call");
        let text = format!("{calls} · depth {depth} · deepest {deepest} · {opened} opened");
        return ui.label(&text, row, 16.0, Align::Left, ui.theme.accent);
    }
    let calls = (if calls == 1 { "call" } else { "calls" }, calls);
    let all = [calls, ("depth", depth), ("deepest", deepest), ("opened", opened)];
    for ((name, count), mut place) in all.into_iter().zip(ui.columns(row, all.len())) {
        let name_place = cut_bottom(&mut place, ui.px(22.0));
        ui.label(&count.to_string(), place, 28.0, Align::Center, ui.theme.text);
        ui.label(name, name_place, 16.0, Align::Center, ui.theme.quiet_text);
    }
}

/// A row's lines: its title, and its details `from` one on, each cut to fit by itself.
fn lines(row: &StackRow, from: usize, across: usize) -> Vec<String> {
    let mut lines = vec![row.title.clone() + if from > 0 { " …" } else { "" }];
    for mut detail in row.details[from..].iter().cloned() {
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

/// The running call on top. A deep stack keeps its top, and its bottom if that does not hide the
/// caller. The calls at the top take the height that is left over, and the others show their latest
/// details.
fn stack(ui: &mut Ui, mut place: Rect, rows: &[StackRow]) {
    let (theme, gap) = (ui.theme, ui.px(2.0));
    let most = ui.px(if ui.app.stepper().code().is_some() { 24.0 } else { 30.0 });
    let pitch = ((place.h + gap) / LESSON_DEPTH).floor().clamp(ui.px(19.0), most);
    let size = ((pitch - gap) * 0.38).floor().clamp(ui.px(7.0), ui.px(9.0)) * 2.0;
    let (across, further) = (((place.w - ui.px(12.0)) / (size * CODE_WIDTH)) as usize, size + gap);
    let room = ((place.h + gap) / pitch) as usize;
    let own = rows.first().map_or(0, |row| lines(row, 0, across).len() - 1).min(room / 3);
    let bottom = usize::from(room - own > 3);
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
        let mut tries = (0..=row.details.len()).map(|from| lines(row, from, across));
        let lines = tries.find(|lines| lines.len() <= spare + 1).unwrap_or_default();
        let more = lines.len().saturating_sub(1);
        spare -= more;
        let rect = cut_top(&mut place, pitch - gap + further * more as f32);
        cut_top(&mut place, gap);
        let fill = if number == 0 { theme.current } else { theme.waiting };
        ui.boxed(rect, fill, if number == 0 { theme.text } else { fill }, ui.hairline());
        let mut at = rect.point() + vec2(ui.px(6.0), (pitch - gap) / 2.0);
        for (down, line) in lines.iter().enumerate() {
            let (title, details) = line.split_at(if down == 0 { row.title.len() } else { 0 });
            let end = ui.painter.code(title, at, size, theme.text);
            ui.painter.code(details, at.with_x(end), size, theme.numbers[0]);
            at.y += further;
        }
    }
}
