//! What `cargo mark` reads from a course site, and from students.

use minesweeper::inside::readers::Reader;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;
use std::path::{Component, Path};
use std::sync::LazyLock;
use teacher_tools::assignment::Assignment;
use teacher_tools::mark::download::{self, site};
use teacher_tools::mark::marker::{confine, draft::Draft, outline::Outline, reading};
use teacher_tools::mark::output::worksheet::Worksheet;
use teacher_tools::mark::results::{Identity, Marks, Site, StepMark, Student};
use teacher_tools::mark::{starter_steps, work};

static ASSIGNMENT: LazyLock<Assignment> =
    LazyLock::new(|| Assignment::open(teacher_tools::root(), &["all".into()]).unwrap());

pub const READERS: [Reader; 5] = [
    (
        "name",
        &[
            b"de_la_cruz_LATE_12_345_my_game-1.rs.txt",
            b"LATE_anon_a1_text.html",
            b"Jo Doe_47_assignsubmission_file_main (2).rs",
        ],
        name,
    ),
    (
        "archive",
        &[b"PK\x03\x04\n\0\0\0\0\0\0\0!\0\0\0\0\0\0\0\0\0\0\0\0\0\x04\0\0\0a.rs\
            PK\x01\x02\n\0\n\0\0\0\0\0\0\0!\0\0\0\0\0\0\0\0\0\0\0\0\0\x04\0\
            \0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0a.rs\
            PK\x05\x06\0\0\0\0\x01\0\x01\0\x32\0\0\0\"\0\0\0\0\0"],
        archive,
    ),
    (
        "sketch",
        &[
            b"//! Your name: Jo\nstruct Game { a: u8 }\nimpl Game {\n    fn setup(a: u8) {}\n    \
              fn is_won(&self) -> bool { get_time() > x.elapsed() /* } */ }\n}\nfn main() {}",
            b"#![a]\nimpl MSButton {\n    fn mouse_pressed(&self) { a(\"b\", 'c') }}\n}\nmod b;",
            b"#[path = \"a\"] include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../b\"))",
        ],
        sketch,
    ),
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

/// A name that is read as a site's gives a name for the feedback that the site takes for the same
/// student's.
fn name(bytes: &[u8]) {
    let name = String::from_utf8_lossy(bytes).replace('/', "");
    site::numbered(&name);
    for is_folder in [false, true] {
        let site::SiteName { owner, own_name } = site::read(&name, is_folder);
        assert!(name.ends_with(&own_name));
        if owner.site == Site::Moodle || owner.upload > 0 {
            let back = site::read(owner.feedback.split('/').next().unwrap(), is_folder).owner;
            assert_eq!((back.site, back.id), (owner.site, owner.id));
        }
    }
}

/// The bytes are a class's zip, and then one student's.
fn archive(bytes: &[u8]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/archive");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("a.zip"), bytes).unwrap();
    read_class(&folder.join("a.zip"));
    read_class(&folder);
}

/// All that is done to a sketch's text before the compiler sees it.
fn sketch(bytes: &[u8]) {
    let handed_in = work::decode(bytes);
    let code = reading::repair_pasting(&handed_in).code;
    assert_eq!(code.matches('\n').count(), handed_in.matches('\n').count());
    let sketch = work::Work { code, ..Default::default() };
    let teachers = Outline::new("struct Game {}\nimpl Game { fn setup() { Game {} } fn a() {} }");
    sketch.author();
    reading::has_recursion(&sketch);
    reading::needlessly_public(&sketch, &teachers);
    let own = Outline::new(&confine::confine(&sketch, "work".as_ref()).work.code);
    for item in &own.items {
        own.excerpt(item);
    }
    let mut draft = Draft::new(&own, &teachers, ASSIGNMENT.steps());
    draft.text();
    draft.start_again_with_teachers_types();
    draft.text();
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
    read_class(&path);
}

fn read_class(path: &Path) {
    let scratch = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/unpacked");
    let Ok(mut download) = download::open(&[path.into()], &scratch) else { return };
    let _ = starter_steps::require_same(&mut download.submissions, &ASSIGNMENT);
    let mut owners = BTreeSet::new();
    for submission in &download.submissions {
        let owner = &submission.identity.owner;
        assert!(stays_inside(owner.feedback.as_ref()));
        assert!(
            !owner.is_from_canvas()
                || stays_inside(site::canvas_feedback_name(owner, "main.rs").as_ref())
        );
        assert!(owner.site == Site::Other || owners.insert((owner.site, &owner.person, &owner.id)));
        if let Ok(handin) = &submission.handin {
            assert!(handin.work.files.keys().all(|path| stays_inside(path)));
        }
    }
}

/// A worksheet that has been filled in reads again.
fn worksheet(bytes: &[u8]) {
    let owner = site::read("Jo_47_assignsubmission_file", true).owner;
    let steps = vec![StepMark { worth: 1.0, ..StepMark::default() }];
    let students = [Student::new(
        Identity { owner, ..Identity::default() },
        Ok(Marks { steps, ..Marks::default() }),
    )];
    let filled = |sheet: Worksheet| sheet.filled(&students, &mut vec![]).unwrap();
    if let Ok(once) = Worksheet::new(bytes).map(filled) {
        assert!(Worksheet::new(&once).is_ok());
    }
}
