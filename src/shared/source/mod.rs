//! Reads Rust source, also where it is broken. Nothing in a comment, a string or a character is
//! taken for code.
//!
//! Read the files in this order:
//!
//! | File | Job |
//! |---|---|
//! | `mask` | Blanks out comments and strings. The result is *masked* code, which the rest reads. |
//! | `words` | Finds the words and the lines of a text. |
//! | `extent` | Finds where an *item* ends: a function, a type, a constant or the like. |
//! | `items` | Splits a sketch into its items, and finds its functions. |
//! | `calls` | Finds which function can call which. |

mod calls;
mod extent;
mod items;
mod mask;
mod words;

pub use calls::CallGraph;
pub use items::{Item, ItemKind, Member, fields_of, find_item, functions, items};
pub use mask::{UNCLOSED, mask, without_comments};
pub use words::{is_in_name, line_at, line_ends, word_indices, words};
