//! Row and column numbers, for as long as a sentence may name a place. They are outside the
//! margins, which are the sketch's.

use super::board_view::BoardView;
use crate::window::camera::Axis;
use crate::window::paint::{around, text_width};
use macroquad::math::vec2;

pub fn paint(board: &mut BoardView) {
    let app = board.app;
    if board.hint().is_none() && !app.stepper().is_on() && !app.coach().shows_neighbors() {
        return;
    }
    let marked = marked_button(board).map(|index| app.play().grid().signed_place(index));
    let size = text_size(board);
    ruler(board, Axis::Across, size, marked.map(|(_, col)| col));
    ruler(board, Axis::Down, size, marked.map(|(row, _)| row));
}

/// The button whose row and column stand out.
fn marked_button(board: &BoardView) -> Option<usize> {
    let app = board.app;
    if let Some(playback) = app.stepper().playback()
        && app.stepper().is_behind()
    {
        playback.subject()
    } else if app.coach().shows_neighbors() && board.scene.pointed.is_some() {
        board.scene.pointed
    } else {
        board.hint().map(|hint| hint.index)
    }
}

/// The width of the widest number below `end`.
fn widest_number(end: i32, size: f32) -> f32 {
    let digits = (end - 1).max(1).to_string().len();
    text_width(&"0".repeat(digits), size)
}

/// In pixels. It suits the buttons, and fits the room above and to the left of the board.
fn text_size(board: &BoardView) -> f32 {
    let unit = board.scene.unit;
    let wanted = (board.viewport.tile * 0.55).clamp(11.0 * unit, 22.0 * unit);
    let margin = board.viewport.visible_with_margins().point() - board.scene.stage.point();
    let fits_above = margin.y / 1.4;
    let fits_beside = margin.x / (widest_number(board.canvas.rows().end, 1.0) + 0.5);
    wanted.min(fits_above).min(fits_beside).floor()
}

/// The column numbers go across, and the row numbers go down.
fn ruler(board: &mut BoardView, axis: Axis, size: f32, marked: Option<i32>) {
    let BoardView { theme, viewport, canvas, .. } = *board;
    let numbers = if axis == Axis::Across { canvas.cols() } else { canvas.rows() };
    let width = widest_number(numbers.end, size);
    // Where buttons are small, only every so many get their number.
    let room_needed = if axis == Axis::Across { width * 1.1 } else { size };
    let every = (room_needed / viewport.tile).ceil().max(1.0) as i32;

    let visible = viewport.visible_with_margins();
    let start = axis.of(visible.point());
    let in_view = start..start + axis.of(visible.size());
    for number in numbers {
        let along = axis.of(viewport.board().point()) + (number as f32 + 0.5) * viewport.tile;
        let is_marked = marked == Some(number);
        let is_near_marked = marked.is_some_and(|marked| (marked - number).abs() < every);
        let has_room = number % every == 0 && !is_near_marked;
        if !in_view.contains(&along) || !(is_marked || has_room) {
            continue;
        }
        let middle = match axis {
            Axis::Across => vec2(along, visible.y - size * 0.75),
            Axis::Down => vec2(visible.x - width / 2.0 - size * 0.3, along),
        };
        let pill = around(middle, width + size * 0.4, size * 1.25);
        if is_marked {
            board.painter.rounded(pill, size * 0.3, theme.accent);
        }
        let color = if is_marked { theme.on_accent } else { theme.quiet_text };
        board.painter.centered(&number.to_string(), pill, size, color);
    }
}
