//! The font: Inter Bold, measured and outlined one glyph at a time.

use super::mask::Mask;
use macroquad::math::{Rect, Vec2, vec2};
use std::sync::LazyLock;
use ttf_parser::{Face, GlyphId};

/// The height of capitals and digits, for each unit of text size.
pub const CAP_HEIGHT: f32 = 0.727;

/// The font with zeros for its kerning and ligatures (the tables GPOS and GSUB), which are not
/// used, and would be 40 kB of the web page.
static FILE: [u8; ttf_inter::REGULAR.len()] = {
    let mut file = *ttf_inter::REGULAR.first_chunk().unwrap();
    *file.split_at_mut(127_776).1.first_chunk_mut().unwrap() = [0; 85_508];
    file
};

static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(&FILE, 0).expect("the embedded font is whole"));

/// To look a glyph up takes a run through its outline, so the common ones are kept.
static LATIN: LazyLock<Vec<Glyph>> = LazyLock::new(|| ('\0'..='\u{ff}').map(look_up).collect());

/// Measured in units of the text size, from the pen's place on the baseline.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub id: u16,
    pub advance: f32,
    bounds: Option<Rect>,
}

impl Glyph {
    fn numbered(id: GlyphId) -> Glyph {
        let em = f32::from(FACE.units_per_em());
        let bounds = FACE.glyph_bounding_box(id).map(|bounds| {
            let [x, y, w, h] = [bounds.x_min, -bounds.y_max, bounds.width(), bounds.height()];
            Rect::new(x as f32 / em, y as f32 / em, w as f32 / em, h as f32 / em)
        });
        Glyph { id: id.0, advance: FACE.glyph_hor_advance(id).unwrap_or(0) as f32 / em, bounds }
    }

    /// The whole pixels that it touches, `thirds` of a pixel to the right; `None` for a space.
    pub fn pixels(&self, size: f32, thirds: u8) -> Option<Rect> {
        let bounds = self.bounds?;
        let corner = bounds.point() * size + shift(thirds);
        let (start, end) = (corner.floor(), (corner + bounds.size() * size).ceil());
        Some(Rect::new(start.x, start.y, end.x - start.x, end.y - start.y))
    }
}

fn shift(thirds: u8) -> Vec2 {
    vec2(f32::from(thirds) / 3.0, 0.0)
}

fn look_up(c: char) -> Glyph {
    let id = FACE.glyph_index(c).or_else(|| FACE.glyph_index('\u{25a1}'));
    Glyph::numbered(id.unwrap_or_default())
}

pub fn glyph(c: char) -> Glyph {
    LATIN.get(c as usize).copied().unwrap_or_else(|| look_up(c))
}

/// A sentence about the first character of a text that is drawn as a box.
pub fn lacked_letter(text: &str) -> Option<String> {
    let is_lacked = |c: &char| !c.is_ascii() && FACE.glyph_index(*c).is_none();
    let code = u32::from(text.chars().find(is_lacked)?);
    Some(format!(
        "The font has no character U+{code:04X}, so that is drawn as a box. It has Latin, Greek and \
        Cyrillic letters, and no emoji. A picture can show any text."
    ))
}

pub fn mask(id: u16, size: f32, thirds: u8) -> Mask {
    let pixels = Glyph::numbered(GlyphId(id)).pixels(size, thirds).unwrap_or_default();
    let scale = size / f32::from(FACE.units_per_em());
    let mut mask = Mask::new(pixels.size(), vec2(scale, -scale), shift(thirds) - pixels.point());
    FACE.outline_glyph(GlyphId(id), &mut mask);
    mask
}

pub fn text_width(text: &str, size: f32) -> f32 {
    text.chars().map(|c| glyph(c).advance).sum::<f32>() * size.round()
}

/// Breaks text into lines at spaces, or anywhere in a word that is too long by itself.
pub fn wrap(text: &str, size: f32, width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let mut used = 0.0;
            let overflow = rest.char_indices().find(|&(at, c)| {
                used += glyph(c).advance * size.round();
                at > 0 && used > width && c != ' '
            });
            let Some((overflow, _)) = overflow else { break };
            // "(3, 4)" stays in one piece.
            let spaces = rest[..overflow].rmatch_indices(' ').map(|(at, _)| at);
            let in_brackets = |at: usize| {
                rest[..at].trim_end_matches(|c: char| c.is_ascii_digit() || c == ',').ends_with('(')
            };
            let end = spaces.into_iter().find(|&at| at > 0 && !in_brackets(at)).unwrap_or(overflow);
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        lines.push(rest);
    }
    lines
}
