//! Opens a window with the step view on, and reads the step on show.

use crate::debugger::Playback;
use crate::platform::{Button, Input};
use crate::settings::Plan;
use crate::tests::board;
use crate::tests::support::changed_sketch::Quirk;
use crate::tests::support::sketches::with_quirk;
use crate::tests::support::test_window::{Desk, Setup};
use crate::window::app::{Choice, StepPane};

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

/// The number of the first line of `mouse_pressed` that has this text.
pub fn line_with(desk: &Desk, text: &str) -> u32 {
    let numbered = (1..).zip(desk.game.text().lines());
    let mut function = numbered.skip_while(|(_, line)| !line.contains("fn mouse_pressed"));
    let (number, _) = function.find(|(_, line)| line.contains(text)).expect(text);
    number
}

/// Turns the wheel over the code until this line is in view, and clicks it.
#[track_caller]
pub fn click_line(desk: &mut Desk, number: u32) {
    let place = |desk: &Desk| {
        let widgets = &desk.shell.scene().widgets;
        widgets.iter().find(|widget| widget.choice == Choice::Line(number)).unwrap().control.rect
    };
    let code = desk.shell.scene().scroll_area(StepPane::Code).unwrap().rect;
    if !code.contains(place(desk).center()) {
        let by = place(desk).center() - code.center();
        desk.send([Input::Wheel { by, at: code.center(), ctrl: false }]);
    }
    let at = place(desk).center();
    desk.wait(1.0).click_at(Button::Left, at);
}
