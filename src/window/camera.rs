//! Where the board is on the screen. The [`Camera`] is what the player has chosen; the [`Viewport`]
//! follows from that and from the room that there is. Tiles are whole pixels.

use crate::grid::Grid;
use crate::sketch::Canvas;
use macroquad::math::{Rect, Vec2, vec2};

/// A board that would need smaller tiles than these, in logical pixels, scrolls instead.
pub const SMALLEST_FIT: f32 = 15.0;
const SMALLEST_FIT_FOR_FINGERS: f32 = 24.0;
/// These are in units.
const SCROLLING_TILE: f32 = 28.0;
const SMALLEST_TILE: f32 = 8.0;
const LARGEST_TILE: f32 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Across,
    Down,
}

/// The part of the screen that the board may use.
#[derive(Clone, Copy)]
pub struct Room {
    pub rect: Rect,
    /// The pixels in a unit of the layout, and in a logical pixel.
    pub unit: f32,
    pub scale: f32,
    pub is_for_fingers: bool,
}

#[derive(Default)]
pub struct Camera {
    /// What the player saw when the camera was last moved.
    seen: Option<Viewport>,
    /// The side of a tile in units, if the player chose one.
    zoom: Option<f32>,
    /// The latest move, which stays in view if the room changes.
    anchor: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Viewport {
    grid: Grid,
    pub view: Rect,
    pub tile: f32,
    unit: f32,
    /// The place on the board, in tiles, that is at the top left of the view.
    scroll: Vec2,
}

impl Camera {
    pub fn viewport(&self, grid: Grid, room: Room) -> Viewport {
        let Room { rect: view, unit, scale, is_for_fingers } = room;
        let seen = self.seen.filter(|seen| seen.grid == grid);
        let sides = view.size() / vec2(grid.cols as f32, grid.rows as f32);
        let least = scale * if is_for_fingers { SMALLEST_FIT_FOR_FINGERS } else { SMALLEST_FIT };
        let tile = match seen.and(self.zoom) {
            Some(zoom) => zoom * unit,
            None if sides.min_element() >= least => sides.min_element().min(LARGEST_TILE * unit),
            // Where it can, it fills the room and scrolls along one axis only.
            None if is_for_fingers => sides.max_element().min(SCROLLING_TILE * unit).max(least),
            None => SCROLLING_TILE * unit,
        };
        let (tile, scroll) = (whole(tile), seen.map_or(Vec2::ZERO, |seen| seen.scroll));
        let viewport = Viewport { grid, view, tile, unit, scroll }.scrolled(Vec2::ZERO);
        let resized = seen.filter(|seen| seen.view.size() != view.size());
        resized.and(self.anchor).map_or(viewport, |anchor| viewport.showing(anchor))
    }

    fn take(&mut self, viewport: Viewport) {
        if self.seen.replace(viewport).is_none_or(|seen| seen.grid != viewport.grid) {
            (self.zoom, self.anchor) = (None, None);
        }
    }

    /// Each of these starts from `now`, which is what the player sees.
    pub fn pan(&mut self, now: &Viewport, pixels: Vec2) {
        self.take(now.scrolled(pixels));
    }

    pub fn reveal(&mut self, now: &Viewport, index: usize) {
        self.anchor(&now.showing(index), index);
    }

    pub fn anchor(&mut self, now: &Viewport, index: usize) {
        self.take(*now);
        self.anchor = Some(index);
    }

    /// Keeps the same part of the board at `at`.
    pub fn zoom_by(&mut self, now: &Viewport, factor: f32, at: Vec2) {
        self.take(*now);
        let zoom = self.zoom.unwrap_or(now.tile / now.unit) * factor;
        let zoom = zoom.clamp(SMALLEST_TILE, LARGEST_TILE);
        let place = (at - now.board().point()) / now.tile;
        let scroll = place - (at - now.view.point()) / whole(zoom * now.unit);
        (self.zoom, self.seen) = (Some(zoom), Some(Viewport { scroll, ..*now }));
    }

    pub fn reset_zoom(&mut self) {
        self.zoom = None;
    }

    /// The zoom and the scrolling, for `set_bits`.
    pub fn bits(&self, now: &Viewport) -> [u32; 3] {
        let zoom = self.zoom.filter(|_| self.seen.is_some_and(|seen| seen.grid == now.grid));
        [zoom.unwrap_or(0.0), now.scroll.x, now.scroll.y].map(f32::to_bits)
    }

    pub fn set_bits(&mut self, now: &Viewport, bits: [u32; 3]) {
        let [zoom, x, y] = bits.map(f32::from_bits);
        self.take(Viewport { scroll: vec2(x, y), ..*now });
        self.zoom = (zoom > 0.0).then_some(zoom);
    }
}

fn whole(tile: f32) -> f32 {
    (tile + 0.001).floor().max(1.0)
}

impl Viewport {
    fn tiles(&self) -> Vec2 {
        vec2(self.grid.cols as f32, self.grid.rows as f32)
    }

    fn most_scroll(&self) -> Vec2 {
        (self.tiles() - self.view.size() / self.tile).max(Vec2::ZERO)
    }

    fn scrolled(&self, pixels: Vec2) -> Viewport {
        let scroll = (self.scroll + pixels / self.tile).clamp(Vec2::ZERO, self.most_scroll());
        Viewport { scroll, ..*self }
    }

    /// With this button in view, and its neighbors where there is room. A far jump ends in the middle.
    fn showing(&self, index: usize) -> Viewport {
        let (row, col) = self.grid.place(index);
        let (place, span) = (vec2(col as f32, row as f32), self.view.size() / self.tile);
        let margin = ((span - 1.0) / 2.0).clamp(Vec2::ZERO, Vec2::ONE);
        let near = self.scroll.max(place + 1.0 + margin - span).min(place - margin);
        let is_far = (near - self.scroll).abs().cmpgt(Vec2::splat(3.0));
        let scroll = Vec2::select(is_far, place + 0.5 - span / 2.0, near);
        Viewport { scroll, ..*self }.scrolled(Vec2::ZERO)
    }

    /// How many pixels are out of view before it, and after it.
    pub fn hidden(&self) -> [Vec2; 2] {
        [self.scroll * self.tile, (self.most_scroll() - self.scroll) * self.tile]
    }

    /// The whole board, in view or not.
    pub fn board(&self) -> Rect {
        let size = self.tiles() * self.tile;
        let margin = ((self.view.size() - size) / 2.0).max(Vec2::ZERO);
        let corner = (self.view.point() + margin - self.scroll * self.tile).round();
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    pub fn visible(&self) -> Rect {
        self.board().intersect(self.view).unwrap_or_default()
    }

    pub fn rect(&self, index: usize) -> Rect {
        let ((row, col), board, tile) = (self.grid.place(index), self.board(), self.tile);
        Rect::new(board.x + col as f32 * tile, board.y + row as f32 * tile, tile, tile)
    }

    pub fn button_at(&self, at: Vec2) -> Option<usize> {
        let place = ((at - self.board().point()) / self.tile).floor();
        self.grid.find(place.y as i32, place.x as i32).filter(|_| self.view.contains(at))
    }

    /// An empty canvas for the buttons in view.
    pub fn canvas(&self) -> Canvas {
        let start = (self.view.point() - self.board().point()) / self.tile;
        let end = (start + self.view.size() / self.tile).ceil().clamp(Vec2::ZERO, self.tiles());
        let start = start.floor().clamp(Vec2::ZERO, end);
        Canvas::new(start.y as i32..end.y as i32, start.x as i32..end.x as i32)
    }

    /// The track and the thumb of a scroll bar, just outside the view, if the board needs one.
    pub fn scroll_bar(&self, axis: Axis) -> Option<(Rect, Rect)> {
        let (view, along) = (self.view, axis as usize);
        let (length, whole) = (view.size()[along], self.board().size()[along]);
        let thumb = (length * length / whole).max(28.0 * self.unit).min(length);
        let start = self.scroll[along] * self.tile / (whole - length) * (length - thumb);
        let bar = |start, length| match axis {
            Axis::Across => Rect::new(view.x + start, view.bottom(), length, 10.0 * self.unit),
            Axis::Down => Rect::new(view.right(), view.y + start, 10.0 * self.unit, length),
        };
        (whole > length).then(|| (bar(0.0, length), bar(start, thumb)))
    }

    /// How far to pan, for the middle of a scroll bar's thumb to be at this place.
    pub fn way_to(&self, axis: Axis, at: Vec2) -> Vec2 {
        let Some((track, thumb)) = self.scroll_bar(axis) else { return Vec2::ZERO };
        let hidden = self.board().size() - self.view.size();
        let by = (at - thumb.center()) * hidden / (track.size() - thumb.size()).max(Vec2::ONE);
        by * Vec2::AXES[axis as usize]
    }
}
