//! The fonts. Each glyph is measured and outlined only when it is needed.

use super::mask::Mask;
use super::rect::between;
use macroquad::math::{Rect, Vec2, vec2};
use std::sync::LazyLock;
use ttf_parser::{Face, GlyphId};

/// The height of capitals and digits, as a share of the text size.
pub const CAP_HEIGHT: f32 = 0.727;
/// The width of each character of code, as a share of the text size.
pub const CODE_WIDTH: f32 = 0.5;
/// The same, as the font was designed. It is condensed, so that whole lines fit beside the board.
const FIRA_CODE_WIDTH: f32 = 0.6;
/// Stands in for a character that a font lacks.
const BOX: char = '□';

// This crate calls its font `REGULAR`, whichever weight Cargo.toml has chosen.
static INTER_BOLD: LazyLock<Typeface> = LazyLock::new(|| Typeface::new(ttf_inter::REGULAR, 1.0));
static FIRA_CODE: LazyLock<Typeface> = LazyLock::new(|| {
    let mut typeface = Typeface::new(ttf_firacode::MEDIUM, FIRA_CODE_WIDTH / CODE_WIDTH);
    // In the font, not all are exactly as wide, which would put a line's columns off.
    for glyph in &mut typeface.ascii {
        glyph.advance = CODE_WIDTH;
    }
    typeface
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Font {
    Bold,
    /// Its characters all have one width.
    Code,
}

impl Font {
    fn typeface(self) -> &'static Typeface {
        match self {
            Font::Bold => &INTER_BOLD,
            Font::Code => &FIRA_CODE,
        }
    }

    pub(super) fn glyph(self, letter: char) -> Glyph {
        let typeface = self.typeface();
        match typeface.ascii.get(letter as usize) {
            Some(&glyph) => glyph,
            None => typeface.measure(letter),
        }
    }

    /// The pixels of a letter, moved `thirds` of a pixel to the right.
    pub(super) fn mask(self, letter: char, size: f32, thirds: u8) -> Mask {
        let typeface = self.typeface();
        let glyph = self.glyph(letter);
        let pixels = glyph.pixels(size, thirds).unwrap_or_default();
        // A font's y goes up, and the screen's goes down.
        let scale = vec2(size, -size) / typeface.em;
        let mut mask = Mask::new(pixels.size(), scale, shift(thirds) - pixels.point());
        typeface.face.outline_glyph(glyph.id, &mut mask);
        mask
    }
}

struct Typeface {
    face: Face<'static>,
    /// How many of the font's own units make the text size, across and down.
    em: Vec2,
    /// Measuring a glyph takes a run through its outline, so the common ones are measured once.
    ascii: Vec<Glyph>,
}

impl Typeface {
    /// The width of each letter is divided by `condense`.
    fn new(file: &'static [u8], condense: f32) -> Typeface {
        let face = Face::parse(file, 0).expect("the embedded font is whole");
        let units = f32::from(face.units_per_em());
        let em = vec2((units * condense).round(), units);
        let mut typeface = Typeface { face, em, ascii: Vec::new() };
        typeface.ascii = ('\0'..='\x7f').map(|letter| typeface.measure(letter)).collect();
        typeface
    }

    fn measure(&self, letter: char) -> Glyph {
        let Typeface { face, em, .. } = self;
        let id = face.glyph_index(letter).or_else(|| face.glyph_index(BOX)).unwrap_or_default();
        let bounds = face.glyph_bounding_box(id).map(|bounds| Rect {
            x: f32::from(bounds.x_min) / em.x,
            y: f32::from(-bounds.y_max) / em.y,
            w: f32::from(bounds.width()) / em.x,
            h: f32::from(bounds.height()) / em.y,
        });
        let advance = f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / em.x;
        Glyph { id, advance, bounds }
    }
}

/// Its lengths are shares of the text size, measured from the pen's place on the baseline.
#[derive(Clone, Copy)]
pub struct Glyph {
    id: GlyphId,
    /// How far the pen moves on.
    pub advance: f32,
    /// `None` for a space.
    bounds: Option<Rect>,
}

impl Glyph {
    /// The whole pixels that it touches, `thirds` of a pixel to the right; `None` for a space.
    pub fn pixels(&self, size: f32, thirds: u8) -> Option<Rect> {
        let bounds = self.bounds?;
        let start = bounds.point() * size + shift(thirds);
        let end = start + bounds.size() * size;
        Some(between(start.floor(), end.ceil()))
    }
}

fn shift(thirds: u8) -> Vec2 {
    vec2(f32::from(thirds) / 3.0, 0.0)
}

/// A sentence about the first character of a text that is drawn as a box.
pub fn missing_letter_notice(text: &str) -> Option<String> {
    let is_missing =
        |&letter: &char| !letter.is_ascii() && INTER_BOLD.face.glyph_index(letter).is_none();
    let code = u32::from(text.chars().find(is_missing)?);
    Some(format!(
        "The font has no character U+{code:04X}, so that is drawn as a box. It has Latin, Greek \
        and Cyrillic letters, and no emoji. A picture can show any text."
    ))
}
