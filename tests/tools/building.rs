//! Building a copy of the sketch.

use crate::build::{Compiler, Target, errors};
use crate::{Scratch, real_sketch};
use std::time::{Duration, Instant};

#[test]
#[ignore = "builds the library"]
fn importing_the_other_cell_is_an_error_with_its_line() {
    let (scratch, sketch) = (Scratch::new("cell"), real_sketch() + "use std::cell::Cell;\n");
    scratch.write("main.rs", &sketch);
    let compiler = Compiler::new(minesweeper::tools::ROOT.as_ref(), Target::Native).unwrap();
    let rustc = compiler.command(&scratch.0.join("main.rs"), &scratch.0.join("game"));
    let errors = errors(rustc, Instant::now() + Duration::from_secs(600)).unwrap();
    assert!(
        errors[0].message.contains("`Cell` is defined multiple times"),
        "{}",
        errors[0].rendered
    );
    assert_eq!(errors[0].line as usize, sketch.lines().count());
}
