//! Puts quads on the screen. It bypasses macroquad, which draws what the sketch asked of it at the
//! end of the frame, and so on top of this.

use super::atlas::{Atlas, Backend};
use super::quad::Quad;
use super::shader::{ATTRIBUTES, FRAGMENT_SHADER, VERTEX_SHADER, Vertex};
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

    /// Clears the screen to `background`, and draws the quads.
    pub fn draw(&mut self, quads: &[Quad], screen: Vec2, background: Rgb) {
        let gl = backend();
        let regions = self.atlas.regions(gl, quads);
        self.bindings.images[0] = self.atlas.texture;

        let [_, red, green, blue] = background.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
        gl.begin_default_pass(PassAction::clear_color(red, green, blue, 1.0));
        gl.apply_pipeline(&self.pipeline);
        for (quads, regions) in quads.chunks(BATCH).zip(regions.chunks(BATCH)) {
            let corners = corners(quads, regions, screen);
            gl.buffer_update(self.bindings.vertex_buffers[0], BufferSource::slice(&corners));
            gl.apply_bindings(&self.bindings);
            gl.draw(0, (corners.len() * QUAD_INDICES.len()) as i32, 1);
        }
        gl.end_render_pass();
    }
}

/// Leaves out the quads whose sprites found no room in the atlas.
fn corners(quads: &[Quad], regions: &[Option<Rect>], screen: Vec2) -> Vec<[Vertex; 4]> {
    let mut corners = Vec::with_capacity(quads.len());
    for (quad, region) in quads.iter().zip(regions) {
        let Some(region) = region else { continue };
        let Rect { x, y, w, h } = quad.shown;
        corners.push([
            Vertex::new(quad, region, screen, x, y),
            Vertex::new(quad, region, screen, x + w, y),
            Vertex::new(quad, region, screen, x + w, y + h),
            Vertex::new(quad, region, screen, x, y + h),
        ]);
    }
    corners
}

fn new_pipeline(gl: &mut Backend) -> Pipeline {
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    let uniforms = UniformBlockLayout { uniforms: Vec::new() };
    let meta = ShaderMeta { uniforms, images: vec!["atlas".into()] };
    let shader = gl.new_shader(source, meta).expect("the shader is GLSL 100");

    let alpha = BlendFactor::Value(BlendValue::SourceAlpha);
    let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let params = PipelineParams {
        color_blend: Some(BlendState::new(Equation::Add, alpha, rest)),
        // Keeps the canvas opaque, or a web page would shine through smooth edges.
        alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, rest)),
        ..PipelineParams::default()
    };
    gl.new_pipeline(&[BufferLayout::default()], &ATTRIBUTES, shader, params)
}

fn new_index_buffer(gl: &mut Backend) -> BufferId {
    let mut indices = Vec::with_capacity(BATCH * QUAD_INDICES.len());
    for quad in 0..BATCH as u16 {
        indices.extend(QUAD_INDICES.map(|corner| 4 * quad + corner));
    }
    gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices))
}
