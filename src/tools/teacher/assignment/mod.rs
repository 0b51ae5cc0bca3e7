//! The assignment, as the teacher has set it in `src/assignment`.
//!
//! | File | Job |
//! |---|---|
//! | `file` | Reads assignment.toml. `spelling` finds what a misspelled name was meant to be. |
//! | `choice` | `--steps`, which chooses other steps for one run. |
//! | `blank` | The students' sketch, with the steps taken out. |
//! | `answer_key` | The teacher's own sketch must earn every point, and the blank one none. |

pub mod answer_key;
pub mod blank;
mod choice;
mod file;
mod spelling;

pub use file::FILE;

use std::ffi::OsString;
use std::path::Path;
use student_tools::checks::{Checklist, Step};
use student_tools::files;
use student_tools::shared::check::Rule;
use student_tools::shared::source::{find_item, items, mask, words};

#[derive(Clone, Debug)]
pub struct Assignment {
    pub title: String,
    /// What the whole is worth in the gradebook.
    pub out_of: f64,
    pub checklist: Checklist,
    /// The teacher's `src/main.rs`.
    pub sketch: String,
}

impl Assignment {
    /// That of the project in this folder. `chosen` has the value of each `--steps`.
    pub fn open(project: &Path, chosen: &[OsString]) -> Result<Assignment, String> {
        let all_steps = all_steps(project)?;
        let written = file::read(&files::read(&project.join(FILE))?, &all_steps)?;
        let steps = choice::choose(chosen, written.steps, &all_steps)?;
        let sketch = files::read_text(&project.join("src/main.rs"))?;
        let win_rule = win_rule(&sketch);
        let checklist = Checklist { library: project.into(), steps, skip: written.skip, win_rule };
        let out_of = written.out_of.unwrap_or(checklist.total_points());
        Ok(Assignment { title: written.title, out_of, checklist, sketch })
    }

    pub fn steps(&self) -> &[Step] {
        &self.checklist.steps
    }
}

/// Every step that has a file, whether or not it is set. Each is worth one point.
pub fn all_steps(project: &Path) -> Result<Vec<Step>, String> {
    let mut steps = Vec::new();
    for path in files::list(&project.join(Step::FOLDER))? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        // An editor's or a file manager's copy, such as `is_won copy.rs`, names no function.
        if path.extension() == Some("rs".as_ref()) && words(&name).eq([&*name]) {
            steps.push(Step::open(project, &name, 1.0)?);
        }
    }
    choice::sort(&mut steps);
    Ok(steps)
}

/// The rule that the sketch's constant names, or else its `main`.
fn win_rule(sketch: &str) -> Rule {
    let items = items(sketch);
    for name in ["const WIN_RULE", "fn main"] {
        let Some(item) = find_item(&items, name) else { continue };
        if let Some(rule) = words(&mask(&sketch[item.range.clone()])).find_map(Rule::named) {
            return rule;
        }
    }
    Rule::default()
}
