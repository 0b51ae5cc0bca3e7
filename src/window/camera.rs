//! Where the board is on the screen: its zoom and scroll. Tiles are whole pixels.

use crate::grid::Grid;
use crate::sketch::Canvas;
use macroquad::math::{Rect, Vec2, vec2};

/// A board that would need smaller tiles than this, in logical pixels, scrolls instead.
const SMALLEST_FIT: f32 = 15.0;
/// These are in units.
const SCROLLING_TILE: f32 = 28.0;
const SMALLEST_TILE: f32 = 8.0;
const LARGEST_TILE: f32 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Across,
    Down,
}

pub struct Camera {
    grid: Grid,
    /// The part of the screen that the board may use.
    pub view: Rect,
    unit: f32,
    pub tile: f32,
    /// The side of a tile in units, if the player chose one.
    zoom: Option<f32>,
    /// The place on the board, in tiles, that is at the top left of the view.
    scroll: Vec2,
    /// A button to bring into view.
    wanted: Option<usize>,
}

impl Camera {
    pub fn new(grid: Grid) -> Camera {
        let (view, scroll) = Default::default();
        Camera { grid, view, unit: 1.0, tile: 1.0, zoom: None, scroll, wanted: None }
    }

    fn tiles(&self) -> Vec2 {
        vec2(self.grid.cols as f32, self.grid.rows as f32)
    }

    /// `unit` and `scale` are the pixels in a unit of the layout and in a logical pixel.
    pub fn arrange(&mut self, view: Rect, unit: f32, scale: f32) {
        (self.view, self.unit) = (view, unit);
        let fit = (view.size() / self.tiles()).min_element();
        let tile = match self.zoom {
            Some(zoom) => zoom * unit,
            None if fit >= SMALLEST_FIT * scale => fit.min(LARGEST_TILE * unit),
            None => SCROLLING_TILE * unit,
        };
        self.tile = (tile + 0.001).floor().max(1.0);
        if let Some((row, col)) = self.wanted.take().map(|index| self.grid.place(index)) {
            // With its neighbors, where there is room. A far jump ends in the middle.
            let (place, span) = (vec2(col as f32, row as f32), view.size() / self.tile);
            let margin = ((span - 1.0) / 2.0).clamp(Vec2::ZERO, Vec2::ONE);
            let near = self.scroll.max(place + 1.0 + margin - span).min(place - margin);
            let is_far = (near - self.scroll).abs().cmpgt(Vec2::splat(3.0));
            self.scroll = Vec2::select(is_far, place + 0.5 - span / 2.0, near);
        }
        self.pan(Vec2::ZERO);
    }

    pub fn reveal(&mut self, index: usize) {
        self.wanted = Some(index);
    }

    /// Moves the view by this many pixels.
    pub fn pan(&mut self, by: Vec2) {
        let most = (self.tiles() - self.view.size() / self.tile).max(Vec2::ZERO);
        self.scroll = (self.scroll + by / self.tile).clamp(Vec2::ZERO, most);
    }

    /// Zooms, keeping the same part of the board at `at`.
    pub fn zoom_by(&mut self, factor: f32, at: Vec2) {
        let place = (at - self.board().point()) / self.tile;
        let zoom = self.zoom.unwrap_or(self.tile / self.unit) * factor;
        let zoom = zoom.clamp(SMALLEST_TILE, LARGEST_TILE);
        (self.zoom, self.tile) = (Some(zoom), (zoom * self.unit + 0.001).floor().max(1.0));
        self.scroll = place - (at - self.view.point()) / self.tile;
        self.pan(Vec2::ZERO);
    }

    pub fn reset_zoom(&mut self) {
        self.zoom = None;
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

    /// Scrolls so that the middle of a scroll bar's thumb is at the pointer.
    pub fn drag_bar(&mut self, axis: Axis, at: Vec2) {
        let Some((track, thumb)) = self.scroll_bar(axis) else { return };
        let hidden = self.board().size() - self.view.size();
        let by = (at - thumb.center()) * hidden / (track.size() - thumb.size()).max(Vec2::ONE);
        self.pan(by * Vec2::AXES[axis as usize]);
    }
}
