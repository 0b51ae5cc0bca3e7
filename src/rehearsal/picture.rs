//! Writes what a sketch has drawn as SVG, in the first theme.

use super::data_url::data_url;
use crate::sketch::{Align, Bitmap, Canvas, Figure, Ink, Mark, Pen, SIDE, Style, Tile, Transform};
use crate::sketch::{Picture, resample};
use crate::window::theme::{OPAQUE, THEMES, WHITE, alpha_of};
use macroquad::math::{Vec2, vec2};

/// A picture of the sketch's own is shown with at most this many pixels each way.
const MAX_PIXELS: f32 = 200.0;
/// And with this many for the side of a button.
const PIXELS_PER_BUTTON: f32 = 48.0;
/// For all of them together, which keeps the SVG under the marker's limit. Later ones get fewer.
const PIXEL_BUDGET: f32 = 100_000.0;
/// In the pen's units: how far the lines that stand for an arc may be off it.
const ARC_TOLERANCE: f32 = 0.5;

/// The shapes of `window/paint/icons.rs`.
const ICONS: &str = "\
<g id='raised'><path d='M0 0H100L91 9H9V91L0 100' fill='#fff' opacity='.65'/>\
<path d='M100 100H0L9 91H91V9L100 0' opacity='.3'/></g>\
<path id='flat' d='M0 0H100V4H4V100H0' opacity='.18'/>\
<g id='flag'><path d='M38 17L82 37L38 57' fill='#c80f0f'/>\
<path d='M36 19V76M25 78H53' stroke='#171b24' stroke-width='8' stroke-linecap='round'/></g>\
<g id='mine'><circle cx='50' cy='50' r='26'/>\
<path d='M50 16V84M16 50H84M26 26L74 74M74 26L26 74' stroke='#000' stroke-width='8'/></g>";

#[derive(Default)]
struct Drawing {
    shapes: String,
    /// Each is written once, however often it is drawn.
    pictures: Vec<&'static Picture>,
    symbols: String,
    pixels_used: f32,
}

pub fn svg(canvas: &Canvas) -> String {
    let mut drawing = Drawing::default();
    for pen in canvas.pens() {
        drawing.add(pen);
    }

    let margins = canvas.arrangement().margins;
    let rows = canvas.rows();
    let cols = canvas.cols();
    let start = (vec2(cols.start as f32, rows.start as f32) - margins.before) * SIDE;
    let end = (vec2(cols.end as f32, rows.end as f32) + margins.after) * SIDE;
    let Vec2 { x, y } = start;
    let Vec2 { x: width, y: height } = end - start;

    let whole = format!("<rect x='{x}' y='{y}' width='{width}' height='{height}'");
    let mut background = format!("{whole} fill='#{:06x}'/>", THEMES[0].page);
    for mark in canvas.background_pen.marks.iter().chain(&canvas.board_pen.marks) {
        if let Mark::Background(ink) = mark {
            background += &format!("{whole} fill='{}'/>", color(Some(*ink)));
        }
    }
    let Drawing { shapes, symbols, .. } = drawing;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{x} {y} {width} {height}' \
         font-family='Inter,system-ui,sans-serif' font-weight='700'>\
         <defs>{ICONS}{symbols}</defs>{background}{shapes}</svg>"
    )
}

impl Drawing {
    fn add(&mut self, pen: &Pen) {
        let mut home = Vec2::ZERO;
        let mut transform = Transform::default();
        let mut is_on_button = false;
        self.shapes += "<g>";
        for mark in &pen.marks {
            let shape = match *mark {
                Mark::Button(row, col) => {
                    is_on_button = true;
                    home = vec2(col as f32, row as f32) * SIDE;
                    transform = Transform::default();
                    group(home, transform)
                }
                Mark::Transform(next) => {
                    transform = next;
                    group(home, transform)
                }
                Mark::Background(ink) if is_on_button => {
                    format!("<rect width='{SIDE}' height='{SIDE}' fill='{}'/>", color(Some(ink)))
                }
                Mark::Background(_) => continue,
                Mark::Figure(ref shape, style) => figure(pen, shape, style, transform.is_upright()),
                Mark::Text { ref words, at, size, align, ink } => {
                    text(&pen.words[words.clone()], at, size, align, ink)
                }
                Mark::Image(picture, place) => self.image(picture, place, transform.scale()),
                Mark::Edges { is_raised: true, .. } => icon("raised"),
                Mark::Edges { is_raised: false, .. } => icon("flat"),
                Mark::Emblem(Tile::Flag | Tile::WrongFlag) => icon("flag"),
                Mark::Emblem(_) => icon("mine"),
            };
            self.shapes += &shape;
        }
        self.shapes += "</g>";
    }

    fn image(&mut self, picture: &'static Picture, place: [f32; 4], scale: f32) -> String {
        let Ok(bitmap) = picture.bitmap() else { return String::new() };
        let number = self.pictures.iter().take_while(|&&known| known != picture).count();
        if number == self.pictures.len() {
            self.pictures.push(picture);
            self.add_symbol(number, bitmap, vec2(place[2], place[3]).abs() * scale);
        }
        format!("<use href='#picture{number}' {}/>", bounds(place))
    }

    /// `size` is that at which it is first drawn, in the board pen's units.
    fn add_symbol(&mut self, number: usize, Bitmap(image): Bitmap, size: Vec2) {
        let longest = ((PIXEL_BUDGET - self.pixels_used) / 2.0).sqrt().min(MAX_PIXELS);
        let pixels = (size / SIDE * PIXELS_PER_BUTTON).min(Vec2::splat(longest)).max(Vec2::ONE);
        self.pixels_used = (self.pixels_used + pixels.x * pixels.y).min(PIXEL_BUDGET);
        let url = data_url(&resample(image, pixels.x as u16, pixels.y as u16));
        self.symbols += &format!(
            "<symbol id='picture{number}' viewBox='0 0 1 1' preserveAspectRatio='none'>\
             <image width='1' height='1' preserveAspectRatio='none' href='{url}'/></symbol>"
        );
    }
}

/// Ends the group before it.
fn group(home: Vec2, transform: Transform) -> String {
    let origin = home + transform.origin;
    let Vec2 { x, y } = transform.x_axis;
    format!("</g><g transform='matrix({x} {y} {} {x} {} {})'>", -y, origin.x, origin.y)
}

fn icon(name: &str) -> String {
    format!("<use href='#{name}'/>")
}

fn color(ink: Option<Ink>) -> String {
    let Some(ink) = ink else { return "none".into() };
    let color = THEMES[0].color(ink);
    match alpha_of(color) {
        OPAQUE => format!("#{color:06x}"),
        alpha => format!("#{:06x}{alpha:02x}", color & WHITE),
    }
}

/// From a corner and a size, which may be negative.
fn bounds([x, y, w, h]: [f32; 4]) -> String {
    let corner = vec2(x + w.min(0.0), y + h.min(0.0));
    format!("x='{}' y='{}' width='{}' height='{}'", corner.x, corner.y, w.abs(), h.abs())
}

fn figure(pen: &Pen, figure: &Figure, style: Style, is_upright: bool) -> String {
    let shape = match *figure {
        // With smooth edges, there would be a seam between two buttons.
        Figure::Rect(place) if is_upright => {
            format!("rect {} shape-rendering='crispEdges'", bounds(place))
        }
        Figure::Rect(place) => format!("rect {}", bounds(place)),
        Figure::RoundedRect([x, y, w, h, radius]) => {
            let radius = radius.clamp(0.0, w.abs().min(h.abs()) / 2.0);
            format!("rect {} rx='{radius}'", bounds([x, y, w, h]))
        }
        Figure::Ellipse([x, y, w, h]) => {
            format!("ellipse cx='{x}' cy='{y}' rx='{}' ry='{}'", w.abs() / 2.0, h.abs() / 2.0)
        }
        Figure::Arc(arc) => {
            let mut points = arc.points(ARC_TOLERANCE);
            let crust = element(&path("polyline", &points), Style { fill: None, ..style });
            points.push(arc.middle());
            return element(&path("polygon", &points), Style { stroke: None, ..style }) + &crust;
        }
        Figure::Triangle([x1, y1, x2, y2, x3, y3]) => {
            path("polygon", &[vec2(x1, y1), vec2(x2, y2), vec2(x3, y3)])
        }
        Figure::Line([x1, y1, x2, y2]) => path("polyline", &[vec2(x1, y1), vec2(x2, y2)]),
        Figure::Shape(ref corners) => path("polygon", &pen.corners[corners.clone()]),
    };
    element(&shape, style)
}

fn path(kind: &str, points: &[Vec2]) -> String {
    let points: String = points.iter().map(|point| format!("{} {} ", point.x, point.y)).collect();
    format!("{kind} points='{points}' stroke-linecap='round' stroke-linejoin='round'")
}

fn element(shape: &str, style: Style) -> String {
    let mut paint = format!("fill='{}'", color(style.fill));
    if style.stroke.is_some() {
        paint += &format!(" stroke='{}' stroke-width='{}'", color(style.stroke), style.weight);
    }
    format!("<{shape} {paint}/>")
}

fn text(words: &str, [x, y]: [f32; 2], size: f32, align: Align, ink: Ink) -> String {
    let anchor = match align {
        Align::Left => "start",
        Align::Center => "middle",
        Align::Right => "end",
    };
    let fill = color(Some(ink));
    let line_height = 1.2 * size;
    // A line stands on its y, and its middle is about a third of its size above that.
    let mut y = y + 0.36 * size - line_height * (words.lines().count() as f32 - 1.0) / 2.0;
    let mut shapes = String::new();
    for line in words.lines() {
        let line = line.replace(char::is_control, " ").replace('&', "&amp;").replace('<', "&lt;");
        let line = line.replace('>', "&gt;");
        let looks = format!("font-size='{size}' text-anchor='{anchor}' fill='{fill}'");
        shapes += &format!("<text x='{x}' y='{y}' {looks}>{line}</text>");
        y += line_height;
    }
    shapes
}
