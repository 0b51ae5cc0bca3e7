//! The teacher's sketch is the answer key. If it fails a check, so would every student who follows
//! the teacher's rules, and if the blank sketch passes a step, everyone gets those points for free.

use super::{Assignment, FILE};
use student_tools::checks::{Fault, Results, Step};
use student_tools::terminal::failure_text;

/// `results` are those of the teacher's sketch.
pub fn require_all_pass(assignment: &Assignment, results: &Results) -> Result<(), String> {
    let Some((step, failure)) = results.first_failure() else { return Ok(()) };
    let report = failure_text(failure);
    let was_built = !matches!(failure.fault, Fault::NotBuilt(_));
    let check = match &failure.check {
        Some(check) if was_built => check,
        _ => {
            let file = format!("{}/{step}.rs", Step::FOLDER);
            return Err(format!(
                "The checks in {file} cannot be run on your own {step} in src/main.rs.\n\n{report}"
            ));
        }
    };
    let name = &check.name;
    let mut skip = assignment.checklist.skip.clone();
    skip.push(name.clone());
    let cure = if name == "win-rule" {
        "Mend it, or set WIN_RULE in src/main.rs to the rule that it follows.".into()
    } else {
        format!(
            "Mend it. Or, if your game does not have this rule, make this the line for skip \
             in\n{FILE}:\n\n    skip = {skip:?}"
        )
    };
    Err(format!("Your own {step} in src/main.rs fails the check \"{name}\".\n\n{report}\n{cure}"))
}

/// `results` are those of the blank sketch.
pub fn require_none_pass(results: &Results) -> Result<(), String> {
    match results.steps.iter().find(|result| result.failure.is_none()) {
        None => Ok(()),
        Some(result) => Err(format!(
            "A student who writes nothing would pass {step}. Skip fewer of its checks in {FILE}, \
             or add one to {}/{step}.rs that its placeholder fails.",
            Step::FOLDER,
            step = result.step
        )),
    }
}
