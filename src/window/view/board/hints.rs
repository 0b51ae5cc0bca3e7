//! A hint on the board. Each role that a button has in a proof has its own shape, and not only its
//! own color.

use super::board_view::BoardView;
use crate::sketch::Tile;
use crate::solver::{Role, Verdict};
use crate::window::paint::{Align, Icon, inset, square};
use crate::window::theme::{OPAQUE, with_alpha};
use crate::window::view::tiles::{corner, paint_tile};
use macroquad::math::{Rect, vec2};

/// The alpha of what earlier steps have shown.
const FAINT: u8 = 130;

pub fn paint(board: &mut BoardView) {
    let Some(hint) = board.hint() else { return };
    let mut is_proven = true;
    if let Some(shown) = board.app.coach().proof_step() {
        for &(index, role) in &shown.step.earlier {
            role_mark(board, index, role, FAINT);
        }
        for &(index, role) in &shown.step.marks {
            role_mark(board, index, role, OPAQUE);
        }
        is_proven = shown.number == shown.count;
    }

    let tile = board.game.tile(hint.index);
    if is_proven && tile == Tile::Covered {
        verdict_mark(board, hint.index, hint.verdict);
    }
    // The mine that was hit stands out by itself, and a ring would hide its red.
    if tile != Tile::HitMine {
        board.ring(hint.index, board.theme.accent);
    }
}

/// What the hint says of its button.
fn verdict_mark(board: &mut BoardView, index: usize, verdict: Verdict) {
    let rect = board.viewport.rect(index);
    let color = board.theme.on_accent;
    let painter = &mut board.painter;
    painter.fill(rect, board.theme.accent);
    match verdict {
        Verdict::Safe => painter.icon(Icon::Check, inset(rect, rect.w * 0.1), color),
        Verdict::Mine => painter.flag(rect, color, color),
        Verdict::Guess => painter.centered("?", rect, rect.w * 0.7, color),
    }
}

/// What part a button plays in the proof.
fn role_mark(board: &mut BoardView, index: usize, role: Role, alpha: u8) {
    let tile = board.game.tile(index);
    if tile == Tile::HitMine {
        return;
    }
    let theme = board.theme;
    let rect = board.viewport.rect(index);
    let painter = &mut board.painter;
    if tile == Tile::Mine {
        // The proof is of the board as it was before the loss.
        paint_tile(painter, rect, Tile::Covered, theme.open, theme);
    }

    // A flag or a number stays in view, so a mark on it goes in the corner.
    let is_blank = matches!(tile, Tile::Covered | Tile::Mine);
    let place = if is_blank { inset(rect, rect.w * 0.12) } else { corner(rect, 0.5) };
    let line = (rect.w * 0.06).max(2.0);
    painter.alpha = alpha;
    match role {
        Role::Number | Role::Tallied => painter.frame(rect, line, theme.text),
        Role::SecondNumber => painter.ellipse(inset(rect, line * 0.8), line, theme.accent),
        Role::Place => painter.ellipse(dot(place, 0.0), 0.0, theme.text),
        // A square for the first number, and a disc for the second.
        Role::Shared => {
            painter.fill(rect, with_alpha(theme.open, if is_blank { 170 } else { 0 }));
            painter.fill(dot(place, -0.22), theme.text);
            painter.ellipse(dot(place, 0.22), 0.0, theme.accent);
        }
        Role::Mine => {
            painter.frame(rect, line, theme.flag);
            painter.icon(Icon::Mine, place, theme.flag);
        }
        Role::Safe => painter.icon(Icon::Check, place, theme.text),
        Role::SupposedMine | Role::SupposedSafe => {
            let icon = if role == Role::SupposedMine { Icon::Mine } else { Icon::Check };
            painter.icon(icon, place.offset(vec2(-0.12 * place.w, 0.0)), theme.quiet_text);
            let top_right = vec2(rect.right() - rect.w * 0.2, rect.y + rect.w * 0.28);
            painter.text("?", top_right, rect.w * 0.48, Align::Center, theme.text);
        }
    }
    painter.alpha = OPAQUE;
}

/// A small square, to the right of the middle by this share of the width.
fn dot(place: Rect, shift: f32) -> Rect {
    square(place.center() + vec2(shift * place.w, 0.0), place.w * 0.34)
}
