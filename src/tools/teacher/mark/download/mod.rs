//! Reads the downloads: who has handed in, and which sketch is theirs.
//!
//! Read the files in this order:
//!
//! | File | Job |
//! |---|---|
//! | `site` | What a course site says in the name of a file. |
//! | `file` | The files of a folder or a zip, in one form. |
//! | `sort` | Sorts those of one download into a *pile* for each student. |
//! | `unpack` | Reads the files of one pile. |
//! | `handin` | Chooses the sketch among them. |
//! | `names` | Decides whose each submission is, also a *nameless* one such as `main(3).rs`. |

mod file;
pub mod handin;
mod names;
pub mod site;
mod sort;
mod unpack;

use super::results::{Identity, Owner, Site, Unmarked};
use super::work::fingerprint;
use handin::Handin;
use sort::Pile;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub struct Download {
    /// In the order of their names.
    pub submissions: Vec<Submission>,
    /// The names of the files that are no student's.
    pub skipped: Vec<String>,
}

pub struct Submission {
    pub identity: Identity,
    pub handin: Result<Handin, Unmarked>,
}

impl Download {
    pub fn identities(&self) -> Vec<&Identity> {
        self.submissions.iter().map(|submission| &submission.identity).collect()
    }
}

/// Reads these zips and folders as one class. `scratch` is a folder for temporary files.
pub fn open(downloads: &[PathBuf], scratch: &Path) -> Result<Download, String> {
    let mut named: Vec<Pile> = Vec::new();
    let mut submissions: Vec<Submission> = Vec::new();
    let mut skipped = Vec::new();
    for (place, download) in downloads.iter().enumerate() {
        let sorted = sort::by_student(download)?;
        skipped.extend(sorted.skipped);
        let owners: Vec<Owner> = sorted.piles.iter().map(|pile| pile.owner.clone()).collect();
        let from_earlier_downloads = submissions.len();
        for mut pile in sorted.piles {
            for file in &mut pile.files {
                file.upload.download = place;
                if downloads.len() > 1 {
                    file.path = format!("{}/{}", file_name(download), file.path);
                }
            }
            if names::is_nameless(&pile.owner, &owners) {
                // The `main.rs` of another download is another student's, unless it is the same.
                if place > 0 {
                    rename_after(download, &mut pile);
                }
                let submission = read(pile, true, scratch);
                let earlier = &submissions[..from_earlier_downloads];
                if !earlier.iter().any(|other| has_same_sketch(other, &submission)) {
                    submissions.push(submission);
                }
            } else if let Some(known) = named.iter_mut().find(|known| known.key() == pile.key()) {
                if have_other_authors(known, &pile, scratch) {
                    rename_after(download, &mut pile);
                    named.push(pile);
                } else {
                    known.merge(pile);
                }
            } else {
                named.push(pile);
            }
        }
    }
    submissions.extend(named.into_iter().map(|pile| read(pile, false, scratch)));
    submissions.sort_by_cached_key(|submission| {
        let name = &submission.identity.submission;
        (name.to_lowercase(), name.clone())
    });
    names::settle(&mut submissions);
    Ok(Download { submissions, skipped })
}

fn read(pile: Pile, is_nameless: bool, scratch: &Path) -> Submission {
    let handin = handin::read(&pile.files, scratch);
    let version = version(&pile, handin.as_ref().ok());
    let mut owner = pile.owner;
    // The latest file may be a module, and the feedback belongs with the sketch.
    if let Ok(handin) = &handin
        && owner.is_from_canvas()
    {
        owner.upload = handin.upload;
        owner.upload_kind = handin.upload_kind;
    }
    let name = owner.person.clone();
    let identity = Identity { submission: pile.name, name, owner, is_nameless, version };
    Submission { identity, handin }
}

/// The fingerprint of the code, or of the files' names if there is no sketch.
fn version(pile: &Pile, handin: Option<&Handin>) -> String {
    let mut texts = BTreeSet::new();
    if let Some(handin) = handin {
        texts.insert(handin.work.code.clone());
        texts.extend(handin.work.modules().map(|(_, code)| code));
    } else {
        for file in &pile.files {
            texts.insert(format!("{} {} {}", pile.name, file.upload.number, file.parts.join("/")));
        }
    }
    fingerprint(String::from_iter(texts).as_bytes())
}

/// `main from late.zip`, so that its row and its page have names of their own.
fn rename_after(download: &Path, pile: &mut Pile) {
    pile.name = format!("{} from {}", pile.name, file_name(download));
    pile.owner.person = pile.name.clone();
    pile.owner.feedback = format!("{}.html", pile.name);
}

fn file_name(download: &Path) -> String {
    download.file_name().unwrap_or_default().display().to_string()
}

fn has_same_sketch(first: &Submission, second: &Submission) -> bool {
    first.handin.is_ok() && first.identity.version == second.identity.version
}

/// Where no site names the files, two students may each have called theirs `game.rs`.
fn have_other_authors(first: &Pile, second: &Pile, scratch: &Path) -> bool {
    let author = |pile: &Pile| {
        let handin = handin::read(&pile.files, scratch).ok()?;
        Some(handin.work.author()?.to_lowercase())
    };
    first.owner.site == Site::Other
        && author(first).zip(author(second)).is_some_and(|(first, second)| first != second)
}
