//! Fills outlines, with smooth edges.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use macroquad::math::{Vec2, vec2};
use macroquad::texture::Image;
use ttf_parser::OutlineBuilder;

pub struct Mask {
    rasterizer: Rasterizer,
    pub size: Vec2,
    scale: Vec2,
    offset: Vec2,
    first: Point,
    pen: Point,
}

impl Mask {
    /// A point of an outline lands on the pixel `point * scale + offset`.
    pub fn new(size: Vec2, scale: Vec2, offset: Vec2) -> Mask {
        // A spare column, or an edge on the right would spill into the next row.
        let rasterizer = Rasterizer::new(size.x as usize + 1, size.y as usize);
        Mask { rasterizer, size, scale, offset, first: Point::default(), pen: Point::default() }
    }

    fn place(&self, x: f32, y: f32) -> Point {
        let pixel = (vec2(x, y) * self.scale + self.offset).clamp(Vec2::ZERO, self.size);
        point(pixel.x, pixel.y)
    }

    /// White, and as solid as each pixel is covered.
    pub fn image(&self) -> Image {
        let (width, height, mut bytes) = (self.size.x as u16, self.size.y as u16, Vec::new());
        self.rasterizer.for_each_pixel_2d(|x, _, part| {
            if x < width.into() {
                bytes.extend_from_slice(&[255, 255, 255, (part * 255.0 + 0.5) as u8]);
            }
        });
        Image { bytes, width, height }
    }
}

impl OutlineBuilder for Mask {
    fn move_to(&mut self, x: f32, y: f32) {
        self.first = self.place(x, y);
        self.pen = self.first;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let end = self.place(x, y);
        self.rasterizer.draw_line(std::mem::replace(&mut self.pen, end), end);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, end) = (self.place(x1, y1), self.place(x, y));
        self.rasterizer.draw_quad(std::mem::replace(&mut self.pen, end), control, end);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (one, two, end) = (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.rasterizer.draw_cubic(std::mem::replace(&mut self.pen, end), one, two, end);
    }

    fn close(&mut self) {
        self.rasterizer.draw_line(self.pen, self.first);
    }
}
