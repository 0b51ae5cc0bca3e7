//! The shipped sketch, with one of the changes or faults that students make laid over it.

use crate::tests::support::sketches::{Program, shipped_main};
use macroquad::input::MouseButton;
use minesweeper::__private::{Sketch, Status};
use minesweeper::{Canvas, Cell, Settings, State, Tile, watch_call};
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub enum Quirk {
    Knight,
    WrapAround,
    /// Each number is one too high.
    Miscount,
    /// A function gives the mines, in reading order.
    OwnMines(fn(&Settings) -> Vec<bool>),
    /// `set_mines` lays this many more than it should.
    MoreMines(i32),
    /// `h` gives a life and says so. `z` gives one too, and forgets to say so.
    ThreeLives,
    /// A mine that is hit does not end the game.
    Immortal,
    /// The game ends in this way with the second press.
    EndsEarly(State),
    PressesTwice,
    NeverOpens,
    /// A button opens only after it has pressed its safe neighbors.
    OpensLast,
    /// A button presses itself, and opens with the last of this many calls.
    CountsDown(i32),
    OffTheBoard,
    /// It was built without its text, as by `cargo web`.
    NoSource,
}

pub struct Quirky {
    game: shipped_main::Game,
    quirk: Quirk,
    size: (i32, i32),
    lives: Cell<i32>,
}

impl Quirky {
    pub fn new(quirk: Quirk, mut settings: Settings) -> Quirky {
        match quirk {
            Quirk::OwnMines(lay) => settings = settings.with_given_mines(&lay(&settings)),
            Quirk::MoreMines(more) => settings.mines += more,
            _ => {}
        }
        let size = (settings.rows, settings.cols);
        Quirky { game: shipped_main::Game::setup(settings), quirk, size, lives: Cell::new(3) }
    }

    fn press_for_ever(&self, row: i32, col: i32) {
        watch_call!(row, col);
        self.neighbors_of(row, col).into_iter().for_each(|(r, c)| self.press_for_ever(r, c));
    }

    fn count_down(&self, row: i32, col: i32) {
        watch_call!(row, col);
        self.lives.set(self.lives.get() - 1);
        match self.lives.get() {
            0 => self.game.click(row, col, MouseButton::Left),
            _ => self.count_down(row, col),
        }
    }

    fn open_last(&self, row: i32, col: i32) {
        watch_call!(row, col);
        let button = self.game.button(row, col);
        let is_covered = |&(r, c): &(i32, i32)| !self.game.button(r, c).tile(&self.game).is_open();
        for (r, c) in self.neighbors_of(row, col).into_iter().filter(is_covered) {
            if !self.has_mine_at(r, c) {
                self.open_last(r, c);
            }
        }
        button.mouse_pressed(&self.game, MouseButton::Left);
    }
}

impl Sketch for Quirky {
    fn on_new_game(&mut self, settings: Settings) {
        *self = Quirky::new(self.quirk, settings);
    }

    fn on_press(&self, row: i32, col: i32, mouse_button: MouseButton) {
        match self.quirk {
            Quirk::NeverOpens => self.press_for_ever(row, col),
            Quirk::OpensLast => self.open_last(row, col),
            Quirk::CountsDown(calls) => {
                self.lives.set(calls);
                self.count_down(row, col);
            }
            Quirk::OffTheBoard => self.game.click(row + 1, col, mouse_button),
            Quirk::PressesTwice => (0..2).for_each(|_| self.game.click(row, col, mouse_button)),
            _ => self.game.click(row, col, mouse_button),
        }
        if let Quirk::EndsEarly(state) = self.quirk
            && self.game.num_open.get() > 1
        {
            self.game.state.set(state);
        }
        if matches!(self.quirk, Quirk::ThreeLives | Quirk::Immortal)
            && matches!(self.game.state.get(), State::Lost(_))
        {
            self.lives.set(self.lives.get() - 1);
            self.game.state.set(State::Playing);
        }
    }

    fn on_chord(&self, row: i32, col: i32) {
        self.game.chord(row, col);
    }

    fn on_postponed_call(&self, row: i32, col: i32) {
        if let Quirk::CountsDown(_) = self.quirk {
            self.count_down(row, col);
        }
    }

    fn on_key(&self, key: char) -> bool {
        if matches!(self.quirk, Quirk::ThreeLives) && (key == 'h' || key == 'z') {
            self.lives.set(self.lives.get() + 1);
        }
        matches!(self.quirk, Quirk::ThreeLives) && key == 'h'
    }

    fn has_function(&self, name: &str) -> bool {
        matches!(self.quirk, Quirk::ThreeLives) && name == "key_pressed"
    }

    fn on_click(&self, _x: f64, _y: f64, _mouse_button: MouseButton) -> bool {
        false
    }

    fn on_second(&self, _seconds: i32) {}

    fn status(&self) -> Status {
        self.game.status()
    }

    fn tile_at(&self, row: i32, col: i32) -> Tile {
        match (self.quirk, self.game.tile_at(row, col)) {
            (Quirk::Miscount, Tile::Open(count)) => Tile::Open(count + 1),
            (_, tile) => tile,
        }
    }

    fn has_mine_at(&self, row: i32, col: i32) -> bool {
        self.game.has_mine_at(row, col)
    }

    fn neighbors_of(&self, row: i32, col: i32) -> Vec<(i32, i32)> {
        let (rows, cols) = self.size;
        let apart =
            |one: i32, other: i32, side: i32| (one - other).abs().min(side - (one - other).abs());
        let is_near = |&(r, c): &(i32, i32)| match self.quirk {
            Quirk::Knight => ((r - row) * (c - col)).abs() == 2,
            Quirk::WrapAround => apart(r, row, rows).max(apart(c, col, cols)) == 1,
            _ => self.game.neighbors_of(row, col).contains(&(r, c)),
        };
        (0..rows * cols).map(|index| (index / cols, index % cols)).filter(is_near).collect()
    }

    fn memory_of(&self, row: i32, col: i32) -> Range<usize> {
        self.game.memory_of(row, col)
    }

    fn spare(&self, settings: Settings) -> Box<dyn Sketch> {
        Box::new(Quirky::new(self.quirk, settings))
    }
}

impl Program for Quirky {
    fn paint(&self, canvas: &mut Canvas) {
        canvas.status_text(format!("Lives: {}", self.lives.get()));
        self.game.paint(canvas);
    }

    fn text(&self) -> &'static str {
        if let Quirk::NoSource = self.quirk { "" } else { self.game.text() }
    }
}
