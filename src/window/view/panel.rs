//! The panel of the step-through view: the call stack, the counts, the reason, and the controls.

use super::ui::{Face, Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::progress::Playback;
use crate::sketch::Sketch;
use crate::window::app::Action;
use crate::window::paint::{Align, Icon, inset};
use macroquad::math::Rect;

pub fn panel(ui: &mut Ui, free: &mut Rect, game: &dyn Sketch) {
    let is_below = ui.is_narrow();
    let place = if is_below {
        cut_bottom(free, ui.px(206.0))
    } else {
        cut_right(free, (free.w * 0.3).clamp(ui.px(290.0), ui.px(380.0)))
    };
    let place = inset(place, ui.px(if is_below { 4.0 } else { 10.0 }));
    ui.boxed(place, ui.theme.bar, ui.theme.border, ui.hairline());
    let mut place = inset(place, ui.px(if is_below { 8.0 } else { 12.0 }));
    let is_roomy = place.h > ui.px(400.0);

    let controls = cut_bottom(&mut place, ui.px(if is_roomy { 84.0 } else { 38.0 }));
    cut_bottom(&mut place, ui.px(6.0));
    let counts_place = ui.row(&mut place, if is_roomy { 58.0 } else { 34.0 });
    counts(ui, counts_place);
    let why = ui.row(&mut place, if is_roomy { 84.0 } else { 36.0 });
    ui.label(&ui.app.why(game), why, 22.0, Align::Left, ui.theme.text);
    if let Some(playback) = ui.app.playback() {
        stack(ui, place, playback, if is_roomy { 32.0 } else { 22.0 });
    }
    buttons(ui, controls, is_roomy);
}

fn counts(ui: &mut Ui, row: Rect) {
    let totals = ui.app.lesson.as_ref().and_then(|lesson| lesson.totals).unwrap_or_default();
    let counts = ui.app.playback().and_then(Playback::counts).unwrap_or([totals.0, 0, totals.1]);
    for (number, (name, count)) in ["calls", "depth", "deepest"].iter().zip(counts).enumerate() {
        let mut place = ui.column(row, number, 3);
        let name_place = cut_bottom(&mut place, (row.h * 0.32).max(ui.px(14.0)));
        ui.label(&count.to_string(), place, 32.0, Align::Center, ui.theme.text);
        ui.label(name, name_place, 14.0, Align::Center, ui.theme.quiet_text);
    }
}

/// The current call on top. A deep stack keeps its top and, if there is room, its bottom.
fn stack(ui: &mut Ui, mut place: Rect, playback: &Playback, height: f32) {
    let calls: Vec<usize> = playback.stack().collect();
    let (theme, pitch) = (ui.theme, ui.px(height));
    let room = ((place.h + ui.px(3.0)) / pitch) as usize;
    let bottom = usize::from(room > 3);
    let top = if calls.len() > room { room.saturating_sub(1 + bottom).max(1) } else { room };
    for (number, &index) in calls.iter().enumerate() {
        let is_left_out = number >= top && number < calls.len() - bottom;
        if is_left_out && number > top || place.h < pitch - ui.px(3.0) {
            continue;
        }
        let mut row = cut_top(&mut place, pitch - ui.px(3.0));
        cut_top(&mut place, ui.px(3.0));
        if is_left_out {
            let text = format!("… {} more waiting …", calls.len() - top - bottom);
            ui.label(&text, row, 15.0, Align::Center, theme.quiet_text);
            continue;
        }
        let (fill, border) = match number {
            0 => (theme.current, theme.text),
            _ => (theme.waiting, theme.waiting),
        };
        ui.boxed(row, fill, border, ui.px(2.0));
        cut_left(&mut row, ui.px(10.0));
        cut_right(&mut row, ui.px(10.0));
        let depth = cut_right(&mut row, ui.px(30.0));
        ui.label(&(calls.len() - number).to_string(), depth, 14.0, Align::Right, theme.text);
        let call = format!("mouse_pressed{:?}", ui.app.play.grid().place(index));
        ui.label(&call, row, 20.0, Align::Left, theme.text);
    }
}

fn buttons(ui: &mut Ui, mut place: Rect, is_roomy: bool) {
    let play = if ui.app.is_stepping_by_itself() { Icon::Pause } else { Icon::Play };
    let buttons = [
        (Action::FirstStep, Face::Icon(Icon::ToStart)),
        (Action::StepBack, Face::Icon(Icon::Back)),
        (Action::PlaySteps, Face::Icon(play)),
        (Action::StepForward, Face::Icon(Icon::Forward)),
        (Action::LastStep, Face::Icon(Icon::ToEnd)),
        (Action::Slower, Face::Text("−")),
        (Action::Faster, Face::Text("+")),
    ];
    let row = ui.row(&mut place, 40.0);
    for (number, (action, face)) in buttons.into_iter().enumerate() {
        let rect = match number {
            _ if !is_roomy => ui.column(row, number, 7),
            0..5 => ui.column(row, number, 5),
            _ => ui.column(place, (number - 5) * 4, 5),
        };
        ui.button(action, rect, face);
    }
    if is_roomy {
        let speed = format!("{} steps a second", ui.app.speed()).replace("1 steps", "1 step");
        let middle = ui.column(place, 1, 5).combine_with(ui.column(place, 3, 5));
        ui.label(&speed, middle, 14.0, Align::Center, ui.theme.quiet_text);
    }
}
