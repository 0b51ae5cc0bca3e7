//! How long a student waits for the compiler, and how much a phone downloads.

use crate::project::{Outcome, Project};
use crate::report::{Report, median};
use std::fs;

pub fn run(report: &mut Report) {
    report.attempt("build times", build_times);
    report.attempt("the page's size", page_size);
}

fn build_times(report: &mut Report) -> Outcome {
    let projects = [Project::game()?, Project::empty()?];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..3 {
        for (project, times) in projects.iter().zip(&mut times) {
            project.cargo("fetch")?;
            project.cargo("clean --profile dev")?;
            times.push(project.cargo("build")?);
        }
    }
    let [game, empty] = times.map(median);
    let figure = format!("{game:.1} s against {empty:.1} s: {:.2}×", game / empty);
    report.target(
        "a cold build takes at most 2.25× the empty sketch's",
        &figure,
        game <= 2.25 * empty,
    );

    let path = projects[0].0.join("src/main.rs");
    let sketch = fs::read_to_string(&path)?;
    let line = sketch.lines().find(|line| line.starts_with("const NUM_ROWS"));
    let line = line.ok_or("main.rs has no NUM_ROWS")?;
    let mut times = Vec::new();
    for rows in 31..36 {
        fs::write(&path, sketch.replace(line, &format!("const NUM_ROWS: i32 = {rows};")))?;
        times.push(projects[0].cargo("build")?);
    }
    let time = median(times);
    report.target("a rebuild takes at most 1 s", &format!("{time:.2} s"), time <= 1.0);
    Ok(())
}

fn page_size(report: &mut Report) -> Outcome {
    let game = Project::game()?;
    game.cargo("web --source")?;
    let size = fs::metadata(game.0.join("target/web/index.html"))?.len();
    report.target(
        "the page is at most 1,100 kB",
        &format!("{} kB", size / 1000),
        size <= 1_100_000,
    );
    Ok(())
}
