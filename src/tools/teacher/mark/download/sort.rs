//! Sorts the files of one download by student.

use super::file::{self, Content, SubmittedFile, can_hold_a_sketch, has_ending};
use super::site::{self, SiteName};
use crate::mark::results::{Defect, Owner, Site};
use std::collections::BTreeMap;
use std::path::Path;

/// The endings of what is no student's, if no sketch has its name.
const SITES_ENDINGS: [&str; 8] = [".csv", ".xlsx", ".json", ".xml", ".html", ".md", ".png", ".jpg"];

/// The files of one student, not read yet.
#[derive(Default)]
pub struct Pile {
    /// The name of the student's latest upload that can hold a sketch.
    pub name: String,
    pub owner: Owner,
    pub files: Vec<SubmittedFile>,
    /// One of the files can hold a sketch.
    has_work: bool,
}

impl Pile {
    /// Adds more files of the same student.
    pub fn merge(&mut self, other: Pile) {
        let is_late = self.owner.is_late || other.owner.is_late;
        if (other.has_work, other.owner.upload) > (self.has_work, self.owner.upload) {
            self.name = other.name;
            self.owner = other.owner;
            self.has_work = other.has_work;
        }
        self.owner.is_late = is_late;
        self.files.extend(other.files);
    }

    /// Equal for the piles of one student.
    pub fn key(&self) -> (String, Site, String) {
        (self.owner.person.to_lowercase(), self.owner.site, self.owner.id.clone())
    }
}

pub struct Sorted {
    pub piles: Vec<Pile>,
    /// The names of the files that are no student's.
    pub skipped: Vec<String>,
}

pub fn by_student(download: &Path) -> Result<Sorted, String> {
    let mut files = list(download)?;
    let is_litter = |file: &SubmittedFile| file.parts.iter().any(|part| file::is_litter(part));
    files.retain(|file| !file.parts.is_empty() && !is_litter(file));
    remove_outer_folders(&mut files, !download.is_dir());
    if has_project_at(&files, 0) {
        let name = download.display();
        return Err(format!("{name} is one project. Put it in a folder with the others."));
    }

    files.sort_by(|first, second| first.parts.cmp(&second.parts));
    let mut piles = BTreeMap::<_, Pile>::new();
    for pile in files.into_iter().map(pile_of_one) {
        if let Some(known) = piles.get_mut(&pile.key()) {
            known.merge(pile);
        } else {
            piles.insert(pile.key(), pile);
        }
    }

    let has_site = piles.values().any(|pile| pile.owner.site != Site::Other);
    let mut sorted = Sorted { piles: Vec::new(), skipped: Vec::new() };
    for pile in piles.into_values() {
        let is_sites_own = SITES_ENDINGS.iter().any(|ending| has_ending(&pile.name, ending));
        if pile.owner.site == Site::Other && !pile.has_work && (has_site || is_sites_own) {
            sorted.skipped.push(pile.name);
        } else {
            sorted.piles.push(pile);
        }
    }
    if sorted.piles.is_empty() {
        return Err(format!("{} holds no submission.", download.display()));
    }
    if sorted.skipped.iter().any(|name| name == "scores.csv") {
        keep_only_usernames(&mut sorted.piles);
    }
    Ok(sorted)
}

fn list(download: &Path) -> Result<Vec<SubmittedFile>, String> {
    let name = download.display();
    if download.is_dir() {
        return file::in_folder(download).map_err(|error| format!("Cannot read {name}: {error}."));
    }
    file::in_zip(download).map_err(|defect| match defect {
        Defect::OtherArchive(kind) => {
            format!("{name} is a {kind} archive, not a zip. Unpack it, and name that folder.")
        }
        Defect::Damaged(error) => format!("{name} is neither a folder nor a whole zip: {error}."),
        _ => format!("{name} is neither a folder nor a whole zip."),
    })
}

fn has_project_at(files: &[SubmittedFile], depth: usize) -> bool {
    let mut names = files.iter().filter_map(|file| file.parts.get(depth));
    names.any(|name| name == "src" || name == "Cargo.toml")
}

/// Takes away the folders that hold the whole class.
fn remove_outer_folders(files: &mut Vec<SubmittedFile>, is_top_of_zip: bool) {
    if files.iter().any(|file| is_teams_folder(&file.parts[0])) {
        files.retain(|file| is_teams_folder(&file.parts[0]));
    } else if !is_class_in_one_folder(files, is_top_of_zip) {
        return;
    }
    for file in files.iter_mut() {
        file.parts.remove(0);
    }
    files.retain(|file| !file.parts.is_empty());
    remove_outer_folders(files, false);
}

/// A lone folder may also be that of a lone student.
fn is_class_in_one_folder(files: &[SubmittedFile], is_top_of_zip: bool) -> bool {
    let Some(first) = files.first() else { return false };
    let top = &first.parts[0];
    let is_alone = files.iter().all(|file| file.parts[0] == *top);
    let mut names_inside = files.iter().filter_map(|file| file.parts.get(1));
    is_alone
        && !is_named_by_a_site(top)
        && names_inside.any(|name| is_top_of_zip || is_named_by_a_site(name))
        && !has_project_at(files, 0)
        && !has_project_at(files, 1)
}

fn is_teams_folder(name: &str) -> bool {
    name.eq_ignore_ascii_case("Submitted files")
}

fn is_named_by_a_site(name: &str) -> bool {
    is_teams_folder(name) || site::read(name, true).owner.site != Site::Other
}

/// Reads the owner from the first name in the file's path, and leaves the student's own path.
fn pile_of_one(mut file: SubmittedFile) -> Pile {
    let top = file.parts.remove(0);
    let is_folder = !file.parts.is_empty() || matches!(file.content, Content::Folder);
    let SiteName { owner, own_name } = site::read(&top, is_folder);
    if owner.site == Site::Other && file::is_code(&own_name) {
        // `jane.rs` is named after its student.
        file.parts.insert(0, "main.rs".into());
    } else if !own_name.is_empty() {
        file.parts.insert(0, own_name);
    }
    file.upload.number = owner.upload;
    if owner.site == Site::Other {
        remove_version_folder(&mut file);
    }

    let has_work = is_folder || can_hold_a_sketch(&top);
    let name = if has_work && !is_folder { site::stem(&top) } else { &top };
    Pile { name: name.into(), owner, files: vec![file], has_work }
}

/// Teams has a folder such as `Version 2` for each time that a student turns the work in. Without
/// it, a picture from an earlier time lies beside the latest sketch.
fn remove_version_folder(file: &mut SubmittedFile) {
    for index in 0..file.folder().len() {
        if let Some((word, digits)) = file.parts[index].split_once(' ')
            && word.starts_with("Vers")
            && let Some(number) = site::number(digits)
        {
            file.parts.remove(index);
            file.upload.number = number;
            return;
        }
    }
}

/// Classroom 50 names each clone CLASSROOM-ASSIGNMENT-USERNAME. The piles are in order, so what the
/// first and the last start with, all do.
fn keep_only_usernames(piles: &mut [Pile]) {
    let [first, .., last] = &*piles else { return };
    let mut starts = first.name.rmatch_indices('-').map(|(index, _)| &first.name[..=index]);
    let shared = starts.find(|start| last.name.starts_with(start)).unwrap_or_default().to_string();
    for pile in piles {
        if let Some(username) = pile.owner.person.strip_prefix(&shared) {
            pile.owner.person = username.into();
        }
    }
}
