//! The step view's bar of buttons. Stepping comes first and is largest, and then how to step.
//! Whatever plays the game, such as Undo, is in the menu.

use crate::debugger::has_probes;
use crate::window::app::Action::{self, *};
use crate::window::app::App;
use crate::window::paint::{around, inset};
use crate::window::view::buttons::button;
use crate::window::view::ui::{Ui, cut_top};
use macroquad::math::Rect;

// These are in units.
const MARGIN: f32 = 4.0;
const FIRST_ROW_HEIGHT: f32 = 38.0;
const SECOND_ROW_HEIGHT: f32 = 30.0;
const GAP: f32 = 3.0;
const GAP_BETWEEN_GROUPS: f32 = 18.0;
/// What a share of a row's width is at most.
const WIDEST_SHARE: f32 = 76.0;

/// Buttons that belong together.
type Group = Vec<Action>;

/// In units. Only a wide screen has the buttons in one row.
pub fn controls_height(is_wide: bool) -> f32 {
    let second_row = if is_wide { 0.0 } else { GAP + SECOND_ROW_HEIGHT };
    2.0 * MARGIN + FIRST_ROW_HEIGHT + second_row
}

/// They are the same on every screen.
pub fn controls(ui: &mut Ui, bar: Rect, is_wide: bool) {
    ui.painter.fill(bar, ui.theme.bar);
    let groups = groups(ui.app);
    let mut free = inset(bar, ui.px(MARGIN));
    let first_row = cut_top(&mut free, ui.px(FIRST_ROW_HEIGHT));
    if is_wide {
        row_of_groups(ui, first_row, &groups);
    } else {
        cut_top(&mut free, ui.px(GAP));
        row_of_groups(ui, first_row, &groups[..1]);
        row_of_groups(ui, free, &groups[1..]);
    }
}

fn groups(app: &App) -> Vec<Group> {
    let play_or_stop = if app.coach().auto_plays() { AutoPlay } else { PlaySteps };
    let mut groups = vec![vec![FirstStep, StepBack, play_or_stop, StepForward, LastStep]];
    if has_probes() {
        groups.push(vec![StepInto, StepOut]);
    }
    groups.push(vec![Code, ByLine]);
    groups.push(vec![Slower, Faster]);
    groups
}

/// A button's share of its row's width.
fn share(action: Action) -> f32 {
    match action {
        StepBack | StepForward => 1.6,
        _ => 1.0,
    }
}

fn row_of_groups(ui: &mut Ui, row: Rect, groups: &[Group]) {
    let shares_of = |group: &Group| group.iter().copied().map(share).collect::<Vec<f32>>();
    let group_shares: Vec<f32> = groups.iter().map(|group| shares_of(group).iter().sum()).collect();
    let widest = ui.px(WIDEST_SHARE * group_shares.iter().sum::<f32>());
    let row = around(row.center(), row.w.min(widest), row.h);
    for (group, place) in groups.iter().zip(ui.split(row, &group_shares, GAP_BETWEEN_GROUPS)) {
        for (&action, rect) in group.iter().zip(ui.split(place, &shares_of(group), GAP)) {
            button(ui, action, rect);
        }
    }
}
