//! The students' page of recipes, which must give no step away.
//!
//! A recipe is a section with a diff. Each hunk begins with a line such as `@@ in Game::draw @@`.

use crate::assignment::all_steps;
use student_tools::checks::{Checklist, Step};

/// The page without what it quotes of the steps. A recipe that rewrites one, as the queue does, is
/// left out.
pub fn without_solutions(page: &str, checklist: &Checklist) -> Result<String, String> {
    let all_steps = all_steps(&checklist.library)?;
    let sections = page.split("\n## ").map(|section| recipe(section, &checklist.steps, &all_steps));
    Ok(sections.collect::<Vec<_>>().join("\n## "))
}

fn recipe(section: &str, steps: &[Step], all_steps: &[Step]) -> String {
    let mut text = String::new();
    let mut step_of_hunk = None;
    for line in section.split_inclusive('\n') {
        if line.starts_with(['@', '`']) {
            step_of_hunk = steps.iter().find(|step| line.contains(&format!(" {} ", step.function)));
        }
        let Some(step) = step_of_hunk else {
            text += line;
            continue;
        };
        if is_in_instructions(line, all_steps) {
            text += line;
        } else if line.starts_with(' ') {
            // The diff quotes this line of the solution, only to show where the change goes.
            text += " ...\n";
        } else if line.starts_with('-') {
            let title = section.lines().next().unwrap_or_default();
            let why = format!("This recipe would give `{}` away.", step.name);
            return format!("{title}\n\n{why} Ask your teacher for it.\n");
        } else {
            text += line;
        }
    }
    text
}

/// A line that only names a step says no more than the instructions do.
fn is_in_instructions(line: &str, all_steps: &[Step]) -> bool {
    all_steps.iter().any(|step| {
        line.contains(&format!(" {}(", step.name)) || step.is_message() && line.contains(&step.name)
    })
}
