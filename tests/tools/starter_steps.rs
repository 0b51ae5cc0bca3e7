//! No mark is given for code that the starter supplied.

use crate::edits::Edit;
use crate::handins::open;
use crate::{ALL, Scratch, assignment, blank, default_steps, read_text, real_body, real_sketch};
use teacher_tools::assignment::blank::STEPS_LABEL;
use teacher_tools::mark::starter_steps::require_same;

const THREE: [&str; 3] = ["is_valid", "neighbors", "count_mines"];

/// The numbers of the sketches that are left unmarked, or the `--steps` at which the run stops.
fn unmarked(class: &[String], steps: &[&str]) -> Result<Vec<usize>, String> {
    let scratch = Scratch::new(&format!("steps-{:?}", std::thread::current().id()));
    for (number, sketch) in class.iter().enumerate() {
        scratch.write(&format!("s{number}.rs"), sketch);
    }
    let mut submissions = open(std::slice::from_ref(&scratch.0)).unwrap().submissions;
    let outcome = require_same(&mut submissions, &assignment(steps));
    outcome.map_err(|text| text.rsplit_once("--steps ").unwrap().1.to_string())?;
    Ok((0..class.len()).filter(|&number| submissions[number].handin.is_err()).collect())
}

/// As commit e422546 wrote it, with no list of its steps.
fn earlier_starter(steps: &[&str]) -> String {
    let starter = blank(&read_text("tests/data/e422546/main.rs").unwrap(), steps).unwrap();
    starter.split_inclusive('\n').filter(|line| !line.starts_with(STEPS_LABEL)).collect()
}

/// With these steps written in a student's own way, and their instructions deleted.
fn worked_on(starter: &str, steps: &[&str], student: usize) -> String {
    let own = format!("todo!(\"{student}\")");
    steps.iter().fold(starter.into(), |sketch, step| Edit(step, "", &own).apply(&sketch))
}

#[test]
fn a_starter_with_other_steps_stops_the_run_and_its_own_steps_do_not() {
    let seven = default_steps();
    let choices = [&THREE[..], &seven, &ALL, &seven[..5], &seven[1..], &["is_won"]];
    for handed_out in choices {
        for starter in [blank(&real_sketch(), handed_out).unwrap(), earlier_starter(handed_out)] {
            let finished: Vec<String> =
                (0..5).map(|student| worked_on(&starter, handed_out, student)).collect();
            let mixed = [&finished[..], std::slice::from_ref(&starter)].concat();
            for marked in [handed_out, &seven, &THREE] {
                let expected =
                    if marked == handed_out { Ok(vec![]) } else { Err(handed_out.join(",")) };
                assert_eq!(
                    unmarked(std::slice::from_ref(&starter), marked),
                    expected,
                    "{marked:?}"
                );
                assert_eq!(unmarked(&mixed, marked), expected, "{marked:?}");
                if marked.iter().any(|step| !handed_out.contains(step)) {
                    assert_eq!(unmarked(&finished, marked), expected, "{marked:?}");
                }
            }
        }
    }
}

#[test]
fn a_short_function_that_is_the_same_as_the_teachers_stops_nothing() {
    let seven = default_steps();
    for starter in [blank(&real_sketch(), &seven).unwrap(), earlier_starter(&seven)] {
        for step in ["is_valid", "count_mines", "display_losing_message", "display_win_message"] {
            for sketch in [starter.clone(), worked_on(&starter, &seven, 0)] {
                let sketch = Edit(step, "", &real_body(step)).apply(&sketch);
                assert_eq!(unmarked(&[sketch], &seven), Ok(vec![]), "{step}");
            }
        }
    }
}

#[test]
fn one_student_with_another_starter_is_left_unmarked() {
    let seven = default_steps();
    let usual = blank(&real_sketch(), &seven).unwrap();
    let class = [usual.clone(), earlier_starter(&THREE), usual];
    assert_eq!(unmarked(&class, &seven), Ok(vec![1]));
}
