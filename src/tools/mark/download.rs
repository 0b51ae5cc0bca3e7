//! Sorts the files of a class's zip or folder by student. It only reads, and unpacks nothing.

use super::handin::{self, Handin, Parts, can_hold_a_sketch, is_litter, is_theirs, unreadable};
use super::site::{self, Owner, Site};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

/// The endings of what is no student's, if no sketch has its name.
const SITES_FILES: [&str; 8] = [".csv", ".xlsx", ".json", ".xml", ".html", ".md", ".png", ".jpg"];

pub struct Download {
    pub submissions: Vec<Submission>,
    /// The files that are no student's.
    pub left_out: Vec<String>,
    zip: Option<Mutex<ZipArchive<File>>>,
}

/// All that one student has handed in.
#[derive(Default)]
pub struct Submission {
    /// That of its latest entry which can hold a sketch.
    pub name: String,
    pub owner: Owner,
    pub files: Vec<Entry>,
}

pub struct Entry {
    pub parts: Parts,
    /// As the download has it. `parts` loses what the site has added.
    pub path: String,
    pub place: Place,
    /// A later version has a higher one.
    pub version: u64,
}

#[derive(PartialEq)]
pub enum Place {
    Folder,
    File(PathBuf),
    Zipped(usize),
    /// Why it is not read.
    Problem(String),
}

impl Download {
    pub fn open(class: &Path) -> Result<Download, String> {
        let (name, mut entries, mut zip) = (class.display().to_string(), Vec::new(), None);
        if class.is_dir() {
            list(class, &[], &mut entries)?;
        } else {
            let file = File::open(class).map_err(unreadable(&name))?;
            let advice = |error| format!("{name} is neither a folder nor a whole zip: {error}.");
            let zip = zip.insert(ZipArchive::new(file).map_err(advice)?);
            for index in 0..zip.len() {
                let (parts, is_folder) = handin::zipped_path(zip, index).map_err(advice)?;
                let place = if is_folder { Place::Folder } else { Place::Zipped(index) };
                entries.push(Entry { parts, path: String::new(), place, version: 0 });
            }
        }
        entries.retain(|it| !it.parts.is_empty() && !it.parts.iter().any(|part| is_litter(part)));
        unwrap(&mut entries, zip.is_some());
        if is_project(&entries, 0) {
            return Err(format!("{name} is one project. Put it in a folder with the others."));
        }
        let zip = zip.map(Mutex::new);
        let mut download = Download { submissions: Vec::new(), left_out: Vec::new(), zip };
        download.sort(entries);
        download.join_copies();
        match download.submissions.is_empty() {
            true => Err(format!("{name} holds no submission.")),
            false => Ok(download),
        }
    }

    pub fn read(&self, submission: &Submission) -> Result<Handin, String> {
        handin::read(&submission.files, &|entry, most| {
            let (name, mut bytes) = (entry.parts.join("/"), Vec::new());
            let mut read = |file: &mut dyn Read| file.take(most).read_to_end(&mut bytes);
            let zip = self.zip.as_ref().and_then(|zip| zip.lock().ok());
            match (&entry.place, zip) {
                (Place::File(path), _) => File::open(path).and_then(|mut it| read(&mut it)),
                (Place::Zipped(index), Some(mut zip)) => {
                    read(&mut zip.by_index(*index).map_err(unreadable(&name))?)
                }
                _ => Ok(0),
            }
            .map_err(unreadable(&name))?;
            Ok(bytes)
        })
    }

    fn sort(&mut self, mut entries: Vec<Entry>) {
        entries.sort_by(|a, b| a.parts.cmp(&b.parts));
        let mut students = BTreeMap::<_, (Option<(bool, u64)>, Submission)>::new();
        for Entry { parts, place, .. } in entries {
            let (top, is_folder) = (&parts[0], parts.len() > 1 || place == Place::Folder);
            let ((owner, mut own), path) = (site::read(top, is_folder), parts.join("/"));
            let is_work = is_folder || can_hold_a_sketch(top);
            if owner.site == Site::Other && handin::is_code(&own) {
                own = "main.rs".into();
            }
            let key = (owner.person.to_lowercase(), owner.site, owner.id.clone());
            let (best, student) = students.entry(key).or_default();
            let parts: Parts = [own].iter().chain(&parts[1..]).cloned().collect();
            let parts: Parts = parts.into_iter().filter(|part| !part.is_empty()).collect();
            // A copy in `src` is not what cargo builds.
            let copies = parts.iter().take_while(|part| *part != "src");
            let version = copies.map(|it| site::first_copy(it).1).fold(owner.upload, u64::max);
            let is_late = student.owner.is_late || owner.is_late;
            if Some((is_work, owner.upload)) > *best {
                *best = Some((is_work, owner.upload));
                student.name = if is_work && !is_folder { site::stem(top) } else { top }.into();
                student.owner = owner;
            }
            student.owner.is_late = is_late;
            student.files.extend((place != Place::Folder).then_some(Entry {
                parts,
                path,
                place,
                version,
            }));
        }
        let has_site = students.keys().any(|key| key.1 != Site::Other);
        for (best, mut student) in students.into_values() {
            let name = student.name.to_lowercase();
            let is_stray = has_site || SITES_FILES.iter().any(|ending| name.ends_with(ending));
            if is_stray && student.owner.site == Site::Other && best == Some((false, 0)) {
                self.left_out.push(student.name);
            } else {
                keep_latest_version(&mut student.files);
                self.submissions.push(student);
            }
        }
        // Classroom 50 names each clone CLASSROOM-ASSIGNMENT-USERNAME.
        if let ([first, .., last], true) =
            (&self.submissions[..], self.left_out.iter().any(|name| name == "scores.csv"))
        {
            let mut starts = first.name.rmatch_indices('-').map(|(at, _)| &first.name[..=at]);
            let start = starts.find(|it| last.name.starts_with(it)).unwrap_or_default().to_string();
            for Submission { owner, .. } in &mut self.submissions {
                owner.person = owner.person.strip_prefix(&start).unwrap_or(&owner.person).into();
            }
        }
    }

    /// Google Classroom gives no names: `main.rs` and `main(1).rs` are two students', unless both
    /// have the same full name on their first line.
    fn join_copies(&mut self) {
        let first = |it: &Submission| site::first_copy(&it.owner.person.replace('-', "_"));
        let mut all = std::mem::take(&mut self.submissions);
        all.sort_by_key(first);
        let copied: Vec<_> = all.iter().map(first).filter(|it| it.1 > 0).map(|it| it.0).collect();
        let mut places = BTreeMap::new();
        for mut student in all {
            let (file, copy) = first(&student);
            let may_join = student.owner.site == Site::Other && copied.contains(&file);
            let name = may_join.then(|| self.read(&student).ok()?.student()).flatten();
            let (key, next) = (name.filter(|it| it.contains(' ')), self.submissions.len());
            student.files.iter_mut().for_each(|it| it.version = it.version.max(copy));
            match key.map(|name| *places.entry((file, name.to_lowercase())).or_insert(next)) {
                Some(place) if place < next => {
                    student.files.append(&mut self.submissions[place].files);
                    self.submissions[place] = student;
                }
                _ => self.submissions.push(student),
            }
        }
        self.submissions.sort_by_key(|it| (it.name.to_lowercase(), it.name.clone()));
    }
}

fn list(folder: &Path, above: &[String], entries: &mut Vec<Entry>) -> Result<(), String> {
    let name = folder.display().to_string();
    for entry in fs::read_dir(folder).map_err(unreadable(&name))? {
        let entry = entry.map_err(unreadable(&name))?;
        let (path, name): (_, String) =
            (entry.path(), entry.file_name().to_string_lossy().nfc().collect());
        let parts = [above, std::slice::from_ref(&name)].concat();
        // No link is followed out of a submission.
        let place = if path.is_symlink() && !above.is_empty() {
            Place::Problem(format!("{name} is a link, which is not followed."))
        } else if path.is_file() {
            Place::File(path)
        } else if !path.is_dir() {
            Place::Problem(format!("{name} is neither a file nor a folder."))
        } else if is_litter(&name) || !(above.is_empty() || is_theirs(&name)) {
            continue;
        } else {
            list(&path, &parts, entries).map_or_else(Place::Problem, |()| Place::Folder)
        };
        entries.push(Entry { parts, path: String::new(), place, version: 0 });
    }
    Ok(())
}

fn is_project(entries: &[Entry], depth: usize) -> bool {
    let mut names = entries.iter().filter_map(|it| it.parts.get(depth));
    names.any(|name| name == "src" || name == "Cargo.toml")
}

/// Takes away the folders that hold the whole class.
fn unwrap(entries: &mut Vec<Entry>, is_zip: bool) {
    let is_teams = |name: &String| name.eq_ignore_ascii_case("Submitted files");
    let is_sites = |name: &String| is_teams(name) || site::read(name, true).0.site != Site::Other;
    if entries.iter().any(|it| is_teams(&it.parts[0])) {
        entries.retain(|it| is_teams(&it.parts[0]));
    } else {
        let Some(top) = entries.first().map(|it| &it.parts[0]) else { return };
        let is_all = entries.iter().all(|it| it.parts[0] == *top) && !is_sites(top);
        let mut inside = entries.iter().filter_map(|it| it.parts.get(1)).peekable();
        let is_class = inside.peek().is_some() && (is_zip || inside.any(is_sites));
        if !is_all || !is_class || is_project(entries, 0) || is_project(entries, 1) {
            return;
        }
    }
    entries.retain_mut(|it| !it.parts.remove(0).is_empty() && !it.parts.is_empty());
    unwrap(entries, false);
}

/// Teams has a folder such as `Version 2` for each time that a student turns the work in.
fn keep_latest_version(files: &mut Vec<Entry>) {
    let version = |it: &Entry| {
        let number = |part: &String| site::number(part.strip_prefix("Vers")?.split_once(' ')?.1);
        it.parts.iter().enumerate().find_map(|(at, part)| Some((at, number(part)?)))
    };
    let is_work = |it: &Entry| it.parts.last().is_some_and(|name| can_hold_a_sketch(name));
    let mut latest = BTreeMap::new();
    for (file, (at, number)) in files.iter().filter_map(|it| Some((it, version(it)?))) {
        let latest = latest.entry(file.parts[..at].to_vec()).or_insert(0);
        *latest = if is_work(file) { number.max(*latest) } else { *latest };
    }
    files.retain_mut(|file| {
        let Some((at, number)) = version(file) else { return true };
        let is_kept = !is_work(file) || number == latest[&file.parts[..at]];
        // Without this folder, an earlier picture lies beside the latest sketch.
        file.parts.remove(at);
        file.version = number;
        is_kept
    });
}
