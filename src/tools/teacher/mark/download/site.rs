//! What a course site says in the name of a file or a folder.

use crate::mark::results::{Owner, Site, UploadKind};

/// A smaller number before that of a typed text is taken for a part of a group's name.
const MIN_CANVAS_ID: u64 = 100;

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
        _ => (Site::Canvas, place_of_canvas_id(&parts)?),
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
    let id = parts[id_index].into();
    let upload_kind = upload_kind(&own_name);
    let owner = Owner { site, person, id, is_late, upload, upload_kind, ..Owner::default() };
    Some(SiteName { owner, own_name })
}

/// A group's name may have numbers too, as `team_1` does, and so may the start of a file's own
/// name. Canvas's two are the largest pair, or the last of several that are as large.
fn place_of_canvas_id(parts: &[&str]) -> Option<usize> {
    let numbers: Vec<Option<u64>> = parts.iter().map(|part| number(part)).collect();
    if let [.., "text.html" | "link.html"] = parts
        && let [.., before, Some(_), _] = numbers[..]
        && before.is_none_or(|number| number < MIN_CANVAS_ID)
    {
        return Some(parts.len() - 2);
    }
    let smaller_of_pair = |place: usize| Some(numbers[place]?.min((*numbers.get(place + 1)?)?));
    let first = (0..parts.len()).find(|&place| smaller_of_pair(place).is_some())?;
    let run = (first..parts.len()).take_while(|&place| smaller_of_pair(place).is_some());
    run.max_by_key(|&place| smaller_of_pair(place))
}

fn upload_kind(name: &str) -> UploadKind {
    let name = numbered(name).original.to_lowercase();
    if name.ends_with(".zip") {
        UploadKind::Zip
    } else if name.ends_with(".rs") || name.ends_with(".txt") {
        UploadKind::Code
    } else {
        UploadKind::Other
    }
}

/// The name by which "Re-Upload Submissions" finds the student. It takes the first two numbers for
/// the ids, so `team_1` becomes `team1`.
pub fn canvas_feedback_name(owner: &Owner, own_name: &str) -> String {
    let mut person = owner.person.replace('_', "");
    if !person.contains(|letter: char| !letter.is_ascii_digit()) {
        person.insert_str(0, "group");
    }
    format!("{person}_{}_{}_{own_name}", owner.id, owner.upload)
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
