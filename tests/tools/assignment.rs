//! assignment.toml and `--steps`.

use crate::starter_files::copy_of_project;
use crate::{ALL, Scratch, default_steps};
use teacher_tools::assignment::{Assignment, FILE, blank::blank};
use teacher_tools::root;

const WEIGHTED: &str = "title = \"Démineur\"\nout_of = 100\nskip = [\"flag-cap\"]\n
[steps]\nis_won = 2\nis_valid = 0.5\nmouse_pressed = 4\n";

struct Project(Scratch);

impl Project {
    fn new(name: &str) -> Project {
        let scratch = Scratch::new(name);
        copy_of_project(&scratch);
        Project(scratch)
    }

    fn open(&self, file: impl AsRef<[u8]>, steps: &[&str]) -> Result<Assignment, String> {
        self.0.write(FILE, file);
        Assignment::open(&self.0.0, &Vec::from_iter(steps.iter().map(Into::into)))
    }
}

fn summary(assignment: &Assignment) -> String {
    let Assignment { title, out_of, checklist, .. } = assignment;
    format!("{title} {out_of} {}", checklist.to_text().replace('\n', ", "))
}

#[test]
fn as_shipped_it_has_seven_steps_of_one_point() {
    let assignment = Assignment::open(root(), &[]).unwrap();
    assert_eq!(assignment.checklist.names(), default_steps());
    assert_eq!((assignment.out_of, assignment.checklist.is_weighted()), (7.0, false));
}

#[test]
fn the_flag_chooses_steps_and_they_keep_their_order() {
    let chosen = |list: &str| {
        Assignment::open(root(), &[list.into()]).map(|chosen| chosen.checklist.names().join(" "))
    };
    assert_eq!(chosen("is_won, MSButton::draw,is_won").unwrap(), "draw is_won");
    assert!(
        chosen("default,neighbors")
            .unwrap()
            .starts_with("set_mines is_valid neighbors count_mines m")
    );
    assert_eq!(chosen("all").unwrap(), ALL.join(" "));
    assert_eq!(
        chosen("setMines").unwrap_err(),
        "No step is named setMines. Did you mean set_mines?"
    );
    assert!(chosen(",").unwrap_err().contains("names no step"));

    let weighted = Project::new("chosen").open(WEIGHTED, &["is_valid,is_won,setup"]).unwrap();
    assert!(summary(&weighted).ends_with("step setup 1, step is_won 2, step is_valid 0.5, "));
}

#[test]
fn a_file_from_notepad_reads_like_a_clean_one() {
    let project = Project::new("notepad");
    let clean = summary(&project.open(WEIGHTED, &[]).unwrap());
    let steps = "step is_won 2, step is_valid 0.5, step mouse_pressed 4, ";
    assert_eq!(clean, format!("Démineur 100 rule Both, skip flag-cap, {steps}"));
    let windows = format!("\u{feff}{}", WEIGHTED.trim_end().replace('\n', " \r\n"));
    let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let ansi_comment = [b"# caf\xe9\r\n", WEIGHTED.as_bytes()].concat();
    for file in [windows.into_bytes(), little, big, ansi_comment] {
        assert_eq!(summary(&project.open(file, &[]).unwrap()), clean);
    }
    let error = project.open(b"title = \"D\xe9mineur\"\n[steps]\nis_won = 1", &[]).unwrap_err();
    assert!(error.starts_with("Line 1 of") && error.ends_with("as UTF-8."), "{error}");
}

#[test]
fn a_mistake_gets_its_line_and_the_near_spelling() {
    let project = Project::new("mistakes");
    for (right, wrong, line, words) in [
        ("title", "titel", 1, "Did you mean title?"),
        ("\"Démineur\"", "“Démineur”", 1, "straight ones"),
        ("\"Démineur\"", "Démineur", 1, "Cannot read `title = Démineur`"),
        ("\"Démineur\"", "\" \"", 1, "between quotes"),
        ("out_of", "outOf", 2, "Did you mean out_of?"),
        ("100", "\"100\"", 2, "no quotes"),
        ("100", "0", 2, "above 0"),
        ("flag-cap", "flag_cap", 3, "Did you mean flag-cap?"),
        ("flag-cap", "is_won", 3, "a step, not a check"),
        ("[\"flag-cap\"]", "\"flag-cap\"", 3, "must be a list"),
        ("[steps]", "[step]", 5, "Did you mean steps?"),
        ("[steps]", "", 6, "below the line [steps]"),
        ("is_won", "isWon", 6, "Did you mean is_won?"),
        ("is_won", "count_cats", 6, "no src/assignment/steps/count_cats.rs"),
        ("is_won = 2", "out_of = 2", 6, "above the line [steps]"),
        ("0.5", "0,5", 7, "as in 0.5"),
        ("0.5", "-1", 7, "from 0"),
        ("0.5", "nan", 7, "from 0"),
        ("mouse_pressed", "is_won", 8, "duplicate"),
    ] {
        let error = project.open(WEIGHTED.replace(right, wrong), &[]).unwrap_err();
        assert!(
            error.starts_with(&format!("Line {line} of {FILE}: ")) && error.contains(words),
            "{error}"
        );
    }
    assert!(project.open("", &[]).unwrap_err().contains("no step with points"));
    assert!(project.open("#".repeat(200_000), &[]).unwrap_err().contains("too large"));
}

#[test]
fn a_skipped_rule_leaves_the_instructions() {
    let project = Project::new("instructions");
    let sketch = |skip: &str| {
        let file =
            format!("skip = [{skip}]\n[steps]\nset_mines = 1\nmouse_pressed = 1\nis_won = 1");
        let assignment = project.open(file, &[]).unwrap();
        blank(&assignment.sketch, &assignment.checklist).unwrap()
    };
    let whole = sketch("");
    assert!(
        whole.lines().all(|line| !(line.contains("// ") && line.ends_with(']'))),
        "A tag is left"
    );
    for (name, words) in [
        ("flag-cap", "only as many flags as mines, which"),
        ("safe-first-press", "No button of `keep_clear`"),
        ("other-win-rules", "By `WinRule::Flags`"),
    ] {
        assert!(whole.contains(words) && !sketch(&format!("{name:?}")).contains(words), "{name}");
    }
    assert!(sketch("\"other-win-rules\"").contains("By `WinRule::Both`"));
}
