//! Where `cargo mark` finds the sketch in a submission, and what it says when it cannot.

use crate::{Scratch, download, handin, zip};
use std::path::Path;

const SKETCH: &str = "// é\nimpl MSButton {}\n";
const OTHER: &str = "impl MSButton { fn other() {} }\n";

fn code(scratch: &Scratch, entry: &str) -> Result<String, String> {
    handin(&scratch.0, entry).map(|handin| handin.sketch.code)
}

#[test]
fn every_way_of_handing_in_gives_the_same_sketch() {
    let (scratch, sketch) = (Scratch::new("handins"), SKETCH.as_bytes());
    let utf16 = format!("\u{feff}{SKETCH}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let litter: [(&str, &[u8]); 3] = [
        ("__MACOSX/game/src/main.rs", OTHER.as_bytes()),
        ("game/src/._main.rs", b"\0\x05"),
        ("game/target/debug/main.rs", OTHER.as_bytes()),
    ];
    for (path, bytes) in [
        ("any name (1).RS", sketch.to_vec()),
        ("notepad.rs.txt", format!("\u{feff}{}", SKETCH.replace('\n', "\r\n")).into()),
        ("spaces.zip", zip(&[("game /src/main.rs ", sketch)])),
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
    let (names, _) = download::open(&scratch.0).unwrap();
    assert_eq!(names.len(), std::fs::read_dir(&scratch.0).unwrap().count());
    for name in names.into_iter().map(|it| it.name) {
        assert_eq!(code(&scratch, &name).as_deref(), Ok(SKETCH), "{name}");
    }
    assert!(handin(&scratch.0, "deep").unwrap().sketch.note.unwrap().contains("2 copies"));
}

#[test]
fn a_missing_doubled_or_oversized_submission_has_its_reason() {
    let scratch = Scratch::new("reasons");
    scratch.write("two/a/main.rs", SKETCH);
    for (path, bytes, reason) in [
        ("essay.pdf", Vec::new(), "holds no .rs file, but it has essay.pdf"),
        ("none/notes.txt", Vec::new(), "holds no .rs file"),
        ("two/b/main.rs", OTHER.into(), "two different sketches, a/main.rs and b/main.rs"),
        ("cut.zip", zip(&[("main.rs", b"")])[..30].into(), "Cannot read cut.zip"),
        ("inner/cut.zip", b"no zip".into(), "Cannot read cut.zip"),
        ("large.rs", vec![b' '; 500_001], "over 500 kB"),
        ("bomb.zip", zip(&[("main.rs", &vec![b' '; 2_000_000])]), "over 500 kB"),
    ] {
        scratch.write(path, bytes);
        let name = path.split('/').next().unwrap().trim_end_matches(".zip").trim_end_matches(".rs");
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
        [names, outside].concat().into_iter().map(|it| (it, SKETCH.as_bytes())).collect();
    scratch.write("all.zip", zip(&files));
    let handin = handin(&scratch.0, "all").unwrap();
    let paths: Vec<_> = handin.sketch.files.iter().map(|file| &file.0).collect();
    assert_eq!(paths, ["assets/c.png", "src/a/b.rs"].map(Path::new));
    assert_eq!(handin.extra.unwrap().unwrap().files[0].0, Path::new("assets/c.png"));
}
