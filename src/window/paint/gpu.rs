//! Puts quads on the screen. Every stamp is in one texture, so a whole frame is one batch.

use super::{Icon, Quad, Shape, Stamp, font, icons};
use crate::window::theme::Rgb;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, conf};
use macroquad::prelude::*;
use std::collections::BTreeMap;

const FIRST_SIDE: u16 = 512;
const MAX_SIDE: u16 = 4096;

// macroquad's own shader has too little precision on phones to address single texels.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0;
varying highp vec2 place; varying lowp vec4 tint;
void main() { gl_Position = vec4(position, 1); place = texcoord; tint = color0 / 255.0; }";

const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 place; varying lowp vec4 tint; uniform sampler2D Texture;
void main() { gl_FragColor = vec4(tint.rgb, tint.a * texture2D(Texture, place).a); }";

/// Stamps side by side in rows, after one solid pixel.
struct Atlas {
    texture: Texture2D,
    side: u16,
    places: BTreeMap<Stamp, Vec2>,
    next: Vec2,
    row_height: f32,
}

impl Atlas {
    fn new(side: u16) -> Atlas {
        let texture = Texture2D::from_rgba8(side, side, &vec![255; 4 * usize::from(side).pow(2)]);
        texture.set_filter(FilterMode::Nearest);
        Atlas { texture, side, places: BTreeMap::new(), next: vec2(2.0, 0.0), row_height: 2.0 }
    }

    /// Where a stamp is, adding it if it is new. `None` if there is no room.
    fn place(&mut self, stamp: Stamp) -> Option<Vec2> {
        if let Some(&place) = self.places.get(&stamp) {
            return Some(place);
        }
        let mask = match stamp {
            (Shape::Icon(icon), side) => icons::mask(icon, side.into()),
            (Shape::Glyph(id, thirds), size) => font::mask(id, size.into(), thirds),
        };
        if self.next.x + mask.size.x > self.side.into() {
            self.next = vec2(0.0, self.next.y + std::mem::take(&mut self.row_height));
        }
        let place = self.next;
        if (place + mask.size).max_element() > self.side.into() {
            return None;
        }
        let (width, height) = (mask.size.x as u16, mask.size.y as u16);
        let bytes = mask.coverage().into_iter().flat_map(|alpha| [255, 255, 255, alpha]).collect();
        let (x, y) = (place.x as i32, place.y as i32);
        self.texture.update_part(
            &Image { bytes, width, height },
            x,
            y,
            width.into(),
            height.into(),
        );
        self.next.x += mask.size.x;
        self.row_height = self.row_height.max(mask.size.y);
        self.places.insert(stamp, place);
        Some(place)
    }

    /// Where each quad's stamp is.
    fn place_all(&mut self, quads: &[Quad]) -> Vec<Option<Vec2>> {
        quads.iter().map(|quad| quad.stamp.map_or(Some(Vec2::ZERO), |it| self.place(it))).collect()
    }
}

pub struct Gpu {
    atlas: Atlas,
    material: Material,
}

impl Gpu {
    /// How many quads go into one draw call.
    pub const BATCH: usize = 4000;

    pub fn new() -> Gpu {
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let blend = |own| Some(BlendState::new(Equation::Add, own, behind));
        let pipeline_params = PipelineParams {
            color_blend: blend(BlendFactor::Value(BlendValue::SourceAlpha)),
            // Keeps the canvas opaque, or a web page would shine through smooth edges.
            alpha_blend: blend(BlendFactor::One),
            ..PipelineParams::default()
        };
        let shader = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material =
            load_material(shader, MaterialParams { pipeline_params, ..Default::default() });
        Gpu { atlas: Atlas::new(FIRST_SIDE), material: material.expect("the shader is GLSL 100") }
    }

    pub fn draw(&mut self, quads: &[Quad], screen: Vec2, background: Rgb) {
        let mut places = self.atlas.place_all(quads);
        // When the atlas is full, first drop the stamps of earlier sizes, and only then grow.
        let mut side = self.atlas.side;
        while places.contains(&None) && side <= MAX_SIDE {
            self.atlas = Atlas::new(side);
            places = self.atlas.place_all(quads);
            side *= 2;
        }
        clear_background(Color::from_hex(background));
        gl_use_material(&self.material);
        let side = f32::from(self.atlas.side);
        for (quads, places) in quads.chunks(Gpu::BATCH).zip(places.chunks(Gpu::BATCH)) {
            let mut vertices = Vec::with_capacity(4 * quads.len());
            let mut indices = Vec::with_capacity(6 * quads.len());
            for (quad, place) in quads.iter().zip(places) {
                let Some(place) = place else { continue };
                let first = vertices.len() as u16;
                indices.extend_from_slice(&[
                    first,
                    first + 1,
                    first + 2,
                    first,
                    first + 2,
                    first + 3,
                ]);
                let [_, red, green, blue] = quad.color.to_be_bytes();
                let Rect { x, y, w, h } = quad.shown;
                let vertex = |x: f32, y: f32| {
                    let (u, v) = match quad.stamp {
                        Some(_) => (place.x + x - quad.rect.x, place.y + y - quad.rect.y),
                        None => (0.5, 0.5),
                    };
                    Vertex {
                        position: vec3(2.0 * x / screen.x - 1.0, 1.0 - 2.0 * y / screen.y, 0.0),
                        uv: vec2(u / side, v / side),
                        color: [red, green, blue, quad.alpha],
                        normal: Vec4::ZERO,
                    }
                };
                // Slices, because a debug build would loop over an array with unoptimized code.
                let corners =
                    [vertex(x, y), vertex(x + w, y), vertex(x + w, y + h), vertex(x, y + h)];
                vertices.extend_from_slice(&corners);
            }
            draw_mesh(&Mesh { vertices, indices, texture: Some(self.atlas.texture.clone()) });
        }
    }
}

/// A mine on a pale square.
pub fn window_icon() -> conf::Icon {
    fn pixels<const N: usize>(side: f32) -> [u8; N] {
        let coverage = icons::mask(Icon::Mine, side).coverage();
        std::array::from_fn(|at| if at % 4 == 3 { 255 } else { 235 - coverage[at / 4] / 6 * 5 })
    }
    conf::Icon { small: pixels(16.0), medium: pixels(32.0), big: pixels(64.0) }
}
