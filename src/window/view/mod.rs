//! Lays the screen out and paints it, anew for every frame. It changes nothing that it shows.

mod board;
mod buttons;
mod crash;
mod dialogs;
mod form;
mod game_list;
mod layout;
mod note;
mod pages;
mod scene;
mod status;
mod steps;
mod tiles;
mod ui;

pub use board::{paint_board, tiles_in_view};
pub use crash::crash_screen;
pub use layout::{BASE_SIZE, Monitor};
pub use scene::{Hold, Pointer, Scene};

use super::app::{App, Hand, words};
use super::camera::Camera;
use crate::sketch::Look;
use layout::Panes;
use ui::Ui;

pub fn scene(app: &App, game: Look, camera: &Camera, pointer: Pointer, monitor: Monitor) -> Scene {
    let panes = Panes::new(app, monitor);
    let Panes { screen, stage, room, .. } = panes;
    let viewport = camera.viewport(app.play().grid(), room);
    let pointed = match pointer.at {
        _ if app.dialogs().is_open() || app.games().is_paused() => None,
        Some(at) if app.hand() == Hand::Mouse => viewport.button_at(at),
        _ => Some(app.cursor()),
    };
    let note = words::note(app, game, pointed);
    let mut ui = Ui::new(app, pointer, screen, room.unit);
    status::status_bar(&mut ui, panes.status, panes.is_wide);
    panes.top_notice.inspect(|&place| note::top_notice(&mut ui, place));
    if app.games().is_paused() {
        note::pause_screen(&mut ui, stage);
    }
    panes.code.inspect(|&place| steps::code_panel(&mut ui, place));
    let panel = if app.stepper().is_on() { steps::panel } else { note::note_bar };
    panel(&mut ui, panes.panel, note.as_ref());
    panes.controls.inspect(|&place| buttons::step_controls(&mut ui, place));
    let dialog = app.dialogs().page().map(|page| dialogs::dialog(&mut ui, page));
    let (quads, widgets, unit, scale) = (ui.painter.quads, ui.widgets, room.unit, room.scale);
    Scene { quads, widgets, screen, stage, viewport, unit, scale, dialog, note, pointer, pointed }
}
