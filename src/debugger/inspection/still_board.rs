//! A copy of a board, with each change that one call has made to it. The window takes it for a
//! sketch, but no press changes it, and it cannot crash.

use crate::debugger::recording::past_before;
use crate::grid::Grid;
use crate::platform::catch_crash;
use crate::settings::{Layout, Plan, Seed, Settings, WinRule};
use crate::sketch::runner::{Event, Past, Scope, continuous, events_on_show};
use crate::sketch::{COVERED, Canvas, HIT, OPEN, Pen, Sketch, Status, Text, Tile};
use crate::sketch::{number_color, text};
use macroquad::input::MouseButton;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

/// What one button shows, and what is under it.
#[derive(Clone, Copy, PartialEq)]
pub struct Face {
    pub tile: Tile,
    pub label: Text,
    pub has_mine: bool,
}

/// A game that can be copied. Any of these but `settings` may crash.
pub trait BoardSource {
    fn settings(&self) -> Settings;
    fn status(&self) -> Status;
    fn face(&self, row: i32, col: i32) -> Face;
    /// The addresses of a button's fields.
    fn memory(&self, row: i32, col: i32) -> Range<usize>;
}

/// The player's own game.
pub(crate) struct BoardOfSketch<'a> {
    pub sketch: &'a dyn Sketch,
    pub settings: Settings,
}

impl BoardSource for BoardOfSketch<'_> {
    fn settings(&self) -> Settings {
        self.settings
    }

    fn status(&self) -> Status {
        self.sketch.status()
    }

    fn face(&self, row: i32, col: i32) -> Face {
        let has_mine = self.sketch.has_mine_at(row, col);
        match try_to_read(|| self.sketch.tile_at(row, col)) {
            Some(tile @ Tile::Open(count @ 1..)) => Face { tile, label: text(count), has_mine },
            Some(tile) => Face { tile, label: "", has_mine },
            // Only for an open button does `tile` have to work anything out: its count.
            None => Face { tile: Tile::Open(0), label: "?", has_mine },
        }
    }

    fn memory(&self, row: i32, col: i32) -> Range<usize> {
        self.sketch.memory_of(row, col)
    }
}

/// `None` if the sketch's code crashes.
fn try_to_read<T>(read: impl FnOnce() -> T) -> Option<T> {
    let value = catch_crash(read);
    if value.is_none() {
        continuous::recover();
    }
    value
}

/// A value as it was before the call, and after each change.
#[derive(Clone)]
struct Changes<T> {
    first: T,
    /// By how many of the trace's events had happened.
    later: BTreeMap<usize, T>,
}

impl<T: Copy> Changes<T> {
    fn new(first: T) -> Changes<T> {
        Changes { first, later: BTreeMap::new() }
    }

    fn on_show(&self) -> T {
        let events_done = events_on_show().unwrap_or(usize::MAX);
        let latest = self.later.range(..=events_done).next_back();
        latest.map_or(self.first, |(_, &value)| value)
    }
}

#[derive(Clone)]
struct StillButton {
    /// `None` where the game has no button.
    face: Changes<Option<Face>>,
    memory: Range<usize>,
}

#[derive(Clone)]
pub(crate) struct StillBoard {
    settings: Settings,
    status: Changes<Status>,
    /// In reading order.
    buttons: Vec<StillButton>,
}

impl StillBoard {
    /// For a call that has no game, as `setup` has none yet. It draws nothing.
    pub fn empty() -> StillBoard {
        let settings = Settings::new(1, 1, 0, WinRule::Both);
        let buttons = vec![StillButton { face: Changes::new(None), memory: 0..0 }];
        StillBoard { settings, status: Changes::new(Status::default()), buttons }
    }

    /// `game` is as these events have left it.
    pub fn copy(game: &dyn BoardSource, events: &[Event]) -> StillBoard {
        let settings = game.settings();
        let grid = settings.grid();
        let face_at = |past: &Rc<Past>, index| {
            let _scope = Scope::open(0, Some(past.clone()));
            let (row, col) = grid.signed_place(index);
            try_to_read(|| game.face(row, col))
        };
        let status_at = |past: &Rc<Past>| {
            let _scope = Scope::open(0, Some(past.clone()));
            try_to_read(|| game.status()).unwrap_or_default()
        };

        let mut past = Rc::new(past_before(events, 0));
        let mut status = Changes::new(status_at(&past));
        let mut buttons = Vec::new();
        let mut by_address = BTreeMap::new();
        for index in 0..grid.area() {
            let _scope = Scope::open(0, None);
            let (row, col) = grid.signed_place(index);
            let memory = try_to_read(|| game.memory(row, col)).unwrap_or_default();
            by_address.insert(memory.start, index);
            buttons.push(StillButton { face: Changes::new(face_at(&past, index)), memory });
        }

        // Makes each write again, and reads what it may have changed.
        for (events_done, event) in (1..).zip(events) {
            let Some(write) = event.access().filter(|access| access.is_write()) else { continue };
            Rc::make_mut(&mut past).cells.insert(write.cell, write.value.clone());
            match by_address.range(..=write.cell).next_back() {
                Some((_, &index)) if buttons[index].memory.contains(&write.cell) => {
                    buttons[index].face.later.insert(events_done, face_at(&past, index));
                }
                _ => {
                    status.later.insert(events_done, status_at(&past));
                }
            }
        }
        StillBoard { settings, status, buttons }
    }

    /// That of a lesson, so that nothing of it is saved or counted.
    pub fn plan(&self) -> Plan {
        let plan = Plan::from_constants(&self.settings, Seed::random(0));
        let has_mine =
            |button: &StillButton| button.face.on_show().is_some_and(|face| face.has_mine);
        let layout = Layout { grid: plan.grid, mines: self.buttons.iter().map(has_mine).collect() };
        Plan { layout: Some(layout), step: true, code: true, ..plan }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for row in canvas.rows() {
            for col in canvas.cols() {
                if let Some(face) = self.face(row, col) {
                    face.draw(canvas.button_pen(row, col));
                }
            }
        }
    }

    fn grid(&self) -> Grid {
        self.settings.grid()
    }

    fn button(&self, row: i32, col: i32) -> Option<&StillButton> {
        self.buttons.get(self.grid().find(row, col)?)
    }

    fn face(&self, row: i32, col: i32) -> Option<Face> {
        self.button(row, col)?.face.on_show()
    }
}

impl Face {
    /// The starter has this file, and `MSButton::draw` is a step. So this is no copy of that.
    fn draw(self, pen: &mut Pen) {
        let usual = if self.tile.is_raised() { COVERED } else { OPEN };
        pen.fill(if self.tile == Tile::HitMine { HIT } else { usual });
        pen.rect(0, 0, pen.width(), pen.height());
        pen.edges(self.tile);
        pen.emblem_of(self.tile);
        pen.fill(number_color(self.label));
        pen.text(self.label, 50, 50);
    }
}

impl Sketch for StillBoard {
    fn on_new_game(&mut self, _: Settings) {}

    fn on_press(&self, _: i32, _: i32, _: MouseButton) {}

    fn on_chord(&self, _: i32, _: i32) {}

    fn on_postponed_call(&self, _: i32, _: i32) {}

    fn has_function(&self, _: &str) -> bool {
        false
    }

    fn on_key(&self, _: char) -> bool {
        false
    }

    fn on_click(&self, _: f64, _: f64, _: MouseButton) -> bool {
        false
    }

    fn on_second(&self, _: i32) {}

    fn status(&self) -> Status {
        self.status.on_show()
    }

    fn tile_at(&self, row: i32, col: i32) -> Tile {
        self.face(row, col).map_or(Tile::Covered, |face| face.tile)
    }

    fn has_mine_at(&self, row: i32, col: i32) -> bool {
        self.face(row, col).is_some_and(|face| face.has_mine)
    }

    fn neighbors_of(&self, row: i32, col: i32) -> Vec<(i32, i32)> {
        let grid = self.grid();
        let Some(index) = grid.find(row, col) else { return Vec::new() };
        grid.neighbors(index).map(|neighbor| grid.signed_place(neighbor)).collect()
    }

    fn memory_of(&self, row: i32, col: i32) -> Range<usize> {
        self.button(row, col).map_or(0..0, |button| button.memory.clone())
    }

    fn spare(&self, _: Settings) -> Box<dyn Sketch> {
        Box::new(self.clone())
    }
}
