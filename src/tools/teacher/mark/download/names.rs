//! Decides whose each submission is.
//!
//! The name that a site or the teacher gave a file always decides. Google Classroom gives none, so
//! its files are *nameless*, and only the sketch's first line says whose they are.

use super::Submission;
use super::site::numbered;
use crate::mark::results::{Owner, Remark, Site, Unmarked};
use unicode_normalization::UnicodeNormalization;

/// `main.rs`, or one of several such as `game.zip` and `game(1).zip`.
pub fn is_nameless(owner: &Owner, all: &[Owner]) -> bool {
    // With an ending, since `numbered` takes a file's name.
    let original =
        |owner: &Owner| numbered(&format!("{}.rs", owner.person.to_lowercase())).original;
    let is_copy = |other: &Owner| other.person.ends_with(')') && original(other) == original(owner);
    let has_copy = all.iter().any(|other| is_copy(other) && is_numbered(other));
    owner.site == Site::Other && (original(owner) == "main.rs" || has_copy)
}

fn is_numbered(owner: &Owner) -> bool {
    numbered(&format!("{}.rs", owner.person)).copy > 0
}

/// What one submission says of its student.
struct Signed {
    /// From the sketch's first line.
    author: Option<String>,
    code: String,
}

/// Sets the name of each student, and takes the work away where the student is not clear.
pub fn settle(submissions: &mut [Submission]) {
    let all: Vec<Signed> = submissions.iter().map(signed).collect();
    for (index, submission) in submissions.iter_mut().enumerate() {
        let own = &all[index];
        let mut namesakes = Vec::new();
        for (other_index, other) in all.iter().enumerate() {
            if other_index != index && is_same_name(&own.author, &other.author) {
                namesakes.push(other);
            }
        }
        if submission.identity.is_nameless {
            settle_nameless(submission, own, &namesakes);
        } else if let Some(author) = &own.author {
            settle_named(submission, author, !namesakes.is_empty());
        }
    }
}

fn signed(submission: &Submission) -> Signed {
    let work = submission.handin.as_ref().ok().map(|handin| &handin.work);
    Signed {
        author: work.and_then(|work| work.author()),
        code: work.map(|work| work.code.clone()).unwrap_or_default(),
    }
}

fn settle_nameless(submission: &mut Submission, own: &Signed, namesakes: &[&Signed]) {
    if submission.handin.is_err() {
        return;
    }
    let Some(author) = &own.author else {
        submission.handin = Err(Unmarked::NoName);
        return;
    };
    submission.identity.name = author.clone();
    // They may be two versions, or two students. With the same code, the mark is the same anyway.
    if namesakes.iter().any(|other| other.code != own.code) {
        submission.handin = Err(Unmarked::SharedName(author.clone()));
    }
}

/// The typed name is only shown, since it reads better than `doejane`. The mark never follows it.
fn settle_named(submission: &mut Submission, author: &str, is_shared: bool) {
    let owner = &submission.identity.owner;
    let fits = is_spelled_in(author, &owner.person);
    let is_shown = match owner.site {
        // Moodle gives the whole name, or hides it on purpose.
        Site::Moodle | Site::AnonymousCanvas => return,
        Site::Canvas => fits && !is_shared,
        // A file may be named `jd` or `period3-07`, which says nothing against any name.
        Site::Other => !is_shared,
    };
    if is_shown {
        submission.identity.name = author.into();
    } else if !fits && let Ok(handin) = &mut submission.handin {
        handin.remarks.push(Remark::NamesSomeoneElse(author.into()));
    }
}

/// Whether each word of "Jane Doe" is in a name such as `doejane`.
fn is_spelled_in(author: &str, person: &str) -> bool {
    let person = plain_letters(person);
    author.split([' ', '-']).all(|word| person.contains(&plain_letters(word)))
}

fn is_same_name(first: &Option<String>, second: &Option<String>) -> bool {
    match (first, second) {
        (Some(first), Some(second)) => first.to_lowercase() == second.to_lowercase(),
        _ => false,
    }
}

/// In lower case, and without accents.
fn plain_letters(name: &str) -> String {
    name.to_lowercase().nfd().filter(|letter| letter.is_alphabetic()).collect()
}
