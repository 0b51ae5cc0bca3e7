//! Runs the starter's checks, and gives their results as JSON: the `Checks` of panel/checks.js.

use crate::build::{Compiler, Target};
use crate::checks::{Checklist, Failure, Results, Step, Unchecked, check_project, words};
use crate::shared::check::Request;
use serde_json::{Value, json};
use std::path::Path;

#[derive(Default)]
pub struct Checker {
    /// For this computer. It is made at the first check, since its build takes long.
    compiler: Option<Compiler>,
}

impl Checker {
    /// The libraries must be built again before the next check.
    pub fn forget_libraries(&mut self) {
        self.compiler = None;
    }

    pub fn check(&mut self, project: &Path) -> Value {
        match self.run(project) {
            Ok((checklist, results)) => for_panel(&checklist, &results),
            Err(Unchecked::Problem(sentence)) => json!({ "problem": sentence }),
            Err(Unchecked::Errors(errors)) => {
                let cause = errors.first().map(|error| error.sentence()).unwrap_or_default();
                json!({ "problem": format!("The checks cannot use your sketch. {cause}") })
            }
        }
    }

    fn run(&mut self, project: &Path) -> Result<(Checklist, Results), Unchecked> {
        let compiler = match &mut self.compiler {
            Some(compiler) => compiler,
            none => none.insert(Compiler::new(project, Target::Native)?),
        };
        let checklist = Checklist::of_starter(project)?;
        let steps: Vec<&Step> = checklist.steps.iter().collect();
        let results = check_project(compiler, project, &checklist, &steps)?;
        Ok((checklist, results))
    }
}

pub fn for_panel(checklist: &Checklist, results: &Results) -> Value {
    let first_failure = results.first_failure();
    let mut steps = Vec::new();
    for step in &checklist.steps {
        let state = results.state_of(&step.name).map(words::state);
        let points = checklist.is_weighted().then(|| words::points(step.points));
        steps.push(json!({ "name": step.name, "state": state, "points": points }));
    }
    json!({
        "steps": steps,
        "notes": results.notes.iter().map(words::note).collect::<Vec<_>>(),
        "failure": first_failure.map(|(_, failure)| failure_for_panel(failure)),
        "stepping": first_failure.and_then(|(step, failure)| stepping(step, failure)),
    })
}

fn failure_for_panel(failure: &Failure) -> Value {
    let mut parts = Vec::new();
    for words::Part { label, text, is_preformatted } in words::parts(failure) {
        parts.push(json!({ "label": label, "text": text, "isPreformatted": is_preformatted }));
    }
    json!({ "parts": parts, "key": words::key(failure), "hint": failure.hint })
}

/// The `Stepping` of panel/checks.js. `None` if no check could begin.
fn stepping(step: &str, failure: &Failure) -> Option<Value> {
    failure.check.as_ref()?;
    // In a page, nothing that the sketch prints can be taken for a message.
    let password = "none".into();
    let request = Request { password, trial: failure.trial.clone()?, mode: failure.mode };
    let check = format!("{} {}", failure.checks_passed, request.to_line());
    Some(json!({ "step": step, "check": check }))
}
