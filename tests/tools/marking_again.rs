//! A second run repeats only what has changed, and no result that it reuses is out of date.

use crate::edits::Edit;
use crate::marking::command;
use crate::marks_folder::contents;
use crate::{Scratch, real_sketch, succeed};
use std::fs;
use std::path::Path;
use student_tools::checks::Step;
use student_tools::files;
use teacher_tools::assignment::Assignment;
use teacher_tools::mark::cache::Cache;
use teacher_tools::mark::marker::Marker;
use teacher_tools::mark::results::Unmarked;

#[test]
#[ignore = "builds a class's sketches"]
fn a_second_run_gives_the_same_files_and_marks_only_new_work() {
    let scratch = Scratch::new("again");
    scratch.write("class/ann.rs", Edit("is_won", "", "true").apply(&real_sketch()));
    scratch.write("class/bo.rs", Edit("is_won", "", "panic!()").apply(&real_sketch()));
    let mark = || {
        succeed(&mut command(&scratch, &["--steps", "is_won"]));
        let results = files::list(&scratch.0.join("out/.marking/cache")).unwrap();
        let date = |file| fs::metadata(file).unwrap().modified().unwrap();
        results.into_iter().map(date).collect::<Vec<_>>()
    };
    let dates = mark();
    let first = contents(&scratch.0.join("out"));
    assert_eq!(mark(), dates);
    assert_eq!(contents(&scratch.0.join("out")), first);

    scratch.write("class/bo.rs", real_sketch() + "// Mended");
    let mut new_dates = mark();
    new_dates.retain(|date| !dates.contains(date));
    assert_eq!(new_dates.len(), 1);
    assert!(fs::read_to_string(scratch.0.join("out/marks.csv")).unwrap().contains("\nbo,1,1,"));
}

/// Whether a run finds what the run before it has kept.
fn is_reused(marker: &Marker, folder: &Path, result: Result<u8, Unmarked>) -> bool {
    let scratch = files::ScratchFolder::new(folder).unwrap();
    let cache = Cache::open(&folder.join("kept"), scratch.path(), marker).unwrap();
    let mut is_reused = true;
    let _ = cache.get(result.is_ok(), || {
        is_reused = false;
        result
    });
    cache.save(marker).unwrap();
    is_reused
}

#[test]
#[ignore = "builds the library"]
fn no_result_outlasts_what_it_depends_on() {
    let scratch = Scratch::new("stale");
    let original = crate::assignment(&["is_won"]);
    let built = Marker::new(&original).unwrap();
    let mut assignment = original.clone();
    assignment.checklist.library = scratch.0.join("library");
    let library = format!("--extern=other={}", scratch.0.join("other.rlib").display());
    scratch.write("other.rlib", "");

    let assert_made_once = |assignment: &Assignment, change: &str| {
        let mut marker = built.clone();
        marker.assignment = assignment;
        marker.compiler.flags.push(library.clone());
        let runs = [(); 2].map(|()| is_reused(&marker, &scratch.0, Ok(1)));
        assert_eq!(runs, [false, true], "{change}");
    };
    assert_made_once(&assignment, "nothing");
    let checks = format!("library/{}/is_won.rs", Step::FOLDER);
    for file in [&checks, "library/src/tools/student/harness/case.rs", "other.rlib"] {
        scratch.write(file, "// Changed");
        assert_made_once(&assignment, file);
    }
    assignment.checklist.skip.push("flag-cap".into());
    assert_made_once(&assignment, "a skipped check");
    assignment.sketch += "// Changed";
    assert_made_once(&assignment, "the teacher's sketch");

    for _ in 0..2 {
        assert!(!is_reused(&built, &scratch.0, Err(Unmarked::CompilerFailed("Killed.".into()))));
    }
}
