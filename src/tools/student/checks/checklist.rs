//! What is checked: the teacher's steps, and their choice of rules.
//!
//! `cargo starter` writes it into the starter, from assignment.toml, with one entry a line:
//!
//! ```text
//! rule Both
//! skip flag-cap
//! step set_mines 2
//! ```

use super::Step;
use crate::files;
use crate::shared::check::Rule;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Checklist {
    /// The folder that has the library's `src`, and in that the steps and the harness.
    pub library: PathBuf,
    pub steps: Vec<Step>,
    /// The names of the checks that are left out.
    pub skip: Vec<String>,
    /// That of the teacher's sketch.
    pub win_rule: Rule,
}

impl Checklist {
    /// Where a starter has it.
    pub const FILE: &str = "checks/steps.txt";

    pub fn of_starter(project: &Path) -> Result<Checklist, String> {
        let library = project.join("library");
        let mut list = Checklist { library, steps: vec![], skip: vec![], win_rule: Rule::Both };
        for line in files::read_text(&project.join(Checklist::FILE))?.lines() {
            let damaged = || format!("{} has a damaged line: {line}", Checklist::FILE);
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [] => {}
                ["rule", name] => list.win_rule = Rule::named(name).ok_or_else(damaged)?,
                ["skip", name] => list.skip.push(name.into()),
                ["step", name, points] => {
                    let points = points.parse().map_err(|_| damaged())?;
                    list.steps.push(Step::open(&list.library, name, points)?);
                }
                _ => return Err(damaged()),
            }
        }
        Ok(list)
    }

    pub fn to_text(&self) -> String {
        let mut text = format!("rule {}\n", self.win_rule.name());
        for name in &self.skip {
            text += &format!("skip {name}\n");
        }
        for step in &self.steps {
            text += &format!("step {} {}\n", step.name, step.points);
        }
        text
    }

    pub fn harness_folder(&self) -> PathBuf {
        self.library.join("src/tools/student/harness")
    }

    pub fn step(&self, name: &str) -> Option<&Step> {
        self.steps.iter().find(|step| step.name == name)
    }

    pub fn names(&self) -> Vec<&str> {
        self.steps.iter().map(|step| step.name.as_str()).collect()
    }

    pub fn skips(&self, check_name: &str) -> bool {
        self.skip.iter().any(|name| name == check_name)
    }

    pub fn total_points(&self) -> f64 {
        self.steps.iter().map(|step| step.points).sum()
    }

    /// Points are worth showing only if they say more than the number of steps does.
    pub fn is_weighted(&self) -> bool {
        self.steps.iter().any(|step| step.points != 1.0)
    }
}
