//! All that a control or a key can do, with the names and keys that the menu and the help show.

use crate::debugger::has_probes;
use crate::listed::listed;
use crate::settings::{Lesson, Level, Setting, WinRule};
use Action::*;

listed! {
    /// Each has a name, and maybe a key.
    pub enum Action: (&'static str, Option<char>) {
        Restart => ("Restart", Some('r')),
        NewBoard => ("New board", Some('n')),
        Beginner => ("Beginner", Some('1')),
        Intermediate => ("Intermediate", Some('2')),
        Expert => ("Expert", Some('3')),
        FlagMode => ("Flag mode", Some('g')),
        FlagRest => ("Flag the rest", Some('w')),
        Menu => ("Menu", Some('m')),
        ViewMenu => ("Zoom and theme", None),
        TeachingMenu => ("Teacher's tools", None),
        Undo => ("Undo", Some('u')),
        Redo => ("Redo", Some('y')),
        Retry => ("Retry", Some('t')),
        Pause => ("Pause", Some('p')),
        Resume => ("Resume", Some('c')),
        Unfinished => ("Unfinished games", None),
        Share => ("Share", Some('l')),
        Hint => ("Hint", Some('h')),
        AutoPlay => ("Auto-play", Some('a')),
        Odds => ("Odds", Some('o')),
        StepThrough => ("Step through", Some('s')),
        Code => ("Code", Some('v')),
        ByLine => ("Step by line", Some('i')),
        Peek => ("Peek", Some('k')),
        Neighbors => ("Neighbors", Some('e')),
        Lessons => ("Lesson boards", Some('j')),
        OpenFile => ("Open a board file", None),
        ZoomIn => ("Zoom in", Some('+')),
        ZoomOut => ("Zoom out", Some('-')),
        ZoomFit => ("Reset zoom", Some('0')),
        Theme => ("Theme", Some('d')),
        QuestionMarks => ("Question marks", Some('q')),
        BestTimes => ("Best times", Some('b')),
        Help => ("Help", Some('?')),
        FirstStep => ("First step", Some('<')),
        StepBack => ("Step back", None),
        PlaySteps => ("Play steps", Some('/')),
        StepForward => ("Step forward", None),
        LastStep => ("Skip to the end", Some('>')),
        StepInto => ("Step into", Some(';')),
        StepOut => ("Step out", Some('\'')),
        NextPane => ("Next pane", Some('z')),
        Slower => ("Slower", Some('[')),
        Faster => ("Faster", Some(']')),
        DismissNotice => ("Dismiss", Some('x')),
        Close => ("Close", None),
    }
}

/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Action(Action),
    List(ListChoice),
    Lesson(Lesson),
    /// The step view goes to the sketch's line with this number.
    Line(u32),
    /// The switch in Share.
    ShareNoHelp,
    // The rest are the form's.
    /// By its index among the form's presets.
    Preset(usize),
    Field(Setting),
    /// The − or + beside a field.
    Nudge(Setting, isize),
    Rule(WinRule),
    NoGuess(bool),
    Start,
}

listed! {
    /// Which games the list of unfinished games has, and in what order.
    pub enum ListTab: &'static str {
        Latest => "Latest",
        Longest => "Longest",
        Discarded => "Discarded",
    }
}

impl ListTab {
    pub fn name(self) -> &'static str {
        self.facts()
    }
}

/// What a control of that list does. A number is a game's id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListChoice {
    Resume(u64),
    Discard(u64),
    TakeBack(u64),
    DiscardOneMoveGames,
    TakeBackOneMoveGames,
    DeleteDiscarded,
    Tab(ListTab),
    PreviousPage,
    NextPage,
}

impl From<ListChoice> for Choice {
    fn from(choice: ListChoice) -> Choice {
        Choice::List(choice)
    }
}

/// From the smallest board to the largest. Each is named after its level.
pub const LEVEL_ACTIONS: [Action; 3] = [Beginner, Intermediate, Expert];

#[derive(Clone, Copy, PartialEq)]
pub enum MenuPage {
    Main,
    View,
    Teaching,
}

impl MenuPage {
    pub fn opened_by(self) -> Action {
        match self {
            MenuPage::Main => Menu,
            MenuPage::View => ViewMenu,
            MenuPage::Teaching => TeachingMenu,
        }
    }

    /// Its entries, in groups.
    pub fn groups(self) -> &'static [&'static [Action]] {
        match self {
            MenuPage::Main => &[
                &[Restart, Retry, NewBoard],
                &[Undo, Redo, Hint, Share, BestTimes, Help],
                &[Unfinished, ViewMenu],
                &[TeachingMenu],
            ],
            MenuPage::View => &[&[ZoomIn, ZoomOut, ZoomFit], &[Theme, QuestionMarks]],
            MenuPage::Teaching => &[
                &[StepThrough, Code, ByLine],
                &[Peek, Neighbors, Odds, AutoPlay],
                &[Lessons, OpenFile],
            ],
        }
    }
}

/// The controls of one device that are not one key for one action.
pub struct Gestures {
    pub title: &'static str,
    pub is_for_fingers: bool,
    /// What to do, and how.
    pub rows: &'static [(&'static str, &'static str)],
}

pub const GESTURES: [Gestures; 4] = [
    Gestures {
        title: "Mouse or trackpad",
        is_for_fingers: false,
        rows: &[
            ("Open", "Click"),
            ("Flag", "Right click, Ctrl+click, or click in flag mode"),
            ("Chord", "Click a number; or middle button; or both buttons"),
            ("Scroll", "Wheel, Shift+wheel, or the scroll bars"),
            ("Zoom", "Ctrl+wheel"),
            ("Stepping", "Click a line or a button to go there"),
        ],
    },
    Gestures {
        title: "Touch",
        is_for_fingers: true,
        rows: &[
            ("Open or chord", "Tap"),
            ("Flag", "Long press, or tap in flag mode"),
            ("Scroll, zoom", "Drag, pinch"),
        ],
    },
    Gestures {
        title: "Keyboard",
        is_for_fingers: false,
        rows: &[
            ("Move", "Arrows, Home, End, Page Up, Page Down"),
            ("Open or chord", "Space or Enter"),
            ("Flag", "F, or Space in flag mode"),
            ("Scroll", "Shift+arrows"),
            ("Undo, redo", "Ctrl+Z, Ctrl+Y"),
            ("In a dialog", "Tab or arrows, Enter, Esc"),
            ("Stepping", "Arrows, Page Up, Page Down, Home, End; Esc at the end to leave"),
        ],
    },
    Gestures {
        title: "Board files",
        is_for_fingers: false,
        rows: &[("Play one", "Drop it on the game")],
    },
];

impl Action {
    pub fn for_key(typed: char) -> Option<Action> {
        // + and = share a key.
        let typed = if typed == '=' { '+' } else { typed.to_ascii_lowercase() };
        Action::ALL.into_iter().find(|action| action.letter() == Some(typed))
    }

    pub fn with_keys() -> impl Iterator<Item = Action> {
        Action::ALL.into_iter().filter(|action| action.letter().is_some())
    }

    pub fn name(self) -> &'static str {
        let (name, _) = self.facts();
        if self == ByLine && !has_probes() { "Reads and writes" } else { name }
    }

    /// The level that it starts.
    pub fn level(self) -> Option<Level> {
        Level::named(self.name())
    }

    fn letter(self) -> Option<char> {
        let (_, letter) = self.facts();
        letter
    }

    /// As it is printed on the keyboard, or nothing.
    pub fn key(self) -> String {
        self.letter().map_or(String::new(), |letter| letter.to_uppercase().collect())
    }

    /// Does it happen again and again while its key is held?
    pub fn repeats(self) -> bool {
        matches!(self, Undo | Redo | ZoomIn | ZoomOut | StepBack | StepForward)
    }
}

impl Choice {
    /// What a page calls this control. The same id always means the same choice.
    pub fn id(self) -> String {
        format!("{self:?}")
    }
}

impl From<Action> for Choice {
    fn from(action: Action) -> Choice {
        Choice::Action(action)
    }
}
