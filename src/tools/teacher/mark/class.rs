//! Marks every submission, as many at a time as there are cores.

use super::cache::Cache;
use super::download::Submission;
use super::download::handin::{Handin, Rival};
use super::marker::game::{BuiltGame, GalleryEntry, GameBuilder};
use super::marker::{Marker, Marking};
use super::output::{terminal, words};
use super::results::{GamePage, Identity, Marks, Remark, Student, Unmarked};
use super::work::Work;
use super::workshop::Workshop;
use crate::assignment::answer_key;
use crate::assignment::blank::blank;
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use student_tools::checks::{Results, StepResult};
use student_tools::files::{self, ScratchFolder};

/// Marks the teacher's sketch and the blank one, so that a fault of this computer or of the
/// assignment is not taken for the class's. With no cache, both are built anew.
pub fn try_answer_key(
    marker: &Marker,
    cache: Option<&Cache>,
    workshop: &Workshop,
) -> Result<(), String> {
    let assignment = marker.assignment;
    let solved = marker.answer_key()?;
    let unsolved = Work { code: blank(&solved.code, &assignment.checklist)?, ..Work::default() };
    let (solved, unsolved) = rayon::join(
        || try_out(marker, cache, &solved, "your own src/main.rs", workshop),
        || try_out(marker, cache, &unsolved, "the starter's sketch", workshop),
    );
    workshop.stop_if_interrupted()?;
    answer_key::require_all_pass(assignment, &solved?)?;
    answer_key::require_none_pass(&unsolved?)
}

fn try_out(
    marker: &Marker,
    cache: Option<&Cache>,
    work: &Work,
    name: &str,
    workshop: &Workshop,
) -> Result<Results, String> {
    let mark = || marker.mark(work, &workshop.desk());
    let marking = match cache {
        Some(cache) => cache.get(work, mark),
        None => mark(),
    };
    let marking =
        marking.map_err(|reason| format!("Cannot check {name}. {}", words::unmarked(&reason)))?;
    let mut results = Results::default();
    for mark in marking.marks.steps {
        results.steps.push(StepResult { step: mark.step, failure: mark.failure });
    }
    Ok(results)
}

pub fn mark(
    submissions: Vec<Submission>,
    marker: &Marker,
    gallery: Option<&GameBuilder>,
    cache: &Cache,
    workshop: &Workshop,
) -> Result<Vec<Student>, String> {
    let count = submissions.len();
    let done = AtomicUsize::new(0);
    let mark_next = |(place, submission): (usize, Submission)| {
        let student = mark_one(submission, marker, gallery, cache, workshop);
        // Ctrl+C ends the compiler too, so this result may be wrong.
        workshop.stop_if_interrupted()?;
        let student = student?;
        terminal::show_progress(&student, done.fetch_add(1, Ordering::Relaxed) + 1, count);
        Ok((place, student))
    };
    let marked = submissions.into_iter().enumerate().par_bridge().map(mark_next);
    let mut marked = marked.collect::<Result<Vec<_>, String>>()?;
    marked.sort_by_key(|&(place, _)| place);
    let students: Vec<Student> = marked.into_iter().map(|(_, student)| student).collect();

    // A disk that has filled up meanwhile looks like a sketch that cannot be built.
    if cache.has_failed_build() {
        try_answer_key(marker, None, workshop)?;
    }
    cache.save(marker)?;
    Ok(students)
}

fn mark_one(
    submission: Submission,
    marker: &Marker,
    gallery: Option<&GameBuilder>,
    cache: &Cache,
    workshop: &Workshop,
) -> Result<Student, String> {
    let identity = submission.identity;
    let handin = match submission.handin {
        Ok(handin) => handin,
        Err(Unmarked::ComputerFault(sentence)) => return Err(sentence),
        Err(reason) => return Ok(Student::new(identity, Err(reason))),
    };
    let mut student = match cache.get(&handin.work, || marker.mark(&handin.work, &workshop.desk()))
    {
        Ok(marking) => with_marks(identity, &handin, marking),
        Err(Unmarked::ComputerFault(sentence)) => return Err(sentence),
        Err(reason) => Student::new(identity, Err(reason)),
    };
    student.remarks.extend(handin.remarks.iter().cloned());
    student.sketch = handin.work.code.clone();

    if let Some(gallery) = gallery {
        let folder = ScratchFolder::new(workshop.path())?;
        add_games(&mut student, &handin, gallery, cache, folder.path(), workshop)?;
    }
    Ok(student)
}

/// The marks stand, unless another file might have earned more.
fn with_marks(identity: Identity, handin: &Handin, marking: Marking) -> Student {
    let Marking { marks, mut remarks } = marking;
    let marked = handin.path.clone();
    let marks: Result<Marks, Unmarked> = match &handin.rival {
        None => Ok(marks),
        Some(rival) if marks.are_full() => {
            remarks.push(Remark::OtherFileIsNotMarked { marked, other: rival.path().into() });
            Ok(marks)
        }
        Some(Rival::Sketch { path }) => {
            Err(Unmarked::TwoSketches { first: marked, second: path.clone() })
        }
        Some(Rival::Unreadable(file)) => Err(Unmarked::SketchBesideUnreadable(file.clone())),
    };
    if marks.is_err() {
        remarks.clear();
    }
    Student { remarks, ..Student::new(identity, marks) }
}

/// Gives the student a page for each of their games, or a remark on why it has none.
fn add_games(
    student: &mut Student,
    handin: &Handin,
    gallery: &GameBuilder,
    cache: &Cache,
    folder: &Path,
    workshop: &Workshop,
) -> Result<(), String> {
    let maker = &student.identity.name;
    let build =
        |work: &Work| cache.get_for_gallery((maker, work), || gallery.build(maker, work, folder));
    let plain = match &student.marks {
        Err(reason @ Unmarked::CompilerStopped(_)) => Err(reason.clone()),
        _ => build(&handin.work),
    };
    let extra = handin.extra.clone().map(|extra| extra.and_then(|work| build(&work)));

    for (game, is_extra) in [(Some(plain), false), (extra, true)] {
        match game {
            None => {}
            Some(Ok(GalleryEntry::Shown(BuiltGame { file_name, html, picture, stops }))) => {
                let built = workshop.path().join(&file_name);
                files::write(&built, html)?;
                student.games.push(GamePage { file_name, built, is_extra, picture });
                if !stops.is_empty() {
                    student.remarks.push(Remark::SizesLeftOut { is_extra, stops });
                }
            }
            Some(Ok(GalleryEntry::HeldBack(stop))) => {
                student.remarks.push(Remark::GameHeldBack { is_extra, stop });
            }
            Some(Err(Unmarked::ComputerFault(sentence))) => return Err(sentence),
            Some(Err(reason)) => {
                let is_told = !is_extra && is_known_to_be_broken(student);
                let reason = if is_told { None } else { Some(reason) };
                student.remarks.push(Remark::NoGamePage { is_extra, reason });
            }
        }
    }
    Ok(())
}

fn is_known_to_be_broken(student: &Student) -> bool {
    let says_so =
        |remark: &Remark| matches!(remark, Remark::DoesNotCompile { .. } | Remark::Pasted(_));
    student.marks.is_err() || student.remarks.iter().any(says_so)
}
