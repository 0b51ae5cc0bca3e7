//! No manifest has the harness and the steps' files, so this is where they are linted.

use crate::build::{Compiler, Target};
use crate::{ALL, Scratch, assignment, root, succeed};
use std::process::Command;
use student_tools::checks::program::Sources;
use student_tools::checks::{Step, copy};

#[test]
#[ignore = "builds the library"]
fn clippy_finds_nothing_in_the_harness_and_the_steps() {
    let scratch = Scratch::new("clippy");
    let assignment = assignment(&ALL);
    let steps: Vec<&Step> = assignment.steps().iter().collect();
    let isolated = copy::isolated(&assignment.sketch);
    let sketch = copy::checked(&isolated, &steps, &copy::stand_ins(&steps));
    let checklist = &assignment.checklist;
    let sources = Sources { checklist, steps: &steps, sketch: &sketch, folder: &scratch.0 };
    sources.write().unwrap();

    let compiler = Compiler::new(root(), Target::Native).unwrap();
    let mut rustc = compiler.command(&sources.root(), &scratch.0.join("checked.rmeta"));
    sources.configure(&mut rustc);
    let mut clippy = Command::new("clippy-driver");
    clippy
        .args(rustc.get_args().filter(|&arg| arg != "-Awarnings" && arg != "--error-format=json"));
    clippy.envs(rustc.get_envs().filter_map(|(name, value)| Some((name, value?))));
    // The copy's `main` is never called, and a teacher's step may use what ours do not.
    clippy.args(["--emit=metadata", "-Dwarnings", "-Adead_code", "-Aunused_imports"]);
    // The line that is added to `setup` must fit any name of its parameter.
    clippy.arg("-Aclippy::redundant_field_names");
    succeed(clippy.current_dir(root()));
}
