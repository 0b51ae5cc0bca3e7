//! The shaders, and the vertices that they read.

use super::quad::{Coverage, Quad};
use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::{VertexAttribute, VertexFormat};

pub const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec4 vertex_geometry;
attribute vec4 vertex_shape;
attribute vec4 vertex_color;
varying highp vec4 geometry;
varying highp vec4 shape;
varying lowp vec4 tint;

void main() {
    gl_Position = vec4(position, 0, 1);
    geometry = vertex_geometry;
    shape = vertex_shape;
    tint = vertex_color / 255.0;
}";

/// For a smooth shape, it works out how many pixels outside the edge this pixel is. That is negative
/// inside. The color fades over the one pixel around 0, and comes out multiplied by its alpha.
pub const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying highp vec4 geometry;
varying highp vec4 shape;
varying lowp vec4 tint;
uniform sampler2D atlas;

// The side goes from (0, 0) to `side`.
float distance_to_side(vec2 side, vec2 point) {
    float along = clamp(dot(point, side) / max(dot(side, side), 0.0001), 0.0, 1.0);
    return length(point - side * along);
}

// Two sides go from (0, 0): to `base` on the x axis, and to `apex`. A triangle has a third.
float outside_corner(vec2 point, vec2 base, vec2 apex, bool is_triangle) {
    float nearest = min(distance_to_side(base, point), distance_to_side(apex, point));
    bool is_after_base = point.y > 0.0;
    bool is_before_apex = point.x * apex.y > point.y * apex.x;
    bool is_inside = is_after_base && is_before_apex;
    if (is_triangle) {
        vec2 far_side = apex - base;
        vec2 from_base = point - base;
        nearest = min(nearest, distance_to_side(far_side, from_base));
        is_inside = is_inside && from_base.x * far_side.y < from_base.y * far_side.x;
    } else if (apex.y <= 0.0) {
        is_inside = is_after_base || is_before_apex;
    }
    return is_inside ? -nearest : nearest;
}

float outside_box(vec2 from_middle, vec2 half_size, float radius) {
    vec2 beyond = abs(from_middle) - half_size + radius;
    bool is_at_round_corner = radius > 0.0 && beyond.x > 0.0 && beyond.y > 0.0;
    return (is_at_round_corner ? length(beyond) : max(beyond.x, beyond.y)) - radius;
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
    vec4 color = vec4(tint.rgb * tint.a, tint.a);
    if (kind < 0.5) {
        gl_FragColor = color * texture2D(atlas, clamp(geometry.xy, geometry.zw, shape.zw));
        return;
    }
    float outside;
    if (kind < 2.5) {
        outside = outside_corner(geometry.xy, vec2(shape.z, 0.0), geometry.zw, kind < 1.5);
    } else if (kind < 3.5) {
        outside = outside_ellipse(geometry.xy, geometry.zw);
    } else {
        outside = outside_box(geometry.xy, geometry.zw, shape.z);
    }
    if (half_stroke > 0.0) {
        outside = abs(outside) - half_stroke;
    }
    gl_FragColor = color * clamp(0.5 - outside, 0.0, 1.0);
}";

/// The kinds of shape, as the fragment shader numbers them.
const TEXTURED: f32 = 0.0;
const TRIANGLE: f32 = 1.0;
const CORNER: f32 = 2.0;
const ELLIPSE: f32 = 3.0;
const BOX: f32 = 4.0;

/// The fields of [`Vertex`], in their order.
pub const ATTRIBUTES: [VertexAttribute; 4] = [
    VertexAttribute::new("position", VertexFormat::Float2),
    VertexAttribute::new("vertex_geometry", VertexFormat::Float4),
    VertexAttribute::new("vertex_shape", VertexFormat::Float4),
    VertexAttribute::new("vertex_color", VertexFormat::Byte4),
];

/// | Kind | The end of `geometry` | The end of `shape` |
/// |---|---|---|
/// | Textured | The top left of what it may read of the atlas | The bottom right |
/// | Triangle, corner | Its apex | The length of its base |
/// | Ellipse | Its radii | |
/// | Box | Half its size | The radius of its corners |
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Vertex {
    /// From -1 to 1 across the screen, and up it.
    position: [f32; 2],
    /// It begins with the vertex's place in the atlas or in its shape.
    geometry: [f32; 4],
    /// It begins with the kind, and half the width of the stroke.
    shape: [f32; 4],
    color: [u8; 4],
}

/// What all the vertices of a frame share.
pub struct Sizes {
    pub screen: Vec2,
    /// The side of a pixel of the atlas, as a share of the atlas's.
    pub atlas_pixel: f32,
}

impl Vertex {
    /// The corner of a quad at (`x`, `y`). `region` is the quad's part of the atlas.
    #[inline(always)]
    pub fn new(quad: &Quad, region: &Rect, sizes: &Sizes, x: f32, y: f32) -> Vertex {
        // From the quad's middle, along its own axes.
        let right = x - (quad.rect.x + quad.rect.w / 2.0);
        let below = y - (quad.rect.y + quad.rect.h / 2.0);
        let across = right * quad.direction.x + below * quad.direction.y;
        let down = below * quad.direction.x - right * quad.direction.y;

        let geometry;
        let shape;
        match quad.coverage {
            Coverage::Solid | Coverage::Sprite(_) => {
                // It reads up to the middles of its outermost pixels, or if turned of its border's.
                let inset = sizes.atlas_pixel * if quad.is_turned() { -0.5 } else { 0.5 };
                let atlas_x = region.x + (across / quad.rect.w + 0.5) * region.w;
                let atlas_y = region.y + (down / quad.rect.h + 0.5) * region.h;
                geometry = [atlas_x, atlas_y, region.x + inset, region.y + inset];
                shape = [TEXTURED, 0.0, region.x + region.w - inset, region.y + region.h - inset];
            }
            Coverage::Triangle { corners: [a, b, c], stroke } => {
                let [point_x, point_y, apex_x, apex_y] = in_axes_of([a, b, c], Vec2 { x, y });
                // The shader wants its apex clockwise from its base, so it may be mirrored.
                geometry = [point_x, point_y * apex_y.signum(), apex_x, apex_y.abs()];
                shape = [TRIANGLE, stroke / 2.0, a.distance(b), 0.0];
            }
            Coverage::Corner { points: [a, b, c], stroke } => {
                geometry = in_axes_of([a, b, c], Vec2 { x, y });
                shape = [CORNER, stroke / 2.0, a.distance(b), 0.0];
            }
            Coverage::Ellipse { radii, stroke } => {
                geometry = [across, down, radii.x, radii.y];
                shape = [ELLIPSE, stroke / 2.0, 0.0, 0.0];
            }
            Coverage::Box { half_size, radius, stroke } => {
                geometry = [across, down, half_size.x, half_size.y];
                shape = [BOX, stroke / 2.0, radius, 0.0];
            }
        }
        let position = [2.0 * x / sizes.screen.x - 1.0, 1.0 - 2.0 * y / sizes.screen.y];
        let [_, red, green, blue] = quad.color.to_be_bytes();
        Vertex { position, geometry, shape, color: [red, green, blue, quad.alpha] }
    }
}

/// The x and y of `point`, and then those of `apex`, if `origin` is (0, 0) and `base` is on the x axis.
fn in_axes_of([origin, base, apex]: [Vec2; 3], point: Vec2) -> [f32; 4] {
    let x_axis = (base - origin).try_normalize().unwrap_or(Vec2::X);
    let point = point - origin;
    let apex = apex - origin;
    [x_axis.dot(point), x_axis.perp_dot(point), x_axis.dot(apex), x_axis.perp_dot(apex)]
}
