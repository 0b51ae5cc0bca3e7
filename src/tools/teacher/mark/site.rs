//! What a course site says in the name of a file or a folder.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Canvas,
    /// Its ids are not those of the gradebook.
    AnonymousCanvas,
    Moodle,
    #[default]
    Other,
}

/// Whose an entry of the download is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Owner {
    pub site: Site,
    /// The name that the site gives. For any other entry, its own without its ending.
    pub person: String,
    pub id: String,
    pub is_late: bool,
    /// The path in a zip by which the site delivers a page to this student.
    pub feedback: String,
    /// A later upload has a higher one.
    pub upload: u64,
}

impl Owner {
    pub fn is_from_canvas(&self) -> bool {
        matches!(self.site, Site::Canvas | Site::AnonymousCanvas)
    }
}

/// The owner of an entry, and the name that they gave it. That is empty for the site's own folder.
pub fn read(entry: &str, is_folder: bool) -> (Owner, String) {
    moodle(entry, is_folder).or_else(|| canvas(entry)).unwrap_or_else(|| {
        let person = if is_folder { entry } else { stem(entry) };
        let feedback = format!("{person}.html");
        let own = if is_folder { "" } else { entry };
        (Owner { person: person.into(), feedback, ..Owner::default() }, own.into())
    })
}

/// `Jane Doe_4711_assignsubmission_file`, perhaps with `_`, or with `_main.rs`.
fn moodle(entry: &str, is_folder: bool) -> Option<(Owner, String)> {
    let (start, rest) = entry.split_once("_assignsubmission_")?;
    let (person, id) = start.rsplit_once('_').filter(|(_, id)| number(id).is_some())?;
    // Before version 4.1, Moodle both writes and expects one more `_`.
    let end = if is_folder && rest.ends_with('_') { "_" } else { "" };
    let feedback = format!("{start}_assignsubmission_file{end}/feedback.html");
    let (site, own) = (Site::Moodle, rest.split_once('_').unwrap_or_default().1);
    let owner = Owner { site, person: person.into(), id: id.into(), feedback, ..Owner::default() };
    Some((owner, own.into()))
}

/// `doejane_12345_678901_main.rs`, `doejane_LATE_12345_text.html` or `anon_a1B2c_678901_main.rs`.
fn canvas(entry: &str) -> Option<(Owner, String)> {
    let parts: Vec<&str> = entry.split('_').collect();
    let (site, at) = match parts[..] {
        ["anon", ..] => (Site::AnonymousCanvas, 1),
        ["LATE", "anon", ..] => (Site::AnonymousCanvas, 2),
        _ => (Site::Canvas, parts.iter().position(|part| number(part).is_some())?),
    };
    let (upload, own) = match parts.get(at + 1..)? {
        [own @ ("text.html" | "link.html")] => (0, own.to_string()),
        [upload, own @ ..] if !own.is_empty() => (number(upload)?, own.join("_")),
        _ => return None,
    };
    let name: Vec<&str> = parts[..at].iter().copied().filter(|part| *part != "LATE").collect();
    let (person, id, is_late) = (name.join("_"), parts[at].into(), name.len() < at);
    let is_foreign =
        |it: char| it.is_uppercase() || (it.is_ascii() && !it.is_alphanumeric() && it != '_');
    let start = parts[..at + 1 + usize::from(upload > 0)].join("_");
    let feedback = format!("{start}_feedback.html");
    (at > 0 && !person.contains(is_foreign))
        .then_some((Owner { site, person, id, is_late, feedback, upload }, own))
}

/// No site's number starts with a 0, as a month may.
pub fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with(['0', '+']))
}

/// A file's name without its ending.
pub fn stem(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    if name.to_ascii_lowercase().ends_with(".rs.txt") { &stem[..stem.len() - 3] } else { stem }
}

/// `main.rs` and 2, for a later copy such as `main-2.rs`, `main(2).rs` or `main (2).rs`.
pub fn first_copy(name: &str) -> (String, u64) {
    let (stem, ending) = name.split_at(stem(name).len());
    let copy = stem.strip_suffix(')').map_or(stem.rsplit_once('-'), |it| it.rsplit_once('('));
    let copy = copy.and_then(|(first, copy)| Some((first.trim_end(), number(copy)?)));
    copy.map_or((name.into(), 0), |(first, copy)| (format!("{first}{ending}"), copy))
}
