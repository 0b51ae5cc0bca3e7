//! Every color of the game. They are written as on the web: 0xRRGGBB.
//!
//! `cargo test contrast` says whether text and numbers are still easy to read after a change.

use crate::sketch::Ink;

/// The byte above the red one is how see-through the color is, so a plain 0xRRGGBB is opaque.
pub type Rgb = u32;

pub const BLACK: Rgb = 0x000000;
pub const WHITE: Rgb = 0xffffff;
/// The alpha of a color that hides what is behind it.
pub const OPAQUE: u8 = 255;

pub struct Theme {
    pub name: &'static str,
    // Around the board.
    pub page: Rgb,
    pub bar: Rgb,
    pub text: Rgb,
    pub quiet_text: Rgb,
    pub control: Rgb,
    pub border: Rgb,
    /// Whatever is switched on, chosen or pointed out, and the text on it.
    pub accent: Rgb,
    pub on_accent: Rgb,
    /// Restart, and the text on it.
    pub red: Rgb,
    pub on_red: Rgb,
    /// The headline of a crash.
    pub error_text: Rgb,
    /// At the end of a game, these take the place of `bar` and `page`.
    pub won_bar: Rgb,
    pub won_page: Rgb,
    pub lost_bar: Rgb,
    pub lost_page: Rgb,
    pub on_ended_bar: Rgb,
    /// Behind a notice.
    pub notice: Rgb,
    // The buttons of the board.
    pub covered: Rgb,
    pub light_edge: Rgb,
    pub dark_edge: Rgb,
    pub open: Rgb,
    pub grid_line: Rgb,
    pub flag: Rgb,
    /// The ring around the keyboard's place on the board.
    pub cursor: Rgb,
    /// The width of a ring, as a share of a button's side.
    pub ring: f32,
    /// 1 to 8.
    pub numbers: [Rgb; 8],
    // The step view.
    /// The call that is running, and those that wait for it.
    pub current: Rgb,
    pub waiting: Rgb,
    /// From a call to one that it has made, and that has returned.
    pub arrow: Rgb,
    /// The buttons that a move opened fade from the first of these to the last.
    pub opened_first: Rgb,
    pub opened_last: Rgb,
}

/// The color that is this share of the way from one to the other.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let mut bytes = from.to_be_bytes();
    for (byte, target) in bytes.iter_mut().zip(to.to_be_bytes()) {
        let start = f32::from(*byte);
        *byte = (start + (f32::from(target) - start) * share) as u8;
    }
    u32::from_be_bytes(bytes)
}

pub fn alpha_of(color: Rgb) -> u8 {
    OPAQUE - (color >> 24) as u8
}

pub fn with_alpha(color: Rgb, alpha: u8) -> Rgb {
    (u32::from(OPAQUE - alpha) << 24) | (color & WHITE)
}

impl Theme {
    /// The color of a number from 1 to 8. A 1 is blue, a 2 green and a 3 red.
    pub fn number_color(&self, number: u8) -> Rgb {
        self.numbers[usize::from(number - 1)]
    }

    /// A color of the pen.
    pub fn color(&self, ink: Ink) -> Rgb {
        match ink {
            Ink::Covered => self.covered,
            Ink::Open => self.open,
            Ink::Hit => self.red,
            Ink::Text => self.text,
            Ink::Flag => self.flag,
            Ink::Accent => self.accent,
            Ink::Number(number) => self.number_color(number),
            Ink::Own([red, green, blue, alpha]) => {
                with_alpha(u32::from_be_bytes([0, red, green, blue]), alpha)
            }
        }
    }
}

pub const THEMES: [Theme; 3] = [
    Theme {
        name: "Classic",
        page: 0xe4e7ec,
        bar: 0xf8f9fb,
        text: 0x171b24,
        quiet_text: 0x535b6b,
        control: 0xe7eaf0,
        border: 0xb4bbc8,
        accent: 0x1850c8,
        on_accent: 0xffffff,
        red: 0xcf1d1d,
        on_red: 0xffffff,
        error_text: 0xb81414,
        won_bar: 0x0f7a33,
        won_page: 0xaee8b8,
        lost_bar: 0x8c1212,
        lost_page: 0xf9cccc,
        on_ended_bar: 0xffffff,
        notice: 0xffefb8,
        covered: 0xb9c1cf,
        light_edge: 0xe9edf4,
        dark_edge: 0x7f899b,
        open: 0xfbfbfc,
        grid_line: 0xc9ced8,
        flag: 0xc80f0f,
        cursor: 0x171b24,
        ring: 0.07,
        numbers: [0x1240d8, 0x0a6619, 0xb80d0d, 0x2a1480, 0x7a1f0c, 0x045f66, 0x171b24, 0x50555f],
        current: 0xffd94d,
        waiting: 0xcfe0ff,
        arrow: 0x0b6b2b,
        opened_first: 0xa9e6ab,
        opened_last: 0xf0f9ee,
    },
    Theme {
        name: "Dark",
        page: 0x12151b,
        bar: 0x1c2029,
        text: 0xf0f2f6,
        quiet_text: 0xaab2c2,
        control: 0x2e3442,
        border: 0x535c70,
        accent: 0x8ab8ff,
        on_accent: 0x0c1322,
        red: 0xcf2626,
        on_red: 0xffffff,
        error_text: 0xff9090,
        won_bar: 0x12803a,
        won_page: 0x0f3d20,
        lost_bar: 0x8c1212,
        lost_page: 0x471417,
        on_ended_bar: 0xffffff,
        notice: 0x4a3a0c,
        covered: 0x475166,
        light_edge: 0x66728c,
        dark_edge: 0x2b3140,
        open: 0x191d25,
        grid_line: 0x3f4758,
        flag: 0xff8080,
        cursor: 0xf0f2f6,
        ring: 0.07,
        numbers: [0x8fc1ff, 0x78dc82, 0xffa0a0, 0xd3b0ff, 0xffc266, 0x66dede, 0xf0f2f6, 0xbcc2ce],
        current: 0x574400,
        waiting: 0x1f3a66,
        arrow: 0x6fdf8f,
        opened_first: 0x14502b,
        opened_last: 0x1a2820,
    },
    Theme {
        name: "High contrast",
        page: 0x000000,
        bar: 0x000000,
        text: 0xffffff,
        quiet_text: 0xffffff,
        control: 0x000000,
        border: 0xffffff,
        accent: 0xffff00,
        on_accent: 0x000000,
        red: 0xc40000,
        on_red: 0xffffff,
        error_text: 0xff9999,
        won_bar: 0x006b1f,
        won_page: 0x003010,
        lost_bar: 0x800000,
        lost_page: 0x380000,
        on_ended_bar: 0xffffff,
        notice: 0x333300,
        covered: 0x1236b0,
        light_edge: 0xffffff,
        dark_edge: 0x7f9bff,
        open: 0x000000,
        grid_line: 0x707070,
        flag: 0xffff00,
        cursor: 0xffff00,
        ring: 0.18,
        numbers: [0x66e0ff, 0x55ff55, 0xffa3a3, 0xffff00, 0xffb347, 0xff9cff, 0xffffff, 0xd0d0d0],
        current: 0x574400,
        waiting: 0x47165c,
        arrow: 0x55ff55,
        opened_first: 0x004d1c,
        opened_last: 0x001a0a,
    },
];
