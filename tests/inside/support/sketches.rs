//! The sketches that the tests play: the shipped one, and a student's.

#![allow(dead_code, reason = "the tests do not call `main`")]

#[path = "../../../src/main.rs"]
pub mod shipped_main;

use crate::sketch::runner::{Event, SketchMessage, without_side_effects};
use crate::sketch::{Canvas, Code, Runner, Sketch};
use crate::tests::constants;
use crate::tests::support::changed_sketch::{Quirk, Quirky};

/// A sketch, with what its loop and its `run!` would bring.
pub trait Program: Sketch {
    fn paint(&self, canvas: &mut Canvas);
    fn text(&self) -> &'static str;
}

impl Program for shipped_main::Game {
    fn paint(&self, canvas: &mut Canvas) {
        self.draw(canvas);
    }

    fn text(&self) -> &'static str {
        include_str!("../../../src/main.rs")
    }
}

pub fn shipped() -> Box<dyn Program> {
    Box::new(shipped_main::Game::setup(constants()))
}

pub fn with_quirk(quirk: Quirk) -> Box<dyn Program> {
    Box::new(Quirky::new(quirk, constants()))
}

/// The compiler spells the path of an included file in its own way, so a cell of it is asked.
pub fn code_of(game: &dyn Program) -> Code {
    let mut spare = without_side_effects(None, || game.spare(constants()));
    let trace = Runner::new(&mut *spare, constants().grid()).run(&[SketchMessage::Chord(0)], true);
    let path = match trace.events.first() {
        Some(Event::Access(access)) => access.place.file(),
        _ => "",
    };
    Code { package: "minesweeper", path, text: game.text() }
}
