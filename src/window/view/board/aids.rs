//! Peek, Odds, question marks and Neighbors on the board.

use super::board_view::BoardView;
use crate::solver::Chance;
use crate::window::app::words;
use crate::window::paint::{Align, Icon, around, inset, text_width};
use crate::window::view::tiles::corner;
use macroquad::math::Rect;

/// Odds have a percent sign if their place is at least so many units wide.
const ROOM_FOR_SIGN: f32 = 30.0;

/// The peek, the odds or a question mark, on a button that is covered or flagged.
pub fn paint_on_covered(board: &mut BoardView, index: usize, rect: Rect, is_flag: bool) {
    let app = board.app;
    let color = board.theme.text;
    // Beside a flag there is room only in the corner.
    let place = if is_flag { corner(rect, 0.5) } else { inset(rect, (rect.w * 0.16).round()) };
    if app.coach().peeks() && board.game.has_mine(index) {
        board.painter.icon(Icon::Mine, place, color);
        return;
    }

    let painter = &mut board.painter;
    let has_sign = place.w >= ROOM_FOR_SIGN * board.scene.unit;
    match app.chance_on_show(index) {
        // A check mark would look like praise for a flag that is wrong.
        Some(Chance::Safe) if is_flag => painter.icon(Icon::Cross, rect, color),
        Some(Chance::Safe) => painter.icon(Icon::Check, place, color),
        Some(Chance::Mine) if is_flag => {}
        Some(Chance::Mine) if has_sign => painter.centered("100%", rect, rect.w * 0.28, color),
        Some(Chance::Mine) => painter.centered("100", rect, rect.w * 0.4, color),
        Some(Chance::Maybe(chance)) => {
            let sign = if has_sign { "%" } else { "" };
            let text = format!("{}{sign}", words::percent(chance));
            let size = place.w * if has_sign { 0.48 } else { 0.66 };
            let mut middle = place.center();
            if is_flag {
                middle -= rect.w * 0.06;
                let plate = around(middle, text_width(&text, size) + size * 0.2, size);
                painter.fill(plate, board.theme.open);
            }
            painter.text(&text, middle, size, Align::Center, color);
        }
        _ if !is_flag && app.play().has_question(index) => {
            painter.centered("?", rect, rect.w * 0.7, color);
        }
        _ => {}
    }
}

/// Numbers the neighbors of the button that is pointed at, in the sketch's order.
pub fn paint_neighbors(board: &mut BoardView) {
    let Some(index) = board.scene.pointed else { return };
    if !board.app.coach().shows_neighbors() {
        return;
    }
    let theme = board.theme;
    for (number, neighbor) in (1..).zip(board.game.neighbors(index)) {
        board.frame(neighbor, theme.accent);
        let rect = board.viewport.rect(neighbor);
        let badge = Rect { x: rect.x, ..corner(rect, 0.38) };
        board.painter.fill(badge, theme.accent);
        board.painter.centered(&format!("{number}"), badge, badge.w * 0.9, theme.on_accent);
    }
    board.ring(index, theme.text);
}
