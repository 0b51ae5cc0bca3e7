//! Plays a game of the gallery with no window, before any visitor does. `cargo mark` runs the very
//! program that it will publish in its sandbox, and stands in for the page. It learns on which
//! sizes the game stops, and gets a picture of the board.
//!
//! The other half is src/tools/teacher/mark/marker/rehearsal.rs. For each size it starts the
//! program anew, calls [`ask_for_rehearsal`], and then calls `main`, whose `run!` takes the request
//! up. It hears back through `tell_marker`: "size", "progress" before each click or frame,
//! "painting" and then "picture", and at the end "done" or "panic".
//!
//! This file plays, and `picture` writes a canvas as SVG, with the sketch's pictures from
//! `data_url`. Only a game of the gallery calls [`ask_for_rehearsal`], so the optimizer drops all
//! this from any other page.

mod data_url;
pub(crate) mod picture;

use crate::grid::Grid;
use crate::platform::page::tell_marker;
use crate::settings::{LEVELS, Settings};
use crate::sketch::runner::seed_random;
use crate::sketch::{Canvas, FrameInfo, SIDE, Sketch, State};
use macroquad::input::MouseButton;
use std::cell::Cell;
use std::ops::Range;

/// Rows, columns and mines that stand for all that a player can type.
const ODD_SIZES: [[i32; 3]; 3] = [[2, 3, 2], [12, 4, 6], [4, 12, 6]];
/// A larger board would take the sandbox too long, so only this much of it is played.
const MAX_SIDE: i32 = 100;
const GAMES_ON_OWN_SIZE: u64 = 3;
/// How many buttons the picture shows.
const PICTURE_ROWS: i32 = 8;
const PICTURE_COLS: i32 = 12;
/// A drawing that is one picture is shown whole, if it has no more buttons than this.
const WHOLE_PICTURE_AREA: usize = 900;

/// Plays the rehearsal that was asked for, given the sketch's constants.
type Rehearse = Box<dyn FnOnce(Settings)>;

thread_local! {
    static REQUEST: Cell<Option<Rehearse>> = const { Cell::new(None) };
}

/// Makes `run!` rehearse. `size` is an index into what `sizes` lists, so 0 is the sketch's own. Past
/// the last size, nothing is played or reported. `in_window` is for a sketch that calls macroquad,
/// which then plays in the first frame of a window.
pub fn ask_for_rehearsal<S: Sketch + 'static>(
    setup: fn(Settings) -> S,
    draw: fn(&mut S, &mut Canvas),
    size: usize,
    seed: u64,
    in_window: bool,
) {
    let rehearse = move |constants: Settings| {
        report_panics();
        let Some(settings) = sizes(&constants).into_iter().nth(size) else { return };
        tell_marker("size", &format!("{} {} {}", settings.rows, settings.cols, settings.mines));
        let games = if size == 0 { GAMES_ON_OWN_SIZE } else { 1 };
        for number in 0..games {
            let settings = Settings { seed: seed + number, ..settings };
            seed_random(settings.seed);
            let new_game = || Player { game: setup(settings), draw, grid: settings.grid() };
            new_game().lose();
            new_game().win(size == 0 && number == 0);
        }
        tell_marker("done", "");
    };
    REQUEST.set(Some(Box::new(move |constants| {
        if in_window {
            macroquad::Window::new("", async move { rehearse(constants) });
        } else {
            rehearse(constants);
        }
    })));
}

pub(crate) fn take_request() -> Option<Rehearse> {
    REQUEST.take()
}

fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let Some(place) = panic.location() else { return };
        tell_marker("panic", &format!("{} {}", place.line(), place.file()));
    }));
}

/// The sketch's own size, then the levels and the odd sizes, without repeats.
fn sizes(constants: &Settings) -> Vec<Settings> {
    let rows = constants.rows.min(MAX_SIDE);
    let cols = constants.cols.min(MAX_SIDE);
    let share = f64::from(rows * cols) / f64::from(constants.rows * constants.cols);
    let mines = (f64::from(constants.mines) * share) as i32;
    let mut sizes = vec![[rows, cols, mines.max(1)]];
    let levels = LEVELS.map(|level| [level.grid.rows, level.grid.cols, level.mines]);
    for size in levels.map(|size| size.map(|number| number as i32)).into_iter().chain(ODD_SIZES) {
        if !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    let settings =
        |[rows, cols, mines]: [i32; 3]| Settings::new(rows, cols, mines, constants.win_rule);
    sizes.into_iter().map(settings).collect()
}

/// One who knows where the mines are.
struct Player<S> {
    game: S,
    draw: fn(&mut S, &mut Canvas),
    grid: Grid,
}

impl<S: Sketch> Player<S> {
    /// With one right flag and one wrong one.
    fn lose(&mut self) {
        self.draw_all();
        self.click(0, 0, MouseButton::Left);
        self.game.on_second(1);
        let (mines, safe): (Vec<_>, Vec<_>) =
            self.covered().into_iter().partition(|&(row, col)| self.game.has_mine_at(row, col));
        for &(row, col) in mines.iter().skip(1).take(1).chain(safe.last()) {
            self.click(row, col, MouseButton::Right);
        }
        for (row, col) in mines {
            self.click(row, col, MouseButton::Left);
        }
        self.draw_all();
    }

    fn win(&mut self, takes_picture: bool) {
        self.click(self.rows().end / 2, self.cols().end / 2, MouseButton::Left);
        let (mut near, far): (Vec<_>, Vec<_>) =
            self.covered().into_iter().partition(|&(row, col)| self.touches_open(row, col));
        // Half of the border is played first, so that the picture has some flags.
        let rest = near.split_off(near.len() / 2);
        self.play_rightly(&near);
        if takes_picture {
            self.take_picture();
        }
        self.play_rightly(&rest);
        self.play_rightly(&far);
        self.draw_all();
    }

    fn play_rightly(&self, places: &[(i32, i32)]) {
        for &(row, col) in places {
            if self.game.has_mine_at(row, col) {
                self.click(row, col, MouseButton::Right);
            } else if !self.is_open(row, col) {
                self.click(row, col, MouseButton::Left);
            }
        }
    }

    /// As in a window, `mouse_clicked` may take the click for itself.
    fn click(&self, row: i32, col: i32, mouse_button: MouseButton) {
        if self.game.status().state != State::Playing {
            return;
        }
        tell_marker("progress", "");
        let middle = |line: i32| (f64::from(line) + 0.5) * f64::from(SIDE);
        if !self.game.on_click(middle(col), middle(row), mouse_button) {
            self.game.on_press(row, col, mouse_button);
        }
    }

    fn rows(&self) -> Range<i32> {
        0..self.grid.rows as i32
    }

    fn cols(&self) -> Range<i32> {
        0..self.grid.cols as i32
    }

    fn is_open(&self, row: i32, col: i32) -> bool {
        self.grid.find(row, col).is_some() && self.game.tile_at(row, col).is_open()
    }

    fn touches_open(&self, row: i32, col: i32) -> bool {
        (row - 1..=row + 1).any(|row| (col - 1..=col + 1).any(|col| self.is_open(row, col)))
    }

    fn covered(&self) -> Vec<(i32, i32)> {
        let places = self.rows().flat_map(|row| self.cols().map(move |col| (row, col)));
        places.filter(|&(row, col)| !self.is_open(row, col)).collect()
    }

    fn draw_all(&mut self) {
        self.drawing(self.rows(), self.cols());
    }

    fn drawing(&mut self, rows: Range<i32>, cols: Range<i32>) -> Canvas {
        tell_marker("progress", "");
        // Whatever moves after a click has come to rest.
        let frame = FrameInfo { now: 10.0, moved: 0.0, pointer: None };
        let mut canvas = Canvas::new(rows, cols).for_frame(self.grid, 0, frame);
        (self.draw)(&mut self.game, &mut canvas);
        canvas
    }

    fn take_picture(&mut self) {
        let mut canvas = self.half_open_part();
        if canvas.arrangement().is_one_picture && self.grid.area() <= WHOLE_PICTURE_AREA {
            canvas = self.drawing(self.rows(), self.cols());
        }
        // This is our work and not the sketch's, and decoding a photo is more than any move.
        tell_marker("painting", "");
        tell_marker("picture", &picture::svg(&canvas));
    }

    /// The drawing of the part of the board that is nearest to being half open.
    fn half_open_part(&mut self) -> Canvas {
        let height = PICTURE_ROWS.min(self.rows().end);
        let width = PICTURE_COLS.min(self.cols().end);
        let covered = self.covered();
        let imbalance = |&(top, left): &(i32, i32)| {
            let is_shown = |(row, col): &&(i32, i32)| {
                (top..top + height).contains(row) && (left..left + width).contains(col)
            };
            covered.iter().filter(is_shown).count().abs_diff((height * width / 2) as usize)
        };
        // Five places each way are enough to choose from.
        let mut corners = Vec::new();
        for down in 0..5 {
            for across in 0..5 {
                let top = (self.rows().end - height) * down / 4;
                corners.push((top, (self.cols().end - width) * across / 4));
            }
        }
        let (top, left) = corners.into_iter().min_by_key(imbalance).unwrap_or_default();
        self.drawing(top..top + height, left..left + width)
    }
}
