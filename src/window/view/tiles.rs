//! The usual pictures on a button. No two differ by color alone.

use crate::sketch::{Tile, number_color};
use crate::window::paint::{Align, Icon, Painter, grid_line, inset};
use crate::window::theme::{Rgb, Theme, with_alpha};
use macroquad::math::Rect;

/// A square of this part of the side, in the bottom right corner.
pub fn corner(rect: Rect, part: f32) -> Rect {
    let side = (rect.w * part).round();
    Rect::new(rect.right() - side, rect.bottom() - side, side, side)
}

/// The theme's edges suit only the theme's colors, so on any other they are see-through.
pub fn paint_edges(painter: &mut Painter, rect: Rect, raised: bool, on_theme: bool, theme: &Theme) {
    let ink = |usual, plain, alpha| if on_theme { usual } else { with_alpha(plain, alpha) };
    if raised {
        painter.icon(Icon::LightEdge, rect, ink(theme.light_edge, 0xffffff, 150));
        painter.icon(Icon::DarkEdge, rect, ink(theme.dark_edge, 0x000000, 80));
    } else {
        painter.icon(Icon::GridLines, rect, ink(theme.grid_line, 0x000000, 50));
    }
}

/// The flag or the mine of a tile that has one.
pub fn paint_emblem(painter: &mut Painter, rect: Rect, tile: Tile, theme: &Theme) {
    match tile {
        Tile::Covered | Tile::Open(_) => {}
        Tile::Flag => painter.flag(rect, theme.flag, theme.text),
        Tile::Mine => painter.icon(Icon::Mine, rect, theme.text),
        Tile::HitMine => {
            painter.icon(Icon::Burst, rect, theme.on_red);
            painter.icon(Icon::Mine, inset(rect, (rect.w * 0.08).round()), 0x000000);
        }
        Tile::FlaggedMine => {
            let place = Rect { x: rect.x, y: rect.y, ..corner(rect, 0.78) };
            painter.icon(Icon::Mine, place, theme.text);
            painter.flag(corner(rect, 0.62), theme.flag, theme.text);
        }
        Tile::WrongFlag => {
            painter.flag(rect, theme.quiet_text, theme.quiet_text);
            painter.icon(Icon::Cross, rect, theme.flag);
        }
    }
}

/// A whole button, for a sketch that only names its tiles. `floor` is the color of an open one.
pub fn paint_tile(painter: &mut Painter, rect: Rect, tile: Tile, floor: Rgb, theme: &Theme) {
    let color = match tile {
        Tile::HitMine => theme.red,
        _ if tile.is_raised() => theme.covered,
        _ => floor,
    };
    painter.fill(rect, color);
    paint_edges(painter, rect, tile.is_raised(), true, theme);
    paint_emblem(painter, rect, tile, theme);
    if let Tile::Open(count @ (..=-1 | 1..)) = tile {
        let (label, middle) = (count.to_string(), rect.center() + grid_line(rect.w) / 2.0);
        let size = rect.w * if label.len() == 1 { 0.76 } else { 0.55 };
        painter.text(&label, middle, size, Align::Center, theme.color(number_color(&label).0));
    }
}
