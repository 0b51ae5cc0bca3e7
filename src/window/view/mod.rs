//! Lays the screen out and paints it, anew for every frame. It changes nothing that it shows.
//!
//! | Word | Meaning |
//! |---|---|
//! | unit | A logical pixel, or more in a large window or with large text |
//! | scene | One frame's layout: where the board and the controls are, and all other quads |
//! | pane | One of the screen's main parts, such as the status bar |
//! | stage | The pane that holds the board, with its row numbers and scroll bars |
//! | control | A button, switch or field of ours, as opposed to a button of the board |
//! | widget | A control, together with the choice that it makes |
//! | `free` | The part of a pane that is not used yet. Code cuts what it needs off one side. |
//!
//! A `Rect` is always in pixels. A bare size is in units, and `px` turns it into pixels.
//!
//! Read it in this order. Each file uses only those before it.
//!
//! 1. `scene`: the result. `metrics`: the size of a unit.
//! 2. `ui`: cutting rectangles, text, and controls. `outcome`: the colors of a win and a loss.
//! 3. `buttons`, `status`, `note_text`, `note` and `steps`: what is in the panes.
//! 4. `layout`: divides the screen into panes.
//! 5. `form`, `game_list`, `menu`, `pages` and `dialogs`: what opens over them.
//! 6. `tiles` and `board`: the board, which is painted later, once the sketch has drawn.
//! 7. `crash`: the screen that replaces all this after a crash.

mod board;
mod buttons;
mod crash;
mod dialogs;
mod form;
mod game_list;
mod layout;
mod menu;
mod metrics;
mod note;
mod note_text;
mod outcome;
mod pages;
mod scene;
mod status;
mod steps;
mod tiles;
mod ui;

pub use board::{paint_board, tiles_in_view};
pub use crash::crash_screen;
pub use metrics::{BASE_SIZE, WindowMetrics};
pub use scene::{Hold, Pointer, Scene, ScrollArea};

use super::app::words::{self, BoardNote, Fit};
use super::app::{Action, App, Device, LEVEL_ACTIONS};
use super::camera::{Camera, Room, Viewport};
use crate::sketch::Look;
use layout::Panes;
use ui::Ui;

/// Lays out one frame.
pub fn scene(
    app: &App,
    game: Look,
    camera: &Camera,
    pointer: Pointer,
    metrics: WindowMetrics,
) -> Scene {
    let panes = Panes::new(app, metrics, app.play().grid());
    let viewport = camera.viewport(app.play().grid(), app.arrangement(), panes.room);
    let pointed = pointed_button(app, &viewport, pointer);
    let fit = fit(app, metrics, panes.room);
    let note = words::note(app, game, pointed, fit);

    let mut ui = Ui::new(app, pointer, panes.screen, panes.room.unit);
    if let Fit::TooLarge(level) = fit {
        ui.recommended = level;
    }
    fill_panes(&mut ui, &panes, note.as_ref());
    let quads_under_dialog = ui.painter.quads.len();
    let dialog = app.dialogs().page().map(|page| dialogs::dialog(&mut ui, page));

    Scene {
        dialog_quads: ui.painter.quads.len() - quads_under_dialog,
        quads: ui.painter.quads,
        widgets: ui.widgets,
        scroll_areas: ui.scroll_areas,
        screen: panes.screen,
        stage: panes.stage,
        viewport,
        unit: panes.room.unit,
        scale: panes.room.scale,
        dialog,
        note,
        pointer,
        pointed,
    }
}

/// Only the note before the first move speaks of it.
fn fit(app: &App, metrics: WindowMetrics, room: Room) -> Fit {
    if !app.awaits_first_move() || room.shows_whole(app.play().grid(), &app.arrangement()) {
        return Fit::Whole;
    }
    let fits = |grid| Panes::new(app, metrics, grid).room.shows_whole(grid, &app.arrangement());
    let would_fit = |&action: &Action| {
        let is_offered = words::offers_levels(app) && app.action_state(action).is_enabled;
        is_offered && action.level().is_some_and(|level| fits(level.grid))
    };
    Fit::TooLarge(LEVEL_ACTIONS.into_iter().rfind(would_fit))
}

/// The button under the mouse, or for the keyboard and a finger the one with the cursor.
fn pointed_button(app: &App, viewport: &Viewport, pointer: Pointer) -> Option<usize> {
    if app.dialogs().is_open() || app.games().is_paused() {
        return None;
    }
    match pointer.at {
        Some(at) if app.device() == Device::Mouse => viewport.button_at(at),
        _ => Some(app.cursor()),
    }
}

/// Tab goes through the controls in the order in which they are added here.
fn fill_panes(ui: &mut Ui, panes: &Panes, note: Option<&BoardNote>) {
    if let Some(place) = panes.step_controls {
        steps::controls(ui, place, panes.is_wide);
    }
    status::status_bar(ui, panes.status, panes.is_wide);
    if let Some(place) = panes.top_notice {
        note::top_notice(ui, place);
    }
    if ui.app.games().is_paused() {
        note::pause_screen(ui, panes.stage);
    }
    if let Some(place) = panes.code {
        steps::code_panel(ui, place);
    }
    if ui.app.stepper().is_on() {
        steps::panel(ui, panes.panel, note);
    } else {
        note::note_bar(ui, panes.panel, note);
    }
}
