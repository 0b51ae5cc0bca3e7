//! Row and column numbers, for as long as a sentence may name a place.

use super::BoardView;
use crate::window::paint::{around, text_width};
use macroquad::math::vec2;

pub fn paint(board: &mut BoardView) {
    let BoardView { app, theme, scene, viewport, canvas, .. } = *board;
    let hint = board.hint();
    if hint.is_none() && !app.stepper().is_on() && !app.coach().shows_neighbors() {
        return;
    }
    let marked = match app.stepper().playback().filter(|_| app.stepper().is_behind()) {
        Some(playback) => playback.subject(),
        None => scene.pointed.filter(|_| app.coach().shows_neighbors()).or(hint.map(|it| it.index)),
    };
    let marked = marked.map(|index| app.play().grid().signed_place(index));
    let (whole, visible, tile) = (viewport.board(), viewport.visible(), viewport.tile);
    let room = visible.point() - scene.stage.point();
    let zeros = |count: i32| "0".repeat((count - 1).max(1).to_string().len());
    let row_room = room.x / (text_width(&zeros(canvas.rows().end), 1.0) + 0.5);
    let size = (tile * 0.55).clamp(11.0 * scene.unit, 22.0 * scene.unit);
    let size = size.min(room.y / 1.4).min(row_room).floor();
    for (axis, numbers) in [(0, canvas.cols()), (1, canvas.rows())] {
        let widest = text_width(&zeros(numbers.end), size);
        let every = ((if axis == 0 { widest * 1.1 } else { size }) / tile).ceil().max(1.0) as i32;
        let marked = marked.map(|(row, col)| [col, row][axis]);
        for number in numbers {
            let along = whole.point()[axis] + (number as f32 + 0.5) * tile;
            let start = visible.point()[axis];
            let is_marked = marked == Some(number);
            let is_crowded =
                number % every != 0 || marked.is_some_and(|it| (it - number).abs() < every);
            if !(start..start + visible.size()[axis]).contains(&along) || is_crowded && !is_marked {
                continue;
            }
            let at = match axis {
                0 => vec2(along, visible.y - size * 0.75),
                _ => vec2(visible.x - widest / 2.0 - size * 0.3, along),
            };
            let pill = around(at, widest + size * 0.4, size * 1.25);
            if is_marked {
                board.painter.rounded(pill, size * 0.3, theme.accent);
            }
            let color = if is_marked { theme.on_accent } else { theme.quiet_text };
            board.painter.centered(&number.to_string(), pill, size, color);
        }
    }
}
