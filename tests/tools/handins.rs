//! Where `cargo mark` finds the sketch in a submission, and what it says when it cannot.

use crate::{Scratch, zip};
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use teacher_tools::mark::download::handin::{Handin, Rival};
use teacher_tools::mark::download::{self, Download};
use teacher_tools::mark::output::words;
use teacher_tools::mark::results::Remark;

const SKETCH: &str = "// é\nimpl MSButton {}\n";
const OTHER: &str = "impl MSButton { fn other() {} }\n";

pub fn open(downloads: &[PathBuf]) -> Result<Download, String> {
    download::open(downloads, env!("CARGO_TARGET_TMPDIR").as_ref())
}

/// What the submission of this name holds, or else why it is not marked.
fn handin(class: &Path, name: &str) -> Result<Handin, String> {
    let mut submissions = open(&[class.into()])?.submissions.into_iter();
    let submission = submissions.find(|one| one.identity.submission == name).expect(name);
    submission.handin.map_err(|reason| words::unmarked(&reason))
}

fn code(scratch: &Scratch, name: &str) -> Result<String, String> {
    handin(&scratch.0, name).map(|handin| handin.work.code)
}

#[test]
fn every_way_of_handing_in_gives_the_same_sketch() {
    let scratch = Scratch::new("handins");
    let sketch = SKETCH.as_bytes();
    let utf16 = format!("\u{feff}{SKETCH}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let litter: [(&str, &[u8]); 3] = [
        ("__MACOSX/game/src/main.rs", OTHER.as_bytes()),
        ("game/src/._main.rs", b"\0\x05"),
        ("game/target/debug/main.rs", OTHER.as_bytes()),
    ];
    for (path, bytes) in [
        ("any name.RS", sketch.to_vec()),
        ("notepad.rs.txt", format!("\u{feff}{}", SKETCH.replace('\n', "\r\n")).into()),
        ("spaces.zip", zip(&[("game /src/main.rs ", sketch)])),
        ("text/game.txt", sketch.to_vec()),
        ("again/main.rs-1.txt", sketch.to_vec()),
        ("mac.rs", SKETCH.replace('\n', "\r").into()),
        ("wide.rs", utf16),
        ("deep/a/b/src/main.rs", sketch.to_vec()),
        ("deep/a/b/src/old.rs", OTHER.into()),
        ("deep/a/b/tools/main.rs", b"fn main() {}".into()),
        ("deep/a/copy/main.rs", sketch.to_vec()),
        ("deep/stray.zip", b"no zip".into()),
        ("renamed/Minesweeper.rs", sketch.to_vec()),
        ("file.zip", zip(&[("work.rs", sketch)])),
        ("windows.zip", zip(&[("game\\src\\main.rs", sketch)])),
        ("litter.zip", zip(&[&litter[..], &[("./game/src/main.rs", sketch)]].concat())),
        ("site/upload.zip", zip(&[("inner.zip", &zip(&[("main.rs", sketch)]))])),
    ] {
        scratch.write(path, bytes);
    }
    let submissions = open(std::slice::from_ref(&scratch.0)).unwrap().submissions;
    assert_eq!(submissions.len(), std::fs::read_dir(&scratch.0).unwrap().count());
    for submission in submissions {
        let name = submission.identity.submission;
        assert_eq!(submission.handin.expect(&name).work.code, SKETCH, "{name}");
    }
    scratch.write("copies/a/main.rs", sketch);
    scratch.write("copies/b/main.rs", sketch);
    assert_eq!(handin(&scratch.0, "copies").unwrap().remarks, [Remark::Copies(2)]);
}

#[test]
fn a_missing_doubled_or_oversized_submission_has_its_reason() {
    let scratch = Scratch::new("reasons");
    scratch.write("two/a/main.rs", SKETCH);
    for (path, bytes, reason) in [
        ("essay.pdf", Vec::new(), "holds no .rs file, but it has essay.pdf"),
        ("none/notes.txt", Vec::new(), "holds no .rs file"),
        ("two/b/main.rs", OTHER.into(), "two different sketches, two/a/main.rs and two/b/main.rs"),
        ("cut.zip", zip(&[("main.rs", b"")])[..30].into(), "Cannot read cut.zip"),
        ("inner/cut.zip", b"no zip".into(), "Cannot read inner/cut.zip"),
        ("renamed.zip", b"Rar!\x1a\x07\x00".into(), "is a RAR archive"),
        ("seven.7z", b"7z".into(), "is a 7z archive"),
        ("rich.rs", br"{\rtf1\ansi impl MSButton \{\}}".into(), "not plain text, but RTF"),
        ("large.rs", vec![b' '; 500_001], "over 500 kB"),
        ("bomb.zip", zip(&[("main.rs", &vec![b' '; 2_000_000])]), "over 500 kB"),
    ] {
        scratch.write(path, bytes);
        let name = path.split('/').next().unwrap();
        let name = if name == "essay.pdf" { name } else { download::site::stem(name) };
        let error = code(&scratch, name).unwrap_err();
        assert!(error.contains(reason), "{path}: {error}");
    }
}

#[test]
fn modules_and_pictures_come_along_but_no_path_that_leads_out() {
    let scratch = Scratch::new("paths");
    let names = ["g/src/main.rs", "g/src/a/b.rs", "g/assets/c.png", "g/examples/extra/main.rs"];
    let outside = ["g/src/../../../d.rs", "g\\src\\..\\..\\..\\e.rs", "/f.rs", "g/assets/../g.png"];
    let files: Vec<_> =
        [names, outside].concat().into_iter().map(|name| (name, SKETCH.as_bytes())).collect();
    scratch.write("all.zip", zip(&files));
    let handin = handin(&scratch.0, "all").unwrap();
    assert!(handin.work.files.keys().eq(["assets/c.png", "src/a/b.rs"].map(Path::new)));
    assert!(handin.extra.unwrap().unwrap().files.contains_key(Path::new("assets/c.png")));
}

#[test]
fn a_name_keeps_its_accents_in_any_encoding() {
    for name in ["José Muñoz", "Zoë Müller", "François Lefèvre"] {
        let scratch = Scratch::new("encodings");
        let text = format!("//! Your name: {name}\n{}", crate::real_sketch());
        scratch.write("ansi.rs", encoding_rs::WINDOWS_1252.encode(&text).0);
        scratch.write("utf8.rs", &text);
        for file in ["ansi", "utf8"] {
            assert_eq!(handin(&scratch.0, file).unwrap().work.author().unwrap(), name);
        }
    }
}

#[test]
fn a_rival_is_a_file_of_the_same_upload_that_may_be_the_sketch() {
    let scratch = Scratch::new("rivals");
    for (student, other) in [("a", "main copy.rs"), ("b", "src/old.rs"), ("c", "game.7z")] {
        let main = if other.starts_with("src") { "src/main.rs" } else { "main.rs" };
        scratch.write(&format!("{student}/{main}"), SKETCH);
        scratch.write(&format!("{student}/{other}"), OTHER);
        let handin = handin(&scratch.0, student).unwrap();
        assert_eq!(handin.work.code, SKETCH);
        assert_eq!(handin.rival.as_ref().map(Rival::path), Some(&*format!("{student}/{other}")));
    }
    scratch.write("split/src/main.rs", format!("mod looks;\n{SKETCH}"));
    scratch.write("split/src/looks.rs", OTHER);
    assert!(handin(&scratch.0, "split").unwrap().rival.is_none());
}

#[test]
fn cargos_folder_is_passed_over_at_any_size() {
    let stored = zip::write::SimpleFileOptions::default();
    let stored = stored.compression_method(zip::CompressionMethod::Stored);
    let mut project = zip::ZipWriter::new(Cursor::new(Vec::new()));
    project.start_file("game/src/main.rs", stored).unwrap();
    project.write_all(SKETCH.as_bytes()).unwrap();
    project.start_file("game/target/debug/huge.rs", stored).unwrap();
    project.write_all(&vec![0; 60_000_000]).unwrap();
    let project = project.finish().unwrap().into_inner();

    let scratch = Scratch::new("target");
    scratch.write("folder/doe_1_7_game.zip", &project);
    let mut class = zip::ZipWriter::new(Cursor::new(Vec::new()));
    class.start_file("doe_1_7_game.zip", stored).unwrap();
    class.write_all(&project).unwrap();
    scratch.write("class.zip", class.finish().unwrap().into_inner());
    for download in ["folder", "class.zip"] {
        assert_eq!(handin(&scratch.0.join(download), "doe_1_7_game").unwrap().work.code, SKETCH);
    }
}

#[test]
fn a_later_download_hides_no_other_student_and_no_other_work() {
    let scratch = Scratch::new("two-downloads");
    let sketch = |name: &str| format!("//! Your name: {name}\nmod own; impl MSButton {{}}");
    let with_module = |module: &str| {
        zip(&[("src/main.rs", sketch("Cy Poe").as_bytes()), ("src/own.rs", module.as_bytes())])
    };
    for (folder, name, module) in [("first", "Ann Lee", "// 1"), ("late", "Bo Li", "// 2")] {
        scratch.write(&format!("{folder}/game.rs"), sketch(name));
        scratch.write(&format!("{folder}/main.zip"), with_module(module));
    }
    let downloads = ["first", "late"].map(|folder| scratch.0.join(folder));
    let class = teacher_tools::mark::download::open(&downloads, &scratch.0).unwrap();
    let names: Vec<&str> = class.identities().iter().map(|own| own.submission.as_str()).collect();
    assert_eq!(names, ["game", "game from late", "main", "main from late"]);
}
