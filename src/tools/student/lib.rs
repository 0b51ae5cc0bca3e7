//! The tools that students have too: `cargo web`, `cargo live`, and the starter's `cargo test`.
//! The teacher's tools, in `../teacher`, build on this package.
//!
//! None of them builds the game into itself. They share `src/shared` with it, and nothing else.
//! Each has a feature, so that none waits for another's crates.
//!
//! | Module | Job |
//! |---|---|
//! | `files`, `usage`, `command` | Plumbing: files, what a process has used, and a tool's `main`. |
//! | `build` | Builds any sketch against the library, and reads what the compiler says. |
//! | `checks` | Runs the assignment's checks on a sketch. `harness/` is their other half. |
//! | `advice` | The fix for a compiler's error or warning. |
//! | `terminal` | The starter's `cargo test`, which prints results and advice. |
//! | `probes` | The copy of a sketch that a page is built from, which records its lines. |
//! | `printing.rs` | `println!` for wasm. It is no module: `probes` and `harness/` copy it in. |
//! | `page` | Packs a game into one web page. Its scripts lie beside it. |
//! | `web`, `live` | `cargo web` and `cargo live`. Their programs are in `bin`. |

#[path = "../../shared/mod.rs"]
pub mod shared;

pub mod advice;
pub mod build;
pub mod checks;
pub mod command;
pub mod files;
#[cfg(feature = "live")]
pub mod live;
#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "probes")]
pub mod probes;
pub mod terminal;
pub mod usage;
#[cfg(feature = "web")]
pub mod web;
