//! The fonts. Each glyph is measured and outlined only when it is needed.

use macroquad::math::{Rect, Vec2, vec2};
use std::fmt::{self, Display, Formatter};
use std::sync::LazyLock;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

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
    /// The bold letters, painted thinner. A font of its own would make a page a fifth larger.
    Regular,
    /// Its characters all have one width.
    Code,
}

impl Font {
    fn typeface(self) -> &'static Typeface {
        match self {
            Font::Bold | Font::Regular => &INTER_BOLD,
            Font::Code => &FIRA_CODE,
        }
    }

    pub fn glyph(self, letter: char) -> Glyph {
        let typeface = self.typeface();
        match typeface.ascii.get(letter as usize) {
            Some(&glyph) => glyph,
            None => typeface.measure(letter),
        }
    }

    /// Of one line, as a share of the text size.
    pub fn width(self, line: &str) -> f32 {
        line.chars().map(|letter| self.glyph(letter).advance).sum()
    }

    /// How many of an outline's units make the text size, across and down.
    pub fn em(self) -> Vec2 {
        self.typeface().em
    }

    /// Traces a glyph of this font. Its y goes up.
    pub fn outline(self, glyph: Glyph, builder: &mut dyn OutlineBuilder) {
        self.typeface().face.outline_glyph(glyph.id, builder);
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
    pub bounds: Option<Rect>,
}

/// A character that is drawn as a box.
pub struct MissingLetter(char);

/// The end of a sentence that begins with what has this character.
impl Display for MissingLetter {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let code = u32::from(self.0);
        write!(
            out,
            "the character U+{code:04X}, which is drawn as a box. The font has Latin, Greek and \
            Cyrillic letters, and no emoji."
        )
    }
}

/// The first character of a text that the font lacks.
pub fn missing_letter(text: &str) -> Option<MissingLetter> {
    let is_missing =
        |&letter: &char| !letter.is_ascii() && INTER_BOLD.face.glyph_index(letter).is_none();
    text.chars().find(is_missing).map(MissingLetter)
}
