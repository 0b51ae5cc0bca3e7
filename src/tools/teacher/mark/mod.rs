//! `cargo mark`: marks each student's functions with this project's checks and library.
//!
//! | Word | Meaning |
//! |---|---|
//! | download | A course site's zip, or a folder, with the files of a whole class. |
//! | submission | All the files of one student in the downloads. |
//! | work | One sketch with its modules and pictures, as found in a submission. |
//! | upload | The files of a submission that came together. On Canvas, each file is one. |
//! | handin | The work that was chosen from a submission, with any doubt about that choice. |
//! | step | A function that the starter leaves blank. Its other code is *given*. |
//! | remark | What is said of one student's work. It changes no mark. |
//! | note | A remark, or the reason for no mark, in words. The type `Note` is from the checks. |
//! | edit | What the teacher has typed into marks.csv. |
//! | extra | Of marks: points that the teacher adds. Of a game: a second one, with other rules. |
//! | alert | One of the run's last lines, which the teacher must read before uploading. |
//!
//! Read [`run`] first. Each module uses only those above it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | `work`, `stored`, `results` | What goes into the marking, and what comes out of it, as data. |
//! | `download` | Sorts the downloads by student, and finds each one's work. |
//! | `marker` | Builds and checks one work. It knows nothing of the class. |
//! | `cache` | Keeps the marker's results for the next run. |
//! | `starter_steps` | Finds out whether the class's starter had the steps that are being marked. |
//! | `mistakes`, `copies` | What the class got wrong, grouped; and who wrote the same code. |
//! | `output` | Makes each file and each sentence from the results. |
//! | `workshop`, `class` | The folder to build in; and the marking of every submission. |
//! | `folder` | Reads the teacher's edits from the folder of marks, and replaces its files. |
//! | `options` | The command line. |
//!
//! A mark is right, or there is none. Where the file or the student is in doubt, the result is an
//! `Unmarked` with the reason, the cells stay empty, and an alert names the submission.

pub mod cache;
mod class;
pub mod copies;
pub mod download;
pub mod folder;
pub mod marker;
pub mod mistakes;
mod options;
pub mod output;
pub mod results;
pub mod starter_steps;
mod stored;
pub mod work;
mod workshop;

use crate::assignment::Assignment;
use crate::root;
use cache::Cache;
use folder::MarksFolder;
use marker::Marker;
use marker::game::GameBuilder;
use output::worksheet::Worksheet;
use output::{Outputs, terminal};
use std::ffi::OsString;
use student_tools::build;
use workshop::Workshop;

pub use options::HELP;

pub fn run(args: &[OsString]) -> Result<(), String> {
    let options = options::read(args)?;
    build::require_wasm().map_err(|cure| format!("{NO_SANDBOX}\n{cure}"))?;
    let assignment = Assignment::open(root(), &options.steps)?;
    let worksheet = options.worksheet.as_deref().map(Worksheet::open).transpose()?;

    // All that can stop the run is looked at before the slow part.
    let workshop = Workshop::new(&options.build_folder)?;
    let mut download = download::open(&options.downloads, workshop.path())?;
    starter_steps::require_same(&mut download.submissions, &assignment)?;
    let identities = download.identities();
    if let Some(worksheet) = &worksheet {
        worksheet.require_one_of(&identities)?;
    }
    let folder =
        MarksFolder { path: &options.out, downloads: &options.downloads, assignment: &assignment };
    folder.require_replaceable(&identities)?;
    let marker = Marker::new(&assignment)?;
    let mut cache = Cache::open(&folder.cache(), workshop.path(), &marker)?;
    class::try_answer_key(&marker, Some(&cache), &workshop)?;
    let gallery =
        if options.has_gallery { Some(GameBuilder::new(&marker.handed_out)?) } else { None };
    if let Some(gallery) = &gallery {
        cache.add_gallery(&gallery.compiler)?;
    }

    let mut students =
        class::mark(download.submissions, &marker, gallery.as_ref(), &cache, &workshop)?;

    let last_run = folder.apply_edits(&mut students)?;
    let outputs = Outputs::new(&students, &assignment, worksheet.as_ref(), options.has_gallery)?;
    workshop.stop_if_interrupted()?;
    let changes = folder.replace(&outputs.files, &students, last_run)?;
    terminal::show_table(&students, &assignment);
    changes.show(&options.out);
    terminal::show_edits(&students);
    terminal::show_uploads(&students, &assignment, worksheet.as_ref());
    terminal::show_last_lines(&download.skipped, &outputs.alerts);
    Ok(())
}

const NO_SANDBOX: &str =
    "Nothing was marked. The students' code runs in a sandbox, as for the web.";
