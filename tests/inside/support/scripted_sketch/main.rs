//! The shipped sketch, with all the optional functions. A test says what those do.

use crate::tests::support::sketches::{Program, shipped_main};
use macroquad::input::MouseButton;
use minesweeper::{Canvas, Cell, Settings, WinRule, run};

#[derive(Clone, Copy)]
pub struct Script {
    pub setup: fn(&Driven),
    pub draw: fn(&Driven, &mut Canvas),
    pub key: fn(&Driven, char) -> bool,
    pub click: fn(&Driven, f64, f64, MouseButton) -> bool,
    pub second: fn(&Driven, i32),
}

pub const IDLE: Script = Script {
    setup: |_| {},
    draw: |_, _| {},
    key: |_, _| false,
    click: |_, _, _, _| false,
    second: |_, _| {},
};

thread_local! {
    pub static SCRIPT: std::cell::Cell<Script> = const { std::cell::Cell::new(IDLE) };
}

#[allow(dead_code, reason = "`run!` is here for the trait that it implements")]
fn main() {
    run!(Driven, Settings::new(2, 2, 1, WinRule::Both), |_: Driven, _| async {});
}

pub struct Driven {
    game: shipped_main::Game,
    pub settings: Settings,
    /// The status bar shows it.
    pub log: Cell<Vec<String>>,
}

impl std::ops::Deref for Driven {
    type Target = shipped_main::Game;

    fn deref(&self) -> &shipped_main::Game {
        &self.game
    }
}

impl Driven {
    pub fn setup(settings: Settings) -> Driven {
        let game = shipped_main::Game::setup(settings);
        let driven = Driven { game, settings, log: Cell::default() };
        (SCRIPT.get().setup)(&driven);
        driven
    }

    /// Returns `true`, which is what a script most often does next.
    pub fn note(&self, what: impl ToString) -> bool {
        self.log.edit().push(what.to_string());
        true
    }

    fn key_pressed(&self, key: char) -> bool {
        (SCRIPT.get().key)(self, key)
    }

    fn mouse_clicked(&self, x: f64, y: f64, mouse_button: MouseButton) -> bool {
        (SCRIPT.get().click)(self, x, y, mouse_button)
    }

    fn second_passed(&self, seconds: i32) {
        (SCRIPT.get().second)(self, seconds);
    }
}

impl Program for Driven {
    fn paint(&self, canvas: &mut Canvas) {
        canvas.status_text(self.log.get().join(" "));
        self.game.paint(canvas);
        (SCRIPT.get().draw)(self, canvas);
    }

    fn text(&self) -> &'static str {
        self.game.text()
    }
}
