//! The step view on the board: the tree of calls, and the order in which the buttons opened.

use super::board_view::BoardView;
use crate::debugger::{Phase, Playback};
use crate::window::paint::{Align, Icon, square, text_width};
use crate::window::theme::{Rgb, mix};
use macroquad::math::{Rect, vec2};

/// Smaller than this, in units, the number of a button cannot be read.
const SMALLEST_RANK: f32 = 8.0;

/// Opened buttons fade from the first to the last, which shows a snake or a ripple at a glance.
pub fn floor(board: &BoardView, index: usize) -> Option<Rgb> {
    let (playback, theme) = (board.app.stepper().playback()?, board.theme);
    match playback.phase(index) {
        Phase::Untouched => None,
        Phase::Current => Some(theme.current),
        Phase::Waiting => Some(theme.waiting),
        Phase::Opened => {
            let (rank, all) = playback.rank(index)?;
            Some(mix(theme.opened_first, theme.opened_last, rank as f32 / all as f32))
        }
    }
}

pub fn paint(board: &mut BoardView) {
    let (app, theme) = (board.app, board.theme);
    let Some(playback) = app.stepper().playback() else { return };
    playback.looked_at().inspect(|&index| board.frame(index, theme.accent));
    playback.subject().inspect(|&index| board.ring(index, theme.text));
    for (caller, called) in playback.branches() {
        arrow(board, caller, called, 0.04, theme.win_text);
    }
    let stack: Vec<_> = playback.stack().collect();
    for (number, pair) in stack.windows(2).enumerate() {
        let (called, caller) = (pair[0].index, pair[1].index);
        if number > 0 || !playback.is_returning() {
            arrow(board, caller, called, 0.08, theme.accent);
        }
    }
    if let Some(running) = stack.first() {
        playback.skipped(running).into_iter().for_each(|index| skip_mark(board, index));
    }
    ranks(board, playback);
}

/// It stops short of the number that its button may show. `weight` is a part of a button's side.
fn arrow(board: &mut BoardView, from: usize, to: usize, weight: f32, color: Rgb) {
    let (side, painter) = (board.viewport.tile, &mut board.painter);
    let (from, to) = (board.viewport.rect(from).center(), board.viewport.rect(to).center());
    let (way, width) = ((to - from).normalize_or_zero(), (side * weight).max(1.0));
    let head = side * 0.1 + width * 1.3;
    // A diagonal one reaches further, past the number in the corner.
    let tip = to - way * side * if way.x * way.y == 0.0 { 0.27 } else { 0.17 };
    let (neck, barb) = (tip - way * head, way.perp() * head * 0.6);
    painter.ellipse(square(from, width * 2.4), 0.0, color);
    painter.line(from, neck, width, color);
    painter.triangle([tip, neck + barb, neck - barb], color);
}

/// On a button that the running call has looked at and not pressed.
fn skip_mark(board: &mut BoardView, index: usize) {
    let rect = board.viewport.rect(index);
    let badge =
        square(vec2(rect.right(), rect.y) + vec2(-0.2, 0.2) * rect.w, (rect.w * 0.3).round());
    board.painter.ellipse(badge, 0.0, board.theme.quiet_text);
    board.painter.icon(Icon::Cross, square(badge.center(), badge.w * 0.8), board.theme.open);
}

fn ranks(board: &mut BoardView, playback: &Playback) {
    let (viewport, grid) = (board.viewport, board.app.play().grid());
    let size = (viewport.tile * 0.23).max(SMALLEST_RANK * board.unit);
    if size > viewport.tile * 0.36 {
        return;
    }
    let canvas = viewport.canvas();
    for index in
        canvas.rows().flat_map(|row| canvas.cols().filter_map(move |col| grid.find(row, col)))
    {
        let Some((rank, _)) = playback.rank(index) else { continue };
        let (text, rect) = ((rank + 1).to_string(), viewport.rect(index));
        let plate = Rect::new(
            rect.x + 1.0,
            rect.y + 1.0,
            text_width(&text, size) + size * 0.35,
            size * 1.1,
        );
        board.painter.rounded(plate, size * 0.25, board.theme.open);
        board.painter.text(&text, plate.center(), size, Align::Center, board.theme.quiet_text);
    }
}
