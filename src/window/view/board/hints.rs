//! A hint on the board. Each role that a button has in a proof has its own shape, and not only its
//! own color.

use super::BoardView;
use crate::sketch::Tile;
use crate::solver::{Role, Verdict};
use crate::window::app::App;
use crate::window::paint::{Align, Icon, inset, square};
use crate::window::theme::{Rgb, with_alpha};
use crate::window::view::tiles::{corner, paint_tile};
use macroquad::math::vec2;

/// The alpha of what earlier steps have shown.
const FAINT: u8 = 130;

pub fn floors(app: &App) -> Vec<(usize, Rgb)> {
    let floor = |&(index, role): &(usize, Role)| match role {
        Role::Number | Role::Tallied => Some((index, app.theme().current)),
        Role::SecondNumber => Some((index, app.theme().waiting)),
        _ => None,
    };
    app.coach().proof_step().iter().flat_map(|shown| &shown.step.marks).filter_map(floor).collect()
}

pub fn paint(board: &mut BoardView) {
    let (app, theme) = (board.app, board.theme);
    let Some(hint) = board.hint() else { return };
    let shown = app.coach().proof_step();
    if let Some(shown) = &shown {
        let step = shown.step;
        step.earlier.iter().for_each(|&(index, role)| mark(board, index, role, FAINT));
        step.marks.iter().for_each(|&(index, role)| mark(board, index, role, 255));
        board.painter.alpha = 255;
    }
    let is_proven = shown.is_none_or(|shown| shown.number == shown.count);
    let rect = board.viewport.rect(hint.index);
    let tile = board.game.tile(hint.index);
    if is_proven && tile == Tile::Covered {
        let (painter, ink) = (&mut board.painter, theme.on_accent);
        painter.fill(rect, theme.accent);
        match hint.verdict {
            Verdict::Safe => painter.icon(Icon::Check, inset(rect, rect.w * 0.1), ink),
            Verdict::Mine => painter.flag(rect, ink, ink),
            Verdict::Guess => painter.centered("?", rect, rect.w * 0.7, ink),
        }
    }
    // The mine that was hit stands out by itself, and a ring would hide its red.
    if tile != Tile::HitMine {
        board.ring(hint.index, theme.accent);
    }
}

fn mark(board: &mut BoardView, index: usize, role: Role, alpha: u8) {
    let (theme, rect) = (board.theme, board.viewport.rect(index));
    let tile = board.game.tile(index);
    if tile == Tile::Mine {
        // The proof is of the board as it was before the loss.
        board.painter.alpha = 255;
        paint_tile(&mut board.painter, rect, Tile::Covered, theme.open, theme);
    }
    board.painter.alpha = alpha;
    let is_bare = matches!(tile, Tile::Covered | Tile::Mine);
    // A flag stays in view.
    let place = if is_bare { inset(rect, rect.w * 0.12) } else { corner(rect, 0.5) };
    let (painter, line) = (&mut board.painter, (rect.w * 0.06).max(2.0));
    let dot = |across: f32| square(place.center() + vec2(across * place.w, 0.0), place.w * 0.34);
    match role {
        _ if tile == Tile::HitMine => {}
        Role::Number | Role::Tallied => painter.frame(rect, line, theme.text),
        Role::SecondNumber => painter.ellipse(inset(rect, line * 0.8), line, theme.accent),
        Role::Place => painter.ellipse(dot(0.0), 0.0, theme.text),
        // One sign for each of the two numbers.
        Role::Shared => {
            painter.fill(rect, with_alpha(theme.open, if is_bare { 170 } else { 0 }));
            painter.fill(dot(-0.22), theme.text);
            painter.ellipse(dot(0.22), 0.0, theme.accent);
        }
        Role::Mine => {
            painter.frame(rect, line, theme.flag);
            painter.icon(Icon::Mine, place, theme.flag);
        }
        Role::Safe => painter.icon(Icon::Check, place, theme.text),
        Role::SupposedMine | Role::SupposedSafe => {
            let icon = if role == Role::SupposedMine { Icon::Mine } else { Icon::Check };
            painter.icon(icon, place.offset(vec2(-0.12 * place.w, 0.0)), theme.quiet_text);
            let at = vec2(rect.right() - rect.w * 0.2, rect.y + rect.w * 0.28);
            painter.text("?", at, rect.w * 0.48, Align::Center, theme.text);
        }
    }
}
