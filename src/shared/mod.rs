//! What the library and the tools have in common. The tools compile this folder as a module of
//! their own, so it uses only `std`, and no tool has to wait for the game's build.
//!
//! | Module | Job |
//! |---|---|
//! | `source` | Reads Rust source, also where it is broken. |
//! | `hints` | What to tell a student whose code panics or never ends. |
//! | `check` | A check of the assignment, and its result, as data. |
//! | `exif` | Which way is up in a photo. |

pub mod check;
pub mod exif;
pub mod hints;
pub mod source;
