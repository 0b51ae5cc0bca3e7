//! Sorts the files of a class's zip or folder by student.

use super::entry::{self, Content, Entry, can_hold_a_sketch, ends, is_code, is_litter};
use super::handin;
use super::site::{self, Site};
use super::student::Student;
use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

/// The endings of what is no student's, if no sketch has its name.
const SITES_FILES: [&str; 8] = [".csv", ".xlsx", ".json", ".xml", ".html", ".md", ".png", ".jpg"];

/// The students, and the names of the files that are no student's.
pub fn open(class: &Path) -> Result<(Vec<Student>, Vec<String>), String> {
    let (name, mut entries) = (class.display().to_string(), Vec::new());
    if class.is_dir() {
        entry::in_folder(class, &[], &mut entries)?;
    } else {
        let file = File::open(class).map_err(|error| entry::unreadable(&name, error))?;
        let advice = |error| format!("{name} is neither a folder nor a whole zip: {error}.");
        entries = entry::in_zip(file).map_err(advice)?;
    }
    entries.retain(|it| !it.parts.is_empty() && !it.parts.iter().any(|part| is_litter(part)));
    unwrap(&mut entries, !class.is_dir());
    if is_project(&entries, 0) {
        return Err(format!("{name} is one project. Put it in a folder with the others."));
    }
    let (mut students, left_out) = by_student(entries);
    if left_out.iter().any(|name| name == "scores.csv") {
        keep_usernames(&mut students);
    }
    match students.is_empty() {
        true => Err(format!("{name} holds no submission.")),
        false => Ok((join_copies(students), left_out)),
    }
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
        let mut inside = entries.iter().filter_map(|it| it.parts.get(1));
        let is_class = inside.any(|name| is_zip || is_sites(name));
        if !is_all || !is_class || is_project(entries, 0) || is_project(entries, 1) {
            return;
        }
    }
    entries.retain_mut(|it| !it.parts.remove(0).is_empty() && !it.parts.is_empty());
    unwrap(entries, false);
}

fn by_student(mut entries: Vec<Entry>) -> (Vec<Student>, Vec<String>) {
    entries.sort_by(|a, b| a.parts.cmp(&b.parts));
    let mut all = BTreeMap::<_, (Option<(bool, u64)>, Student)>::new();
    for mut entry in entries {
        let top = entry.parts.remove(0);
        let is_folder = !entry.parts.is_empty() || matches!(entry.content, Content::Folder);
        let (owner, own) = site::read(&top, is_folder);
        let own = if owner.site == Site::Other && is_code(&own) { "main.rs".into() } else { own };
        entry.parts.splice(..0, Some(own).filter(|it| !it.is_empty()));
        // A copy in `src` is not what cargo builds.
        let copies = entry.parts.iter().take_while(|part| *part != "src");
        entry.version = copies.map(|it| site::first_copy(it).1).fold(owner.upload, u64::max);

        let key = (owner.person.to_lowercase(), owner.site, owner.id.clone());
        let (best, student) = all.entry(key).or_default();
        let is_work = is_folder || can_hold_a_sketch(&top);
        let is_late = student.owner.is_late || owner.is_late;
        if Some((is_work, owner.upload)) > *best {
            *best = Some((is_work, owner.upload));
            student.name = if is_work && !is_folder { site::stem(&top) } else { &top }.into();
            student.owner = owner;
        }
        student.owner.is_late = is_late;
        student.files.push(entry);
    }
    let has_site = all.keys().any(|key| key.1 != Site::Other);
    let (mut students, mut left_out) = (Vec::new(), Vec::new());
    for (best, mut student) in all.into_values() {
        let is_stray = has_site || SITES_FILES.iter().any(|ending| ends(&student.name, ending));
        if is_stray && student.owner.site == Site::Other && best == Some((false, 0)) {
            left_out.push(student.name);
        } else {
            keep_latest_version(&mut student.files);
            students.push(student);
        }
    }
    (students, left_out)
}

/// Teams has a folder such as `Version 2` for each time that a student turns the work in.
fn keep_latest_version(files: &mut Vec<Entry>) {
    let version = |it: &Entry| {
        let number = |part: &String| site::number(part.strip_prefix("Vers")?.split_once(' ')?.1);
        it.parts.iter().enumerate().find_map(|(at, part)| Some((at, number(part)?)))
    };
    let mut latest = BTreeMap::new();
    let work = files.iter().filter(|it| can_hold_a_sketch(it.name()));
    for (file, (at, number)) in work.filter_map(|it| Some((it, version(it)?))) {
        let latest = latest.entry(file.parts[..at].to_vec()).or_insert(0);
        *latest = number.max(*latest);
    }
    files.retain_mut(|file| {
        let Some((at, number)) = version(file) else { return true };
        let is_kept = !can_hold_a_sketch(file.name()) || number == latest[&file.parts[..at]];
        // Without this folder, an earlier picture lies beside the latest sketch.
        file.parts.remove(at);
        file.version = number;
        is_kept
    });
}

/// Classroom 50 names each clone CLASSROOM-ASSIGNMENT-USERNAME.
fn keep_usernames(students: &mut [Student]) {
    let [first, .., last] = &*students else { return };
    let mut starts = first.name.rmatch_indices('-').map(|(at, _)| &first.name[..=at]);
    let start = starts.find(|it| last.name.starts_with(it)).unwrap_or_default().to_string();
    for Student { owner, .. } in students {
        owner.person = owner.person.strip_prefix(&start).unwrap_or(&owner.person).into();
    }
}

/// Google Classroom gives no names: `main.rs` and `main(1).rs` are two students', unless both have
/// the same full name on their first line.
fn join_copies(mut all: Vec<Student>) -> Vec<Student> {
    let first = |it: &Student| site::first_copy(&it.owner.person.replace('-', "_"));
    all.sort_by_key(first);
    let copied: Vec<_> = all.iter().map(first).filter(|it| it.1 > 0).map(|it| it.0).collect();
    let mut joined = BTreeMap::<_, Student>::new();
    for (number, mut student) in all.into_iter().enumerate() {
        let (file, copy) = first(&student);
        let may_join = student.owner.site == Site::Other && copied.contains(&file);
        let name = may_join.then(|| handin::read(&student.files).ok()?.sketch.author()).flatten();
        let name = name.filter(|it| it.contains(' ')).map(|it| it.to_lowercase());
        // Without a name, the number keeps it apart from all others.
        let key = (file, name.ok_or(number));
        student.files.iter_mut().for_each(|it| it.version = it.version.max(copy));
        student.files.extend(joined.remove(&key).into_iter().flat_map(|earlier| earlier.files));
        joined.insert(key, student);
    }
    let mut students: Vec<Student> = joined.into_values().collect();
    students.sort_by_key(|it| (it.name.to_lowercase(), it.name.clone()));
    students
}
