//! Builds a sketch against the library.
//!
//! Cargo builds a project's *libraries* once: ours, and the other crates that a sketch may name.
//! Each sketch then goes straight to rustc. This lets us build several sketches at a time, build a
//! changed copy of one, and mark a hand-in without its Cargo.toml or its build script.
//!
//! A caller makes one [`Compiler`], takes a [`Compiler::command`] from it for each sketch, and runs
//! that with [`errors`] or [`diagnostics`].
//!
//! Read the files in this order:
//!
//! | File | Job |
//! |---|---|
//! | `tool`, `json` | Plumbing: starts cargo or rustc, and reads their JSON. |
//! | `target` | What a sketch can be built for. |
//! | `example` | Finds the sketch of `--example NAME`. |
//! | `package` | What cargo knows of the project. |
//! | `local_paths` | Keeps this computer's folders out of a page. |
//! | `libraries` | Has cargo build them, and tells rustc where they are. |
//! | `compiler` | The rustc command for a sketch. |
//! | `workbench` | Makes that command quicker, for a sketch that is built after each change. |
//! | `diagnostic`, `run` | Runs that command, and gives its errors and warnings as data. |
//! | `constants` | Gives the error of an impossible constant that constant's line. |

mod compiler;
mod constants;
mod diagnostic;
mod example;
mod json;
mod libraries;
mod local_paths;
mod package;
mod run;
mod target;
mod tool;
mod workbench;

pub use compiler::{Compiler, NO_SOURCE};
pub use diagnostic::Diagnostic;
pub use example::example_folder;
pub use json::messages;
pub use run::{deadline, diagnostics, errors, errors_within};
pub use target::{Target, WASM, require_wasm};
pub use tool::{output, tool};
pub use workbench::Workbench;
