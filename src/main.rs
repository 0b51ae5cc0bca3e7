//! Minesweeper. The rules and the looks of the game are all in this file: the window, the web page
//! and the terminal play by it. Change a constant below, or a `fill` in the last `draw`, then type
//! `cargo run` again. Rows and columns count from 0. Keep the names of everything that is `pub`:
//! the library calls it by name, as Processing calls `setup`.
//!
//! Coming from Processing? `setMines` is `set_mines`, and likewise `isValid`, `countMines`,
//! `isWon`, `mousePressed`, `setLabel`, `isFlagged`, `displayWinMessage`, `displayLosingMessage`.

use macroquad::input::MouseButton;
use minesweeper::{Cell, *};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const NUM_ROWS: i32 = 20; // 2 to 1000
const NUM_COLS: i32 = 20; // 2 to 1000
const NUM_MINES: i32 = 50; // At least 1, and fewer than there are buttons
const WIN_RULE: WinRule = WinRule::Both; // Both, Clear or Flags: see `is_won`
const WIN_MESSAGE: &str = "You win!";
const LOSE_MESSAGE: &str = "Boom! You lose.";

fn main() {
    run!(Game, Settings::new(NUM_ROWS, NUM_COLS, NUM_MINES, WIN_RULE), play);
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
/// All the buttons share the game, and Rust lets shared data change only inside a `Cell`. So
/// whatever a press changes is in a `Cell`: read it with `.get()`, and write it with `.set(value)`.
/// The step view shows each of these reads and writes.
pub struct Game {
    /// Use these and not the constants, because a player can ask for another size.
    settings: Settings,
    buttons: Vec<Vec<MSButton>>,
    mines_are_set: Cell<bool>,
    pub num_open: Cell<i32>,
    pub num_flags: Cell<i32>,
    pub state: Cell<State>,
}

impl Game {
    /// Makes a grid of covered buttons. The mines come later, unless a board file gives them.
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
    fn set_mines(&self, keep_clear: &[&MSButton]) {
        // `rng` makes random numbers. One seed always gives the same, so a class can share a board.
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

    /// Draws the buttons that are in view. `canvas.board_pen()` would draw over all of them.
    pub fn draw(&self, canvas: &mut Canvas) {
        for row in canvas.rows() {
            for col in canvas.cols() {
                self.button(row, col).draw(self, canvas.button_pen(row, col));
            }
        }
    }

    /// Has the player done what the win rule asks?
    fn is_won(&self) -> bool {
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
    fn display_losing_message(&self) {
        self.state.set(State::Lost(LOSE_MESSAGE));
        for button in self.all_buttons() {
            button.revealed.set(true);
        }
    }

    /// Ends the game as won, and flags the mines that have no flag yet.
    fn display_win_message(&self) {
        self.state.set(State::Won(WIN_MESSAGE));
        for button in self.all_buttons() {
            if button.has_mine.get() && !button.is_flagged() {
                button.toggle_flag(self);
            }
        }
    }

    /// Is there a button at this row and column?
    fn is_valid(&self, row: i32, col: i32) -> bool {
        row >= 0 && row < self.settings.rows && col >= 0 && col < self.settings.cols
    }

    /// How many neighbors of this row and column hold a mine?
    fn count_mines(&self, row: i32, col: i32) -> i32 {
        let mut count = 0;
        for neighbor in self.neighbors(row, col) {
            if neighbor.has_mine.get() {
                count += 1;
            }
        }
        count
    }

    /// The buttons that touch this row and column: 8 in the middle, 5 on an edge, 3 in a corner.
    pub fn neighbors(&self, row: i32, col: i32) -> Vec<&MSButton> {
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

    /// The first left click lays the mines. Each click checks for a win.
    pub fn click(&self, row: i32, col: i32, mouse_button: MouseButton) {
        let button = self.button(row, col);
        if mouse_button == MouseButton::Left && !button.is_flagged() && !self.mines_are_set.get() {
            self.set_mines(&self.safe_zone(row, col));
            self.mines_are_set.set(true);
        }
        button.mouse_pressed(self, mouse_button);
        make_postponed_calls(self); // Not a rule: see `watch_call!` in `mouse_pressed`.
        if self.mines_are_set.get() && !self.is_over() && self.is_won() {
            self.display_win_message();
        }
    }

    /// A shortcut: if an open number has that many flags around it, clicks its other neighbors.
    pub fn chord(&self, row: i32, col: i32) {
        let mut neighbors = self.neighbors(row, col);
        let flags = neighbors.iter().filter(|neighbor| neighbor.is_flagged()).count() as i32;
        if flags > 0 && self.button(row, col).tile(self) == Tile::Open(flags) {
            neighbors.sort_by_key(|neighbor| neighbor.has_mine.get()); // A mine goes off last.
            for neighbor in neighbors {
                if !neighbor.is_flagged() && !neighbor.clicked.get() {
                    self.click(neighbor.row, neighbor.col, MouseButton::Left);
                }
            }
        }
    }

    /// The first click is safe. So are its neighbors, if that leaves room for the mines.
    fn safe_zone(&self, row: i32, col: i32) -> Vec<&MSButton> {
        let mut zone = self.neighbors(row, col);
        if zone.len() as i32 >= self.num_safe() {
            zone.clear();
        }
        zone.push(self.button(row, col));
        zone
    }

    #[track_caller] // If there is no such button, the error names the line that asked for it.
    pub fn button(&self, row: i32, col: i32) -> &MSButton {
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
#[derive(Debug, Default, PartialEq)]
pub struct MSButton {
    pub row: i32,
    pub col: i32,
    pub has_mine: Cell<bool>,
    clicked: Cell<bool>,
    flagged: Cell<bool>,
    /// After a loss, a covered button shows what is under it.
    revealed: Cell<bool>,
    label: Cell<Text>,
}

impl MSButton {
    fn new(row: i32, col: i32, has_mine: bool) -> MSButton {
        // `default` starts the other fields at false and "".
        MSButton { row, col, has_mine: Cell::new(has_mine), ..MSButton::default() }
    }

    /// Flags or opens this button. If no mine is next to it, presses its neighbors too.
    pub fn mouse_pressed(&self, game: &Game, mouse_button: MouseButton) {
        // Not a rule: shows this call in the step view, and postpones it if it is over 500 deep.
        watch_call!(self.row, self.col);

        if game.is_over() || self.clicked.get() {
            return;
        }
        if mouse_button == MouseButton::Right {
            self.toggle_flag(game);
            return;
        }
        if self.flagged.get() {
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

    /// Draws this button on a square of 100 by 100. Try `pen.fill(rgb(255, 170, 200))`.
    fn draw(&self, game: &Game, pen: &mut Pen) {
        let tile = self.tile(game);
        match tile {
            Tile::Covered | Tile::Flag | Tile::FlaggedMine => pen.fill(COVERED),
            Tile::HitMine => pen.fill(HIT),
            _ => pen.fill(OPEN),
        }
        pen.rect(0, 0, 100, 100);
        pen.edges(tile);
        match tile {
            Tile::Flag => pen.flag(),
            Tile::Mine => pen.mine(),
            Tile::HitMine => pen.explosion(),
            Tile::FlaggedMine => pen.flagged_mine(),
            Tile::WrongFlag => pen.crossed_flag(),
            _ => {}
        }
        pen.fill(number_color(self.label.get()));
        pen.text(self.label.get(), 50, 50);
    }

    /// What the player can tell about this button. Hints, text mode and screen readers use this.
    pub fn tile(&self, game: &Game) -> Tile {
        let has_mine = self.has_mine.get();
        let revealed = self.revealed.get();
        if self.clicked.get() {
            if has_mine { Tile::HitMine } else { Tile::Open(game.count_mines(self.row, self.col)) }
        } else if self.is_flagged() && revealed {
            if has_mine { Tile::FlaggedMine } else { Tile::WrongFlag }
        } else if self.is_flagged() {
            Tile::Flag
        } else if has_mine && revealed {
            Tile::Mine
        } else {
            Tile::Covered
        }
    }

    /// Writes on this button: `set_label(3)`, or `set_label("W")`.
    fn set_label(&self, label: impl ToString) {
        self.label.set(text(label));
    }

    fn is_flagged(&self) -> bool {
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
