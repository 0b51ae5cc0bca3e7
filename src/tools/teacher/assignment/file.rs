//! Reads assignment.toml. Each mistake gets a sentence with its line.

use super::spelling::suggestion;
use std::ops::Range;
use student_tools::checks::Step;
use student_tools::shared::source::line_at;
use toml_edit::{Document, Item, TableLike, TomlError};

pub const FILE: &str = "src/assignment/assignment.toml";

const KEYS: [&str; 4] = ["title", "out_of", "skip", "steps"];
const MAX_BYTES: usize = 100_000;
const MAX_POINTS: f64 = 1_000_000.0;
const MAX_TITLE_CHARS: usize = 200;

/// What the file says.
pub struct AssignmentFile {
    pub title: String,
    pub out_of: Option<f64>,
    pub skip: Vec<String>,
    pub steps: Vec<Step>,
}

/// `all_steps` are those that have a file.
pub fn read(bytes: &[u8], all_steps: &[Step]) -> Result<AssignmentFile, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("{FILE} is over {} kB, which is too large.", MAX_BYTES / 1000));
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let reader = TomlReader { text: &text, all_steps };
    let document = Document::parse(&*text).map_err(|error| reader.syntax_error(&error))?;
    reader.read(document.as_table())
}

struct TomlReader<'a> {
    text: &'a str,
    all_steps: &'a [Step],
}

/// A key of the file, with its value.
struct TomlEntry<'a> {
    name: &'a str,
    value: &'a Item,
    place: Option<Range<usize>>,
}

fn entries(table: &dyn TableLike) -> Vec<TomlEntry<'_>> {
    let place = |name| table.key(name).and_then(|key| key.span());
    table.iter().map(|(name, value)| TomlEntry { name, value, place: place(name) }).collect()
}

impl TomlReader<'_> {
    fn read(&self, table: &dyn TableLike) -> Result<AssignmentFile, String> {
        let title = "Minesweeper".into();
        let mut written =
            AssignmentFile { title, out_of: None, skip: Vec::new(), steps: Vec::new() };
        for entry in entries(table) {
            match entry.name {
                "title" => written.title = self.title(&entry)?,
                "out_of" => written.out_of = Some(self.out_of(&entry)?),
                "skip" => written.skip = self.skip(&entry)?,
                "steps" => written.steps = self.steps(&entry)?,
                name if self.all_steps.iter().any(|step| step.name == name) => {
                    let cure = "It belongs below the line [steps].";
                    return Err(self.error(&entry.place, &format!("{name} is a step. {cure}")));
                }
                name => {
                    let sentence =
                        format!("There is no setting {name}. {}", suggestion(name, &KEYS));
                    return Err(self.error(&entry.place, &sentence));
                }
            }
        }
        if written.steps.iter().all(|step| step.points == 0.0) {
            return Err(format!(
                "{FILE} has no step with points. Below [steps], write: is_valid = 1"
            ));
        }
        Ok(written)
    }

    fn title(&self, entry: &TomlEntry) -> Result<String, String> {
        let title = entry.value.as_str().unwrap_or_default().trim();
        let mistake = if title.is_empty() || title.contains(char::is_control) {
            "The title must be one line between quotes, as in: title = \"Minesweeper\"".into()
        } else if title.contains(char::REPLACEMENT_CHARACTER) {
            "A letter of the title cannot be read. Save the file as UTF-8.".into()
        } else if title.chars().count() > MAX_TITLE_CHARS {
            format!("The title is over {MAX_TITLE_CHARS} characters long.")
        } else {
            return Ok(title.into());
        };
        Err(self.error(&entry.place, &mistake))
    }

    fn out_of(&self, entry: &TomlEntry) -> Result<f64, String> {
        let sentence = "out_of must be a number above 0 and at most a million, with no quotes, \
            as in: out_of = 100";
        points(entry.value).filter(|&points| points > 0.0).ok_or(self.error(&entry.place, sentence))
    }

    fn skip(&self, entry: &TomlEntry) -> Result<Vec<String>, String> {
        let not_a_list =
            "skip must be a list of names between quotes, as in: skip = [\"flag-cap\"]";
        let known: Vec<&str> =
            self.all_steps.iter().flat_map(|step| &step.check_names).map(String::as_str).collect();
        let mut names = Vec::new();
        for value in entry.value.as_array().ok_or(self.error(&entry.place, not_a_list))? {
            let name = value.as_str().ok_or(self.error(&value.span(), not_a_list))?;
            if self.all_steps.iter().any(|step| step.name == name) {
                let cure = "To leave it out, delete its line below [steps].";
                return Err(
                    self.error(&value.span(), &format!("{name} is a step, not a check. {cure}"))
                );
            } else if !known.contains(&name) {
                let sentence = format!("No check is named {name}. {}", suggestion(name, &known));
                return Err(self.error(&value.span(), &sentence));
            }
            names.push(name.into());
        }
        Ok(names)
    }

    fn steps(&self, entry: &TomlEntry) -> Result<Vec<Step>, String> {
        let not_a_table = "Write [steps] on a line of its own, and below it a line for each \
            step, such as: is_valid = 1";
        let table = entry.value.as_table_like().ok_or(self.error(&entry.place, not_a_table))?;
        entries(table).iter().map(|entry| self.step(entry)).collect()
    }

    fn step(&self, entry: &TomlEntry) -> Result<Step, String> {
        let name = entry.name;
        let Some(step) = self.all_steps.iter().find(|step| step.name == name) else {
            return Err(self.error(&entry.place, &self.why_no_step(name)));
        };
        let Some(points) = points(entry.value) else {
            let rule = "A step's points must be a number from 0 to a million, with no quotes";
            return Err(self.error(&entry.place, &format!("{rule}, as in: {name} = 2")));
        };
        Ok(Step { points, ..step.clone() })
    }

    fn why_no_step(&self, name: &str) -> String {
        if KEYS.contains(&name) {
            return format!("{name} belongs above the line [steps].");
        }
        let names: Vec<&str> = self.all_steps.iter().map(|step| step.name.as_str()).collect();
        let file = format!("{}/{name}.rs", Step::FOLDER);
        format!("No step is named {name}, since there is no {file}. {}", suggestion(name, &names))
    }

    fn syntax_error(&self, error: &TomlError) -> String {
        let start = error.span().unwrap_or_default().start;
        let line = self.text.lines().nth(line_at(self.text, start) - 1).unwrap_or_default().trim();
        let value = line.split_once('=').map_or("", |(_, value)| value.trim());
        let cause = if line.contains(['“', '”', '„']) {
            "It has a word processor's quotes. Type straight ones: \"".into()
        } else if value.contains(',') && value.replace(',', ".").parse::<f64>().is_ok() {
            format!("A number takes a point, as in {}", value.replace(',', "."))
        } else if line.contains('\0') {
            "It is not plain text. Save the file as UTF-8.".into()
        } else {
            let shown: String = line.chars().take(80).collect();
            format!("Cannot read `{shown}`: {}.", error.message().trim().replace('\n', ", "))
        };
        self.error(&error.span(), &cause)
    }

    fn error(&self, place: &Option<Range<usize>>, sentence: &str) -> String {
        let line = line_at(self.text, place.as_ref().map_or(0, |place| place.start));
        format!("Line {line} of {FILE}: {sentence}")
    }
}

fn points(value: &Item) -> Option<f64> {
    let number = value.as_float().or(value.as_integer().map(|whole| whole as f64))?;
    (0.0..=MAX_POINTS).contains(&number).then_some(number)
}
