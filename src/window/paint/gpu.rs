//! Puts quads on the screen, in one batch. It goes past macroquad, which draws what the sketch
//! asked of it at the end of the frame, and so on top of this.

use super::atlas::{Atlas, Backend, FIRST_SIDE};
use super::{Coverage, Icon, Quad, icons};
use crate::window::theme::Rgb;
use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::*;

/// How many quads go into one draw call. Their corners are numbered in 16 bits.
const BATCH: usize = 8192;

const VERTEX_SHADER: &str = "#version 100
attribute vec2 position; attribute vec4 numbers; attribute vec3 coverage; attribute vec4 color;
varying highp vec4 at; varying highp vec3 how; varying lowp vec4 tint;
void main() { gl_Position = vec4(position, 0, 1); at = numbers; how = coverage; tint = color / 255.0; }";

// `how.x` picks the coverage, and `how.y` is half the width of its stroke. A smooth coverage works
// out how many pixels outside its edge this one is. An ellipse has no formula for that, so a guess
// at its nearest point is improved three times, each time on the circle that hugs it there.
// A triangle has its corners at (0, 0), at (`how.z`, 0) and at `at.zw`.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying highp vec4 at; varying highp vec3 how; varying lowp vec4 tint; uniform sampler2D atlas;
float from(vec2 side, vec2 point) {
    return length(point - side * clamp(dot(point, side) / max(dot(side, side), 0.0001), 0.0, 1.0));
}
void main() {
    if (how.x < 0.5) { gl_FragColor = tint * texture2D(atlas, at.xy); return; }
    float outside;
    if (how.x < 1.5) {
        vec2 base = vec2(how.z, 0.0), far = at.zw - base, past = at.xy - base;
        outside = min(from(far, past), min(from(base, at.xy), from(at.zw, at.xy)));
        if (at.y > 0.0 && at.x * at.w > at.y * at.z && past.x * far.y < past.y * far.x) outside *= -1.0;
    } else {
        vec2 point = abs(at.xy) + 0.001, radii = at.zw, way = vec2(0.7071);
        for (int tries = 0; tries < 3; tries++) {
            vec2 hub = (radii * radii - radii.yx * radii.yx) * way * way * way / radii;
            vec2 near = hub + normalize(point - hub) * length(radii * way - hub);
            way = normalize(clamp(near / radii, 0.0001, 1.0));
        }
        outside = length(point - radii * way) * sign(length(point / radii) - 1.0);
    }
    if (how.y > 0.0) outside = abs(outside) - how.y;
    gl_FragColor = vec4(tint.rgb, tint.a * clamp(0.5 - outside, 0.0, 1.0));
}";

#[repr(C)]
#[derive(Clone, Copy)]
struct Vertex {
    position: [f32; 2],
    numbers: [f32; 4],
    coverage: [f32; 3],
    color: [u8; 4],
}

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
        let uniforms = UniformBlockLayout { uniforms: Vec::new() };
        let shader = gl.new_shader(
            ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER },
            ShaderMeta { uniforms, images: vec!["atlas".into()] },
        );
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let blend = |own| Some(BlendState::new(Equation::Add, own, behind));
        let pipeline = gl.new_pipeline(
            &[BufferLayout::default()],
            &[
                VertexAttribute::new("position", VertexFormat::Float2),
                VertexAttribute::new("numbers", VertexFormat::Float4),
                VertexAttribute::new("coverage", VertexFormat::Float3),
                VertexAttribute::new("color", VertexFormat::Byte4),
            ],
            shader.expect("the shader is GLSL 100"),
            PipelineParams {
                color_blend: blend(BlendFactor::Value(BlendValue::SourceAlpha)),
                // Keeps the canvas opaque, or a web page would shine through smooth edges.
                alpha_blend: blend(BlendFactor::One),
                ..PipelineParams::default()
            },
        );
        let corner = |at: usize| (at / 6 * 4 + [0, 1, 2, 0, 2, 3][at % 6]) as u16;
        let indices: Vec<u16> = (0..6 * BATCH).map(corner).collect();
        let indices = BufferSource::slice(&indices);
        let room = BufferSource::empty::<[Vertex; 4]>(BATCH);
        let vertices = gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room);
        let atlas = Atlas::new(gl, FIRST_SIDE);
        let bindings = Bindings {
            vertex_buffers: vec![vertices],
            index_buffer: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices),
            images: vec![atlas.texture],
        };
        Gpu { atlas, pipeline, bindings }
    }

    pub fn draw(&mut self, quads: &[Quad], screen: Vec2, background: Rgb) {
        let gl = backend();
        let places = self.atlas.place_all(gl, quads);
        self.bindings.images[0] = self.atlas.texture;
        let [_, red, green, blue] = background.to_be_bytes().map(|part| f32::from(part) / 255.0);
        gl.begin_default_pass(PassAction::clear_color(red, green, blue, 1.0));
        gl.apply_pipeline(&self.pipeline);
        for (quads, places) in quads.chunks(BATCH).zip(places.chunks(BATCH)) {
            let mut vertices = Vec::with_capacity(quads.len());
            for (quad, place) in quads.iter().zip(places) {
                let (Some(place), Rect { x, y, w, h }) = (place, quad.shown) else { continue };
                vertices.push([
                    vertex(quad, place, screen, x, y),
                    vertex(quad, place, screen, x + w, y),
                    vertex(quad, place, screen, x + w, y + h),
                    vertex(quad, place, screen, x, y + h),
                ]);
            }
            gl.buffer_update(self.bindings.vertex_buffers[0], BufferSource::slice(&vertices));
            gl.apply_bindings(&self.bindings);
            gl.draw(0, (vertices.len() * 6) as i32, 1);
        }
        gl.end_render_pass();
    }
}

/// `place` is the corner and the size of its stamp, as parts of the atlas.
#[inline(always)]
fn vertex(quad: &Quad, place: &[f32; 4], screen: Vec2, x: f32, y: f32) -> Vertex {
    let Quad { rect, color, alpha, .. } = *quad;
    let (numbers, coverage) = match quad.coverage {
        Coverage::Solid | Coverage::Stamp(_) => {
            let (across, down) = ((x - rect.x) / rect.w, (y - rect.y) / rect.h);
            ([place[0] + across * place[2], place[1] + down * place[3], 0.0, 0.0], [0.0; 3])
        }
        Coverage::Triangle { corners: [a, b, c], stroke } => {
            let along = (b - a).try_normalize().unwrap_or(Vec2::X);
            let (at, up) = (Vec2 { x, y } - a, along.perp() * along.perp_dot(c - a).signum());
            let numbers = [at.dot(along), at.dot(up), (c - a).dot(along), (c - a).dot(up)];
            (numbers, [1.0, stroke / 2.0, a.distance(b)])
        }
        Coverage::Ellipse { middle, radii, stroke } => {
            ([x - middle.x, y - middle.y, radii.x, radii.y], [2.0, stroke / 2.0, 0.0])
        }
    };
    let position = [2.0 * x / screen.x - 1.0, 1.0 - 2.0 * y / screen.y];
    Vertex { position, numbers, coverage, color: (color << 8 | u32::from(alpha)).to_be_bytes() }
}

/// A mine on a pale square.
pub fn window_icon() -> conf::Icon {
    fn pixels<const N: usize>(side: f32) -> [u8; N] {
        let white = icons::mask(Icon::Mine, side).image().bytes;
        std::array::from_fn(
            |at| if at % 4 == 3 { 255 } else { 235 - white[at / 4 * 4 + 3] / 6 * 5 },
        )
    }
    conf::Icon { small: pixels(16.0), medium: pixels(32.0), big: pixels(64.0) }
}
