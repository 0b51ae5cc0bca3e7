//! The one texture. It is white at first, and sprites are packed into it in rows.
//!
//! Each sprite has a clear pixel all around it, into which its edge fades when it is turned. Colors
//! are multiplied by their alpha, so that a clear pixel's color does not seep into its neighbors.

use super::glyphs::glyph_image;
use super::icons::Icon;
use super::quad::{Coverage, Quad, Sprite};
use crate::sketch::{Bitmap, resample};
use macroquad::math::Rect;
use macroquad::miniquad::{FilterMode, MipmapFilterMode, RenderingBackend, TextureId};
use macroquad::texture::Image;

const FIRST_SIDE: i32 = 512;
const MAX_SIDE: i32 = 4096;
/// A square of this side at the top left stays white, for the quads that have no sprite.
const WHITE_CORNER: i32 = 2;
const BUCKETS: usize = 256;

pub type Backend = dyn RenderingBackend;

#[derive(Clone)]
struct PackedSprite {
    sprite: Sprite,
    /// In shares of the atlas's side, as is every region here.
    region: Rect,
}

pub struct Atlas {
    pub texture: TextureId,
    side: i32,
    /// A hash table with a cheap hash, because a board asks for a few sprites thousands of times.
    buckets: Vec<Vec<PackedSprite>>,
    /// Where the next sprite goes, and the height of the tallest one in its row.
    next_x: i32,
    next_y: i32,
    row_height: i32,
}

impl Atlas {
    pub fn new(gl: &mut Backend) -> Atlas {
        Atlas::with_side(gl, FIRST_SIDE)
    }

    fn with_side(gl: &mut Backend, side: i32) -> Atlas {
        let white = vec![255; 4 * side.pow(2) as usize];
        let texture = gl.new_texture_from_rgba8(side as u16, side as u16, &white);
        Atlas {
            texture,
            side,
            buckets: vec![Vec::new(); BUCKETS],
            next_x: WHITE_CORNER,
            next_y: 0,
            row_height: WHITE_CORNER,
        }
    }

    /// The side of one of its pixels, as a share of its own.
    pub fn pixel(&self) -> f32 {
        1.0 / self.side as f32
    }

    /// Whether a point between two of its pixels gets a mix of both, which is slower.
    pub fn set_smoothing(&self, gl: &mut Backend, is_smooth: bool) {
        let filter = if is_smooth { FilterMode::Linear } else { FilterMode::Nearest };
        gl.texture_set_filter(self.texture, filter, MipmapFilterMode::None);
    }

    /// The region for each quad; `None` for a sprite that even the largest atlas has no room for.
    pub fn regions(&mut self, gl: &mut Backend, quads: &[Quad]) -> Vec<Option<Rect>> {
        // A full atlas first drops the sprites of earlier frames, and only then grows.
        let mut next_side = self.side;
        loop {
            let regions = self.pack(gl, quads);
            if regions.iter().all(Option::is_some) || next_side > MAX_SIDE {
                return regions;
            }
            gl.delete_texture(self.texture);
            *self = Atlas::with_side(gl, next_side);
            next_side *= 2;
        }
    }

    /// Adds the quads' new sprites, until one does not fit.
    fn pack(&mut self, gl: &mut Backend, quads: &[Quad]) -> Vec<Option<Rect>> {
        let white = Rect::new(0.0, 0.0, self.pixel(), self.pixel());
        let mut regions = Vec::with_capacity(quads.len());
        let mut is_full = false;
        for quad in quads {
            let Coverage::Sprite(sprite) = quad.coverage else {
                regions.push(Some(white));
                continue;
            };
            let mut region = self.find(sprite);
            if region.is_none() && !is_full {
                region = self.add(gl, sprite);
                is_full = region.is_none();
            }
            regions.push(region);
        }
        regions
    }

    fn find(&self, sprite: Sprite) -> Option<Rect> {
        // The latest is most likely the one, since the board is drawn at one size.
        let packed = self.buckets[bucket(sprite)].iter().rfind(|packed| packed.sprite == sprite)?;
        Some(packed.region)
    }

    fn add(&mut self, gl: &mut Backend, sprite: Sprite) -> Option<Rect> {
        let image = prepared(&pixels(sprite));
        let width = i32::from(image.width);
        let height = i32::from(image.height);
        if self.next_x + width > self.side {
            self.next_x = 0;
            self.next_y += self.row_height;
            self.row_height = 0;
        }
        if self.next_x + width > self.side || self.next_y + height > self.side {
            return None;
        }
        gl.texture_update_part(self.texture, self.next_x, self.next_y, width, height, &image.bytes);
        let share = |pixels: i32| pixels as f32 / self.side as f32;
        let region = Rect {
            x: share(self.next_x + 1),
            y: share(self.next_y + 1),
            w: share(width - 2),
            h: share(height - 2),
        };
        self.buckets[bucket(sprite)].push(PackedSprite { sprite, region });
        self.next_x += width;
        self.row_height = self.row_height.max(height);
        Some(region)
    }
}

fn bucket(sprite: Sprite) -> usize {
    let hash = match sprite {
        Sprite::Icon { icon, .. } => icon as usize,
        Sprite::Glyph { letter, .. } => Icon::ALL.len() + letter as usize,
        Sprite::Picture { width, .. } => usize::from(width),
    };
    hash % BUCKETS
}

fn pixels(sprite: Sprite) -> Image {
    match sprite {
        Sprite::Icon { icon, side } => icon.mask(side.into()).image(),
        Sprite::Glyph { font, letter, size, thirds } => {
            glyph_image(font, letter, size.into(), thirds)
        }
        Sprite::Picture { bitmap: Bitmap(image), width, height } => resample(image, width, height),
    }
}

/// With its clear border, and its colors multiplied by their alpha.
fn prepared(image: &Image) -> Image {
    let old_width = usize::from(image.width);
    let width = image.width + 2;
    let height = image.height + 2;
    let mut bytes = vec![0; 4 * usize::from(width) * usize::from(height)];
    for (number, pixel) in image.bytes.chunks_exact(4).enumerate() {
        let row = number / old_width + 1;
        let col = number % old_width + 1;
        let start = 4 * (row * usize::from(width) + col);
        for channel in 0..3 {
            bytes[start + channel] = (u16::from(pixel[channel]) * u16::from(pixel[3]) / 255) as u8;
        }
        bytes[start + 3] = pixel[3];
    }
    Image { bytes, width, height }
}
