//! Marks every student, as many at a time as there are cores.

use super::marker::Marker;
use super::options::Options;
use super::site::Site;
use super::student::Student;
use super::{download, gallery, handin, outputs, sheet};
use crate::root;
use rayon::iter::{ParallelBridge, ParallelIterator};
use signal_hook::consts::TERM_SIGNALS;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use student_tools::build::{Compiler, Target};

pub fn mark(options: &Options) -> Result<(), String> {
    let (mut students, left_out) = download::open(&options.class)?;
    outputs::rehearse(options, &students)?;
    for name in &left_out {
        eprintln!("Skipped, since it is not a student's work: {}", sheet::printable(name));
    }
    let pages = options.has_gallery.then(|| Compiler::new(root(), Target::Gallery));
    let (pages, marker) = (pages.transpose()?, Marker::new(&options.assignment)?);
    let work = WorkFolder::new(&marker.compiler.build_folder);
    let work = work.map_err(|error| format!("Cannot make a folder to build in: {error}."))?;
    let trial = marker.try_out(&work.path.join("teacher"));
    work.go_on().and(trial)?;

    let (done, all, steps) =
        (AtomicUsize::new(1), students.len(), options.assignment.steps().len());
    students.iter_mut().enumerate().par_bridge().try_for_each(|(number, student)| {
        let folder = work.path.join(number.to_string());
        mark_one(student, &marker, pages.as_ref(), &folder);
        let _ = fs::remove_dir_all(folder);
        let (name, total) = (&student.person, sheet::shown(student, student.total()));
        let line = format!("[{}/{all}] {name}: {total} of {steps}", done.fetch_add(1, Relaxed));
        work.go_on().map(|()| eprintln!("{}", sheet::printable(&line)))
    })?;
    outputs::write(options, &students, &work.path)
}

fn mark_one(student: &mut Student, marker: &Marker, pages: Option<&Compiler>, folder: &Path) {
    student.person = student.owner.person.clone();
    let handin::Handin { sketch, extra } = match handin::read(&student.files) {
        Ok(handin) => handin,
        Err(why) => return student.notes.push(format!("Not marked. {why}")),
    };
    // Moodle gives the whole name, or hides it on purpose.
    if let (Site::Canvas | Site::Other, Some(name)) = (student.owner.site, sketch.author()) {
        student.person = name;
    }
    student.has_rival = sketch.has_rival;
    let marking = marker.mark(&sketch, folder, student);
    let notes = &mut student.notes;
    notes.extend(marking.err().map(|why| format!("Not marked. {why}")));
    let is_explained = student.marks.is_empty() || notes.join("").contains("not compile");
    notes.extend(sketch.note.clone());
    if extra.is_some() {
        notes.push("The hand-in has an extra version too, which is not marked.".into());
    }
    let Some(pages) = pages else { return };
    for (sketch, is_extra) in [Ok(sketch)].into_iter().chain(extra).zip([false, true]) {
        match sketch.and_then(|sketch| gallery::add(pages, &student.person, &sketch, folder)) {
            Ok(page) => student.pages.push((page, is_extra)),
            Err(why) if is_extra => notes.push(format!("The extra one has no page. {why}")),
            Err(_) if is_explained => notes.push("It has no page in the gallery.".into()),
            Err(why) => notes.push(format!("It has no page. {why}")),
        }
    }
}

/// Where the students' code is built. It is deleted afterwards, also after Ctrl+C.
struct WorkFolder {
    path: PathBuf,
    is_interrupted: Arc<AtomicBool>,
    /// Every run shares the lock on this file.
    lock: File,
}

impl WorkFolder {
    fn new(build_folder: &Path) -> io::Result<WorkFolder> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
        let lock = File::create(build_folder.join(".marking-lock"))?;
        lock.lock_shared()?;
        let path = build_folder.join("marking").join(std::process::id().to_string());
        // A run that was killed may have had this number too.
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).map(|()| WorkFolder { path, is_interrupted, lock })
    }

    fn go_on(&self) -> Result<(), String> {
        match self.is_interrupted.load(Relaxed) {
            true => Err("The marking was interrupted. Nothing was written.".into()),
            false => Ok(()),
        }
    }
}

impl Drop for WorkFolder {
    fn drop(&mut self) {
        // With no other run at work, whatever else is there was left by one that was killed.
        let is_alone = self.lock.unlock().is_ok() && self.lock.try_lock().is_ok();
        let _ = fs::remove_dir_all(self.path.parent().filter(|_| is_alone).unwrap_or(&self.path));
    }
}
