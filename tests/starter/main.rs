//! The students' project. The tests in `proof` build it, so they run only when asked:
//! `cargo test --test starter -- --ignored`.

#[path = "../../src/tools/starter/manifest.rs"]
mod manifest;
#[path = "../../src/tools/starter/project.rs"]
mod project;
#[path = "../../src/tools/starter/source.rs"]
mod source;
#[path = "../../src/tools/starter/steps.rs"]
mod steps;

mod edits;
mod generator;
mod proof;

use std::path::PathBuf;
use std::{env, fs, process};

fn real_sketch() -> String {
    project::read_text("src/main.rs").unwrap()
}

/// The real body of one of the sketch's functions.
fn real_body(name: &str) -> String {
    let sketch = real_sketch();
    sketch[source::body(&sketch, name).unwrap()].into()
}

/// An empty folder outside the repository, whose settings cargo would otherwise inherit.
struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Scratch {
        let folder = env::temp_dir().join(format!("minesweeper-{name}-{}", process::id()));
        fs::create_dir(&folder).unwrap();
        Scratch(folder)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
