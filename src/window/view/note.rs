//! The note bar under the board, the notice above the board, and the pause screen.
//!
//! The bar has the note, the footer's small print, and two groups of buttons. The coach's are on
//! the left and the game's on the right, so that none takes the place of one just pressed. Before
//! the first press, it has the levels instead.

use super::buttons::button;
use super::note_text::{note_and_footer, note_text};
use super::outcome::page_color;
use super::ui::{Caption, Ui, cut_bottom, cut_left, cut_right};
use crate::window::app::words::{self, BoardNote};
use crate::window::app::{Action, App, LEVEL_ACTIONS};
use crate::window::paint::{Icon, around, inset, square, text_width};
use macroquad::math::{Rect, vec2};

/// A note bar that is narrower than this has its buttons under its text.
const WIDE_BAR: f32 = 600.0;
const BUTTON_HEIGHT: f32 = 40.0;
const GAP: f32 = 5.0;
/// A coach's button is a square. This is its side with its gap.
const COACH_BUTTON_PITCH: f32 = BUTTON_HEIGHT + GAP;
/// The widths of the places for the game's buttons, each with its gap.
const SLOT_WIDTHS: [f32; 4] = [96.0, 64.0, 64.0, 45.0];

/// The button in each of those places. Each keeps its place, whichever of the others are there.
type Slots = [Option<Action>; SLOT_WIDTHS.len()];

/// Where the parts of the note bar are.
struct NoteBar {
    text: Rect,
    coach_buttons: Rect,
    game_buttons: Rect,
}

pub fn note_bar(ui: &mut Ui, bar: Rect, note: Option<&BoardNote>) {
    ui.painter.fill(bar, page_color(ui.app, ui.theme));
    let inner = inset(ui.middle_of(bar), ui.px(5.0));
    let coach_actions = coach_actions(ui.app);
    if words::offers_levels(ui.app) && coach_actions.is_empty() {
        return bar_with_levels(ui, inner, note);
    }
    let slots = game_actions(ui.app);
    let mut parts = if bar.w >= ui.px(WIDE_BAR) {
        buttons_beside_text(ui, inner, coach_actions, &slots)
    } else {
        buttons_under_text(ui, inner, coach_actions)
    };

    note_and_footer(ui, parts.text, note);

    let height = ui.px(BUTTON_HEIGHT);
    for &action in coach_actions {
        let mut column = cut_left(&mut parts.coach_buttons, height);
        cut_left(&mut parts.coach_buttons, ui.px(GAP));
        button(ui, action, cut_bottom(&mut column, height));
    }

    let mut column = cut_right(&mut parts.game_buttons, slots_width(ui));
    let row = cut_bottom(&mut column, height);
    for (slot, place) in slots.into_iter().zip(ui.split(row, &SLOT_WIDTHS, GAP)) {
        if let Some(action) = slot {
            button(ui, action, place);
        }
    }
}

fn bar_with_levels(ui: &mut Ui, mut free: Rect, note: Option<&BoardNote>) {
    let mut actions = LEVEL_ACTIONS.to_vec();
    actions.retain(|&action| ui.app.action_state(action).is_enabled);
    if words::offers_resume(ui.app) {
        actions.insert(0, Action::Resume);
    }
    // In units, each with its gap.
    let width_of = |action: &Action| text_width(action.name(), 16.0) + 22.0;
    let widths: Vec<f32> = actions.iter().map(width_of).collect();

    let row = if free.w >= ui.px(WIDE_BAR) {
        cut_left(&mut free, ui.px(6.0));
        let width = ui.px(widths.iter().sum()).min(free.w / 2.0);
        let column = cut_right(&mut free, width);
        cut_right(&mut free, ui.px(10.0));
        around(column.center(), column.w, ui.px(BUTTON_HEIGHT))
    } else {
        let row = cut_bottom(&mut free, ui.px(BUTTON_HEIGHT));
        cut_left(&mut free, ui.px(4.0));
        cut_right(&mut free, ui.px(4.0));
        row
    };
    note_and_footer(ui, free, note);
    for (action, place) in actions.into_iter().zip(ui.split(row, &widths, GAP)) {
        button(ui, action, place);
    }
}

fn coach_actions(app: &App) -> &'static [Action] {
    if app.coach().auto_plays() {
        &[Action::AutoPlay, Action::Slower, Action::Faster]
    } else if app.coach().is_walking() {
        &[Action::StepBack, Action::StepForward]
    } else {
        &[]
    }
}

fn game_actions(app: &App) -> Slots {
    let play = app.play();
    let can_retry = play.is_over() && !app.stepper().is_behind();
    let can_resume = !play.is_over() && words::offers_resume(app) && !app.coach().auto_plays();
    let has_begun = play.history().done > 0 || play.can_redo();
    // In a pause, Continue stands in for Pause.
    let can_pause = has_begun && !app.games().is_paused();
    let first = if can_retry {
        Some(Action::Retry)
    } else if can_resume {
        Some(Action::Resume)
    } else {
        None
    };
    [
        first,
        has_begun.then_some(Action::Undo),
        has_begun.then_some(Action::Hint),
        can_pause.then_some(Action::Pause),
    ]
}

/// In pixels.
fn slots_width(ui: &Ui) -> f32 {
    ui.px(SLOT_WIDTHS.iter().sum::<f32>() - GAP)
}

fn buttons_beside_text(ui: &Ui, inner: Rect, coach_actions: &[Action], slots: &Slots) -> NoteBar {
    let mut text = inner;
    cut_left(&mut text, ui.px(6.0));
    let game_buttons = text;
    // The first slot is mostly empty, and then the text may use it.
    let lent_to_text = if slots[0].is_none() { SLOT_WIDTHS[0] } else { 0.0 };
    cut_right(&mut text, slots_width(ui) + ui.px(6.0 - lent_to_text));
    let coach_buttons = cut_left(&mut text, ui.px(coach_actions.len() as f32 * COACH_BUTTON_PITCH));
    NoteBar { text, coach_buttons, game_buttons }
}

fn buttons_under_text(ui: &Ui, inner: Rect, coach_actions: &[Action]) -> NoteBar {
    let mut text = inner;
    let game_buttons = cut_bottom(&mut text, ui.px(BUTTON_HEIGHT));
    let both_fit = game_buttons.w >= slots_width(ui) + ui.px(2.0 * COACH_BUTTON_PITCH);
    let coach_row = if both_fit || coach_actions.is_empty() {
        game_buttons
    } else {
        cut_bottom(&mut text, ui.px(BUTTON_HEIGHT + GAP))
    };
    cut_left(&mut text, ui.px(3.0));
    NoteBar { text, coach_buttons: Rect { h: ui.px(BUTTON_HEIGHT), ..coach_row }, game_buttons }
}

pub fn top_notice(ui: &mut Ui, place: Rect) {
    ui.painter.fill(place, ui.theme.notice);
    let note = BoardNote::Notice(ui.app.notices().at_start().unwrap_or_default().into());
    note_text(ui, inset(place, ui.px(4.0)), &note, 15.0);
}

pub fn pause_screen(ui: &mut Ui, stage: Rect) {
    let icon = square(stage.center() - vec2(0.0, ui.px(44.0)), ui.px(80.0));
    ui.painter.icon(Icon::Pause, icon, ui.theme.quiet_text);
    let rect = around(stage.center() + vec2(0.0, ui.px(30.0)), ui.px(150.0), ui.px(48.0));
    ui.control(Action::Pause.into(), "Continue", rect, Caption::Name);
}
