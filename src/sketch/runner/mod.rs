//! Owns the sketch, its limits and its past: nothing else calls the sketch. Each call here starts
//! the limits, and ends them and the past again before it returns.

mod calls;
mod cell;
pub mod crash;
pub mod probe;
mod requests;
mod sample;
mod trace;
pub(super) mod watch;

pub use calls::{begin_call, make_postponed_calls, next_postponed_call};
pub use cell::Cell;
pub(crate) use requests::{Items, Requests, load_items, take_requests, without_side_effects};
pub use requests::{get_item, new_game, store_item};
pub(crate) use trace::{Access, Event, Past, Trace};
pub(crate) use watch::{Scope, heartbeat, renew_limits, report_growth};

use super::{Sketch, State, Status, Tile};
use crate::grid::Grid;
use crate::settings::{Layout, Settings, hash};
use macroquad::input::MouseButton;
use std::ops::Range;
use std::rc::Rc;

/// What a move tells the sketch. Buttons go by their indexes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Message {
    Open(usize),
    Flag(usize),
    Chord(usize),
    Key(char),
    /// In the board pen's measure.
    Click(i32, i32, MouseButton),
    Second(i32),
}

/// Changes the game. The sketch's own loop holds that, and lends it for each frame.
pub(crate) struct Runner<'a> {
    sketch: &'a mut dyn Sketch,
    grid: Grid,
}

impl<'a> Runner<'a> {
    /// `grid` is the board that the sketch is set up with.
    pub fn new(sketch: &'a mut dyn Sketch, grid: Grid) -> Runner<'a> {
        Runner { sketch, grid }
    }

    pub fn look(&self) -> Look<'_> {
        Look::new(self.sketch, self.grid)
    }

    /// Forgets the game, and sets up a new one. Returns the stored items that this has read.
    pub fn set_up(&mut self, settings: Settings) -> Items {
        self.grid = settings.grid();
        let _scope = self.look().scope();
        requests::noting_answers(|| self.sketch.on_new_game(settings)).1
    }

    /// Makes one move. If it `is_watched`, the trace has each call, read and write.
    pub fn run(&mut self, messages: &[Message], is_watched: bool) -> Trace {
        let (_scope, mut is_used) = (self.look().scope(), false);
        let send_all = || {
            probe::IS_RECORDING.set(is_watched);
            for &message in messages {
                is_used |= self.send(message);
                make_postponed_calls(self.sketch);
            }
            probe::IS_RECORDING.set(false);
        };
        let (trace, items) =
            requests::noting_answers(|| calls::trace(self.grid.area(), is_watched, send_all));
        Trace { is_used, items, ..trace }
    }

    /// Returns whether the sketch says that it has used the message.
    fn send(&self, message: Message) -> bool {
        let at = |index| self.grid.signed_place(index);
        match message {
            Message::Open(it) => self.sketch.on_press(at(it).0, at(it).1, MouseButton::Left),
            Message::Flag(it) => self.sketch.on_press(at(it).0, at(it).1, MouseButton::Right),
            Message::Chord(it) => self.sketch.on_chord(at(it).0, at(it).1),
            Message::Second(seconds) => self.sketch.on_second(seconds),
            Message::Key(key) => return self.sketch.on_key(key),
            Message::Click(x, y, button) => {
                return self.sketch.on_click(x.into(), y.into(), button);
            }
        }
        false
    }
}

/// Reads the game, as it is or as it was.
#[derive(Clone, Copy)]
pub(crate) struct Look<'a> {
    sketch: &'a dyn Sketch,
    grid: Grid,
    past: Option<&'a Rc<Past>>,
}

impl<'a> Look<'a> {
    pub fn new(sketch: &'a dyn Sketch, grid: Grid) -> Look<'a> {
        Look { sketch, grid, past: None }
    }

    /// The game at an earlier moment of its latest move, or with `None` as it is now.
    pub fn at(self, past: Option<&'a Rc<Past>>) -> Look<'a> {
        Look { past, ..self }
    }

    /// Until this is dropped, the sketch's code has its limits, and its cells answer from the past.
    pub fn scope(self) -> Scope {
        Scope::open(self.grid.area(), self.past.cloned())
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    /// The addresses of the game's own fields.
    pub fn home(self) -> Range<usize> {
        let start = std::ptr::from_ref(self.sketch).addr();
        start..start + size_of_val(self.sketch)
    }

    /// Has the sketch this one of the optional functions?
    pub fn has_function(self, name: &str) -> bool {
        self.sketch.has_function(name)
    }

    pub fn status(self) -> Status {
        let _scope = self.scope();
        self.sketch.status()
    }

    pub fn tile(self, index: usize) -> Tile {
        let _scope = self.scope();
        let (row, col) = self.grid.signed_place(index);
        self.sketch.tile_at(row, col)
    }

    /// In reading order.
    pub fn tiles_in(self, rows: Range<i32>, cols: Range<i32>) -> Vec<Tile> {
        let _scope = self.scope();
        let mut tiles = Vec::with_capacity(rows.len() * cols.len());
        for row in rows {
            tiles.extend(cols.clone().map(|col| self.sketch.tile_at(row, col)));
        }
        tiles
    }

    pub fn tiles(self) -> Vec<Tile> {
        self.tiles_in(0..self.grid.rows as i32, 0..self.grid.cols as i32)
    }

    pub fn has_mine(self, index: usize) -> bool {
        let (_scope, (row, col)) = (self.scope(), self.grid.signed_place(index));
        self.sketch.has_mine_at(row, col)
    }

    /// Where the mines are. Before they are laid, nowhere.
    pub fn layout(self) -> Layout {
        let (_scope, grid) = (self.scope(), self.grid);
        let row = |row| (0..grid.cols as i32).map(move |col| self.sketch.has_mine_at(row, col));
        Layout { grid, mines: (0..grid.rows as i32).flat_map(row).collect() }
    }

    /// Changes with the mines and with what the player sees. Of a large board, the counts stand in
    /// for most of the tiles.
    pub fn fingerprint(self) -> u64 {
        let Status { state, open, flags } = self.status();
        let counts = [usize::from(state == State::Playing), open, flags].map(|it| it as u32);
        let [rows, cols] = [self.grid.rows, self.grid.cols].map(|side| 0..side.min(50) as i32);
        let tiles = self.tiles_in(rows, cols).into_iter().map(|tile| tile.letter() as u8);
        let seen = counts.into_iter().flat_map(u32::to_le_bytes).chain(tiles);
        hash(seen.chain(self.layout().mines.iter().map(|&mine| u8::from(mine))))
    }

    /// The sketch's own neighbors of a button, in its order.
    pub fn neighbors(self, index: usize) -> Vec<usize> {
        let (_scope, (row, col)) = (self.scope(), self.grid.signed_place(index));
        let places = self.sketch.neighbors_of(row, col).into_iter();
        places.filter_map(|(row, col)| self.grid.find(row, col)).collect()
    }

    /// Where a button is in memory, which tells whose cell was read or written.
    pub fn memory(self, index: usize) -> Range<usize> {
        let (_scope, (row, col)) = (self.scope(), self.grid.signed_place(index));
        self.sketch.memory_of(row, col)
    }

    /// Where this first press lays the mines in a spare game, if the sketch can set one up. No call
    /// of `mouse_pressed` is let in, so that nothing opens and nothing is printed there.
    pub fn try_out(self, settings: Settings, first_press: usize) -> Layout {
        let _scope = self.at(None).scope();
        without_side_effects(None, || {
            let mut spare = self.sketch.spare(settings);
            let spare = Runner::new(&mut *spare, self.grid);
            calls::trace(0, false, || _ = spare.send(Message::Open(first_press)));
            spare.look().layout()
        })
    }
}
