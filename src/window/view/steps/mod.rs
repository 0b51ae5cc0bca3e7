//! The panel of the step view: the counts, what has happened, the call stack, and the controls.

mod code;

pub use code::code_panel;

use super::layout::Panes;
use super::note;
use super::ui::{Legend, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::debugger::{Counts, Playback};
use crate::plural::counted;
use crate::window::app::Action;
use crate::window::app::words::Note;
use crate::window::paint::{Align, Icon, inset};
use macroquad::math::Rect;

/// The deepest stack of the lesson's small boards, which must be seen whole.
const LESSON_DEPTH: f32 = 8.0;

pub fn panel(ui: &mut Ui, panes: &Panes, note: Option<&Note>) {
    let Some(place) = panes.panel else { return };
    let is_roomy = place.h > ui.px(420.0);
    let place = inset(place, ui.px(if is_roomy { 8.0 } else { 4.0 }));
    ui.boxed(place, ui.theme.bar, ui.theme.border, ui.hairline());
    let mut place = inset(place, ui.px(if is_roomy { 10.0 } else { 6.0 }));
    let controls = cut_bottom(&mut place, ui.px(if is_roomy { 86.0 } else { 38.0 }));
    cut_bottom(&mut place, ui.px(4.0));

    let playback = ui.app.stepper().playback();
    counts(ui, &mut place, playback.map(Playback::counts).unwrap_or_default(), is_roomy);
    match note.filter(|_| panes.note.is_none()) {
        Some(note) => note::note_text(ui, place, note, 16.0),
        None => {
            let (height, size) = if is_roomy { (80.0, 21.0) } else { (42.0, 16.0) };
            ui.label(
                ui.app.stepper().story(),
                ui.row(&mut place, height),
                size,
                Align::Left,
                ui.theme.text,
            );
            if ui.app.stepper().code().is_some() && panes.code.is_none() {
                code::running_line(ui, place, None);
            } else if let Some(playback) = playback {
                let pitch = (place.h / LESSON_DEPTH).floor().clamp(ui.px(21.0), ui.px(34.0));
                stack(ui, place, playback, pitch);
            }
        }
    }
    buttons(ui, controls, is_roomy);
}

fn counts(
    ui: &mut Ui,
    free: &mut Rect,
    Counts { calls, depth, deepest, opened }: Counts,
    is_roomy: bool,
) {
    if !is_roomy {
        let text = format!(
            "{} · depth {depth} · deepest {deepest} · {opened} opened",
            counted(calls, "call")
        );
        return ui.label(&text, cut_top(free, ui.px(22.0)), 15.0, Align::Left, ui.theme.accent);
    }
    let row = ui.row(free, 58.0);
    let calls = (if calls == 1 { "call" } else { "calls" }, calls);
    let all = [calls, ("depth", depth), ("deepest", deepest), ("opened", opened)];
    for (number, (name, count)) in all.into_iter().enumerate() {
        let mut place = ui.column(row, number, all.len());
        let name_place = cut_bottom(&mut place, ui.px(22.0));
        ui.label(&count.to_string(), place, 28.0, Align::Center, ui.theme.text);
        ui.label(name, name_place, 17.0, Align::Center, ui.theme.quiet_text);
    }
}

/// The running call on top. A deep stack keeps its top and, if there is room, its bottom.
fn stack(ui: &mut Ui, mut place: Rect, playback: &Playback, pitch: f32) {
    let calls: Vec<_> = playback.stack().collect();
    let (theme, gap) = (ui.theme, ui.px(2.0));
    let room = ((place.h + gap) / pitch) as usize;
    let bottom = usize::from(room > 3);
    let top = if calls.len() > room { room.saturating_sub(1 + bottom).max(1) } else { room };
    for (number, call) in calls.iter().enumerate() {
        let is_left_out = number >= top && number < calls.len() - bottom;
        if is_left_out && number > top || place.h < pitch - gap {
            continue;
        }
        let mut row = cut_top(&mut place, pitch - gap);
        cut_top(&mut place, gap);
        if is_left_out {
            let text = format!("… {} more waiting …", calls.len() - top - bottom);
            ui.label(&text, row, 17.0, Align::Center, theme.quiet_text);
            continue;
        }
        let (fill, border) =
            if number == 0 { (theme.current, theme.text) } else { (theme.waiting, theme.waiting) };
        ui.boxed(row, fill, border, gap);
        cut_left(&mut row, ui.px(7.0));
        cut_right(&mut row, ui.px(7.0));
        let loop_place = cut_right(&mut row, ui.px(92.0));
        if let reached @ 1.. = playback.reached(call) {
            ui.label(
                &format!("neighbor\u{a0}{reached}"),
                loop_place,
                17.0,
                Align::Right,
                theme.text,
            );
        }
        let text = format!("mouse_pressed{:?}", ui.app.play().grid().place(call.index));
        ui.label(&text.replace(' ', "\u{a0}"), row, 18.0, Align::Left, theme.text);
    }
}

fn buttons(ui: &mut Ui, mut place: Rect, is_roomy: bool) {
    let play = if ui.app.stepper().next_step().is_some() { Icon::Pause } else { Icon::Play };
    let steps = [
        (Action::FirstStep, Legend::Icon(Icon::ToStart)),
        (Action::StepBack, Legend::Icon(Icon::Back)),
        (Action::PlaySteps, Legend::Icon(play)),
        (Action::StepForward, Legend::Icon(Icon::Forward)),
        (Action::LastStep, Legend::Icon(Icon::ToEnd)),
    ];
    let [slower, faster] =
        [(Action::Slower, Legend::Sign("−")), (Action::Faster, Legend::Sign("+"))];
    let code = [(Action::Code, Legend::Text("Code")), (Action::ByLine, Legend::Text("Lines"))];
    let rows = match is_roomy {
        true => vec![steps.to_vec(), vec![slower, faster, code[0], code[1]]],
        false if place.w > ui.px(350.0) && ui.app.stepper().code().is_some() => {
            vec![[&steps[..], &[slower, faster, code[1]]].concat()]
        }
        false => vec![[&steps[..], &[slower, faster]].concat()],
    };
    let across = rows[0].len();
    for buttons in rows {
        let row = ui.row(&mut place, 40.0);
        // A shorter row has the pace between its − and its +.
        let has_pace = buttons.len() < across;
        for (number, (action, legend)) in buttons.into_iter().enumerate() {
            let rect = ui.column(row, number + usize::from(has_pace && number > 0), across);
            if !ui.has(action) {
                ui.button(action, rect, legend);
            }
        }
        if has_pace {
            let pace = format!("{}/s", ui.app.pace());
            ui.label(&pace, ui.column(row, 1, across), 18.0, Align::Center, ui.theme.text);
        }
    }
}
