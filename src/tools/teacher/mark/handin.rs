//! Finds the sketch in what one student handed in, and the files that go with it.

use super::entry::{self, Content, Entry, can_hold_a_sketch, ends, is_code, unreadable};
use super::site::first_copy;
use super::work::{Work, decode};
use std::io::Cursor;
use std::path::{Path, PathBuf};

const MAX_CODE_BYTES: u64 = 500_000;
/// A larger file that is no code, picture or zip is left out.
const MAX_OTHER_BYTES: u64 = 1_000_000;
/// For all that is read of a submission.
const MAX_BYTES: u64 = 50_000_000;
const MAX_ENTRIES: usize = 50_000;
/// A course site may put a student's zip into a zip of its own.
const MAX_ZIPS_DEEP: usize = 3;

pub struct Handin {
    pub sketch: Work,
    /// The version with other rules, in a folder or a file named `extra`. It is not marked.
    pub extra: Option<Result<Work, String>>,
}

pub fn read(entries: &[Entry]) -> Result<Handin, String> {
    let mut files = Files::default();
    entries.iter().try_for_each(|entry| files.add(entry.clone(), 0))?;
    files.read.sort_by(|a, b| (a.version, &a.parts).cmp(&(b.version, &b.parts)));
    let is_extra = |file: &&Entry| {
        let mut names = file.parts.iter().map(|part| first_copy(part).0.to_lowercase());
        names.any(|name| name == "extra" || name == "extra.rs")
    };
    let code = files.read.iter().filter(|file| is_code(file.name()));
    let (mut extra, code): (Vec<_>, Vec<_>) = code.partition(is_extra);
    if code.is_empty() {
        return Ok(Handin { sketch: files.sketch(extra)?, extra: None });
    }
    extra.retain(|file| is_sketch(file));
    let extra = (!extra.is_empty()).then(|| files.sketch(extra));
    Ok(Handin { sketch: files.sketch(code)?, extra })
}

fn is_sketch(file: &Entry) -> bool {
    decode(&file.bytes).contains("impl MSButton")
}

fn is_main(file: &Entry) -> bool {
    first_copy(file.name()).0.to_lowercase().starts_with("main.rs")
}

/// Only a path that passes this is ever written, so none can lead out of the work folder.
fn is_plain(file: &Entry) -> bool {
    let is_odd = |part: &String| part.contains('\\') || (cfg!(windows) && part.contains(':'));
    !file.parts.iter().any(|part| entry::is_litter(part) || is_odd(part))
        && file.folder().iter().all(|folder| entry::is_theirs(folder))
}

#[derive(Default)]
struct Files {
    read: Vec<Entry>,
    bytes: u64,
    /// The name of each file, also of those that are not read.
    names: Vec<String>,
    /// Why each zip or link was not read. A stray one should not cost the sketch its marks.
    problems: Vec<String>,
}

impl Files {
    fn add(&mut self, mut file: Entry, depth: usize) -> Result<(), String> {
        if let Content::Problem(why) = &file.content {
            self.problems.push(why.clone());
        }
        let (name, path) = (file.name(), file.parts.join("/"));
        let (Content::File(read), true) = (&file.content, !name.is_empty() && is_plain(&file))
        else {
            return Ok(());
        };
        self.names.push(name.into());
        if self.names.len() > MAX_ENTRIES {
            return Err(format!("It is too large: it has more than {MAX_ENTRIES} files."));
        }
        let is_needed = can_hold_a_sketch(name) || ends(name, ".png");
        let is_in_project = file.folder().iter().any(|it| it == "assets" || it == "src");
        let limit = match is_needed {
            true if is_code(name) => MAX_CODE_BYTES,
            true => MAX_BYTES.saturating_sub(self.bytes),
            false if is_in_project || ends(name, ".txt") => MAX_OTHER_BYTES,
            false => return Ok(()),
        };
        file.bytes = read(limit).map_err(|error| unreadable(&path, error))?;
        self.bytes += file.bytes.len() as u64;
        if self.bytes > MAX_BYTES {
            let limit = MAX_BYTES / 1_000_000;
            return Err(format!("It is too large: its code, assets and zips pass {limit} MB."));
        } else if ends(&path, ".zip") && depth < MAX_ZIPS_DEEP {
            let problem = self.add_zip(file, depth + 1).err();
            self.problems.extend(problem);
        } else if is_needed || file.bytes.len() as u64 <= limit {
            self.read.push(file);
        }
        Ok(())
    }

    fn add_zip(&mut self, zip: Entry, depth: usize) -> Result<(), String> {
        let files = entry::in_zip(Cursor::new(zip.bytes));
        for file in files.map_err(|error| unreadable(&zip.parts.join("/"), error))? {
            let path = format!("{}/{}", zip.path, file.path);
            let parts = [&zip.parts[..], &file.parts].concat();
            self.add(Entry { path, parts, version: zip.version, ..file }, depth)?;
        }
        Ok(())
    }

    /// The one sketch among these files, of which the latest is the last.
    fn sketch(&self, mut best: Vec<&Entry>) -> Result<Work, String> {
        for is_better in [is_sketch, is_main] {
            if best.iter().any(|file| is_better(file)) {
                best.retain(|file| is_better(file));
            }
        }
        let latest = *best.last().ok_or_else(|| self.why_there_is_no_sketch())?;
        let (code, count) = (decode(&latest.bytes), best.len());
        let rival = best.iter().rfind(|file| decode(&file.bytes) != code);
        let note = match rival {
            Some(other) if other.version == latest.version => {
                let both = [other, latest].map(|file| file.parts.join("/")).join(" and ");
                return Err(format!("It holds two different sketches, {both}. Keep one."));
            }
            Some(_) => format!("It holds {count} versions. The latest is marked: {}.", latest.path),
            None => format!("It holds {count} copies of the same sketch."),
        };
        if latest.bytes.len() as u64 > MAX_CODE_BYTES {
            let limit = MAX_CODE_BYTES / 1000;
            return Err(format!("It is too large: the sketch is over {limit} kB."));
        }
        let (note, has_rival) = ((count > 1).then_some(note), rival.is_some());
        Ok(Work { code, note, has_rival, files: self.files_of(latest) })
    }

    fn why_there_is_no_sketch(&self) -> String {
        // These are the names under which Canvas and Moodle save what is no file.
        match (self.names.first().map(String::as_str), self.names.len()) {
            _ if !self.problems.is_empty() => self.problems[0].clone(),
            (Some("text.html" | "onlinetext.html"), 1) => "Only typed text was handed in.".into(),
            (Some("link.html"), 1) => "Only a link was handed in.".into(),
            (Some(name), _) => format!("It holds no .rs file, but it has {name}."),
            (None, _) => "It holds no .rs file.".into(),
        }
    }

    /// What is beside the sketch, above it, and in the nearest folder `assets`.
    fn files_of(&self, sketch: &Entry) -> Vec<(PathBuf, Vec<u8>)> {
        let (folder, mut files) = (sketch.folder(), Vec::new());
        let mut above = (0..=folder.len()).map(|at| [&folder[..at], &["assets".into()]].concat());
        let assets = above.rfind(|it| self.read.iter().any(|file| file.parts.starts_with(it)));
        let is_sketch =
            |it: &Entry| is_code(it.name()) && (is_main(it) || it.parts == sketch.parts);
        for file in self.read.iter().filter(|it| !is_sketch(it)) {
            let mut add = |top: &str, rest: &[String]| {
                files.push((Path::new(top).join(PathBuf::from_iter(rest)), file.bytes.clone()));
            };
            let in_assets = assets.as_ref().and_then(|assets| file.parts.strip_prefix(&assets[..]));
            let is_above = !is_code(file.name()) && folder.starts_with(file.folder());
            match (in_assets, file.parts.strip_prefix(folder)) {
                (Some(rest), _) => add("assets", rest),
                // A site has no folders, and numbers a file that is uploaded again.
                (_, Some([name])) if folder.last().is_none_or(|it| it != "src") => {
                    for name in [name.clone(), first_copy(name).0] {
                        add(if is_code(&name) { "src" } else { "assets" }, &[name]);
                    }
                }
                (_, Some(rest)) => add("src", rest),
                _ if is_above => add("", &[file.name().into()]),
                _ => {}
            }
        }
        files
    }
}
