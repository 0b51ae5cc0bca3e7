//! The picture on each kind of button. No two differ by color alone.

use crate::sketch::Tile;
use crate::window::paint::{Align, Icon, Painter, inset};
use crate::window::theme::{Rgb, Theme};
use macroquad::math::Rect;

pub fn paint_flag(painter: &mut Painter, rect: Rect, theme: &Theme) {
    painter.icon(Icon::Cloth, rect, theme.flag);
    painter.icon(Icon::Pole, rect, theme.text);
}

/// A square of this part of the side, in the bottom right corner.
pub fn corner(rect: Rect, part: f32) -> Rect {
    let side = (rect.w * part).round();
    Rect::new(rect.right() - side, rect.bottom() - side, side, side)
}

/// A flat button. The grid line is what it leaves uncovered of the board's background.
pub fn paint_flat(painter: &mut Painter, rect: Rect, color: Rgb) {
    let line = grid_line(rect.w);
    painter.fill(Rect::new(rect.x + line, rect.y + line, rect.w - line, rect.h - line), color);
}

pub fn grid_line(tile: f32) -> f32 {
    (tile / 48.0).round().max(1.0)
}

fn paint_raised(painter: &mut Painter, rect: Rect, theme: &Theme) {
    painter.fill(rect, theme.covered);
    painter.icon(Icon::LightEdge, rect, theme.light_edge);
    painter.icon(Icon::DarkEdge, rect, theme.dark_edge);
}

/// `floor` is the color of an open button.
pub fn paint_tile(painter: &mut Painter, rect: Rect, tile: Tile, floor: Rgb, theme: &Theme) {
    match tile {
        Tile::Covered | Tile::Flag | Tile::FlaggedMine => paint_raised(painter, rect, theme),
        Tile::HitMine => paint_flat(painter, rect, theme.red),
        Tile::Open(_) | Tile::Mine | Tile::WrongFlag => paint_flat(painter, rect, floor),
    }
    match tile {
        Tile::Covered | Tile::Open(0) => {}
        Tile::Flag => paint_flag(painter, rect, theme),
        Tile::Open(count @ 1..=8) => {
            let number = count as usize - 1;
            let (digit, color) = (&"12345678"[number..=number], theme.numbers[number]);
            let middle = rect.center() + grid_line(rect.w) / 2.0;
            painter.text(digit, middle, rect.w * 0.76, Align::Center, color);
        }
        // Only a sketch with other rules gets here.
        Tile::Open(count) => {
            painter.text(
                &count.to_string(),
                rect.center(),
                rect.w * 0.55,
                Align::Center,
                theme.text,
            );
        }
        Tile::Mine => painter.icon(Icon::Mine, rect, theme.text),
        Tile::HitMine => {
            painter.icon(Icon::Burst, rect, theme.on_red);
            painter.icon(Icon::Mine, inset(rect, (rect.w * 0.08).round()), 0x000000);
        }
        Tile::FlaggedMine => {
            painter.icon(
                Icon::Mine,
                Rect { x: rect.x, y: rect.y, ..corner(rect, 0.78) },
                theme.text,
            );
            paint_flag(painter, corner(rect, 0.62), theme);
        }
        Tile::WrongFlag => {
            painter.icon(Icon::Cloth, rect, theme.quiet_text);
            painter.icon(Icon::Pole, rect, theme.quiet_text);
            painter.icon(Icon::Cross, rect, theme.flag);
        }
    }
}
