//! Fills outlines, with smooth edges.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use macroquad::math::{Vec2, vec2};
use macroquad::texture::Image;
use ttf_parser::OutlineBuilder;

/// How much of each pixel the outlines drawn so far cover.
pub struct Mask {
    rasterizer: Rasterizer,
    pub size: Vec2,
    scale: Vec2,
    offset: Vec2,
    /// Where the current outline began, and where it has got to.
    start: Point,
    pen: Point,
}

impl Mask {
    /// A point of an outline lands on the pixel `point * scale + offset`.
    pub fn new(size: Vec2, scale: Vec2, offset: Vec2) -> Mask {
        // A spare column, or an edge on the right would spill into the next row.
        let rasterizer = Rasterizer::new(size.x as usize + 1, size.y as usize);
        Mask { rasterizer, size, scale, offset, start: Point::default(), pen: Point::default() }
    }

    fn pixel(&self, x: f32, y: f32) -> Point {
        let pixel = (vec2(x, y) * self.scale + self.offset).clamp(Vec2::ZERO, self.size);
        point(pixel.x, pixel.y)
    }

    /// White, and as solid as each pixel is covered.
    pub fn image(&self) -> Image {
        let width = self.size.x as u16;
        let height = self.size.y as u16;
        let mut bytes = Vec::new();
        self.rasterizer.for_each_pixel_2d(|x, _, covered| {
            if x < width.into() {
                bytes.extend_from_slice(&[255, 255, 255, (covered * 255.0 + 0.5) as u8]);
            }
        });
        Image { bytes, width, height }
    }
}

impl OutlineBuilder for Mask {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.pixel(x, y);
        self.pen = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let end = self.pixel(x, y);
        self.rasterizer.draw_line(self.pen, end);
        self.pen = end;
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let end = self.pixel(x, y);
        self.rasterizer.draw_quad(self.pen, self.pixel(x1, y1), end);
        self.pen = end;
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let end = self.pixel(x, y);
        self.rasterizer.draw_cubic(self.pen, self.pixel(x1, y1), self.pixel(x2, y2), end);
        self.pen = end;
    }

    fn close(&mut self) {
        self.rasterizer.draw_line(self.pen, self.start);
    }
}
