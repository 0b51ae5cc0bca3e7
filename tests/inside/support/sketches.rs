//! The sketches that the tests play: the shipped one, each release's, and a student's.

#![allow(dead_code, reason = "the tests do not call `main`")]

#[path = "../../released/first/main.rs"]
mod first;
#[path = "../../released/second/main.rs"]
mod second;
#[path = "../../../src/main.rs"]
pub mod shipped_main;

use crate::sketch::runner::{Event, Message, without_side_effects};
use crate::sketch::{Canvas, Code, Runner, Sketch};
use crate::tests::constants;
use crate::tests::support::changed_sketch::{Quirk, Quirky};

/// A sketch, with what its loop and its `run!` would bring.
pub trait Program: Sketch {
    fn paint(&self, canvas: &mut Canvas);
    fn text(&self) -> &'static str;
}

macro_rules! program {
    ($game:ty, $text:expr) => {
        impl Program for $game {
            fn paint(&self, canvas: &mut Canvas) {
                self.draw(canvas);
            }

            fn text(&self) -> &'static str {
                $text
            }
        }
    };
}

program!(shipped_main::Game, include_str!("../../../src/main.rs"));
program!(first::Game, "");
program!(second::Game, include_str!("../../released/second/main.rs"));

pub fn shipped() -> Box<dyn Program> {
    Box::new(shipped_main::Game::setup(constants()))
}

/// The oldest first.
pub fn released() -> [Box<dyn Program>; 2] {
    [Box::new(first::Game::setup(constants())), Box::new(second::Game::setup(constants()))]
}

pub fn with_quirk(quirk: Quirk) -> Box<dyn Program> {
    Box::new(Quirky::new(quirk, constants()))
}

/// The compiler spells the path of an included file in its own way, so a cell of it is asked.
pub fn code_of(game: &dyn Program) -> Code {
    let trace = without_side_effects(None, || game.spare(constants())).map(|mut spare| {
        Runner::new(&mut *spare, constants().grid()).run(&[Message::Chord(0)], true)
    });
    let path = match trace.iter().flat_map(|trace| &trace.events).next() {
        Some(Event::Access(access)) => access.place.file(),
        _ => "",
    };
    Code { package: "minesweeper", path, text: game.text() }
}
