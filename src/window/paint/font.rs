//! The fonts: Inter Bold, and for code Iosevka. They are measured and outlined one glyph at a time.

use super::mask::Mask;
use macroquad::math::{Rect, Vec2, vec2};
use std::sync::LazyLock;
use ttf_parser::{Face, GlyphId, RawFaceTables};

/// The height of capitals and digits, for each unit of text size.
pub const CAP_HEIGHT: f32 = 0.727;

/// The width of each character of code, for each unit of text size.
pub const CODE_WIDTH: f32 = 0.5;
/// Is added to the number of a glyph of Iosevka.
const FOR_CODE: u16 = 0x8000;

/// Bytes of a font's file. Only the parts that are used get into the program, as the others would
/// be 270 kB of the web page.
const fn part<const LENGTH: usize>(file: &[u8], start: usize) -> [u8; LENGTH] {
    *file.split_at(start).1.first_chunk().unwrap()
}

/// Its outlines, with zeros for the offsets and the letters of their names.
static INTER_CFF: [u8; 126_799] = {
    let mut table = part(ttf_inter::REGULAR, 204);
    *table.split_at_mut(128).1.first_chunk_mut().unwrap() = [0; 5_086];
    *table.split_at_mut(5_216).1.first_chunk_mut().unwrap() = [0; 18_176];
    table
};

/// Of its maps from characters to glyphs, the one that has all, under a heading of its own.
static INTER_CMAP: [u8; 12 + 19_492] = {
    let mut table = part(ttf_inter::REGULAR, 223_576 - 12);
    *table.first_chunk_mut().unwrap() = [0, 0, 0, 1, 0, 3, 0, 10, 0, 0, 0, 12];
    table
};

static FACE: LazyLock<Face> = LazyLock::new(|| {
    use ttf_inter::REGULAR as FILE;
    face(RawFaceTables {
        head: &const { part::<54>(FILE, 243_068) },
        hhea: &const { part::<36>(FILE, 243_124) },
        maxp: &const { part::<6>(FILE, 253_316) },
        hmtx: Some(&const { part::<10_156>(FILE, 243_160) }),
        cff: Some(&INTER_CFF),
        cmap: Some(&INTER_CMAP),
        ..RawFaceTables::default()
    })
});

/// Only its first glyphs, which from number 3 on are those of ASCII.
static CODE_FACE: LazyLock<Face> = LazyLock::new(|| {
    use ttf_iosevka_ss08::REGULAR as FILE;
    face(RawFaceTables {
        head: &const { part::<54>(FILE, 374_976) },
        hhea: &const { part::<36>(FILE, 375_032) },
        maxp: &const { part::<32>(FILE, 404_760) },
        loca: Some(&const { part::<{ 4 * 99 }>(FILE, 389_868) }),
        glyf: Some(&const { part::<15_124>(FILE, 53_824) }),
        ..RawFaceTables::default()
    })
});

fn face(tables: RawFaceTables<'static>) -> Face<'static> {
    Face::from_raw_tables(tables).expect("the embedded font is whole")
}

fn face_of(id: u16) -> (&'static Face<'static>, GlyphId) {
    (if id < FOR_CODE { &FACE } else { &CODE_FACE }, GlyphId(id % FOR_CODE))
}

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
    fn numbered(id: u16) -> Glyph {
        let (face, own) = face_of(id);
        let em = f32::from(face.units_per_em());
        let bounds = face.glyph_bounding_box(own).map(|bounds| {
            let [x, y, w, h] = [bounds.x_min, -bounds.y_max, bounds.width(), bounds.height()];
            Rect::new(x as f32 / em, y as f32 / em, w as f32 / em, h as f32 / em)
        });
        let advance = face.glyph_hor_advance(own).map_or(CODE_WIDTH, |it| f32::from(it) / em);
        Glyph { id, advance, bounds }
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
    Glyph::numbered(id.unwrap_or_default().0)
}

pub fn glyph(c: char) -> Glyph {
    LATIN.get(c as usize).copied().unwrap_or_else(|| look_up(c))
}

/// What is not ASCII is in Inter.
pub fn code_glyph(c: char) -> Glyph {
    static ASCII: LazyLock<Vec<Glyph>> =
        LazyLock::new(|| (3..98).map(|id| Glyph::numbered(FOR_CODE + id)).collect());
    ASCII.get((c as usize).saturating_sub(32)).copied().unwrap_or_else(|| glyph(c))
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
    let pixels = Glyph::numbered(id).pixels(size, thirds).unwrap_or_default();
    let (face, own) = face_of(id);
    let scale = size / f32::from(face.units_per_em());
    let mut mask = Mask::new(pixels.size(), vec2(scale, -scale), shift(thirds) - pixels.point());
    face.outline_glyph(own, &mut mask);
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
