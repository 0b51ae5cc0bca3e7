//! Puts quads on the screen. It bypasses macroquad, which holds back what the sketch has asked of it
//! until all that belongs under that is drawn.

use super::atlas::{Atlas, Backend};
use super::quad::Quad;
use super::shader::{ATTRIBUTES, FRAGMENT_SHADER, Sizes, VERTEX_SHADER, Vertex};
use crate::window::theme::Rgb;
use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::*;

/// How many quads go into one draw call. Their corners are numbered in 16 bits.
const BATCH: usize = 8192;
/// A quad is two triangles, with these of its corners.
const QUAD_INDICES: [u16; 6] = [0, 1, 2, 0, 2, 3];

pub struct Gpu {
    atlas: Atlas,
    pipeline: Pipeline,
    bindings: Bindings,
}

fn backend() -> &'static mut Backend {
    // SAFETY: each caller is inside a frame, and lets go of it before macroquad runs again.
    unsafe { macroquad::window::get_internal_gl().quad_context }
}

impl Gpu {
    pub fn new() -> Gpu {
        let gl = backend();
        let pipeline = new_pipeline(gl);
        let room = BufferSource::empty::<[Vertex; 4]>(BATCH);
        let vertex_buffer = gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room);
        let atlas = Atlas::new(gl);
        let bindings = Bindings {
            vertex_buffers: vec![vertex_buffer],
            index_buffer: new_index_buffer(gl),
            images: vec![atlas.texture],
        };
        Gpu { atlas, pipeline, bindings }
    }

    /// Clears the screen to `background`, and draws the quads. The last `on_top` of them go over
    /// what the sketch has drawn with macroquad's own calls.
    pub fn draw(&mut self, quads: &[Quad], on_top: usize, screen: Vec2, background: Rgb) {
        let regions = self.atlas.regions(backend(), quads);
        self.atlas.set_smoothing(backend(), quads.iter().any(Quad::needs_smoothing));
        self.bindings.images[0] = self.atlas.texture;

        let [_, red, green, blue] = background.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
        let clear = PassAction::clear_color(red, green, blue, 1.0);
        let under = quads.len() - on_top;
        self.pass(clear, &quads[..under], &regions[..under], screen);
        if on_top > 0 {
            // SAFETY: as in `backend`.
            unsafe { macroquad::window::get_internal_gl() }.flush();
            self.pass(PassAction::Nothing, &quads[under..], &regions[under..], screen);
        }
    }

    fn pass(&self, action: PassAction, quads: &[Quad], regions: &[Option<Rect>], screen: Vec2) {
        let gl = backend();
        let sizes = Sizes { screen, atlas_pixel: self.atlas.pixel() };
        gl.begin_default_pass(action);
        gl.apply_pipeline(&self.pipeline);
        for (quads, regions) in quads.chunks(BATCH).zip(regions.chunks(BATCH)) {
            let corners = corners(quads, regions, &sizes);
            gl.buffer_update(self.bindings.vertex_buffers[0], BufferSource::slice(&corners));
            gl.apply_bindings(&self.bindings);
            gl.draw(0, (corners.len() * QUAD_INDICES.len()) as i32, 1);
        }
        gl.end_render_pass();
    }
}

/// Leaves out the quads whose sprites found no room in the atlas.
fn corners(quads: &[Quad], regions: &[Option<Rect>], sizes: &Sizes) -> Vec<[Vertex; 4]> {
    let mut corners = Vec::with_capacity(quads.len());
    for (quad, region) in quads.iter().zip(regions) {
        let Some(region) = region else { continue };
        let Rect { x, y, w, h } = quad.shown;
        corners.push([
            Vertex::new(quad, region, sizes, x, y),
            Vertex::new(quad, region, sizes, x + w, y),
            Vertex::new(quad, region, sizes, x + w, y + h),
            Vertex::new(quad, region, sizes, x, y + h),
        ]);
    }
    corners
}

fn new_pipeline(gl: &mut Backend) -> Pipeline {
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    let uniforms = UniformBlockLayout { uniforms: Vec::new() };
    let meta = ShaderMeta { uniforms, images: vec!["atlas".into()] };
    let shader = gl.new_shader(source, meta).expect("the shader is GLSL 100");

    // The shader has multiplied each color by its alpha. Blending the alpha in the same way keeps the
    // canvas opaque, or a web page would shine through smooth edges.
    let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let blend = BlendState::new(Equation::Add, BlendFactor::One, rest);
    let params = PipelineParams { color_blend: Some(blend), ..PipelineParams::default() };
    gl.new_pipeline(&[BufferLayout::default()], &ATTRIBUTES, shader, params)
}

fn new_index_buffer(gl: &mut Backend) -> BufferId {
    let mut indices = Vec::with_capacity(BATCH * QUAD_INDICES.len());
    for quad in 0..BATCH as u16 {
        indices.extend(QUAD_INDICES.map(|corner| 4 * quad + corner));
    }
    gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices))
}
