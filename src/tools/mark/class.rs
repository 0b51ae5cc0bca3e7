//! Marks every submission, as many at a time as there are cores, and writes the results.

use super::gallery::Gallery;
use super::handin::{self, Handin, Work};
use super::marker::{Marker, Marking};
use super::mend::Outline;
use super::options::{Options, WARNING};
use super::student::Student;
use super::{html, sheet};
use crate::tools::ROOT;
use crate::tools::build::{Compiler, Target};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, thread};

pub fn mark(options: &Options) -> Result<(), String> {
    let Options { out, steps, .. } = options;
    let entries = entries(&options.class)?;
    fs::create_dir_all(out).map_err(|error| format!("Cannot use {}: {error}.", out.display()))?;
    eprintln!("{WARNING}");
    let teachers = fs::read_to_string(Path::new(ROOT).join("src/main.rs"));
    let teachers = teachers.map_err(|error| format!("Cannot read src/main.rs: {error}."))?;
    let gallery = options.has_gallery.then(|| Gallery::new(out.join("gallery"))).transpose()?;
    let marker = Marker {
        compiler: Compiler::new(ROOT.as_ref(), Target::Native)?,
        teachers: Outline::new(&teachers),
        steps,
    };
    let trial = try_out(&marker, teachers, &options.work);
    let _ = fs::remove_dir_all(&options.work);
    trial?;

    let students = in_parallel(&entries, steps.len(), |number, (entry, name)| {
        let folder = options.work.join(number.to_string());
        let mut student =
            Student { name: name.clone(), marks: vec![], notes: vec![], pages: vec![] };
        if is_doubled(entry, &entries) {
            student.notes.push("Another submission has the same name. Both are marked.".into());
        }
        match handin::read(entry) {
            Ok(handin) => fill_in(&mut student, &handin, &folder, &marker, gallery.as_ref()),
            Err(reason) => student.notes.push(reason),
        }
        let _ = fs::remove_dir_all(folder);
        student
    });
    let _ = fs::remove_dir_all(&options.work);

    println!("\n{}", sheet::table(&students, steps));
    write(&out.join("marks.csv"), &sheet::csv(&students, steps)?)?;
    write(&out.join("report.html"), html::report(&students, steps).as_bytes())?;
    match gallery {
        Some(gallery) => write(&gallery.index(), html::gallery(&students).as_bytes()),
        None => Ok(()),
    }
}

/// Marks the teacher's own sketch, so that a fault of this computer or project is not the class's.
fn try_out(marker: &Marker, code: String, folder: &Path) -> Result<(), String> {
    let marks = marker.mark(&Work { code, copies: 1, files: Vec::new() }, folder);
    let marks = marks.map_err(|reason| format!("Cannot check your own src/main.rs. {reason}"))?;
    for (step, _) in marker.steps.iter().zip(marks.marks).filter(|it| it.1.failure.is_some()) {
        eprintln!("Your own {step} in src/main.rs fails its checks. Have you changed a rule?");
    }
    Ok(())
}

fn fill_in(
    student: &mut Student,
    handin: &Handin,
    folder: &Path,
    marker: &Marker,
    gallery: Option<&Gallery>,
) {
    let mut compiles = false;
    match marker.mark(&handin.sketch, folder) {
        Ok(Marking { marks, error }) => {
            (student.marks, compiles) = (marks, error.is_none());
            student.notes.extend(error.map(|it| format!("It does not compile here. {it}")));
        }
        Err(reason) => student.notes.push(reason),
    }
    if let copies @ 2.. = handin.sketch.copies {
        student.notes.push(format!("It holds {copies} copies of the same sketch."));
    }
    if handin.extra.is_some() {
        student.notes.push("It has an extra version too, which is not marked.".into());
    }
    let Some(gallery) = gallery else { return };
    let extra = handin.extra.as_ref().map(|it| (it.as_ref().map_err(String::clone), true));
    for (sketch, is_extra) in [(Ok(&handin.sketch), false)].into_iter().chain(extra) {
        match sketch.and_then(|sketch| gallery.add(&student.name, is_extra, sketch, folder)) {
            Ok(page) => student.pages.push(page),
            Err(why) if is_extra => student.notes.push(format!("That has no page. {why}")),
            Err(why) if compiles => student.notes.push(format!("It has no page. {why}")),
            Err(_) => student.notes.push("It has no page in the gallery.".into()),
        }
    }
}

/// Each submission and its student's name. Two that would have one name keep their endings.
fn entries(class: &Path) -> Result<Vec<(PathBuf, String)>, String> {
    let failed = |error| format!("Cannot list {}: {error}.", class.display());
    let mut entries = Vec::new();
    for entry in fs::read_dir(class).map_err(failed)? {
        let entry = entry.map_err(failed)?;
        let name = entry.file_name().to_string_lossy().into_owned();
        entries.extend((!handin::is_litter(&name)).then(|| (entry.path(), name)));
    }
    if entries.is_empty() {
        return Err(format!("{} holds no submission.", class.display()));
    }
    let named = |(entry, whole): &(PathBuf, String)| {
        let name = if is_doubled(entry, &entries) { whole.clone() } else { handin::name_of(entry) };
        (entry.clone(), name)
    };
    let mut entries: Vec<_> = entries.iter().map(named).collect();
    entries.sort_by_key(|(_, name)| (name.to_lowercase(), name.clone()));
    Ok(entries)
}

fn is_doubled(entry: &Path, entries: &[(PathBuf, String)]) -> bool {
    let name = |entry: &Path| handin::name_of(entry).to_lowercase();
    entries.iter().any(|(other, _)| other != entry && name(other) == name(entry))
}

/// Shows each student's total as soon as it is known, and returns them all in their order.
fn in_parallel<T: Sync>(
    entries: &[T],
    most: usize,
    mark: impl Fn(usize, &T) -> Student + Sync,
) -> Vec<Student> {
    let (waiting, done) = (Mutex::new(entries.iter().enumerate()), Mutex::new(Vec::new()));
    let work = || {
        while let Some((number, entry)) = waiting.lock().ok().and_then(|mut it| it.next()) {
            let student = mark(number, entry);
            let Ok(mut done) = done.lock() else { return };
            let (name, total) = (sheet::printable(&student.name), student.total());
            eprintln!("[{}/{}] {name}: {total} of {most}", done.len() + 1, entries.len());
            done.push((number, student));
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    let mut done = done.into_inner().unwrap_or_default();
    done.sort_by_key(|(number, _)| *number);
    done.into_iter().map(|(_, student)| student).collect()
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    fs::write(path, bytes).map_err(|error| format!("Cannot write {}: {error}.", path.display()))?;
    println!("Wrote {}", path.display());
    Ok(())
}
