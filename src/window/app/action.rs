//! All that a control or a key can do, with the names and keys that the menu and the help show.

use crate::settings::{Name, WinRule};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Restart,
    NewBoard,
    FlagMode,
    Menu,
    Undo,
    Redo,
    Retry,
    Pause,
    Resume,
    Share,
    BestTimes,
    Hint,
    AutoPlay,
    Odds,
    StepThrough,
    Peek,
    Neighbors,
    ZoomIn,
    ZoomOut,
    ZoomFit,
    Theme,
    QuestionMarks,
    Help,
    FirstStep,
    StepBack,
    PlaySteps,
    StepForward,
    LastStep,
    Slower,
    Faster,
    DismissNotice,
    Close,
    Form(FormAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormAction {
    Level(usize),
    Field(Name),
    /// The − or + beside a field.
    Nudge(Name, isize),
    Rule(WinRule),
    NoGuess(bool),
    Start,
}

/// An action, its name, and the character that does it.
const COMMANDS: [(Action, &str, Option<char>); 32] = [
    (Action::Restart, "Restart", Some('r')),
    (Action::NewBoard, "New board", Some('n')),
    (Action::FlagMode, "Flag mode", Some('g')),
    (Action::Menu, "Menu", Some('m')),
    (Action::Undo, "Undo", Some('u')),
    (Action::Redo, "Redo", Some('y')),
    (Action::Retry, "Retry", Some('t')),
    (Action::Pause, "Pause", Some('p')),
    (Action::Resume, "Resume", Some('c')),
    (Action::Share, "Share", Some('l')),
    (Action::BestTimes, "Best times", Some('b')),
    (Action::Hint, "Hint", Some('h')),
    (Action::AutoPlay, "Auto-play", Some('a')),
    (Action::Odds, "Odds", Some('o')),
    (Action::StepThrough, "Step through", Some('s')),
    (Action::Peek, "Peek", Some('k')),
    (Action::Neighbors, "Neighbors", Some('e')),
    (Action::ZoomIn, "Zoom in", Some('+')),
    (Action::ZoomOut, "Zoom out", Some('-')),
    (Action::ZoomFit, "Reset zoom", Some('0')),
    (Action::Theme, "Theme", Some('d')),
    (Action::QuestionMarks, "Question marks", Some('q')),
    (Action::Help, "Help", Some('?')),
    (Action::FirstStep, "First step", Some('<')),
    (Action::StepBack, "Step back", Some(',')),
    (Action::PlaySteps, "Play steps", Some('/')),
    (Action::StepForward, "Step forward", Some('.')),
    (Action::LastStep, "Skip to the end", Some('>')),
    (Action::Slower, "Slower", Some('[')),
    (Action::Faster, "Faster", Some(']')),
    (Action::DismissNotice, "Dismiss", Some('x')),
    (Action::Close, "Close", None),
];

pub const MENU: [(&str, &[Action]); 4] = {
    use Action::*;
    [
        ("Game", &[Undo, Redo, Retry, Pause, Resume, Share]),
        ("Reason", &[Hint, AutoPlay, Odds]),
        ("Teach", &[StepThrough, Peek, Neighbors]),
        ("View", &[ZoomIn, ZoomOut, ZoomFit, Theme, QuestionMarks, BestTimes, Help]),
    ]
};

/// The controls that are not one key for one action.
pub const GESTURES: [(&str, &[(&str, &str)]); 4] = [
    (
        "Mouse or trackpad",
        &[
            ("Open", "Click"),
            ("Flag", "Right click, Ctrl+click, or click in flag mode"),
            ("Chord", "Click a number; or middle button; or both buttons"),
            ("Scroll", "Wheel, Shift+wheel, or the scroll bars"),
            ("Zoom", "Ctrl+wheel"),
        ],
    ),
    (
        "Touch",
        &[
            ("Open or chord", "Tap"),
            ("Flag", "Long press, or tap in flag mode"),
            ("Scroll, zoom", "Drag, pinch"),
        ],
    ),
    (
        "Keyboard",
        &[
            ("Move", "Arrows, Home, End, Page Up, Page Down"),
            ("Open or chord", "Space or Enter"),
            ("Flag", "F"),
            ("Scroll", "Shift+arrows"),
            ("Undo, redo", "Ctrl+Z, Ctrl+Y"),
            ("In a dialog", "Tab or arrows, Enter, Esc"),
            ("Stepping", "Left, Right, Space, Home, End"),
        ],
    ),
    ("Board files", &[("Play one", "Drop it on the game")]),
];

impl Action {
    pub fn for_key(typed: char) -> Option<Action> {
        // + and = share a key.
        let typed = if typed == '=' { '+' } else { typed.to_ascii_lowercase() };
        COMMANDS.iter().find(|command| command.2 == Some(typed)).map(|command| command.0)
    }

    pub fn with_keys() -> impl Iterator<Item = Action> {
        COMMANDS.iter().filter(|command| command.2.is_some()).map(|command| command.0)
    }

    /// Empty for the form's controls, which are named where they are drawn.
    pub fn name(self) -> &'static str {
        COMMANDS.iter().find(|command| command.0 == self).map_or("", |command| command.1)
    }

    pub fn key(self) -> String {
        let key = COMMANDS.iter().find(|command| command.0 == self).and_then(|command| command.2);
        key.map_or(String::new(), |key| key.to_uppercase().collect())
    }

    /// Does it happen again and again while its key is held?
    pub fn repeats(self) -> bool {
        use Action::*;
        matches!(self, Undo | Redo | ZoomIn | ZoomOut | StepBack | StepForward)
    }
}
