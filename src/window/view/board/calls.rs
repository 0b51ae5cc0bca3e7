//! The step view on the board: the tree of calls, and the order in which the buttons opened.

use super::{BoardView, tiles_in_view};
use crate::debugger::Playback;
use crate::window::app::App;
use crate::window::paint::{Icon, square, text_width};
use crate::window::theme::{Rgb, mix};
use macroquad::math::{Rect, vec2};

/// Smaller than this, in units, the number of a button cannot be read.
const SMALLEST_RANK: f32 = 8.0;

/// The button that the step is about, and those whose calls wait.
pub fn floors(app: &App) -> Vec<(usize, Rgb)> {
    let Some(playback) = app.stepper().playback() else { return Vec::new() };
    let current = playback.subject().filter(|_| !playback.is_at_start());
    let waiting = playback.stack().skip(1).map(|call| (call.index, app.theme().waiting));
    current.map(|index| (index, app.theme().current)).into_iter().chain(waiting).collect()
}

/// Opened buttons fade from the first to the last, which shows a snake or a ripple at a glance.
pub fn fade(&BoardView { app, theme, .. }: &BoardView, index: usize) -> Option<Rgb> {
    let (rank, all) = app.stepper().playback()?.rank(index)?;
    Some(mix(theme.opened_first, theme.opened_last, rank as f32 / all as f32))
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
    painter.triangle([from, neck, from], width, color);
    painter.triangle([tip, neck + barb, neck - barb], 0.0, color);
}

/// On a button that the running call has looked at and not pressed.
fn skip_mark(board: &mut BoardView, index: usize) {
    let rect = board.viewport.rect(index);
    let middle = rect.point() + vec2(0.8, 0.2) * rect.w;
    let badge = square(middle, (rect.w * 0.3).round());
    board.painter.ellipse(badge, 0.0, board.theme.quiet_text);
    board.painter.icon(Icon::Cross, square(middle, badge.w * 0.8), board.theme.open);
}

fn ranks(board: &mut BoardView, playback: &Playback) {
    let viewport = board.viewport;
    let size = (viewport.tile * 0.23).max(SMALLEST_RANK * board.scene.unit);
    if size > viewport.tile * 0.36 {
        return;
    }
    for (index, _) in tiles_in_view(board.app, board.game, board.canvas) {
        let Some((rank, _)) = playback.rank(index) else { continue };
        let (text, rect) = ((rank + 1).to_string(), viewport.rect(index));
        let width = text_width(&text, size) + size * 0.35;
        let plate = Rect::new(rect.x + 1.0, rect.y + 1.0, width, size * 1.1);
        board.painter.rounded(plate, size * 0.25, board.theme.open);
        board.painter.centered(&text, plate, size, board.theme.quiet_text);
    }
}
