//! The icons, each drawn in a square of side 100. Outlines go clockwise; a hole goes the other way.

use super::mask::Mask;
use crate::listed::listed;
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::conf;
use std::f32::consts::TAU;
use ttf_parser::OutlineBuilder;

const MIDDLE: Vec2 = vec2(50.0, 50.0);

listed! {
    pub enum Icon: fn(&mut Mask) {
        LightEdge => |mask| mask.shape(&bevel(mask.size.x)),
        DarkEdge => |mask| mask.shape(&bevel(mask.size.x).map(|[x, y]| [100.0 - x, 100.0 - y])),
        GridLines => |mask| mask.shape(&grid_lines(mask.size.x)),
        Disc => |mask| mask.disc(MIDDLE, 50.0),
        Cloth => |mask| mask.shape(&[[38.0, 17.0], [82.0, 37.0], [38.0, 57.0]]),
        Pole => |mask| {
            mask.stroke(&[[36.0, 19.0], [36.0, 76.0]], 7.0);
            mask.stroke(&[[25.0, 78.0], [53.0, 78.0]], 9.0);
        },
        Mine => |mask| {
            mask.disc(MIDDLE, 26.0);
            for outward in directions(8) {
                mask.line(MIDDLE + outward * 24.0, MIDDLE + outward * 34.0, 8.0);
            }
            mask.hole(vec2(41.0, 41.0), 6.5);
        },
        Burst => |mask| {
            let radii = [50.0, 38.0].into_iter().cycle();
            let spikes = directions(24).zip(radii);
            mask.polygon(spikes.map(|(outward, radius)| MIDDLE + outward * radius));
        },
        Cross => |mask| {
            mask.stroke(&[[20.0, 20.0], [80.0, 80.0]], 9.0);
            mask.stroke(&[[80.0, 20.0], [20.0, 80.0]], 9.0);
        },
        Check => |mask| mask.stroke(&[[22.0, 54.0], [42.0, 73.0], [79.0, 29.0]], 15.0),
        Clock => |mask| {
            mask.disc(MIDDLE, 36.0);
            mask.hole(MIDDLE, 28.0);
            mask.stroke(&[[50.0, 33.0], [50.0, 52.0], [62.0, 59.0]], 8.0);
        },
        Menu => |mask| {
            for y in [28.0, 50.0, 72.0] {
                mask.stroke(&[[20.0, y], [80.0, y]], 9.0);
            }
        },
        Play => |mask| mask.shape(&[[28.0, 18.0], [82.0, 50.0], [28.0, 82.0]]),
        Pause => |mask| {
            for x in [36.0, 64.0] {
                mask.stroke(&[[x, 27.0], [x, 73.0]], 16.0);
            }
        },
        Stop => |mask| mask.shape(&[[24.0, 24.0], [76.0, 24.0], [76.0, 76.0], [24.0, 76.0]]),
        Back => |mask| mask.stroke(&[[62.0, 24.0], [36.0, 50.0], [62.0, 76.0]], 13.0),
        Forward => |mask| mask.stroke(&[[38.0, 24.0], [64.0, 50.0], [38.0, 76.0]], 13.0),
        ToStart => |mask| {
            mask.stroke(&[[74.0, 26.0], [50.0, 50.0], [74.0, 74.0]], 13.0);
            mask.stroke(&[[27.0, 26.0], [27.0, 74.0]], 13.0);
        },
        ToEnd => |mask| {
            mask.stroke(&[[26.0, 26.0], [50.0, 50.0], [26.0, 74.0]], 13.0);
            mask.stroke(&[[73.0, 26.0], [73.0, 74.0]], 13.0);
        },
    }
}

impl Icon {
    /// Its pixels, in a square with this side.
    pub(super) fn mask(self, side: f32) -> Mask {
        let mut mask = Mask::new(Vec2::splat(side), Vec2::splat(side / 100.0), Vec2::ZERO);
        let draw = self.facts();
        draw(&mut mask);
        mask
    }
}

/// The pixels between two open buttons with this side.
pub fn grid_line(side: f32) -> f32 {
    (side / 48.0).round().max(1.0)
}

/// A band along the top and the left, with slanted ends. It is whole pixels wide, to be sharp.
fn bevel(side: f32) -> [[f32; 2]; 6] {
    let width = (side * 0.09).round().max(1.0) * 100.0 / side;
    band(width, 100.0 - width)
}

/// The same, but thinner and with square ends.
fn grid_lines(side: f32) -> [[f32; 2]; 6] {
    band(grid_line(side) * 100.0 / side, 100.0)
}

fn band(width: f32, inner_end: f32) -> [[f32; 2]; 6] {
    [[0.0, 0.0], [100.0, 0.0], [inner_end, width], [width, width], [width, inner_end], [0.0, 100.0]]
}

/// So many, evenly around a circle.
fn directions(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |number| Vec2::from_angle(f32::from(number) * TAU / f32::from(count)))
}

/// Half a circle around `center`, clockwise from `center + start`.
fn half_circle(center: Vec2, start: Vec2) -> impl Iterator<Item = Vec2> {
    directions(24).take(13).map(move |turn| center + turn.rotate(start))
}

impl Mask {
    fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>) {
        for (number, Vec2 { x, y }) in corners.into_iter().enumerate() {
            if number == 0 { self.move_to(x, y) } else { self.line_to(x, y) }
        }
        self.close();
    }

    fn shape(&mut self, corners: &[[f32; 2]]) {
        self.polygon(corners.iter().map(|&corner| Vec2::from(corner)));
    }

    fn disc(&mut self, center: Vec2, radius: f32) {
        self.polygon(directions(64).map(|outward| center + outward * radius));
    }

    fn hole(&mut self, center: Vec2, radius: f32) {
        self.polygon(directions(64).map(|outward| center + outward * vec2(radius, -radius)));
    }

    /// It has round ends.
    fn line(&mut self, from: Vec2, to: Vec2, width: f32) {
        let sideways = (to - from).normalize().perp() * width / 2.0;
        self.polygon(half_circle(from, sideways).chain(half_circle(to, -sideways)));
    }

    /// Lines from each point to the next.
    fn stroke(&mut self, points: &[[f32; 2]], width: f32) {
        for ends in points.windows(2) {
            self.line(ends[0].into(), ends[1].into(), width);
        }
    }
}

/// A dark mine on a pale square.
pub fn window_icon() -> conf::Icon {
    conf::Icon { small: mine_pixels(16.0), medium: mine_pixels(32.0), big: mine_pixels(64.0) }
}

fn mine_pixels<const BYTES: usize>(side: f32) -> [u8; BYTES] {
    let mine = Icon::Mine.mask(side).image();
    let mut bytes = [255; BYTES];
    for (pixel, mine_pixel) in bytes.chunks_mut(4).zip(mine.bytes.chunks(4)) {
        let grey = 235 - mine_pixel[3] / 6 * 5;
        pixel[..3].fill(grey);
    }
    bytes
}
