//! What passes between a platform and the game. Places are in physical pixels.

use crate::settings::Contents;
pub(crate) use macroquad::input::MouseButton as Button;
use macroquad::math::Vec2;
use macroquad::miniquad::KeyCode;
pub(crate) use macroquad::miniquad::TouchPhase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Key {
    Char(char),
    /// A letter of another alphabet, with the Latin letter or sign of its key's place.
    Foreign {
        typed: char,
        latin: char,
    },
    /// With Ctrl or Command.
    Ctrl(char),
    /// Rows and columns to go, each -1, 0 or 1.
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

/// The keys that type nothing, as miniquad and a browser name them.
pub(super) const NAMED_KEYS: [(Key, KeyCode, &str); 16] = [
    (Key::Arrow(-1, 0), KeyCode::Up, "ArrowUp"),
    (Key::Arrow(1, 0), KeyCode::Down, "ArrowDown"),
    (Key::Arrow(0, -1), KeyCode::Left, "ArrowLeft"),
    (Key::Arrow(0, 1), KeyCode::Right, "ArrowRight"),
    (Key::Home, KeyCode::Home, "Home"),
    (Key::End, KeyCode::End, "End"),
    (Key::PageUp, KeyCode::PageUp, "PageUp"),
    (Key::PageDown, KeyCode::PageDown, "PageDown"),
    (Key::Enter, KeyCode::Enter, "Enter"),
    (Key::Enter, KeyCode::KpEnter, "Enter"),
    (Key::Escape, KeyCode::Escape, "Escape"),
    (Key::Tab, KeyCode::Tab, "Tab"),
    (Key::Backspace, KeyCode::Backspace, "Backspace"),
    (Key::Backspace, KeyCode::Delete, "Delete"),
    (Key::F1, KeyCode::F1, "F1"),
    (Key::F2, KeyCode::F2, "F2"),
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
    System(System),
    /// A file's name, and its contents or why they could not be read.
    Drop(String, Result<Contents, String>),
    /// Out of sight, or on a desktop behind another window: it does not say which.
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

/// What the player has asked of all programs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct System {
    pub is_dark: bool,
    pub wants_contrast: bool,
    pub text_scale: f32,
}

impl Default for System {
    fn default() -> System {
        System { is_dark: false, wants_contrast: false, text_scale: 1.0 }
    }
}
