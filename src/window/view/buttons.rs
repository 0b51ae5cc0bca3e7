//! How each action's button looks outside the menu.

use super::ui::{Caption, Ui};
use crate::debugger::has_probes;
use crate::window::app::Action::{self, *};
use crate::window::app::App;
use crate::window::paint::Icon;
use macroquad::math::Rect;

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
        NewBoard => Caption::Explained("New", "any size"),
        Restart if app.restart_keeps_mines() => Caption::Explained("Restart", "same mines"),
        Restart => Caption::Explained("Restart", "same size"),
        Retry => Caption::Explained("Retry", "same mines"),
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
