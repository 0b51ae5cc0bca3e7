//! Minesweeper. Every rule of the game is in this file: the window, the web page and the terminal
//! all play by it. Change a constant below, then type `cargo run` again.
//!
//! A click arrives at `on_press`, at the end of this file. That calls `set_mines` the first time,
//! then the button's `mouse_pressed`, and then `is_won`. Rows and columns count from 0.
//!
//! Coming from Processing? `setMines` is `set_mines`, and likewise `isValid`, `countMines`,
//! `isWon`, `mousePressed`, `setLabel`, `isFlagged`, `displayWinMessage`, `displayLosingMessage`.
//! A line such as `#[doc(alias = "setMines")]` only lets a search for the Java name land there.

use macroquad::input::MouseButton;
use minesweeper::{Canvas, Guido, Settings, Sketch, State, Tile, WinRule};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::cell::Cell;

const NUM_ROWS: i32 = 20; // 2 to 1000
const NUM_COLS: i32 = 20; // 2 to 1000
const NUM_MINES: i32 = 50; // At least 1, and fewer than there are buttons
const WIN_RULE: WinRule = WinRule::Both; // Both, Clear or Flags: see `is_won`
const WIN_MESSAGE: &str = "You win!";
const LOSE_MESSAGE: &str = "Boom! You lose.";

/// The board that the game starts with. An impossible value above stops the build here.
const SETTINGS: Settings = Settings::new(NUM_ROWS, NUM_COLS, NUM_MINES, WIN_RULE);

fn main() {
    minesweeper::run(Game::setup(SETTINGS), SETTINGS, play);
}

/// The one loop. Guido is the library's helper: it watches the mouse, and paints the window.
async fn play(mut game: Game, mut guido: Guido) {
    loop {
        guido.send_events(&mut game);
        game.draw(guido.canvas());
        guido.next_frame(&game).await; // `async` and `.await` let a browser run this loop too.
    }
}

/// One game, from its first press to its end.
///
/// Rust lets many buttons look at the game at once only if none of them changes it, except for
/// what is inside a `Cell`. So all that a press changes is in a `Cell`: read it with `.get()`,
/// and write it with `.set(value)`.
pub struct Game {
    /// Use these and not the constants, because a player can ask for another size.
    settings: Settings,
    buttons: Vec<Vec<MSButton>>,
    mines_are_set: Cell<bool>,
    num_open: Cell<i32>,
    num_flags: Cell<i32>,
    state: Cell<State>,
}

impl Game {
    /// Makes a grid of covered buttons. Unless a board file gave the mines, they come later.
    pub fn setup(settings: Settings) -> Game {
        let mut buttons = Vec::new();
        for row in 0..settings.rows {
            let mut one_row = Vec::new();
            for col in 0..settings.cols {
                one_row.push(MSButton::new(row, col, settings.gives_mine_at(row, col)));
            }
            buttons.push(one_row);
        }
        Game {
            buttons,
            mines_are_set: Cell::new(settings.gives_mines()),
            num_open: Cell::new(0),
            num_flags: Cell::new(0),
            state: Cell::new(State::Playing),
            settings,
        }
    }

    /// Hides the mines in random buttons, but not in those of `keep_clear`.
    #[doc(alias = "setMines")]
    pub fn set_mines(&self, keep_clear: &[&MSButton]) {
        // `rng` makes random numbers: the same ones for one seed, so a class can share a board.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.settings.seed);
        let mut mines_left = self.settings.mines;
        while mines_left > 0 {
            let row = rng.random_range(0..self.settings.rows);
            let col = rng.random_range(0..self.settings.cols);
            let button = self.button(row, col);
            if !button.has_mine.get() && !keep_clear.contains(&button) {
                button.has_mine.set(true);
                mines_left -= 1;
            }
        }
    }

    /// Draws the buttons that are in view, and the status bar.
    pub fn draw(&self, canvas: &mut Canvas) {
        for row in canvas.rows() {
            for col in canvas.cols() {
                self.button(row, col).draw(canvas);
            }
        }
        canvas.draw_status(self.state.get(), self.num_open.get(), self.num_flags.get());
    }

    /// Has the player done what the win rule asks?
    #[doc(alias = "isWon")]
    pub fn is_won(&self) -> bool {
        let all_safe_open = self.num_open.get() == self.num_safe();
        let all_flags_used = self.num_flags.get() == self.settings.mines;
        let flag_is_right = |button: &MSButton| button.is_flagged() == button.has_mine.get();
        match self.settings.win_rule {
            WinRule::Clear => all_safe_open,
            WinRule::Flags => all_flags_used && self.all_buttons().all(flag_is_right),
            WinRule::Both => all_safe_open && all_flags_used, // Only mines are left to flag.
        }
    }

    /// Ends the game as lost, and shows where the mines were.
    #[doc(alias = "displayLosingMessage")]
    pub fn display_losing_message(&self) {
        self.state.set(State::Lost(LOSE_MESSAGE));
        for button in self.all_buttons() {
            button.revealed.set(true);
        }
    }

    /// Ends the game as won, and flags the mines that have no flag yet.
    #[doc(alias = "displayWinMessage")]
    pub fn display_win_message(&self) {
        self.state.set(State::Won(WIN_MESSAGE));
        for button in self.all_buttons() {
            if button.has_mine.get() && !button.is_flagged() {
                button.toggle_flag(self);
            }
        }
    }

    /// Is there a button at this row and column?
    #[doc(alias = "isValid")]
    pub fn is_valid(&self, row: i32, col: i32) -> bool {
        row >= 0 && row < self.settings.rows && col >= 0 && col < self.settings.cols
    }

    /// How many neighbors of this row and column hold a mine?
    #[doc(alias = "countMines")]
    pub fn count_mines(&self, row: i32, col: i32) -> i32 {
        let mut count = 0;
        for neighbor in self.neighbors(row, col) {
            if neighbor.has_mine.get() {
                count += 1;
            }
        }
        count
    }

    /// The buttons that touch this row and column: 8 in the middle, 5 on an edge, 3 in a corner.
    fn neighbors(&self, row: i32, col: i32) -> Vec<&MSButton> {
        let mut neighbors = Vec::with_capacity(8);
        for r in [row - 1, row, row + 1] {
            for c in [col - 1, col, col + 1] {
                if (r, c) != (row, col) && self.is_valid(r, c) {
                    neighbors.push(self.button(r, c));
                }
            }
        }
        neighbors
    }

    /// The first press is safe. So are its neighbors, if that leaves room for the mines.
    fn safe_zone(&self, row: i32, col: i32) -> Vec<&MSButton> {
        let mut zone = self.neighbors(row, col);
        if zone.len() as i32 >= self.num_safe() {
            zone.clear();
        }
        zone.push(self.button(row, col));
        zone
    }

    fn button(&self, row: i32, col: i32) -> &MSButton {
        &self.buttons[row as usize][col as usize]
    }

    fn all_buttons(&self) -> impl Iterator<Item = &MSButton> {
        self.buttons.iter().flatten()
    }

    fn num_safe(&self) -> i32 {
        self.settings.rows * self.settings.cols - self.settings.mines
    }

    fn is_over(&self) -> bool {
        self.state.get() != State::Playing
    }
}

/// One square of the board.
#[derive(Default, PartialEq)]
pub struct MSButton {
    row: i32,
    col: i32,
    has_mine: Cell<bool>,
    clicked: Cell<bool>,
    flagged: Cell<bool>,
    /// After a loss, a covered button shows what is under it.
    revealed: Cell<bool>,
    label: Cell<i32>,
}

impl MSButton {
    pub fn new(row: i32, col: i32, has_mine: bool) -> MSButton {
        // `default` starts the other fields at false and 0.
        MSButton { row, col, has_mine: Cell::new(has_mine), ..MSButton::default() }
    }

    /// Flags or opens this button. If no mine is next to it, presses its neighbors too.
    #[doc(alias = "mousePressed")]
    pub fn mouse_pressed(&self, game: &Game, mouse_button: MouseButton) {
        // Plumbing, not a rule: notes this call for the step view. Past 500 deep, it has to wait.
        let Some(_call) = minesweeper::begin_call(self.row, self.col) else { return };

        if game.is_over() || self.clicked.get() {
            return;
        }
        if mouse_button == MouseButton::Right {
            self.toggle_flag(game);
            return;
        }
        if self.is_flagged() {
            return;
        }
        self.open(game); // Before the recursion, or two neighbors would press each other for ever.
        let mines_nearby = game.count_mines(self.row, self.col);
        if self.has_mine.get() {
            game.display_losing_message();
        } else if mines_nearby > 0 {
            self.set_label(mines_nearby);
        } else {
            for neighbor in game.neighbors(self.row, self.col) {
                if !neighbor.clicked.get() {
                    neighbor.mouse_pressed(game, MouseButton::Left);
                }
            }
        }
    }

    /// Picks the picture for this button.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (mine, revealed) = (self.has_mine.get(), self.revealed.get());
        let tile = if self.clicked.get() {
            if mine { Tile::HitMine } else { Tile::Open(self.label.get()) }
        } else if revealed && mine {
            if self.is_flagged() { Tile::FlaggedMine } else { Tile::Mine }
        } else if self.is_flagged() {
            if revealed { Tile::WrongFlag } else { Tile::Flag }
        } else {
            Tile::Covered
        };
        canvas.draw_tile(self.row, self.col, tile);
    }

    #[doc(alias = "setLabel")]
    pub fn set_label(&self, mines_nearby: i32) {
        self.label.set(mines_nearby);
    }

    #[doc(alias = "isFlagged")]
    pub fn is_flagged(&self) -> bool {
        self.flagged.get()
    }

    fn open(&self, game: &Game) {
        self.clicked.set(true);
        game.num_open.set(game.num_open.get() + 1);
    }

    /// Takes the flag off, or puts one on. There are only as many flags as mines.
    fn toggle_flag(&self, game: &Game) {
        if self.is_flagged() {
            self.flagged.set(false);
            game.num_flags.set(game.num_flags.get() - 1);
        } else if game.num_flags.get() < game.settings.mines {
            self.flagged.set(true);
            game.num_flags.set(game.num_flags.get() + 1);
        }
    }
}

/// All that the library may ask of the game. Undo, for one, is a new game and the same presses.
impl Sketch for Game {
    fn on_new_game(&mut self, settings: Settings) {
        *self = Game::setup(settings);
    }

    fn on_press(&self, row: i32, col: i32, mouse_button: MouseButton) {
        let button = self.button(row, col);
        if mouse_button == MouseButton::Left && !button.is_flagged() && !self.mines_are_set.get() {
            self.set_mines(&self.safe_zone(row, col));
            self.mines_are_set.set(true);
        }
        button.mouse_pressed(self, mouse_button);
        while let Some((row, col)) = minesweeper::next_postponed_call() {
            self.button(row, col).mouse_pressed(self, MouseButton::Left); // It had to wait.
        }
        if self.mines_are_set.get() && !self.is_over() && self.is_won() {
            self.display_win_message();
        }
    }

    /// On a number with that many flags around it, opens all its other neighbors.
    fn on_chord(&self, row: i32, col: i32) {
        let mut neighbors = self.neighbors(row, col);
        let flags = neighbors.iter().filter(|neighbor| neighbor.is_flagged()).count() as i32;
        if flags > 0 && flags == self.button(row, col).label.get() {
            neighbors.sort_by_key(|neighbor| neighbor.has_mine.get()); // A mine goes off last.
            for neighbor in neighbors {
                if !neighbor.is_flagged() && !neighbor.clicked.get() {
                    self.on_press(neighbor.row, neighbor.col, MouseButton::Left);
                }
            }
        }
    }

    fn on_draw(&self, canvas: &mut Canvas) {
        self.draw(canvas);
    }

    fn has_mine_at(&self, row: i32, col: i32) -> bool {
        self.button(row, col).has_mine.get()
    }

    fn neighbors_of(&self, row: i32, col: i32) -> Vec<(i32, i32)> {
        self.neighbors(row, col).iter().map(|button| (button.row, button.col)).collect()
    }
}
