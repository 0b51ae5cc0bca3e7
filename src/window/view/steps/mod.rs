//! The two panels of the step view. `crate::debugger` says what is in them, and has the glossary.
//! Each file uses only those before it.
//!
//! | File | Job |
//! |---|---|
//! | `color_key` | Says what some colors mean. |
//! | `stack` | The call stack. |
//! | `panel` | The first panel: the counts, the story and the stack. |
//! | `code_rows` | Breaks the code into rows that fit. |
//! | `listing` | Paints those, with the trail marked. |
//! | `code_panel` | The second panel: the listing, and the values of its running line. |

mod code_panel;
mod code_rows;
mod color_key;
mod listing;
mod panel;
mod stack;

pub use code_panel::code_panel;
pub use panel::panel;
