//! A teacher changes the game's rules, and adds a step, as the manual says.

use crate::build::{Compiler, Target};
use crate::edits::{Edit, edited};
use crate::starter_files::copy_of_project;
use crate::{Scratch, read_text, real_sketch, root};
use teacher_tools::assignment::{Assignment, FILE};
use teacher_tools::starter::try_answer_key;

/// A copy of the project with this sketch, and with the line for `skip` replaced.
fn try_key(scratch: &Scratch, sketch: &str, skip: &str) -> Result<(), String> {
    scratch.write("src/main.rs", sketch);
    scratch.write(FILE, read_text(FILE).unwrap().replace("\nskip = []", &format!("\n{skip}")));
    try_answer_key(&Compiler::new(root(), Target::Native)?, &Assignment::open(&scratch.0, &[])?)
}

#[test]
#[ignore = "builds the library"]
fn each_usual_simplification_stops_with_the_line_that_allows_it() {
    let scratch = Scratch::new("simpler");
    copy_of_project(&scratch);
    let no_cap = Edit("toggle_flag", "game.num_flags.get() < game.settings.mines", "true");
    let any_first_press = [
        Edit("set_mines", " && !keep_clear.contains(&button)", ""),
        Edit("click", "&self.safe_zone(row, col)", ""),
    ];
    let only_clear = Edit("is_won", "", "self.num_open.get() == self.num_safe()");

    // Each change is added to those before it, and so is its name.
    let first = no_cap.apply(&real_sketch());
    let second = edited(&first, &any_first_press).replace(", keep_clear: &[&MSButton]", "");
    let third =
        only_clear.apply(&second).replace("WinRule = WinRule::Both", "WinRule = WinRule::Clear");
    let mut skip = "skip = []".to_string();
    for (sketch, name) in
        [(&first, "flag-cap"), (&second, "safe-first-press"), (&third, "other-win-rules")]
    {
        let error = try_key(&scratch, sketch, &skip).unwrap_err();
        assert!(error.contains(&format!("fails the check \"{name}\"")), "{error}");
        skip = error.lines().next_back().unwrap().trim().into();
    }
    assert_eq!(skip, r#"skip = ["flag-cap", "safe-first-press", "other-win-rules"]"#);
    assert_eq!(try_key(&scratch, &third, &skip), Ok(()));

    let other_constant = try_key(&scratch, &only_clear.apply(&second), &skip).unwrap_err();
    assert!(other_constant.contains("set WIN_RULE"), "{other_constant}");
}

#[test]
#[ignore = "builds the library"]
fn a_step_that_the_blank_sketch_passes_is_refused() {
    let scratch = Scratch::new("free");
    copy_of_project(&scratch);
    let error = try_key(&scratch, &real_sketch(), r#"skip = ["on-the-board"]"#).unwrap_err();
    assert!(error.starts_with("A student who writes nothing would pass is_valid."), "{error}");
}

/// Does to a copy of the project what the manual's "Add a step" says.
pub fn add_the_manuals_step(scratch: &Scratch) {
    let page = read_text("assets/docs/assignment.md").unwrap();
    let section = page.split_once("## Add a step").unwrap().1.split("\n## ").next().unwrap();
    let blocks = section.split("```").skip(1).step_by(2);
    let blocks: Vec<&str> = blocks.map(|block| block.split_once('\n').unwrap().1).collect();
    let [function, file, line] = blocks[..] else { panic!("{blocks:?}") };
    assert!(file.lines().count() <= 28);
    copy_of_project(scratch);
    scratch.write(
        "src/main.rs",
        real_sketch().replacen("impl Game {\n", &format!("impl Game {{\n{function}"), 1),
    );
    scratch.write("src/assignment/steps/count_flags.rs", file);
    scratch.write(FILE, read_text(FILE).unwrap() + line);
}

#[test]
#[ignore = "builds the library"]
fn the_manuals_own_step_passes_its_answer_key() {
    let scratch = Scratch::new("own-step");
    add_the_manuals_step(&scratch);
    let assignment = Assignment::open(&scratch.0, &[]).unwrap();
    assert_eq!(assignment.checklist.names().last(), Some(&"count_flags"));
    assert_eq!(
        try_answer_key(&Compiler::new(root(), Target::Native).unwrap(), &assignment),
        Ok(())
    );
}
