//! What `cargo starter` puts in the place of each step. It numbers them, and adds the lines that
//! students are given from src/main.rs. The `///` line says how to see that the step works, and
//! goes into the starter's README. What follows the instructions lets the game run meanwhile.

/// The window shows a grid.
fn setup() {
    let mut buttons: Vec<Vec<MSButton>> = Vec::new();

    // STEP: Fill `buttons` with `settings.rows` rows of `settings.cols` buttons each.
    // A row is a list too: `Vec::new()` makes an empty one, and `push` adds to its end.
    // `MSButton::new` makes a button. Ask `settings.gives_mine_at(row, col)` for its mine.
    assert!(!buttons.is_empty(), "There is no grid yet. Write it in setup.");
}

/// The buttons look as you drew them.
fn draw() {
    // STEP: Draw each kind of `self.tile(game)` so that the player can tell them apart.
    // - `pen.fill(COVERED)` picks a color, as do `OPEN`, `HIT` and `rgb(255, 170, 200)`.
    // - `pen.rect(x, y, width, height)` is a rectangle, and `pen.edges(tile)` a border.
    // - `Tile::Flag`, `Mine`, `HitMine`, `FlaggedMine` and `WrongFlag` have pictures:
    //   `pen.flag()`, `mine()`, `explosion()`, `flagged_mine()` and `crossed_flag()`.
    // - An open button shows its `label`. The line below shows how to write.
    pen.text(if self.clicked.get() { "o" } else { "?" }, 50, 50);
}

/// Click a button, then press `K` to peek at the mines.
fn set_mines() {
    // STEP: Hide exactly `self.settings.mines` mines, each in a random button.
    // The board has `self.settings.rows` rows and `self.settings.cols` columns.
    // `rng.random_range(0..6)` is a number from 0 to 5. `self.button(row, col)` is a
    // button, and its `has_mine` is a `Cell`. A list can say if it `contains(&button)`.
}

/// Press `E` and point at a corner: it has 3 neighbors.
fn is_valid() {
    // STEP: Return true if this place is on the board, and false if it is off an edge.
    // Take the size from `self.settings`, because a player can ask for another one.
    false
}

/// Press `E` and point at a button: its neighbors are numbered.
fn neighbors() {
    // STEP: Return a list of the buttons around this place, but not the place itself.
    // Use one loop inside another, and leave out what `is_valid` refuses.
    // `Vec::new()` is an empty list, and `push` adds `self.button(row, col)` to it.
    Vec::new()
}

/// It gives the numbers that `mouse_pressed` shows.
fn count_mines() {
    // STEP: Return how many of the buttons that touch this one have a mine.
    // The function `neighbors` lists those buttons.
    0
}

/// Numbers show. Press `S`, then click, to watch your recursion call by call.
fn mouse_pressed() {
    // STEP: Leave the line above where it is, and make the button follow these rules.
    // - Once the game `is_over`, or this button is `clicked`, a press does nothing.
    // - `MouseButton::Right` puts a flag on or takes it off: see `toggle_flag`.
    // - `MouseButton::Left` opens this button, unless it has a flag: see `open`.
    // - If it opens a mine, the game displays the losing message.
    // - If it opens a button with mines next to it, that shows how many: see `set_label`.
    // - If no mine is next to it, it presses its `neighbors`. That is the recursion.
    self.open(game); // For now, any press just opens its button.
}

/// It decides when `display_win_message` runs.
fn is_won() {
    // STEP: Return true if the player has done what `self.settings.win_rule` asks.
    // - `WinRule::Clear`: every safe button is open.
    // - `WinRule::Flags`: every mine has a flag.
    // - `WinRule::Both`: both of those.
    // You may use `all_buttons`, `num_safe`, and the counts `num_open` and `num_flags`.
    false
}

/// A mine ends the game.
fn display_losing_message() {
    // STEP: Make `self.state` a `State::Lost` that holds `LOSE_MESSAGE`.
    // Then show every mine and every wrong flag: a button does that once it is `revealed`.
}

/// Press `N`, ask for 5 rows, 5 columns and 2 mines, and win.
fn display_win_message() {
    // STEP: Make `self.state` a `State::Won` that holds `WIN_MESSAGE`.
    // Then see to it that every mine has a flag: `toggle_flag` keeps the count right.
}
