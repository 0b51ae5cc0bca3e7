//! What the tools read in a step's file, `src/assignment/steps/NAME.rs`. The checks in it are left
//! to the compiler.

use crate::build::Diagnostic;
use crate::files;
use crate::shared::source::{Item, find_item, items, without_comments};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Step {
    /// That of its function and its file, such as `is_valid`.
    pub name: String,
    /// Its function as an item of the sketch, such as `Game::is_valid`.
    pub function: String,
    pub points: f64,
    pub file: PathBuf,
    /// The file's opening comment: how a student sees in the game that the step works.
    pub what_to_see: String,
    /// The body that students are given, with the instructions in it.
    pub placeholder: String,
    /// Its file has a `stand_in`, which other steps' checks call in its place.
    pub has_stand_in: bool,
    /// The names of its checks, which a teacher can list under `skip`.
    pub check_names: Vec<String>,
}

impl Step {
    /// The folder of the steps' files, in the library's folder.
    pub const FOLDER: &str = "src/assignment/steps";

    pub fn open(library: &Path, name: &str, points: f64) -> Result<Step, String> {
        let place = format!("{}/{name}.rs", Step::FOLDER);
        let file = library.join(&place);
        let text = files::read_text(&file)?;
        let items = items(&text);
        let lacks = |what: &str| format!("{place} has no {what}. See is_valid.rs beside it.");

        let placeholder = find_placeholder(&items, name);
        let placeholder = placeholder.ok_or(lacks(&format!("`fn {name}` in an `impl Game`")))?;
        if !text[placeholder.body()].contains("// STEP:") {
            return Err(lacks("instructions that begin with `// STEP:`"));
        }
        if find_item(&items, "fn checks").is_none() {
            return Err(lacks("`pub fn checks()`"));
        }
        let comment: Vec<&str> = text.lines().map_while(|line| line.strip_prefix("//!")).collect();
        Ok(Step {
            name: name.into(),
            function: placeholder.name.clone(),
            points,
            file,
            what_to_see: comment.concat().trim().into(),
            placeholder: text[placeholder.body()].trim_end().into(),
            has_stand_in: find_item(&items, "fn stand_in").is_some(),
            check_names: check_names(&text),
        })
    }

    /// Its name, with its type where both types have a function of that name.
    pub fn full_name(&self) -> &str {
        if self.name == "draw" { &self.function } else { &self.name }
    }

    /// Is this error in its checks?
    pub fn has_error(&self, error: &Diagnostic) -> bool {
        error.file.ends_with(Path::new(Step::FOLDER).join(format!("{}.rs", self.name)))
    }

    /// A message is marked on a board of the student's own size, since it may be spelled on that.
    pub fn is_message(&self) -> bool {
        MESSAGES.contains(&self.name.as_str())
    }
}

pub(super) const MESSAGES: [&str; 2] = ["display_losing_message", "display_win_message"];

fn find_placeholder<'a>(items: &'a [Item], name: &str) -> Option<&'a Item> {
    let in_game = find_item(items, &format!("Game::{name}"));
    in_game.or(find_item(items, &format!("MSButton::{name}")))
}

/// The first argument of each `check("…", …)`.
fn check_names(text: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for after in without_comments(text).split("check(").skip(1) {
        let quoted = after.trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"'));
        if let Some((name, _)) = quoted
            && !names.iter().any(|known| known == name)
        {
            names.push(name.into());
        }
    }
    names
}
