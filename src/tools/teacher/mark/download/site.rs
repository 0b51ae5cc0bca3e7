//! What a course site says in the name of a file or a folder.

use crate::mark::results::{Owner, Site};

/// A name at the top of a download, taken apart.
pub struct SiteName {
    pub owner: Owner,
    /// The name that the student gave the file. It is empty for the site's own folder.
    pub own_name: String,
}

pub fn read(name: &str, is_folder: bool) -> SiteName {
    moodle(name, is_folder).or_else(|| canvas(name)).unwrap_or_else(|| other(name, is_folder))
}

/// `Jane Doe_4711_assignsubmission_file`, perhaps with `_`, or with `_main.rs`.
fn moodle(name: &str, is_folder: bool) -> Option<SiteName> {
    let (start, rest) = name.split_once("_assignsubmission_")?;
    let (person, id) = start.rsplit_once('_').filter(|(_, id)| number(id).is_some())?;
    let (_, own_name) = rest.split_once('_').unwrap_or_default();
    // Before version 4.1, Moodle both writes and expects one more `_`.
    let end = if is_folder && rest.ends_with('_') { "_" } else { "" };
    let owner = Owner {
        site: Site::Moodle,
        person: person.into(),
        id: id.into(),
        feedback: format!("{start}_assignsubmission_file{end}/feedback.html"),
        ..Owner::default()
    };
    Some(SiteName { owner, own_name: own_name.into() })
}

/// `doejane_12345_678901_main.rs`, `doejane_LATE_12345_text.html` or `anon_a1B2c_678901_main.rs`.
fn canvas(name: &str) -> Option<SiteName> {
    let parts: Vec<&str> = name.split('_').collect();
    let (site, id_index) = match parts[..] {
        ["anon", ..] => (Site::AnonymousCanvas, 1),
        ["LATE", "anon", ..] => (Site::AnonymousCanvas, 2),
        _ => (Site::Canvas, parts.iter().position(|part| number(part).is_some())?),
    };
    let (upload, own_name) = match parts.get(id_index + 1..)? {
        [own_name @ ("text.html" | "link.html")] => (0, own_name.to_string()),
        [upload, own_parts @ ..] if !own_parts.is_empty() => (number(upload)?, own_parts.join("_")),
        _ => return None,
    };
    let mut person_parts = parts[..id_index].to_vec();
    let is_late = person_parts.contains(&"LATE");
    person_parts.retain(|&part| part != "LATE");
    let person = person_parts.join("_");
    if id_index == 0 || !person.chars().all(can_be_in_canvas_name) {
        return None;
    }
    let last_number_index = if upload > 0 { id_index + 1 } else { id_index };
    let feedback = format!("{}_feedback.html", parts[..=last_number_index].join("_"));
    let owner = Owner { site, person, id: parts[id_index].into(), is_late, feedback, upload };
    Some(SiteName { owner, own_name })
}

fn can_be_in_canvas_name(letter: char) -> bool {
    let is_punctuation = letter.is_ascii() && !letter.is_alphanumeric() && letter != '_';
    !letter.is_uppercase() && !is_punctuation
}

/// `jane.rs`, `jane.zip` or the folder `jane`.
fn other(name: &str, is_folder: bool) -> SiteName {
    let person = if is_folder { name } else { stem(name) };
    let own_name = if is_folder { "" } else { name };
    let feedback = format!("{person}.html");
    let owner = Owner { person: person.into(), feedback, ..Owner::default() };
    SiteName { owner, own_name: own_name.into() }
}

/// No site's number starts with a 0, as a month may.
pub fn number(text: &str) -> Option<u64> {
    if text.starts_with(['0', '+']) { None } else { text.parse().ok() }
}

/// A file's name without its ending. Notepad's `.rs.txt` counts as one ending.
pub fn stem(name: &str) -> &str {
    if name.to_ascii_lowercase().ends_with(".rs.txt") {
        return &name[..name.len() - ".rs.txt".len()];
    }
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Sites and browsers number a file whose name is taken: `main-2.rs`, `main(2).rs`, `main (2).rs`.
pub struct NumberedName {
    /// `main.rs`.
    pub original: String,
    /// 2, or 0 if the name has no number.
    pub copy: u64,
}

pub fn numbered(name: &str) -> NumberedName {
    let (stem, ending) = name.split_at(stem(name).len());
    let halves = match stem.strip_suffix(')') {
        Some(unclosed) => unclosed.rsplit_once('('),
        None => stem.rsplit_once('-'),
    };
    if let Some((start, digits)) = halves
        && let Some(copy) = number(digits)
    {
        return NumberedName { original: format!("{}{ending}", start.trim_end()), copy };
    }
    NumberedName { original: name.into(), copy: 0 }
}
