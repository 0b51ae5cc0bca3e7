//! The step view on the board: the tree of calls, and the order in which the buttons opened.

use super::board_view::{BoardView, tiles_in_view};
use crate::debugger::Playback;
use crate::window::paint::{Icon, square, text_width};
use crate::window::theme::Rgb;
use macroquad::math::{Rect, vec2};

/// In units. A smaller number cannot be read.
const SMALLEST_RANK: f32 = 8.0;
/// The widths of arrows, as shares of a button's side.
const THIN_ARROW: f32 = 0.04;
const THICK_ARROW: f32 = 0.08;

pub fn paint(board: &mut BoardView) {
    let Some(playback) = board.app.stepper().playback() else { return };
    let theme = board.theme;
    if let Some(index) = playback.looked_at() {
        board.frame(index, theme.accent);
    }
    if let Some(index) = playback.subject() {
        board.ring(index, theme.text);
    }
    for call in playback.arrows() {
        arrow(board, call.from, call.to, THIN_ARROW, theme.arrow);
    }

    // The running call is first. It loses its thick arrow at the step where it returns.
    let stack: Vec<_> = playback.stack().collect();
    let returned = if playback.is_returning() { 1 } else { 0 };
    for pair in stack.windows(2).skip(returned) {
        let called = pair[0].button;
        let caller = pair[1].button;
        arrow(board, caller, called, THICK_ARROW, theme.accent);
    }
    if let Some(running) = stack.first() {
        for index in playback.skipped(running) {
            skip_mark(board, index);
        }
    }
    ranks(board, playback);
}

/// From one button to another. It stops short of the number that the second may show.
fn arrow(board: &mut BoardView, from: usize, to: usize, weight: f32, color: Rgb) {
    let side = board.viewport.tile;
    let start = board.viewport.rect(from).center();
    let end = board.viewport.rect(to).center();
    let direction = (end - start).normalize_or_zero();
    let width = (side * weight).max(1.0);

    // A diagonal arrow reaches further, past the rank in the corner.
    let is_diagonal = direction.x * direction.y != 0.0;
    let gap = if is_diagonal { 0.17 } else { 0.27 };
    let tip = end - direction * side * gap;
    let head_length = side * 0.1 + width * 1.3;
    let neck = tip - direction * head_length;
    let barb = direction.perp() * head_length * 0.6;

    board.painter.ellipse(square(start, width * 2.4), 0.0, color);
    board.painter.line(start, neck, width, color);
    board.painter.triangle([tip, neck + barb, neck - barb], 0.0, color);
}

/// A cross on a button that the running call has looked at and not pressed.
fn skip_mark(board: &mut BoardView, index: usize) {
    let rect = board.viewport.rect(index);
    let middle = rect.point() + vec2(0.8, 0.2) * rect.w;
    let badge = square(middle, (rect.w * 0.3).round());
    board.painter.ellipse(badge, 0.0, board.theme.quiet_text);
    board.painter.icon(Icon::Cross, square(middle, badge.w * 0.8), board.theme.open);
}

/// Numbers the buttons in the order in which they opened, if they are large enough.
fn ranks(board: &mut BoardView, playback: &Playback) {
    let viewport = board.viewport;
    let size = (viewport.tile * 0.23).max(SMALLEST_RANK * board.scene.unit);
    if size > viewport.tile * 0.36 {
        return;
    }
    for (index, _) in tiles_in_view(board.app, board.game, board.canvas) {
        let Some(rank) = playback.rank(index) else { continue };
        let text = (rank + 1).to_string();
        let rect = viewport.rect(index);
        let width = text_width(&text, size) + size * 0.35;
        let plate = Rect::new(rect.x + 1.0, rect.y + 1.0, width, size * 1.1);
        board.painter.rounded(plate, size * 0.25, board.theme.open);
        board.painter.centered(&text, plate, size, board.theme.quiet_text);
    }
}
