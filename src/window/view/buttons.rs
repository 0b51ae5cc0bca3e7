//! How each action's button looks outside the menu, and the rows of them under the board.

use super::ui::{Legend, Ui, cut_top};
use crate::debugger::has_probes;
use crate::window::app::Action::{self, *};
use crate::window::app::{App, words};
use crate::window::paint::{Icon, around, inset};
use macroquad::math::Rect;

/// Of a control of the step view.
const HEIGHT: f32 = 38.0;
const WIDEST: f32 = 84.0;

pub fn button(ui: &mut Ui, action: Action, rect: Rect) {
    let app = ui.app;
    let name = match action {
        Hint if app.play().is_over() && app.action_state(Hint).is_enabled => "Why?",
        AutoPlay => "Stop",
        StepThrough => "Close the step view",
        _ => action.name(),
    };
    let legend = match action {
        NewBoard => Legend::Word("New"),
        Menu => Legend::Icon(Icon::Menu),
        Close | DismissNotice | StepThrough => Legend::Icon(Icon::Cross),
        AutoPlay => Legend::Icon(Icon::Stop),
        PlaySteps if app.stepper().next_step().is_none() => Legend::Icon(Icon::Play),
        PlaySteps | Pause => Legend::Icon(Icon::Pause),
        FirstStep => Legend::Icon(Icon::ToStart),
        StepBack => Legend::Icon(Icon::Back),
        StepForward => Legend::Icon(Icon::Forward),
        LastStep => Legend::Icon(Icon::ToEnd),
        Slower => Legend::Word("Slow"),
        Faster => Legend::Word("Fast"),
        ByLine => Legend::Word(if has_probes() { "Lines" } else { "Reads" }),
        StepInto => Legend::Word("Into"),
        StepOut => Legend::Word("Out"),
        _ => Legend::Name,
    };
    ui.control(action.into(), name, rect, legend);
}

/// They have the left end of the note bar, so that none takes the place of one just pressed.
pub fn tools(app: &App) -> &'static [Action] {
    match app.coach() {
        coach if coach.auto_plays() => &[AutoPlay, Slower, Faster],
        coach if coach.is_walking() => &[StepBack, StepForward],
        _ => &[],
    }
}

/// Those at its right end. Each has its own place, whichever of the others are there.
pub fn slots(app: &App) -> [Option<Action>; 4] {
    let play = app.play();
    let first = match play.is_over() {
        true => (!app.stepper().is_behind()).then_some(Retry),
        false => (words::offers_resume(app) && !app.coach().auto_plays()).then_some(Resume),
    };
    let has_begun = play.history().done > 0 || play.can_redo();
    let [undo, hint, pause] = [Undo, Hint, Pause].map(|it| has_begun.then_some(it));
    // In a pause, Continue is that control.
    [first, undo, hint, pause.filter(|_| !app.games().is_paused())]
}

/// They are the same on every screen, in one row or in two.
pub fn step_controls(ui: &mut Ui, place: Rect) {
    let last = match ui.app {
        app if app.coach().auto_plays() => AutoPlay,
        app if words::offers_resume(app) => Resume,
        _ => Retry,
    };
    let all = [
        [FirstStep, StepBack, PlaySteps, StepForward, LastStep, Slower, Faster],
        [Code, ByLine, StepInto, StepOut, Undo, Hint, last],
    ];
    ui.painter.fill(place, ui.theme.bar);
    let (all, place) = (all.as_flattened(), inset(place, ui.px(4.0)));
    let across = all.len() / if place.h > ui.px(2.0 * HEIGHT) { 2 } else { 1 };
    let mut free = around(place.center(), place.w.min(across as f32 * ui.px(WIDEST)), place.h);
    for actions in all.chunks(across) {
        let places = ui.split(cut_top(&mut free, ui.px(HEIGHT)), &vec![1.0; across], 3.0);
        actions.iter().zip(places).for_each(|(&action, rect)| button(ui, action, rect));
        cut_top(&mut free, ui.px(3.0));
    }
}
