//! The colors that the pen takes.

use super::number::{Number, to_f64};

/// One of the theme's colors, such as [`COVERED`], or your own from [`rgb`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    pub(crate) ink: Ink,
    /// False if [`rgba`] got a number that is not finite. The pen then says so.
    pub(super) is_finite: bool,
}

impl Color {
    const fn of(ink: Ink) -> Color {
        Color { ink, is_finite: true }
    }
}

/// What is inside a [`Color`]. The window's theme turns it into red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ink {
    Covered,
    Open,
    Hit,
    Text,
    Flag,
    Accent,
    /// The color of a count of mines, from 1 to 8.
    Number(u8),
    /// Red, green, blue and alpha.
    Own([u8; 4]),
}

/// The theme's color for a covered button.
pub const COVERED: Color = Color::of(Ink::Covered);
/// The theme's color for an open button. Hints and the step view tint it.
pub const OPEN: Color = Color::of(Ink::Open);
/// The theme's red, for the mine that was hit.
pub const HIT: Color = Color::of(Ink::Hit);
/// The theme's color for text and mines.
pub const TEXT: Color = Color::of(Ink::Text);
/// The theme's color for a flag.
pub const FLAG: Color = Color::of(Ink::Flag);
/// The theme's color for what is pointed out.
pub const ACCENT: Color = Color::of(Ink::Accent);

/// Red, green and blue, each from 0 to 255. It is the same in every theme.
pub const fn rgb(red: impl Number, green: impl Number, blue: impl Number) -> Color {
    rgba(red, green, blue, 255)
}

/// As [`rgb`], with an `alpha` from 0 (clear) to 255 (solid).
pub const fn rgba(r: impl Number, g: impl Number, b: impl Number, alpha: impl Number) -> Color {
    let [r, g, b, alpha] = [to_f64(r), to_f64(g), to_f64(b), to_f64(alpha)];
    let ink = Ink::Own([r as u8, g as u8, b as u8, alpha as u8]);
    Color { ink, is_finite: (r + g + b + alpha).is_finite() }
}

/// The theme's color for a label from "1" to "8", and [`TEXT`] for any other.
pub fn number_color(label: &str) -> Color {
    match label.as_bytes() {
        [digit @ b'1'..=b'8'] => Color::of(Ink::Number(digit - b'0')),
        _ => TEXT,
    }
}
