//! A sketch's own log of a move. It takes its lines from `line!()`, and looks at the board while
//! the move is made, so it shares nothing with the library's record.

use crate::grid::Grid;
use crate::settings::Settings;
use crate::sketch::runner::{self, Message};
use crate::sketch::{Canvas, Look, Runner, Sketch, Status, Tile};
use crate::tests::support::sketches::Program;
use macroquad::input::MouseButton;
use std::cell::RefCell;
use std::fmt::Debug;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

pub trait Witness: Program {
    fn buttons(&self) -> Vec<Button>;
}

#[derive(Clone, Debug)]
pub struct Button {
    pub memory: Range<usize>,
    /// The address of `clicked`.
    pub open_cell: usize,
    pub is_open: bool,
    pub has_flag: bool,
    pub has_mine: bool,
}

impl Button {
    pub fn new<B>(button: &B, open: &Cell<bool>, flag: &Cell<bool>, mine: &Cell<bool>) -> Button {
        let start = std::ptr::from_ref(button).addr();
        let [is_open, has_flag, has_mine] = [open, flag, mine].map(|cell| cell.get());
        let memory = start..start + size_of::<B>();
        Button { memory, open_cell: open.address(), is_open, has_flag, has_mine }
    }
}

pub struct Board {
    pub buttons: Vec<Button>,
    pub tiles: Vec<Tile>,
    pub drawing: Canvas,
}

impl Board {
    fn of(game: &dyn Witness, grid: Grid) -> Rc<Board> {
        let tiles = Look::new(game, grid).tiles();
        Rc::new(Board { buttons: game.buttons(), tiles, drawing: drawing(game, grid) })
    }
}

pub fn drawing(game: &dyn Program, grid: Grid) -> Canvas {
    let mut canvas = Canvas::new(0..grid.rows as i32, 0..grid.cols as i32);
    game.paint(&mut canvas);
    canvas
}

#[derive(Debug)]
pub struct Use {
    pub line: u32,
    /// Just after `.get_at(` or `.set_at(`.
    pub column: u32,
    pub cell: usize,
    pub value: String,
    pub is_write: bool,
}

#[derive(Debug)]
pub enum Deed {
    Call {
        line: u32,
        index: usize,
    },
    /// A call that was told to return at once.
    Refused(usize),
    Return,
    Use(Use),
}

pub struct Log {
    pub deeds: Vec<Deed>,
    /// Before each deed, and after the last.
    pub boards: Vec<Rc<Board>>,
}

/// A game, and its log so far.
type Logging = (Rc<dyn Witness>, Grid, Log);

thread_local! {
    static LOGGING: RefCell<Option<Logging>> = const { RefCell::new(None) };
}

/// Lets the runner make a move in a game that the log looks at meanwhile.
struct Lent<'a>(&'a Rc<dyn Witness>);

impl Sketch for Lent<'_> {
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
pub fn keep(game: &Rc<dyn Witness>, grid: Grid, message: Message) -> Option<Log> {
    let log = Log { deeds: Vec::new(), boards: vec![Board::of(&**game, grid)] };
    LOGGING.set(Some((game.clone(), grid, log)));
    let make_move = || Runner::new(&mut Lent(game), grid).run(&[message], false);
    let ending = catch_unwind(AssertUnwindSafe(make_move));
    LOGGING.take().filter(|_| ending.is_ok()).map(|(.., log)| log)
}

fn note(deed: impl FnOnce(Grid) -> Deed) {
    // It is taken out meanwhile, so that looking at the board is not logged.
    let Some((game, grid, mut log)) = LOGGING.take() else { return };
    let deed = deed(grid);
    log.boards.push(match deed {
        Deed::Use(Use { is_write: true, .. }) => Board::of(&*game, grid),
        _ => log.boards[log.deeds.len()].clone(),
    });
    log.deeds.push(deed);
    LOGGING.set(Some((game, grid, log)));
}

/// The library's cell, with a `get` and a `set` that are logged too.
#[derive(Debug, Default, PartialEq)]
pub struct Cell<T: Copy>(runner::Cell<T>);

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
        note(|_| Deed::Use(Use { line, column, cell, value: format!("{value:?}"), is_write }));
    }
}

/// Logs the return before the library hears of it, and makes its postponed calls.
pub struct Running<T>(T);

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        note(|_| Deed::Return);
    }
}

pub trait Noted<T> {
    fn noted(self, line: u32, row: i32, col: i32) -> Option<Running<T>>;
}

impl<T> Noted<T> for Option<T> {
    fn noted(self, line: u32, row: i32, col: i32) -> Option<Running<T>> {
        note(|grid| match (&self, grid.find(row, col).unwrap()) {
            (Some(_), index) => Deed::Call { line, index },
            (None, index) => Deed::Refused(index),
        });
        self.map(Running)
    }
}
