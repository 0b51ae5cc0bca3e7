//! The usual pictures on a button. No two differ by color alone.

use crate::sketch::{Tile, number_color};
use crate::window::paint::{Align, Icon, Painter, grid_line, inset};
use crate::window::theme::{BLACK, Rgb, Theme, WHITE, with_alpha};
use macroquad::math::Rect;

/// A square in the bottom right corner of a button, whose side is this share of the button's.
pub fn corner(rect: Rect, share: f32) -> Rect {
    let side = (rect.w * share).round();
    Rect::new(rect.right() - side, rect.bottom() - side, side, side)
}

pub struct EdgeColors {
    light: Rgb,
    dark: Rgb,
    grid_line: Rgb,
}

impl EdgeColors {
    /// These suit only the theme's own buttons.
    pub fn of(theme: &Theme) -> EdgeColors {
        EdgeColors { light: theme.light_edge, dark: theme.dark_edge, grid_line: theme.grid_line }
    }

    /// These suit a button of any color.
    pub fn see_through() -> EdgeColors {
        EdgeColors {
            light: with_alpha(WHITE, 150),
            dark: with_alpha(BLACK, 80),
            grid_line: with_alpha(BLACK, 50),
        }
    }
}

/// The bevel of a raised button, or the grid lines of a flat one.
pub fn paint_edges(painter: &mut Painter, rect: Rect, is_raised: bool, colors: EdgeColors) {
    if is_raised {
        painter.icon(Icon::LightEdge, rect, colors.light);
        painter.icon(Icon::DarkEdge, rect, colors.dark);
    } else {
        painter.icon(Icon::GridLines, rect, colors.grid_line);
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
            painter.icon(Icon::Mine, inset(rect, (rect.w * 0.08).round()), BLACK);
        }
        Tile::FlaggedMine => {
            let top_left = Rect { x: rect.x, y: rect.y, ..corner(rect, 0.78) };
            painter.icon(Icon::Mine, top_left, theme.text);
            painter.flag(corner(rect, 0.62), theme.flag, theme.text);
        }
        Tile::WrongFlag => {
            painter.flag(rect, theme.quiet_text, theme.quiet_text);
            painter.icon(Icon::Cross, rect, theme.flag);
        }
    }
}

/// A whole button, for where an overlay replaces the sketch's own drawing of it.
pub fn paint_tile(painter: &mut Painter, rect: Rect, tile: Tile, open_color: Rgb, theme: &Theme) {
    let color = if tile == Tile::HitMine {
        theme.red
    } else if tile.is_raised() {
        theme.covered
    } else {
        open_color
    };
    painter.fill(rect, color);
    paint_edges(painter, rect, tile.is_raised(), EdgeColors::of(theme));
    paint_emblem(painter, rect, tile, theme);
    if let Tile::Open(count) = tile
        && count != 0
    {
        paint_number(painter, rect, &count.to_string(), theme);
    }
}

fn paint_number(painter: &mut Painter, rect: Rect, number: &str, theme: &Theme) {
    // The grid lines are on a button's top and left, which moves its middle.
    let middle = rect.center() + grid_line(rect.w) / 2.0;
    let size = rect.w * if number.len() == 1 { 0.76 } else { 0.55 };
    painter.text(number, middle, size, Align::Center, theme.color(number_color(number).ink));
}
