//! How each action's button looks outside the menu, and the step view's rows of them.

use super::ui::{Caption, Ui, cut_top};
use crate::debugger::has_probes;
use crate::window::app::Action::{self, *};
use crate::window::app::{App, words};
use crate::window::paint::{Icon, around, inset};
use macroquad::math::Rect;

const STEP_CONTROL_HEIGHT: f32 = 38.0;
const WIDEST_STEP_CONTROL: f32 = 84.0;
const STEP_CONTROL_GAP: f32 = 3.0;

pub fn button(ui: &mut Ui, action: Action, rect: Rect) {
    ui.control(action.into(), name(ui.app, action), rect, caption(ui.app, action));
}

/// What a screen reader calls the button. It says what a press would do now.
fn name(app: &App, action: Action) -> &'static str {
    match action {
        Hint if app.play().is_over() && app.action_state(Hint).is_enabled => "Why?",
        // Outside the menu, these two are shown only while they are on.
        AutoPlay => "Stop",
        StepThrough => "Close the step view",
        _ => action.name(),
    }
}

fn caption(app: &App, action: Action) -> Caption {
    match action {
        NewBoard => Caption::Word("New"),
        Menu => Caption::Icon(Icon::Menu),
        Close | DismissNotice | StepThrough => Caption::Icon(Icon::Cross),
        AutoPlay => Caption::Icon(Icon::Stop),
        PlaySteps if app.stepper().next_step().is_none() => Caption::Icon(Icon::Play),
        PlaySteps | Pause => Caption::Icon(Icon::Pause),
        FirstStep => Caption::Icon(Icon::ToStart),
        StepBack => Caption::Icon(Icon::Back),
        StepForward => Caption::Icon(Icon::Forward),
        LastStep => Caption::Icon(Icon::ToEnd),
        Slower => Caption::Word("Slow"),
        Faster => Caption::Word("Fast"),
        ByLine if has_probes() => Caption::Word("Lines"),
        ByLine => Caption::Word("Reads"),
        StepInto => Caption::Word("Into"),
        StepOut => Caption::Word("Out"),
        _ => Caption::Name,
    }
}

/// They are the same on every screen, in one row or in two.
pub fn step_controls(ui: &mut Ui, bar: Rect) {
    let last = if ui.app.coach().auto_plays() {
        AutoPlay
    } else if words::offers_resume(ui.app) {
        Resume
    } else {
        Retry
    };
    let playback = [FirstStep, StepBack, PlaySteps, StepForward, LastStep, Slower, Faster];
    let others = [Code, ByLine, StepInto, StepOut, Undo, Hint, last];
    let actions = [playback, others].concat();

    ui.painter.fill(bar, ui.theme.bar);
    let inner = inset(bar, ui.px(4.0));
    let has_two_rows = inner.h > ui.px(2.0 * STEP_CONTROL_HEIGHT);
    let across = if has_two_rows { playback.len() } else { actions.len() };
    let width = inner.w.min(across as f32 * ui.px(WIDEST_STEP_CONTROL));
    let mut free = around(inner.center(), width, inner.h);
    for row_of_actions in actions.chunks(across) {
        let row = cut_top(&mut free, ui.px(STEP_CONTROL_HEIGHT));
        cut_top(&mut free, ui.px(STEP_CONTROL_GAP));
        let places = ui.split(row, &vec![1.0; across], STEP_CONTROL_GAP);
        for (&action, place) in row_of_actions.iter().zip(places) {
            button(ui, action, place);
        }
    }
}
