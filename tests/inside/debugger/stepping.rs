//! Opens a window with the step view on, and reads the step on show.

use crate::debugger::Playback;
use crate::settings::Plan;
use crate::tests::board;
use crate::tests::support::changed_sketch::Quirk;
use crate::tests::support::sketches::with_quirk;
use crate::tests::support::test_window::{Desk, Setup};

pub fn stepping(rows: &str) -> Desk {
    Desk::new(Plan { step: true, ..board(rows) })
}

pub fn quirky(quirk: Quirk, rows: &str) -> Desk {
    Setup { game: with_quirk(quirk), ..Setup::new(Plan { step: true, ..board(rows) }) }.open()
}

pub fn playback(desk: &Desk) -> &Playback {
    desk.app().stepper().playback().unwrap()
}

pub fn story(desk: &Desk) -> &str {
    desk.app().stepper().story()
}

/// The buttons of the running call and its callers.
pub fn stack(desk: &Desk) -> Vec<usize> {
    playback(desk).stack().map(|call| call.button).collect()
}

/// The first letter of what a screen reader calls each button: `c` is covered, and `b` is blank.
pub fn shown(desk: &Desk) -> String {
    let contents = desk.description().buttons.unwrap().contents;
    contents.iter().filter_map(|content| content.chars().next()).collect()
}

/// Steps to the end, and gives each step's story.
pub fn stories(desk: &mut Desk) -> Vec<String> {
    let mut stories = Vec::new();
    while desk.app().stepper().is_behind() {
        stories.push(story(desk.keys("→")).to_string());
    }
    stories
}
