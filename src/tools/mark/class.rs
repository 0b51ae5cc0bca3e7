//! Marks every submission, as many at a time as there are cores.

use super::download::{Download, Submission};
use super::gallery::Gallery;
use super::handin::Work;
use super::marker::Marker;
use super::mend::Outline;
use super::options::Options;
use super::outputs::Outputs;
use super::sheet;
use super::site::Site;
use super::student::Student;
use crate::tools::ROOT;
use crate::tools::build::{self, Compiler, Target, WASM};
use signal_hook::consts::TERM_SIGNALS;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;

pub fn mark(options: &Options) -> Result<(), String> {
    let (download, steps) = (Download::open(&options.class)?, &options.steps[..]);
    let outputs = Outputs::new(options, &download)?;
    for name in &download.left_out {
        eprintln!("Skipped, since it is not a student's work: {}", sheet::printable(name));
    }
    let teachers = fs::read_to_string(Path::new(ROOT).join("src/main.rs"));
    let code = teachers.map_err(|error| format!("Cannot read src/main.rs: {error}."))?;
    let pages = options.has_gallery.then(|| Compiler::new(ROOT.as_ref(), Target::Gallery));
    let (pages, has_sandbox) = (pages.transpose()?, build::require_wasm().is_ok());
    if !has_sandbox {
        eprintln!(
            "Marking builds and runs the students' code on this computer, with all your rights.\n\
             To run it in a sandbox, where it reaches no file, run this once:\n\n    \
             rustup target add {WASM}\n"
        );
    }
    let target = if has_sandbox { Target::Wasm } else { Target::Native };
    let compiler = Compiler::new(ROOT.as_ref(), target)?;
    let work = WorkFolder::new(&compiler.build_folder);
    let work = work.map_err(|error| format!("Cannot make a folder to build in: {error}."))?;
    let marker = Marker { compiler, has_sandbox, teachers: Outline::new(&code), steps };
    let gallery = pages.map(|compiler| Gallery { folder: work.path.clone(), compiler });

    let trial = try_out(&marker, code, &work.path.join("teacher"));
    work.go_on().and(trial)?;
    let (waiting, done) = (Mutex::new(download.submissions.iter().enumerate()), Mutex::new(vec![]));
    let next = || waiting.lock().ok()?.next().filter(|_| work.go_on().is_ok());
    let mark_the_rest = || {
        while let Some((number, submission)) = next() {
            let folder = work.path.join(number.to_string());
            let student = mark_one(&download, submission, &marker, gallery.as_ref(), &folder);
            let _ = fs::remove_dir_all(folder);
            let (Ok(mut done), Ok(())) = (done.lock(), work.go_on()) else { return };
            let (name, total) =
                (sheet::printable(&student.person), sheet::shown(&student, student.total()));
            let (count, all) = (done.len() + 1, download.submissions.len());
            eprintln!("[{count}/{all}] {name}: {total} of {}", steps.len());
            done.push((number, student));
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(mark_the_rest))));
    work.go_on()?;
    let mut done = done.into_inner().unwrap_or_default();
    done.sort_by_key(|(number, _)| *number);
    outputs.write(&done.into_iter().map(|(_, student)| student).collect::<Vec<_>>(), &work.path)
}

/// Marks the teacher's own sketch, so that a fault of this computer or project is not the class's.
fn try_out(marker: &Marker, code: String, folder: &Path) -> Result<(), String> {
    let mut teacher = Student::default();
    let marking = marker.mark(&Work { code, ..Work::default() }, folder, &mut teacher);
    marking.map_err(|reason| format!("Cannot check your own src/main.rs. {reason}"))?;
    for (step, _) in marker.steps.iter().zip(teacher.marks).filter(|it| it.1.failure.is_some()) {
        eprintln!("Your own {step} in src/main.rs fails its checks. Have you changed a rule?");
    }
    Ok(())
}

fn mark_one(
    download: &Download,
    submission: &Submission,
    marker: &Marker,
    gallery: Option<&Gallery>,
    folder: &Path,
) -> Student {
    let (name, owner) = (submission.name.clone(), submission.owner.clone());
    let mut student = Student { name, person: owner.person.clone(), owner, ..Student::default() };
    let handin = match download.read(submission) {
        Ok(handin) => handin,
        Err(why) => return Student { notes: vec![format!("Not marked. {why}")], ..student },
    };
    // Moodle gives the whole name, or hides it on purpose.
    if matches!(student.owner.site, Site::Canvas | Site::Other) {
        student.person = handin.student().unwrap_or(student.person);
    }
    if let Err(why) = marker.mark(&handin.sketch, folder, &mut student) {
        student.notes.push(format!("Not marked. {why}"));
    }
    let is_explained = student.marks.is_empty() || student.notes.join("").contains("not compile");
    student.notes.extend(handin.sketch.note.clone());
    if handin.extra.is_some() {
        student.notes.push("It has an extra version too, which is not marked.".into());
    }
    let Some(gallery) = gallery else { return student };
    let extra = handin.extra.map(|sketch| (sketch, true));
    for (sketch, is_extra) in [(Ok(handin.sketch), false)].into_iter().chain(extra) {
        match sketch.and_then(|sketch| gallery.add(&student.person, is_extra, &sketch, folder)) {
            Ok(page) => student.pages.push(page),
            Err(why) if is_extra => student.notes.push(format!("The extra one has no page. {why}")),
            Err(_) if is_explained => student.notes.push("It has no page in the gallery.".into()),
            Err(why) => student.notes.push(format!("It has no page. {why}")),
        }
    }
    student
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
        let all = build_folder.join("marking");
        let lock = File::create(build_folder.join(".marking-lock"))?;
        // With no other run at work, whatever is there was left by one that was killed.
        if lock.try_lock().is_ok() {
            let _ = fs::remove_dir_all(&all);
            lock.unlock()?;
        }
        lock.lock_shared()?;
        let path = all.join(std::process::id().to_string());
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
        let _ = fs::remove_dir_all(&self.path);
        if self.lock.unlock().is_ok() && self.lock.try_lock().is_ok() {
            let _ = self.path.parent().map(fs::remove_dir);
        }
    }
}
