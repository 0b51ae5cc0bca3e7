//! A sketch's own log of a move. It takes its lines from `line!()`, and looks at the board while
//! the move is made, so it shares nothing with the library's record.

use super::steps::drawing;
use crate::grid::Grid;
use crate::settings::Settings;
use crate::sketch::runner::{self, SketchMessage};
use crate::sketch::{Canvas, Look, Runner, Sketch, Status, Tile};
use crate::tests::support::sketches::Program;
use macroquad::input::MouseButton;
use std::cell::RefCell;
use std::fmt::Debug;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

pub trait LoggingGame: Program {
    fn buttons(&self) -> Vec<ButtonState>;
}

#[derive(Clone, Debug)]
pub struct ButtonState {
    pub memory: Range<usize>,
    /// The address of `clicked`.
    pub open_cell: usize,
    pub is_open: bool,
    pub has_flag: bool,
    pub has_mine: bool,
}

impl ButtonState {
    pub fn new<B>(
        button: &B,
        open: &Cell<bool>,
        flag: &Cell<bool>,
        mine: &Cell<bool>,
    ) -> ButtonState {
        let start = std::ptr::from_ref(button).addr();
        let [is_open, has_flag, has_mine] = [open, flag, mine].map(|cell| cell.get());
        let memory = start..start + size_of::<B>();
        ButtonState { memory, open_cell: open.address(), is_open, has_flag, has_mine }
    }
}

pub struct BoardState {
    pub buttons: Vec<ButtonState>,
    pub tiles: Vec<Tile>,
    pub drawing: Canvas,
}

impl BoardState {
    fn of(game: &dyn LoggingGame, grid: Grid) -> Rc<BoardState> {
        let tiles = Look::new(game, grid).tiles();
        Rc::new(BoardState { buttons: game.buttons(), tiles, drawing: drawing(game, grid) })
    }
}

#[derive(Debug)]
pub struct CellUse {
    pub line: u32,
    /// Just after `.get_at(` or `.set_at(`.
    pub column: u32,
    pub cell: usize,
    pub value: String,
    pub is_write: bool,
}

#[derive(Debug)]
pub enum LogEntry {
    Call {
        line: u32,
        button: usize,
    },
    /// A call that was told to return at once.
    HeldBack(usize),
    Return,
    Use(CellUse),
}

pub struct Log {
    pub entries: Vec<LogEntry>,
    /// Before each entry, and after the last.
    pub boards: Vec<Rc<BoardState>>,
}

/// The move that is being logged.
struct Logging {
    game: Rc<dyn LoggingGame>,
    grid: Grid,
    log: Log,
}

thread_local! {
    static LOGGING: RefCell<Option<Logging>> = const { RefCell::new(None) };
}

/// The runner wants the game to itself, but the log must look at it during the move.
struct SharedGame(Rc<dyn LoggingGame>);

impl Sketch for SharedGame {
    fn on_press(&self, row: i32, col: i32, mouse_button: MouseButton) {
        self.0.on_press(row, col, mouse_button);
    }

    fn on_chord(&self, row: i32, col: i32) {
        self.0.on_chord(row, col);
    }

    fn on_postponed_call(&self, row: i32, col: i32) {
        self.0.on_postponed_call(row, col);
    }

    fn has_function(&self, name: &str) -> bool {
        self.0.has_function(name)
    }

    fn on_key(&self, key: char) -> bool {
        self.0.on_key(key)
    }

    fn on_click(&self, x: f64, y: f64, mouse_button: MouseButton) -> bool {
        self.0.on_click(x, y, mouse_button)
    }

    fn on_second(&self, seconds: i32) {
        self.0.on_second(seconds);
    }

    fn on_new_game(&mut self, _: Settings) {
        unreachable!("a move sets up no game")
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn tile_at(&self, row: i32, col: i32) -> Tile {
        self.0.tile_at(row, col)
    }

    fn has_mine_at(&self, row: i32, col: i32) -> bool {
        self.0.has_mine_at(row, col)
    }

    fn neighbors_of(&self, row: i32, col: i32) -> Vec<(i32, i32)> {
        self.0.neighbors_of(row, col)
    }

    fn memory_of(&self, row: i32, col: i32) -> Range<usize> {
        self.0.memory_of(row, col)
    }

    fn spare(&self, settings: Settings) -> Box<dyn Sketch> {
        self.0.spare(settings)
    }
}

/// `None` if the move panics.
pub fn make_move(game: &Rc<dyn LoggingGame>, grid: Grid, message: SketchMessage) -> Option<Log> {
    let log = Log { entries: Vec::new(), boards: vec![BoardState::of(&**game, grid)] };
    LOGGING.set(Some(Logging { game: game.clone(), grid, log }));
    let run = || Runner::new(&mut SharedGame(game.clone()), grid).run(&[message], false);
    let has_panicked = catch_unwind(AssertUnwindSafe(run)).is_err();
    let logging = LOGGING.take()?;
    if has_panicked { None } else { Some(logging.log) }
}

fn note(make_entry: impl FnOnce(Grid) -> LogEntry) {
    // While it is taken out, looking at the board is not logged.
    let Some(Logging { game, grid, mut log }) = LOGGING.take() else { return };
    let entry = make_entry(grid);
    let board = match entry {
        LogEntry::Use(CellUse { is_write: true, .. }) => BoardState::of(&*game, grid),
        _ => log.boards[log.entries.len()].clone(),
    };
    log.entries.push(entry);
    log.boards.push(board);
    LOGGING.set(Some(Logging { game, grid, log }));
}

/// The library's cell, with a `get` and a `set` that are logged too.
#[derive(Debug, Default, PartialEq)]
pub struct Cell<T: Copy + Debug + 'static>(runner::Cell<T>);

impl<T: Copy + Debug + 'static> Cell<T> {
    pub fn new(value: T) -> Cell<T> {
        Cell(runner::Cell::new(value))
    }

    #[track_caller]
    pub fn get(&self) -> T {
        self.0.get()
    }

    #[track_caller]
    pub fn get_at(&self, column: u32, line: u32) -> T {
        let value = self.0.get();
        self.note(column, line, value, false);
        value
    }

    #[track_caller]
    pub fn set_at(&self, column: u32, line: u32, value: T) {
        self.0.set(value);
        self.note(column, line, value, true);
    }

    fn address(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    fn note(&self, column: u32, line: u32, value: T, is_write: bool) {
        let cell = self.address();
        note(|_| {
            LogEntry::Use(CellUse { line, column, cell, value: format!("{value:?}"), is_write })
        });
    }
}

/// Wraps the guard of `watch_call!`, and logs the return when that is dropped.
pub struct LoggedReturn<T>(T);

impl<T> Drop for LoggedReturn<T> {
    fn drop(&mut self) {
        note(|_| LogEntry::Return);
    }
}

/// For what `begin_call` gives.
pub trait LogCall<T> {
    fn logged(self, line: u32, row: i32, col: i32) -> Option<LoggedReturn<T>>;
}

impl<T> LogCall<T> for Option<T> {
    fn logged(self, line: u32, row: i32, col: i32) -> Option<LoggedReturn<T>> {
        note(|grid| {
            let button = grid.find(row, col).unwrap();
            if self.is_some() {
                LogEntry::Call { line, button }
            } else {
                LogEntry::HeldBack(button)
            }
        });
        self.map(LoggedReturn)
    }
}
