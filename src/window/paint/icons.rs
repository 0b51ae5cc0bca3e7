//! The drawings, each in a square of side 100. Outlines go clockwise; a hole goes the other way.

use super::mask::Mask;
use crate::listed::listed;
use macroquad::math::{Vec2, vec2};
use std::f32::consts::TAU;
use ttf_parser::OutlineBuilder;

listed! {
    pub enum Icon: fn(&mut Mask) {
        LightEdge => |it| it.edge(0.0, true),
        DarkEdge => |it| it.edge(100.0, true),
        GridLines => |it| it.edge(0.0, false),
        Disc => |it| it.disc(MIDDLE, 50.0),
        Cloth => |it| it.shape(&[38.0, 17.0, 82.0, 37.0, 38.0, 57.0]),
        Pole => |it| {
            it.stroke(&[36.0, 19.0, 36.0, 76.0], 7.0);
            it.stroke(&[25.0, 78.0, 53.0, 78.0], 9.0);
        },
        Mine => |it| {
            it.disc(MIDDLE, 26.0);
            for out in directions(8) {
                let (from, to) = (MIDDLE + out * 24.0, MIDDLE + out * 34.0);
                it.stroke(&[from.x, from.y, to.x, to.y], 8.0);
            }
            it.hole(vec2(41.0, 41.0), 6.5);
        },
        Burst => |it| {
            let radii = [50.0, 38.0].into_iter().cycle();
            it.polygon(directions(24).zip(radii).map(|(out, radius)| MIDDLE + out * radius));
        },
        Cross => |it| {
            it.stroke(&[20.0, 20.0, 80.0, 80.0], 9.0);
            it.stroke(&[80.0, 20.0, 20.0, 80.0], 9.0);
        },
        Check => |it| it.stroke(&[22.0, 54.0, 42.0, 73.0, 79.0, 29.0], 15.0),
        Clock => |it| {
            it.disc(MIDDLE, 36.0);
            it.hole(MIDDLE, 28.0);
            it.stroke(&[50.0, 33.0, 50.0, 52.0, 62.0, 59.0], 8.0);
        },
        Menu => |it| [28.0, 50.0, 72.0].iter().for_each(|&y| it.stroke(&[20.0, y, 80.0, y], 9.0)),
        Play => |it| it.shape(&[28.0, 18.0, 82.0, 50.0, 28.0, 82.0]),
        Pause => |it| [36.0, 64.0].iter().for_each(|&x| it.stroke(&[x, 27.0, x, 73.0], 16.0)),
        Stop => |it| it.shape(&[24.0, 24.0, 76.0, 24.0, 76.0, 76.0, 24.0, 76.0]),
        Back => |it| it.stroke(&[62.0, 24.0, 36.0, 50.0, 62.0, 76.0], 13.0),
        Forward => |it| it.stroke(&[38.0, 24.0, 64.0, 50.0, 38.0, 76.0], 13.0),
        ToStart => |it| {
            it.stroke(&[74.0, 26.0, 50.0, 50.0, 74.0, 74.0], 13.0);
            it.stroke(&[27.0, 26.0, 27.0, 74.0], 13.0);
        },
        ToEnd => |it| {
            it.stroke(&[26.0, 26.0, 50.0, 50.0, 26.0, 74.0], 13.0);
            it.stroke(&[73.0, 26.0, 73.0, 74.0], 13.0);
        },
    }
}

const MIDDLE: Vec2 = vec2(50.0, 50.0);

/// The pixels between two open buttons with this side.
pub fn grid_line(side: f32) -> f32 {
    (side / 48.0).round().max(1.0)
}

pub fn mask(icon: Icon, side: f32) -> Mask {
    let mut mask = Mask::new(Vec2::splat(side), Vec2::splat(side / 100.0), Vec2::ZERO);
    icon.facts()(&mut mask);
    mask
}

/// So many, evenly around a circle.
fn directions(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |number| Vec2::from_angle(f32::from(number) * TAU / f32::from(count)))
}

impl Mask {
    fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>) {
        for (number, Vec2 { x, y }) in corners.into_iter().enumerate() {
            if number == 0 { self.move_to(x, y) } else { self.line_to(x, y) }
        }
        self.close();
    }

    /// A polygon from x, y, x, y and so on.
    fn shape(&mut self, numbers: &[f32]) {
        self.polygon(numbers.chunks(2).map(Vec2::from_slice));
    }

    /// Along the two sides that meet at (`corner`, `corner`). It is whole pixels wide, to be sharp.
    fn edge(&mut self, corner: f32, is_bevel: bool) {
        let side = self.size.x;
        let pixels = if is_bevel { (side * 0.09).round().max(1.0) } else { grid_line(side) };
        let near = pixels * 100.0 / side;
        let far = if is_bevel { 100.0 - near } else { 100.0 };
        let outline = [0.0, 0.0, 100.0, 0.0, far, near, near, near, near, far, 0.0, 100.0];
        self.shape(&outline.map(|it| (corner - it).abs()));
    }

    fn disc(&mut self, center: Vec2, radius: f32) {
        self.polygon(directions(64).map(|out| center + out * radius));
    }

    fn hole(&mut self, center: Vec2, radius: f32) {
        self.polygon(directions(64).map(|out| center + out * vec2(radius, -radius)));
    }

    /// A line with round ends through x, y, x, y and so on.
    fn stroke(&mut self, numbers: &[f32], width: f32) {
        for ends in numbers.windows(4).step_by(2) {
            let (from, to) = (Vec2::from_slice(ends), Vec2::from_slice(&ends[2..]));
            let side = (to - from).normalize().perp() * width / 2.0;
            let cap = |end: Vec2, by| directions(24).take(13).map(move |it| end + it.rotate(by));
            self.polygon(cap(from, side).chain(cap(to, -side)));
        }
    }
}
