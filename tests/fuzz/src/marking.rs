//! What `cargo mark` reads from a course site.

use minesweeper::inside::readers::Reader;
use minesweeper::tools::mark::student::{StepMark, Student};
use minesweeper::tools::mark::{download::Download, site, worksheet::Worksheet};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;
use std::path::{Component, Path};

pub const READERS: [Reader; 2] = [
    (
        "class",
        &[
            b"doe_LATE_12_345_main-1.rs\ndoe_12_text.html\nLATE_anon_a1_7_cat.png",
            b"Jo Doe_47_assignsubmission_file_/src/main.rs\nBo_8_assignsubmission_file_a.rs.txt",
            b"a/Submitted files/Jo/Mines/Version 2/main.rs\na/Submitted files/Jo/assets/b.png",
            b"a-b-c/main.rs\na-b-d/extra/main.rs\nscores.csv\nmain(1).rs\nmain.rs",
        ],
        class,
    ),
    (
        "worksheet",
        &[b"Id,Name,Grade,Most,a,b\nParticipant 47,Jo,,7.00,\"x,y\",-\nP 8,Bo,1,7.00,,\n"],
        worksheet,
    ),
];

fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_)))
}

/// Each line is the name of a file in a class's zip.
fn class(bytes: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/class.zip");
    let mut zip = zip::ZipWriter::new(File::create(&path).unwrap());
    for name in String::from_utf8_lossy(bytes).lines() {
        if zip.start_file(name, zip::write::SimpleFileOptions::default()).is_ok() {
            write!(zip, "//! Your name: Jo Doe\nimpl MSButton {{}} {}", name.len()).unwrap();
        }
    }
    zip.finish().unwrap();
    let Ok(download) = Download::open(&path) else { return };
    let mut owners = BTreeSet::new();
    for submission in &download.submissions {
        let owner = &submission.owner;
        assert!(stays_inside(owner.feedback.as_ref()));
        assert!(
            owner.site == site::Site::Other
                || owners.insert((owner.site, &owner.person, &owner.id))
        );
        if let Ok(handin) = download.read(submission) {
            assert!(handin.sketch.files.iter().all(|file| stays_inside(&file.0)));
        }
    }
}

/// A worksheet that has been filled in reads again.
fn worksheet(bytes: &[u8]) {
    let owner = site::read("Jo_47_assignsubmission_file", true).0;
    let marks = vec![StepMark { failure: None, function: None }];
    let student = Student { owner, marks, ..Student::default() };
    let filled =
        |sheet: Worksheet| sheet.filled([(&student, 0.5)].into_iter(), &mut vec![]).unwrap();
    if let Ok(once) = Worksheet::new(bytes).map(filled) {
        assert!(Worksheet::new(&once).is_ok());
    }
}
