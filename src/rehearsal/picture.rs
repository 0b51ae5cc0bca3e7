//! Writes what a sketch has drawn as SVG, in the first theme.

use crate::sketch::{Bitmap, Canvas, Figure, Ink, Mark, Pen, SIDE, Style, Tile};
use crate::window::theme::{OPAQUE, THEMES, WHITE, alpha_of};
use macroquad::math::{Vec2, vec2};

/// A picture of the sketch's own is shown with at most this many pixels each way.
const MAX_PIXELS: usize = 40;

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
    bitmaps: Vec<Bitmap>,
}

pub fn svg(canvas: &Canvas) -> String {
    let mut drawing = Drawing::default();
    drawing.add(&canvas.button_pen);
    drawing.add(&canvas.board_pen);

    let mut background = format!("#{:06x}", THEMES[0].page);
    for mark in &canvas.board_pen.marks {
        if let Mark::Background(ink) = mark {
            background = color(Some(*ink));
        }
    }
    let rows = canvas.rows();
    let cols = canvas.cols();
    let view = [cols.start, rows.start, cols.end - cols.start, rows.end - rows.start];
    let [x, y, width, height] = view.map(|buttons| buttons as f32 * SIDE);
    let symbols: String = drawing.bitmaps.iter().enumerate().map(symbol).collect();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{x} {y} {width} {height}' \
         font-family='Inter,system-ui,sans-serif' font-weight='700' text-anchor='middle'>\
         <defs>{ICONS}{symbols}</defs>\
         <rect x='{x}' y='{y}' width='{width}' height='{height}' fill='{background}'/>{}</svg>",
        drawing.shapes
    )
}

impl Drawing {
    fn add(&mut self, pen: &Pen) {
        let mut origin = Vec2::ZERO;
        let mut is_on_button = false;
        self.shapes += "<g>";
        for mark in &pen.marks {
            let shape = match *mark {
                Mark::Button(row, col) => {
                    is_on_button = true;
                    origin = vec2(col as f32, row as f32) * SIDE;
                    group_at(origin)
                }
                Mark::Translate(by) => {
                    origin += by;
                    group_at(origin)
                }
                Mark::Background(ink) if is_on_button => {
                    format!("<rect width='{SIDE}' height='{SIDE}' fill='{}'/>", color(Some(ink)))
                }
                Mark::Background(_) => continue,
                Mark::Figure(shape, style) => figure(shape, style),
                Mark::Text { ref words, at, size, ink } => {
                    text(&pen.words[words.clone()], at, size, ink)
                }
                Mark::Image(bitmap, place) => self.image(bitmap, place),
                Mark::Edges { is_raised: true, .. } => icon("raised"),
                Mark::Edges { is_raised: false, .. } => icon("flat"),
                Mark::Emblem(Tile::Flag | Tile::WrongFlag) => icon("flag"),
                Mark::Emblem(_) => icon("mine"),
            };
            self.shapes += &shape;
        }
        self.shapes += "</g>";
    }

    fn image(&mut self, bitmap: Bitmap, place: [f32; 4]) -> String {
        let number = self.bitmaps.iter().take_while(|&&known| known != bitmap).count();
        if number == self.bitmaps.len() {
            self.bitmaps.push(bitmap);
        }
        format!("<use href='#picture{number}' {}/>", bounds(place))
    }
}

/// Ends the group before it.
fn group_at(origin: Vec2) -> String {
    format!("</g><g transform='translate({} {})'>", origin.x, origin.y)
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

fn figure(figure: Figure, style: Style) -> String {
    let shape = match figure {
        Figure::Rect(place) => format!("rect {} shape-rendering='crispEdges'", bounds(place)),
        Figure::Ellipse([x, y, w, h]) => {
            format!("ellipse cx='{x}' cy='{y}' rx='{}' ry='{}'", w.abs() / 2.0, h.abs() / 2.0)
        }
        Figure::Triangle([x1, y1, x2, y2, x3, y3]) => {
            format!("path d='M{x1} {y1}L{x2} {y2}L{x3} {y3}Z'")
        }
        Figure::Line([x1, y1, x2, y2]) => {
            format!("path d='M{x1} {y1}L{x2} {y2}' stroke-linecap='round'")
        }
    };
    let mut paint = format!("fill='{}'", color(style.fill));
    if style.stroke.is_some() {
        paint += &format!(" stroke='{}' stroke-width='{}'", color(style.stroke), style.weight);
    }
    format!("<{shape} {paint}/>")
}

fn text(words: &str, [x, y]: [f32; 2], size: f32, ink: Ink) -> String {
    let fill = color(Some(ink));
    let line_height = 1.2 * size;
    // A line stands on its y, and its middle is about a third of its size above that.
    let mut y = y + 0.36 * size - line_height * (words.lines().count() as f32 - 1.0) / 2.0;
    let mut shapes = String::new();
    for line in words.lines() {
        let line = line.replace(char::is_control, " ").replace('&', "&amp;").replace('<', "&lt;");
        let line = line.replace('>', "&gt;");
        shapes += &format!("<text x='{x}' y='{y}' font-size='{size}' fill='{fill}'>{line}</text>");
        y += line_height;
    }
    shapes
}

/// A square for each pixel.
fn symbol((number, Bitmap(image)): (usize, &Bitmap)) -> String {
    let width = image.width().min(MAX_PIXELS);
    let height = image.height().min(MAX_PIXELS);
    let mut pixels = String::new();
    for y in 0..height {
        for x in 0..width {
            let index = y * image.height() / height * image.width() + x * image.width() / width;
            let [red, green, blue, alpha] = [0, 1, 2, 3].map(|part| image.bytes[4 * index + part]);
            if alpha > 0 {
                let fill = color(Some(Ink::Own([red, green, blue, alpha])));
                pixels += &format!("<path d='M{x} {y}h1v1h-1' fill='{fill}'/>");
            }
        }
    }
    format!(
        "<symbol id='picture{number}' viewBox='0 0 {width} {height}' preserveAspectRatio='none' \
         shape-rendering='crispEdges'>{pixels}</symbol>"
    )
}
