//! What passes between a platform and the game. Places are in physical pixels.

use crate::settings::Contents;
pub(crate) use macroquad::input::MouseButton as Button;
use macroquad::math::Vec2;
use macroquad::miniquad::KeyCode;
pub(crate) use macroquad::miniquad::TouchPhase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Key {
    Char(char),
    /// A letter of another alphabet, with what a US keyboard has on the same key.
    Foreign {
        typed: char,
        latin: char,
    },
    /// With Ctrl or Command.
    Ctrl(char),
    /// How far down and how far to the right, each -1, 0 or 1.
    Arrow(i32, i32),
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Escape,
    Tab,
    Backspace,
    F1,
    F2,
}

/// A key that types nothing, as miniquad and a browser name it.
// Each platform reads only one of the two names.
#[allow(dead_code)]
pub(super) struct NamedKey {
    pub key: Key,
    pub code: KeyCode,
    pub browser_name: &'static str,
}

pub(super) const NAMED_KEYS: [NamedKey; 16] = [
    NamedKey { key: Key::Arrow(-1, 0), code: KeyCode::Up, browser_name: "ArrowUp" },
    NamedKey { key: Key::Arrow(1, 0), code: KeyCode::Down, browser_name: "ArrowDown" },
    NamedKey { key: Key::Arrow(0, -1), code: KeyCode::Left, browser_name: "ArrowLeft" },
    NamedKey { key: Key::Arrow(0, 1), code: KeyCode::Right, browser_name: "ArrowRight" },
    NamedKey { key: Key::Home, code: KeyCode::Home, browser_name: "Home" },
    NamedKey { key: Key::End, code: KeyCode::End, browser_name: "End" },
    NamedKey { key: Key::PageUp, code: KeyCode::PageUp, browser_name: "PageUp" },
    NamedKey { key: Key::PageDown, code: KeyCode::PageDown, browser_name: "PageDown" },
    NamedKey { key: Key::Enter, code: KeyCode::Enter, browser_name: "Enter" },
    NamedKey { key: Key::Enter, code: KeyCode::KpEnter, browser_name: "Enter" },
    NamedKey { key: Key::Escape, code: KeyCode::Escape, browser_name: "Escape" },
    NamedKey { key: Key::Tab, code: KeyCode::Tab, browser_name: "Tab" },
    NamedKey { key: Key::Backspace, code: KeyCode::Backspace, browser_name: "Backspace" },
    NamedKey { key: Key::Backspace, code: KeyCode::Delete, browser_name: "Delete" },
    NamedKey { key: Key::F1, code: KeyCode::F1, browser_name: "F1" },
    NamedKey { key: Key::F2, code: KeyCode::F2, browser_name: "F2" },
];

// Each platform makes only some of these.
#[allow(dead_code)]
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Move(Vec2),
    Down {
        button: Button,
        at: Vec2,
        ctrl: bool,
    },
    Up(Button, Vec2),
    /// The pointer is gone, and its buttons may have been released unseen.
    Leave,
    /// `by` is how far the view moves. With Ctrl, it zooms.
    Wheel {
        by: Vec2,
        at: Vec2,
        ctrl: bool,
    },
    /// With the finger's id.
    Touch(TouchPhase, u64, Vec2),
    Key {
        key: Key,
        shift: bool,
        repeat: bool,
    },
    Paste(String),
    /// Why nothing was pasted.
    PasteFailed(&'static str),
    /// Whether an [`Output::Copy`] worked.
    Copied(bool),
    /// A screen reader or the Tab key chose the control with this id.
    Activate(String),
    /// The page's focus has come to the control with this id.
    Focus(String),
    /// The id of a field that the page edits itself, and its whole text.
    Field(String, String),
    /// A screen reader chose the button in this row and column.
    Press(i32, i32),
    /// The system's settings, at the start and after each change.
    System(System),
    /// A file's name, and its contents or why they could not be read.
    Drop(String, Result<Contents, String>),
    /// The game is out of sight. On a desktop, this also comes when the window loses the focus.
    Hidden,
}

// A desktop has no use for some of these.
#[allow(dead_code)]
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Output {
    Copy(String),
    /// For a screen reader.
    Say(String),
    /// The settings for the page's address, as they follow the `?`.
    Address(String),
    /// The answer is an [`Input::Drop`].
    PickFile,
    /// The next key is for the board, whichever control had the focus.
    FocusBoard,
}

/// What the player has set in their system, for all programs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct System {
    pub is_dark: bool,
    pub wants_contrast: bool,
    pub text_scale: f32,
    /// The main way to point is a finger, as on a phone or a tablet.
    pub is_touch_screen: bool,
}

impl Default for System {
    fn default() -> System {
        System { is_dark: false, wants_contrast: false, text_scale: 1.0, is_touch_screen: false }
    }
}
