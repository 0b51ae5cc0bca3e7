//! The assignment: which functions of the sketch are taken out, and what stands in their place.

use crate::source;
use crate::tools::checks::items::{self, Item, ItemKind};
use crate::tools::checks::name_of;
use std::ops::Range;

pub struct Step {
    pub name: &'static str,
    /// The statement of the real body that has this text is plumbing, and stays.
    pub given: Option<&'static str>,
    instructions: &'static str,
    /// What the function does until it is written, so that the game runs meanwhile.
    pub placeholder: &'static str,
    /// How to see with `cargo run` that it works.
    to_see: &'static str,
}

pub const STEPS: [Step; 10] = [
    Step {
        name: "setup",
        given: None,
        instructions: "Fill `buttons` with `settings.rows` rows of `settings.cols` buttons each.
            A row is a list too: `Vec::new()` makes an empty one, and `push` adds to its end.
            `MSButton::new` makes a button. Ask `settings.gives_mine_at(row, col)` for its mine.",
        placeholder: r#"assert!(!buttons.is_empty(), "There is no grid yet. Write it in setup.");"#,
        to_see: "The window shows a grid.",
    },
    Step {
        name: "draw",
        given: None,
        instructions: "Draw each kind of `self.tile(game)` so that the player can tell them apart.
            - `pen.fill(COVERED)` picks a color, as do `OPEN`, `HIT` and `rgb(255, 170, 200)`.
            - `pen.rect(x, y, width, height)` is a rectangle, and `pen.edges(tile)` a border.
            - `Tile::Flag`, `Mine`, `HitMine`, `FlaggedMine` and `WrongFlag` have pictures:
              `pen.flag()`, `mine()`, `explosion()`, `flagged_mine()` and `crossed_flag()`.
            - An open button shows its `label`. The line below shows how to write.",
        placeholder: r#"pen.text(if self.clicked.get() { "o" } else { "?" }, 50, 50);"#,
        to_see: "The buttons look as you drew them.",
    },
    Step {
        name: "set_mines",
        given: Some("seed_from_u64"),
        instructions: "Hide exactly `self.settings.mines` mines, each in a random button.
            The board has `self.settings.rows` rows and `self.settings.cols` columns.
            `rng.random_range(0..6)` is a number from 0 to 5. `self.button(row, col)` is a
            button, and its `has_mine` is a `Cell`. A list can say if it `contains(&button)`.",
        placeholder: "",
        to_see: "Click a button, then press `K` to peek at the mines.",
    },
    Step {
        name: "is_valid",
        given: None,
        instructions: "Return true if this place is on the board, and false if it is off an edge.
            Take the size from `self.settings`, because a player can ask for another one.",
        placeholder: "false",
        to_see: "Press `E` and point at a corner: it has 3 neighbors.",
    },
    Step {
        name: "neighbors",
        given: None,
        instructions: "Return a list of the buttons around this place, but not the place itself.
            Use one loop inside another, and leave out what `is_valid` refuses.
            `Vec::new()` is an empty list, and `push` adds `self.button(row, col)` to it.",
        placeholder: "Vec::new()",
        to_see: "Press `E` and point at a button: its neighbors are numbered.",
    },
    Step {
        name: "count_mines",
        given: None,
        instructions: "Return how many of the buttons that touch this one have a mine.
            The function `neighbors` lists those buttons.",
        placeholder: "0",
        to_see: "It gives the numbers that `mouse_pressed` shows.",
    },
    Step {
        name: "mouse_pressed",
        given: Some("watch_call"),
        instructions: "Leave the line above where it is, and make the button follow these rules.
            - Once the game `is_over`, or this button is `clicked`, a press does nothing.
            - `MouseButton::Right` puts a flag on or takes it off: see `toggle_flag`.
            - `MouseButton::Left` opens this button, unless it has a flag: see `open`.
            - If it opens a mine, the game displays the losing message.
            - If it opens a button with mines next to it, that shows how many: see `set_label`.
            - If no mine is next to it, it presses its `neighbors`. That is the recursion.",
        placeholder: "self.open(game); // For now, any press just opens its button.",
        to_see: "Numbers show. Press `S`, then click, to watch your recursion call by call.",
    },
    Step {
        name: "is_won",
        given: None,
        instructions: "Return true if the player has done what `self.settings.win_rule` asks.
            - `WinRule::Clear`: every safe button is open.
            - `WinRule::Flags`: every mine has a flag.
            - `WinRule::Both`: both of those.
            You may use `all_buttons`, `num_safe`, and the counts `num_open` and `num_flags`.",
        placeholder: "false",
        to_see: "It decides when `display_win_message` runs.",
    },
    Step {
        name: "display_losing_message",
        given: None,
        instructions: "Make `self.state` a `State::Lost` that holds `LOSE_MESSAGE`.
            Then show every mine and every wrong flag: a button does that once it is `revealed`.",
        placeholder: "",
        to_see: "A mine ends the game.",
    },
    Step {
        name: "display_win_message",
        given: None,
        instructions: "Make `self.state` a `State::Won` that holds `WIN_MESSAGE`.
            Then see to it that every mine has a flag: `toggle_flag` keeps the count right.",
        placeholder: "",
        to_see: "Win a small game: `cargo run -- --rows 5 --cols 5 --mines 2`",
    },
];

/// Of the lines of the instructions above.
const INDENT: &str = "            ";
const GRID: &str = "\n        let mut buttons: Vec<Vec<MSButton>> = Vec::new();\n";

/// `cargo mark` reads it.
const NAME_LINE: &str = "//! Your name:\n//!\n";
const PREFACE: &str = "\
//!
//! Your part is to write the functions marked STEP. `cargo test` says which one is next.

// Until the steps are written, much of this file is unused. Delete the next line when you are done.
#![allow(unused_imports, unused_mut, unused_variables)]
";

/// The students' sketch, with instructions in place of these steps.
pub fn blank(sketch: &str, steps: &[&str]) -> Result<String, String> {
    let mut sketch = with_unused_allowed(sketch, steps)?;
    for (number, step) in (1..).zip(named(steps)) {
        let body = body(&sketch, step.name)?;
        let stub = step.stub(number, &sketch[body.clone()])?;
        sketch.replace_range(body, &stub);
    }
    let header = sketch.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
    sketch.insert_str(header.map(str::len).sum(), PREFACE);
    Ok(format!("{NAME_LINE}{sketch}"))
}

/// Allows each function and constant to be unused that only these steps use. Any other warns, as a
/// misspelled `key_pressed` should.
fn with_unused_allowed(sketch: &str, steps: &[&str]) -> Result<String, String> {
    let (mut sketch, mut rest) = (sketch.to_string(), source::mask(sketch));
    for step in steps {
        rest.replace_range(body(&rest, step)?, "");
    }
    for item in items::items(&sketch).iter().rev() {
        let name = source::words(&item.name).last().unwrap_or_default();
        let is_named = item.kind == ItemKind::Function || item.name.starts_with("const ");
        let is_used = match name {
            "new" => rest.contains(&item.name),
            _ => name == "main" || source::words(&rest).filter(|word| *word == name).count() > 1,
        };
        if is_named && !is_used && !sketch[item.range.clone()].starts_with("pub ") {
            let margin = if item.name.contains("::") { "    " } else { "" };
            sketch.insert_str(item.range.start, &format!("#[allow(dead_code)]\n{margin}"));
        }
    }
    Ok(sketch)
}

/// The page of recipes, without what they quote of these steps. One that rewrites such a step, as
/// the queue does, is left out.
pub fn recipes(page: &str, steps: &[&str]) -> String {
    let recipe = |section: &str| {
        let (mut text, mut step) = (String::new(), None);
        for line in section.split_inclusive('\n') {
            if line.starts_with(['@', '`']) {
                step = steps.iter().find(|step| line.contains(&format!(" {} ", name_of(step))));
            }
            // A line that names a step says no more than the instructions do.
            let is_told = STEPS.iter().any(|it| line.contains(&format!(" {}(", it.name)))
                || line.contains(".display_");
            text += match (step.filter(|_| !is_told), line.as_bytes()[0]) {
                (Some(_), b' ') => " ...\n",
                (Some(step), b'-') => {
                    let title = section.lines().next().unwrap_or_default();
                    let why = format!("This recipe would give `{step}` away.");
                    return format!("{title}\n\n{why} Ask your teacher for it.\n");
                }
                _ => line,
            };
        }
        text
    };
    page.split("\n## ").map(recipe).collect::<Vec<_>>().join("\n## ")
}

/// The rows of the table in the starter's README.
pub fn table(steps: &[&str]) -> String {
    let row = |(number, step): (u32, &Step)| {
        let name = if step.name == "draw" { "MSButton::draw" } else { step.name };
        format!("| {number} | `{name}` | {} |", step.to_see)
    };
    (1..).zip(named(steps)).map(row).collect::<Vec<_>>().join("\n")
}

fn named(names: &[&str]) -> impl Iterator<Item = &'static Step> {
    names.iter().filter_map(|name| STEPS.iter().find(|step| step.name == *name))
}

/// All that is between the braces of a step's function.
pub fn body(sketch: &str, step: &str) -> Result<Range<usize>, String> {
    let (name, items) = (name_of(step), items::items(sketch));
    match items.iter().filter(|item| item.name == name).collect::<Vec<_>>()[..] {
        [Item { body, range, is_whole: true, .. }] => Ok(*body..range.end - 1),
        [_] => Err(format!("In src/main.rs, the brackets or quotes of {step} do not pair up.")),
        [] => Err(format!("src/main.rs has no function named {step}, which is a step.")),
        _ => Err(format!("src/main.rs has more than one function named {step}.")),
    }
}

impl Step {
    fn stub(&self, number: u32, body: &str) -> Result<String, String> {
        let (before, after) = match self.given {
            Some(text) => (self.given_line(text, body)?, String::new()),
            None if self.name == "setup" => (GRID.into(), game_value(body)?),
            None => Default::default(),
        };
        let instructions = format!("STEP {number}: {}", self.instructions);
        let comments = instructions.lines().map(|line| line.strip_prefix(INDENT).unwrap_or(line));
        let comments = comments.map(|line| format!("// {line}"));
        let lines = comments.chain(self.placeholder.lines().map(String::from));
        let lines: String = lines.map(|line| format!("\n        {line}")).collect();
        Ok(format!("{before}{lines}{after}\n    "))
    }

    /// The line that has this text, with its comments.
    fn given_line(&self, text: &str, body: &str) -> Result<String, String> {
        let (name, lines) = (self.name, body.lines().collect::<Vec<_>>());
        let is_comment = |line: &&str| line.trim_start().starts_with("//");
        let is_given = |it: &&str| it.contains(text) && it.contains(';') && !is_comment(it);
        let at = lines.iter().position(is_given).ok_or_else(|| {
            format!("In src/main.rs, {name} has no line with {text}, which students are given.")
        })?;
        let comments = lines[..at].iter().copied().rev().take_while(is_comment).count();
        Ok(format!("\n{}\n", lines[at - comments..=at].join("\n")))
    }
}

/// The `Game { ... }` that ends `setup`, made of the students' `buttons`.
fn game_value(body: &str) -> Result<String, String> {
    let start = body.rfind("Game {").ok_or("In src/main.rs, setup must end with Game { ... }.")?;
    let is_grid = |line: &str| line.trim_start().starts_with("buttons:");
    let lines = body[start..].trim_end().lines();
    let lines = lines.map(|line| if is_grid(line) { "            buttons," } else { line });
    Ok(format!("\n\n        {}", lines.collect::<Vec<_>>().join("\n")))
}
