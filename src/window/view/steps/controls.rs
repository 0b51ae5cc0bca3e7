//! The controls of the step view, which are the same on every screen.

use crate::debugger::has_probes;
use crate::window::app::{Action, words};
use crate::window::paint::{Icon, inset};
use crate::window::view::ui::{Legend, Ui, cut_left};
use macroquad::math::Rect;

const HEIGHT: f32 = 38.0;
const WIDEST: f32 = 84.0;

pub fn controls(ui: &mut Ui, place: Rect) {
    use {
        Action::*,
        Legend::{Sign, Text},
    };
    let app = ui.app;
    let named = |action: Action, legend| (action, action.name(), legend);
    let icon = |action, icon| named(action, Legend::Icon(icon));
    let is_over = app.play().is_over() && !app.stepper().is_behind();
    let (last, name) = match () {
        _ if app.coach().auto_plays() => (AutoPlay, "Stop"),
        _ if words::offers_resume(app) => (Resume, "Resume"),
        _ => (Retry, "Retry"),
    };
    let hint = if is_over && app.action_state(Hint).is_enabled { "Why?" } else { "Hint" };
    let all = [
        icon(FirstStep, Icon::ToStart),
        icon(StepBack, Icon::Back),
        icon(PlaySteps, if app.stepper().next_step().is_some() { Icon::Pause } else { Icon::Play }),
        icon(StepForward, Icon::Forward),
        icon(LastStep, Icon::ToEnd),
        named(Slower, Sign("−")),
        named(Faster, Sign("+")),
        named(Code, Text("Code")),
        named(ByLine, Text(if has_probes() { "Lines" } else { "Reads" })),
        named(StepInto, Text("Into")),
        named(StepOut, Text("Out")),
        named(Undo, Text("Undo")),
        (Hint, hint, Text(hint)),
        (last, name, Text(name)),
    ];
    ui.painter.fill(place, ui.theme.bar);
    let mut place = inset(place, ui.px(4.0));
    let across = all.len() / if place.h > ui.px(2.0 * HEIGHT) { 2 } else { 1 };
    let spare = (place.w - across as f32 * ui.px(WIDEST)).max(0.0);
    cut_left(&mut place, spare / 2.0);
    let (gap, pitch) = (ui.px(3.0), (place.w - spare / 2.0 + ui.px(3.0)) / across as f32);
    for (number, (action, name, legend)) in all.into_iter().enumerate() {
        let x = place.x + (number % across) as f32 * pitch;
        let y = place.y + (number / across) as f32 * (ui.px(HEIGHT) + gap);
        ui.control(action.into(), name, Rect::new(x, y, pitch - gap, ui.px(HEIGHT)), legend);
    }
}
