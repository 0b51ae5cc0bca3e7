//! The one texture: stamps side by side in rows, after one solid pixel.

use super::{Coverage, Icon, Quad, Stamp, font, icons};
use crate::sketch::Bitmap;
use macroquad::miniquad::{FilterMode, MipmapFilterMode, RenderingBackend, TextureId};
use macroquad::texture::Image;

pub const FIRST_SIDE: i32 = 512;
const MAX_SIDE: i32 = 4096;
const SHELVES: usize = 256;

pub type Backend = dyn RenderingBackend;

/// A corner and a size, as parts of the atlas.
type AtlasRegion = [f32; 4];

pub struct Atlas {
    pub texture: TextureId,
    side: i32,
    /// A board asks for a few stamps thousands of times, so each is found on a short shelf.
    shelves: Vec<Vec<(Stamp, AtlasRegion)>>,
    next: (i32, i32),
    row_height: i32,
}

impl Atlas {
    pub fn new(gl: &mut Backend, side: i32) -> Atlas {
        let white = vec![255; 4 * side.pow(2) as usize];
        let texture = gl.new_texture_from_rgba8(side as u16, side as u16, &white);
        gl.texture_set_filter(texture, FilterMode::Nearest, MipmapFilterMode::None);
        Atlas { texture, side, shelves: vec![Vec::new(); SHELVES], next: (2, 0), row_height: 2 }
    }

    /// Where each quad's stamp is; `None` for one that even the largest atlas has no room for.
    pub fn place_all(&mut self, gl: &mut Backend, quads: &[Quad]) -> Vec<Option<AtlasRegion>> {
        // When it is full, first drop the stamps of earlier frames, and only then grow.
        let mut side = self.side;
        loop {
            let (mut places, mut is_full) = (Vec::with_capacity(quads.len()), false);
            let solid = 0.5 / self.side as f32;
            for quad in quads {
                let place = match quad.coverage {
                    Coverage::Stamp(stamp) if is_full => self.find(stamp),
                    Coverage::Stamp(stamp) => self.find(stamp).or_else(|| self.add(gl, stamp)),
                    _ => Some([solid, solid, 0.0, 0.0]),
                };
                is_full |= place.is_none();
                places.push(place);
            }
            if !is_full || side > MAX_SIDE {
                return places;
            }
            gl.delete_texture(self.texture);
            *self = Atlas::new(gl, side);
            side *= 2;
        }
    }

    fn find(&self, stamp: Stamp) -> Option<AtlasRegion> {
        // The latest is most likely the one, since the board is drawn at one size.
        self.shelves[shelf(stamp)].iter().rfind(|known| known.0 == stamp).map(|known| known.1)
    }

    fn add(&mut self, gl: &mut Backend, stamp: Stamp) -> Option<AtlasRegion> {
        let Image { bytes, width, height } = match stamp {
            Stamp::Icon(icon, side) => icons::mask(icon, side.into()).image(),
            Stamp::Glyph { id, size, thirds } => font::mask(id, size.into(), thirds).image(),
            Stamp::Picture(bitmap, width, height) => scaled(bitmap, width, height),
        };
        let (width, height) = (i32::from(width), i32::from(height));
        if self.next.0 + width > self.side {
            self.next = (0, self.next.1 + std::mem::take(&mut self.row_height));
        }
        let (x, y) = self.next;
        if (x + width).max(y + height) > self.side {
            return None;
        }
        gl.texture_update_part(self.texture, x, y, width, height, &bytes);
        self.next.0 += width;
        self.row_height = self.row_height.max(height);
        let place = [x, y, width, height].map(|pixels| pixels as f32 / self.side as f32);
        self.shelves[shelf(stamp)].push((stamp, place));
        Some(place)
    }
}

fn shelf(stamp: Stamp) -> usize {
    match stamp {
        Stamp::Icon(icon, _) => icon as usize,
        Stamp::Glyph { id, .. } => (Icon::ALL.len() + usize::from(id)) % SHELVES,
        Stamp::Picture(_, width, _) => usize::from(width) % SHELVES,
    }
}

/// Each new pixel is the mean of the old ones under it, by how much of it they cover. So a small
/// picture keeps its sharp pixels, and a large one does not sparkle.
fn scaled(Bitmap(image): Bitmap, width: u16, height: u16) -> Image {
    let (rows, cols) = (shares(height, image.height), shares(width, image.width));
    let whole = u64::from(image.width) * u64::from(image.height);
    let mut bytes = Vec::with_capacity(4 * rows.len() * cols.len());
    for (rows, cols) in rows.iter().flat_map(|rows| cols.iter().map(move |cols| (rows, cols))) {
        let (mut sums, mut alpha) = ([0_u64; 3], 0);
        for &(row, down) in rows {
            for &(col, across) in cols {
                let old = &image.bytes[4 * (row * usize::from(image.width) + col)..];
                // A clear pixel's color must not seep in.
                let weight = (down * across) as u64 * u64::from(old[3]);
                (0..3).for_each(|part| sums[part] += weight * u64::from(old[part]));
                alpha += weight;
            }
        }
        let [red, green, blue] = sums.map(|sum| (sum / alpha.max(1)) as u8);
        bytes.extend_from_slice(&[red, green, blue, (alpha / whole) as u8]);
    }
    Image { bytes, width, height }
}

/// For each new pixel of a side, the old ones under it and their shares, which add up to `old`.
fn shares(new: u16, old: u16) -> Vec<Vec<(usize, usize)>> {
    let (new, old) = (usize::from(new), usize::from(old));
    let under = |at: usize| {
        let (start, end) = (at * old, (at + 1) * old);
        let share = |it: usize| (it, end.min((it + 1) * new) - start.max(it * new));
        (start / new..end.div_ceil(new)).map(share).collect()
    };
    (0..new).map(under).collect()
}
