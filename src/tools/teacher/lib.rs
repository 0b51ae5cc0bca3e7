//! The teacher's tools, which the starter does not have. They build on `../student`.
//!
//! | Module | Job |
//! |---|---|
//! | `assignment` | Reads `src/assignment`, makes the blank sketch, and tries the answer key. |
//! | `starter` | `cargo starter`. Its own files are in `starter/template`. |
//! | `mark` | `cargo mark`. |

pub mod assignment;
#[cfg(feature = "mark")]
pub mod mark;
pub mod starter;

use std::path::Path;

/// The teacher's project, which is also the library's folder.
pub fn root() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.ancestors().nth(3).expect("This package is in src/tools/teacher")
}
