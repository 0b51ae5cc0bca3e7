//! The sketch's pictures, and the usual ones.

use super::state::Pen;
use crate::sketch::mark::Mark;
use crate::sketch::number::{Number, to_f64};
use crate::sketch::picture::Picture;
use crate::sketch::tile::Tile;
use std::panic::Location;

impl Pen {
    /// A picture from [`load_image!`](crate::load_image), with its top left corner at (x, y).
    #[track_caller]
    pub fn image(
        &mut self,
        picture: &'static Picture,
        x: impl Number,
        y: impl Number,
        w: impl Number,
        h: impl Number,
    ) {
        self.mark_picture(picture, [to_f64(x), to_f64(y), to_f64(w), to_f64(h)]);
    }

    /// The raised edges of a covered button, or the grid lines of an open one.
    #[track_caller]
    pub fn edges(&mut self, tile: Tile) {
        self.mark(Mark::Edges { is_raised: tile.is_raised(), on: self.state.style.fill });
    }

    #[track_caller]
    pub fn flag(&mut self) {
        self.mark(Mark::Emblem(Tile::Flag));
    }

    #[track_caller]
    pub fn mine(&mut self) {
        self.mark(Mark::Emblem(Tile::Mine));
    }

    /// A mine that goes off.
    #[track_caller]
    pub fn explosion(&mut self) {
        self.mark(Mark::Emblem(Tile::HitMine));
    }

    /// A mine with a small flag.
    #[track_caller]
    pub fn flagged_mine(&mut self) {
        self.mark(Mark::Emblem(Tile::FlaggedMine));
    }

    #[track_caller]
    pub fn crossed_flag(&mut self) {
        self.mark(Mark::Emblem(Tile::WrongFlag));
    }

    /// Has it drawn a picture, or been given a color that is not the theme's?
    pub(in crate::sketch) fn has_own_colors(&self) -> bool {
        self.has_own_ink || !self.pictures.is_empty()
    }

    /// The picture that belongs on this tile, if it has one.
    pub(crate) fn emblem_of(&mut self, tile: Tile) {
        if !matches!(tile, Tile::Covered | Tile::Open(_)) {
            self.mark(Mark::Emblem(tile));
        }
    }

    #[track_caller]
    fn mark_picture(&mut self, picture: &'static Picture, numbers: [f64; 4]) {
        let Some(place) = self.coordinates("image", numbers) else { return };
        if !self.pictures.iter().any(|&(known, _)| known == picture) {
            self.pictures.push((picture, Location::caller()));
        }
        self.mark(Mark::Image(picture, place));
    }
}
