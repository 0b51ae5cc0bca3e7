//! Paints the board as the sketch drew it, and our overlays. [`paint_board`] lists the layers.
//!
//! Read it in this order. Each file uses only those before it.
//!
//! 1. `tints`: the colors that hints and the step view give to open buttons.
//! 2. `board_view`: what all the layers share.
//! 3. `marks`: the sketch's own drawing.
//! 4. `rulers`, `aids`, `calls` and `hints`: the overlays.

mod aids;
mod board_view;
mod calls;
mod hints;
mod marks;
mod rulers;
mod tints;

pub use board_view::tiles_in_view;

use super::outcome::page_color;
use super::scene::Scene;
use super::tiles::paint_tile;
use crate::sketch::{Canvas, Look, Mark, Tile};
use crate::window::app::{App, Device, StepFocus};
use crate::window::camera::Axis;
use crate::window::paint::{Quad, grid_line, inset};
use board_view::BoardView;

/// `game` is at the step on show, and `canvas` is what the sketch has drawn of it.
pub fn paint_board(app: &App, game: Look, scene: &Scene, canvas: &Canvas) -> Vec<Quad> {
    if app.hides_board() {
        return Vec::new();
    }
    let mut board = BoardView::new(app, game, scene, canvas);
    background(&mut board);
    board.painter.clip = scene.drawing_area();
    marks::paint(&mut board, &canvas.background_pen);

    board.painter.clip = scene.stage;
    border(&mut board);
    scroll_bars(&mut board);
    rulers::paint(&mut board);

    board.painter.clip = scene.drawing_area();
    marks::paint(&mut board, &canvas.button_pen);
    stand_ins_and_aids(&mut board);
    chord_frames(&mut board);
    marks::paint(&mut board, &canvas.board_pen);

    board.painter.clip = scene.viewport.view;
    calls::paint(&mut board);
    hints::paint(&mut board);
    aids::paint_neighbors(&mut board);
    if app.step_panes().focus == StepFocus::Board {
        // In its usual color, the cursor would look like the running call's ring.
        board.ring(app.cursor(), board.theme.accent);
    } else if app.device() == Device::Keyboard && !app.stepper().has_keys() {
        board.ring(app.cursor(), board.theme.cursor);
    }
    board.painter.quads
}

/// The `background` of either pen of the board fills the stage, behind all else.
fn background(board: &mut BoardView) {
    let color = page_color(board.app, board.theme);
    if color != board.app.theme().page {
        board.painter.fill(board.scene.stage, color);
    }
    let canvas = board.canvas;
    for mark in canvas.background_pen.marks.iter().chain(&canvas.board_pen.marks) {
        if let &Mark::Background(ink) = mark {
            board.painter.fill(board.scene.stage, board.theme.color(ink));
        }
    }
}

fn border(board: &mut BoardView) {
    // Buttons that are transformed from their first mark on, as hexagons are, fill no rectangle.
    let mut pairs = board.canvas.button_pen.marks.windows(2);
    if pairs.any(|pair| matches!(pair, [Mark::Button(..), Mark::Transform(_)])) {
        return;
    }
    // Only a margin may be in view.
    let visible = board.viewport.visible();
    if visible.w * visible.h == 0.0 {
        return;
    }
    let width = grid_line(board.viewport.tile);
    board.painter.frame(inset(visible, -width), width, board.theme.dark_edge);
}

fn scroll_bars(board: &mut BoardView) {
    let unit = board.scene.unit;
    for axis in Axis::BOTH {
        if let Some(bar) = board.viewport.scroll_bar(axis) {
            board.painter.rounded(inset(bar.thumb, 2.0 * unit), 3.0 * unit, board.theme.quiet_text);
        }
    }
}

/// Paints the aids on the covered buttons. In a move too long for the step view's record, it also
/// paints over each button that the sketch has drawn ahead of the step on show.
fn stand_ins_and_aids(board: &mut BoardView) {
    let BoardView { app, game, canvas, .. } = *board;
    let playback = app.stepper().playback();
    let has_aids = app.coach().aid().is_some() || app.play().has_questions();
    if !has_aids && playback.is_none() {
        return;
    }
    for (index, tile) in tiles_in_view(app, game, canvas) {
        let rect = board.viewport.rect(index);
        let has_stand_in =
            playback.is_some_and(|playback| playback.unrecorded_tile(index).is_some());
        if has_stand_in {
            let shown = if board.is_pushed_in(index) { Tile::Open(0) } else { tile };
            let open_color = board.tints.open_color(index);
            paint_tile(&mut board.painter, rect, shown, open_color, board.theme);
        }
        if matches!(tile, Tile::Covered | Tile::Flag) {
            aids::paint_on_covered(board, index, rect, tile == Tile::Flag);
        }
    }
}

/// Frames the buttons of a chord that is held down.
fn chord_frames(board: &mut BoardView) {
    if board.held.len() > 1 {
        for index in board.held.clone() {
            board.frame(index, board.theme.accent);
        }
    }
}
