//! Where the board is on the screen.
//!
//! The [`Camera`] is what the player has chosen by zooming and scrolling. Each frame's [`Viewport`]
//! follows from that and from the [`Room`] that there is. Here a tile is the square of one button,
//! and its side is always whole pixels. The *extent* is the board with the sketch's margins.

use crate::grid::Grid;
use crate::sketch::{Arrangement, Canvas};
use macroquad::math::{Rect, Vec2, vec2};
use std::rc::Rc;

/// In logical pixels. A board that would need smaller tiles than these scrolls instead.
pub const SMALLEST_FIT: f32 = 15.0;
const SMALLEST_FIT_FOR_FINGERS: f32 = 24.0;
const SMALLEST_FIT_FOR_ONE_PICTURE: f32 = 6.0;

// These are in units of the layout.
const SCROLLING_TILE: f32 = 28.0;
const SMALLEST_TILE: f32 = 8.0;
const LARGEST_TILE: f32 = 120.0;
const SCROLL_BAR_WIDTH: f32 = 10.0;
const SHORTEST_THUMB: f32 = 28.0;

/// In tiles. A button that is further out of view than this is brought to the middle.
const FAR_JUMP: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub const BOTH: [Axis; 2] = [Axis::Across, Axis::Down];

    /// The part of a vector that is along this axis.
    pub fn of(self, vector: Vec2) -> f32 {
        match self {
            Axis::Across => vector.x,
            Axis::Down => vector.y,
        }
    }
}

/// The part of the screen that the board may use.
#[derive(Clone, Copy)]
pub struct Room {
    pub rect: Rect,
    /// The pixels in a unit of the layout.
    pub unit: f32,
    /// The pixels in a logical pixel.
    pub scale: f32,
    pub is_for_fingers: bool,
}

impl Room {
    /// The side of a tile in pixels, at which a board with no margins would just fit.
    pub fn filling_tile(&self, grid: Grid) -> f32 {
        (self.rect.size() / size_in_tiles(grid)).min_element()
    }

    /// Whether all of the extent shows, until the player zooms.
    pub fn shows_whole(&self, grid: Grid, arrangement: &Arrangement) -> bool {
        let smallest = if arrangement.is_one_picture {
            SMALLEST_FIT_FOR_ONE_PICTURE * self.scale
        } else {
            self.smallest_tile()
        };
        (self.rect.size() / extent_in_tiles(grid, arrangement)).min_element() >= smallest
    }

    fn smallest_tile(&self) -> f32 {
        self.scale * if self.is_for_fingers { SMALLEST_FIT_FOR_FINGERS } else { SMALLEST_FIT }
    }

    /// The side of a tile in pixels, until the player zooms.
    fn natural_tile(&self, grid: Grid, arrangement: &Arrangement) -> f32 {
        // The sides at which the extent would just fill the width, and the height.
        let filling = self.rect.size() / extent_in_tiles(grid, arrangement);
        if self.shows_whole(grid, arrangement) {
            filling.min_element().min(LARGEST_TILE * self.unit)
        } else if self.is_for_fingers {
            // Where it can, the board fills the room and scrolls along one axis only.
            filling.max_element().min(SCROLLING_TILE * self.unit).max(self.smallest_tile())
        } else {
            SCROLLING_TILE * self.unit
        }
    }
}

/// The methods that move it take `current`, the viewport that the player sees now.
#[derive(Default)]
pub struct Camera {
    /// The viewport as it was when the camera last moved.
    last: Option<Viewport>,
    /// The side of a tile in units, if the player chose one.
    zoom: Option<f32>,
    /// The button that was last pressed or scrolled to. It stays in view if the room changes.
    anchor: Option<usize>,
}

impl Camera {
    pub fn viewport(&self, grid: Grid, arrangement: Rc<Arrangement>, room: Room) -> Viewport {
        let natural_tile = whole_pixels(room.natural_tile(grid, &arrangement));
        let mut viewport = Viewport {
            grid,
            view: room.rect,
            tile: natural_tile,
            natural_tile,
            unit: room.unit,
            scroll: -arrangement.margins.before,
            arrangement,
        };
        // What was chosen for a board of another size does not carry over.
        let Some(last) = self.last_of(grid) else { return viewport };
        if let Some(zoom) = self.zoom {
            viewport.tile = whole_pixels(zoom * room.unit);
        }
        viewport = viewport.scrolled_to(last.scroll);
        match self.anchor {
            Some(anchor) if last.view.size() != room.rect.size() => viewport.showing(anchor),
            _ => viewport,
        }
    }

    /// The last viewport, if that was of a board of this size.
    fn last_of(&self, grid: Grid) -> Option<&Viewport> {
        self.last.as_ref().filter(|last| last.grid == grid)
    }

    fn move_to(&mut self, viewport: Viewport) {
        if self.last_of(viewport.grid).is_none() {
            self.zoom = None;
            self.anchor = None;
        }
        self.last = Some(viewport);
    }

    pub fn pan(&mut self, current: &Viewport, pixels: Vec2) {
        self.move_to(current.scrolled_to(current.scroll + pixels / current.tile));
    }

    /// Scrolls to a button, and keeps it in view.
    pub fn reveal(&mut self, current: &Viewport, index: usize) {
        self.anchor(&current.showing(index), index);
    }

    /// Keeps a button in view from now on, without scrolling to it now.
    pub fn anchor(&mut self, current: &Viewport, index: usize) {
        self.move_to(current.clone());
        self.anchor = Some(index);
    }

    /// The part of the board that is at `at` stays there.
    pub fn zoom_by(&mut self, current: &Viewport, factor: f32, at: Vec2) {
        self.move_to(current.clone());
        let old_zoom = self.zoom.unwrap_or(current.tile / current.unit);
        let smallest = SMALLEST_TILE.min(current.natural_tile / current.unit);
        let zoom = (old_zoom * factor).clamp(smallest, LARGEST_TILE);
        let new_tile = whole_pixels(zoom * current.unit);
        let place_on_board = (at - current.board().point()) / current.tile;
        let scroll = place_on_board - (at - current.view.point()) / new_tile;
        self.zoom = Some(zoom);
        self.last = Some(Viewport { scroll, ..current.clone() });
    }

    pub fn reset_zoom(&mut self) {
        self.zoom = None;
    }

    /// The zoom and the scrolling as whole numbers, which `set_bits` restores exactly.
    pub fn bits(&self, current: &Viewport) -> [u32; 3] {
        let zoom = match self.zoom {
            Some(zoom) if self.last_of(current.grid).is_some() => zoom,
            _ => 0.0,
        };
        [zoom, current.scroll.x, current.scroll.y].map(f32::to_bits)
    }

    pub fn set_bits(&mut self, current: &Viewport, bits: [u32; 3]) {
        let [zoom, x, y] = bits.map(f32::from_bits);
        self.move_to(Viewport { scroll: vec2(x, y), ..current.clone() });
        self.zoom = (zoom > 0.0).then_some(zoom);
    }
}

/// Rounds a tile's side down, unless only a rounding error keeps it from the next pixel.
fn whole_pixels(tile: f32) -> f32 {
    (tile + 0.001).floor().max(1.0)
}

fn size_in_tiles(grid: Grid) -> Vec2 {
    vec2(grid.cols as f32, grid.rows as f32)
}

fn extent_in_tiles(grid: Grid, arrangement: &Arrangement) -> Vec2 {
    arrangement.margins.before + size_in_tiles(grid) + arrangement.margins.after
}

/// It lies just outside the view.
pub struct ScrollBar {
    pub track: Rect,
    pub thumb: Rect,
}

#[derive(Clone)]
pub struct Viewport {
    grid: Grid,
    arrangement: Rc<Arrangement>,
    /// The part of the screen that the board may use.
    pub view: Rect,
    /// The side of a tile, in pixels.
    pub tile: f32,
    /// The same, until the player zooms.
    natural_tile: f32,
    unit: f32,
    /// The place on the board, in tiles, that is at the top left of the view. In the margin
    /// above or to the left, it is negative.
    scroll: Vec2,
}

impl Viewport {
    /// How many tiles fit across the view, and down it.
    fn span(&self) -> Vec2 {
        self.view.size() / self.tile
    }

    /// In whole pixels.
    fn extent_size(&self) -> Vec2 {
        (extent_in_tiles(self.grid, &self.arrangement) * self.tile).floor()
    }

    fn min_scroll(&self) -> Vec2 {
        -self.arrangement.margins.before
    }

    fn max_scroll(&self) -> Vec2 {
        self.min_scroll() + (self.extent_size() - self.view.size()).max(Vec2::ZERO) / self.tile
    }

    /// It stops at the extent's edges.
    fn scrolled_to(&self, scroll: Vec2) -> Viewport {
        Viewport { scroll: scroll.clamp(self.min_scroll(), self.max_scroll()), ..self.clone() }
    }

    /// With this button in view, and its neighbors too where there is room.
    fn showing(&self, index: usize) -> Viewport {
        let place = self.arrangement.corner(self.grid.signed_place(index));
        let span = self.span();
        let margin = ((span - 1.0) / 2.0).clamp(Vec2::ZERO, Vec2::ONE);
        let least_moved = self.scroll.max(place + 1.0 + margin - span).min(place - margin);
        let centered = place + 0.5 - span / 2.0;
        let is_far = (least_moved - self.scroll).abs().cmpgt(Vec2::splat(FAR_JUMP));
        self.scrolled_to(Vec2::select(is_far, centered, least_moved))
    }

    /// How many pixels of the extent are out of view: to the left and above, then to the right and
    /// below.
    pub fn hidden(&self) -> [Vec2; 2] {
        let before = self.scroll - self.min_scroll();
        let after = self.max_scroll() - self.scroll;
        [before * self.tile, after * self.tile]
    }

    /// With its margins.
    pub fn is_all_in_view(&self) -> bool {
        self.extent_size().cmple(self.view.size()).all()
    }

    /// The whole board, in view or not.
    pub fn board(&self) -> Rect {
        let size = size_in_tiles(self.grid) * self.tile;
        let spare = ((self.view.size() - self.extent_size()) / 2.0).max(Vec2::ZERO);
        let corner = (self.view.point() + spare - self.scroll * self.tile).round();
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The part of the board that is in view.
    pub fn visible(&self) -> Rect {
        self.board().intersect(self.view).unwrap_or_default()
    }

    /// The part of the extent that is in view.
    pub fn visible_with_margins(&self) -> Rect {
        let corner = self.board().point() + self.min_scroll() * self.tile;
        let size = self.extent_size();
        Rect::new(corner.x, corner.y, size.x, size.y).intersect(self.view).unwrap_or_default()
    }

    /// Where a button is. The sketch may have moved it.
    pub fn rect(&self, index: usize) -> Rect {
        let place = self.arrangement.corner(self.grid.signed_place(index));
        let corner = self.board().point() + (place * self.tile).round();
        Rect::new(corner.x, corner.y, self.tile, self.tile)
    }

    pub fn button_at(&self, at: Vec2) -> Option<usize> {
        if !self.view.contains(at) {
            return None;
        }
        self.arrangement.button_at(self.grid, (at - self.board().point()) / self.tile)
    }

    /// The button whose row and column are nearest, in view or not.
    pub fn nearest_button(&self, at: Vec2) -> usize {
        let place = (at - self.board().point()) / self.tile;
        let place = place.clamp(Vec2::ZERO, size_in_tiles(self.grid) - 1.0);
        self.grid.index(place.y as usize, place.x as usize)
    }

    /// An empty canvas for the buttons in view.
    pub fn canvas(&self) -> Canvas {
        // A button may have been moved into view from the next row or column.
        let beyond = if self.arrangement.has_moved_buttons() { 1.0 } else { 0.0 };
        let top_left = (self.view.point() - self.board().point()) / self.tile;
        let bottom_right = top_left + self.span();
        let end = (bottom_right + beyond).ceil().clamp(Vec2::ZERO, size_in_tiles(self.grid));
        let start = (top_left - beyond).floor().clamp(Vec2::ZERO, end);
        Canvas::new(start.y as i32..end.y as i32, start.x as i32..end.x as i32)
    }

    /// `None` if the extent fits along this axis.
    pub fn scroll_bar(&self, axis: Axis) -> Option<ScrollBar> {
        let length = axis.of(self.view.size());
        let extent_length = axis.of(self.extent_size());
        if extent_length <= length {
            return None;
        }
        let thumb_length =
            (length * length / extent_length).max(SHORTEST_THUMB * self.unit).min(length);
        let share_scrolled = axis.of(self.hidden()[0]) / (extent_length - length);
        let thumb_start = share_scrolled * (length - thumb_length);
        Some(ScrollBar {
            track: self.along_edge(axis, 0.0, length),
            thumb: self.along_edge(axis, thumb_start, thumb_length),
        })
    }

    /// A piece of a scroll bar, under the view or to its right.
    fn along_edge(&self, axis: Axis, start: f32, length: f32) -> Rect {
        let width = SCROLL_BAR_WIDTH * self.unit;
        match axis {
            Axis::Across => Rect::new(self.view.x + start, self.view.bottom(), length, width),
            Axis::Down => Rect::new(self.view.right(), self.view.y + start, width, length),
        }
    }

    /// The pixels to pan by, for the middle of a scroll bar's thumb to be at this place.
    pub fn pan_for_thumb_at(&self, axis: Axis, at: Vec2) -> Vec2 {
        let Some(bar) = self.scroll_bar(axis) else { return Vec2::ZERO };
        let extent_travel = axis.of(self.extent_size() - self.view.size());
        let thumb_travel = axis.of(bar.track.size() - bar.thumb.size()).max(1.0);
        let pixels = axis.of(at - bar.thumb.center()) * extent_travel / thumb_travel;
        match axis {
            Axis::Across => vec2(pixels, 0.0),
            Axis::Down => vec2(0.0, pixels),
        }
    }
}
