//! All that a control or a key can do, with the names and keys that the menu and the help show.

use crate::debugger::has_probes;
use crate::listed::listed;
use crate::settings::{Lesson, Setting, WinRule};

listed! {
    /// A part of the menu.
    pub enum Group: &'static str {
        Game => "Game",
        Reason => "Reason",
        Teach => "Teach",
        View => "View",
    }
}

listed! {
    /// Each has a name, a key, and maybe a place in the menu.
    pub enum Action: (&'static str, Option<char>, Option<Group>) {
        Restart => ("Restart", Some('r'), None),
        NewBoard => ("New board", Some('n'), None),
        FlagMode => ("Flag mode", Some('g'), None),
        FlagRest => ("Flag the rest", Some('w'), None),
        Menu => ("Menu", Some('m'), None),
        Undo => ("Undo", Some('u'), Some(Group::Game)),
        Redo => ("Redo", Some('y'), Some(Group::Game)),
        Retry => ("Retry", Some('t'), Some(Group::Game)),
        Pause => ("Pause", Some('p'), Some(Group::Game)),
        Resume => ("Resume", Some('c'), Some(Group::Game)),
        Unfinished => ("Unfinished games", None, Some(Group::Game)),
        Share => ("Share", Some('l'), Some(Group::Game)),
        Hint => ("Hint", Some('h'), Some(Group::Reason)),
        AutoPlay => ("Auto-play", Some('a'), Some(Group::Reason)),
        Odds => ("Odds", Some('o'), Some(Group::Reason)),
        StepThrough => ("Step through", Some('s'), Some(Group::Teach)),
        Code => ("Code", Some('v'), Some(Group::Teach)),
        ByLine => ("Step by line", Some('i'), Some(Group::Teach)),
        Peek => ("Peek", Some('k'), Some(Group::Teach)),
        Neighbors => ("Neighbors", Some('e'), Some(Group::Teach)),
        Lessons => ("Lesson boards", Some('j'), Some(Group::Teach)),
        OpenFile => ("Open a board file", None, Some(Group::Teach)),
        ZoomIn => ("Zoom in", Some('+'), Some(Group::View)),
        ZoomOut => ("Zoom out", Some('-'), Some(Group::View)),
        ZoomFit => ("Reset zoom", Some('0'), Some(Group::View)),
        Theme => ("Theme", Some('d'), Some(Group::View)),
        QuestionMarks => ("Question marks", Some('q'), Some(Group::View)),
        BestTimes => ("Best times", Some('b'), Some(Group::View)),
        Help => ("Help", Some('?'), Some(Group::View)),
        FirstStep => ("First step", Some('<'), None),
        StepBack => ("Step back", Some(','), None),
        PlaySteps => ("Play steps", Some('/'), None),
        StepForward => ("Step forward", Some('.'), None),
        LastStep => ("Skip to the end", Some('>'), None),
        StepInto => ("Step into", Some(';'), None),
        StepOut => ("Step out", Some('\''), None),
        Slower => ("Slower", Some('['), None),
        Faster => ("Faster", Some(']'), None),
        DismissNotice => ("Dismiss", Some('x'), None),
        Close => ("Close", None, None),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormAction {
    /// By its place among the form's presets.
    Preset(usize),
    Field(Setting),
    /// The − or + beside a field.
    Nudge(Setting, isize),
    Rule(WinRule),
    NoGuess(bool),
    Start,
}

/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Action(Action),
    Form(FormAction),
    /// An unfinished game, by its id.
    Resume(u64),
    Discard(u64),
    Lesson(Lesson),
}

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
            ("Flag", "F, or Space in flag mode"),
            ("Scroll", "Shift+arrows"),
            ("Undo, redo", "Ctrl+Z, Ctrl+Y"),
            ("In a dialog", "Tab or arrows, Enter, Esc"),
            ("Stepping", "Arrows, Page Up, Page Down, Home, End; Esc to leave"),
        ],
    ),
    ("Board files", &[("Play one", "Drop it on the game")]),
];

impl Group {
    pub fn title(self) -> &'static str {
        self.facts()
    }

    pub fn actions(self) -> impl Iterator<Item = Action> {
        Action::ALL.into_iter().filter(move |action| action.facts().2 == Some(self))
    }
}

impl Action {
    pub fn for_key(typed: char) -> Option<Action> {
        // + and = share a key.
        let typed = if typed == '=' { '+' } else { typed.to_ascii_lowercase() };
        Action::ALL.into_iter().find(|action| action.facts().1 == Some(typed))
    }

    pub fn with_keys() -> impl Iterator<Item = Action> {
        Action::ALL.into_iter().filter(|action| action.facts().1.is_some())
    }

    pub fn name(self) -> &'static str {
        if self == Action::ByLine && !has_probes() { "Reads and writes" } else { self.facts().0 }
    }

    pub fn key(self) -> String {
        self.facts().1.map_or(String::new(), |key| key.to_uppercase().collect())
    }

    /// Does it happen again and again while its key is held?
    pub fn repeats(self) -> bool {
        use Action::*;
        matches!(self, Undo | Redo | ZoomIn | ZoomOut | StepBack | StepForward)
    }
}

impl Choice {
    /// What a platform knows its control by. It never passes to a control that does something else.
    pub fn id(self) -> String {
        format!("{self:?}")
    }
}

impl From<Action> for Choice {
    fn from(action: Action) -> Choice {
        Choice::Action(action)
    }
}

impl From<FormAction> for Choice {
    fn from(action: FormAction) -> Choice {
        Choice::Form(action)
    }
}
