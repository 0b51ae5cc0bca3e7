//! `cargo mark`: marks each student's functions with this project's checks and library.
//!
//! | Stage | Modules |
//! |---|---|
//! | In | `download` sorts each `entry` by the name that `site` reads; `handin` finds the `work`. |
//! | Build | `confine` keeps the compiler to a student's files; `mend` replaces what is broken. |
//! | Check | `marker` runs the checks in the `sandbox`, and adds what `reading` notices. |
//! | Out | `outputs` writes what `html`, `sheet`, `worksheet` and `gallery` make. |

mod class;
pub mod confine;
pub mod download;
mod entry;
mod gallery;
pub mod handin;
mod html;
mod marker;
pub mod mend;
mod options;
pub mod outline;
mod outputs;
pub mod reading;
mod sandbox;
mod sheet;
pub mod site;
pub mod student;
pub mod work;
pub mod worksheet;

use std::ffi::OsString;

pub use options::HELP;

pub fn run(args: &[OsString]) -> Result<(), String> {
    class::mark(&options::read(args)?)
}
