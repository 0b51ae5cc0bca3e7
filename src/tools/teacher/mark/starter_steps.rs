//! Finds out whether the class's starter had the steps that are being marked. If it had fewer, the
//! students would get marks for the teacher's code. If it had more, some of their work would
//! not count.
//!
//! A starter lists its steps in a line at the top of its sketch. Where that line is gone, or the
//! starter is from before it had one, the steps are told from two kinds of evidence:
//!
//! - A *heading*, `// STEP 2:`, shows that a function was left blank, and how many came before it.
//! - *Given* code is the same as the teacher's, or the same in nearly the whole class.

use super::download::Submission;
use super::marker::outline::Outline;
use super::results::Unmarked;
use crate::assignment::blank::STEPS_LABEL;
use crate::assignment::{Assignment, all_steps};
use std::collections::{BTreeMap, BTreeSet};
use student_tools::checks::Step;
use student_tools::checks::placeholder::is_untouched;

/// Every starter says this at the top of its sketch.
const PREFACE: &str = "the functions marked STEP";
/// Without spaces. A student may write a shorter function just as the teacher did.
const LONG_FUNCTION_BYTES: usize = 250;
/// Fewer students may all write a function in the same way by chance.
const MIN_CLASS_FOR_AGREEMENT: usize = 5;

type StepNames = BTreeSet<String>;

/// Stops if the class had another starter. If only a few students had, it leaves them unmarked.
pub fn require_same(submissions: &mut [Submission], assignment: &Assignment) -> Result<(), String> {
    let all = all_steps(&assignment.checklist.library)?;
    let mut sketches = Vec::new();
    let mut from_a_starter = Vec::new();
    for submission in submissions.iter_mut() {
        if let Ok(handin) = &submission.handin
            && [STEPS_LABEL, PREFACE, "// STEP "].iter().any(|sign| handin.work.code.contains(sign))
        {
            sketches.push(Outline::new(&handin.work.code));
            from_a_starter.push(submission);
        }
    }
    let detective = Detective::new(assignment, &all, &sketches);
    let findings: Vec<StarterGuess> =
        sketches.iter().map(|sketch| detective.guess(sketch)).collect();

    let in_order = |names: &StepNames| -> Vec<String> {
        all.iter().map(|step| step.name.clone()).filter(|name| names.contains(name)).collect()
    };
    if let Some(steps) = steps_of_the_class(&findings, &detective.marked) {
        return Err(format!(
            "Nothing was marked. The students' starter had other steps than these:\n\n    {}\n\n\
             To mark the ones that it had, use:\n\n    --steps {}",
            assignment.checklist.names().join(", "),
            in_order(steps).join(",")
        ));
    }
    for (submission, finding) in from_a_starter.into_iter().zip(&findings) {
        if finding.steps != detective.marked {
            submission.handin = Err(Unmarked::OtherStarter { steps: in_order(&finding.steps) });
        }
    }
    Ok(())
}

/// The steps of the starter that one sketch was made from.
struct StarterGuess {
    steps: StepNames,
    /// The sketch has the list or a heading, and not only code that may or may not be given.
    has_proof: bool,
}

/// The steps of most students' starter, if they are not the marked ones.
fn steps_of_the_class<'a>(
    guesses: &'a [StarterGuess],
    marked: &StepNames,
) -> Option<&'a StepNames> {
    let (fitting, others): (Vec<_>, Vec<_>) =
        guesses.iter().partition(|guess| guess.steps == *marked);
    let proven = |guesses: &[&StarterGuess]| guesses.iter().filter(|guess| guess.has_proof).count();
    if others.len() <= fitting.len() && proven(&others) <= proven(&fitting) {
        return None;
    }
    let support = |steps: &StepNames| {
        let agreeing: Vec<_> =
            others.iter().copied().filter(|guess| guess.steps == *steps).collect();
        (proven(&agreeing), agreeing.len(), steps.len())
    };
    others.iter().map(|guess| &guess.steps).max_by_key(|steps| support(steps))
}

struct Detective<'a> {
    /// Every step that there is, in the usual order.
    all: &'a [Step],
    assignment: &'a Assignment,
    marked: StepNames,
    teachers: Outline,
    /// For each function on which nearly the whole class agrees, that code.
    agreed: BTreeMap<&'a str, String>,
}

struct Heading<'a> {
    step: &'a Step,
    number: usize,
}

impl<'a> Detective<'a> {
    fn new(assignment: &'a Assignment, all: &'a [Step], class: &[Outline]) -> Detective<'a> {
        let mut agreed = BTreeMap::new();
        for step in all {
            if let Some(code) = agreed_code(step, class) {
                agreed.insert(step.function.as_str(), code);
            }
        }
        let marked = assignment.steps().iter().map(|step| step.name.clone()).collect();
        Detective { all, assignment, marked, teachers: Outline::new(&assignment.sketch), agreed }
    }

    /// They are the marked steps, unless the sketch shows otherwise.
    fn guess(&self, sketch: &Outline) -> StarterGuess {
        if let Some(steps) = self.listed_steps(sketch) {
            return StarterGuess { steps, has_proof: true };
        }
        let headings = self.headings(sketch);
        let is_other = headings.iter().any(|heading| !self.is_expected(heading))
            || self.has_given_step(sketch, &headings)
            || self.is_shorter_blank(sketch, &headings);
        let mut steps = self.likely_steps(sketch, &headings);
        // No starter has no steps: this is a copy of the teacher's solution.
        if !is_other || steps.is_empty() {
            steps = self.marked.clone();
        }
        StarterGuess { steps, has_proof: !headings.is_empty() }
    }

    fn listed_steps(&self, sketch: &Outline) -> Option<StepNames> {
        let list = sketch.code.lines().find_map(|line| line.strip_prefix(STEPS_LABEL))?;
        let names: StepNames = list.split(',').map(|name| name.trim().to_string()).collect();
        let is_whole = names.iter().all(|name| self.all.iter().any(|step| step.name == *name));
        is_whole.then_some(names)
    }

    fn headings(&self, sketch: &Outline) -> Vec<Heading<'a>> {
        let heading = |step| Some(Heading { step, number: heading_number(sketch, step)? });
        self.all.iter().filter_map(heading).collect()
    }

    /// Whether a starter with the marked steps has this heading, in their order or the usual one.
    fn is_expected(&self, heading: &Heading) -> bool {
        let Some(index) = heading.number.checked_sub(1) else { return false };
        let in_set_order = self.assignment.steps().get(index);
        let in_usual_order =
            self.all.iter().filter(|step| self.marked.contains(&step.name)).nth(index);
        [in_set_order, in_usual_order].iter().flatten().any(|step| step.name == heading.step.name)
    }

    /// Whether a marked step has code that the student surely did not write. The number of a
    /// heading vouches for all the steps up to it.
    fn has_given_step(&self, sketch: &Outline, headings: &[Heading]) -> bool {
        self.assignment.steps().iter().skip(last_number(headings)).any(|step| {
            let code = sketch.essence(&step.function).unwrap_or_default();
            let is_long = code.len() >= LONG_FUNCTION_BYTES;
            self.is_agreed(sketch, step) || (is_long && self.is_teachers(sketch, step))
        })
    }

    /// Whether it is a starter as it came, whose headings end early. One step more could have been
    /// the only one that the student has done.
    fn is_shorter_blank(&self, sketch: &Outline, headings: &[Heading]) -> bool {
        let is_blank = |heading: &Heading| {
            let function = sketch.find(&heading.step.function);
            function.is_some_and(|function| is_untouched(&sketch.code, function, heading.step))
        };
        !headings.is_empty()
            && headings.len() == last_number(headings)
            && headings.len() + 1 < self.marked.len()
            && headings.iter().all(is_blank)
    }

    /// The steps with a heading, and if some headings are gone, those with the student's own code.
    fn likely_steps(&self, sketch: &Outline, headings: &[Heading]) -> StepNames {
        let mut steps: StepNames =
            headings.iter().map(|heading| heading.step.name.clone()).collect();
        // Students work in order, so the last heading is the last to be deleted.
        let count = if headings.is_empty() { self.all.len() } else { last_number(headings) };
        for step in self.all {
            let is_given = self.is_agreed(sketch, step) || self.is_teachers(sketch, step);
            if steps.len() < count && !is_given {
                steps.insert(step.name.clone());
            }
        }
        steps
    }

    fn is_teachers(&self, sketch: &Outline, step: &Step) -> bool {
        self.teachers.has_same_function(sketch, &step.function)
    }

    fn is_agreed(&self, sketch: &Outline, step: &Step) -> bool {
        let agreed = self.agreed.get(step.function.as_str());
        agreed.is_some() && agreed == sketch.essence(&step.function).as_ref()
    }
}

/// The 2 in a function's `// STEP 2:`.
fn heading_number(sketch: &Outline, step: &Step) -> Option<usize> {
    let function = &sketch.code[sketch.find(&step.function)?.range.clone()];
    let (_, after) = function.split_once("// STEP ")?;
    let (digits, _) = after.split_once(':')?;
    digits.parse().ok()
}

fn last_number(headings: &[Heading]) -> usize {
    headings.iter().map(|heading| heading.number).max().unwrap_or(0)
}

/// The code that nine in ten have for this function, if nobody has a heading in it.
fn agreed_code(step: &Step, class: &[Outline]) -> Option<String> {
    let has_heading = class.iter().any(|sketch| heading_number(sketch, step).is_some());
    if class.len() < MIN_CLASS_FOR_AGREEMENT || has_heading {
        return None;
    }
    let mut counts = BTreeMap::<String, usize>::new();
    for code in class.iter().filter_map(|sketch| sketch.essence(&step.function)) {
        *counts.entry(code).or_default() += 1;
    }
    let (code, _) = counts.into_iter().find(|(_, count)| count * 10 >= class.len() * 9)?;
    Some(code)
}
