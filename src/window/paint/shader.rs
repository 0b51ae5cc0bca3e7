//! The shaders, and the vertices that they read.

use super::quad::{Coverage, Quad};
use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::{VertexAttribute, VertexFormat};

pub const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec4 vertex_geometry;
attribute vec3 vertex_shape;
attribute vec4 vertex_color;
varying highp vec4 geometry;
varying highp vec3 shape;
varying lowp vec4 tint;

void main() {
    gl_Position = vec4(position, 0, 1);
    geometry = vertex_geometry;
    shape = vertex_shape;
    tint = vertex_color / 255.0;
}";

/// For a triangle or an ellipse, it works out how many pixels outside the edge this pixel is. That
/// is negative inside. The color fades over the one pixel around 0.
pub const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying highp vec4 geometry;
varying highp vec3 shape;
varying lowp vec4 tint;
uniform sampler2D atlas;

// The side goes from (0, 0) to `side`.
float distance_to_side(vec2 side, vec2 point) {
    float along = clamp(dot(point, side) / max(dot(side, side), 0.0001), 0.0, 1.0);
    return length(point - side * along);
}

// Its corners are (0, 0), `base` on the x axis, and `apex` above that.
float outside_triangle(vec2 point, vec2 base, vec2 apex) {
    vec2 far_side = apex - base;
    vec2 from_base = point - base;
    float nearest = min(distance_to_side(base, point), distance_to_side(apex, point));
    nearest = min(nearest, distance_to_side(far_side, from_base));
    bool is_inside = point.y > 0.0
        && point.x * apex.y > point.y * apex.x
        && from_base.x * far_side.y < from_base.y * far_side.x;
    return is_inside ? -nearest : nearest;
}

// No formula gives the nearest point of an ellipse. So a guess is improved three times, each time
// on the circle that hugs the ellipse at that guess.
float outside_ellipse(vec2 from_middle, vec2 radii) {
    vec2 point = abs(from_middle) + 0.001;
    vec2 guess = vec2(0.7071);
    for (int tries = 0; tries < 3; tries++) {
        vec2 center = (radii * radii - radii.yx * radii.yx) * guess * guess * guess / radii;
        vec2 nearest = center + normalize(point - center) * length(radii * guess - center);
        guess = normalize(clamp(nearest / radii, 0.0001, 1.0));
    }
    return length(point - radii * guess) * sign(length(point / radii) - 1.0);
}

void main() {
    float kind = shape.x;
    float half_stroke = shape.y;
    if (kind < 0.5) {
        gl_FragColor = tint * texture2D(atlas, geometry.xy);
        return;
    }
    float outside;
    if (kind < 1.5) {
        outside = outside_triangle(geometry.xy, vec2(shape.z, 0.0), geometry.zw);
    } else {
        outside = outside_ellipse(geometry.xy, geometry.zw);
    }
    if (half_stroke > 0.0) {
        outside = abs(outside) - half_stroke;
    }
    gl_FragColor = vec4(tint.rgb, tint.a * clamp(0.5 - outside, 0.0, 1.0));
}";

/// The kinds of shape, as the fragment shader numbers them.
const TEXTURED: f32 = 0.0;
const TRIANGLE: f32 = 1.0;
const ELLIPSE: f32 = 2.0;

/// The fields of [`Vertex`], in their order.
pub const ATTRIBUTES: [VertexAttribute; 4] = [
    VertexAttribute::new("position", VertexFormat::Float2),
    VertexAttribute::new("vertex_geometry", VertexFormat::Float4),
    VertexAttribute::new("vertex_shape", VertexFormat::Float3),
    VertexAttribute::new("vertex_color", VertexFormat::Byte4),
];

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Vertex {
    /// From -1 to 1 across the screen, and up it.
    position: [f32; 2],
    /// Its place in the atlas or in its shape; then a triangle's apex or an ellipse's radii.
    geometry: [f32; 4],
    /// Its kind, half the width of its stroke, and the length of a triangle's base.
    shape: [f32; 3],
    color: [u8; 4],
}

impl Vertex {
    /// The corner of a quad at (`x`, `y`). `region` is the quad's part of the atlas.
    #[inline(always)]
    pub fn new(quad: &Quad, region: &Rect, screen: Vec2, x: f32, y: f32) -> Vertex {
        let geometry;
        let shape;
        match quad.coverage {
            Coverage::Solid | Coverage::Sprite(_) => {
                let across = (x - quad.rect.x) / quad.rect.w;
                let down = (y - quad.rect.y) / quad.rect.h;
                geometry = [region.x + across * region.w, region.y + down * region.h, 0.0, 0.0];
                shape = [TEXTURED, 0.0, 0.0];
            }
            Coverage::Triangle { corners: [a, b, c], stroke } => {
                // In its own axes, `a` is at (0, 0), `b` is on the x axis, and `c` is above that.
                let x_axis = (b - a).try_normalize().unwrap_or(Vec2::X);
                let y_axis = x_axis.perp() * x_axis.perp_dot(c - a).signum();
                let point = Vec2 { x, y } - a;
                let apex = c - a;
                geometry =
                    [point.dot(x_axis), point.dot(y_axis), apex.dot(x_axis), apex.dot(y_axis)];
                shape = [TRIANGLE, stroke / 2.0, a.distance(b)];
            }
            Coverage::Ellipse { middle, radii, stroke } => {
                geometry = [x - middle.x, y - middle.y, radii.x, radii.y];
                shape = [ELLIPSE, stroke / 2.0, 0.0];
            }
        }
        let position = [2.0 * x / screen.x - 1.0, 1.0 - 2.0 * y / screen.y];
        let [_, red, green, blue] = quad.color.to_be_bytes();
        Vertex { position, geometry, shape, color: [red, green, blue, quad.alpha] }
    }
}
