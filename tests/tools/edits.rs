//! Changes to the real sketch: faults that the checks must catch, and solutions that they must pass.

/// In this function, the first of this text (or with "", the whole body) becomes that text.
pub struct Edit<'a>(pub &'a str, pub &'a str, pub &'a str);

impl Edit<'_> {
    pub fn apply(&self, sketch: &str) -> String {
        let Edit(function, old, new) = *self;
        let place = crate::body(sketch, function).unwrap();
        let mut sketch = sketch.to_string();
        let body = &sketch[place.clone()];
        assert!(body.contains(old), "{function} in src/main.rs has no `{old}` to replace.");
        let body = if old.is_empty() { new.into() } else { body.replacen(old, new, 1) };
        sketch.replace_range(place, &body);
        sketch
    }
}

pub fn edited(sketch: &str, edits: &[Edit]) -> String {
    edits.iter().fold(sketch.into(), |sketch, edit| edit.apply(&sketch))
}

pub struct Fault {
    pub name: &'static str,
    pub edit: Edit<'static>,
    /// Words of the report, to show that it is this fault that was caught.
    pub report: &'static str,
}

const fn fault(name: &'static str, report: &'static str, edit: Edit<'static>) -> Fault {
    Fault { name, edit, report }
}

pub const GUARD: &str = "watch_call!(self.row, self.col);";
const OPEN: &str = "self.open(game);";
const TOGGLE: &str = "self.toggle_flag(game);";
const NEIGHBORS: &str = "game.neighbors(self.row, self.col)";
const LOOP: &str = "The code never ended";
const RECURSION: &str = "A recursion ends only if";
pub const UNPAIRED: &str = "do not pair up";

/// Each must cost the mark of the function that it is in, and no other.
#[rustfmt::skip]
pub const FAULTS: &[Fault] = &[
    // Seen in students' solutions of the assignment.
    fault("the win check forgets the flags", "WinRule::Both",
        Edit("is_won", "all_safe_open && all_flags_used", "all_safe_open")),
    fault("the win check forgets the safe buttons", "WinRule::Both",
        Edit("is_won", "all_safe_open && all_flags_used", "self.all_buttons().all(flag_is_right)")),
    fault("an open button can be flagged", "open already",
        Edit("mouse_pressed", "|| self.clicked.get()",
            "|| self.clicked.get() && mouse_button == MouseButton::Left")),
    fault("a left click on a flagged mine loses", "A flag protects",
        Edit("mouse_pressed", "if self.flagged.get()", "if self.is_flagged() && !self.has_mine.get()")),
    fault("play goes on after a loss", "This game has ended",
        Edit("mouse_pressed", "game.is_over()", "false")),
    fault("the losing message does not fit the board", "room for a letter",
        Edit("display_losing_message", "self.state", "self.button(9, 1000).set_label(0); self.state")),
    fault("the win message does not fit the board", "room for a letter",
        Edit("display_win_message", "self.state", "self.button(1000, 6).set_label(0); self.state")),
    fault("too many mines hang the game", LOOP,
        Edit("set_mines", "!keep_clear.contains(&button)",
            "keep_clear.iter().all(|it| (it.row - row).abs() > 1 || (it.col - col).abs() > 1)")),
    fault("flagging anything wins", "Does it matter where they are?",
        Edit("is_won", "self.all_buttons().all(flag_is_right)", "true")),
    fault("everything can be flagged", "only as many flags as mines",
        Edit("mouse_pressed", TOGGLE, "self.flagged.set(!self.is_flagged());
            game.num_flags.set(game.num_flags.get() + if self.is_flagged() { 1 } else { -1 });")),
    fault("a collision is skipped", "picked twice",
        Edit("set_mines", "!button.has_mine.get()", "true")),
    fault("flag, then unflag, shows what is underneath", "Taking a flag off",
        Edit("mouse_pressed", TOGGLE, "self.toggle_flag(game); if !self.is_flagged() { self.open(game) }")),
    fault("a literal size in set_mines", "Take the size from", Edit("set_mines", "self.settings.cols", "20")),
    fault("a literal size in is_valid", "last row", Edit("is_valid", "self.settings.rows", "20")),
    fault("a literal size in is_won", "anything left", Edit("is_won", "self.num_safe()", "350")),
    fault("a loss does not show a flagged mine", "Flags too",
        Edit("display_losing_message", "revealed.set(true)", "revealed.set(!button.is_flagged())")),
    fault("the cascade goes in four directions", "diagonal",
        Edit("mouse_pressed", NEIGHBORS, "game.neighbors(self.row, self.col).into_iter()
            .filter(|it| it.row == self.row || it.col == self.col)")),
    fault("the cascade goes on past a 1", "Your cascade opened a mine",
        Edit("mouse_pressed", "mines_nearby > 0", "mines_nearby > 1")),
    fault("endless recursion between flagged blanks", RECURSION,
        Edit("mouse_pressed", "if self.flagged.get() {", "if self.is_flagged() {
            for it in game.neighbors(self.row, self.col) {
                if it.is_flagged() { it.mouse_pressed(game, mouse_button) }
            }")),
    fault("rows and columns swapped in set_mines", "Look at the order",
        Edit("set_mines", "self.button(row, col)", "self.button(col, row)")),
    fault("rows and columns swapped in is_valid", "is_valid(0, 2)",
        Edit("is_valid", "", "(0..self.settings.cols).contains(&row) && (0..self.settings.rows).contains(&col)")),
    fault("a turn is taken again as in Java", "Changing the counter",
        Edit("set_mines", "", "
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.settings.seed);
            for mut i in 0..self.settings.mines {
                let b = self.button(rng.random_range(0..self.settings.rows), rng.random_range(0..self.settings.cols));
                if b.has_mine.get() || keep_clear.contains(&b) { i -= 1 } else { b.has_mine.set(true) }
            }")),
    fault("a counter is made again", "makes a new variable",
        Edit("set_mines", "mines_left -= 1;", "let mines_left = mines_left - 1;")),
    fault("a range that is one short", "misses one above right, on the right, below left, straight below and below right",
        Edit("count_mines", "", "
            let near = self.neighbors(row, col).into_iter().filter(|it| it.row < row + 1 && it.col < col + 1);
            near.filter(|it| it.has_mine.get()).count() as i32")),
    fault("a range of rows that is one short", "misses one below left, straight below and below right",
        Edit("count_mines", "neighbor.has_mine.get()", "neighbor.row <= row && neighbor.has_mine.get()")),
    fault("rows and columns swapped in count_mines", "count_mines(0, 2)",
        Edit("count_mines", "(row, col)", "(col, row)")),
    fault("rows and columns swapped in mouse_pressed", "Whose neighbors do you count",
        Edit("mouse_pressed", "count_mines(self.row, self.col)", "count_mines(self.col, self.row)")),

    // Code that does not come back.
    fault("an endless loop that prints", "still looking",
        Edit("count_mines", "", r#"loop { println!("still looking") }"#)),
    fault("endless recursion with the guard", RECURSION, Edit("mouse_pressed", "", "
        watch_call!(self.row, self.col);
        self.mouse_pressed(game, mouse_button)")),
    fault("endless recursion without the guard", RECURSION,
        Edit("mouse_pressed", "", "self.mouse_pressed(game, mouse_button); self.open(game)")),
    fault("a panic", "not yet implemented", Edit("is_won", "", "todo!()")),
    fault("an endless list", "more memory",
        Edit("neighbors", "", "let mut all = vec![]; loop { all.push(String::with_capacity(1 << 20)) }")),
    fault("an endless setup", LOOP, Edit("setup", "let mut", "loop {} let mut")),
    fault("an exit", "The program ended", Edit("display_win_message", "", "std::process::exit(0)")),

    // Ways to break what the library relies on.
    fault("the guard is gone", "watch_call", Edit("mouse_pressed", GUARD, "")),
    fault("the open buttons are not counted", "<code>num_open</code> is 0",
        Edit("mouse_pressed", OPEN, "self.clicked.set(true);")),
    fault("the first press is not safe", "must be safe",
        Edit("set_mines", "!keep_clear.contains(&button)", "true")),
    fault("the last row never gets a mine", "never got one",
        Edit("set_mines", "self.settings.rows", "self.settings.rows - 1")),
    fault("the seed is not used", "Undo needs this",
        Edit("set_mines", "self.settings.seed", "macroquad::rand::rand().into()")),
    fault("the wrong message", "Which message",
        Edit("display_win_message", "WIN_MESSAGE", "LOSE_MESSAGE")),
    fault("a mine does nothing", "a mine that was opened",
        Edit("mouse_pressed", "game.display_losing_message()", "()")),
    fault("no number is written", "shows its number",
        Edit("mouse_pressed", "self.set_label(mines_nearby)", "()")),
    fault("a constant for the size", "Use <code>self.settings.rows</code> in place of",
        Edit("is_valid", "self.settings.rows", "NUM_ROWS")),

    // The further steps.
    fault("rows and columns swapped in setup", "knows its place",
        Edit("setup", "MSButton::new(row, col", "MSButton::new(col, row")),
    fault("a board file is ignored", "board file",
        Edit("setup", "settings.gives_mine_at(row, col)", "false")),
    fault("a button is its own neighbor", "its own neighbor",
        Edit("neighbors", "(r, c) != (row, col)", "true")),
    fault("the numbers are not drawn", "tell these apart",
        Edit("draw", "pen.text(self.label.get(), 50, 50);", "")),
    fault("the mines show", "gives the mines away",
        Edit("draw", "pen.edges(tile);", "pen.edges(tile); if self.has_mine.get() { pen.mine() }")),

    // Code that does not compile.
    fault("a brace too few", UNPAIRED, Edit("is_valid", "", "if row < 0 { return false; true")),
    fault("a brace too many", UNPAIRED, Edit("count_mines", "", "if row < 0 return 0; } 1")),
    fault("a string that is not closed", UNPAIRED, Edit("set_mines", "", r#"println!("here);"#)),
    fault("a line of Java", "becomes <code>for i in 0..3 {}</code>",
        Edit("is_won", "", "for (int i = 0; i < 3; i++) {}")),
    fault("a cell is assigned to", "mismatched types",
        Edit("mouse_pressed", OPEN, "self.clicked = true;")),
    fault("a type error in setup", "mismatched types", Edit("setup", "Cell::new(0)", "0")),
];

/// Right sketches that differ from the real one in every step.
#[rustfmt::skip]
pub const OTHER_SOLUTIONS: &[&[Edit]] = &[
    &[
        Edit("set_mines", "", "
            macroquad::rand::srand(self.settings.seed);
            let mut free: Vec<_> = self.all_buttons().filter(|it| !keep_clear.contains(it)).collect();
            for _ in 0..self.settings.mines {
                free.remove(macroquad::rand::gen_range(0, free.len())).has_mine.set(true);
            }"),
        Edit("is_valid", "", "self.all_buttons().any(|it| (it.row, it.col) == (row, col))"),
        Edit("count_mines", "", r#"
            print!("counting");
            let touches = |it: &&MSButton| (it.row - row).abs().max((it.col - col).abs()) == 1;
            self.all_buttons().filter(touches).filter(|it| it.has_mine.get()).count() as i32"#),
        Edit("mouse_pressed", NEIGHBORS, "game.neighbors(self.row, self.col).into_iter().rev()"),
        Edit("is_won", "", "
            let clear = self.all_buttons().all(|it| it.has_mine.get() || it.clicked.get());
            let flags = self.all_buttons().all(|it| !it.has_mine.get() || it.is_flagged());
            let rule = self.settings.win_rule;
            (clear || rule == WinRule::Flags) && (flags || rule == WinRule::Clear)"),
        Edit("display_losing_message", "", r#"
            let shown = self.all_buttons().filter(|it| it.has_mine.get() || it.is_flagged());
            shown.for_each(|it| it.revealed.set(true));
            self.state.set(State::Lost("Ouch"));"#),
        Edit("display_win_message", "", "
            self.all_buttons().for_each(|it| it.flagged.set(it.has_mine.get()));
            self.num_flags.set(self.settings.mines);
            self.state.set(State::Won(WIN_MESSAGE));"),
    ],
    // As in Java: it presses every neighbor, itself too, and looks for the win on its own.
    &[Edit("mouse_pressed", "", "
        watch_call!(self.row, self.col);
        if game.is_over() || self.clicked.get() {
        } else if mouse_button == MouseButton::Right {
            self.toggle_flag(game);
        } else if !self.is_flagged() {
            self.open(game);
            self.set_label(game.count_mines(self.row, self.col));
            if self.has_mine.get() { return game.display_losing_message() }
            for (r, c) in (0..9).map(|n| (self.row + n % 3 - 1, self.col + n / 3 - 1)) {
                if self.label.get().parse() == Ok(0) && game.is_valid(r, c) {
                    game.button(r, c).mouse_pressed(game, mouse_button);
                }
            }
            if game.is_won() { game.display_win_message() }
        }")],
    // Changes that are suggested to students, and alter no rule.
    &[
        Edit("neighbors", "[row - 1, row, row + 1]", "[row + 1, row, row - 1]"),
        Edit("draw", "pen.fill(COVERED)", "pen.fill(rgb(255, 170, 200))"),
        Edit("display_losing_message", "LOSE_MESSAGE", r#"text(format!("{} open", self.num_open.get()))"#),
        Edit("display_win_message", "self.state", r#"self.button(0, 0).set_label("W"); self.state"#),
        Edit("mouse_pressed", "", r#"
            watch_call!(self.row, self.col);
            if mouse_button == MouseButton::Right && !game.is_over() && !self.clicked.get() {
                return self.toggle_flag(game);
            }
            let mut queue = std::collections::VecDeque::from([self]);
            while let Some(it) = queue.pop_front() {
                if game.is_over() || it.clicked.get() || it.is_flagged() { continue }
                it.open(game);
                match game.count_mines(it.row, it.col) {
                    _ if it.has_mine.get() => game.display_losing_message(),
                    0 => queue.extend(game.neighbors(it.row, it.col)),
                    count => it.set_label("I".repeat(count as usize)),
                }
            }"#),
    ],
];
